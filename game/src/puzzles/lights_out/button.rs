//! The script on each button: it sinks, springs back and glows.

use super::Pattern;
use crate::{
    draw::{
        Shape,
        palette::{faded, mix, rgb},
    },
    kit::{Services, Touch},
    motion::{Ease, Tween, Tweens},
};
use fyrox::{
    core::{
        color::Color, pool::Handle, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::{graph::Graph, node::Node},
    script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait},
};
use std::f32::consts::PI;

/// One light of a Lights Out board. Its place in the scene decides its row and column.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2b7f9d14-c6a3-4e80-9f52-81d4e07b3c6a")]
#[visit(optional)]
pub struct LightButton {
    /// Whether it starts on, when the board's start is Painted.
    pub lit: InheritableVariable<bool>,
    /// Whether it starts double instead, on a board with three states.
    pub double: InheritableVariable<bool>,
    /// Which lights it flips. Any but Plus needs `wiring.rgs` in the scene.
    pub pattern: InheritableVariable<Pattern>,
    /// The colour of its light.
    pub lit_color: InheritableVariable<Color>,
    /// The colour of its light while that is double.
    pub double_color: InheritableVariable<Color>,
    /// How far it sinks under a finger.
    #[reflect(min_value = 0.0, max_value = 0.3, step = 0.01)]
    pub travel: InheritableVariable<f32>,
    /// Seconds that it takes to sink.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.01)]
    pub sink_seconds: InheritableVariable<f32>,
    /// Seconds that it takes to spring back.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub spring_seconds: InheritableVariable<f32>,
    /// Seconds that its light takes to come on or go off.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub fade_seconds: InheritableVariable<f32>,
    /// The shape that sinks and lights up.
    pub cap: InheritableVariable<Handle<Node>>,
    /// The shape that casts its glow on the board.
    pub halo: InheritableVariable<Handle<Node>>,
    #[visit(skip)]
    #[reflect(hidden)]
    motion: Motion,
}

#[derive(Clone, Debug, Default)]
struct Motion {
    rest_height: f32,
    sunk: Tween,
    glow: Tween,
    /// How much of a held press's change it shows ahead of time.
    lean: Tween,
    /// Runs from 0 to 1; the flash is brightest halfway.
    flash: Tween,
    flash_color: Color,
}

/// How a button looks at one moment.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lamp {
    /// 0 is off, 1 on and 2 double.
    pub glow: f32,
    pub color: Color,
    /// How far the cap is above where it rests.
    pub lift: f32,
}

/// Tells the board that a button was tapped.
#[derive(Debug, ScriptMessagePayload)]
pub(super) struct Pressed(pub Handle<Node>);

/// Tells the board which button is under a finger, if any.
#[derive(Debug, ScriptMessagePayload)]
pub(super) struct Held(pub Option<Handle<Node>>);

/// What the board tells a button to do, after `delay` seconds.
#[derive(Debug, ScriptMessagePayload)]
pub(super) enum Show {
    Light {
        light: u8,
        delay: f32,
    },
    /// Adds this much to its light.
    Lean {
        by: f32,
        delay: f32,
    },
    /// Dips as if it had been pressed.
    Dip,
    Flash {
        color: Color,
        delay: f32,
    },
}

impl Default for LightButton {
    fn default() -> Self {
        Self {
            lit: false.into(),
            double: false.into(),
            pattern: Pattern::Plus.into(),
            double_color: rgb(0x19e68c).into(),
            lit_color: Color::opaque(0xff, 0x96, 0x0a).into(),
            travel: 0.13.into(),
            sink_seconds: 0.06.into(),
            spring_seconds: 0.45.into(),
            fade_seconds: 0.18.into(),
            cap: Handle::NONE.into(),
            halo: Handle::NONE.into(),
            motion: Motion::default(),
        }
    }
}

impl Lamp {
    pub fn at_rest(glow: f32, [lit, double]: [Color; 2]) -> Self {
        let color = mix(lit, double, (glow - 1.0).max(0.0));
        Self {
            glow,
            color,
            lift: 0.0,
        }
    }

