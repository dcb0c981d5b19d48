//! What a teacher chooses for a list, and the rounds that follow from that.

use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{MAX_SIDE, Style, Word, span::Direction};

/// Of every 100 cells, how many the words may take. Past that some find no place.
const FULLEST_PERCENT: usize = 62;

/// A word of two tiles needs clear cells around it, or its neighbours would spell it again.
const LEAST_ROOM: usize = 5;

/// Part of the save format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// The grid's side, which only a longer word overrules. With none it grows to fit.
    pub side: Option<u8>,
    /// The ways that words run.
    pub directions: Directions,
    /// How the board is presented.
    pub style: Style,
}

/// The ways that words run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Directions {
    /// Right and down.
    Straight,
    /// Those, and diagonally right.
    Forward,
    /// All eight.
    #[default]
    All,
}

/// A part of a list that one grid hides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// Which words.
    pub words: Range<usize>,
    /// A side that holds them.
    pub side: u8,
}

impl Directions {
    /// All eight, or only those that read forwards.
    pub fn with_backwards(backwards: bool) -> Self {
        if backwards { Self::All } else { Self::Forward }
    }

    /// Those of the shipped grid of this side, which is what a new list starts with.
    pub fn usual_on(side: u8) -> Self {
        Self::with_backwards(side > 8)
    }

    pub(super) fn steps(self) -> Vec<Direction> {
        let forward = Direction::FORWARD;
        match self {
            Self::Straight => forward[..2].to_vec(),
            Self::Forward => forward.to_vec(),
            Self::All => [forward, forward.map(Direction::opposite)].concat(),
        }
    }
}

impl Choices {
    /// The sides that can be chosen.
    pub const SIDES: RangeInclusive<u8> = 5..=MAX_SIDE;

    /// Rounds of about equal length that cover `words` in order, with at most `most_words` in
    /// each. Unless a side is chosen, none is smaller than `least_side`.
    pub fn rounds(&self, words: &[Word], least_side: u8, most_words: u8) -> Vec<Round> {
        let chosen = (self.side).map(|side| side.clamp(*Self::SIDES.start(), MAX_SIDE));
        let largest = chosen.unwrap_or(MAX_SIDE);
        let lengths: Vec<_> = (words.iter().map(|word| word.tiles.chars().count())).collect();
        let mut room_left = room(&lengths, largest);
        let (mut rounds, mut start) = (Vec::new(), 0);
        while start < lengths.len() {
            let rest = &lengths[start..];
            let rounds_left = (room_left.div_ceil(capacity(largest)))
                .max(rest.len().div_ceil(most_words.max(1).into()));
            let count = (2..=rest.len().div_ceil(rounds_left))
                .take_while(|&count| room(&rest[..count], largest) <= capacity(largest))
                .last();
            let taken = &rest[..count.unwrap_or(1)];
            let longest = taken.iter().max().map_or(0, |&length| length as u8);
            let side = (chosen.unwrap_or(least_side).max(longest)..MAX_SIDE)
                .find(|&side| chosen.is_some() || room(taken, side) <= capacity(side));
            rounds.push(Round {
                words: start..start + taken.len(),
                side: side.unwrap_or(MAX_SIDE),
            });
            room_left -= room(taken, largest);
            start += taken.len();
        }
        rounds
    }
}

fn capacity(side: u8) -> usize {
    usize::from(side).pow(2) * FULLEST_PERCENT / 100
}

/// The cells that words of these lengths use up. One that takes most of a line spoils the rest.
fn room(lengths: &[usize], side: u8) -> usize {
    let half = usize::from(side) / 2;
    let room = |&length: &usize| (length + length.saturating_sub(half) / 2).max(LEAST_ROOM);
    lengths.iter().map(room).sum()
}
