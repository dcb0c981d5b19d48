//! The chain swings round a hinge. At the end it fattens to fill the screen.

use super::Look;
use crate::{
    draw::{Ink, Mark, Point},
    puzzles::blue::{
        canvas::{Canvas, GROUND, PIECES},
        frame::{Frame, angle_of, bearing},
        set::Set,
    },
};
use quintet_rules::blue::{Position, Role, mechanics::ruler};
use std::f32::consts::FRAC_PI_2;

#[derive(Debug)]
pub struct Ruler;

impl Look for Ruler {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        for tile in frame.each(Role::Tile) {
            let covered =
                frame.blend(|position| position.find(Role::Piece, position[tile].at).is_some());
            let mark = frame.mark(tile).on(GROUND);
            match frame.set.part(tile).value {
                0 => canvas.put(tile, Mark::disc(mark.at, 0.07).on(GROUND)),
                _ => canvas.put(tile, mark.scaled(1.0 - covered)),
            }
        }
        canvas.landings(frame, 0.5);
        let fat = 0.2 * frame.act(0.0, 0.35) + frame.far(frame.centre()) * frame.rush(0.4, 1.0);
        for disc in frame.each(Role::Piece) {
            let mark = frame.set.figures[disc]
                .placed(swung(frame, disc))
                .on(PIECES);
            canvas.fuse(disc, mark.grown(fat));
            let pin = mark.scaled(1.0 - frame.act(0.0, 0.3)).on(PIECES + 2);
            match ruler::hinge(frame.after, disc) {
                Some(hinge) => {
                    canvas.fuse(
                        None,
                        Mark::stroke(swung(frame, hinge), mark.at, 0.3 + 2.0 * fat).on(PIECES),
                    );
                    canvas.put(disc, pin.scaled(0.25).inked(Ink::Hollow));
                }
                None => canvas.symbol(disc, 3, pin.scaled(0.45)),
            }
        }
    }

    /// A disc keeps to its circle, and goes a little ahead of the finger.
    fn constrain(&self, set: &Set, position: &Position, part: usize, pull: Point) -> Point {
        let Some(arm) = arm(set, position, part) else {
            return Point::zeros();
        };
        let angle = (1.3 * arm.perp(&(arm + pull)).atan2(arm.dot(&(arm + pull))))
            .clamp(-FRAC_PI_2, FRAC_PI_2);
        bearing(angle_of(arm) + angle) * arm.norm() - arm
    }
}

/// From the hinge of `disc` to the disc.
fn arm(set: &Set, position: &Position, disc: usize) -> Option<Point> {
    Some(set.span(position[disc].at - position[ruler::hinge(position, disc)?].at))
}

/// Where `disc` is, as the chain swings in a move or under a finger.
fn swung(frame: &Frame, disc: usize) -> Point {
    let moving = frame.cause.map(|cause| cause.part).filter(|_| {
        frame.t > 0.0 && frame.t < 1.0
            || frame.pulls[1].is_some_and(|pull| pull.by != Point::zeros())
    });
    let pulled = frame.pulls[0].map(|pull| pull.part);
    let (from, lead) = match (moving, pulled) {
        (Some(lead), _) => (frame.before, lead),
        (None, Some(lead)) => (frame.now(), lead),
        (None, None) => return frame.course(disc),
    };
    let at = frame.place(from, disc);
    let Some(arm) = arm(frame.set, from, lead).filter(|_| from[disc].value >= from[lead].value)
    else {
        return at;
    };
    let hinge = frame.place(from, lead) - arm;
    Mark::disc(at, 0.0)
        .about(hinge, angle_of(frame.at(lead) - hinge) - angle_of(arm), 1.0)
        .at
}
