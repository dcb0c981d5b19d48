//! Text on its way through the clipboard and files, and what the player is told of that.

use super::{
    Shell,
    dialog::Dialog,
    platform::{Answer, Errand},
    ui::facts::Facts,
};
use fyrox::plugin::PluginContext;
use quintet_rules::link;

/// The messages for how the last errand may end.
#[derive(Default)]
pub struct Errands {
    done: &'static str,
    refused: Option<&'static str>,
}

impl Shell {
    /// Answers what the player has just done, with a notice.
    pub(super) fn reply(&mut self, message: &str, facts: &Facts) {
        self.notices.reply = Some(self.services.text.format(message, &[facts]));
    }

    /// `done` is the message for an errand that takes text away.
    pub(super) fn send(&mut self, errand: Errand, done: &'static str, ctx: &mut PluginContext) {
        let is_file = matches!(errand, Errand::SaveFile { .. } | Errand::OpenFile);
        self.errands.done = done;
        self.errands.refused = is_file.then_some("backup-file-refused");
        if let Some(answer) = self.services.platform.run(errand) {
            self.take_answer(answer, ctx);
        }
    }

    pub(super) fn take_answer(&mut self, answer: Answer, ctx: &mut PluginContext) {
        let nothing = &Facts::default();
        match answer {
            Answer::Copied | Answer::Saved => self.reply(self.errands.done, nothing),
            Answer::Refused => {
                self.reply(self.errands.refused.unwrap_or("clipboard-refused"), nothing)
            }
            Answer::Opened(file) => self.restore(&file),
            Answer::Pasted(text) if self.dialog == Some(Dialog::Backup) => {
                self.restore(text.as_bytes())
            }
            Answer::Pasted(text) => match link::find_address(&text) {
                None => self.reply("link-missing", nothing),
                Some(address) => {
                    if let Some(route) = self.read_route(address) {
                        self.notices.reply = None;
                        self.go(route, ctx);
                    }
                }
            },
        }
    }
}
