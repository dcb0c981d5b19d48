//! Chooses words from a list and makes a board of them.

use std::{cmp::Reverse, iter::successors};

use super::{Board, Directions, Language, MAX_SIDE, Word, draft::Draft, filler::Filler};
use crate::random::Random;

const GRID_PURPOSE: u32 = u32::from_be_bytes(*b"Wgrd");

/// How many words stand by for those that find no place.
const SPARE_WORDS: usize = 40;

// No new draft is begun past either of these, which bounds the time that a hopeless list takes.
const MOST_DRAFTS: usize = 16;
const MOST_WORDS_TRIED: usize = 240;

/// What kind of board to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The number of rows, and of columns.
    pub side: u8,
    /// How many words to hide, if so many fit.
    pub words: u8,
    /// Whether words run in all eight directions, or only right, down and diagonally right.
    pub backwards: bool,
}

/// Why there is no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    /// The plan's side is over [`MAX_SIDE`].
    #[error("the board is past the limit of {MAX_SIDE}x{MAX_SIDE}")]
    TooLarge,
    /// No word fits, or the plan asks for none.
    #[error("no word fits the grid")]
    NoWordFits,
}

/// Hides up to `plan.words` of the `words`. The same arguments give the same board.
///
/// Each hidden word can be read in exactly one place, so of GRAPE and GRAPEFRUIT, or of STAR and
/// RATS, only one is chosen. Nothing rude can be read, except within one hidden word.
pub fn generate(
    words: &[Word],
    language: Language,
    plan: Plan,
    seed: u32,
) -> Result<Board, GenerateError> {
    if plan.side > MAX_SIDE {
        return Err(GenerateError::TooLarge);
    }
    let mut random = Random::new(GRID_PURPOSE, seed);
    let fits = |word: &&Word| word.fits(language, plan.side);
    let mut pool: Vec<&Word> = words.iter().filter(fits).collect();
    // Words can hem in a blank so that any letter repeats one of them. Fewer words then will do.
    successors(Some(plan.words), |words| Some(words / 2))
        .take_while(|&words| words > 0)
        .find_map(|words| {
            let draft = best_draft(&mut pool, language, Plan { words, ..plan }, &mut random);
            draft.finish(&Filler::of_language(language), &mut random)
        })
        .ok_or(GenerateError::NoWordFits)
}

/// The draft with the most words and, if it can be had, a crossing.
fn best_draft(pool: &mut [&Word], language: Language, plan: Plan, random: &mut Random) -> Draft {
    let wanted = pool.len().min(plan.words.into());
    let directions = Directions::with_backwards(plan.backwards);
    let mut best = Draft::new(language, plan.side, directions);
    let mut words_tried = 0;
    let merit = |draft: &Draft| (draft.word_count(), draft.has_crossing());
    for _ in 0..MOST_DRAFTS {
        if merit(&best) >= (wanted, wanted > 1) || words_tried >= MOST_WORDS_TRIED {
            break;
        }
        random.shuffle(pool);
        // Long words go first, while there is room for them.
        pool[..wanted].sort_by_key(|word| Reverse(word.tiles.chars().count()));
        let mut draft = Draft::new(language, plan.side, directions);
        for word in pool.iter().take(wanted + SPARE_WORDS) {
            if draft.word_count() == wanted {
                break;
            }
            draft.try_to_hide(word, random);
            words_tried += 1;
        }
        if merit(&draft) > merit(&best) {
            best = draft;
        }
    }
    best
}
