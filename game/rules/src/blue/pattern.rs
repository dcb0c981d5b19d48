//! What a part says beyond its value: a small picture, or a list of numbers.

use super::Spot;

/// The longest text of a pattern, in bytes.
const MAX_LENGTH: usize = 100;

/// Rows such as `##/.#`, or numbers such as `1 5 7`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pattern {
    rows: Vec<Vec<bool>>,
    numbers: Vec<i8>,
}

impl Pattern {
    /// Spaces, and commas between numbers, mean nothing.
    pub(super) fn parse(text: &str) -> Option<Self> {
        if text.len() > MAX_LENGTH {
            return None;
        }
        let words = (text.split(|mark: char| mark.is_whitespace() || ",/".contains(mark)))
            .filter(|word| !word.is_empty());
        let mut pattern = Self::default();
        if text.contains(['#', '.']) {
            let cell = |mark| "#.".contains(mark).then_some(mark == '#');
            let rows = words.map(|row| row.chars().map(cell).collect());
            pattern.rows = rows.collect::<Option<_>>()?;
        } else {
            pattern.numbers = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        }
        Some(pattern)
    }

    /// Each cell from the top left, and whether it is a `#`.
    pub fn cells(&self) -> impl Iterator<Item = (Spot, bool)> + '_ {
        (0..)
            .zip(&self.rows)
            .flat_map(|(y, row)| (0..).zip(row).map(move |(x, set)| (Spot::new(x, y), *set)))
    }

    /// The cells that are a `#`.
    pub fn marked(&self) -> impl Iterator<Item = Spot> + '_ {
        self.cells().filter_map(|(spot, set)| set.then_some(spot))
    }

    /// Its columns and rows.
    pub fn size(&self) -> Spot {
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        Spot::new(width as i16, self.rows.len() as i16)
    }

    /// Its numbers, in the order written.
    pub fn numbers(&self) -> &[i8] {
        &self.numbers
    }
}
