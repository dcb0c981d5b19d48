//! The sheet folds under the finger. At the end it unfolds, blank, past the edges of the screen.

use super::{Look, around};
use crate::{
    draw::{Ink, Mark, Point},
    puzzles::blue::{
        arrows::Arrow,
        canvas::{BOARD, Canvas, LIFTED},
        frame::{Frame, angle_of, towards},
        set::Set,
    },
};
use fyrox::core::math::Rect;
use quintet_rules::blue::{Direction, Gesture, Position, Role, Spot, mechanics::fold};

#[derive(Debug)]
pub struct Fold;

impl Look for Fold {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        canvas.embolden();
        // In a fold the sheet is as it was, but for the flap. Any other change is only a morph.
        let folding = frame
            .cause
            .map(|cause| cause.part)
            .filter(|edge| frame.has_moved(*edge) && frame.t < 1.0);
        let flat = Frame {
            t: if folding.is_some() { 0.0 } else { frame.t },
            ..*frame
        };
        let [mut low, mut high] = [0, 1].map(|corner| {
            corners(frame.set, frame.before)[corner]
                .lerp(&corners(frame.set, frame.after)[corner], flat.t)
        });
        let pulled = frame
            .each(Role::Control)
            .find(|edge| frame.pull(*edge) != Point::zeros());
        let mut crease = None;
        if let Some(edge) = folding.or(pulled) {
            let inward = towards(Direction::of(frame.after[edge].value));
            let folded = frame
                .set
                .span(frame.after[edge].at - frame.before[edge].at)
                .dot(&inward)
                * frame.t;
            let depth =
                if folding.is_some() { folded } else { 0.0 } + frame.pull(edge).dot(&inward) / 2.0;
            let at = flat.course(edge) + inward * depth;
            *(if inward.sum() > 0.0 {
                &mut low
            } else {
                &mut high
            }) += inward * depth;
            let size = (high - low).component_mul(&inward.yx().abs()) + inward.abs() * depth;
            let flap = Mark::block(at + inward * depth / 2.0, size.x, size.y);
            canvas.put(
                None,
                flap.inked(Ink::Hollow).lined(1.3 * canvas.thin).on(LIFTED),
            );
            crease = Some((edge, at, inward));
        }
        let over = |point: Point| match crease {
            Some((_, at, inward)) => point + inward * 2.0 * (at - point).dot(&inward).max(0.0),
            None => point,
        };
        sheet(frame, canvas, low, high);
        canvas.pops(frame, Role::Piece);
        for shape in frame.each(Role::Piece) {
            canvas.symbol(
                shape,
                frame.after[shape].value,
                frame.mark(shape).placed(over(flat.course(shape))),
            );
        }
        for edge in frame
            .each(Role::Control)
            .filter(|edge| !frame.now().landings(*edge).is_empty())
        {
            let inward = towards(Direction::of(frame.after[edge].value));
            let at = match crease {
                Some((held, ..)) if held == edge => over(flat.course(edge)),
                _ => on_edge(low, high, inward),
            };
            let tab = frame.set.figures[edge]
                .placed(at)
                .turned(angle_of(inward))
                .scaled(1.0 - frame.act(0.0, 0.1));
            canvas.put(edge, tab.on(LIFTED + 1));
            canvas.chevron(
                edge,
                Mark::square(at + inward * 0.06, tab.size.y * 0.45)
                    .inked(Ink::Blue)
                    .on(LIFTED + 2),
                inward,
            );
        }
    }

    fn place(&self, set: &Set, position: &Position, part: usize, spot: Spot) -> Point {
        if set.part(part).role != Role::Control {
            return set.cell(spot);
        }
        let [low, high] = corners(set, position);
        on_edge(low, high, towards(Direction::of(position[part].value)))
            + set.span(spot - position[part].at)
    }

    fn reach(&self, set: &Set, position: &Position, part: usize, at: Point) -> Vec<Rect<f32>> {
        let [low, high] = corners(set, position);
        let mut size = Point::repeat(set.spacing);
        if set.part(part).role == Role::Control {
            let along = usize::from(Direction::of(position[part].value).is_level());
            size[along] = (high - low)[along];
        }
        vec![around(at, size)]
    }

    fn constrain(&self, set: &Set, position: &Position, part: usize, pull: Point) -> Point {
        let inward = towards(Direction::of(position[part].value));
        let farthest = position.landings(part).pop().unwrap_or(position[part].at);
        let limit = set.span(farthest - position[part].at).norm();
        inward * pull.dot(&inward).clamp(0.0, limit)
    }

    /// The edge is held to its line, so the nearest crease will do.
    fn catches(&self, _: &Set, _: usize, _: Spot, _: Point, _: Point) -> bool {
        true
    }

    fn arrows(&self, set: &Set, position: &Position, part: usize) -> Vec<Arrow> {
        let tab = self.place(set, position, part, position[part].at);
        let narrowest = position.landings(part).into_iter().take(1);
        narrowest.map(|spot| (tab, Gesture::Drop(spot))).collect()
    }
}

/// The sheet's top left and bottom right.
fn corners(set: &Set, position: &Position) -> [Point; 2] {
    [
        [Direction::Right, Direction::Down],
        [Direction::Left, Direction::Up],
    ]
    .map(|ways| {
        let [side, end] = ways.map(|inward| {
            let edge = fold::edge(position, inward).map(|edge| position[edge].at);
            set.cell(edge.unwrap_or_default()) + towards(inward) * set.spacing / 2.0
        });
        Point::new(side.x, end.y)
    })
}

fn on_edge(low: Point, high: Point, inward: Point) -> Point {
    (low + high - (high - low).component_mul(&inward)) / 2.0
}

fn sheet(frame: &Frame, canvas: &mut Canvas, low: Point, high: Point) {
    // It doubles in width and in height by turns.
    let doubled = |first: f32| {
        (0..4u8)
            .map(|fold| {
                frame.act(
                    first + 0.22 * f32::from(fold),
                    first + 0.22 * f32::from(fold) + 0.11,
                )
            })
            .sum::<f32>()
            .exp2()
    };
    let size = (high - low).component_mul(&Point::new(doubled(0.05), doubled(0.16)));
    let middle = ((low + high) / 2.0).lerp(&frame.centre(), frame.act(0.0, 0.5));
    canvas.put(
        None,
        Mark::block(middle, size.x, size.y)
            .inked(Ink::Hollow)
            .on(BOARD),
    );
    let (first, step) = (corners(frame.set, &frame.set.start)[0], frame.set.spacing);
    // A dot wherever two creases could cross.
    let creases = |axis: usize| {
        let lines = (1u8..).map(move |line| first[axis] + f32::from(line) * step);
        (lines.take_while(move |line| *line < high[axis] - 0.05))
            .filter(move |line| *line > low[axis] + 0.05)
    };
    let width = 0.13 * step * (1.0 - frame.act(0.0, 0.1));
    for at in creases(0).flat_map(|x| creases(1).map(move |y| Point::new(x, y))) {
        canvas.put(None, Mark::disc(at, width).on(BOARD));
    }
}
