//! Best times and stars. They go by list and size, whatever the language.

use super::{NAME, PUZZLE, SIDES, own};
use crate::{kit::Choice, motion::minutes_and_seconds, ui::Facts};
use quintet_rules::{
    save::Saves,
    word_search::{RoundName, Shelf, stars_for},
};

/// How many words a theme's grid hid at each of [`SIDES`] in version 1, which kept no stars.
const WORDS_IN_VERSION_1: [u8; 3] = [10, 7, 14];

pub fn key(variant: &str, list: &str, side: u8) -> String {
    format!("{variant}/{list}/{side}x{side}")
}

/// A player's list may be three short words.
pub fn is_comparable(key: &str) -> bool {
    !key.rsplit('/').nth(1).is_some_and(own::is_own)
}

/// As `$timed`, `$best` and `$stars`. For a kept list they are those of the round last played.
pub fn facts(saves: &mut Saves, variant: &str, theme: &str, side: u8) -> Facts {
    let list = match theme {
        own::OWN => Shelf(saves).last(),
        _ => theme.parse::<RoundName>().ok(),
    };
    let place = list.and_then(|name| Shelf(saves).place(name.list));
    let key = place.map_or_else(|| key(variant, theme, side), |place| place.record);
    let best = saves.best_time(NAME, &key);
    Facts::default()
        .number("timed", best.is_some())
        .text("best", minutes_and_seconds(best.unwrap_or(0)))
        .number("stars", stars(saves, &key, side))
}

fn stars(saves: &mut Saves, key: &str, side: u8) -> u8 {
    let best = saves.best_time(NAME, key);
    let words = SIDES.iter().position(|known| *known == side);
    let by_time = (best.zip(words).filter(|_| is_comparable(key)))
        .map(|(seconds, size)| stars_for(seconds, WORDS_IN_VERSION_1[size].into(), side));
    match saves.best_stars(NAME, key) {
        0 => by_time.unwrap_or(0),
        stars => stars,
    }
}

/// Keeps the stars of a win, and any that an old best time stood for.
pub fn record_stars(saves: &mut Saves, key: &str, side: u8, won: u8) {
    let before = stars(saves, key, side);
    saves.record_stars(NAME, key, won.max(before));
}

pub fn stars_earned(saves: &mut Saves) -> u32 {
    let side = |key: &str| key.rsplit_once('x').and_then(|(_, side)| side.parse().ok());
    let keys = saves.rated_keys(NAME);
    let grids = (keys.iter()).map(|key| u32::from(stars(saves, key, side(key).unwrap_or(0))));
    grids.sum::<u32>() + saves.stars_earned(NAME)
}

/// What the card on the hub shows.
pub fn summary(saves: &mut Saves, variant: &str, choice: &Choice) -> Facts {
    let size = PUZZLE
        .modes
        .iter()
        .position(|mode| Some(*mode) == choice.mode);
    let list = choice.topic.first().map_or("", String::as_str);
    facts(saves, variant, list, size.map_or(0, |size| SIDES[size]))
}
