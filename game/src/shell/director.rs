//! Changes scene behind a curtain.

use super::{
    Shell,
    audio::Cue,
    boards::Boards,
    dialog::Dialog,
    draw,
    occasion::Occasion,
    puzzle::Puzzle,
    scenes::{self, Loaded, Wanted},
    screens::Screen,
    stage::Choice,
    tween::{Ease, Motion, Tween},
    ui::facts::Facts,
};
use crate::{Game, puzzles::PUZZLES};
use fyrox::{
    core::{color::Color, pool::Handle},
    plugin::PluginContext,
    scene::Scene,
    script::ScriptMessageSender,
};

const CLOSE: Motion = Ease::InOut.over(0.16);
const OPEN: Motion = Ease::Out.over(0.35);

pub struct Director {
    /// The open puzzle and its scene; none on the hub.
    pub playing: Option<(&'static Puzzle, Handle<Scene>)>,
    /// The open puzzle's boards, and those of the one that is on its way.
    pub boards: Boards,
    next_boards: Boards,
    /// 1 hides everything.
    pub curtain: Tween,
    pub curtain_color: Color,
    trip: Option<Trip>,
    /// What opens as the trip ends.
    pub greeting: Option<Dialog>,
    /// Counts trips, so that a scene that arrives for an abandoned one is thrown away.
    ticket: u64,
}

enum Trip {
    /// A scene is being read.
    Loading,
    /// The curtain is closing and screens are loading. With no scene, the hub comes next.
    Leaving(Option<(&'static Puzzle, Box<Scene>)>),
    /// The scene's scripts are setting up the board.
    Arriving,
}

impl Default for Director {
    fn default() -> Self {
        Self {
            playing: None,
            boards: Boards::default(),
            next_boards: Boards::default(),
            curtain: Tween::resting(1.0),
            curtain_color: draw::GROUND,
            trip: Some(Trip::Leaving(None)),
            greeting: None,
            ticket: 0,
        }
    }
}

impl Director {
    pub fn is_travelling(&self) -> bool {
        self.trip.is_some()
    }

    pub fn puzzle(&self) -> Option<&'static Puzzle> {
        self.playing.map(|(puzzle, _)| puzzle)
    }

    /// The way to the open scene's scripts.
    pub fn scripts<'a>(&self, ctx: &'a PluginContext) -> Option<&'a ScriptMessageSender> {
        let (_, scene) = self.playing?;
        let scenes = &ctx.script_processor.scripted_scenes;
        let scripted = scenes.iter().find(|scripted| scripted.handle == scene)?;
        Some(&scripted.message_sender)
    }
}

impl Shell {
    /// `scene_path` comes from `--override-scene`.
    pub(super) fn start(&mut self, scene_path: Option<&str>, ctx: &mut PluginContext) {
        self.screens.load([Screen::Notice], ctx);
        match scene_path {
            Some(path) => self.load_scene(Wanted::File(path.to_owned()), ctx),
            None => self.follow_address(ctx),
        }
    }

    /// Moves the present trip on, as far as it can go.
    pub(super) fn direct(&mut self, ctx: &mut PluginContext) {
        self.follow_address(ctx);
        if let Some(choice) = self.services.stage.wanted.take() {
            self.play(choice, ctx);
            self.rest.stir();
        }
        if let Some(reason) = self.services.stage.fault.take() {
            self.turn_back(&reason, ctx);
        }
        let stage_ready = self.director.playing.is_none() || self.services.stage.report.is_some();
        let backstage_ready =
            self.services.tweens.has_ended(&self.director.curtain) && !self.screens.is_loading();
        match self.director.trip.take() {
            Some(Trip::Leaving(next)) if backstage_ready => self.swap_scene(next, ctx),
            Some(Trip::Arriving) if stage_ready => {
                let curtain = &mut self.director.curtain;
                self.services.tweens.steer(curtain, 0.0, OPEN);
            }
            unfinished => self.director.trip = unfinished,
        }
    }

    /// Leaves for the hub, and says why.
    pub(super) fn turn_back(&mut self, reason: &str, ctx: &PluginContext) {
        let facts = Facts::default().text("reason", reason);
        self.notices.post(&self.services, "notice-scene", &facts);
        self.leave_for_hub(ctx);
    }

    pub(super) fn leave_for_hub(&mut self, ctx: &PluginContext) {
        self.depart(Trip::Leaving(None), ctx);
    }

