//! Discs grow as they merge. A blue pupil opens in the last and fills the screen.

use super::Look;
use crate::{
    draw::Ink,
    puzzles::blue::{
        canvas::{Canvas, PAYOFF},
        frame::{Frame, arch},
    },
};
use quintet_rules::blue::Role;

#[derive(Debug)]
pub struct Merge;

impl Look for Merge {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        canvas.landings(frame, 1.0);
        for disc in frame.each(Role::Piece) {
            let swell = if frame.before[disc].value < frame.after[disc].value {
                0.2 * arch(frame.t)
            } else {
                0.0
            };
            let mark = frame
                .mark(disc)
                .scaled(0.32 + 0.17 * frame.value(disc) + swell);
            let eye = mark.placed(mark.at.lerp(&frame.centre(), frame.act(0.0, 0.35)));
            let (open, flood) = (
                frame.act(0.05, 0.45),
                2.0 * frame.far(eye.at) * frame.rush(0.55, 1.0),
            );
            let eye = eye.grown((1.2 * open + flood / 2.0) * frame.presence(disc));
            canvas.put(disc, eye.inked(Ink::Edged));
            canvas.pips(
                disc,
                eye.scaled(1.0 - frame.act(0.0, 0.2)),
                frame.now()[disc].value,
                Ink::Blue,
            );
            let pupil = eye.scaled(0.45 * frame.act(0.2, 0.5) + 0.5 * frame.act(0.55, 0.9));
            canvas.put(disc, pupil.inked(Ink::Blue).on(PAYOFF));
        }
    }
}
