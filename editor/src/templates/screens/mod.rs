//! The game's `.ui` files.

mod kit;
mod lights_out;
mod parts;
mod shell;

use anyhow::Result;
use clap::ValueEnum;
use fyrox::{asset::manager::ResourceManager, gui::UserInterface};

#[derive(Clone, Copy, ValueEnum)]
pub enum Screen {
    Hub,
    Levels,
    Settings,
    Notice,
    LightsOutCard,
    LightsOutHud,
    LightsOutMenu,
    LightsOutHelp,
    LightsOutResult,
}

impl Screen {
    pub(super) fn path(self) -> &'static str {
        self.recipe().0
    }

    pub(super) fn build(self, resources: &ResourceManager) -> Result<UserInterface> {
        kit::build(self.recipe().1(), resources)
    }

    fn recipe(self) -> (&'static str, fn() -> kit::Item) {
        match self {
            Self::Hub => ("data/shell/hub.ui", shell::hub),
            Self::Levels => ("data/shell/levels.ui", shell::levels),
            Self::Settings => ("data/shell/settings.ui", shell::settings),
            Self::Notice => ("data/shell/notice.ui", shell::notice),
            Self::LightsOutCard => ("data/lights-out/card.ui", lights_out::card),
            Self::LightsOutHud => ("data/lights-out/hud.ui", lights_out::hud),
            Self::LightsOutMenu => ("data/lights-out/menu.ui", lights_out::menu),
            Self::LightsOutHelp => ("data/lights-out/help.ui", lights_out::help),
            Self::LightsOutResult => ("data/lights-out/result.ui", lights_out::result),
        }
    }
}
