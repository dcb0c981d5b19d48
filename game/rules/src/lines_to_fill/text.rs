//! Levels as text, such as `211/103`. Saves use this form, so it must never change.

use std::{
    fmt::{self, Write},
    str::FromStr,
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Level, LevelError};

const NEXT_ROW: char = '/';

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        let number = |character: char| match character.to_digit(10) {
            Some(digit) => Ok(digit as u8),
            None => Err(LevelError::NotADigit(character)),
        };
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
            for number in numbers {
                write!(out, "{number}")?;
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
