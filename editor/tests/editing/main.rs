//! Scenes made from templates, edited and saved by the editor, and then played by touch.
//!
//! Tests of exact figures are here, on boards of their own, so that designers are free to retune
//! the shipped ones.

mod bench;
mod blue;
mod check;
mod dailies;
mod edits;
mod fill_the_gap;
mod lights_out;
mod lines_to_fill;
mod screens;
mod shipped;
mod word_search;
