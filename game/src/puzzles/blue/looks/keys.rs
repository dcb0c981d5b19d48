//! A key grows as it is lifted, and its matches pulse. At the end the keys turn and sink.

use super::{Look, around, in_tray_or_at};
use crate::{
    draw::{Ink, Mark, Point},
    puzzles::blue::{
        canvas::{BOARD, Canvas, GROUND},
        frame::{Frame, during, lerp, scatter},
        set::Set,
    },
};
use fyrox::core::math::Rect;
use quintet_rules::blue::{Position, Role, Spot};
use std::f32::consts::{FRAC_PI_2, PI};

#[derive(Debug)]
pub struct Keys;

impl Look for Keys {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        for (order, tile) in (0u8..).zip(frame.each(Role::Tile)) {
            let sunk = 0.35 + 0.3 * scatter(order);
            canvas.flip(
                tile,
                frame
                    .mark(tile)
                    .scaled(1.0 - frame.act(sunk, sunk + 0.3))
                    .on(GROUND),
                frame.whiteness(tile),
            );
        }
        for key in frame.each(Role::Control) {
            let (mark, pattern) = (frame.mark(key), frame.after.layout().pattern(key));
            let size = frame.set.span(pattern.size());
            if frame.held == Some(key) {
                for corner in frame.after.landings(key) {
                    let at = in_tray_or_at(frame.set, key, corner);
                    let frame = Mark::block(at, size.x, size.y)
                        .rounded(0.3 / size.min())
                        .grown(0.07 * frame.stir);
                    canvas.put(None, frame.inked(Ink::Hollow).lined(0.075).on(BOARD));
                }
            }
            let from_tray = (mark.at - frame.set.figures[key].at).norm();
            let scale = lerp(0.42, 1.0, during(from_tray, 0.1, 1.2)) * (1.0 - frame.act(0.4, 0.8));
            let turn = FRAC_PI_2 * frame.act(0.0, 0.35) + PI * frame.rush(0.4, 0.8);
            let posed = |part: Mark| part.moved(mark.at).about(mark.at, turn, scale);
            let plate = Mark::block(Point::zeros(), size.x, size.y)
                .grown(0.12)
                .rounded(0.45 / size.min());
            canvas.put(key, posed(plate).inked(Ink::Outlined).on(mark.layer));
            canvas.put(
                key,
                posed(Mark::ring(Point::y() * (size.y / 2.0 + 0.42), 0.7, 0.15)).on(mark.layer),
            );
            // While it rests on the board it shows the tiles turning under it.
            let resting = frame.cause.is_some_and(|cause| cause.part == key)
                && !frame.has_moved(key)
                && frame.t < 1.0;
            for (cell, white) in pattern.cells() {
                let at = frame.set.span(cell).add_scalar(frame.set.spacing / 2.0) - size / 2.0;
                let whiteness = match (
                    resting,
                    frame.is_cause(key)
                        && frame.has_moved(key)
                        && frame.after[key].at == frame.set.part(key).at,
                ) {
                    (true, _) => lerp(f32::from(white), f32::from(!white), frame.t),
                    (_, true) => lerp(f32::from(!white), f32::from(white), frame.t),
                    _ => f32::from(white),
                };
                canvas.flip(
                    key,
                    posed(Mark::square(at, 0.84 * frame.set.spacing).rounded(0.3))
                        .on(mark.layer + 1),
                    whiteness,
                );
            }
        }
    }

    fn place(&self, set: &Set, _: &Position, part: usize, spot: Spot) -> Point {
        in_tray_or_at(set, part, spot)
    }

    fn reach(&self, set: &Set, _: &Position, _: usize, at: Point) -> Vec<Rect<f32>> {
        vec![around(at, Point::new(1.3, 1.6) * set.spacing)]
    }

    fn catches(&self, set: &Set, _: usize, _: Spot, point: Point, place: Point) -> bool {
        (point - place).abs().max() < 0.65 * set.spacing
    }
}
