//! What the shell offers to scripts.

use super::{
    audio::Audio,
    clock::Clock,
    platform::{MemoryStorage, Platform},
    stage::Stage,
    text::{Text, best_language},
    tween::Tweens,
};
use crate::Game;
use fyrox::{plugin::PluginContext, script::PluginsRefMut};
use quintet_rules::{
    Day,
    save::{Preferences, Saves, Settings},
    word_search::Language,
};

pub struct Services {
    pub tweens: Tweens,
    pub clock: Clock,
    pub audio: Audio,
    pub saves: Saves,
    pub stage: Stage,
    pub text: Text,
    pub(super) platform: Box<dyn Platform>,
    system_language: Language,
}

impl Services {
    /// The services, from a script's context.
    pub fn of<'a>(plugins: &'a mut PluginsRefMut) -> &'a mut Self {
        plugins.get_mut::<Game>().services()
    }

    /// Buzzes, unless the player has turned that off.
    pub fn vibrate(&mut self, milliseconds: u32) {
        if milliseconds > 0 && self.saves.settings().vibration {
            self.platform.vibrate(milliseconds);
        }
    }

    /// Whether colours are to be told apart by symbols too.
    pub fn shows_symbols(&mut self) -> bool {
        self.saves.preferences().symbols
    }

    pub(super) fn today(&self) -> Day {
        self.platform.today().unwrap_or_default()
    }

    pub(super) fn new(platform: Box<dyn Platform>) -> Self {
        Self {
            tweens: Tweens::default(),
            clock: Clock::default(),
            audio: Audio::default(),
            saves: Saves::new(Box::new(MemoryStorage::default())),
            stage: Stage::default(),
            text: Text::english(),
            system_language: best_language(&platform.languages()),
            platform,
        }
    }

    /// A designer's trial of a scene keeps its saves in memory, away from the player's.
    pub(super) fn start(&mut self, trial: bool, ctx: &PluginContext) {
        if !trial {
            self.saves = Saves::new(self.platform.storage());
        }
        self.follow_preferences();
        self.audio.load_cues(ctx.resource_manager);
        self.audio.mixer().set_volumes(&self.saves.settings());
        self.open_audio(false);
    }

    pub(super) fn open_audio(&mut self, in_gesture: bool) {
        let speakers = self.platform.speakers();
        if in_gesture || !speakers.is_some_and(|speakers| speakers.needs_gesture) {
            self.audio.open_device(speakers);
        }
    }

    /// Brings the language and the motion in line with the player's choices and the system's.
    /// Says whether the language has changed.
    pub(super) fn follow_preferences(&mut self) -> bool {
        let chosen = self.saves.preferences();
        self.tweens.calm =
            (chosen.reduced_motion).unwrap_or_else(|| self.platform.prefers_reduced_motion());
        let language = chosen.language.as_deref().and_then(Language::from_code);
        let language = language.unwrap_or(self.system_language);
        let changed = language != self.text.language();
        if changed {
            self.text = Text::new(language);
        }
        changed
    }

    pub(super) fn change_preferences(&mut self, change: impl FnOnce(&mut Preferences)) {
        let mut preferences = self.saves.preferences();
        change(&mut preferences);
        self.saves.set_preferences(preferences);
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.saves.settings();
        change(&mut settings);
        if settings != self.saves.settings() {
            self.audio.mixer().set_volumes(&settings);
            self.saves.set_settings(settings);
        }
    }
}
