//! Pieces grow as they leave the tray. A white page curls at its corner, and peels off.

use super::{Look, around, in_tray_or_at};
use crate::{
    draw::{Ink, Mark, Point},
    puzzles::blue::{
        canvas::{Canvas, GROUND, PAYOFF},
        frame::{Frame, angle_of, during, lerp},
        set::Set,
    },
};
use fyrox::core::math::Rect;
use quintet_rules::blue::{Position, Role, Spot, mechanics::whiteout};
use std::f32::consts::SQRT_2;

#[derive(Debug)]
pub struct Whiteout;

impl Look for Whiteout {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let white = frame.blend(whiteout::is_white);
        let page = frame.each(Role::Backdrop).next();
        if let Some(page) = page {
            canvas.put(page, frame.mark(page).on(GROUND));
        }
        for cell in frame.each(Role::Socket) {
            canvas.put(cell, frame.mark(cell).on(GROUND + 1));
        }
        for piece in frame.each(Role::Piece) {
            let mark = frame.mark(piece);
            let from_tray = (mark.at - frame.set.figures[piece].at).norm();
            let scale = lerp(0.5, 1.0, during(from_tray, 0.1, 1.2));
            let pattern = frame.after.layout().pattern(piece);
            let middle = frame.set.span(pattern.size() - Spot::new(1, 1)) / 2.0;
            // Its seams close as the page turns white.
            let seam = lerp(canvas.thin, -2.0 * canvas.thin, white);
            for cell in pattern.marked() {
                let block = Mark::square(
                    mark.at + (frame.set.span(cell) - middle) * scale,
                    frame.set.spacing * scale,
                );
                canvas.put(
                    piece,
                    block.grown(seam / 2.0).inked(Ink::Blue).on(mark.layer),
                );
                for neighbour in pattern.marked().filter(|other| {
                    [0, 1].contains(&((*other - cell).x.abs() + (*other - cell).y.abs()))
                }) {
                    let span = frame.set.span(neighbour - cell) * scale;
                    let size = block.size + span.abs();
                    let pair = Mark::block(block.at + span / 2.0, size.x, size.y);
                    canvas.put(piece, pair.grown(-seam / 2.0).on(mark.layer + 1));
                }
            }
        }
        for corner in frame.each(Role::Control) {
            let sheet = frame.set.figures[page.unwrap_or(corner)];
            let inward = Point::new(-1.0, -1.0) / SQRT_2;
            let diagonal = sheet.size.norm();
            let peeled = (1.0 - frame.presence(corner)) * diagonal / 4.0
                + frame.act(0.0, 0.7) * diagonal * 0.76;
            let depth = white * (0.7 + 0.1 * frame.stir)
                + frame.pull(corner).dot(&inward).max(0.0)
                + peeled;
            let crease = sheet.at
                + sheet.size / 2.0
                + inward * (depth + 2.0 * frame.far(sheet.at) * frame.rush(0.55, 1.0));
            if depth > 0.0 {
                let bare = Mark::block(
                    crease - inward * diagonal * 2.0,
                    2.0 * depth.min(diagonal / 2.0) + 0.2,
                    diagonal * 4.0,
                );
                canvas.put(
                    None,
                    bare.turned(angle_of(inward)).inked(Ink::Blue).on(PAYOFF),
                );
                let height = depth.min(diagonal / 2.0);
                let flap = Mark::triangle(crease + inward * height / 2.0, 2.0 * height, height);
                canvas.put(
                    None,
                    flap.turned(angle_of(inward))
                        .inked(Ink::Edged)
                        .lined(1.5 * canvas.thin)
                        .on(PAYOFF + 1),
                );
            }
        }
    }

    fn place(&self, set: &Set, _: &Position, part: usize, spot: Spot) -> Point {
        in_tray_or_at(set, part, spot)
    }

    /// In the hole a piece is found by its own cells, since another may lie in its crook.
    fn reach(&self, set: &Set, position: &Position, part: usize, at: Point) -> Vec<Rect<f32>> {
        let cell = Point::repeat(set.spacing);
        match set.part(part).role {
            Role::Control if !whiteout::is_white(position) => Vec::new(),
            Role::Piece if position[part].value != 0 => {
                let cells = position.layout().pattern(part).marked();
                cells
                    .map(|spot| around(set.cell(position[part].at + spot), cell))
                    .collect()
            }
            _ => vec![around(at, cell * 1.6)],
        }
    }

    /// The tray takes back whatever is dropped off the hole.
    fn catches(&self, set: &Set, part: usize, spot: Spot, point: Point, place: Point) -> bool {
        let is_near = |other: Point| (point - other).abs().max() < 0.7 * set.spacing;
        match spot == set.part(part).at {
            true => !set
                .start
                .all(Role::Socket)
                .any(|cell| is_near(set.figures[cell].at)),
            false => is_near(place),
        }
    }
}
