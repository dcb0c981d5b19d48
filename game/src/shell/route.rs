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

/// Whether `name` can stand for a board in an address. With no letter it would be a level.
pub fn is_board_name(name: &str) -> bool {
    name.contains(|mark: char| mark.is_ascii_alphabetic())
        && name
            .chars()
            .all(|mark| mark.is_ascii_alphanumeric() || "-_".contains(mark))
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
            } else if let mode @ Some(_) = puzzle.mode_named(part) {
                choice.mode = mode;
            } else if choice.topic.len() < puzzle.topics {
                choice.topic.push(part.to_lowercase());
            } else if !puzzle.scene_per_level && choice.board.is_none() && is_board_name(part) {
                choice.board = Some(part.to_lowercase());
            } else if puzzle.modes.is_empty() {
                choice.level = Some(part.parse::<NonZeroU32>().ok()?.get());
            } else {
                return None;
            }
        }
        Some(Self::Puzzle(puzzle, choice))
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Hub => write!(f, "#/"),
            Self::Puzzle(
                puzzle,
                Choice {
                    mode,
                    level,
                    topic,
                    board,
                },
            ) => {
                write!(f, "#/{}", puzzle.name)?;
                topic
                    .iter()
                    .chain(board)
                    .try_for_each(|name| write!(f, "/{name}"))?;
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
            ("#/lights-out/Diamond/3", Some("#/lights-out/diamond/3")),
            ("#/lights-out/diamond/7x7", None),
            ("#/lights-out/..%2Fblue", None),
            ("#/blue/twelve", None),
            (
                "#/fill-the-gap/small/fair",
                Some("#/fill-the-gap/small/fair"),
            ),
            ("#/lights-out/1/2", None),
            ("#/fill-the-gap/Fair", Some("#/fill-the-gap/fair")),
            ("#/fill-the-gap/standard", Some("#/fill-the-gap")),
            ("#/fill-the-gap/3", None),
            ("#/word-search/Fruits/DE", Some("#/word-search/fruits/de")),
            (
                "#/word-search/music/ru/12x12",
                Some("#/word-search/music/ru/12x12"),
            ),
            ("#/word-search/music/ru/13x13/14x14", None),
            ("#/chess", None),
        ] {
            let read = Route::parse(typed).map(|route| route.to_string());
            assert_eq!(read.as_deref(), meant, "{typed}");
        }
    }
}
