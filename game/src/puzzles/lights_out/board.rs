//! The script on the board: it turns presses into moves, and what happened into light and sound.

use super::{
    Celebration, Difficulty, Sounds, Start,
    button::{Pressed, Show},
    game::Game,
    layout::{Fault, Layout, Light},
};
use crate::shell::{
    draw::{Particles, Shape},
    services::Services,
    stage::{Command, MAIN_VARIANT, Step},
    tween::{Ease, Tween},
};
use fyrox::{
    core::{
        algebra::Vector3, pool::Handle, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::{graph::Graph, node::Node},
    script::{
        ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptMessageSender, ScriptTrait,
    },
};
use quintet_rules::lights_out::Board;
use std::f32::consts::PI;

/// The hint ring swells this often, then holds still so that the game can rest.
const HINT_PULSES: f32 = 3.0;

/// Runs a game of Lights Out on every [`super::LightButton`] in the scene.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "94e6c0a7-1f58-4b3d-8a29-d7b05f3e61c8")]
#[visit(optional)]
pub struct LightsOutBoard {
    /// Whether the lights are generated level by level, or painted on the buttons.
    pub start: InheritableVariable<Start>,
    /// Scenes with different variants keep separate progress.
    pub variant: InheritableVariable<String>,
    /// The distance from one button to the next.
    #[reflect(min_value = 0.1, step = 0.1)]
    pub spacing: InheritableVariable<f32>,
    /// How hard generated levels are.
    pub difficulty: InheritableVariable<Difficulty>,
    /// Music and effects.
    pub sounds: InheritableVariable<Sounds>,
    /// Milliseconds of vibration for a press.
    #[reflect(min_value = 0.0, max_value = 200.0)]
    pub vibration: InheritableVariable<u32>,
    /// Seconds that a change takes to spread across the board from a press.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.01)]
    pub ripple_seconds: InheritableVariable<f32>,
    /// Seconds that a new or reset board takes to light up.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub sweep_seconds: InheritableVariable<f32>,
    /// Seconds that a hint pulses for.
    #[reflect(min_value = 0.0, max_value = 8.0, step = 0.1)]
    pub hint_seconds: InheritableVariable<f32>,
    /// The wave across a solved board.
    pub celebration: InheritableVariable<Celebration>,
    /// The slab under the buttons, which the camera keeps in view.
    pub base: InheritableVariable<Handle<Node>>,
    /// The shape that marks a hinted button.
    pub hint_ring: InheritableVariable<Handle<Node>>,
    /// The particles of the celebration.
    pub sparks: InheritableVariable<Handle<Node>>,
    #[visit(skip)]
    #[reflect(hidden)]
    play: Option<Play>,
}

#[derive(Clone, Debug)]
struct Play {
    layout: Layout,
    game: Game,
    hint_pulse: Tween,
}

/// What a script needs in order to show something, whichever of its methods is running.
struct Outputs<'a> {
    services: &'a mut Services,
    graph: &'a mut Graph,
    buttons: &'a ScriptMessageSender,
}

impl Default for LightsOutBoard {
    fn default() -> Self {
        Self {
            start: Start::default().into(),
            variant: MAIN_VARIANT.to_owned().into(),
            spacing: 1.0.into(),
            difficulty: Difficulty::default().into(),
            sounds: Sounds::default().into(),
            vibration: 15.into(),
            ripple_seconds: 0.14.into(),
            sweep_seconds: 0.35.into(),
            hint_seconds: 2.4.into(),
            celebration: Celebration::default().into(),
            base: Handle::NONE.into(),
            hint_ring: Handle::NONE.into(),
            sparks: Handle::NONE.into(),
            play: None,
        }
    }
}

impl LightsOutBoard {
    fn open(&self, layout: Layout, level: Option<u32>, out: &mut Outputs) -> Result<Play, Fault> {
        let play = Play {
            game: Game::open(self, &layout, level, &mut out.services.saves)?,
            layout,
            hint_pulse: Tween::default(),
        };
        self.sweep(&play, out);
        Ok(play)
    }

    /// Keeps `play`, and tells the shell how it stands.
    fn settle(&mut self, play: Result<Play, Fault>, out: &mut Outputs) {
        match play {
            Ok(play) => {
                out.services
                    .stage
                    .report(play.game.report(self, &play.layout));
                self.play = Some(play);
            }
            Err(fault) => out.services.stage.refuse(fault),
        }
    }

    fn press(&self, play: &mut Play, node: Handle<Node>, out: &mut Outputs) {
        let Play { layout, game, .. } = play;
        let Some(light) = layout.lights.iter().find(|light| light.node == node) else {
            return;
        };
        let Some(pressed) = game.session.play(&mut out.services.saves, light.cell) else {
            return;
        };
        game.hint = None;
        out.services.vibrate(*self.vibration);
        self.click(pressed.now_lit, out);
        spread(game.board(), layout, light.face, *self.ripple_seconds, out);
        if game.is_won() {
            game.record_win(&self.variant, &mut out.services.saves);
            self.celebrate(layout, light, out);
        }
    }

