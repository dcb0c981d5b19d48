//! The script on each shape: it says what the shape is for, and dips and wobbles.

use super::Role;
use crate::{
    draw::Figure,
    kit::{Drag, Services, Touch},
    motion::{Ease, Tween},
};
use fyrox::{
    core::{
        pool::Handle, reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::node::Node,
    script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait},
};
use std::f32::consts::TAU;

/// How far a wobble swings.
const WOBBLE: f32 = 0.11;

/// One shape of a Blue level, on a Figure node. Where it stands decides its cell.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "7b61f0c8-3a9d-4e27-85c4-d90e2f6a1b73")]
#[visit(optional)]
pub struct BlueShape {
    /// What it is for. docs/blue.md lists the roles of each mechanic.
    pub role: InheritableVariable<Role>,
    /// Its size, kind, colour (0 is blue) or direction (0 is up, then clockwise).
    #[reflect(min_value = -40.0, max_value = 40.0)]
    pub value: InheritableVariable<i8>,
    /// Rows such as ##/.# or numbers such as 1 5 7, where its mechanic wants them.
    pub pattern: InheritableVariable<String>,
    /// Its size under a finger.
    #[reflect(min_value = 0.5, max_value = 1.0, step = 0.01)]
    pub pressed_size: InheritableVariable<f32>,
    /// Seconds that it takes to spring back, or to wobble.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub spring_seconds: InheritableVariable<f32>,
    #[visit(skip)]
    #[reflect(hidden)]
    dip: Tween,
    /// Runs from 1 down to 0.
    #[visit(skip)]
    #[reflect(hidden)]
    wobble: Tween,
}

/// Tells the level what a finger did to a shape.
#[derive(Debug, ScriptMessagePayload)]
pub(super) enum Handled {
    Tapped(Handle<Node>),
    Dragged(Handle<Node>, Drag),
}

/// What the level tells a shape to do, after some seconds.
#[derive(Debug, ScriptMessagePayload)]
pub(super) enum Jolt {
    Dip(f32),
    Wobble,
}

impl Default for BlueShape {
    fn default() -> Self {
        Self {
            role: Role::default().into(),
            value: 0.into(),
            pattern: String::new().into(),
            pressed_size: 0.9.into(),
            spring_seconds: 0.4.into(),
            dip: Tween::default(),
            wobble: Tween::default(),
        }
    }
}

impl ScriptTrait for BlueShape {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Touch>(ctx.handle);
        ctx.message_dispatcher.subscribe_to::<Drag>(ctx.handle);
        ctx.message_dispatcher.subscribe_to::<Jolt>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        let tweens = &mut Services::of(&mut ctx.plugins).tweens;
        let spring = Ease::Back.over(*self.spring_seconds);
        let (touch, drag) = (
            message.downcast_ref::<Touch>(),
            message.downcast_ref::<Drag>(),
        );
        match (touch, drag) {
            (Some(Touch::Held), _) | (_, Some(Drag::Began(_))) if *self.role != Role::Backdrop => {
                tweens.steer(&mut self.dip, 1.0, Ease::Out.over(0.07));
            }
            // From the bottom, so that the quickest tap is still seen.
            (Some(Touch::Tapped), _) => {
                self.dip = tweens.start(1.0, 0.0, spring);
                ctx.message_sender.send_global(Handled::Tapped(ctx.handle));
            }
            (Some(Touch::Abandoned), _) | (_, Some(Drag::Released | Drag::Cancelled)) => {
                tweens.steer(&mut self.dip, 0.0, spring);
            }
            _ => {}
        }
        if let Some(drag) = drag {
            ctx.message_sender
                .send_global(Handled::Dragged(ctx.handle, *drag));
        }
        match message.downcast_ref() {
            Some(Jolt::Dip(delay)) => self.dip = tweens.start(1.0, 0.0, spring.after(*delay)),
            Some(Jolt::Wobble) => {
                self.wobble = tweens.start(1.0, 0.0, Ease::Linear.over(*self.spring_seconds));
            }
            None => {}
        }
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let tweens = &Services::of(&mut ctx.plugins).tweens;
        let figure: &mut Figure = ctx.scene.graph.try_get_mut_of_type(ctx.handle)?;
        let wobble = tweens.value(&self.wobble);
        figure.dip = tweens.value(&self.dip) * (1.0 - *self.pressed_size);
        figure.sway = WOBBLE * wobble * (2.5 * TAU * wobble).sin();
        Ok(())
    }
}
