//! The script on each button: it sinks, springs back and glows.

use crate::{
    draw::{Shape, palette::faded},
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
    /// The colour of its light.
    pub lit_color: InheritableVariable<Color>,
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
    /// Runs from 0 to 1; the flash is brightest halfway.
    flash: Tween,
    flash_color: Color,
}

/// Tells the board that a button was tapped.
#[derive(Debug, ScriptMessagePayload)]
pub(super) struct Pressed(pub Handle<Node>);

/// What the board tells a button to do, after `delay` seconds.
#[derive(Debug, ScriptMessagePayload)]
pub(super) enum Show {
    Light {
        lit: bool,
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

impl LightButton {
    /// From the bottom, so that the quickest tap is still seen.
    fn spring_back(&mut self, tweens: &mut Tweens) {
        self.motion.sunk = tweens.start(1.0, 0.0, Ease::Spring.over(*self.spring_seconds));
    }

    fn show(&mut self, show: &Show, tweens: &mut Tweens) {
        match *show {
            Show::Light { lit, delay } => {
                let fade = Ease::Out.over(*self.fade_seconds).after(delay);
                tweens.steer(&mut self.motion.glow, f32::from(lit), fade);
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
        let Motion {
            rest_height,
            sunk,
            glow,
            flash,
            flash_color,
        } = &self.motion;
        let (glow, flash) = (
            tweens.value(glow),
            (PI * tweens.value(flash)).sin().max(0.0),
        );
        let color = if flash > glow + f32::EPSILON {
            *flash_color
        } else {
            *self.lit_color
        };
        let light = faded(color, glow.max(flash));
        for shape in [*self.cap, *self.halo] {
            if let Ok(shape) = graph.try_get_mut_of_type::<Shape>(shape) {
                shape.emission = Some(light);
            }
        }
        let cap = graph.try_get_node_mut(*self.cap)?;
        let mut position = **cap.local_transform().position();
        position.y = rest_height + (flash / 2.0 - tweens.value(sunk)) * *self.travel;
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
