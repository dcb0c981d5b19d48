//! Addresses such as `#/lights-out/12`.

use super::{puzzle::Puzzle, stage::Choice};
use crate::puzzles::PUZZLES;
use std::{fmt, num::NonZeroU32};

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Hub,
    Puzzle(&'static Puzzle, Choice),
}

/// Whether `address` has the form of a route, such as `#/blue/7` or `blue/7`.
pub fn is_route(address: &str) -> bool {
    Route::parse(address).is_some()
}

impl Route {
    pub fn parse(address: &str) -> Option<Self> {
        let path = address.trim().trim_start_matches('#');
        let mut parts = path.split('/').filter(|part| !part.is_empty());
        let Some(name) = parts.next() else {
            return Some(Self::Hub);
        };
        let puzzle = PUZZLES
            .iter()
            .find(|puzzle| puzzle.name.eq_ignore_ascii_case(name))?;
        let mut choice = Choice::default();
        for part in parts {
            if choice.mode.is_some() || choice.level.is_some() {
                return None;
            } else if puzzle.modes.is_empty() {
                choice.level = Some(part.parse::<NonZeroU32>().ok()?.get());
            } else if let mode @ Some(_) = puzzle.mode_named(part) {
                choice.mode = mode;
            } else {
                choice.topic.push(part.to_lowercase());
            }
        }
        (choice.topic.len() <= puzzle.topics).then_some(Self::Puzzle(puzzle, choice))
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Hub => write!(f, "#/"),
            Self::Puzzle(puzzle, Choice { mode, level, topic }) => {
                write!(f, "#/{}", puzzle.name)?;
                topic.iter().try_for_each(|name| write!(f, "/{name}"))?;
                if let Some(mode) = mode.filter(|mode| Some(mode) != puzzle.modes.first()) {
                    write!(f, "/{mode}")?;
                }
                level.map_or(Ok(()), |level| write!(f, "/{level}"))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Route;

    #[test]
    fn addresses_are_read_as_people_type_them() {
        for (typed, meant) in [
            ("", Some("#/")),
            ("#", Some("#/")),
            ("#/", Some("#/")),
            ("#/lights-out", Some("#/lights-out")),
            ("#lights-out/", Some("#/lights-out")),
            ("#/Lights-Out/012", Some("#/lights-out/12")),
            ("#/lights-out/4294967295", Some("#/lights-out/4294967295")),
            ("#/lights-out/4294967296", None),
            ("#/lights-out/0", None),
            ("#/lights-out/-3", None),
            ("#/lights-out/twelve", None),
            ("#/lights-out/1/2", None),
            ("#/fill-the-gap/Fair", Some("#/fill-the-gap/fair")),
            ("#/fill-the-gap/standard", Some("#/fill-the-gap")),
            ("#/fill-the-gap/3", None),
            ("#/word-search/Fruits/DE", Some("#/word-search/fruits/de")),
            (
                "#/word-search/music/ru/12x12",
                Some("#/word-search/music/ru/12x12"),
            ),
            ("#/word-search/music/ru/13x13", None),
            ("#/chess", None),
        ] {
            let read = Route::parse(typed).map(|route| route.to_string());
            assert_eq!(read.as_deref(), meant, "{typed}");
        }
    }
}
