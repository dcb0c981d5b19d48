//! Fits the scene to the board of a link.

use super::{LightButton, LightsOutBoard};
use crate::{
    draw::Shape,
    kit::{Fault, restage::lay_tiles},
};
use fyrox::{graph::SceneGraph, scene::graph::Graph};
use quintet_rules::{lights_out::SharedBoard, link::Link};

pub fn restage(graph: &mut Graph, link: &Link) -> Result<(), Fault> {
    let cells: Vec<_> = link.board::<SharedBoard>()?.start.shape().cells().collect();
    let growth =
        lay_tiles::<LightButton, LightsOutBoard>(graph, |board| &mut board.spacing, &cells)?;
    // The base and the glow under it are the shapes that were drawn out to the board's size.
    let shapes = graph
        .linear_iter_mut()
        .filter_map(|node| node.cast_mut::<Shape>());
    for shape in shapes.filter(|shape| shape.stretch.norm() > 0.0) {
        *shape.stretch = (*shape.stretch + growth).map(|length| length.max(0.0));
    }
    Ok(())
}
