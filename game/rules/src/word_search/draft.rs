//! A grid in the making. Each letter is checked as it is written, so a draft never holds a rude
//! word or a second copy of a listed one.

use super::{
    Board, Directions, Hidden, Language, Span, Word,
    blocked::blocked,
    filler::Filler,
    letters::{BLANK, Letters},
    span::Direction,
    trie::Trie,
};
use crate::{Cell, random::Random};

// A place's score. One crossing outweighs one earlier use of its direction, but not two.
const CROSSING_BONUS: i32 = 100;
const CROSSINGS_REWARDED: i32 = 2;
const REUSED_DIRECTION_PENALTY: i32 = 80;
/// Long words along the rows and columns soon wall off the diagonals, so those get a head start.
const DIAGONAL_BONUS: i32 = 70;
const MOST_LUCK: u32 = 60;

/// How many of its best places a word tries before it is passed over.
const PLACES_TRIED: usize = 24;

pub(super) struct Draft {
    language: Language,
    directions: Vec<Direction>,
    letters: Letters,
    hidden: Vec<Hidden>,
    /// The tiles of `hidden`, and of any words that are sure to follow.
    listed: Trie,
    /// Whether a listed word may be read within another.
    allows_families: bool,
}

impl Draft {
    pub(super) fn new(language: Language, side: u8, directions: Directions) -> Self {
        Self {
            language,
            directions: directions.steps(),
            letters: Letters::blank(side),
            hidden: Vec::new(),
            listed: Trie::new(),
            allows_families: false,
        }
    }

    /// A draft in which each of `words` is to be [placed](Self::try_to_place).
    pub(super) fn for_all(
        words: &[Word],
        language: Language,
        side: u8,
        directions: Directions,
    ) -> Self {
        let mut draft = Self::new(language, side, directions);
        draft.allows_families = true;
        for word in words {
            draft.listed.insert_both_ways(&word.tiles);
        }
        draft
    }

    pub(super) fn word_count(&self) -> usize {
        self.hidden.len()
    }

    /// Whether any two words share a tile. Ask before the blanks are filled.
    pub(super) fn has_crossing(&self) -> bool {
        let tiles = self.hidden.iter().flat_map(|word| word.span.cells());
        let written = self
            .letters
            .cells()
            .filter(|&cell| self.letters[cell] != BLANK);
        tiles.count() > written.count()
    }

    /// Hides a word that fits the grid's size, if there is a good place for it.
    pub(super) fn try_to_hide(&mut self, word: &Word, random: &mut Random) {
        // It can already be read, as GRAPE in GRAPEFRUIT, so it would be there twice.
        if !self.letters.places_of(&word.tiles).is_empty() {
            return;
        }
        let listed_before = self.listed.clone();
        self.listed.insert_both_ways(&word.tiles);
        if !self.try_to_place(word, random) {
            self.listed = listed_before;
        }
    }

    /// Writes a word that is already listed. Says whether there was a good place for it.
    pub(super) fn try_to_place(&mut self, word: &Word, random: &mut Random) -> bool {
        let mut places = self.scored_places(word, random);
        (0..PLACES_TRIED.min(places.len())).any(|_| {
            let best = (0..places.len()).max_by_key(|&index| places[index].0);
            best.is_some_and(|best| self.try_to_write(word, places.swap_remove(best).1))
        })
    }

    /// Fills the blanks. Fails if there are no words, or some cell can take no letter.
    pub(super) fn finish(mut self, filler: &Filler, random: &mut Random) -> Option<Board> {
        if self.hidden.is_empty() {
            return None;
        }
        let mut blanks = self.blanks();
        for &decoy in filler.decoys.iter().take(blanks.len() / 2) {
            random.shuffle(&mut blanks);
            let taken = (blanks.iter()).position(|&cell| self.fill(cell, &[(decoy, 1)], random));
            if let Some(taken) = taken {
                blanks.swap_remove(taken);
            }
        }
        let is_filled = (self.blanks().into_iter()).all(|cell| {
            self.fill(cell, &filler.usual, random) || self.fill(cell, &filler.spare, random)
        });
        is_filled.then(|| Board::new(self.language, self.letters, self.hidden, &[]))
    }

