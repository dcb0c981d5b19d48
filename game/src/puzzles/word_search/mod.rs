//! Word Search: find the listed words in a grid of letters.

mod board;
mod game;
mod layout;
mod letters;
mod library;
mod menus;
mod options;
mod own;
mod picker;
mod records;
mod source;
mod spelled;
#[cfg(feature = "study")]
pub(super) mod study;
mod tile;
mod timer;
mod view;
mod word_list;
mod worksheet;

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
    ShowTimer,
    Worksheet,
    NextRound,

    Picker,
    Theme,
    MoreThemes,
    Language,
    MoreWordLanguages,
    Size,
    Start,

    /// Opens the chosen list, or a new one if a theme is chosen.
    OwnWords,
    NewList,
    CopyTheme,
    /// Each of these three turns to the next way of reading the text.
    ReadLayout,
    ReadFirstLine,
    ReadLettering,
    MorePreview,
    DeleteList,
    StartOwn,

    ListChoices,
    Smaller,
    Larger,
    Directions,
    Shows,
    LowerCase,
}

/// The panels of its own screens that it fills in or looks for.
#[derive(Clone, Copy, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum Part {
    Record,
    Clock,
    Progress,
    Words,
    /// These two hold the list, with less room or with more.
    ShortList,
    LongList,
    /// Shown unless a list has several rounds.
    OneRound,
    Choices,
    Rating,
    Editor,
    Guesses,
    Preview,
    Rejected,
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
        OwnDialog {
            name: "list-choices",
            needs: &[],
            takes_shared_text: false,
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
    emoji: "🔤",
    stars: records::stars_earned,
    measure: Measure::Time(records::is_comparable),
    saved: Kind::of::<Board>(NAME),
    check_link: |link| link.board::<SharedBoard>().map(drop),
    // The board lays its own tiles, since a list too can need another size.
    restage: |_, _| Ok(()),
};

/// The key of a note that is present while the timer is hidden.
const HIDE_TIMER: &str = "hide-timer";

/// The mode whose grid has this side. A designer's scene may have none.
fn mode_of(side: u8) -> Option<&'static str> {
    Some(PUZZLE.modes[SIDES.iter().position(|known| *known == side)?])
}
