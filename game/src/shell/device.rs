//! The platform, and the services that have to be kept in step with it.

use crate::{
    audio::Audio,
    kit::Services,
    platform::{Day, Moment, Platform},
    ui::{Language, Text},
};
use fyrox::plugin::PluginContext;
use quintet_rules::save::Saves;
use std::time::Duration;

/// Timers stand still while a device sleeps, and its clock may be set, so the date is polled.
const DATE_CHECK: Duration = Duration::from_secs(5);

pub struct Device {
    pub platform: Box<dyn Platform>,
    system_language: &'static Language,
    /// As of this update.
    now: Moment,
}

impl Device {
    pub fn new(platform: Box<dyn Platform>) -> Self {
        Self {
            system_language: Language::best_of(&platform.languages()),
            now: platform.now(),
            platform,
        }
    }

    /// A designer's trial of a scene keeps its saves in memory, away from the player's.
    pub fn start(&self, is_trial: bool, services: &mut Services, ctx: &PluginContext) {
        if !is_trial {
            services.saves = Saves::new(self.platform.storage());
        }
        services.site = self.platform.site();
        self.follow_preferences(services);
        if self.sound_needs_gesture() {
            services.audio.postpone_long_effects(ctx.resource_manager);
        }
        services.audio.load_cues(ctx.resource_manager);
        (services.audio.mixer()).set_volumes(&services.saves.settings());
        self.open_audio(false, &mut services.audio);
    }

    pub fn today(&self) -> Day {
        self.now.today()
    }

    /// The last date whose dailies are open.
    pub fn latest_day(&self) -> Day {
        self.now.latest_day()
    }

    pub fn read_languages(&mut self) {
        self.system_language = Language::best_of(&self.platform.languages());
    }

    pub fn read_clock(&mut self) {
        self.now = self.platform.now();
    }

    /// How long a screen that shows the date may rest. Zero if it is out of date.
    pub fn time_to_date_check(&self) -> Duration {
        match self.platform.now() {
            now if now.today() == self.today() => now.until_midnight().min(DATE_CHECK),
            _ => Duration::ZERO,
        }
    }

    fn sound_needs_gesture(&self) -> bool {
        (self.platform.speakers()).is_some_and(|speakers| speakers.needs_gesture)
    }

    pub fn open_audio(&self, in_gesture: bool, audio: &mut Audio) {
        if in_gesture || !self.sound_needs_gesture() {
            audio.open_device(&*self.platform);
        }
    }

    pub fn vibrate(&self, services: &mut Services) {
        for milliseconds in services.haptics.take_due() {
            self.platform.vibrate(milliseconds);
        }
    }

    /// Brings the music, the motion and the language in line with the player's and the system's wishes.
    pub fn follow_preferences(&self, services: &mut Services) {
        (services.audio.mixer()).set_music_yields(self.platform.others_play_music());
        let chosen = services.saves.preferences();
        services.tweens.calm =
            (chosen.reduced_motion).unwrap_or_else(|| self.platform.prefers_reduced_motion());
        let language = chosen.language.as_deref().and_then(Language::from_code);
        let language = language.unwrap_or(self.system_language);
        if language != services.text.language() {
            services.text = Text::new(language);
        }
    }
}
