//! Seesaws tilt under their weights. At the end the bars thicken into one field.

use super::Look;
use crate::{
    draw::{Ink, Mark, Point},
    puzzles::blue::{
        canvas::{BOARD, Canvas, PAYOFF, PIECES},
        frame::{Frame, bearing},
        set::Set,
    },
};
use quintet_rules::blue::{Position, Role, Spot, mechanics::scales};
use std::f32::consts::FRAC_PI_2;

#[derive(Debug)]
pub struct Scales;

impl Look for Scales {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        canvas.landings(frame, 1.12);
        for pivot in frame.each(Role::Control) {
            let (fulcrum, centre) = (frame.mark(pivot), frame.at(pivot));
            canvas.put(
                pivot,
                fulcrum
                    .moved(Point::y() * (fulcrum.size.y / 2.0 + 0.1))
                    .on(BOARD),
            );
            let tilt = frame.blend(|position| tilt(position, pivot));
            let hooks = || {
                scales::hung_from(&frame.set.start, pivot)
                    .map(|weight| frame.set.figures[weight].at.x - centre.x)
            };
            let along = |arm: f32| centre + bearing(tilt + FRAC_PI_2) * arm;
            let (left, right) = hooks().fold((0.0f32, 0.0f32), |(left, right), arm| {
                (left.min(arm), right.max(arm))
            });
            let wide = frame.far(centre) * frame.rush(0.0, 0.45);
            let bar = Mark::stroke(
                along(left - wide),
                along(right + wide),
                0.22 + 2.0 * frame.far(centre) * frame.rush(0.2, 1.0),
            );
            match frame.payoff > 0.0 {
                true => canvas.fuse(None, bar.on(PAYOFF)),
                false => canvas.drain(
                    None,
                    bar.on(PIECES),
                    frame.blend(|position| scales::torque(position, pivot) != 0),
                ),
            }
            // A notch for each cell lets the eye measure the arms.
            for notch in
                (left / frame.set.spacing).round() as i8..=(right / frame.set.spacing).round() as i8
            {
                let dot = Mark::disc(along(f32::from(notch) * frame.set.spacing), 0.12)
                    .inked(Ink::Outlined);
                canvas.put(None, dot.on(PIECES + 1));
            }
            for arm in hooks() {
                canvas.put(
                    None,
                    Mark::stroke(along(arm), along(arm) + Point::y() * 0.7, canvas.thin).on(BOARD),
                );
            }
        }
        for weight in frame.each(Role::Piece) {
            let mark = frame
                .mark(weight)
                .scaled((0.7 + 0.043 * frame.value(weight)).min(1.1));
            let level = frame.blend(|position| {
                pivot_of(position, position[weight].at)
                    .is_some_and(|pivot| scales::torque(position, pivot) == 0)
            });
            canvas.drain(weight, mark, 1.0 - level);
            canvas.pips(
                weight,
                mark,
                frame.after[weight].value,
                if level > 0.3 { Ink::White } else { Ink::Blue },
            );
        }
    }

    fn place(&self, set: &Set, position: &Position, part: usize, spot: Spot) -> Point {
        let seat = set.seat(set.part(part).role, spot);
        let Some(pivot) = pivot_of(position, spot) else {
            return seat;
        };
        let arm = seat.x - set.figures[pivot].at.x;
        seat + (bearing(tilt(position, pivot) + FRAC_PI_2) - Point::x()) * arm
    }
}

/// The pivot that a weight at `spot` hangs from.
fn pivot_of(position: &Position, spot: Spot) -> Option<usize> {
    let weight = position.find(Role::Piece, spot)?;
    position
        .all(Role::Control)
        .find(|pivot| scales::hung_from(position, *pivot).any(|hung| hung == weight))
}

/// Even the least imbalance shows.
fn tilt(position: &Position, pivot: usize) -> f32 {
    let torque = scales::torque(position, pivot);
    torque.signum() as f32 * 0.04 + 0.17 * (torque as f32 / 10.0).tanh()
}
