//! Shows the state of the game, once the scripts have had their turn.

use super::{
    Shell,
    audio::Cue,
    draw::lens::{self, Lens},
    mirror::Mirror,
    screens::Screen,
    stage::View,
    tween::{Ease, Tween},
    ui::{compose::Composer, widgets::Stars},
};
use fyrox::{
    core::{color::Color, math::Rect, pool::Handle},
    gui::UserInterface,
    plugin::PluginContext,
};
use quintet_rules::Phase;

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
    survey_is_fresh: bool,
    /// The description of the frame that is about to be drawn.
    pub unpublished: Option<Mirror>,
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
        self.survey_is_fresh = false;
    }
}

impl Shell {
    pub(super) fn present(&mut self, ctx: &mut PluginContext) {
        self.record_ending();
        self.time_result_card();
        let wanted = self.wanted_screens(matches!(self.presenter.result, ResultCard::Shown));
        let travelling = self.director.is_travelling();
        if !travelling {
            self.screens.load(wanted.keys().copied(), ctx);
        }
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
        let moving = self.is_moving();
        if std::mem::replace(&mut self.presenter.was_moving, moving) && !moving {
            // Something may have come to rest in a new place, such as a list that was flicked.
            self.presenter.invalidate();
        }
        if !std::mem::replace(&mut self.presenter.survey_is_fresh, true) {
            self.presenter.unpublished = Some(self.survey());
        }
        let dimmed = f32::from(self.dialog.is_some());
        (self.services.tweens).steer(&mut self.presenter.scrim, dimmed, Ease::Out.over(0.2));
        self.rest.note_update(self.is_moving());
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

    /// A stop that covers the window is marked by the board's part of it.
    fn focus_area(&self) -> Option<Rect<f32>> {
        let area = self.focus.current()?.area;
        let board = self.screens.layer(self.screens.front()?)?.area("board");
        Some(
            board
                .filter(|_| area.w() >= self.viewport.size.x - 1.0)
                .unwrap_or(area),
        )
    }

    /// Runs once for each frame, however many updates came before it.
    pub(super) fn compose(&mut self, ctx: &mut PluginContext) {
        let Ok(canvas) = ctx.user_interfaces.try_get_mut(self.presenter.canvas) else {
            return;
        };
        let focus = self.focus_area();
        let Presenter {
            composer, scrim, ..
        } = &mut self.presenter;
        let tweens = &self.services.tweens;
        let curtain = tweens.value(&self.director.curtain);
        // With no scene, the window is already the colour of a closed curtain.
        if curtain == 1.0 && self.director.playing.is_none() {
            return composer.finish(canvas);
        }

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
        if let Some(area) = focus {
            composer.ring(area, self.viewport.ui_scale(), canvas);
        }
        composer.veil(size, self.director.curtain_color, curtain, canvas);
        composer.finish(canvas);
    }
}
