//! Each disc has a notch on the side that it counts as right. At the end they sink in two ripples.

use super::Look;
use crate::{
    draw::{Ink, Mark, Point},
    puzzles::blue::{
        arrows::{self, Arrow},
        canvas::{Canvas, PAYOFF},
        frame::{Frame, arch},
        set::Set,
    },
};
use quintet_rules::blue::{Position, Role, Spot, mechanics::twins};

#[derive(Debug)]
pub struct Twins;

impl Look for Twins {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        canvas.embolden();
        canvas.tray(frame);
        canvas.fixtures(frame, Role::Tile, 1.8);
        for wall in frame.each(Role::Wall) {
            canvas.wall(wall, frame.mark(wall));
        }
        canvas.fixtures(frame, Role::Socket, 1.0);
        for twin in frame.each(Role::Actor) {
            let mirrored = |step: Spot| frame.set.span(twins::reflected(frame.after, twin, step));
            let mirror = mirrored(Spot::new(1, 1)) / frame.set.spacing;
            // One that is blocked bumps into what blocks it.
            let blocked = frame.swipe().filter(|_| !frame.has_moved(twin));
            let bump = blocked.map_or(Point::zeros(), |way| {
                mirrored(way.step()) * 0.18 * arch(frame.t)
            });
            let disc = frame
                .mark(twin)
                .moved(bump + frame.lean().component_mul(&mirror));
            let disc = disc.scaled(1.0 - frame.act(0.0, 0.25)).on(PAYOFF + 2);
            canvas.put(twin, disc);
            canvas.put(
                twin,
                disc.scaled(0.3)
                    .moved(Point::x() * mirror.x * disc.size.x * 0.22)
                    .inked(Ink::Blue),
            );
            let wave = Mark::disc(
                disc.at,
                2.0 * frame.far(disc.at) * frame.rush(0.1, 1.0).sqrt().powf(1.6),
            );
            canvas.put(None, wave.inked(Ink::Blue).on(PAYOFF));
            for scale in [1.0, 0.75] {
                canvas.put(
                    None,
                    wave.scaled(scale)
                        .inked(Ink::Hollow)
                        .lined(3.0 * canvas.thin * scale)
                        .on(PAYOFF + 1),
                );
            }
        }
    }

    fn arrows(&self, set: &Set, _: &Position, part: usize) -> Vec<Arrow> {
        arrows::round_tray(set, part)
    }
}
