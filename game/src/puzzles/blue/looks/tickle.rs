//! A face screws itself up under a feather, and sneezes itself away.

use super::Look;
use crate::{
    draw::Point,
    puzzles::blue::{
        canvas::{BOARD, Canvas},
        frame::{Frame, arch, lerp},
    },
};
use quintet_rules::blue::Role;

#[derive(Debug)]
pub struct Tickle;

impl Look for Tickle {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let (nose, feather) = (frame.the(Role::Socket), frame.the(Role::Actor));
        let itch = 1.0 - frame.value(nose) / f32::from(frame.set.part(nose).value);
        let blown = frame.rush(0.3, 0.85);
        let face = frame
            .pose(nose)
            .scaled((1.0 + 0.15 * frame.act(0.0, 0.3)) * (1.0 - blown));
        let face = face
            .moved(Point::new(2.0 * (9.0 * blown).sin(), -6.0) * blown)
            .turned(-0.12 * itch + 9.0 * blown);
        let mut pen = canvas.pen(nose, face.on(BOARD));
        pen.disc([0.0; 2], 1.0)
            .pair(|pen| pen.disc([0.49, 0.0], 0.16))
            .blue();
        let look = (frame.at(feather) - face.at) * 0.012;
        for side in [-1.0, 1.0] {
            pen.blue()
                .slab([0.19 * side, -0.16], [0.15, lerp(0.15, 0.025, itch)], 1.0);
            pen.bar(
                [0.11 * side, -0.28 - 0.07 * itch],
                [0.26 * side, -0.28 + 0.02 * itch],
                0.028,
            );
            pen.white()
                .disc([0.19 * side + look.x, -0.16 + look.y], 0.06 * (1.0 - itch));
        }
        let flare = 0.07 + 0.03 * itch;
        pen.blue()
            .arc([0.0, 0.0], 0.085, [2.2, 4.1], 0.024)
            .pair(|pen| pen.arc([flare, 0.015], 0.045, [0.5, 3.3], 0.024));
        pen.slab(
            [0.0, 0.27],
            [lerp(0.24, 0.2, itch), lerp(0.028, 0.26, itch)],
            1.0,
        );
        canvas.splash(frame.at(nose), 5.0, frame.act(0.3, 0.8));

        let quill = frame
            .pose(feather)
            .moved(Point::y() * 2.0 * frame.far(frame.centre()) * blown);
        let mut pen = canvas.pen(feather, quill.turned(-0.7 + 0.4 * arch(frame.t)));
        pen.shifted([0.3, 0.42])
            .blue()
            .slab([0.0, 0.15], [0.56, 1.2], 1.0)
            .bar([0.0, 0.5], [0.0, 1.1], 0.18);
        pen.white().pair(|pen| {
            pen.bar([0.0, 0.0], [0.15, -0.16], 0.055)
                .bar([0.0, 0.22], [0.18, 0.04], 0.055)
                .bar([0.0, 0.44], [0.18, 0.26], 0.055)
        });
        pen.bar([0.0, -0.25], [0.0, 1.1], 0.07);
    }
}