    fn step(&self, play: &mut Play, step: Step, out: &mut Outputs) {
        let before = play.game.board().clone();
        if !play.game.session.step(&mut out.services.saves, step) {
            return;
        }
        play.game.hint = None;
        let board = play.game.board();
        let light = before
            .press_that_gives(board)
            .and_then(|cell| play.layout.light(cell));
        match light.filter(|_| step != Step::Reset) {
            Some(light) => {
                self.click(board.is_lit(light.cell), out);
                out.buttons.send_to_target(light.node, Show::Dip);
                spread(board, &play.layout, light.face, *self.ripple_seconds, out);
            }
            None => {
                out.services.audio.play(&self.sounds.reset, 1.0);
                self.sweep(play, out);
            }
        }
    }

    fn hint(&self, play: &mut Play, out: &mut Outputs) {
        play.game.hint = play.game.board().hint();
        out.services.audio.play(&self.sounds.hint, 1.0);
        let pulse = Ease::Linear.over(*self.hint_seconds);
        play.hint_pulse = out.services.tweens.start(0.0, HINT_PULSES, pulse);
    }

    fn click(&self, now_lit: bool, out: &Outputs) {
        let sounds = &self.sounds;
        let pitch = if now_lit {
            sounds.on_pitch
        } else {
            sounds.off_pitch
        };
        out.services.audio.play(&sounds.click, pitch);
    }

    fn sweep(&self, play: &Play, out: &mut Outputs) {
        let corner = play.layout.lights[0].face;
        spread(
            play.game.board(),
            &play.layout,
            corner,
            *self.sweep_seconds,
            out,
        );
    }

    fn celebrate(&self, layout: &Layout, last: &Light, out: &mut Outputs) {
        out.services.audio.play(&self.sounds.win, 1.0);
        let wave = &*self.celebration;
        for (light, distance) in layout.around(last.face) {
            let color = wave.near_color.lerp(wave.far_color, distance);
            let delay = *self.ripple_seconds + distance * wave.wave_seconds;
            out.buttons
                .send_to_target(light.node, Show::Flash { color, delay });
            if let Ok(sparks) = out.graph.try_get_mut_of_type::<Particles>(*self.sparks) {
                sparks.burst(
                    light.face,
                    color,
                    wave.sparks,
                    delay,
                    &mut out.services.tweens,
                );
            }
        }
    }
}

/// Brings the buttons in line with `board`, in a wave from `origin`.
fn spread(board: &Board, layout: &Layout, origin: Vector3<f32>, seconds: f32, out: &Outputs) {
    for (light, distance) in layout.around(origin) {
        let (lit, delay) = (board.is_lit(light.cell), distance * seconds);
        out.buttons
            .send_to_target(light.node, Show::Light { lit, delay });
    }
}

impl ScriptTrait for LightsOutBoard {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Pressed>(ctx.handle);
        ctx.message_dispatcher.subscribe_to::<Command>(ctx.handle);
        let services = Services::of(&mut ctx.plugins);
        services.audio.play_music(Some(&self.sounds.music));
        let level = services.stage.opening_level();
        let out = &mut Outputs {
            services,
            graph: &mut ctx.scene.graph,
            buttons: ctx.message_sender,
        };
        let play = Layout::read(out.graph, *self.spacing, *self.base)
            .and_then(|layout| self.open(layout, level, out));
        self.settle(play, out);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        let out = &mut Outputs {
            services: Services::of(&mut ctx.plugins),
            graph: &mut ctx.scene.graph,
            buttons: ctx.message_sender,
        };
        let Some(mut play) = self.play.take() else {
            return Ok(());
        };
        if let Some(Pressed(node)) = message.downcast_ref() {
            self.press(&mut play, *node, out);
        }
        let mut opened = None;
        match message.downcast_ref() {
            Some(Command::Step(step)) => self.step(&mut play, *step, out),
            Some(Command::Hint) => self.hint(&mut play, out),
            Some(Command::Open(level)) => {
                opened = Some(self.open(play.layout.clone(), *level, out))
            }
            None => {}
        }
        self.settle(opened.unwrap_or(Ok(play)), out);
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let ring = ctx
            .scene
            .graph
            .try_get_mut_of_type::<Shape>(*self.hint_ring);
        let (Some(play), Ok(ring)) = (&self.play, ring) else {
            return Ok(());
        };
        let hinted = play.game.hint.and_then(|cell| play.layout.light(cell));
        if ring.visibility() != hinted.is_some() {
            ring.set_visibility(hinted.is_some());
        }
        if let Some(light) = hinted {
            let pulse = Services::of(&mut ctx.plugins)
                .tweens
                .value(&play.hint_pulse);
            ring.set_position(light.face);
            ring.set_uniform_scale(1.0 + 0.16 * (PI * pulse).sin().powi(2));
        }
        Ok(())
    }
}
