//! The square of letters, and the search for words in it.

use std::ops::{Index, IndexMut};

use super::{Span, span::Direction, trie::Trie};
use crate::Cell;

/// A cell that has no letter yet. No word holds it.
pub(super) const BLANK: char = ' ';

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Letters {
    side: u8,
    /// In reading order.
    tiles: Vec<char>,
}

impl Letters {
    pub(super) fn blank(side: u8) -> Self {
        let tiles = vec![BLANK; usize::from(side).pow(2)];
        Self { side, tiles }
    }

    pub(super) fn side(&self) -> u8 {
        self.side
    }

    pub(super) fn has(&self, cell: Cell) -> bool {
        cell.row.max(cell.col) < self.side
    }

    /// Every cell, in reading order.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let side = self.side;
        (0..side).flat_map(move |row| (0..side).map(move |col| Cell::new(row, col)))
    }

    pub(super) fn read(&self, span: Span) -> String {
        span.cells().map(|cell| self[cell]).collect()
    }

    /// The letters from `from` on. Take no more of them than there is room for.
    pub(super) fn line(&self, from: Cell, direction: Direction) -> impl Iterator<Item = char> {
        let (first, stride) = (self.offset(from), direction.stride(self.side));
        (0..).map(move |steps: isize| self.tiles[first.wrapping_add_signed(steps * stride)])
    }

    /// Where `tiles` can be read. A palindrome read both ways is in one place.
    pub(super) fn places_of(&self, tiles: &str) -> Vec<Span> {
        let mut word = Trie::new();
        word.insert_both_ways(tiles);
        let ends = [tiles.chars().next(), tiles.chars().next_back()];
        let starts = self
            .cells()
            .filter(|&cell| ends.contains(&Some(self[cell])));
        let starts = starts.flat_map(|from| Direction::FORWARD.map(|way| (from, way)));
        let places = starts.flat_map(|(from, way)| self.words_from(from, way, &word));
        places.collect()
    }

    /// The places through `cell` that spell one of `words`.
    pub(super) fn words_through(&self, cell: Cell, words: &Trie) -> impl Iterator<Item = Span> {
        Direction::FORWARD.into_iter().flat_map(move |direction| {
            let back = direction.opposite();
            (0..=back.room(cell, self.side))
                .map(move |steps| back.walk(cell, steps))
                .take_while(move |&from| self[from] != BLANK)
                .flat_map(move |from| self.words_from(from, direction, words))
                .filter(move |span| span.cells().any(|other| other == cell))
        })
    }

    fn words_from(
        &self,
        from: Cell,
        direction: Direction,
        words: &Trie,
    ) -> impl Iterator<Item = Span> {
        let to_edge = usize::from(direction.room(from, self.side)) + 1;
        let ends = words.word_ends(self.line(from, direction).take(to_edge));
        ends.map(move |steps| direction.span(from, steps))
    }

    fn offset(&self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.side) + usize::from(cell.col)
    }
}

impl Index<Cell> for Letters {
    type Output = char;

    fn index(&self, cell: Cell) -> &char {
        &self.tiles[self.offset(cell)]
    }
}

impl IndexMut<Cell> for Letters {
    fn index_mut(&mut self, cell: Cell) -> &mut char {
        let offset = self.offset(cell);
        &mut self.tiles[offset]
    }
}
