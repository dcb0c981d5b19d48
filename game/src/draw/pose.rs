//! The moving look of a tile.

use super::{Shape, palette::faded};
use crate::motion::{Tween, Tweens};
use fyrox::{
    core::{color::Color, pool::Handle},
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::{graph::Graph, node::Node},
};

/// The size and colours that a script wants for one [`Shape`]. The default is hidden.
#[derive(Clone, Debug, Default)]
pub struct Pose {
    pub color: Color,
    pub size: Tween,
    pub tint_color: Color,
    /// How far `tint_color` covers `color`.
    pub tint: Tween,
    applied: Option<(Color, f32, Color)>,
}

impl Pose {
    /// Touches the node only if something has changed, since a board has many tiles and few move.
    pub fn apply(&mut self, shape: Handle<Node>, graph: &mut Graph, tweens: &Tweens) -> GameResult {
        let size = tweens.value(&self.size);
        let tint = faded(self.tint_color, tweens.value(&self.tint));
        if self.applied.replace((self.color, size, tint)) != self.applied {
            let shape: &mut Shape = graph.try_get_mut_of_type(shape)?;
            shape.set_visibility(size > 0.0);
            shape.set_uniform_scale(size.max(f32::EPSILON));
            *shape.color = self.color;
            shape.emission = Some(tint);
        }
        Ok(())
    }
}
