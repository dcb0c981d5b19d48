//! Stems push out from their seed. At the end leaves unfurl over everything.

use super::Look;
use crate::{
    draw::{Ink, Mark, Point},
    puzzles::blue::{
        arrows::{self, Arrow},
        canvas::{BOARD, Canvas, GROUND, PAYOFF, PIECES},
        frame::{Frame, lerp, scatter, towards},
        set::Set,
    },
};
use quintet_rules::blue::{Direction, Position, Role};
use std::f32::consts::{FRAC_PI_2, PI};

/// From the middle of a seed.
const TO_ARROWS: f32 = 0.42;

#[derive(Debug)]
pub struct Sprout;

impl Look for Sprout {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let step = frame.set.spacing;
        for tile in frame.each(Role::Tile) {
            let (mark, whiteness) = (frame.mark(tile).on(GROUND), frame.whiteness(tile));
            let trace = frame.before[tile].trace.max(frame.after[tile].trace);
            let away = frame
                .cause
                .map(|cause| mark.at - frame.at(cause.part))
                .filter(|_| whiteness > 0.0 && whiteness < 1.0);
            let way = away
                .and_then(|away| away.try_normalize(f32::EPSILON))
                .unwrap_or_default();
            let shrunk = Point::repeat(if away.is_some() { 1.0 } else { whiteness })
                - way.abs() * (1.0 - whiteness);
            canvas.put(
                tile,
                mark.stretched(shrunk.x, shrunk.y)
                    .moved(way * step * (1.0 - whiteness) / 2.0),
            );
            let stem = mark.at - way * step * whiteness / 2.0;
            grow(
                frame,
                canvas,
                tile,
                Mark::block(stem, step * (1.0 - whiteness), canvas.thin),
                trace,
            );
        }
        for seed in frame.each(Role::Actor) {
            let (mark, grown) = (frame.mark(seed), frame.whiteness(seed));
            canvas.put(
                None,
                Mark::square(mark.at, step * 1.02 * (1.0 - grown)).on(GROUND),
            );
            let reach = frame.pull(seed).abs() * 0.6 * step;
            let bud = Mark::stroke(
                mark.at - reach,
                mark.at + reach,
                mark.size.x * lerp(1.0, 0.5, grown),
            );
            canvas.put(
                seed,
                bud.inked(if grown > 0.5 {
                    Ink::Outlined
                } else {
                    Ink::Blue
                })
                .on(PIECES),
            );
            for way in Direction::ALL.map(towards) {
                let tip = Mark::square(
                    mark.at + way * (TO_ARROWS + 0.03 * frame.stir),
                    0.1 * (1.0 - grown),
                );
                canvas.chevron(seed, tip.inked(Ink::Blue).on(PIECES), way);
            }
            let trace = frame.before[seed].trace.max(frame.after[seed].trace);
            grow(
                frame,
                canvas,
                seed,
                Mark::block(mark.at, step * grown, canvas.thin),
                trace,
            );
        }
    }

    fn glides(&self) -> bool {
        true
    }

    fn arrows(&self, set: &Set, _: &Position, part: usize) -> Vec<Arrow> {
        arrows::swipes(
            set.figures[part].at,
            Point::repeat(TO_ARROWS),
            Direction::ALL,
        )
    }
}

/// A length of stem, level if `trace` is 1, and the leaf that it bears in the payoff.
fn grow(frame: &Frame, canvas: &mut Canvas, part: usize, stem: Mark, trace: i8) {
    let turn = if trace == 1 { 0.0 } else { FRAC_PI_2 };
    canvas.put(None, stem.turned(turn).on(BOARD));
    let at = frame.after[part].at;
    let start = 0.3 * scatter(at.x * 3 + at.y * 5);
    let unfurled = frame.act(start, start + 0.3);
    let size = 1.3 * unfurled + 3.0 * frame.far(stem.at) * frame.rush(0.6, 1.0);
    let side = if (at.x + at.y) % 2 == 0 { 0.0 } else { PI };
    canvas.put(
        None,
        Mark::wedge(stem.at, size, turn + side, PI * unfurled)
            .inked(Ink::Outlined)
            .on(PAYOFF),
    );
}
