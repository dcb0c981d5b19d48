//! The script on each tile: it bounces, and passes on the drags that start on it.

use crate::{
    draw::Pose,
    kit::{Drag, Outputs, Services},
    motion::Ease,
};
use fyrox::{
    core::{
        pool::Handle, reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    plugin::error::GameResult,
    scene::node::Node,
    script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait},
};

/// One cell of a Word Search grid. Its place in the scene decides its row and column.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[visit(optional)]
#[type_uuid(id = "f45a1d86-0c93-4e7b-a2d1-8b6f30e7c459")]
pub struct LetterTile {
    /// Seconds that it takes to appear or to bounce.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub seconds: InheritableVariable<f32>,
    /// Its shape.
    pub slab: InheritableVariable<Handle<Node>>,
    #[visit(skip)]
    #[reflect(hidden)]
    pose: Pose,
}

/// Tells a tile to spring to its size from the share `from` of it, after `delay` seconds.
#[derive(Debug, ScriptMessagePayload)]
pub(super) struct Bounce {
    pub from: f32,
    pub delay: f32,
}

/// A drag that began on the tile `.0`, for the board.
#[derive(Debug, ScriptMessagePayload)]
pub(super) struct Dragged(pub Handle<Node>, pub Drag);

impl Default for LetterTile {
    fn default() -> Self {
        Self {
            seconds: 0.26.into(),
            slab: Handle::NONE.into(),
            pose: Pose::default(),
        }
    }
}

impl ScriptTrait for LetterTile {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Drag>(ctx.handle);
        ctx.message_dispatcher.subscribe_to::<Bounce>(ctx.handle);
        if let Some(slab) = Outputs::of(ctx).shape(*self.slab) {
            self.pose.color = *slab.color;
        }
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(&Bounce { from, delay }) = message.downcast_ref() {
            let motion = Ease::Back.over(*self.seconds).after(delay);
            self.pose.size = Services::of(&mut ctx.plugins)
                .tweens
                .start(from, 1.0, motion);
        } else if let Some(drag) = message.downcast_ref() {
            ctx.message_sender.send_global(Dragged(ctx.handle, *drag));
        }
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let tweens = &Services::of(&mut ctx.plugins).tweens;
        self.pose.apply(*self.slab, &mut ctx.scene.graph, tweens)
    }
}
