//! A lens shows the next footprint, and those found stay. At the end the ghost takes fright.

use super::{Look, cast};
use crate::{
    draw::Point,
    puzzles::blue::{
        canvas::{BOARD, Canvas},
        frame::{Frame, angle_of, during},
    },
};
use quintet_rules::blue::{Role, mechanics::sleuth};

#[derive(Debug)]
pub struct Sleuth;

impl Look for Sleuth {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let (lens, route) = (frame.the(Role::Actor), frame.route());
        let glass = frame.pose(lens);
        let (low, high) = frame.before.layout().bounds(&[Role::Tile, Role::Actor]);
        canvas.reserve(
            frame.set.cell(low) - glass.size / 2.0,
            frame.set.cell(high) + glass.size / 2.0,
        );
        let left = 1.0 - frame.act(0.3, 0.7);
        for print in frame.each(Role::Tile) {
            let figure = frame.set.figures[print];
            let is_due = frame.blend(|position| sleuth::clue(position) == Some(print));
            let in_view = 1.0 - during((figure.at - glass.at).norm() / glass.size.x, 0.38, 0.5);
            let shown = figure
                .scaled((is_due * in_view + 1.0 - frame.presence(print)).min(1.0))
                .on(BOARD);
            match route.iter().skip_while(|stop| **stop != figure.at).nth(1) {
                Some(next) => {
                    let mut pen =
                        canvas.pen(print, shown.scaled(left).turned(angle_of(next - figure.at)));
                    for [x, y] in [[-0.24, 0.2], [0.24, -0.2]] {
                        pen.slab([x, y - 0.1], [0.32, 0.46], 1.0)
                            .disc([x, y + 0.3], 0.24);
                    }
                }
                None => {
                    let flight = Point::new(
                        (20.0 * frame.payoff).sin() * 0.1,
                        -1.5 * frame.far(figure.at) * frame.rush(0.4, 1.0),
                    );
                    cast::ghost(&mut canvas.pen(
                        print,
                        shown.scaled(1.2 + 2.5 * frame.act(0.0, 0.2)).moved(flight),
                    ));
                }
            }
        }
        canvas
            .pen(lens, glass.scaled(left))
            .ring([0.0; 2], 1.0, 0.06)
            .bar([0.35, 0.35], [0.42, 0.42], 0.07)
            .bar([0.45, 0.45], [0.66, 0.66], 0.13);
        canvas.leads(frame, lens, glass.size.x / 2.0 + 0.22);
    }
}
