//! The script on each slot of the board: it shows the block that sits there.

use crate::{
    draw::Pose,
    kit::Services,
    motion::{Ease, Tween, Tweens},
};
use fyrox::{
    core::{
        color::Color, pool::Handle, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    plugin::error::GameResult,
    scene::node::Node,
    script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait},
};
use quintet_rules::fill_the_gap::Paint;

/// One cell of a Fill the Gap board. Its place in the scene decides its row and column.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[visit(optional)]
#[type_uuid(id = "7d40b3f8-2e96-4a51-8c07-f3b5a9d61e24")]
pub struct Slot {
    /// Whether a game starts with a block here.
    pub filled: InheritableVariable<bool>,
    /// That block's place in the board's list of colours, from 0.
    #[reflect(min_value = 0.0, max_value = 15.0)]
    pub color: InheritableVariable<u8>,
    /// Whether a painted Journey level has a gem here, in a block of its own.
    pub gem: InheritableVariable<bool>,
    /// The layers of ice that such a level has here.
    #[reflect(min_value = 0.0, max_value = 2.0)]
    pub ice: InheritableVariable<u8>,
    /// Seconds that a block takes to settle.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub settle_seconds: InheritableVariable<f32>,
    /// Seconds that a block takes to vanish.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub vanish_seconds: InheritableVariable<f32>,
    /// The shape of its block.
    pub block: InheritableVariable<Handle<Node>>,
    #[visit(skip)]
    #[reflect(hidden)]
    pose: Pose,
}

/// What the board tells a slot to do. Delays are in seconds.
#[derive(Clone, Copy, Debug, ScriptMessagePayload)]
pub(super) enum Show {
    /// A dragged block comes down.
    Land(Color),
    /// A block, or none, with no drag to explain it.
    Become { block: Option<Color>, delay: f32 },
    /// The block flashes and goes.
    Clear { delay: f32 },
    /// Covers the block with a colour, as strongly as its alpha says.
    Tint { color: Color, delay: f32 },
}

impl Default for Slot {
    fn default() -> Self {
        Self {
            filled: false.into(),
            color: 0.into(),
            gem: false.into(),
            ice: 0.into(),
            settle_seconds: 0.22.into(),
            vanish_seconds: 0.2.into(),
            block: Handle::NONE.into(),
            pose: Pose::default(),
        }
    }
}

impl Slot {
    pub(super) fn paint(&self) -> Paint {
        Paint {
            block: self.filled.then_some(*self.color),
            gem: *self.gem,
            ice: *self.ice,
        }
    }

    fn show(&mut self, show: Show, tweens: &mut Tweens) {
        let pose = &mut self.pose;
        let (settle, vanish) = (*self.settle_seconds, *self.vanish_seconds);
        match show {
            Show::Land(color) => {
                (pose.color, pose.tint_color) = (color, Color::WHITE);
                pose.size = tweens.start(0.82, 1.0, Ease::Back.over(settle));
                pose.tint = tweens.start(0.55, 0.0, Ease::Out.over(2.0 * settle));
            }
            Show::Become { block, delay } => {
                pose.color = block.unwrap_or(pose.color);
                pose.tint = Tween::default();
                let ease = if block.is_some() {
                    Ease::Back.over(settle)
                } else {
                    Ease::Out.over(vanish)
                };
                tweens.steer(
                    &mut pose.size,
                    f32::from(block.is_some()),
                    ease.after(delay),
                );
            }
            Show::Clear { delay } => {
                pose.tint_color = Color::WHITE;
                pose.size = tweens.start(1.0, 0.0, Ease::InOut.over(vanish).after(delay));
                pose.tint = tweens.start(0.25, 0.9, Ease::InOut.over(delay + vanish / 2.0));
            }
            // A block that is on its way out keeps its flash.
            Show::Tint { .. } if pose.size.target() == 0.0 => {}
            Show::Tint { color, delay } => {
                if color.a > 0 {
                    pose.tint_color = color.to_opaque();
                }
                let strength = f32::from(color.a) / 255.0;
                tweens.steer(
                    &mut pose.tint,
                    strength,
                    Ease::Out.over(vanish).after(delay),
                );
            }
        }
    }
}

impl ScriptTrait for Slot {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Show>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(show) = message.downcast_ref() {
            self.show(*show, &mut Services::of(&mut ctx.plugins).tweens);
        }
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let tweens = &Services::of(&mut ctx.plugins).tweens;
        self.pose.apply(*self.block, &mut ctx.scene.graph, tweens)
    }
}
