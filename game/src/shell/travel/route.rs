//! Addresses such as `#/lights-out/12`.

use crate::kit::{Choice, Occasion, Puzzle, is_board_name};
use quintet_rules::{
    Day,
    link::{Link, LinkError},
};
use std::{fmt, num::NonZeroU32};

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Hub,
    /// The hub, with the puzzles of a day open, or today's.
    Dailies(Option<Day>),
    Puzzle(&'static Puzzle, Choice),
}

/// Why an address leads nowhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Astray {
    Unknown,
    Link(LinkError),
}

/// Whether `address` has the form of a route, such as `#/blue/7` or `blue/7`.
pub fn is_route(address: &str, puzzles: &'static [Puzzle]) -> bool {
    Route::parse(address, puzzles, Day::default()) != Err(Astray::Unknown)
}

fn puzzle_named(name: &str, puzzles: &'static [Puzzle]) -> Option<&'static Puzzle> {
    (puzzles.iter()).find(|puzzle| puzzle.name.eq_ignore_ascii_case(name))
}

impl Route {
    pub fn parse(address: &str, puzzles: &'static [Puzzle], today: Day) -> Result<Self, Astray> {
        let path = address.trim().trim_start_matches('#');
        let mut parts = path.split('/').filter(|part| !part.is_empty());
        match parts.next().map(str::to_lowercase).as_deref() {
            None => Ok(Self::Hub),
            Some("shared") => Self::shared(address, puzzles).map_err(Astray::Link),
            Some("daily") => Self::daily(parts, puzzles, today).ok_or(Astray::Unknown),
            Some(name) => (puzzle_named(name, puzzles)
                .and_then(|puzzle| Self::usual(puzzle, parts)))
            .ok_or(Astray::Unknown),
        }
    }

    pub fn puzzle(&self) -> Option<&'static Puzzle> {
        match self {
            Self::Puzzle(puzzle, _) => Some(puzzle),
            Self::Hub | Self::Dailies(_) => None,
        }
    }

    /// Its date, if it is a daily's.
    pub fn day(&self) -> Option<Day> {
        match self {
            Self::Puzzle(_, choice) => choice.occasion.day(),
            Self::Hub | Self::Dailies(_) => None,
        }
    }

    pub fn on(occasion: Occasion, puzzle: &'static Puzzle) -> Self {
        Self::Puzzle(
            puzzle,
            Choice {
                occasion,
                ..Choice::default()
            },
        )
    }

    fn shared(address: &str, puzzles: &'static [Puzzle]) -> Result<Self, LinkError> {
        let link = Link::parse(address)?;
        // The link is whole, so a puzzle that is unknown here has been added since.
        let puzzle = puzzle_named(link.puzzle(), puzzles).ok_or(LinkError::Newer)?;
        (puzzle.check_link)(&link)?;
        Ok(Self::on(Occasion::Shared(link), puzzle))
    }

    /// A puzzle, a date and a language, of which any that come last can be left out.
    fn daily<'a>(
        mut parts: impl Iterator<Item = &'a str>,
        puzzles: &'static [Puzzle],
        today: Day,
    ) -> Option<Self> {
        let Some(name) = parts.next() else {
            return Some(Self::Dailies(None));
        };
        let puzzle = puzzle_named(name, puzzles).filter(|puzzle| puzzle.has_daily)?;
        let choice = Choice {
            occasion: Occasion::Daily(parts.next().map_or(Ok(today), str::parse).ok()?),
            topic: parts.map(str::to_lowercase).collect(),
            ..Choice::default()
        };
        (choice.topic.len() <= puzzle.topics.min(1)).then_some(Self::Puzzle(puzzle, choice))
    }

    fn usual<'a>(puzzle: &'static Puzzle, parts: impl Iterator<Item = &'a str>) -> Option<Self> {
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
            } else if puzzle.modes.is_empty() || (choice.board.is_some() && puzzle.topics == 0) {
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
        let (puzzle, choice) = match self {
            Self::Hub => return write!(f, "#/"),
            Self::Dailies(_) => return write!(f, "#/daily"),
            Self::Puzzle(puzzle, choice) => (puzzle, choice),
        };
        match &choice.occasion {
            Occasion::Shared(link) => return link.fmt(f),
            Occasion::Daily(day) => write!(f, "#/daily/{}/{day}", puzzle.name)?,
            Occasion::Usual => write!(f, "#/{}", puzzle.name)?,
        }
        (choice.topic.iter().chain(&choice.board)).try_for_each(|name| write!(f, "/{name}"))?;
        let is_chosen =
            |mode: &&str| choice.occasion.is_usual() && Some(mode) != puzzle.modes.first();
        if let Some(mode) = choice.mode.filter(is_chosen) {
            write!(f, "/{mode}")?;
        }
        choice.level.map_or(Ok(()), |level| write!(f, "/{level}"))
    }
}
