//! Word Search: find the listed words in a grid of letters.

mod board;
mod game;
mod letters;
mod library;
mod options;
mod picker;
mod shared;
mod source;
pub(super) mod study;
mod tile;
mod timer;
mod view;

pub use board::WordSearchBoard;
pub use options::{CapsuleLook, Sounds};
pub use tile::LetterTile;

use crate::shell::{
    puzzle::{Measure, Puzzle},
    ui::facts::Facts,
};
use fyrox::gui::inspector::editors::inherit::InheritablePropertyEditorDefinition;
use quintet_rules::{
    save::Kind,
    word_search::{Board, SharedBoard},
};

const NAME: &str = "word-search";
/// The modes are the sizes, and these are their sides.
const SIDES: [u8; 3] = [10, 8, 12];

pub(super) const PUZZLE: Puzzle = Puzzle {
    name: NAME,
    modes: &["10x10", "8x8", "12x12"],
    scene_per_mode: true,
    scene_per_level: false,
    // A theme and a language.
    topics: 2,
    dialogs: &[picker::PICKER, picker::OWN_WORDS],
    register_scripts: |scripts| {
        scripts.add::<WordSearchBoard>("Word Search Board");
        scripts.add::<LetterTile>("Letter Tile");
    },
    register_editors: |editors| {
        // The engine has an editor for a list of strings, but not for one that a prefab hands down.
        editors.insert(InheritablePropertyEditorDefinition::<Vec<String>>::new());
        editors.register_inheritable_inspectable::<CapsuleLook>();
        editors.register_inheritable_inspectable::<Sounds>();
    },
    is_board: |node| node.has_script::<WordSearchBoard>(),
    preview: view::preview,
    summary: |saves| {
        let title = saves.note(NAME, notes::TITLE);
        let facts = Facts::default().number("played", title.is_some());
        facts.text("theme", title.unwrap_or_default())
    },
    has_daily: true,
    measure: Measure::Time,
    saved: Kind::of::<Board>(NAME),
    check_link: |link| link.board::<SharedBoard>().map(drop),
    restage: shared::restage,
};

/// The keys of what Word Search remembers besides its games.
mod notes {
    /// The theme and language last played, as in a route.
    pub const TOPIC: &str = "topic";
    /// That theme's title, for the hub.
    pub const TITLE: &str = "title";
    /// The player's list as it was last played.
    pub const OWN_WORDS: &str = "own-words";
    /// That list as it was last typed. Editing it does not disturb a grid in progress.
    pub const DRAFT: &str = "own-words-draft";
    /// Present while the timer is hidden.
    pub const HIDE_TIMER: &str = "hide-timer";
}

/// The mode whose grid has this side. A designer's scene may have none.
fn mode_of(side: u8) -> Option<&'static str> {
    Some(PUZZLE.modes[SIDES.iter().position(|known| *known == side)?])
}
