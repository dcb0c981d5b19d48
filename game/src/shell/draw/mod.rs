//! Drawing: one forward pass with exact colours, and no frames while nothing moves.

pub(super) mod batch;
mod figure;
pub(super) mod lens;
mod mark;
mod mesh;
mod particles;
pub(super) mod pass;
mod pose;
pub(super) mod rest;
mod shape;

pub use figure::{Figure, Form};
pub use mark::Ink;
pub(crate) use mark::{Mark, Point};
pub use particles::Particles;
pub(crate) use pose::Pose;
pub use shape::Shape;
pub(crate) use shape::Stamp;

use super::{board::Blame, grid::scripted};
use fyrox::{
    core::{
        color::Color,
        futures::{FutureExt, future::join_all},
        pool::Handle,
    },
    graph::SceneGraph,
    material::MaterialResource,
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};

/// What is behind everything: the hub's ground and the curtain between scenes.
pub(super) const GROUND: Color = Color::opaque(0x12, 0x11, 0x1a);

/// For the editor, where scripts do not run: gives shapes the light that `lights` lists for each
/// script of one kind. That light is not saved with the scene.
pub(crate) fn preview<S: ScriptTrait>(
    graph: &mut Graph,
    lights: impl Fn(&S) -> Vec<(Handle<Node>, Color)>,
) {
    let lights: Vec<_> = scripted::<S>(graph)
        .flat_map(|(_, script)| lights(script))
        .collect();
    for (shape, light) in lights {
        if let Ok(shape) = graph.try_get_mut_of_type::<Shape>(shape) {
            shape.emission = Some(light);
        }
    }
}

fn material_of(node: &Node) -> Option<&MaterialResource> {
    let shape = node.cast::<Shape>().map(|shape| &*shape.material);
    shape.or_else(|| Some(&node.cast::<Figure>()?.material))
}

/// Ends when every shader in a scene has loaded or failed. The scene's loader stops at materials.
pub fn shaders_of(graph: &Graph) -> impl Future<Output = ()> + Send + use<> {
    let materials = graph
        .linear_iter()
        .filter_map(material_of)
        .filter(|material| material.is_ok());
    let shaders = materials.map(|material| material.data_ref().shader().clone());
    join_all(
        shaders
            .filter(|shader| shader.is_loading())
            .collect::<Vec<_>>(),
    )
    .map(drop)
}

/// The first node that cannot be drawn, because a file that it needs is missing or damaged.
pub(super) fn first_broken(graph: &Graph) -> Option<Blame> {
    let works = |material: &MaterialResource| {
        material.is_ok() && !material.data_ref().shader().is_failed_to_load()
    };
    graph.linear_iter().find_map(|node| {
        let (shape, material) = (node.cast::<Shape>(), material_of(node));
        let missing = if node.resource().is_some_and(|prefab| !prefab.is_ok()) {
            "prefab"
        } else if material.is_some_and(|material| !works(material)) {
            "material"
        } else if shape.is_some_and(|shape| !shape.surface.is_ok()) {
            "mesh"
        } else {
            return None;
        };
        Some(Blame(
            node.handle(),
            format!("the {missing} of {} is missing or damaged", node.name()),
        ))
    })
}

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
