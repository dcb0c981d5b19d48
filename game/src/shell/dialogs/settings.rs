//! Sound, vibration, symbols and motion.

use super::{Desk, Dialog};
use crate::{shell::intent::Intent, ui::Facts};
use strum_macros::{EnumString, IntoStaticStr, VariantNames};

/// Long enough to feel, as proof that vibration works.
const SAMPLE_VIBRATION: u32 = 20;

pub struct Settings;

#[derive(PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Music,
    Effects,
    Vibration,
    Symbols,
    ReducedMotion,
}

impl Dialog for Settings {
    const NAME: &'static str = "settings";
    type Action = Action;

    fn open(_: &mut Desk) -> Self {
        Self
    }

    fn facts(&self, Desk { services, .. }: &mut Desk) -> Facts {
        let settings = services.saves.settings();
        let value = |value: u8| Facts::default().number("value", value);
        Facts::default()
            .text("language", services.text.language().name)
            .part(Action::Music, value(settings.music))
            .part(Action::Effects, value(settings.effects))
            .part(Action::Vibration, value(settings.vibration.into()))
            .part(Action::Symbols, value(services.shows_symbols().into()))
            .part(Action::ReducedMotion, value(services.tweens.calm.into()))
    }

    fn act(&mut self, action: Action, percent: u32, desk: &mut Desk) -> Option<Intent> {
        let services = &mut desk.services;
        let (mut settings, mut chosen) = (services.saves.settings(), services.saves.preferences());
        match action {
            Action::Music => settings.music = percent as u8,
            Action::Effects => settings.effects = percent as u8,
            Action::Vibration => settings.vibration = !settings.vibration,
            Action::Symbols => chosen.symbols = !chosen.symbols,
            // A switch that is put back to what the system asks for follows the system again.
            Action::ReducedMotion => {
                let (calm, system) = (
                    !services.tweens.calm,
                    desk.device.platform.prefers_reduced_motion(),
                );
                chosen.reduced_motion = (calm != system).then_some(calm);
            }
        }
        if chosen != services.saves.preferences() {
            services.saves.set_preferences(chosen);
        }
        if settings != services.saves.settings() {
            services.audio.mixer().set_volumes(&settings);
            services.saves.set_settings(settings);
        }
        if action == Action::Vibration {
            services.vibrate(SAMPLE_VIBRATION);
        }
        None
    }
}
