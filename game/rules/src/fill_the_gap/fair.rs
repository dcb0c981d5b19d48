//! Turns a draw into a deal that some order places, changing as little as it can.
//!
//! A deal is accepted only once the search has put all of it down, so running out of effort can
//! change more blocks than needed but never breaks the guarantee.

use std::{array, slice};

use super::{Block, DOCK_PLACES, Piece, PieceSet, cell_set::bits, ground::Ground, search};
use crate::random::Random;

/// Which places may change, one bit for each, fewest first.
const CHANGES: [u16; 7] = [0b100, 0b010, 0b001, 0b110, 0b101, 0b011, 0b111];

/// The blocks that the search may try for each of the [`CHANGES`], besides the last resort's.
const EFFORT: u32 = 4_000;

/// The last resort, largest first, each in every orientation.
const SMALL_PIECES: [&str; 4] = ["###", "##/#.", "##", "#"];

type Deal = [Block; DOCK_PLACES];
type Substitutes = [Vec<Block>; DOCK_PLACES];

pub(super) fn make_placeable(
    drawn: Deal,
    ground: Ground,
    set: &PieceSet,
    random: &mut Random,
) -> Deal {
    if search::can_place_all(ground, &drawn.map(Some)) {
        return drawn;
    }
    let mut substitutes: Substitutes = array::from_fn(|_| set.shuffled(random));
    if let Some(deal) = change_fewest(drawn, ground, &substitutes) {
        return deal;
    }
    for (blocks, Block { color, .. }) in substitutes.iter_mut().zip(drawn) {
        blocks.extend(small_pieces().map(|piece| Block { piece, color }));
    }
    // A single cell fits after any placement, so with every place free to change the search
    // never backtracks. It fails only on a board painted full, where nothing would help.
    change_fewest(drawn, ground, &substitutes)
        .or_else(|| change(drawn, ground, &substitutes, 0b111, u32::MAX))
        .unwrap_or(drawn)
}

fn change_fewest(drawn: Deal, ground: Ground, substitutes: &Substitutes) -> Option<Deal> {
    let attempt = |places| change(drawn, ground, substitutes, places, EFFORT);
    CHANGES.into_iter().find_map(attempt)
}

fn change(
    drawn: Deal,
    ground: Ground,
    substitutes: &Substitutes,
    places: u16,
    effort: u32,
) -> Option<Deal> {
    let mut choices = drawn.each_ref().map(slice::from_ref);
    for place in bits(places).map(usize::from) {
        choices[place] = &substitutes[place];
    }
    let [first, second, third] = search::place_all(ground, choices, effort)?;
    Some([first?, second?, third?])
}

fn small_pieces() -> impl Iterator<Item = Piece> {
    let parse = |text: &str| text.parse().expect("the small pieces are valid");
    SMALL_PIECES
        .map(parse)
        .into_iter()
        .flat_map(Piece::orientations)
}
