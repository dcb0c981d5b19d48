//! Shapes slide in a tray, and twins pop. At the end the walls slide out too.

use super::Look;
use crate::{
    draw::Point,
    puzzles::blue::{
        arrows::{self, Arrow},
        canvas::{Canvas, PIECES},
        frame::{Frame, towards},
        set::Set,
    },
};
use quintet_rules::blue::{Position, Role};

#[derive(Debug)]
pub struct Tilt;

impl Look for Tilt {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        canvas.embolden();
        canvas.tray(frame);
        canvas.fixtures(frame, Role::Tile, 1.8 * (1.0 - frame.act(0.0, 0.2)));
        let out = frame.swipe().map_or(Point::y(), towards) * 2.0 * frame.far(frame.centre());
        canvas.warp(|mark| mark.moved(out * frame.rush(0.45, 1.0)));
        for wall in frame.each(Role::Wall) {
            let mark = frame.mark(wall);
            let lag = 0.15 - 0.06 * (mark.at - frame.centre()).dot(&out.normalize());
            canvas.wall(wall, mark.moved(out * frame.rush(lag.max(0.0), lag + 0.65)));
        }
        canvas.pops(frame, Role::Piece);
        for shape in frame.each(Role::Piece) {
            let left = frame.within(0.5, 1.0).presence(shape);
            let mark = frame.set.figures[shape]
                .placed(frame.at(shape) + frame.lean())
                .scaled(left);
            canvas.symbol(shape, frame.after[shape].value, mark.on(PIECES));
        }
    }

    fn glides(&self) -> bool {
        true
    }

    fn arrows(&self, set: &Set, _: &Position, part: usize) -> Vec<Arrow> {
        arrows::round_tray(set, part)
    }
}