    fn depart(&mut self, trip: Trip, ctx: &PluginContext) {
        self.cancel_grips(ctx);
        if !self.director.is_travelling() {
            self.services.audio.cue(Cue::Whoosh);
        }
        self.services.audio.play_music(None);
        self.director.trip = Some(trip);
        self.director.greeting = None;
        self.director.ticket += 1;
        self.director.curtain_color = draw::GROUND;
        let curtain = &mut self.director.curtain;
        self.services.tweens.steer(curtain, 1.0, CLOSE);
    }

    /// From one level to another the music plays on, and the curtain is the scene's own ground.
    pub(super) fn open_level(
        &mut self,
        puzzle: &'static Puzzle,
        level: Option<u32>,
        ctx: &mut PluginContext,
    ) {
        let music = self.services.audio.music().map(str::to_owned);
        self.screens.load([Screen::Hud(puzzle.name)], ctx);
        let wanted = Wanted::level(puzzle, level, &mut self.services.saves);
        self.load_scene(wanted, ctx);
        if let Some((_, scene)) = self.director.playing.filter(|(open, _)| *open == puzzle) {
            self.services.audio.play_music(music.as_deref());
            let ground = ctx.scenes[scene].rendering_options.clear_color;
            self.director.curtain_color = ground.unwrap_or(draw::GROUND);
        }
    }

    pub(super) fn load_scene(&mut self, wanted: Wanted, ctx: &mut PluginContext) {
        self.depart(Trip::Loading, ctx);
        let ticket = self.director.ticket;
        let read = scenes::read(wanted, ctx);
        ctx.task_pool
            .spawn_plugin_task(read, move |loaded, game: &mut Game, ctx| {
                let shell = &mut game.shell;
                if shell.director.ticket == ticket
                    && let Err(reason) = loaded.and_then(|loaded| shell.accept_scene(loaded, ctx))
                {
                    shell.turn_back(&reason, ctx);
                }
                Ok(())
            });
    }

    fn accept_scene(&mut self, loaded: Loaded, ctx: &mut PluginContext) -> Result<(), String> {
        let Loaded {
            mut scene,
            path,
            level,
            boards,
        } = loaded;
        scene.graph.update_hierarchical_data();
        if let Some(broken) = draw::first_broken(&scene.graph) {
            return Err(format!("{path}: {broken}"));
        }
        let puzzle = (scene.graph.linear_iter())
            .filter(|node| node.is_globally_enabled())
            .find_map(|node| PUZZLES.iter().find(|puzzle| (puzzle.is_board)(node)))
            .ok_or_else(|| format!("{path}: no node has a board script"))?;
        draw::lens::camera(&scene.graph).ok_or_else(|| format!("{path}: it has no camera"))?;
        let stage = &mut self.services.stage;
        stage.last_level = level.map(|(_, last)| last);
        if let Some((level, _)) = level {
            stage.opening = Choice::level(Some(level));
        }
        if let Some(link) = stage.opening.occasion.link() {
            (puzzle.restage)(&mut scene.graph, link).map_err(|fault| fault.to_string())?;
        }
        self.director.next_boards = boards;
        draw::pass::divert(&mut scene);
        self.screens.load([Screen::Hud(puzzle.name)], ctx);
        self.director.trip = Some(Trip::Leaving(Some((puzzle, Box::new(scene)))));
        Ok(())
    }

    fn swap_scene(&mut self, next: Option<(&'static Puzzle, Box<Scene>)>, ctx: &mut PluginContext) {
        if next.is_none() && self.screens.load(Screen::hub(), ctx) {
            self.director.trip = Some(Trip::Leaving(None));
            return;
        }
        if let Some((_, scene)) = self.director.playing {
            ctx.scenes.remove(scene);
            draw::batch::forget_all(ctx.graphics_context);
        }
        let boards = std::mem::take(&mut self.director.next_boards);
        self.director.boards = if next.is_some() {
            boards
        } else {
            Boards::default()
        };
        self.director.playing = next.map(|(puzzle, scene)| (puzzle, ctx.scenes.add(*scene)));
        self.director.trip = Some(Trip::Arriving);
        self.services.stage.report = None;
        self.services.stage.view = None;
        self.services.stage.occasion = Occasion::Usual;
        self.dialog = self.director.greeting.take();
        self.screens.clear();
    }
}
