//! A penguin on a plank, on two pillars of ice. At the end it dives into the sea.

use super::{Look, around, cast};
use crate::{
    draw::Point,
    puzzles::blue::{
        canvas::{BOARD, Canvas, LIFTED},
        frame::{Frame, angle_of, arch, bearing, lerp},
        pen::pose,
        set::Set,
    },
};
use fyrox::core::math::Rect;
use quintet_rules::blue::{Position, Role, Spot, mechanics::thaw};
use std::f32::consts::{FRAC_PI_2, PI};

/// The height of a block whose value is 1.
const UNIT: f32 = 0.64;

#[derive(Debug)]
pub struct Thaw;

impl Look for Thaw {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let (low, high) = frame.extent(Role::Piece);
        for block in frame.each(Role::Piece) {
            let (left, width) = (frame.presence(block), frame.set.figures[block].size.x);
            let height = UNIT * frame.value(block) * left - 0.08;
            let mut pen = canvas.pen(block, pose(frame.at(block), 1.0));
            pen.slab(
                [0.0; 2],
                [width, height],
                (0.25 / height.min(width) + arch(left)).min(1.0),
            );
            for side in [-0.55, 0.55] {
                pen.disc(
                    [
                        side * (width + 0.2),
                        1.5 * (3.0 * left).fract().mul_add(-1.0, 1.0),
                    ],
                    0.2 * arch(left),
                );
            }
            pen.blue().button([0.0; 2], 0.4 * left);
            let glint = [0.16 - width / 2.0, 0.16 - height / 2.0];
            pen.bar(
                [glint[0], glint[1] + 0.2],
                [glint[0] + 0.2, glint[1]],
                0.07 * left,
            );
        }
        let top = |side: usize| {
            high.y - UNIT * frame.blend(|position| thaw::heights(position)[side]) - 0.1
        };
        let (left, right) = (Point::new(low.x, top(0)), Point::new(high.x, top(1)));
        let lean = (right.y - left.y) / UNIT / f32::from(thaw::STEEPEST);
        let angle = angle_of(right - left) - FRAC_PI_2;
        // A sloping plank rests on the pillars' corners.
        let lift = 0.5 * frame.set.figures[frame.the(Role::Piece)].size.x * angle.tan().abs();
        let plank = pose((left + right) / 2.0 - Point::y() * lift, 1.0).turned(angle);
        let sunk = frame.act(0.6, 1.0);
        canvas.pen(None, plank.on(BOARD)).slab(
            [0.0; 2],
            [((right - left).norm() + 1.6) * (1.0 - sunk), 0.18],
            1.0,
        );

        let penguin = frame.the(Role::Actor);
        let figure = frame.set.figures[penguin];
        let slide = (0.45 * lean * lean.abs()).clamp(-2.0, 2.0);
        let stand = plank.at
            + bearing(angle + FRAC_PI_2) * slide
            + bearing(angle) * (0.52 * figure.size.y + 0.08);
        let dive = frame.act(0.0, 0.65);
        let body = figure
            .placed(stand - Point::y() * (3.0 * arch(dive) - 1.5 * dive))
            .turned(angle + PI * dive);
        cast::penguin(
            &mut canvas.pen(penguin, body.scaled(1.0 - frame.act(0.55, 0.65)).on(LIFTED)),
            (lean.abs() + dive).min(1.0),
        );
        canvas.splash(Point::new(stand.x, high.y), 2.5, frame.act(0.55, 1.0));
        let mut pen = canvas.ground_pen(BOARD);
        for wave in 0..7u8 {
            let x = lerp(low.x - 0.7, high.x + 0.7, f32::from(wave) / 6.0);
            pen.arc([x, high.y + 0.05], 0.42, [2.1, 4.2], 0.1 * (1.0 - sunk));
        }
    }

    fn place(&self, set: &Set, position: &Position, part: usize, spot: Spot) -> Point {
        let (_, floor) = position.layout().bounds(&[Role::Piece]);
        let below = position
            .all(Role::Piece)
            .map(|block| position[block])
            .filter(|block| block.at.x == spot.x && block.at.y > spot.y);
        let under: f32 = below.map(|block| f32::from(block.value)).sum();
        let own = f32::from(position[part].value) * f32::from(!position[part].gone);
        Point::new(
            set.cell(spot).x,
            set.cell(floor).y - UNIT * (under + own / 2.0),
        )
    }

    fn reach(&self, set: &Set, position: &Position, part: usize, at: Point) -> Vec<Rect<f32>> {
        let height = (UNIT * f32::from(position[part].value)).max(0.8);
        Vec::from_iter(
            position
                .grip(part)
                .map(|_| around(at, Point::new(set.figures[part].size.x, height))),
        )
    }
}
