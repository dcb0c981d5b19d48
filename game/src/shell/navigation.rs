//! Follows a route: to another game in the open scene, or to another scene.

use super::{
    Shell,
    dialog::Dialog,
    puzzle::Puzzle,
    route::{Astray, Route},
    scenes::Wanted,
    screens::Screen,
    stage::{Choice, Command},
    ui::facts::Facts,
};
use fyrox::plugin::PluginContext;

impl Shell {
    pub(super) fn go(&mut self, route: Route, ctx: &mut PluginContext) {
        let here = self.director.puzzle();
        let staying = !self.director.is_travelling();
        let Choice { mode, occasion, .. } = self.choice();
        let is_here = |puzzle: &Puzzle, choice: &Choice| {
            let board = choice
                .board
                .as_deref()
                .filter(|board| *board != puzzle.name);
            let same_scene =
                board.is_some() || puzzle.scene_for(mode) == puzzle.scene_for(choice.mode);
            // A link's board has had its scene rebuilt, or needs that.
            staying
                && occasion.link().or(choice.occasion.link()).is_none()
                && here == Some(puzzle)
                && board == self.director.boards.open().as_deref()
                && same_scene
        };
        match route {
            Route::Hub if staying && here.is_none() => self.open_dialog(None, ctx),
            Route::Hub => self.leave_for_hub(ctx),
            Route::Dailies(day) => {
                let dailies = Some(Dialog::Today(day.unwrap_or(self.services.today())));
                self.go(Route::Hub, ctx);
                if self.director.is_travelling() {
                    self.director.greeting = dailies;
                } else {
                    self.open_dialog(dailies, ctx);
                }
            }
            Route::Puzzle(puzzle, choice)
                if puzzle.scene_per_level && choice.occasion.is_usual() =>
            {
                self.open_level(puzzle, choice.level, ctx);
            }
            Route::Puzzle(puzzle, choice) if is_here(puzzle, &choice) => {
                self.command(Command::Open(choice), ctx);
            }
            Route::Puzzle(puzzle, choice) => {
                self.screens.load([Screen::Hud(puzzle.name)], ctx);
                let wanted = match choice.occasion.link() {
                    Some(link) => Wanted::Shared(puzzle, link.scene().map(str::to_owned)),
                    None => Wanted::Board(puzzle, choice.clone()),
                };
                self.load_scene(wanted, ctx);
                self.services.stage.opening = choice;
            }
        }
    }

    /// What is being played.
    pub(super) fn choice(&self) -> Choice {
        let report = self.services.stage.report.as_ref();
        Choice {
            board: self.director.boards.open(),
            occasion: self.services.stage.occasion.clone(),
            ..report
                .map(|report| report.choice.clone())
                .unwrap_or_default()
        }
    }

    /// Opens another game on the open board, unless it is of a mode that has a scene of its own.
    pub(super) fn play(&mut self, choice: Choice, ctx: &mut PluginContext) {
        if let Some(puzzle) = self.director.puzzle() {
            let leaves = puzzle.scene_per_mode && choice.mode != self.choice().mode;
            let choice = Choice {
                board: self.director.boards.open().filter(|_| !leaves),
                ..choice
            };
            self.go(Route::Puzzle(puzzle, choice), ctx);
        }
    }

    /// Where `address` leads. If nowhere, the player is told why.
    pub(super) fn read_route(&mut self, address: &str) -> Option<Route> {
        let route = Route::parse(address, self.services.today());
        match route {
            Ok(_) => {}
            Err(Astray::Link(error)) => self.explain_link(error),
            Err(Astray::Unknown) => self.reply("notice-address", &Facts::default()),
        }
        route.ok()
    }

    pub(super) fn follow_address(&mut self, ctx: &mut PluginContext) {
        let Some(address) = self.services.platform.take_address() else {
            return;
        };
        let route = self.read_route(&address).unwrap_or(Route::Hub);
        self.go(route, ctx);
        self.rest.stir();
        // The page waits for an answer, even if the address changes nothing.
        self.presenter.invalidate();
    }
}
