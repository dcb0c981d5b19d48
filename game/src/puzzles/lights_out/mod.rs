//! Lights Out: pressing a button flips it and its four neighbours; turn them all off.
//!
//! `button.rs`, `board.rs` and `game.rs` are the classic game. `wiring.rs` adds other rules to it.

mod board;
mod button;
mod describe;
mod game;
mod intro;
mod layout;
mod marks;
mod options;
mod shared;
#[cfg(feature = "study")]
pub(super) mod study;
mod toy;
mod twists;
mod wiring;

pub use board::LightsOutBoard;
pub use button::LightButton;
pub use options::{Celebration, Difficulty, HoldPreview, Sounds};
pub use toy::LightsToy;
pub use twists::{MarkColors, Pattern, Twists, WiringSounds};
pub use wiring::LightsWiring;

use crate::kit::{Measure, Puzzle, levels};
use quintet_rules::{
    lights_out::{Board, SharedBoard},
    save::Kind,
};

const NAME: &str = "lights-out";

pub(super) const PUZZLE: Puzzle = Puzzle {
    name: NAME,
    modes: &[],
    scene_per_mode: false,
    scene_per_level: false,
    topics: 0,
    actions: &[],
    dialogs: &[],
    parts: &[toy::DISPLAY, game::COUNTERS],
    register_scripts: |scripts| {
        scripts.add::<LightsOutBoard>("Lights Out Board");
        scripts.add::<LightButton>("Light Button");
        scripts.add::<LightsToy>("Lights Toy");
        scripts.add::<LightsWiring>("Lights Wiring");
    },
    is_board: |node| node.has_script::<LightsOutBoard>(),
    summary: |saves, variant, _| levels::summary(saves, NAME, variant),
    name_topic: |_, _| Vec::new(),
    has_daily: true,
    emoji: "💡",
    stars: |saves| saves.stars_earned(NAME),
    measure: Measure::Moves,
    saved: Kind::of::<Board>(NAME),
    check_link: |link| link.board::<SharedBoard>().map(drop),
    restage: shared::restage,
};
