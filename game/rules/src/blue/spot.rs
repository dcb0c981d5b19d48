//! Places and directions on a level's grid.

use serde::{Deserialize, Serialize};
use std::ops::{Add, Mul, Sub};

/// A cell, or the step from one to another. Unlike a [`crate::Cell`] it can be off the board.
/// Saved as `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[i16; 2]", into = "[i16; 2]")]
pub struct Spot {
    /// Columns to the right.
    pub x: i16,
    /// Rows down.
    pub y: i16,
}

/// A way to go. As a part's value, 0 is up and each one more is a quarter turn clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it")]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Spot {
    /// The spot in column `x` and row `y`.
    pub const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    /// This step, a quarter turn clockwise.
    pub fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The square of this step's length.
    pub fn squared(self) -> i32 {
        i32::from(self.x).pow(2) + i32::from(self.y).pow(2)
    }

    /// Whether it is in the rectangle from `low` to `high`.
    pub fn is_within(self, (low, high): (Self, Self)) -> bool {
        (low.x..=high.x).contains(&self.x) && (low.y..=high.y).contains(&self.y)
    }

    /// How far it lies in `direction`.
    pub fn along(self, direction: Direction) -> i16 {
        let step = direction.step();
        self.x * step.x + self.y * step.y
    }

    /// The spots after this one in `direction`, without end.
    pub fn ray(self, direction: Direction) -> impl Iterator<Item = Self> {
        (1..).map(move |steps| self + direction.step() * steps)
    }

    /// The 2x2 block whose top left this is, clockwise from here.
    pub fn block(self) -> [Self; 4] {
        [[0, 0], [1, 0], [1, 1], [0, 1]].map(|step| self + step.into())
    }
}

impl Direction {
    /// Clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction that a part's value stands for.
    pub fn of(value: i8) -> Self {
        Self::ALL[value.rem_euclid(4) as usize]
    }

    /// One cell this way.
    pub fn step(self) -> Spot {
        [[0, -1], [1, 0], [0, 1], [-1, 0]][self as usize].into()
    }

    /// The way back.
    pub fn opposite(self) -> Self {
        Self::of(self as i8 + 2)
    }

    /// Whether it is left or right.
    pub fn is_level(self) -> bool {
        self.step().y == 0
    }
}

impl From<[i16; 2]> for Spot {
    fn from([x, y]: [i16; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Spot> for [i16; 2] {
    fn from(spot: Spot) -> Self {
        [spot.x, spot.y]
    }
}

impl Add for Spot {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Spot {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i16> for Spot {
    type Output = Self;

    fn mul(self, times: i16) -> Self {
        Self::new(self.x * times, self.y * times)
    }
}
