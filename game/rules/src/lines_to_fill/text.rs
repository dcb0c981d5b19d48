//! Levels as text, such as `211/103`. Saves use this form, so it must never change.

use std::{
    fmt::{self, Write},
    str::FromStr,
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{BRIDGE, FIRST_CHECKPOINT, Level, LevelError, level::LAST_CHECKPOINT};

const NEXT_ROW: char = '/';

/// The number in a level's array that a character stands for.
pub(super) fn number(symbol: char) -> Option<u8> {
    match symbol.to_ascii_lowercase() {
        '+' => Some(BRIDGE),
        letter @ 'a'..='i' => Some(FIRST_CHECKPOINT + (letter as u8 - b'a')),
        digit => Some(digit.to_digit(10)? as u8),
    }
}

/// The character for a number that a level holds.
pub(super) fn symbol(number: u8) -> char {
    match number {
        BRIDGE => '+',
        FIRST_CHECKPOINT..=LAST_CHECKPOINT => char::from(b'a' + (number - FIRST_CHECKPOINT)),
        digit => char::from(b'0' + digit),
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        let number = |symbol| number(symbol).ok_or(LevelError::NotADigit(symbol));
        let row = |digits: &str| digits.chars().map(number).collect();
        let rows: Result<Vec<Vec<u8>>, _> = text.split(NEXT_ROW).map(row).collect();
        Self::new(&rows?)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (row, numbers) in self.to_rows().iter().enumerate() {
            if row > 0 {
                out.write_char(NEXT_ROW)?;
            }
            for &number in numbers {
                out.write_char(symbol(number))?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Level {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Level({self})")
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(de::Error::custom)
    }
}
