//! Notes float off a staff as their bars are struck. At the end the bars play themselves away.

use super::{Look, around};
use crate::{
    draw::{Mark, Point},
    puzzles::blue::{
        canvas::{BOARD, Canvas, GROUND, LIFTED},
        frame::{Frame, arch},
        pen::pose,
        set::Set,
    },
};
use fyrox::core::math::Rect;
use quintet_rules::blue::{Position, Role, mechanics::chimes};

/// From one pitch to the next on the staff.
const RISE: f32 = 0.5;
/// The side of the area that a note answers a finger in.
const NOTE: f32 = 0.8;

#[derive(Debug)]
pub struct Chimes;

impl Look for Chimes {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let first = frame.the(Role::Piece);
        let line =
            |pitch: i8| frame.at(first).y - RISE * f32::from(pitch - frame.set.part(first).value);
        let (low, high) = frame.extent(Role::Piece);
        let due = chimes::due(frame.after);
        for bar in frame.each(Role::Control) {
            let (pitch, figure) = (frame.after[bar].value, frame.set.figures[bar]);
            let start = 0.1 * f32::from(pitch.clamp(0, 6));
            let left = 1.0 - frame.act(start, start + 0.35);
            let width = (high.x - low.x + 0.9) * left;
            canvas.put(
                None,
                Mark::block(Point::new((low.x + high.x) / 2.0, line(pitch)), width, 0.06)
                    .rounded(1.0)
                    .on(GROUND),
            );
            let length = length(pitch);
            let mut pen = canvas.pen(bar, pose(figure.at - Point::y() * arch(1.0 - left), left));
            pen.slab([0.0; 2], [figure.size.x, length], 0.5)
                .blue()
                .disc([0.0, 0.3 - length / 2.0], 0.18)
                .disc([0.0, length / 2.0 - 0.3], 0.18);
            if let Some(due) = due {
                let wrong = pose(
                    Point::new(frame.at(due).x, line(pitch)),
                    frame.blend(|position| position[bar].trace).sqrt(),
                );
                canvas
                    .pen(None, wrong.on(LIFTED))
                    .blue()
                    .disc([0.0; 2], 0.6)
                    .white()
                    .ring([0.0; 2], 0.55, 0.1);
            }
        }
        for note in frame.each(Role::Piece) {
            let played = 1.0 - frame.presence(note);
            let at = Point::new(frame.at(note).x, line(frame.after[note].value));
            let is_due = frame.blend(|position| chimes::due(position) == Some(note));
            let head = frame
                .pose(note)
                .placed(at - Point::y() * 1.5 * played)
                .turned(played);
            canvas
                .pen(note, head)
                .mark(
                    Mark::block(Point::zeros(), 1.05, 0.8)
                        .rounded(1.0)
                        .turned(-0.4),
                )
                .bar([0.42, -0.1], [0.42, -1.7], 0.17);
            canvas.put(
                None,
                Mark::triangle(Point::new(at.x, high.y + 0.7), 0.42, 0.36)
                    .scaled(is_due)
                    .on(BOARD),
            );
        }
    }

    fn reach(&self, set: &Set, _: &Position, part: usize, at: Point) -> Vec<Rect<f32>> {
        let height = if set.part(part).role == Role::Control {
            length(set.part(part).value)
        } else {
            NOTE
        };
        vec![around(
            at,
            Point::new(set.figures[part].size.x.max(NOTE), height),
        )]
    }
}

fn length(pitch: i8) -> f32 {
    (3.3 - 0.38 * f32::from(pitch)).max(0.9)
}
