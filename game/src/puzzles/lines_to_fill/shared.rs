//! Makes sure that the scene has tiles for the level of a link or a day.

use super::{FloorTile, LinesToFillBoard};
use crate::kit::{Fault, Occasion, restage::lay_tiles};
use fyrox::scene::graph::Graph;
use quintet_rules::{
    Cell, daily,
    lines_to_fill::{Board, Level, MAX_SIDE, SharedBoard},
};

pub fn level(occasion: &Occasion) -> Result<Option<Level>, Fault> {
    let shared = occasion.board(|day| SharedBoard {
        start: Board::new(daily::lines_to_fill(day)),
    })?;
    Ok(shared.map(|shared| shared.start.level().clone()))
}

/// A scene hides the tiles that a level does not use, so a full square suits any.
pub fn restage(graph: &mut Graph, _: &Occasion) -> Result<(), Fault> {
    let cells: Vec<_> = Cell::square(MAX_SIDE).collect();
    lay_tiles::<FloorTile, LinesToFillBoard>(graph, |board| &mut board.spacing, &cells).map(drop)
}
