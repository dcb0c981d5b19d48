//! The pac-man eats the emblems, the number and the buttons, swells white, and yawns itself away.

use super::{Hud, Look, emblems};
use crate::{
    draw::{Mark, Point},
    puzzles::blue::{
        arrows::{self, Arrow},
        canvas::{Canvas, LIFTED},
        frame::{Frame, angle_of, arch, towards},
        set::Landmark,
        set::Set,
    },
};
use quintet_rules::blue::{Direction, Position, Role};
use std::f32::consts::{FRAC_PI_2, TAU};

/// When in the payoff it sets out, and reaches the bulb, the reset button and the middle.
const ARRIVALS: [f32; 4] = [0.02, 0.22, 0.38, 0.52];

/// From the middle of the pac-man.
const TO_ARROWS: f32 = 0.56;

#[derive(Debug)]
pub struct Feast;

impl Look for Feast {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        for food in frame.each(Role::Piece) {
            let mark = frame.set.figures[food];
            let left = frame.within(0.6, 1.0).presence(food);
            for part in emblems::of(frame.after[food].value) {
                canvas.put(
                    food,
                    part.moved(mark.at).about(mark.at, 0.0, mark.size.x * left),
                );
            }
            canvas.put(
                None,
                Mark::disc(mark.at, 0.07 * (1.0 - left) * (1.0 - frame.act(0.0, 0.15))),
            );
        }
        for eater in frame.each(Role::Actor) {
            let mut body = frame.mark(eater).moved(frame.lean()).on(LIFTED);
            let mut facing = frame
                .within(0.0, 0.3)
                .cycle(4, |position| position[eater].value)
                * FRAC_PI_2;
            for way in Direction::ALL
                .into_iter()
                .filter(|way| *way != Direction::of(frame.now()[eater].value).opposite())
                .map(towards)
            {
                let tip = Mark::square(
                    body.at + way * (TO_ARROWS + 0.03 * frame.stir),
                    0.11 * (1.0 - arch(frame.t)) * (1.0 - frame.act(0.0, 0.02)),
                );
                canvas.chevron(eater, tip, way);
            }
            let stops = [
                frame.set.landmark(Landmark::Bulb),
                frame.set.landmark(Landmark::Reset),
                Some(frame.set.view.window.center()),
            ];
            for (stop, times) in stops.into_iter().flatten().zip(ARRIVALS.windows(2)) {
                let gone = frame.act(times[0], times[1]);
                facing = if gone > 0.0 {
                    angle_of(stop - body.at)
                } else {
                    facing
                };
                body = body.placed(body.at.lerp(&stop, gone));
            }
            let chomp = arch(frame.t).max(arch((frame.payoff * 14.0).fract()));
            let swollen = frame.act(0.55, 0.72);
            let mouth = FRAC_PI_2 * (1.0 - chomp) * (1.0 - frame.act(0.5, 0.56))
                + TAU * frame.act(0.76, 1.0);
            let body = body
                .scaled(1.0 + 0.6 * frame.act(0.0, ARRIVALS[2]))
                .grown(frame.far(body.at) * swollen);
            canvas.put(eater, body.gaping(mouth).turned(facing));
        }
    }

    fn hud(&self, frame: &Frame) -> Hud {
        Hud {
            shown: frame.payoff < ARRIVALS[3],
            number: frame
                .each(Role::Number)
                .all(|number| frame.presence(number) > 0.15),
            bulb: frame.payoff < ARRIVALS[1] - 0.02,
            reset: frame.payoff < ARRIVALS[2] - 0.02,
        }
    }

    fn arrows(&self, set: &Set, position: &Position, _: usize) -> Vec<Arrow> {
        let round = |eater: usize| {
            let ways = Direction::ALL
                .into_iter()
                .filter(move |way| *way != Direction::of(position[eater].value).opposite());
            arrows::swipes(
                self.place(set, position, eater, position[eater].at),
                Point::repeat(TO_ARROWS),
                ways,
            )
        };
        position.all(Role::Actor).flat_map(round).collect()
    }
}
