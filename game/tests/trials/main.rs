//! Tries to break the game. `QUINTET_TRIALS` makes each trial that many times longer.

mod memory;
mod random_player;
mod whims;
