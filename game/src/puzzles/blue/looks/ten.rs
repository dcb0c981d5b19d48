//! Bars and rings are drawn as the digits of the level's number are. The last ring ripples outward.

use super::{Hud, Look, around};
use crate::{
    draw::{Ink, Mark, Point},
    puzzles::blue::{
        canvas::Canvas,
        frame::{Frame, during, lerp},
        set::{Landmark, Set},
    },
};
use fyrox::core::math::Rect;
use quintet_rules::blue::{Position, Role};

/// Of the digits in the HUD, in dp.
const DIGIT_HEIGHT: f32 = 26.0;

#[derive(Debug)]
pub struct Ten;

impl Look for Ten {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        canvas.landings(frame, 1.0);
        for role in [Role::Piece, Role::Number] {
            canvas.pops(frame, role);
            for piece in frame.each(role) {
                let mark = frame.mark(piece);
                // Whatever nears the number's place takes the number's size.
                let small = DIGIT_HEIGHT * frame.set.view.dp / frame.set.figures[piece].size.y;
                let from_number = frame
                    .set
                    .landmark(Landmark::Number)
                    .map(|number| (mark.at - number).norm());
                digit(
                    canvas,
                    piece,
                    mark.scaled(lerp(
                        small,
                        1.0,
                        during(from_number.unwrap_or(2.0), 0.3, 1.6),
                    )),
                    frame.set.part(piece).value,
                );
                if frame.is_leaving(piece) && frame.set.part(piece).value == 0 {
                    for wave in [0.0, 0.15, 0.3] {
                        canvas.ripple(
                            mark.at,
                            2.0 * frame.far(mark.at),
                            (frame.payoff - wave) / 0.7,
                        );
                    }
                }
            }
        }
    }

    /// The number's digits are narrower than a finger, so each reaches outwards.
    fn reach(&self, set: &Set, _: &Position, part: usize, at: Point) -> Vec<Rect<f32>> {
        match set
            .landmark(Landmark::Number)
            .filter(|_| set.part(part).role == Role::Number)
        {
            Some(number) => vec![around(
                number + (at - number) * 2.4,
                Point::repeat(48.0 * set.view.dp),
            )],
            None => vec![around(at, Point::repeat(set.spacing))],
        }
    }

    fn hud(&self, frame: &Frame) -> Hud {
        Hud {
            number: frame.each(Role::Number).next().is_none(),
            ..Hud::until_payoff(frame)
        }
    }
}

fn digit(canvas: &mut Canvas, piece: usize, mark: Mark, value: i8) {
    let weight = mark.size.y * 0.17;
    if value == 0 {
        return canvas.put(piece, mark.inked(Ink::Hollow).lined(weight));
    }
    let top = mark.at + Point::new(0.08, -0.415) * mark.size.y;
    for end in [Point::new(0.0, 0.83), Point::new(-0.23, 0.17)] {
        canvas.put(
            piece,
            Mark::stroke(top, top + end * mark.size.y, weight).on(mark.layer),
        );
    }
}
