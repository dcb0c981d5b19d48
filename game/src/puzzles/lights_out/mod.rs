//! Lights Out: pressing a button flips it and its four neighbours; turn them all off.

mod board;
mod button;
mod game;
mod options;
mod shared;
pub(super) mod study;

pub use board::LightsOutBoard;
pub use button::LightButton;
pub use options::{Celebration, Difficulty, Sounds};

use crate::shell::{
    levels,
    puzzle::{Measure, Puzzle},
};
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
    dialogs: &[],
    register_scripts: |scripts| {
        scripts.add::<LightsOutBoard>("Lights Out Board");
        scripts.add::<LightButton>("Light Button");
    },
    register_editors: |editors| {
        editors.register_inheritable_inspectable::<Celebration>();
        editors.register_inheritable_inspectable::<Difficulty>();
        editors.register_inheritable_inspectable::<Sounds>();
    },
    is_board: |node| node.has_script::<LightsOutBoard>(),
    preview: button::preview,
    summary: |saves| levels::summary(saves, NAME),
    has_daily: true,
    measure: Measure::Moves,
    saved: Kind::of::<Board>(NAME),
    check_link: |link| link.board::<SharedBoard>().map(drop),
    restage: shared::restage,
};
