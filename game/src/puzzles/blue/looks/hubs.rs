//! Beads ride round their hub on its track. At the end a blue X spins wide.

use super::Look;
use crate::{
    draw::Mark,
    puzzles::blue::{
        canvas::{Canvas, GROUND, PAYOFF, PIECES},
        frame::Frame,
    },
};
use quintet_rules::blue::Role;
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI, SQRT_2};

#[derive(Debug)]
pub struct Hubs;

impl Look for Hubs {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        canvas.embolden();
        canvas.fixtures(frame, Role::Tile, 2.0);
        canvas.fixtures(frame, Role::Socket, 1.0);
        for hub in frame.each(Role::Control) {
            let mark = frame.mark(hub);
            let track = Mark::ring(
                mark.at,
                SQRT_2 * frame.set.spacing + canvas.thin,
                canvas.thin,
            );
            canvas.put(None, track.on(GROUND));
            let turn = frame.cycle(4, |position| position[hub].trace) * FRAC_PI_2;
            for vane in 0..4u8 {
                let angle = turn + f32::from(vane) * FRAC_PI_2;
                canvas.put(
                    hub,
                    Mark::wedge(mark.at, mark.size.x, angle, 0.9).on(PIECES),
                );
            }
        }
        for bead in frame.each(Role::Piece) {
            let mut mark = frame.mark(bead);
            if let Some(cause) = frame.cause.filter(|_| frame.has_moved(bead)) {
                mark = mark.placed(frame.place(frame.before, bead)).about(
                    frame.at(cause.part),
                    FRAC_PI_2 * frame.t,
                    1.0,
                );
            }
            canvas.drain(
                bead,
                mark,
                frame.blend(|position| position.find(Role::Socket, position[bead].at).is_none()),
            );
        }
        let (centre, far) = (frame.centre(), 2.0 * frame.far(frame.centre()));
        for side in [-1.0, 1.0] {
            let arm = Mark::block(
                centre,
                far * frame.act(0.0, 0.45),
                0.8 * frame.act(0.0, 0.15) + far * frame.rush(0.3, 1.0),
            );
            canvas.fuse(
                None,
                arm.turned(side * FRAC_PI_4 + PI * frame.rush(0.25, 1.0))
                    .on(PAYOFF),
            );
        }
    }

    fn has_controls_amid_cells(&self) -> bool {
        true
    }
}