    /// What its cap and halo give off.
    pub fn light(self) -> Color {
        faded(self.color, self.glow.min(1.0))
    }
}

impl LightButton {
    pub(super) fn painted_light(&self) -> u8 {
        if *self.double { 2 } else { (*self.lit).into() }
    }

    pub(super) fn colors(&self) -> [Color; 2] {
        [*self.lit_color, *self.double_color]
    }

    pub(super) fn lamp(&self, tweens: &Tweens) -> Lamp {
        let glow = tweens.value(&self.motion.glow) + tweens.value(&self.motion.lean);
        Lamp {
            lift: (self.flash(tweens) / 2.0 - tweens.value(&self.motion.sunk)) * *self.travel,
            ..Lamp::at_rest(glow.clamp(0.0, 2.0), self.colors())
        }
    }

    fn flash(&self, tweens: &Tweens) -> f32 {
        (PI * tweens.value(&self.motion.flash)).sin().max(0.0)
    }

    /// From the bottom, so that the quickest tap is still seen.
    fn spring_back(&mut self, tweens: &mut Tweens) {
        self.motion.sunk = tweens.start(1.0, 0.0, Ease::Spring.over(*self.spring_seconds));
    }

    fn show(&mut self, show: &Show, tweens: &mut Tweens) {
        match *show {
            Show::Light { light, delay } => {
                let fade = Ease::Out.over(*self.fade_seconds).after(delay);
                tweens.steer(&mut self.motion.glow, light.into(), fade);
            }
            Show::Lean { by, delay } => {
                let fade = Ease::Out.over(*self.fade_seconds).after(delay);
                tweens.steer(&mut self.motion.lean, by, fade);
            }
            Show::Dip => self.spring_back(tweens),
            Show::Flash { color, delay } => {
                let pulse = Ease::Linear.over(*self.spring_seconds).after(delay);
                self.motion.flash = tweens.start(0.0, 1.0, pulse);
                self.motion.flash_color = color;
            }
        }
    }

    fn pose(&self, graph: &mut Graph, tweens: &Tweens) -> GameResult {
        let (lamp, flash) = (self.lamp(tweens), self.flash(tweens));
        let light = if flash > lamp.glow + f32::EPSILON {
            faded(self.motion.flash_color, flash)
        } else {
            lamp.light()
        };
        for shape in [*self.cap, *self.halo] {
            if let Ok(shape) = graph.try_get_mut_of_type::<Shape>(shape) {
                shape.emission = Some(light);
            }
        }
        let cap = graph.try_get_node_mut(*self.cap)?;
        let mut position = **cap.local_transform().position();
        position.y = self.motion.rest_height + lamp.lift;
        if position != **cap.local_transform().position() {
            cap.set_position(position);
        }
        Ok(())
    }
}

impl ScriptTrait for LightButton {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Touch>(ctx.handle);
        ctx.message_dispatcher.subscribe_to::<Show>(ctx.handle);
        let cap = ctx.scene.graph.try_get_node(*self.cap)?;
        self.motion.rest_height = cap.local_transform().position().y;
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        let tweens = &mut Services::of(&mut ctx.plugins).tweens;
        if let Some(show) = message.downcast_ref::<Show>() {
            self.show(show, tweens);
        }
        if let Some(touch) = message.downcast_ref::<Touch>() {
            let held = (*touch == Touch::Held).then_some(ctx.handle);
            ctx.message_sender.send_global(Held(held));
        }
        let sunk = &mut self.motion.sunk;
        match message.downcast_ref::<Touch>() {
            Some(Touch::Held) => tweens.steer(sunk, 1.0, Ease::Out.over(*self.sink_seconds)),
            Some(Touch::Abandoned) => tweens.steer(sunk, 0.0, Ease::Out.over(*self.fade_seconds)),
            Some(Touch::Tapped) => {
                self.spring_back(tweens);
                ctx.message_sender.send_global(Pressed(ctx.handle));
            }
            None => {}
        }
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        self.pose(&mut ctx.scene.graph, &Services::of(&mut ctx.plugins).tweens)
    }
}
