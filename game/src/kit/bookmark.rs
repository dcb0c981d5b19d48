//! The way back to a saved game.

use super::{Choice, MAIN_VARIANT, Occasion, Puzzle};
use quintet_rules::{
    link::Link,
    save::{ASIDE, SavedGame, Saves, SlotNote},
};

/// A saved game, and the choice that opens it. Most of that is in its slot's name.
#[derive(Clone, Debug)]
pub struct Bookmark {
    pub game: SavedGame,
    pub variant: String,
    pub choice: Choice,
}

impl Bookmark {
    /// Where the puzzle's card on the hub leads.
    pub fn resume_point(puzzle: &Puzzle, saves: &mut Saves) -> Option<Self> {
        Self::of(puzzle, saves.resume_point(puzzle.name, "")?, saves)
    }

    /// The half-played games, the latest first.
    pub fn in_progress(puzzle: &Puzzle, saves: &mut Saves) -> Vec<Self> {
        let games = saves.in_progress(puzzle.name).into_iter();
        games
            .filter_map(|game| Self::of(puzzle, game, saves))
            .collect()
    }

    /// How many there are, without unpacking any link.
    pub fn count_in_progress(puzzle: &Puzzle, saves: &mut Saves) -> usize {
        let games = saves.in_progress(puzzle.name).into_iter();
        let leads_back = |game: &SavedGame| match game.slot.strip_prefix(ASIDE) {
            Some(name) if !name.starts_with("daily/") => {
                (saves.note(puzzle.name, &SlotNote::Origin.of(&game.slot))).is_some()
            }
            _ => Self::of(puzzle, game.clone(), saves).is_some(),
        };
        games.filter(leads_back).count()
    }

    /// What the name of `slot` does not say of `choice`: its link, or a board that is not named
    /// after its variant.
    pub(super) fn origin(puzzle: &str, slot: &str, choice: &Choice) -> String {
        match (&choice.occasion, &choice.board) {
            (Occasion::Shared(link), _) => link.to_string(),
            (Occasion::Usual, board) => {
                let variant = board.as_deref().unwrap_or(MAIN_VARIANT);
                let is_implied = slot.starts_with(&format!("{variant}/"));
                let board = board.as_deref().unwrap_or(puzzle);
                if is_implied { "" } else { board }.to_owned()
            }
            (Occasion::Daily(_), _) => String::new(),
        }
    }

    pub(super) fn variant_of_level(slot: &str) -> &str {
        slot.rsplit_once('/').map_or(slot, |(variant, _)| variant)
    }

    fn of(puzzle: &Puzzle, game: SavedGame, saves: &mut Saves) -> Option<Self> {
        let origin = saves.note(puzzle.name, &SlotNote::Origin.of(&game.slot));
        let (variant, choice) = match game.slot.strip_prefix(ASIDE) {
            Some(name) => (MAIN_VARIANT, aside(name, origin)?),
            None => usual(puzzle, &game.slot, origin)?,
        };
        Some(Self {
            variant: variant.to_owned(),
            choice,
            game,
        })
    }
}

fn aside(name: &str, link: Option<String>) -> Option<Choice> {
    let mut parts = name.split('/');
    let (occasion, topic) = match (parts.next()?, parts.next()?) {
        ("daily", day) => (
            Occasion::Daily(day.parse().ok()?),
            parts.map(str::to_owned).collect(),
        ),
        _ => (Occasion::Shared(Link::parse(&link?).ok()?), Vec::new()),
    };
    Some(Choice {
        occasion,
        topic,
        ..Choice::default()
    })
}

/// The variant, any topics, and then the mode or the level.
fn usual<'a>(puzzle: &Puzzle, slot: &'a str, board: Option<String>) -> Option<(&'a str, Choice)> {
    let mut parts: Vec<_> = slot.rsplitn(puzzle.topics + 2, '/').collect();
    parts.reverse();
    let [variant, topic @ .., last] = &parts[..] else {
        return None;
    };
    let board = board.or((*variant != MAIN_VARIANT).then(|| variant.to_lowercase()));
    let choice = Choice {
        mode: puzzle.mode_named(last),
        level: last.parse().ok(),
        topic: topic.iter().map(|name| (*name).to_owned()).collect(),
        board: board.filter(|board| board != puzzle.name),
        ..Choice::default()
    };
    Some((variant, choice))
}
