//! The rating for speed.

use super::Board;

/// The time that a casual player may spend on each word, for each row of the grid.
const TENTHS_OF_A_SECOND_PER_WORD_AND_ROW: u32 = 25;

/// Three stars for finishing within the board's time, two within twice that, and otherwise one.
pub fn stars(seconds: u32, board: &Board) -> u8 {
    stars_for(seconds, board.words().len() as u32, board.side())
}

/// The same for any grid with this many words and this side.
pub fn stars_for(seconds: u32, words: u32, side: u8) -> u8 {
    let work = words * u32::from(side);
    let allowed = work * TENTHS_OF_A_SECOND_PER_WORD_AND_ROW / 10;
    1 + u8::from(seconds <= allowed) + u8::from(seconds <= 2 * allowed)
}
