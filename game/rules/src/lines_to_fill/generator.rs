//! Makes levels, the same on every platform.
//!
//! Growing lines at random gives ragged, easy levels. So the outline comes first, starts are
//! scattered on it, the solver keeps what can be solved, and the bot says how hard that is.

use super::{
    Board, Level, LineOrder, MAX_LINES, MAX_SIDE, casual_wins,
    cell_set::distance,
    outline,
    solver::{Effort, search},
};
use crate::{Cell, random::Random};

const RECIPE_PURPOSE: u32 = u32::from_be_bytes(*b"Lrcp");
const ENDLESS_PURPOSE: u32 = u32::from_be_bytes(*b"Lend");

/// Rows and columns of the endless levels.
const ENDLESS_SIZES: [(u8, u8); 6] = [(8, 8), (9, 7), (9, 8), (10, 7), (10, 8), (10, 8)];
const ENDLESS_LINES: [u8; 5] = [1, 2, 2, 3, 3];

/// An endless or daily level is chosen from at most this many solvable ones.
const CANDIDATES_COMPARED: usize = 12;

/// The bot's plays of each candidate, in each line order.
const PLAYS: u32 = 20;

/// Outlines drawn for one recipe and seed. Many come out ugly or cannot be solved.
const MAX_OUTLINES: usize = 200;
const SCATTERINGS_PER_OUTLINE: usize = 3;

/// Keeps the starts' touch areas apart, and gives each line some room.
const MIN_START_DISTANCE: usize = 3;

/// The smallest side that leaves room for an outline.
const MIN_SIDE: u8 = 4;

/// What kind of level to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// Its height, from 4 to [`MAX_SIDE`].
    pub rows: u8,
    /// Its width, from 4 to [`MAX_SIDE`].
    pub cols: u8,
    /// How many starts it has, from 1 to [`MAX_LINES`].
    pub lines: u8,
}

impl Recipe {
    /// A bounded run of levels of any difficulty, each of which [`Level::solve`] solves quickly.
    /// There are none for a recipe past the limits.
    pub fn candidates(self, seed: u32) -> impl Iterator<Item = Level> {
        let sides = MIN_SIDE..=MAX_SIDE;
        let is_valid = sides.contains(&self.rows)
            && sides.contains(&self.cols)
            && (1..=MAX_LINES).contains(&self.lines);
        let mut random = Random::new(RECIPE_PURPOSE, seed);
        let outlines = 0..if is_valid { MAX_OUTLINES } else { 0 };
        outlines.filter_map(move |_| {
            let floor = outline::draw(self.rows, self.cols, &mut random)?;
            let bare = Level::bare(self.rows, self.cols, floor);
            let tries = 0..SCATTERINGS_PER_OUTLINE;
            let mut levels = tries.filter_map(|_| bare.scatter(self.lines, &mut random));
            levels.find(Level::is_solved_at_a_glance)
        })
    }

    /// Of the first few candidates, the one that the bot wins nearest to `percent` of the time.
    pub(crate) fn level_won(self, percent: u32, seed: u32) -> Level {
        let wanted_wins = percent * PLAYS * LineOrder::ALL.len() as u32 / 100;
        // One line can always snake through a rectangle from its corner.
        let plain = outline::rectangle(self.rows, self.cols);
        let mut nearest = Level::bare(self.rows, self.cols, plain).with_starts(&[Cell::new(0, 0)]);
        let mut least_miss = u32::MAX;
        for level in self.candidates(seed).take(CANDIDATES_COMPARED) {
            let wins = LineOrder::ALL.map(|order| casual_wins(&level, order, PLAYS, seed));
            let miss = wanted_wins.abs_diff(wins.iter().sum());
            if miss < least_miss {
                (nearest, least_miss) = (level, miss);
            }
            if least_miss == 0 {
                break;
            }
        }
        nearest
    }
}

impl Level {
    /// A bounded run of levels like this one with `lines` starts in other places, each of which
    /// [`Level::solve`] solves quickly. Some floors have none.
    pub fn restarts(&self, lines: u8, seed: u32) -> impl Iterator<Item = Self> + use<> {
        let (level, lines) = (self.clone(), lines.clamp(1, MAX_LINES));
        let has_room =
            self.plain_tiles().len() >= lines.into() && self.floor().len() > lines.into();
        let mut random = Random::new(RECIPE_PURPOSE, seed);
        let tries = 0..if has_room {
            MAX_OUTLINES * SCATTERINGS_PER_OUTLINE
        } else {
            0
        };
        tries
            .filter_map(move |_| level.scatter(lines, &mut random))
            .filter(Self::is_solved_at_a_glance)
    }

    /// Whether the solver's shortest search solves it, which keeps every hint on it quick.
    pub fn is_solved_at_a_glance(&self) -> bool {
        let board = Board::new(self.clone());
        matches!(search(&board, Effort::Glance), Ok(Some(_)))
    }

    /// Puts new starts on the plain tiles. `None` if two came out too close.
    fn scatter(&self, lines: u8, random: &mut Random) -> Option<Self> {
        let tiles: Vec<Cell> = self.plain_tiles().cells().collect();
        let mut starts = Vec::new();
        for _ in 0..lines {
            let cell = random.pick(&tiles);
            if starts
                .iter()
                .any(|&other| distance(cell, other) < MIN_START_DISTANCE)
            {
                return None;
            }
            starts.push(cell);
        }
        Some(self.with_starts(&starts))
    }
}

/// Makes the endless level with this number: solvable, fairly hard, and at most 8 wide by 10 tall.
pub fn generate(number: u32) -> Level {
    let mut random = Random::new(ENDLESS_PURPOSE, number);
    let (rows, cols) = random.pick(&ENDLESS_SIZES);
    let lines = random.pick(&ENDLESS_LINES);
    Recipe { rows, cols, lines }.level_won(0, number)
}
