//! Fits the scene to the grid of a link or a day.

use super::{LetterTile, WordSearchBoard};
use crate::kit::{Fault, Occasion, restage::lay_tiles};
use fyrox::scene::graph::Graph;
use quintet_rules::{Cell, daily, word_search::SharedBoard};

pub fn restage(graph: &mut Graph, occasion: &Occasion) -> Result<(), Fault> {
    let side = match occasion.link() {
        Some(link) => link.board::<SharedBoard>()?.start.side(),
        None => daily::WORD_SEARCH_SIDE,
    };
    let cells: Vec<_> = Cell::square(side).collect();
    lay_tiles::<LetterTile, WordSearchBoard>(graph, |board| &mut board.spacing, &cells)?;
    Ok(())
}
