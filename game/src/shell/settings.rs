//! The settings dialog, and its list of languages.

use super::{
    services::Services,
    ui::facts::{Facts, State},
};
use quintet_rules::word_search::Language;

/// Long enough to feel, as proof that vibration works.
const SAMPLE_VIBRATION: u32 = 20;

pub fn facts(services: &mut Services) -> Facts {
    let settings = services.saves.settings();
    let value = |value: u8| Facts::default().number("value", value);
    Facts::default()
        .text("language", services.text.language().code())
        .part("music", value(settings.music))
        .part("effects", value(settings.effects))
        .part("vibration", value(settings.vibration.into()))
        .part("symbols", value(services.shows_symbols().into()))
        .part("reduced-motion", value(services.tweens.calm.into()))
}

/// The first choice is the system's language.
pub fn language_facts(services: &mut Services) -> Facts {
    let chosen = services.saves.preferences().language;
    (0u8..)
        .zip(choices())
        .fold(Facts::default(), |facts, (index, code)| {
            let button = Facts::from(State::selected_if(chosen.as_deref() == code))
                .number("value", index)
                .text("language", code.unwrap_or_default());
            facts.part("pick-language", button)
        })
}

pub fn pick_language(services: &mut Services, index: usize) {
    let code = choices().nth(index).flatten();
    services.change_preferences(|chosen| chosen.language = code.map(str::to_owned));
}

pub fn flip_vibration(services: &mut Services) {
    services.change_settings(|settings| settings.vibration = !settings.vibration);
    services.vibrate(SAMPLE_VIBRATION);
}

pub fn flip_symbols(services: &mut Services) {
    services.change_preferences(|chosen| chosen.symbols = !chosen.symbols);
}

/// A switch that is put back to what the system asks for follows the system again.
pub fn flip_motion(services: &mut Services) {
    let (calm, system) = (
        !services.tweens.calm,
        services.platform.prefers_reduced_motion(),
    );
    services.change_preferences(|chosen| chosen.reduced_motion = (calm != system).then_some(calm));
}

fn choices() -> impl Iterator<Item = Option<&'static str>> {
    let codes = Language::ALL.map(|language| Some(language.code()));
    [None].into_iter().chain(codes)
}
