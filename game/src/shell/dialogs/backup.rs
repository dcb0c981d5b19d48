//! Sends a backup out, and takes one in.

use super::{Desk, Dialog};
use crate::{
    kit::Puzzle,
    platform::Errand,
    shell::{errands::Replies, intent::Intent, notices::Message},
    ui::{Facts, State},
};
use quintet_rules::save::{BackupError, Kind, MAX_BACKUP_BYTES};
use strum_macros::{EnumString, IntoStaticStr, VariantNames};

pub struct Backup;

#[derive(EnumString, IntoStaticStr, VariantNames)]
pub enum Action {
    #[strum(serialize = "backup-save")]
    Save,
    #[strum(serialize = "backup-copy")]
    Copy,
    #[strum(serialize = "backup-open")]
    Open,
    #[strum(serialize = "backup-paste")]
    Paste,
}

impl Dialog for Backup {
    const NAME: &'static str = "backup";
    type Action = Action;

    fn open(_: &mut Desk) -> Self {
        Self
    }

    fn facts(&self, desk: &mut Desk) -> Facts {
        let with_files = State::shown_if(desk.device.platform.has_files());
        Facts::default()
            .number("risk", desk.device.platform.may_lose_saves())
            .part(Action::Save, with_files)
            .part(Action::Open, with_files)
    }

    fn act(&mut self, action: Action, _: u32, desk: &mut Desk) -> Option<Intent> {
        let name = format!("quintet-backup-{}.json", desk.device.today());
        let mut backup = || desk.services.saves.backup(&kinds(desk.puzzles));
        let errand = match action {
            Action::Save => {
                backup().map(|text| Intent::Send(Errand::SaveFile { name, text }, Replies::FILE))
            }
            Action::Copy => backup()
                .map(|text| Intent::Send(Errand::Copy(text), Replies::clipboard("backup-copied"))),
            Action::Open => Ok(Intent::Send(Errand::OpenFile, Replies::FILE)),
            Action::Paste => Ok(Intent::paste()),
        };
        Some(errand.unwrap_or_else(explain))
    }

    fn take_paste(&mut self, text: &str, desk: &mut Desk) -> Option<Intent> {
        Some(restore(text.as_bytes(), desk))
    }
}

pub fn restore(backup: &[u8], desk: &mut Desk) -> Intent {
    let services = &mut desk.services;
    let done = match services.saves.restore(backup, &kinds(desk.puzzles)) {
        Ok(done) => done,
        Err(error) => return explain(error),
    };
    desk.device.platform.keep_saves();
    (services.audio.mixer()).set_volumes(&services.saves.settings());
    let facts = (Facts::default().number("replaced", done.replaced)).number("kept", done.kept);
    Intent::Reply(Message::new("backup-restored", facts))
}

fn kinds(puzzles: &[Puzzle]) -> Vec<Kind> {
    puzzles.iter().map(|puzzle| puzzle.saved).collect()
}

fn explain(error: BackupError) -> Intent {
    let (message, line) = match error {
        BackupError::TooLarge => ("backup-too-large", None),
        BackupError::NotText => ("backup-not-text", None),
        BackupError::NotABackup => ("backup-unknown", None),
        BackupError::Damaged { line } => ("backup-damaged", line),
        BackupError::Newer => ("backup-newer", None),
        BackupError::Storage => ("backup-storage", None),
    };
    let facts = Facts::default()
        .number("limit", (MAX_BACKUP_BYTES / 1_000_000) as u32)
        .number("line", line.unwrap_or(0) as u32);
    Intent::Reply(Message::new(message, facts))
}
