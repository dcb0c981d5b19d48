//! The rules that a board can change: its lights' states, its edges and its buttons' patterns.

use crate::Cell;

/// What a press does. The default is the classic game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wiring {
    /// How many states a light has.
    pub states: States,
    /// Whether a press reaches over each edge of the board to the opposite one.
    pub wraps: bool,
    /// A button that is not listed has [`Pattern::Plus`].
    pub patterns: Vec<(Cell, Pattern)>,
}

/// How many states a light has. A press takes it one down, or from off to the highest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum States {
    /// On and off.
    #[default]
    Two,
    /// Double, on and off.
    Three,
}

/// Which of the buttons around it a button flips, besides itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pattern {
    /// The four at its sides.
    #[default]
    Plus,
    /// The four at its corners.
    Cross,
    /// Those to its left and right.
    Row,
    /// Those above and below it.
    Column,
    /// All eight.
    Star,
}

/// Rows down and columns right, from one cell to one that touches it.
pub type Offset = [i8; 2];

impl Wiring {
    /// Whether it changes nothing.
    pub fn is_classic(&self) -> bool {
        *self == Self::default()
    }

    /// The pattern of the button at `cell`.
    pub fn pattern(&self, cell: Cell) -> Pattern {
        let listed = self.patterns.iter().find(|(button, _)| *button == cell);
        listed.map_or(Pattern::Plus, |&(_, pattern)| pattern)
    }
}

impl States {
    /// 2 or 3.
    pub fn count(self) -> u8 {
        match self {
            Self::Two => 2,
            Self::Three => 3,
        }
    }
}

impl Pattern {
    /// In the order in which levels bring them in.
    pub const ALL: [Self; 5] = [Self::Plus, Self::Cross, Self::Row, Self::Column, Self::Star];

    /// Where it reaches.
    pub fn offsets(self) -> &'static [Offset] {
        #[rustfmt::skip]
        const AROUND: [Offset; 8] = [
            [0, -1], [0, 1], [-1, 0], [1, 0], [-1, -1], [-1, 1], [1, -1], [1, 1],
        ];
        match self {
            Self::Plus => &AROUND[..4],
            Self::Cross => &AROUND[4..],
            Self::Row => &AROUND[..2],
            Self::Column => &AROUND[2..4],
            Self::Star => &AROUND,
        }
    }

    /// Its name in the mirror and in messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plus => "plus",
            Self::Cross => "cross",
            Self::Row => "row",
            Self::Column => "column",
            Self::Star => "star",
        }
    }
}
