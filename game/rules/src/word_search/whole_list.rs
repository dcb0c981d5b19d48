//! Makes a board that hides every word of a list.

use std::cmp::Reverse;

use super::{
    Board, Directions, GenerateError, Language, MAX_SIDE, Word, draft::Draft, filler::Filler,
};
use crate::random::Random;

const GRID_PURPOSE: u32 = u32::from_be_bytes(*b"Wall");

/// Drafts at one side, before the next is tried. Small ones are quick, and fail more by chance.
const DRAFTS_TIMES_SIDE: u8 = 160;

/// Hides all the `words`, on a grid of `side` or, failing that, the next that holds them.
///
/// Each has a place of its own. Anywhere else it can be read only within another, as PLAY is in
/// PLAYING. Nothing rude can be read either, except within one word.
pub fn hide_all(
    words: &[Word],
    language: Language,
    side: u8,
    directions: Directions,
    seed: u32,
) -> Result<Board, GenerateError> {
    if side > MAX_SIDE {
        return Err(GenerateError::TooLarge);
    }
    let mut random = Random::new(GRID_PURPOSE, seed);
    let filler = Filler::of_words(words, language);
    let length = |word: &Word| word.tiles.chars().count();
    let mut order: Vec<&Word> = words.iter().collect();
    // Long words go first, while there is room for them.
    order.sort_by_cached_key(|word| Reverse(length(word)));
    let longest = order.first().map(|word| length(word));
    let longest = longest.ok_or(GenerateError::NoWordFits)?;
    let sides = (side..=MAX_SIDE).filter(|&side| usize::from(side) >= longest);
    let plans = sides.map(|side| (side, directions));
    // Diagonals waste room.
    let plans =
        plans.chain((longest <= MAX_SIDE.into()).then_some((MAX_SIDE, Directions::Straight)));
    for (side, directions) in plans {
        for _ in 0..DRAFTS_TIMES_SIDE / side.max(1) {
            let mut draft = Draft::for_all(words, language, side, directions);
            match (order.iter()).position(|word| !draft.try_to_place(word, &mut random)) {
                // It gets an earlier turn in the next draft.
                Some(stuck) => order[stuck / 2..=stuck].rotate_right(1),
                None => {
                    if let Some(board) = draft.finish(&filler, &mut random) {
                        return Ok(board);
                    }
                }
            }
        }
    }
    Err(GenerateError::NoWordFits)
}
