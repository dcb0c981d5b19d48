//! Fill the Gap: drag pieces from the dock, and fill rows and columns to clear them.

mod board;
mod game;
mod keys;
mod layout;
mod marks;
mod options;
mod place;
mod shared;
mod slot;
pub(super) mod study;
mod view;

pub use board::FillTheGapBoard;
pub use options::{PieceFamily, Sounds};
pub use place::DockPlace;
pub use slot::Slot;

use crate::shell::{
    puzzle::{Measure, Puzzle},
    stage::MAIN_VARIANT,
    ui::facts::Facts,
};
use quintet_rules::{
    fill_the_gap::{Board, SharedBoard},
    save::Kind,
};

const NAME: &str = "fill-the-gap";
const STANDARD: &str = "standard";
const FAIR: &str = "fair";

pub(super) const PUZZLE: Puzzle = Puzzle {
    name: NAME,
    modes: &[STANDARD, FAIR],
    scene_per_mode: false,
    scene_per_level: false,
    topics: 0,
    dialogs: &[],
    register_scripts: |scripts| {
        scripts.add::<FillTheGapBoard>("Fill the Gap Board");
        scripts.add::<Slot>("Slot");
        scripts.add::<DockPlace>("Dock Place");
    },
    register_editors: |editors| {
        editors.register_inheritable_inspectable::<Sounds>();
        editors.register_inheritable_inspectable::<PieceFamily>();
        editors.register_inheritable_vec_collection::<PieceFamily>();
    },
    is_board: |node| node.has_script::<FillTheGapBoard>(),
    preview: slot::preview,
    summary: |saves| {
        let mode = PUZZLE.mode_to_resume(saves).unwrap_or(STANDARD);
        Facts::default().number("best", saves.best(NAME, &save_name(MAIN_VARIANT, mode)))
    },
    has_daily: true,
    measure: Measure::Score,
    saved: Kind::of::<Board>(NAME),
    check_link: |link| link.board::<SharedBoard>().map(drop),
    restage: shared::restage,
};

/// Names both the game in progress and the best score of one mode.
fn save_name(variant: &str, mode: &str) -> String {
    format!("{variant}/{mode}")
}
