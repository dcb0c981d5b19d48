//! Where the player is, and the change of scene behind a curtain.

mod board_list;
mod open_board;
mod route;
mod scene_loader;

pub use open_board::OpenBoard;
pub use route::{Astray, Route, is_route};

use self::scene_loader::{Loaded, Wanted};
use super::intent::Intent;
use crate::{
    audio::Cue,
    draw,
    kit::{Bookmark, Choice, Command, Puzzle, Refusal, Services, Stage},
    motion::{Ease, Motion, Tween, Tweens},
    platform::Task,
};
use fyrox::{core::color::Color, plugin::PluginContext};

const CLOSE: Motion = Ease::InOut.over(0.16);
const OPEN: Motion = Ease::Out.over(0.35);

pub struct Travel {
    puzzles: &'static [Puzzle],
    /// None on the hub.
    board: Option<OpenBoard>,
    journey: Option<Journey>,
    /// The puzzle whose own route will do, if the game that is being resumed is there no more.
    fallback: Option<&'static Puzzle>,
    /// 1 hides everything.
    curtain: Tween,
    curtain_color: Color,
}

enum Journey {
    /// A scene is being read. It is known whose, unless a designer has named the file.
    Loading(Option<&'static Puzzle>, Task<Result<Loaded, Refusal>>),
    /// The curtain is closing, and the puzzle's screens are loading.
    ToBoard(&'static Puzzle, Box<Loaded>),
    /// The same for the hub, with what is to happen there.
    ToHub(Option<Intent>),
    /// The scene's scripts are setting up the board.
    Arriving,
}

#[derive(Clone, Copy)]
pub enum Destination {
    Hub,
    Puzzle(&'static Puzzle),
}

/// The scene has changed, behind the curtain.
pub struct Swap {
    pub sequel: Option<Intent>,
}

impl Travel {
    pub fn new(puzzles: &'static [Puzzle], curtain_color: Color) -> Self {
        Self {
            puzzles,
            board: None,
            journey: Some(Journey::ToHub(None)),
            fallback: None,
            curtain: Tween::resting(1.0),
            curtain_color,
        }
    }

    pub fn board(&self) -> Option<&OpenBoard> {
        self.board.as_ref()
    }

    pub fn board_mut(&mut self) -> Option<&mut OpenBoard> {
        self.board.as_mut()
    }

    pub fn puzzle(&self) -> Option<&'static Puzzle> {
        Some(self.board()?.puzzle)
    }

    pub fn choice(&self) -> Choice {
        self.board().map(OpenBoard::choice).unwrap_or_default()
    }

    pub fn is_under_way(&self) -> bool {
        self.journey.is_some()
    }

    /// Whose screens will be needed next.
    pub fn destination(&self) -> Option<Destination> {
        match self.journey.as_ref()? {
            Journey::Loading(puzzle, _) => puzzle.map(Destination::Puzzle),
            Journey::ToBoard(puzzle, _) => Some(Destination::Puzzle(puzzle)),
            Journey::ToHub(_) => Some(Destination::Hub),
            Journey::Arriving => None,
        }
    }

    /// Whether the hub has gone behind the curtain, or was never shown, and a puzzle is on its way.
    pub fn is_between_screens(&self, tweens: &Tweens) -> bool {
        self.board.is_none()
            && matches!(self.destination(), Some(Destination::Puzzle(_)))
            && self.closed_curtain(tweens).is_some()
    }

    /// Its colour, from when it has closed until it starts to open.
    pub fn closed_curtain(&self, tweens: &Tweens) -> Option<Color> {
        (self.is_under_way() && tweens.has_ended(&self.curtain)).then_some(self.curtain_color)
    }

    /// Its colour, and how far it is closed.
    pub fn curtain(&self, tweens: &Tweens) -> (Color, f32) {
        (self.curtain_color, tweens.value(&self.curtain))
    }

    /// Sets out for `route`. If that needs no change of scene, returns what gets there instead.
    pub fn go(
        &mut self,
        route: Route,
        services: &mut Services,
        ctx: &PluginContext,
    ) -> Option<Intent> {
        self.fallback = None;
        let is_settled = !self.is_under_way();
        let is_on_hub = is_settled && self.board.is_none();
        match route {
            Route::Hub if is_on_hub => return Some(Intent::CloseAll),
            Route::Hub => self.leave_for_hub(services),
            Route::Dailies(day) if is_on_hub => return Some(Intent::OpenDailies(day)),
            Route::Dailies(day) => {
                self.depart(Journey::ToHub(Some(Intent::OpenDailies(day))), services);
            }
            Route::Puzzle(puzzle, choice) => {
                if is_settled && (self.board()).is_some_and(|open| open.can_play(puzzle, &choice)) {
                    return Some(Intent::Command(Command::Open(choice)));
                }
                self.load(
                    Wanted::of(puzzle, choice, &mut services.saves),
                    services,
                    ctx,
                );
            }
        }
        None
    }

    /// Sets out for the board, mode and topic that `puzzle` was last played in.
    pub fn resume(
        &mut self,
        puzzle: &'static Puzzle,
        services: &mut Services,
        ctx: &PluginContext,
    ) -> Option<Intent> {
        let point = Bookmark::resume_point(puzzle, &mut services.saves);
        let choice = Choice {
            // Each board knows its own level.
            level: None,
            is_first: point.is_none() && services.saves.boards_finished(puzzle.name) == 0,
            ..point.map(|point| point.choice).unwrap_or_default()
        };
        let sequel = self.go(Route::Puzzle(puzzle, choice), services, ctx);
        self.fallback = self.is_under_way().then_some(puzzle);
        sequel
    }

    /// Opens the game in play in a fresh scene.
    pub fn reload(&mut self, services: &mut Services, ctx: &PluginContext) {
        if let Some(board) = self.board() {
            let wanted = Wanted::of(board.puzzle, board.choice(), &mut services.saves);
            self.load(wanted, services, ctx);
        }
    }

    /// Where to go instead of a saved game that a designer has since taken away.
    pub fn way_round(&mut self, refusal: &Refusal) -> Option<Route> {
        let puzzle =
            (self.fallback.take()).filter(|_| matches!(refusal, Refusal::Missing { .. }))?;
        Some(Route::Puzzle(puzzle, Choice::default()))
    }

    pub fn is_bound_for_hub(&self) -> bool {
        match self.destination() {
            Some(destination) => matches!(destination, Destination::Hub),
            None => self.board.is_none(),
        }
    }

    pub fn leave_for_hub(&mut self, services: &mut Services) {
        self.depart(Journey::ToHub(None), services);
    }

    pub fn open_file(&mut self, path: &str, services: &mut Services, ctx: &PluginContext) {
        self.load(Wanted::File(path.to_owned()), services, ctx);
    }

    /// Takes in the scene that was being read, if it has come.
    pub fn take_scene(&mut self) -> Option<Intent> {
        let Some(Journey::Loading(_, task)) = &self.journey else {
            return None;
        };
        let prepared = task.finished()?.and_then(|mut loaded| {
            let puzzle = loaded.prepare(self.puzzles)?;
            self.journey = Some(Journey::ToBoard(puzzle, Box::new(loaded)));
            Ok(())
        });
        prepared.err().map(Intent::TurnBack)
    }

    pub fn advance(
        &mut self,
        screens_are_ready: bool,
        services: &mut Services,
        ctx: &mut PluginContext,
    ) -> Option<Swap> {
        let may_swap = screens_are_ready && services.tweens.has_ended(&self.curtain);
        let is_set_up = self.board().is_none_or(|board| board.report.is_some());
        match self.journey.take()? {
            Journey::ToHub(sequel) if may_swap => {
                self.strike(Stage::default(), services, ctx);
                return Some(Swap { sequel });
            }
            Journey::ToBoard(puzzle, loaded) if may_swap => {
                let Loaded {
                    scene,
                    booking,
                    outfit,
                } = *loaded;
                self.strike(
                    Stage::new(booking.path, booking.choice, booking.last_level),
                    services,
                    ctx,
                );
                services.stage.is_dyed = !outfit.own().is_empty();
                let (scene, saves) = (ctx.scenes.add(scene), &mut services.saves);
                self.board = Some(OpenBoard::new(puzzle, scene, booking.list, outfit, saves));
                return Some(Swap { sequel: None });
            }
            Journey::Arriving if is_set_up && screens_are_ready => {
                self.fallback = None;
                if let Some(board) = &mut self.board {
                    board.connect(ctx);
                }
                services.tweens.steer(&mut self.curtain, 0.0, OPEN);
            }
            unfinished => self.journey = Some(unfinished),
        }
        None
    }

    fn load(&mut self, wanted: Wanted, services: &mut Services, ctx: &PluginContext) {
        let (puzzle, is_level) = (wanted.puzzle(), matches!(wanted, Wanted::Level { .. }));
        let music = services.audio.music().map(str::to_owned);
        let task = wanted.load(&mut services.saves, ctx);
        self.depart(Journey::Loading(puzzle, task), services);
        // From one level to another the music plays on, and the curtain is the scene's own ground.
        if let Some(board) = (self.board()).filter(|open| is_level && Some(open.puzzle) == puzzle) {
            services.audio.play_music(music.as_deref());
            let ground = ctx.scenes[board.scene].rendering_options.clear_color;
            self.curtain_color = ground.unwrap_or(draw::GROUND);
        }
    }

    fn depart(&mut self, journey: Journey, services: &mut Services) {
        if self.journey.replace(journey).is_none() {
            services.audio.cue(Cue::Whoosh);
            self.curtain_color = draw::GROUND;
        }
        services.audio.play_music(None);
        services.tweens.steer(&mut self.curtain, 1.0, CLOSE);
    }

    /// Takes the open scene down, and sets `stage` for the next.
    fn strike(&mut self, stage: Stage, services: &mut Services, ctx: &mut PluginContext) {
        if let Some(board) = self.board.take() {
            services.saves.leave_results(board.puzzle.name);
            ctx.scenes.remove(board.scene);
        }
        services.stage = stage;
        self.journey = Some(Journey::Arriving);
    }
}
