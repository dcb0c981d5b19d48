//! What the buttons in the `.ui` files do. A button's `id` names its action.

use super::{
    Shell,
    audio::Cue,
    daily,
    dialog::Dialog,
    levels,
    occasion::Occasion,
    platform::Errand,
    route::Route,
    settings,
    sharing::Sharing,
    stage::{Choice, Command, Step},
};
use crate::puzzles::PUZZLES;
use fyrox::{core::log::Log, plugin::PluginContext};
use quintet_rules::Day;
use strum_macros::EnumString;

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
    Symbols,
    ReducedMotion,
    Languages,
    PickLanguage,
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
    Today,
    Dailies,
    PickDaily,
    Calendar,
    PickDay,
    Statistics,
    More,
    Keys,
    About,
    Share,
    ShareResult,
    OpenLink,
    Backup,
    BackupSave,
    BackupCopy,
    BackupOpen,
    BackupPaste,
}

impl Shell {
    /// `value` is the number that the button was showing.
    pub(super) fn activate(&mut self, id: &str, value: Option<i64>, ctx: &mut PluginContext) {
        if id.parse() != Ok(Action::Dismiss) {
            self.notices.reply = None;
        }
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
            self.play(Choice::mode(mode), ctx);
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
            _ if self.hold().is_some() => self.let_go(ctx),
            _ if self.notices.current().is_some() => self.notices.dismiss(),
            Some(_) => self.open_dialog(None, ctx),
            None if self.director.puzzle().is_none() => self.services.platform.leave(),
            None => self.go(Route::Hub, ctx),
        }
    }

    pub(super) fn open_dialog(&mut self, dialog: Option<Dialog>, ctx: &PluginContext) {
        self.cancel_grips(ctx);
        self.let_go(ctx);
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
        use Action::{Back, Dailies, Hint, Redo, Reset, Undo};
        if !matches!(action, Back | Dailies | Hint | Undo | Redo | Reset) {
            self.services.audio.cue(Cue::Tap);
        }
        let choice = self.choice();
        let (level, index) = (choice.level, value.unwrap_or(0) as usize);
        let today = self.services.today();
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
            Action::Vibration => settings::flip_vibration(&mut self.services),
            Action::Symbols => settings::flip_symbols(&mut self.services),
            Action::ReducedMotion => settings::flip_motion(&mut self.services),
            Action::Languages => self.open_dialog(Some(Dialog::Languages), ctx),
            Action::PickLanguage => {
                settings::pick_language(&mut self.services, index);
                self.open_dialog(Some(Dialog::Settings), ctx);
            }
            Action::Paste => self.paste(ctx),
            Action::Levels => {
                let page = levels::page_of(level.unwrap_or(1));
                self.open_dialog(Some(Dialog::Levels { page }), ctx);
            }
            Action::Earlier => self.turn_page(false),
            Action::Later | Action::MoreBoards => self.turn_page(true),
            Action::PickLevel => {
                let picked = value.and_then(|value| value.try_into().ok());
                self.play(at_level(picked), ctx);
            }
            Action::Boards => self.open_dialog(Some(Dialog::Boards { page: 0 }), ctx),
            Action::PickBoard => {
                if let Some(puzzle) = self.director.puzzle() {
                    let choice = Choice {
                        board: self.director.boards.name(index),
                        mode: choice.mode.filter(|_| !puzzle.scene_per_mode),
                        topic: (choice.topic.iter().filter(|_| choice.occasion.is_usual()))
                            .cloned()
                            .collect(),
                        ..Choice::default()
                    };
                    self.go(Route::Puzzle(puzzle, choice), ctx);
                }
            }
            Action::Next => {
                let next = level.and_then(|level| level.checked_add(1));
                self.play(at_level(next), ctx);
            }
            Action::Again => self.command(Command::Open(at_level(level)), ctx),
            Hint => {
                self.announcer.forget_hint();
                self.command(Command::Hint, ctx);
            }
            Undo => self.command(Command::Step(Step::Undo), ctx),
            Redo => self.command(Command::Step(Step::Redo), ctx),
            Reset => self.command(Command::Step(Step::Reset), ctx),
            Action::Today => self.open_dialog(Some(Dialog::Today(today)), ctx),
            Dailies => self.go(Route::Dailies(choice.occasion.day()), ctx),
            Action::PickDaily => {
                if let (Some(Dialog::Today(day)), Some(puzzle)) =
                    (self.dialog, daily::puzzles().nth(index))
                {
                    self.go(Route::on(Occasion::Daily(day), puzzle), ctx);
                }
            }
            Action::Calendar => {
                if let Some(Dialog::Today(day)) = self.dialog {
                    self.open_dialog(Some(Dialog::Calendar(day)), ctx);
                }
            }
            Action::PickDay => {
                if let Some(Dialog::Calendar(shown)) = self.dialog {
                    let day = Day::new(shown.year(), shown.month(), index as u8);
                    self.open_dialog(day.map(Dialog::Today), ctx);
                }
            }
            Action::Statistics => self.open_dialog(Some(Dialog::Statistics { puzzle: 0 }), ctx),
            Action::More => self.open_dialog(Some(Dialog::More), ctx),
            Action::Keys => self.open_dialog(Some(Dialog::Keys), ctx),
            Action::About => self.open_dialog(Some(Dialog::About), ctx),
            Action::Share => self.share(Sharing::Board, ctx),
            Action::ShareResult => self.share(Sharing::Result, ctx),
            Action::OpenLink | Action::BackupPaste => self.send(Errand::Paste, "", ctx),
            Action::Backup => self.open_dialog(Some(Dialog::Backup), ctx),
            Action::BackupSave => self.save_backup(ctx),
            Action::BackupCopy => self.copy_backup(ctx),
            Action::BackupOpen => self.send(Errand::OpenFile, "", ctx),
        }
    }
}
