//! Drawing: one forward pass with exact colours, and no frames while nothing moves.

mod batch;
pub(super) mod lens;
mod particles;
pub(super) mod pass;
pub(super) mod rest;
mod shape;

pub use particles::Particles;
pub use shape::Shape;

use fyrox::core::color::Color;

/// What is behind everything: the hub's ground and the curtain between scenes.
pub(super) const GROUND: Color = Color::opaque(0x12, 0x11, 0x1a);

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
