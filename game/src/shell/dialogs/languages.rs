//! The choice of the interface's language.

use super::{Desk, Dialog};
use crate::{
    shell::intent::Intent,
    ui::{Facts, LANGUAGES, Pages, State},
};
use strum_macros::{EnumString, IntoStaticStr, VariantNames};

pub struct Languages {
    turns: usize,
}

#[derive(EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    PickLanguage,
    MoreLanguages,
}

impl Dialog for Languages {
    const NAME: &'static str = "languages";
    const NEEDS: &'static [(&'static str, usize)] = &[("pick-language", 2), ("more-languages", 1)];
    type Action = Action;

    fn open(_: &mut Desk) -> Self {
        Self { turns: 0 }
    }

    /// The first button, with the value 0, follows the system.
    fn facts(&self, desk: &mut Desk) -> Facts {
        let chosen = desk.services.saves.preferences().language;
        let button = |value: u32, code: Option<&str>, name: &str| {
            Facts::from(State::selected_if(chosen.as_deref() == code))
                .number("value", value)
                .text("language", name)
        };
        let buttons = (1..)
            .zip(LANGUAGES)
            .map(|(value, language)| button(value, Some(language.code), language.name));
        let first =
            (LANGUAGES.iter()).position(|language| Some(language.code) == chosen.as_deref());
        let pages = Pages::new(Action::PickLanguage, Action::MoreLanguages, buttons);
        Facts::default()
            .part(Action::PickLanguage, button(0, None, ""))
            .list(pages.opening_at(first.unwrap_or(0)).turned(self.turns))
    }

    fn act(&mut self, action: Action, value: u32, desk: &mut Desk) -> Option<Intent> {
        match action {
            Action::MoreLanguages => {
                self.turns += 1;
                None
            }
            Action::PickLanguage => {
                let picked = (value.checked_sub(1)).and_then(|index| LANGUAGES.get(index as usize));
                let mut chosen = desk.services.saves.preferences();
                chosen.language = picked.map(|language| language.code.to_owned());
                desk.services.saves.set_preferences(chosen);
                Some(Intent::Close)
            }
        }
    }
}
