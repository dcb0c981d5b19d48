//! The arrowheads that say which way something goes. A tap on one makes its move.

use super::{frame::towards, set::Set};
use crate::draw::Point;
use quintet_rules::blue::{Direction, Gesture, Position, Role};

/// How far from an arrow a tap still finds it, in dp.
const REACH: f32 = 26.0;
/// From a tray's rim to the tip of each of its arrows.
pub const PAST_RIM: f32 = 0.26;

/// Where an arrow is drawn, and the gesture that it stands for.
pub type Arrow = (Point, Gesture);

/// One on each side of the backdrop `part`.
pub fn round_tray(set: &Set, part: usize) -> Vec<Arrow> {
    let rim = set.figures[part];
    swipes(
        rim.at,
        rim.size / 2.0 + Point::repeat(PAST_RIM),
        Direction::ALL,
    )
}

/// One for each of `ways`, at `distance` across or down from `middle`.
pub fn swipes(
    middle: Point,
    distance: Point,
    ways: impl IntoIterator<Item = Direction>,
) -> Vec<Arrow> {
    let arrow = |way| {
        (
            middle + towards(way).component_mul(&distance),
            Gesture::Swipe(way),
        )
    };
    ways.into_iter().map(arrow).collect()
}

/// What a tap at `point` on `part` asks for, if it is on an arrow.
pub fn tapped(set: &Set, position: &Position, part: usize, point: Point) -> Option<Gesture> {
    let arrows = set.look.arrows(set, position, part).into_iter();
    let gaps = arrows.map(|(at, gesture)| ((at - point).norm(), gesture));
    let (gap, gesture) = gaps.min_by(|a, b| a.0.total_cmp(&b.0))?;
    // Arrows may stand close round a shape, and a tap on that is on none of them.
    let shapes = position
        .all(Role::Actor)
        .chain([part])
        .filter(|shape| !set.is_backdrop(*shape));
    let mut middles = shapes.map(|shape| set.look.place(set, position, shape, position[shape].at));
    (gap < REACH * set.view.dp && middles.all(|middle| gap <= (middle - point).norm()))
        .then_some(gesture)
}
