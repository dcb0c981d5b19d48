//! Word Search: spelling, lists, themes, grids, play and saves.

mod board;
#[path = "../common/mod.rs"]
mod common;
mod grids;
mod lists;
mod reading;
mod saves;
mod scan;
mod shelf;
mod spelling;
mod themes;
mod whole_lists;
mod worksheet;
