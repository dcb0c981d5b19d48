//! Strings follow their beads, and go blue when nothing crosses them. The web fills pane by pane.

use super::Look;
use crate::{
    draw::{Ink, Mark},
    puzzles::blue::{
        canvas::{BOARD, Canvas, PIECES},
        frame::{Frame, angle_of},
    },
};
use quintet_rules::blue::{Role, mechanics::knot};

#[derive(Debug)]
pub struct Knot;

impl Look for Knot {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let strings = knot::strings(frame.after);
        let centre = frame.centre();
        let left = 1.0 - frame.act(0.75, 1.0);
        canvas.landings(frame, 0.98);
        for string in &strings {
            let crossed = frame.blend(|position| knot::is_crossed(position, &strings, *string));
            let cord = Mark::stroke(frame.at(string[0]), frame.at(string[1]), 0.14 * left);
            canvas.drain(None, cord.on(BOARD + u8::from(crossed > 0.5)), crossed);
        }
        let mut rim: Vec<_> = frame
            .each(Role::Piece)
            .map(|bead| frame.at(bead) - centre)
            .collect();
        rim.sort_by(|a, b| angle_of(*a).total_cmp(&angle_of(*b)));
        for (pane, (from, to)) in (0u8..).zip(rim.iter().zip(rim.iter().cycle().skip(1))) {
            let start = 0.45 * f32::from(pane) / rim.len() as f32;
            let middle = (from + to) / 2.0;
            let glass = Mark::triangle(centre + middle / 2.0, (to - from).norm(), middle.norm())
                .turned(angle_of(-middle));
            canvas.put(
                None,
                glass
                    .about(
                        centre,
                        0.0,
                        frame.act(start, start + 0.18)
                            * (1.0 - frame.act(start + 0.38, start + 0.39)),
                    )
                    .on(PIECES - 1),
            );
            canvas.put(
                None,
                glass
                    .inked(Ink::Blue)
                    .about(centre, 0.0, 1.04 * frame.act(start + 0.2, start + 0.38))
                    .on(PIECES),
            );
        }
        for bead in frame.each(Role::Piece) {
            let mark = frame.mark(bead).scaled(left);
            canvas.put(bead, mark.on(mark.layer + 1));
        }
    }
}
