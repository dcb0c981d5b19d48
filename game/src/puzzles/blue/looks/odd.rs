//! Owls on branches. The odd one flies off, and at the end so do the rest.

use super::{Look, cast};
use crate::{
    draw::{Mark, Point},
    puzzles::blue::{
        canvas::{BOARD, Canvas, PIECES},
        frame::{Frame, arch, scatter},
    },
};
use quintet_rules::blue::{Role, mechanics::odd};
use std::f32::consts::PI;

#[derive(Debug)]
pub struct Odd;

impl Look for Odd {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let (low, high) = frame.extent(Role::Piece);
        for (order, owl) in (0u8..).zip(frame.each(Role::Piece)) {
            let figure = frame.set.figures[owl];
            // One that has flown stays as it was.
            let is_odd =
                frame.blend(|position| position[owl].gone || odd::odd_one(position) == Some(owl));
            let quirk = |round: i8| is_odd * f32::from(frame.after[owl].value == round);
            let quirks = cast::Quirks {
                asleep: quirk(2),
                earless: quirk(3),
                glancing: quirk(4),
                hopping: quirk(5),
            };
            let start = 0.4 * scatter(order);
            let flown = (1.0 - frame.presence(owl)).max(frame.act(start, start + 0.6));
            // All blink as one changes, so that the change itself gives nothing away.
            let blink = if frame.cause.is_some() && flown == 0.0 {
                arch(frame.t)
            } else {
                0.0
            };
            let flight =
                Point::new(scatter(order) - 0.5, -1.6) * frame.far(figure.at) * flown * flown;
            let mut pen = canvas.pen(
                owl,
                figure
                    .moved(flight)
                    .turned(PI * quirk(1))
                    .scaled(f32::from(flown < 1.0))
                    .on(PIECES),
            );
            let beat = 0.35 * (18.0 * flown).cos();
            pen.pair(|pen| {
                pen.bar(
                    [0.3, 0.1],
                    [
                        0.3 + 0.5 * (6.0 * flown).min(1.0),
                        0.1 - beat * (6.0 * flown).min(1.0),
                    ],
                    0.2,
                )
            });
            cast::owl(
                &mut pen,
                cast::Quirks {
                    asleep: quirks.asleep.max(blink),
                    ..quirks
                },
            );
            let width = (high.x - low.x + figure.size.x * 1.2) * (1.0 - frame.act(0.5, 1.0));
            let branch = Point::new((low.x + high.x) / 2.0, figure.at.y + figure.size.y * 0.6);
            if frame
                .each(Role::Piece)
                .find(|other| frame.at(*other).y == figure.at.y)
                == Some(owl)
            {
                canvas.put(
                    None,
                    Mark::block(branch, width, 0.13).rounded(1.0).on(BOARD),
                );
            }
        }
    }
}
