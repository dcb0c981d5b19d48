//! The game's `.ui` files.

mod blue;
mod daily;
mod fill_the_gap;
mod kit;
mod lights_out;
mod lines_to_fill;
mod more;
mod parts;
mod picture;
mod shell;
mod statistics;
mod word_search;

use anyhow::{Context, Result};
use fyrox::{asset::manager::ResourceManager, gui::UserInterface};

pub use kit::TEXT_FONT;

type Template = (&'static str, fn() -> kit::Item);

pub const TEMPLATES: [Template; 40] = [
    ("data/shell/hub.ui", shell::hub),
    ("data/shell/levels.ui", shell::levels),
    ("data/shell/boards.ui", shell::boards),
    ("data/shell/settings.ui", shell::settings),
    ("data/shell/notice.ui", shell::notice),
    ("data/shell/languages.ui", shell::languages),
    ("data/shell/today.ui", daily::today),
    ("data/shell/calendar.ui", daily::calendar),
    ("data/shell/statistics.ui", statistics::statistics),
    ("data/shell/more.ui", more::more),
    ("data/shell/backup.ui", more::backup),
    ("data/shell/keys.ui", more::keys),
    ("data/shell/about.ui", more::about),
    ("data/lights-out/card.ui", lights_out::card),
    ("data/lights-out/hud.ui", lights_out::hud),
    ("data/lights-out/menu.ui", lights_out::menu),
    ("data/lights-out/help.ui", lights_out::help),
    ("data/lights-out/result.ui", lights_out::result),
    ("data/blue/card.ui", blue::card),
    ("data/blue/hud.ui", blue::hud),
    ("data/blue/menu.ui", blue::menu),
    ("data/blue/help.ui", blue::help),
    ("data/blue/result.ui", blue::result),
    ("data/lines-to-fill/card.ui", lines_to_fill::card),
    ("data/lines-to-fill/hud.ui", lines_to_fill::hud),
    ("data/lines-to-fill/menu.ui", lines_to_fill::menu),
    ("data/lines-to-fill/help.ui", lines_to_fill::help),
    ("data/lines-to-fill/result.ui", lines_to_fill::result),
    ("data/fill-the-gap/card.ui", fill_the_gap::card),
    ("data/fill-the-gap/hud.ui", fill_the_gap::hud),
    ("data/fill-the-gap/menu.ui", fill_the_gap::menu),
    ("data/fill-the-gap/help.ui", fill_the_gap::help),
    ("data/fill-the-gap/result.ui", fill_the_gap::result),
    ("data/word-search/card.ui", word_search::card),
    ("data/word-search/hud.ui", word_search::hud),
    ("data/word-search/menu.ui", word_search::menu),
    ("data/word-search/help.ui", word_search::help),
    ("data/word-search/result.ui", word_search::result),
    ("data/word-search/picker.ui", word_search::picker),
    ("data/word-search/own-words.ui", word_search::own_words),
];

pub fn build(path: &str, resources: &ResourceManager) -> Result<UserInterface> {
    let found = TEMPLATES.iter().find(|(known, _)| *known == path);
    let (_, describe) = found.with_context(|| format!("there is no template for {path}"))?;
    kit::build(describe(), resources)
}
