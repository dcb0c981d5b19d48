//! Fits the scene to the board of a link or a day.

use super::{LightButton, LightsOutBoard};
use crate::{
    draw::Shape,
    kit::{Fault, Occasion, restage::lay_tiles},
};
use fyrox::{graph::SceneGraph, scene::graph::Graph};
use quintet_rules::{
    daily,
    lights_out::{Board, SharedBoard},
};

pub fn board(occasion: &Occasion) -> Result<Option<Board>, Fault> {
    let shared = occasion.board(|day| SharedBoard {
        start: daily::lights_out(day).board,
    })?;
    Ok(shared.map(|shared| shared.start))
}

pub fn restage(graph: &mut Graph, occasion: &Occasion) -> Result<(), Fault> {
    let Some(start) = board(occasion)? else {
        return Ok(());
    };
    let cells: Vec<_> = start.shape().cells().collect();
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
