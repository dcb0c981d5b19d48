//! How the board sounds what has happened.

use super::{LinesToFillBoard, game::LinesToFillGame};
use crate::kit::Outputs;

/// Semitones above the pop's own note: it climbs this scale as a line goes from short to long.
const POP_SCALE: [f32; 13] = [
    -5.0, -3.0, -1.0, 0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0, 12.0, 14.0, 16.0,
];

/// The same for each checkpoint in turn. It is pentatonic, so that any two ring well together.
const CHECKPOINT_SCALE: [f32; 9] = [-5.0, -3.0, 0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0];

/// The same for a bridge's first crossing and its second.
const CROSSING_SCALE: [f32; 2] = [0.0, 7.0];

impl LinesToFillBoard {
    /// Sounds what has changed since the board was last shown. Returns how many tiles were entered.
    pub(super) fn sound(&self, game: &LinesToFillGame, out: &Outputs) -> usize {
        let (board, audio) = (game.board(), &out.services.audio);
        let mut entered = 0;
        for line in game.pipes.iter().map(|pipe| pipe.line) {
            let (old, new) = (game.shown.line(line), board.line(line));
            let kept = old
                .iter()
                .zip(new)
                .take_while(|(old, new)| old == new)
                .count();
            if kept < new.len() {
                entered += new.len() - kept;
                let longest = board.tiles() as f32 / game.pipes.len() as f32;
                let rung = (new.len() - 1) as f32 * (POP_SCALE.len() as f32 / longest).min(1.0);
                audio.play(&self.sounds.pop, pitch(&POP_SCALE, rung as usize));
                if board.is_stuck(line) && !game.is_won() {
                    audio.play(&self.sounds.chord, 1.0);
                }
            } else if kept < old.len() {
                audio.play(&self.sounds.slurp, 1.0);
            }
        }
        let crossed = (game.bridges.iter()).filter_map(|bridge| bridge.newly_filled(board));
        if let Some(lanes) = crossed.max() {
            audio.play(&self.bridges.sound, pitch(&CROSSING_SCALE, lanes - 1));
        }
        let passed = board.checkpoints_passed();
        if passed > game.shown.checkpoints_passed() {
            audio.play(
                &self.checkpoints.sound,
                pitch(&CHECKPOINT_SCALE, passed - 1),
            );
        }
        entered
    }
}

fn pitch(scale: &[f32], rung: usize) -> f32 {
    (scale[rung.min(scale.len() - 1)] / 12.0).exp2()
}
