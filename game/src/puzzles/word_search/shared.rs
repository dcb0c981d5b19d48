//! Fits the scene to the grid of a link.

use super::{LetterTile, WordSearchBoard};
use crate::kit::{Fault, restage::lay_tiles};
use fyrox::scene::graph::Graph;
use quintet_rules::{Cell, link::Link, word_search::SharedBoard};

pub fn restage(graph: &mut Graph, link: &Link) -> Result<(), Fault> {
    let side = link.board::<SharedBoard>()?.start.side();
    let cells: Vec<_> = (0..side)
        .flat_map(|row| (0..side).map(move |col| Cell::new(row, col)))
        .collect();
    lay_tiles::<LetterTile, WordSearchBoard>(graph, |board| &mut board.spacing, &cells)?;
    Ok(())
}
