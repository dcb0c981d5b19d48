//! A catapult's bands stretch, and dots show the throw. At the end it shoots itself away.

use super::Look;
use crate::{
    draw::{Mark, Point},
    puzzles::blue::{
        canvas::{BOARD, Canvas, LIFTED},
        frame::{Frame, arch, bearing},
        pen::pose,
    },
};
use quintet_rules::blue::{Role, mechanics::sling};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

#[derive(Debug)]
pub struct Sling;

impl Look for Sling {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let stone = frame.the(Role::Actor);
        let (rest, pull) = (frame.set.figures[stone].at, frame.pull(stone));
        for plate in frame.each(Role::Piece) {
            let (figure, broken) = (frame.set.figures[plate], 1.0 - frame.presence(plate));
            if broken == 0.0 {
                canvas
                    .pen(plate, figure.on(BOARD))
                    .disc([0.0; 2], 1.0)
                    .blue()
                    .ring([0.0; 2], 0.66, 0.06);
            }
            for shard in (0..5u8).filter(|_| broken > 0.0) {
                let angle = TAU * f32::from(shard) / 5.0;
                let at = figure.at + (bearing(angle) + Point::y() * broken) * broken;
                canvas.put(
                    None,
                    Mark::wedge(
                        at,
                        figure.size.x * (1.0 - broken.powi(3)),
                        angle + broken,
                        TAU / 5.0,
                    )
                    .on(BOARD),
                );
            }
        }
        let mut pen = canvas.pen(None, pose(rest, 1.0).on(BOARD));
        pen.arc([0.0; 2], 0.95, [FRAC_PI_2, 3.0 * FRAC_PI_2], 0.26)
            .bar([0.0, 1.0], [0.0, 2.2], 0.32);
        for side in [-0.95, 0.95] {
            pen.disc([side, 0.0], 0.4)
                .bar([side, 0.0], pull.into(), 0.12);
        }
        if frame.held.is_some() && pull.y > 0.3 {
            let throw = -pull * f32::from(sling::THROW);
            let mut pen = canvas.pen(None, pose(rest, 1.0));
            for dot in 1..6u8 {
                pen.disc((throw * f32::from(dot) / 7.0).into(), 0.13);
            }
            pen.blue()
                .disc(throw.into(), 0.56)
                .white()
                .ring(throw.into(), 0.42, 0.09);
        }
        // The next stone appears in the sling, and does not fly back to it.
        let is_reloading = frame.has_moved(stone) && frame.place(frame.after, stone) == rest;
        let shot = match is_reloading {
            true => frame.pose(stone).placed(rest + pull).scaled(frame.t),
            false => frame
                .pose(stone)
                .scaled(1.0 + 0.6 * arch(frame.t) * f32::from(frame.has_moved(stone))),
        };
        canvas
            .pen(stone, shot.on(LIFTED))
            .blue()
            .disc([0.0; 2], 1.2)
            .white()
            .disc([0.0; 2], 1.0)
            .blue()
            .peak([0.0, 0.05], [0.44, 0.36], PI);
        canvas.warp(|mark| mark.moved(Point::y() * 0.8 * frame.act(0.0, 0.4)));
        canvas.send_off(frame, -Point::y(), frame.rush(0.45, 0.8));
    }
}
