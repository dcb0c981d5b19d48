//! A blue disc wipes a white floor. Its trail floods the walls.

use super::Look;
use crate::{
    draw::{Ink, Mark},
    puzzles::blue::{
        arrows::{self, Arrow},
        canvas::{Canvas, GROUND, PAYOFF, PIECES},
        frame::{Frame, bearing},
        set::Set,
    },
};
use quintet_rules::blue::{Position, Role};

#[derive(Debug)]
pub struct Roller;

impl Look for Roller {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        canvas.embolden();
        canvas.tray(frame);
        for wall in frame.each(Role::Wall) {
            // Smaller than the tiles, which are white too.
            canvas.wall(wall, frame.mark(wall).scaled(0.8));
        }
        let is_open = |tile: &usize| frame.after.floor(frame.after[*tile].at).is_some();
        for tile in frame.each(Role::Tile).filter(is_open) {
            // In a roll, the roller's own square wipes the tile.
            let wiped = frame.cause.is_some() && frame.t < 1.0;
            let whiteness = if wiped {
                f32::from(frame.before[tile].value != 0)
            } else {
                frame.whiteness(tile)
            };
            canvas.put(tile, frame.mark(tile).scaled(whiteness).on(GROUND));
        }
        for roller in frame.each(Role::Actor) {
            let disc = frame.mark(roller);
            if frame.cause.is_some() && frame.t.fract() > 0.0 {
                canvas.put(
                    None,
                    Mark::square(disc.at, frame.set.spacing * 0.98)
                        .inked(Ink::Blue)
                        .on(GROUND + 1),
                );
            }
            let disc = disc.moved(frame.lean());
            canvas.put(roller, disc.lined(2.0 * canvas.thin));
            let spoke = bearing(2.0 * (disc.at.x + disc.at.y)) * disc.size.x * 0.2;
            canvas.put(
                roller,
                Mark::disc(disc.at + spoke, disc.size.x * 0.22).on(PIECES + 1),
            );
            let flood = Mark::disc(
                disc.at,
                2.0 * frame.far(disc.at) * frame.rush(0.0, 0.95).sqrt().powf(1.5),
            );
            canvas.put(None, flood.inked(Ink::Outlined).lined(0.16).on(PAYOFF));
        }
    }

    fn glides(&self) -> bool {
        true
    }

    fn arrows(&self, set: &Set, _: &Position, part: usize) -> Vec<Arrow> {
        arrows::round_tray(set, part)
    }
}
