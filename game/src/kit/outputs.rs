//! A script's ways to show something.

use super::Services;
use crate::draw::{Particles, Shape, Stamp};
use fyrox::{
    core::{algebra::Vector3, color::Color, pool::Handle},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
    script::{ScriptContext, ScriptMessageSender},
};

/// What a script needs in order to show something, whichever of its methods is running.
pub struct Outputs<'a> {
    pub services: &'a mut Services,
    pub graph: &'a mut Graph,
    pub scripts: &'a ScriptMessageSender,
}

/// A node that a designer has deleted, or never assigned, is simply not shown.
impl<'a> Outputs<'a> {
    pub fn of(ctx: &'a mut ScriptContext) -> Self {
        Self {
            services: Services::of(&mut ctx.plugins),
            graph: &mut ctx.scene.graph,
            scripts: ctx.message_sender,
        }
    }

    pub fn shape(&mut self, node: Handle<Node>) -> Option<&mut Shape> {
        self.graph.try_get_mut_of_type(node).ok()
    }

    /// Draws the shape `node` once for each stamp, and not where it stands.
    pub fn stamp(&mut self, node: Handle<Node>, stamps: impl IntoIterator<Item = Stamp>) {
        if let Some(shape) = self.shape(node) {
            shape.set_stamps(stamps.into_iter().collect());
        }
    }

    /// Throws `count` of the particles `node` from `origin`, after `delay` seconds.
    pub fn burst(
        &mut self,
        node: Handle<Node>,
        origin: Vector3<f32>,
        color: Color,
        count: u32,
        delay: f32,
    ) {
        if let Ok(particles) = self.graph.try_get_mut_of_type::<Particles>(node) {
            particles.burst(origin, color, count, delay, &mut self.services.tweens);
        }
    }
}
