//! Full drops quiver, and spray flies from each that bursts. At the end the splashes join.

use super::Look;
use crate::{
    draw::{Ink, Mark, Point},
    puzzles::blue::{
        canvas::{Canvas, LIFTED, PAYOFF, PIECES},
        frame::{Frame, during, lerp, scatter, towards},
    },
};
use quintet_rules::blue::{Direction, Role, mechanics::burst};
use std::f32::consts::FRAC_PI_4;

#[derive(Debug)]
pub struct Burst;

impl Look for Burst {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let full = burst::full_size(frame.after);
        // Spray takes most of a beat to land.
        let landed = Frame {
            t: if frame.cause.is_some() {
                during(frame.t, 0.7, 1.0)
            } else {
                frame.t
            },
            ..*frame
        };
        for (order, drop) in (0u8..).zip(frame.each(Role::Piece)) {
            let bursting = frame.cause.is_some() && frame.is_leaving(drop);
            let fullness = landed.value(drop) / f32::from(full.max(1));
            let left = if bursting {
                1.0 - during(frame.t, 0.0, 0.25)
            } else {
                frame.presence(drop)
            };
            let body = frame.set.figures[drop]
                .scaled(lerp(0.15, 1.0, fullness) * left)
                .on(PIECES);
            if frame.now()[drop].value >= full {
                let quiver = 0.07 * frame.stir * if order % 2 == 0 { 1.0 } else { -1.0 };
                let body = body.stretched(1.0 + quiver, 1.0 - quiver);
                canvas.put(drop, body);
                let tip = Mark::square(
                    body.at - Point::y() * body.size.y * 0.345,
                    body.size.x * 0.5,
                );
                canvas.put(drop, tip.turned(FRAC_PI_4).on(PIECES));
            } else {
                canvas.put(drop, body);
            }
            canvas.pips(drop, body, landed.now()[drop].value, Ink::Blue);
            if bursting {
                canvas.ripple(body.at, 1.2, frame.t * 1.6);
                spray(frame, canvas, drop);
            }
            let start = 0.35 * scatter(order);
            let splash = 1.5 * frame.act(start, start + 0.25)
                + 2.0 * frame.far(body.at) * frame.rush(0.55, 1.0);
            canvas.fuse(drop, Mark::disc(body.at, splash).on(PAYOFF));
        }
    }

    fn is_chain(&self) -> bool {
        true
    }
}

fn spray(frame: &Frame, canvas: &mut Canvas, drop: usize) {
    let from = frame.at(drop);
    for direction in Direction::ALL {
        let fed = frame
            .after
            .next_in_line(&[Role::Piece], frame.after[drop].at, direction);
        let (to, size) = match fed {
            Some(fed) => (frame.at(fed), 0.2),
            None => (from + towards(direction) * 2.5, 0.2 * (1.0 - frame.t)),
        };
        if frame.t > 0.0 && frame.t < 0.85 {
            canvas.put(
                None,
                Mark::disc(from.lerp(&to, frame.t / 0.85), size).on(LIFTED),
            );
        }
    }
}
