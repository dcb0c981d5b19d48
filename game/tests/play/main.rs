//! The shipped scenes, played through real input. They are one program, because each links the
//! engine.

mod blue;
mod boards;
mod collection;
mod fill_the_gap;
mod fill_the_gap_extras;
mod lights_out;
mod lights_out_wiring;
mod lines_to_fill;
mod lines_to_fill_boards;
mod phone;
mod random_player;
mod shell;
mod sound;
mod word_lists;
mod word_search;
