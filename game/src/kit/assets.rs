//! Whether the files that a scene needs have arrived.

use super::Blame;
use crate::draw::{Figure, Shape};
use fyrox::{
    core::futures::{FutureExt, future::join_all},
    material::MaterialResource,
    scene::{graph::Graph, node::Node},
};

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
pub(crate) fn first_broken(graph: &Graph) -> Option<Blame> {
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
