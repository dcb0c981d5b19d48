//! A filled hole turns discs over, one after another. At the end they swell together.

use super::Look;
use crate::{
    draw::{Ink, Mark},
    puzzles::blue::{
        canvas::{BOARD, Canvas, PIECES},
        frame::Frame,
    },
};
use quintet_rules::blue::Role;
use std::f32::consts::FRAC_PI_2;

#[derive(Debug)]
pub struct Pinch;

impl Look for Pinch {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let swell = 0.35 * frame.act(0.0, 0.45) + frame.far(frame.centre()) * frame.rush(0.5, 1.0);
        let size = frame
            .each(Role::Piece)
            .next()
            .map_or(0.8, |disc| frame.set.figures[disc].size.x);
        for disc in frame.each(Role::Piece) {
            match frame.payoff > 0.0 {
                true => canvas.fuse(disc, frame.mark(disc).grown(swell)),
                false => canvas.flip(disc, frame.mark(disc), frame.whiteness(disc)),
            }
        }
        for hole in frame.each(Role::Socket) {
            let open = frame.mark(hole).scaled(1.0 - frame.act(0.0, 0.2));
            // A plus says that something can be put here.
            for turn in [0.0, FRAC_PI_2] {
                canvas.put(
                    hole,
                    open.stretched(1.0, 0.14)
                        .inked(Ink::White)
                        .turned(turn)
                        .on(BOARD),
                );
            }
            let filled = 1.0 - frame.presence(hole);
            canvas.fuse(
                hole,
                Mark::disc(open.at, (size + 2.0 * swell) * filled).on(PIECES),
            );
        }
    }

    fn is_chain(&self) -> bool {
        true
    }
}
