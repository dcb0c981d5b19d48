//! The scene that is being played, as the shell sees it.

use super::{Route, board_list::BoardList};
use crate::{
    draw::lens::Lens,
    kit::{Choice, Command, Hold, Keyed, Occasion, Puzzle, Report, Target},
    shell::wardrobe::Outfit,
};
use fyrox::{
    core::pool::Handle,
    plugin::PluginContext,
    scene::{Scene, node::Node},
    script::{ScriptMessagePayload, ScriptMessageSender},
};
use quintet_rules::{Phase, save::Saves};

pub struct OpenBoard {
    pub puzzle: &'static Puzzle,
    pub scene: Handle<Scene>,
    /// The puzzle's boards, with this one's place among them.
    pub list: BoardList,
    /// The latest. There is none until the scene's scripts have set the board up.
    pub report: Option<Report>,
    pub outfit: Outfit,
    /// The puzzle's stars, as of the last game to end.
    pub stars: u32,
    /// How it is fitted to the screen.
    pub lens: Option<Lens>,
    scripts: Option<ScriptMessageSender>,
}

impl OpenBoard {
    pub(super) fn new(
        puzzle: &'static Puzzle,
        scene: Handle<Scene>,
        list: BoardList,
        outfit: Outfit,
        saves: &mut Saves,
    ) -> Self {
        Self {
            puzzle,
            scene,
            list,
            outfit,
            stars: (puzzle.stars)(saves),
            report: None,
            lens: None,
            scripts: None,
        }
    }

    /// The engine opens a way to a scene's scripts only as they start.
    pub(super) fn connect(&mut self, ctx: &PluginContext) {
        let scenes = &ctx.script_processor.scripted_scenes;
        let scripted = scenes.iter().find(|scripted| scripted.handle == self.scene);
        self.scripts = scripted.map(|scripted| scripted.message_sender.clone());
    }

    /// What is being played.
    pub fn choice(&self) -> Choice {
        let reported = self.report.as_ref().map(|report| report.choice.clone());
        Choice {
            board: self.list.open(),
            ..reported.unwrap_or_default()
        }
    }

    /// Another game on this board, unless it is of a mode that has a scene of its own.
    pub fn route_to(&self, choice: Choice) -> Route {
        let leaves = self.puzzle.scene_per_mode && choice.mode != self.choice().mode;
        let board = self.list.open().filter(|_| !leaves);
        Route::Puzzle(self.puzzle, Choice { board, ..choice })
    }

    /// Whether that game can be played without a change of scene.
    pub(super) fn can_play(&self, puzzle: &Puzzle, choice: &Choice) -> bool {
        let Choice { mode, occasion, .. } = self.choice();
        let board = (choice.board.as_deref()).filter(|board| *board != puzzle.name);
        self.puzzle == puzzle
            && !puzzle.scene_per_level
            // A scene is rebuilt for a link's board, and for the one shape that all days share.
            && matches!(
                (occasion, &choice.occasion),
                (Occasion::Usual, Occasion::Usual) | (Occasion::Daily(_), Occasion::Daily(_))
            )
            && board == self.list.open().as_deref()
            && (board.is_some() || puzzle.scene_for(mode) == puzzle.scene_for(choice.mode))
    }

    pub fn is_playing(&self) -> bool {
        (self.report.as_ref()).is_some_and(|report| report.phase == Phase::Playing)
    }

    pub fn is_ended_by(&self, next: &Report) -> bool {
        self.is_playing() && next.phase != Phase::Playing
    }

    pub fn targets(&self) -> &[Target] {
        self.report.as_ref().map_or(&[], |report| &report.targets)
    }

    /// What the keyboard is holding.
    pub fn hold(&self) -> Option<Hold> {
        self.report.as_ref()?.hold
    }

    pub fn let_go(&self) {
        if self.hold().is_some() {
            self.command(Command::Key(Keyed::LetGo));
        }
    }

    pub fn command(&self, command: Command) {
        if let Some(scripts) = &self.scripts {
            scripts.send_global(command);
        }
    }

    pub fn tell(&self, node: Handle<Node>, message: impl ScriptMessagePayload) {
        if let Some(scripts) = &self.scripts {
            scripts.send_to_target(node, message);
        }
    }
}
