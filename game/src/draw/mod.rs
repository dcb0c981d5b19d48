//! Drawing: one forward pass with exact colours, over only what has changed.

pub(crate) mod batch;
mod compose;
mod damage;
pub(crate) mod dye;
mod figure;
mod geometry;
mod gl;
pub(crate) mod lens;
mod mark;
mod mesh;
pub(crate) mod overlay;
pub(crate) mod painter;
pub mod palette;
mod particles;
mod pose;
mod reach;
mod resident;
mod retained;
mod shape;
pub(crate) mod stage;
mod stand_in;
pub(crate) mod symbols;

pub use figure::{Figure, Form};
pub use mark::Ink;
pub(crate) use mark::{Mark, Point};
pub(crate) use mesh::Mesh;
pub use particles::Particles;
pub(crate) use pose::Pose;
pub use shape::Shape;
pub(crate) use shape::Stamp;
pub(crate) use stand_in::StandIn;

use fyrox::core::color::Color;

/// What is behind everything: the hub's ground and the curtain between scenes.
pub(crate) const GROUND: Color = Color::opaque(0x12, 0x11, 0x1a);

/// Gives a scene node its [`std::ops::Deref`] to `base` and its entry in the editor's Create menu.
macro_rules! scene_node {
    ($node:ident) => {
        impl std::ops::Deref for $node {
            type Target = fyrox::scene::base::Base;

            fn deref(&self) -> &Self::Target {
                &self.base
            }
        }

        impl std::ops::DerefMut for $node {
            fn deref_mut(&mut self) -> &mut Self::Target {
                &mut self.base
            }
        }

        impl fyrox::graph::constructor::ConstructorProvider<Node, fyrox::scene::graph::Graph>
            for $node
        {
            fn constructor() -> fyrox::scene::node::constructor::NodeConstructor {
                fyrox::scene::node::constructor::NodeConstructor::new::<Self>()
                    .with_variant(stringify!($node), |_| {
                        let mut node = Node::new(Self::default());
                        node.set_name(stringify!($node));
                        node.into()
                    })
                    .with_group("Quintet")
            }
        }
    };
}
use scene_node;
