//! Shows the state of the game, once the scripts have had their turn.

use super::{
    Shell,
    actions::Dialog,
    audio::Cue,
    draw::lens::{self, Lens},
    levels,
    screens::Screen,
    stage::View,
    tween::{Ease, Tween},
    ui::{
        compose::Composer,
        facts::{Facts, State},
        widgets::Stars,
    },
};
use crate::puzzles::PUZZLES;
use fyrox::{
    core::{color::Color, math::Rect, pool::Handle},
    gui::UserInterface,
    plugin::PluginContext,
};
use quintet_rules::Phase;
use std::collections::BTreeMap;

/// Dims whatever is behind a dialog.
const SCRIM: Color = Color::from_rgba(10, 5, 22, 185);

#[derive(Default)]
pub struct Presenter {
    /// The one interface that the engine knows. The screens are composed into it.
    canvas: Handle<UserInterface>,
    composer: Composer,
    scrim: Tween,
    result: ResultCard,
    was_travelling: bool,
    was_moving: bool,
    pub mirror_is_fresh: bool,
}

#[derive(Default)]
enum ResultCard {
    #[default]
    Away,
    Due(Tween),
    Shown,
}

impl Presenter {
    pub fn start(&mut self, ctx: &mut PluginContext) {
        self.canvas = ctx.user_interfaces.add(UserInterface::default());
    }

    pub fn invalidate(&mut self) {
        self.mirror_is_fresh = false;
    }
}

impl Shell {
    pub(super) fn present(&mut self, ctx: &mut PluginContext) {
        self.time_result_card();
        let wanted = self.wanted_screens();
        let travelling = self.director.is_travelling();
        let changed = self
            .screens
            .show(wanted, &self.viewport, &mut self.services)
            | std::mem::take(&mut self.services.stage.changed)
            | (std::mem::replace(&mut self.presenter.was_travelling, travelling) != travelling);
        if changed {
            self.presenter.invalidate();
            self.rest.owe_frame();
        }
        // Here, so that the text box takes keys from the first frame that shows it.
        self.follow_typing(ctx);
        self.lens.set(self.aim_lens(ctx));
        self.services.stage.pixels_per_unit =
            self.lens.get().map_or(0.0, |lens| lens.pixels_per_unit());
        self.services.stage.view = self.view();
        self.compose(ctx);
        let moving = self.is_moving();
        if std::mem::replace(&mut self.presenter.was_moving, moving) && !moving {
            // Something may have come to rest in a new place, such as a list that was flicked.
            self.presenter.invalidate();
        }
        self.rest.note_update(moving);
    }

    fn time_result_card(&mut self) {
        let services = &mut self.services;
        let report = services.stage.report.as_ref();
        let card = &mut self.presenter.result;
        match (
            report.filter(|report| report.phase != Phase::Playing && !report.withholds_result),
            &card,
        ) {
            (None, _) => *card = ResultCard::Away,
            (Some(report), ResultCard::Away) => {
                *card = ResultCard::Due(services.tweens.timer(report.result_delay));
            }
            (Some(report), ResultCard::Due(timer)) if services.tweens.has_ended(timer) => {
                *card = ResultCard::Shown;
                for star in 0..report.facts.get("stars").unwrap_or(0) as u8 {
                    let timer = services.tweens.timer(Stars::appears_after(star));
                    services.audio.cue_at(Cue::Star(star), timer);
                }
            }
            _ => {}
        }
    }

