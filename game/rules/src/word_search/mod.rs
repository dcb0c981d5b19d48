//! Word Search: find the listed words in a square of letters.
//!
//! ```
//! use quintet_rules::{History, Phase, word_search::*};
//!
//! let list = WordList::parse("Apfel, Birne, Süßkirsche", Language::German, 12)?;
//! let plan = Plan { side: 12, words: 14, backwards: true };
//! let mut game = History::new(generate(list.words(), Language::German, plan, 7)?);
//!
//! while let Some(index) = game.current().hint() {
//!     game.play(game.current().words()[index].span)?;
//! }
//! assert_eq!(game.phase(), Phase::Won);
//! assert_eq!(game.current().words()[2].tiles, "SÜSSKIRSCHE");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alphabet;
mod blocked;
mod board;
mod choices;
mod draft;
mod entries;
mod filler;
mod generator;
mod language;
mod letters;
mod list;
mod reading;
mod shared;
mod shelf;
mod span;
mod stars;
mod stored;
mod style;
mod theme;
mod trie;
mod whole_list;
mod word;
mod worksheet;

pub use board::{Board, Hidden, Refusal};
pub use choices::{Choices, Directions, Round};
pub use generator::{GenerateError, Plan, generate};
pub use language::Language;
pub use list::{ListError, Rejected, WordList};
pub use reading::{
    FirstLine, Layout, LeftOut, Lettering, OwnList, Reading, Reason, foreign_script, is_tile,
};
pub use shared::SharedBoard;
pub use shelf::{
    ListId, ListLabel, ListPlace, MAX_LISTS, MAX_SHELF_BYTES, RoundName, Shelf, ShelfFull,
};
pub use span::Span;
pub use stars::{stars, stars_for};
pub use style::{Prompt, Shows, Style};
pub use theme::{Theme, ThemeError, ThemeFault};
pub use whole_list::hide_all;
pub use word::{Word, WordFault};
pub use worksheet::{Wording, Worksheet};

/// The most rows, and so the most columns, that a board can have.
pub const MAX_SIDE: u8 = 20;

/// The most words in a list, or in one language of a theme.
pub const MAX_WORDS: usize = 5_000;

/// The most bytes in a player's list, which is kept with the saves as it was typed.
pub const MAX_LIST_BYTES: usize = 250_000;

/// The most characters in a title.
pub const MAX_TITLE_CHARS: usize = 80;

/// Room for the longest word with a space or hyphen after every letter.
const MAX_SPELLING_CHARS: usize = 60;

/// The most characters in a clue.
pub const MAX_CLUE_CHARS: usize = 200;

/// The fewest tiles in a word.
pub const MIN_TILES: u8 = 2;