    fn blanks(&self) -> Vec<Cell> {
        let cells = self.letters.cells();
        cells.filter(|&cell| self.letters[cell] == BLANK).collect()
    }

    /// Says whether any of the weighted `tiles` can go in `cell`. If not, it stays blank.
    fn fill(&mut self, cell: Cell, tiles: &[(char, u32)], random: &mut Random) -> bool {
        let mut untried = tiles.to_vec();
        while !untried.is_empty() {
            let drawn = random.weighted_index(&untried, |&(_, frequency)| frequency);
            self.letters[cell] = untried.swap_remove(drawn).0;
            if self.is_clean(cell) {
                return true;
            }
        }
        self.letters[cell] = BLANK;
        false
    }

    /// Every place where the word agrees with the letters already there.
    fn scored_places(&self, word: &Word, random: &mut Random) -> Vec<(i32, Span)> {
        let tiles: Vec<char> = word.tiles.chars().collect();
        let steps = tiles.len() as u8 - 1;
        let mut places = Vec::new();
        for &direction in &self.directions {
            let is_same_way = |other: &&Hidden| other.span.direction() == direction;
            let uses = self.hidden.iter().filter(is_same_way).count() as i32;
            for from in self.letters.cells() {
                if direction.room(from, self.letters.side()) >= steps
                    && let Some(crossings) = self.crossings(&tiles, from, direction)
                {
                    let span = direction.span(from, steps);
                    let is_diagonal = span.from.row != span.to.row && span.from.col != span.to.col;
                    let score = crossings.min(CROSSINGS_REWARDED) * CROSSING_BONUS
                        + i32::from(is_diagonal) * DIAGONAL_BONUS
                        - uses * REUSED_DIRECTION_PENALTY
                        + random.in_range(0..=MOST_LUCK) as i32;
                    places.push((score, span));
                }
            }
        }
        places
    }

    /// How many of the tiles are there already, or `None` if another letter is in the way.
    fn crossings(&self, tiles: &[char], from: Cell, direction: Direction) -> Option<i32> {
        let crossing = |(&tile, there)| match there {
            BLANK => Some(0),
            there => (there == tile).then_some(1),
        };
        (tiles.iter().zip(self.letters.line(from, direction)))
            .map(crossing)
            .sum()
    }

    fn try_to_write(&mut self, word: &Word, span: Span) -> bool {
        if self
            .hidden
            .iter()
            .any(|other| run_together(span, other.span))
        {
            return false;
        }
        let is_blank = |&cell: &Cell| self.letters[cell] == BLANK;
        let new_cells: Vec<Cell> = span.cells().filter(is_blank).collect();
        for (cell, tile) in span.cells().zip(word.tiles.chars()) {
            self.letters[cell] = tile;
        }
        let Word {
            spelling,
            tiles,
            clue,
        } = word.clone();
        self.hidden.push(Hidden {
            spelling,
            tiles,
            clue,
            span,
        });

        let is_clean = new_cells.iter().all(|&cell| self.is_clean(cell));
        if !is_clean {
            self.hidden.pop();
            for cell in new_cells {
                self.letters[cell] = BLANK;
            }
        }
        is_clean
    }

    /// Whether every listed word through `cell` is in its own place, and every rude one is only
    /// a part of a listed word.
    fn is_clean(&self, cell: Cell) -> bool {
        let places = || self.hidden.iter().map(|word| word.span);
        let is_within_word = |span| places().any(|place| place.contains(span));
        let mut listed = self.letters.words_through(cell, &self.listed);
        let mut rude = self.letters.words_through(cell, blocked(self.language));
        listed.all(|span| match self.allows_families {
            true => is_within_word(span),
            false => places().any(|place| place.matches(span)),
        }) && rude.all(is_within_word)
    }
}

/// Whether two words on one line share a cell, which would draw them as one long word.
fn run_together(a: Span, b: Span) -> bool {
    let is_parallel = [b.direction(), b.direction().opposite()].contains(&a.direction());
    is_parallel && a.cells().any(|cell| b.cells().any(|other| other == cell))
}
