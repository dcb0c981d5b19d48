//! What the buttons in the `.ui` files do. A button's `id` names its action.

use super::{
    Shell,
    audio::Cue,
    levels,
    route::Route,
    stage::{Choice, Command, Step},
};
use crate::puzzles::PUZZLES;
use fyrox::{core::log::Log, plugin::PluginContext};
use quintet_rules::save::Progress;
use strum_macros::EnumString;

/// The card that is open over the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialog {
    Menu,
    Help,
    Settings,
    /// One of the puzzle's own.
    Own(&'static str),
    Levels {
        page: u32,
    },
    Boards {
        page: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString)]
#[strum(serialize_all = "kebab-case")]
enum Action {
    Back,
    Close,
    Dismiss,
    Menu,
    Help,
    Settings,
    Music,
    Effects,
    Vibration,
    Paste,
    Levels,
    Earlier,
    Later,
    PickLevel,
    Boards,
    PickBoard,
    MoreBoards,
    Next,
    Again,
    Hint,
    Undo,
    Redo,
    Reset,
}

/// Long enough to feel, as proof that vibration works.
const SAMPLE_VIBRATION: u32 = 20;

impl Shell {
    /// `value` is the number that the button was showing.
    pub(super) fn activate(&mut self, id: &str, value: Option<i64>, ctx: &mut PluginContext) {
        if let Ok(action) = id.parse() {
            self.act(action, value, ctx);
        } else if let Some(puzzle) = PUZZLES.iter().find(|puzzle| puzzle.name == id) {
            let mode = puzzle.mode_to_resume(&mut self.services.saves);
            self.go(Route::Puzzle(puzzle, Choice::mode(mode)), ctx);
        } else if let mode @ Some(_) = self
            .director
            .puzzle()
            .and_then(|puzzle| puzzle.mode_named(id))
        {
            self.services.audio.cue(Cue::Tap);
            self.command(Command::Open(Choice::mode(mode)), ctx);
        } else {
            self.services.audio.cue(Cue::Tap);
            let own = self
                .director
                .puzzle()
                .into_iter()
                .flat_map(|puzzle| puzzle.dialogs);
            if let Some(dialog) = own.copied().find(|dialog| *dialog == id) {
                self.open_dialog(Some(Dialog::Own(dialog)), ctx);
            }
            self.tell_board(Command::Button(id.to_owned(), value), ctx);
        }
    }

    pub(super) fn set_slider(&mut self, id: &str, percent: u8) {
        self.services.change_settings(|settings| match id.parse() {
            Ok(Action::Music) => settings.music = percent,
            Ok(Action::Effects) => settings.effects = percent,
            _ => Log::err(format!("No volume is named {id}")),
        });
    }

    pub(super) fn go_back(&mut self, ctx: &mut PluginContext) {
        match self.dialog {
            Some(_) => self.open_dialog(None, ctx),
            None if self.director.puzzle().is_none() => self.services.platform.leave(),
            None => self.go(Route::Hub, ctx),
        }
    }

    pub(super) fn open_dialog(&mut self, dialog: Option<Dialog>, ctx: &PluginContext) {
        self.cancel_grips(ctx);
        self.dialog = dialog;
    }

    /// Closes any dialog, and passes `command` to the board.
    pub(super) fn command(&mut self, command: Command, ctx: &PluginContext) {
        self.open_dialog(None, ctx);
        self.tell_board(command, ctx);
    }

    pub(super) fn tell_board(&self, command: Command, ctx: &PluginContext) {
        if let Some(scripts) = self.director.scripts(ctx) {
            scripts.send_global(command);
        }
    }

    fn act(&mut self, action: Action, value: Option<i64>, ctx: &mut PluginContext) {
        // The board has its own sounds for these, and a scene change has the whoosh.
        use Action::{Back, Hint, Redo, Reset, Undo};
        if !matches!(action, Back | Hint | Undo | Redo | Reset) {
            self.services.audio.cue(Cue::Tap);
        }
        let choice = self.choice();
        let level = choice.level;
        let at_level = |level| Choice {
            level,
            ..choice.clone()
        };
        match action {
            Back => self.go(Route::Hub, ctx),
            Action::Close => self.open_dialog(None, ctx),
            Action::Dismiss => self.notices.dismiss(),
            Action::Menu => self.open_dialog(Some(Dialog::Menu), ctx),
            Action::Help => self.open_dialog(Some(Dialog::Help), ctx),
            Action::Settings => self.open_dialog(Some(Dialog::Settings), ctx),
            // A slider acts while it is dragged.
            Action::Music | Action::Effects => {}
            Action::Vibration => {
                self.services
                    .change_settings(|settings| settings.vibration = !settings.vibration);
                self.services.vibrate(SAMPLE_VIBRATION);
            }
            Action::Paste => self.paste(ctx),
            Action::Levels => {
                let page = levels::page_of(level.unwrap_or(1));
                self.open_dialog(Some(Dialog::Levels { page }), ctx);
            }
            Action::Earlier => self.turn_page(levels::earlier_page),
            Action::Later => self.turn_page(|_, page| page + 1),
            Action::PickLevel => {
                let picked = value.and_then(|value| value.try_into().ok());
                self.play(at_level(picked), ctx);
            }
            Action::Boards => self.open_dialog(Some(Dialog::Boards { page: 0 }), ctx),
            Action::MoreBoards => {
                if let Some(Dialog::Boards { page }) = &mut self.dialog {
                    *page = self.director.boards.page_after(*page);
                }
            }
            Action::PickBoard => {
                if let Some(puzzle) = self.director.puzzle() {
                    let board = self.director.boards.name(value.unwrap_or(0) as usize);
                    let mode = choice.mode.filter(|_| !puzzle.scene_per_mode);
                    self.go(
                        Route::Puzzle(
                            puzzle,
                            Choice {
                                board,
                                mode,
                                ..at_level(None)
                            },
                        ),
                        ctx,
                    );
                }
            }
            Action::Next => {
                let next = level.and_then(|level| level.checked_add(1));
                self.play(at_level(next), ctx);
            }
            Action::Again => self.command(Command::Open(at_level(level)), ctx),
            Hint => self.command(Command::Hint, ctx),
            Undo => self.command(Command::Step(Step::Undo), ctx),
            Redo => self.command(Command::Step(Step::Redo), ctx),
            Reset => self.command(Command::Step(Step::Reset), ctx),
        }
    }

    fn turn_page(&mut self, turn: fn(&Progress, u32) -> u32) {
        let services = &mut self.services;
        if let (Some(Dialog::Levels { page }), Some(puzzle), Some(report)) = (
            &mut self.dialog,
            self.director.puzzle(),
            &services.stage.report,
        ) {
            *page = turn(
                &services.saves.progress(puzzle.name, &report.variant),
                *page,
            );
        }
    }
}
