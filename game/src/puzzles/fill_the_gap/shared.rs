//! Fits the scene to the board and the pieces of a link or a day.

use super::{FillTheGapBoard, PieceFamily, Slot};
use crate::{
    draw::Shape,
    kit::{
        Fault, Occasion,
        restage::{lay_tiles, script_mut},
    },
};
use fyrox::{graph::SceneGraph, scene::graph::Graph};
use quintet_rules::{daily, fill_the_gap::SharedBoard};

pub fn restage(graph: &mut Graph, occasion: &Occasion) -> Result<(), Fault> {
    let Some(SharedBoard {
        start, families, ..
    }) = occasion.board(daily::fill_the_gap)?
    else {
        return Ok(());
    };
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