    fn wanted_screens(&mut self) -> BTreeMap<Screen, Facts> {
        let services = &mut self.services;
        let mut wanted = BTreeMap::new();
        if let Some(text) = self.notices.current() {
            wanted.insert(Screen::Notice, Facts::default().text("text", text));
        }
        if self.dialog == Some(Dialog::Settings) {
            let settings = services.saves.settings();
            let value = |value: u8| Facts::default().number("value", value);
            let facts = Facts::default()
                .part("music", value(settings.music))
                .part("effects", value(settings.effects))
                .part("vibration", value(settings.vibration.into()));
            wanted.insert(Screen::Settings, facts);
        }
        match (self.director.puzzle(), &services.stage.report) {
            (None, _) => {
                let facts = PUZZLES.iter().fold(Facts::default(), |facts, puzzle| {
                    facts.part(puzzle.name, (puzzle.summary)(&mut services.saves))
                });
                wanted.insert(Screen::Hub, facts);
            }
            (Some(puzzle), Some(report)) => {
                let name = puzzle.name;
                let with_levels = State::shown_if(report.choice.level.is_some());
                let facts = (report.facts.clone())
                    .number("level", report.choice.level.unwrap_or(0))
                    .part("paste", State::shown_if(services.platform.has_clipboard()))
                    .part(
                        "boards",
                        State::shown_if(self.director.boards.is_a_choice()),
                    )
                    .part("levels", with_levels)
                    .part("level-counter", with_levels)
                    .part("next", with_levels);
                if matches!(self.presenter.result, ResultCard::Shown) {
                    wanted.insert(Screen::Result(name), facts.clone());
                }
                wanted.extend(match self.dialog {
                    Some(Dialog::Menu) => Some((Screen::Menu(name), facts.clone())),
                    Some(Dialog::Help) => Some((Screen::Help(name), facts.clone())),
                    Some(Dialog::Own(own)) => Some((Screen::Own(name, own), facts.clone())),
                    Some(Dialog::Levels { page }) => {
                        let progress = services.saves.progress(name, &report.variant);
                        let current = report.choice.level.unwrap_or(1);
                        let last = services.stage.last_level.unwrap_or(u32::MAX);
                        Some((
                            Screen::Levels,
                            levels::page_facts(&progress, current, last, page, report.rated),
                        ))
                    }
                    Some(Dialog::Boards { page }) => {
                        Some((Screen::Boards, self.director.boards.page_facts(page)))
                    }
                    Some(Dialog::Settings) | None => None,
                });
                if !report.hides_hud {
                    wanted.insert(Screen::Hud(name), facts);
                }
            }
            (Some(_), None) => {}
        }
        wanted
    }

    fn aim_lens(&self, ctx: &PluginContext) -> Option<Lens> {
        let (puzzle, scene) = self.director.playing?;
        let report = self.services.stage.report.as_ref()?;
        let area = self.screens.layer(Screen::Hud(puzzle.name))?.area("board");
        let graph = &ctx.scenes.try_get(scene).ok()?.graph;
        Some(Lens::fit(
            lens::camera(graph)?,
            self.viewport.size,
            &report.outline,
            area,
        ))
    }

    fn view(&self) -> Option<View> {
        let (lens, report) = (self.lens.get()?, self.services.stage.report.as_ref()?);
        let hud = self
            .screens
            .layer(Screen::Hud(self.director.puzzle()?.name))?;
        let landmarks = report
            .landmarks
            .iter()
            .map(|id| Some(lens.ground(hud.area(id)?)));
        Some(View {
            window: lens.ground(Rect::new(0.0, 0.0, lens.size.x, lens.size.y)),
            dp: self.viewport.ui_scale() / lens.pixels_per_unit(),
            landmarks: landmarks.collect(),
        })
    }

    fn compose(&mut self, ctx: &mut PluginContext) {
        let Ok(canvas) = ctx.user_interfaces.try_get_mut(self.presenter.canvas) else {
            return;
        };
        let Presenter {
            composer, scrim, ..
        } = &mut self.presenter;
        let tweens = &mut self.services.tweens;
        let dimmed = f32::from(self.dialog.is_some());
        tweens.steer(scrim, dimmed, Ease::Out.over(0.2));

        let layers = |chosen: fn(Screen) -> bool| {
            let all = self.screens.layers();
            all.filter_map(move |(screen, layer)| chosen(screen).then_some(layer))
        };
        let size = self.viewport.size;
        for layer in layers(|screen| !screen.is_dialog() && screen != Screen::Notice) {
            layer.draw(composer, &self.viewport, tweens);
        }
        composer.veil(size, SCRIM, tweens.value(scrim), canvas);
        for layer in layers(|screen| screen.is_dialog() || screen == Screen::Notice) {
            layer.draw(composer, &self.viewport, tweens);
        }
        let curtain = tweens.value(&self.director.curtain);
        composer.veil(size, self.director.curtain_color, curtain, canvas);
        composer.finish(canvas);
    }
}
