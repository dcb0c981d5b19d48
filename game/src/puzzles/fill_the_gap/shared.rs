//! Fits the scene to the board and the pieces of a link.

use super::{FillTheGapBoard, PieceFamily, Slot};
use crate::{
    draw::Shape,
    kit::{
        Fault,
        restage::{lay_tiles, script_mut},
    },
};
use fyrox::{graph::SceneGraph, scene::graph::Graph};
use quintet_rules::{fill_the_gap::SharedBoard, link::Link};

pub fn restage(graph: &mut Graph, link: &Link) -> Result<(), Fault> {
    let SharedBoard {
        start, families, ..
    } = link.board()?;
    let cells: Vec<_> = start.shape().cells().collect();
    let growth = lay_tiles::<Slot, FillTheGapBoard>(graph, |board| &mut board.spacing, &cells)?;
    let script = script_mut::<FillTheGapBoard>(graph)?;
    *script.pieces = families.into_iter().map(PieceFamily::from).collect();
    let tray = *script.tray;
    if let Ok(tray) = graph.try_get_mut_of_type::<Shape>(tray) {
        *tray.stretch += growth;
    }
    Ok(())
}
