//! A rope among stars and cacti. At the end it is pulled tight, and the cacti duck.

use super::{Look, cast};
use crate::{
    draw::Point,
    puzzles::blue::{
        canvas::{BOARD, Canvas, GROUND, LIFTED},
        frame::Frame,
        pen::pose,
    },
};
use quintet_rules::blue::{Role, mechanics::lasso};

#[derive(Debug)]
pub struct Lasso;

impl Look for Lasso {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let end = frame.the(Role::Actor);
        let [before, after] = [frame.before, frame.after].map(lasso::rope);
        let laid = before
            .iter()
            .zip(&after)
            .take_while(|(one, other)| one == other);
        let rope: Vec<_> = laid
            .map(|(post, _)| frame.set.cell(*post))
            .chain([frame.at(end)])
            .collect();
        let mut pen = canvas.ground_pen(BOARD);
        for leg in rope
            .windows(2)
            .filter(|leg| (leg[1] - leg[0]).norm() > 0.01)
        {
            pen.bar(leg[0].into(), leg[1].into(), 0.17);
        }
        let stake = frame.set.figures[end].at;
        let coil: [f32; 2] = (stake + Point::y() * 1.15).into();
        pen.disc(stake.into(), 0.46)
            .bar(stake.into(), (stake + Point::y() * 0.7).into(), 0.17)
            .ring(coil, 1.05, 0.15);
        // The rope's other end shows what it is for.
        cast::star(&mut canvas.pen(None, pose(coil.into(), 0.56)), 5, 0.33);
        let (low, high) = frame.extent(Role::Tile);
        canvas.reserve(low - Point::repeat(0.45), high + Point::repeat(0.45));
        for star in frame.each(Role::Piece) {
            cast::star(
                &mut canvas.pen(star, frame.pose(star).turned(0.15 * frame.stir)),
                5,
                0.33,
            );
        }
        canvas
            .pen(end, frame.pose(end).on(LIFTED))
            .blue()
            .disc([0.0; 2], 1.1)
            .white()
            .ring([0.0; 2], 0.95, 0.2);
        canvas.swallow(stake, 0.0, frame.rush(0.0, 0.6));

        let left = 1.0 - frame.act(0.55, 0.95);
        for post in frame.each(Role::Tile) {
            canvas.put(post, frame.pose(post).scaled(left).on(GROUND));
        }
        for cactus in frame.each(Role::Wall) {
            let mut pen = canvas.pen(cactus, frame.pose(cactus).scaled(left));
            pen.bar([0.0, -0.38], [0.0, 0.42], 0.26)
                .bar([-0.32, -0.2], [-0.32, 0.08], 0.16)
                .bar([-0.32, 0.08], [0.0, 0.08], 0.16);
            pen.bar([0.32, -0.08], [0.32, 0.2], 0.16)
                .bar([0.32, 0.2], [0.0, 0.2], 0.16)
                .bar([-0.3, 0.52], [0.3, 0.52], 0.08);
        }
        canvas.leads(frame, end, 0.62);
    }
}
