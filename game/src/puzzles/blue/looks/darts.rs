//! Darts fly with a streak behind them. The last one zips the screen shut.

use super::Look;
use crate::{
    draw::{Ink, Mark, Point},
    puzzles::blue::{
        canvas::{BOARD, Canvas, PAYOFF, PIECES},
        frame::{Frame, angle_of, arch, during, lerp, towards},
    },
};
use quintet_rules::blue::{Direction, Role};

#[derive(Debug)]
pub struct Darts;

impl Look for Darts {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        for dart in frame.each(Role::Piece) {
            let way = towards(Direction::of(frame.set.part(dart).value));
            let flying = frame.is_leaving(dart);
            let size = if flying {
                1.0 - during(frame.t, 0.75, 1.0)
            } else {
                frame.presence(dart)
            };
            let mark = frame.set.figures[dart]
                .placed(frame.at(dart))
                .turned(angle_of(way));
            canvas.put(dart, mark.scaled(size).on(PIECES));
            if flying {
                let tail = frame.place(frame.before, dart).lerp(&mark.at, frame.t);
                canvas.put(
                    dart,
                    Mark::stroke(tail, mark.at, 0.1 * arch(frame.t)).on(BOARD),
                );
                if frame.payoff > 0.0 {
                    zip(frame, canvas, mark, way);
                }
            }
        }
    }

    fn is_chain(&self) -> bool {
        true
    }
}

fn zip(frame: &Frame, canvas: &mut Canvas, dart: Mark, way: Point) {
    const PITCH: f32 = 0.24;
    let window = frame.set.view.window;
    let half = window.size.dot(&way.abs()) / 2.0 + 1.0;
    let (middle, across) = (window.center(), Point::new(-way.y, way.x));
    let slider = lerp(-half, half + 2.0, frame.act(0.05, 1.0));
    for tooth in 0..(2.0 * half / PITCH) as u16 {
        let along = f32::from(tooth) * PITCH - half;
        let side = if tooth % 2 == 0 { 1.0 } else { -1.0 };
        let open = (along - slider).max(0.0);
        let at = middle + way * along + across * side * (0.09 + 0.16 * open.powf(1.6));
        let size = frame.act(0.0, 0.12) * (1.0 - during(slider - along, 1.2, 2.8));
        canvas.put(
            None,
            Mark::block(at, 0.42, 0.17)
                .rounded(0.6)
                .turned(dart.angle)
                .scaled(size),
        );
    }
    canvas.put(
        None,
        dart.placed(middle + way * slider)
            .inked(Ink::Edged)
            .scaled(1.3)
            .on(PAYOFF),
    );
}
