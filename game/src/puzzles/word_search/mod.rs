//! Word Search: find the listed words in a grid of letters.

mod board;
mod game;
mod letters;
mod library;
mod options;
mod picker;
mod records;
mod shared;
mod source;
#[cfg(feature = "study")]
pub(super) mod study;
mod tile;
mod timer;
mod view;

pub use board::WordSearchBoard;
pub use options::{CapsuleLook, Sounds};
pub use tile::LetterTile;

use crate::kit::{Measure, OwnDialog, Puzzle};
use quintet_rules::{
    save::Kind,
    word_search::{Board, SharedBoard},
};
use strum::VariantNames;
use strum_macros::{EnumString, IntoStaticStr, VariantNames};

const NAME: &str = "word-search";
/// The modes are the sizes, and these are their sides.
const SIDES: [u8; 3] = [10, 8, 12];

/// The buttons of its own screens.
#[derive(Clone, Copy, PartialEq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum Action {
    Picker,
    Theme,
    MoreThemes,
    Language,
    MoreWordLanguages,
    Size,
    Start,
    OwnWords,
    StartOwn,
    ShowTimer,
}

/// The panels of its own screens that it fills in or looks for.
#[derive(Clone, Copy, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum Part {
    Record,
    Clock,
    Progress,
    Words,
    Choices,
    Rejected,
    Rating,
}

pub(super) const PUZZLE: Puzzle = Puzzle {
    name: NAME,
    modes: &["10x10", "8x8", "12x12"],
    scene_per_mode: true,
    scene_per_level: false,
    // A theme and a language.
    topics: 2,
    actions: Action::VARIANTS,
    dialogs: &[
        OwnDialog {
            name: "picker",
            needs: &[("more-themes", 1), ("more-word-languages", 1)],
            takes_shared_text: false,
        },
        OwnDialog {
            name: "own-words",
            needs: &[("text-entry", 1)],
            takes_shared_text: true,
        },
    ],
    parts: Part::VARIANTS,
    register_scripts: |scripts| {
        scripts.add::<WordSearchBoard>("Word Search Board");
        scripts.add::<LetterTile>("Letter Tile");
    },
    is_board: |node| node.has_script::<WordSearchBoard>(),
    summary: records::summary,
    name_topic: library::name_topic,
    has_daily: true,
    measure: Measure::Time(records::is_comparable),
    saved: Kind::of::<Board>(NAME),
    check_link: |link| link.board::<SharedBoard>().map(drop),
    restage: shared::restage,
};

/// The keys of what Word Search remembers besides its games.
mod notes {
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
