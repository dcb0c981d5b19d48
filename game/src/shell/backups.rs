//! Sends a backup out, and takes one in.

use super::{Shell, platform::Errand, ui::facts::Facts};
use crate::puzzles::PUZZLES;
use fyrox::plugin::PluginContext;
use quintet_rules::save::{BackupError, Kind, MAX_BACKUP_BYTES};

fn kinds() -> Vec<Kind> {
    PUZZLES.iter().map(|puzzle| puzzle.saved).collect()
}

impl Shell {
    pub(super) fn save_backup(&mut self, ctx: &mut PluginContext) {
        let name = format!("quintet-backup-{}.json", self.services.today());
        match self.services.saves.backup(&kinds()) {
            Ok(text) => self.send(Errand::SaveFile { name, text }, "backup-saved", ctx),
            Err(error) => self.explain_backup(error),
        }
    }

    pub(super) fn copy_backup(&mut self, ctx: &mut PluginContext) {
        match self.services.saves.backup(&kinds()) {
            Ok(text) => self.send(Errand::Copy(text), "backup-copied", ctx),
            Err(error) => self.explain_backup(error),
        }
    }

    pub(super) fn restore(&mut self, backup: &[u8]) {
        let services = &mut self.services;
        if let Err(error) = services.saves.restore(backup, &kinds()) {
            return self.explain_backup(error);
        }
        services
            .audio
            .mixer()
            .set_volumes(&services.saves.settings());
        // It may have brought a language, which the notice should be in.
        self.follow_preferences();
        self.reply("backup-restored", &Facts::default());
    }

    fn explain_backup(&mut self, error: BackupError) {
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
        self.reply(message, &facts);
    }
}
