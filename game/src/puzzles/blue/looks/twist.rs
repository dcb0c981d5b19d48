//! A tile squeezes out at one end of its line and in at the other. At the end the rows stream away.

use super::Look;
use crate::{
    draw::{Ink, Mark, Point},
    puzzles::blue::{
        canvas::{Canvas, PIECES},
        frame::{Frame, angle_of, towards},
    },
};
use quintet_rules::blue::{Direction, Role, mechanics::twist};

#[derive(Debug)]
pub struct Twist;

impl Look for Twist {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let (low, high) = frame.after.layout().bounds(&[Role::Piece]);
        let step = frame.set.spacing;
        let (low, high) = (
            frame.set.cell(low).add_scalar(-step / 2.0),
            frame.set.cell(high).add_scalar(step / 2.0),
        );
        let sliding = frame.cause.zip(frame.swipe()).filter(|_| frame.t < 1.0);
        let line = match (
            sliding,
            frame.pulls[0].filter(|pull| pull.by != Point::zeros()),
        ) {
            (Some((cause, way)), _) => Some((
                frame.before,
                cause.part,
                towards(way) * step * frame.t + frame.pull(cause.part),
            )),
            (None, Some(pull)) => Some((frame.now(), pull.part, pull.by)),
            (None, None) => None,
        };
        for tile in frame.each(Role::Piece) {
            let mark = frame.mark(tile).on(PIECES);
            let Some((position, lead, shift)) = line else {
                stream(frame, canvas, tile, mark);
                continue;
            };
            let way = if shift.x != 0.0 {
                Direction::Right
            } else {
                Direction::Down
            };
            let shift = if twist::shares_line(position[tile].at, position[lead].at, way) {
                shift
            } else {
                Point::zeros()
            };
            let (at, white) = (
                frame.place(position, tile) + shift,
                position[tile].value != 0,
            );
            let wrapped = at
                - shift
                    .map(|along| if along == 0.0 { 0.0 } else { along.signum() })
                    .component_mul(&(high - low));
            let twisted = twist::is_twisted(position, position[tile].at, way);
            for (at, white) in [(at, white), (wrapped, white != twisted)]
                .into_iter()
                .take(1 + usize::from(wrapped != at))
            {
                let (from, to) = (
                    (at - mark.size / 2.0).sup(&low),
                    (at + mark.size / 2.0).inf(&high),
                );
                canvas.drain(
                    tile,
                    mark.placed((from + to) / 2.0)
                        .stretched((to.x - from.x) / mark.size.x, (to.y - from.y) / mark.size.y),
                    f32::from(white),
                );
            }
        }
        for end in frame.each(Role::Control) {
            let mark = frame.mark(end).scaled(1.0 - frame.act(0.0, 0.2));
            // A half-twist is a bow tie whose halves differ.
            let outward = (mark.at - (low + high) / 2.0).map(|along| along.trunc());
            let outward = if outward.x.abs() >= outward.y.abs() {
                Point::x() * outward.x.signum()
            } else {
                Point::y() * outward.y.signum()
            };
            for (way, ink) in [(outward, Ink::Hollow), (-outward, Ink::White)] {
                canvas.put(
                    end,
                    mark.moved(way * mark.size.y / 2.0)
                        .turned(angle_of(-way))
                        .inked(ink),
                );
            }
        }
    }
}

/// A tile at rest, or on its way off the screen in a waving ribbon.
fn stream(frame: &Frame, canvas: &mut Canvas, tile: usize, mark: Mark) {
    if frame.payoff == 0.0 {
        return canvas.drain(tile, mark, frame.whiteness(tile));
    }
    let way = if frame.after[tile].at.y % 2 == 0 {
        1.0
    } else {
        -1.0
    };
    let x = mark.at.x + way * 2.0 * frame.far(frame.centre()) * frame.rush(0.2, 1.0);
    let wave = 0.45 * frame.act(0.1, 0.5);
    let ribbon = mark
        .placed(Point::new(x, mark.at.y + wave * (0.8 * x).sin()))
        .turned(wave * 0.8 * (0.8 * x).cos());
    let joined = frame.act(0.0, 0.25);
    canvas.fuse(
        tile,
        ribbon.stretched(1.0 + 0.7 * joined, 1.0 - 0.3 * joined),
    );
}
