//! Each day's boards, the same on every platform. Players compare results and return to past
//! days, so nothing here may change, and nothing here comes from a scene or from `data`.

mod blue_levels;

pub use blue_levels::blue;

use std::ops::RangeInclusive;

use crate::{
    Cell, Day, digest,
    fill_the_gap::{self, Dealer, Mode, PieceSet, standard_families},
    lights_out,
    lines_to_fill::{self, Recipe},
    link::Shared,
    random::Random,
    word_search::{self, Language, Plan, Theme},
};

const LIGHTS_SIDE: u8 = 5;
const LIGHTS_PURPOSE: u32 = u32::from_be_bytes(*b"Dlit");
const LIGHTS_MONDAY_PAR: u32 = 6;
const LIGHTS_PRESSES: RangeInclusive<u32> = 10..=20;

/// From Monday: rows, columns, lines, and the percentage of plays that the bot should win.
const LINES_WEEK: [(u8, u8, u8, u32); 7] = [
    (7, 6, 2, 40),
    (8, 6, 2, 30),
    (7, 7, 2, 25),
    (8, 7, 2, 20),
    (9, 7, 3, 15),
    (8, 8, 3, 10),
    (9, 8, 3, 5),
];

const GAP_SIDE: u8 = 10;

const WORDS_PLAN: Plan = Plan {
    side: 10,
    words: 10,
    backwards: true,
};

/// They take turns. These are copies, so that designers are free to edit the ones in `data`.
const THEMES: [(&str, &str); 6] = [
    ("fruits", include_str!("themes/fruits.txt")),
    ("animals", include_str!("themes/animals.txt")),
    ("countries", include_str!("themes/countries.txt")),
    ("vegetables", include_str!("themes/vegetables.txt")),
    ("music", include_str!("themes/music.txt")),
    ("computer", include_str!("themes/computer.txt")),
];

/// Numbered levels have their number as their seed, and nobody plays this far.
const PAST_NUMBERED_LEVELS: u32 = 1 << 31;

/// The seed of a puzzle's board on `day`, unrelated to other days' and other puzzles'.
pub fn seed(puzzle: &str, day: Day) -> u32 {
    let purpose = digest::of_text(puzzle) as u32;
    Random::new(purpose, day.number()).in_range(0..=u32::MAX)
}

/// Whether a puzzle is one of those that make up `day`. Blue joined the others later, and a day
/// that was finished before then stays finished.
pub fn is_on_offer(puzzle: &str, day: Day) -> bool {
    puzzle != crate::blue::SharedBoard::PUZZLE || Some(day) >= Day::new(2026, 12, 30)
}

/// Par rises from 6 on Monday to 12 on Sunday.
pub fn lights_out(day: Day) -> lights_out::Level {
    let shape = lights_out::Shape::new(Cell::square(LIGHTS_SIDE)).expect("a side within the limit");
    let par = LIGHTS_MONDAY_PAR + u32::from(day.weekday());
    let random = Random::new(LIGHTS_PURPOSE, day.number());
    lights_out::generate_with_par(&shape, par, LIGHTS_PRESSES, random)
}

/// A solvable level that grows larger and harder from Monday to Sunday.
pub fn lines_to_fill(day: Day) -> lines_to_fill::Level {
    let (rows, cols, lines, percent) = LINES_WEEK[usize::from(day.weekday())];
    let seed = seed(lines_to_fill::SharedBoard::PUZZLE, day) | PAST_NUMBERED_LEVELS;
    Recipe { rows, cols, lines }.level_won(percent, seed)
}

/// An empty board, and Fair deals of the standard pieces.
pub fn fill_the_gap(day: Day) -> fill_the_gap::SharedBoard {
    let shape = fill_the_gap::Shape::new(Cell::square(GAP_SIDE)).expect("a side within the limit");
    let families = standard_families();
    let dealer = Dealer {
        set: PieceSet::new(&families, &shape).expect("the standard pieces fit"),
        mode: Mode::Fair,
    };
    let seed = seed(fill_the_gap::SharedBoard::PUZZLE, day);
    fill_the_gap::SharedBoard {
        start: dealer.start(&shape, [], seed),
        families,
        fair: true,
    }
}

/// The side of every daily Word Search grid.
pub const WORD_SEARCH_SIDE: u8 = WORDS_PLAN.side;

/// The name of the day's theme, and its grid. That is in English if the theme lacks `language`.
pub fn word_search(day: Day, language: Language) -> (&'static str, word_search::SharedBoard) {
    let (name, text) = THEMES[day.number() as usize % THEMES.len()];
    let theme = Theme::parse(text).expect("the daily themes are valid");
    let language = theme
        .title(language)
        .map_or(Language::English, |_| language);
    let seed = seed(word_search::SharedBoard::PUZZLE, day);
    let start = word_search::generate(theme.words(language), language, WORDS_PLAN, seed);
    let grid = word_search::SharedBoard {
        start: start.expect("some of a theme's words fit"),
        title: theme.title(language).map(str::to_owned),
    };
    (name, grid)
}
