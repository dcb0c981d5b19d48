//! Makes a swipe or a drop out of a drag, and leans shapes the way that they can go.

use super::{
    frame::{Pull, towards},
    set::Set,
};
use crate::{
    draw::Point,
    motion::{Ease, Tween, Tweens},
};
use fyrox::core::algebra::Rotation2;
use quintet_rules::blue::{Direction, Gesture, Grip, Move, Position, Role, Spot};

/// A finger that moves less than this many dp has only tapped.
const SLOP: f32 = 14.0;
/// How far a shape leans to show that it can be moved.
const TEASE: f32 = 0.38;

#[derive(Clone, Debug, Default)]
pub enum Hand {
    #[default]
    Empty,
    Holding {
        /// Where the finger went down.
        from: Point,
        /// Where it is now.
        finger: Point,
        travelled: f32,
        pull: Pull,
    },
    /// The shape was let go, and the tween takes its pull from 1 to 0.
    Returning(Pull, Tween),
    /// The shape leans as the tween pulses.
    Teasing(Pull, Tween),
}

/// What came of a drag.
pub enum Release {
    Move(Move, Pull),
    /// The finger hardly moved from this point.
    Tap(usize, Point),
    /// The shape was put, or pushed, where it cannot go.
    Miss(usize, Point),
    /// It was put back.
    Nothing,
}

/// How far a finger goes to make `mv`.
pub fn stroke(set: &Set, position: &Position, mv: Move) -> Point {
    let place = |spot| set.look.place(set, position, mv.part, spot);
    if let (Some(Grip::Turn), Some(spin)) = (position.grip(mv.part), mv.gesture.spin()) {
        let wheel = set.look.wheel(set, position, mv.part);
        let arm = wheel.handle - wheel.pivot;
        return Rotation2::new(wheel.notch * f32::from(spin)) * arm - arm;
    }
    match mv.gesture {
        Gesture::Tap => Point::zeros(),
        Gesture::Swipe(direction) => towards(direction),
        Gesture::Drop(spot) => place(spot) - place(position[mv.part].at),
    }
}

impl Hand {
    pub fn grab(part: usize, from: Point) -> Self {
        Self::Holding {
            from,
            finger: from,
            travelled: 0.0,
            pull: Pull {
                part,
                by: Point::zeros(),
            },
        }
    }

    pub fn tease(set: &Set, position: &Position, mv: Move, tweens: &mut Tweens) -> Self {
        let way = stroke(set, position, mv)
            .try_normalize(f32::EPSILON)
            .unwrap_or_default();
        let by = set.look.constrain(set, position, mv.part, way * TEASE);
        // The backdrop passes on only a part of its pull.
        let by = if set.is_backdrop(mv.part) {
            by * 2.2
        } else {
            by
        };
        Self::Teasing(Pull { part: mv.part, by }, tweens.pulses(2, 1.3))
    }

    pub fn held(&self) -> Option<usize> {
        match self {
            Self::Holding { pull, .. } => Some(pull.part),
            _ => None,
        }
    }

    pub fn pull(&self, tweens: &Tweens) -> Option<Pull> {
        let (pull, strength) = match self {
            Self::Empty => return None,
            Self::Holding { pull, .. } => (pull, 1.0),
            Self::Returning(pull, tween) => (pull, tweens.value(tween)),
            Self::Teasing(pull, tween) => (pull, tweens.pulse(tween)),
        };
        Some(Pull {
            by: pull.by * strength,
            ..*pull
        })
    }

    pub fn follow(&mut self, to: Point, set: &Set, position: &Position) {
        if let Self::Holding {
            from,
            finger,
            travelled,
            pull,
        } = self
        {
            *finger = to;
            let mut by = to - *from;
            *travelled = travelled.max(by.norm());
            if position.grip(pull.part) == Some(Grip::Swipe) {
                let way = towards(nearest_direction(by));
                by = way * by.dot(&way).min(1.0);
            }
            pull.by = set.look.constrain(set, position, pull.part, by);
        }
    }

    /// Lets the held shape go back to its place.
    pub fn cancel(&mut self, tweens: &mut Tweens) {
        if let Self::Holding { pull, .. } = *self {
            *self = Self::Returning(pull, tweens.start(1.0, 0.0, Ease::Out.over(0.25)));
        }
    }

    pub fn release(&mut self, set: &Set, position: &Position, tweens: &mut Tweens) -> Release {
        let Self::Holding {
            from,
            finger,
            travelled,
            pull,
        } = *self
        else {
            return Release::Nothing;
        };
        self.cancel(tweens);
        let (part, slop) = (pull.part, SLOP * set.view.dp);
        let gesture = if travelled < slop {
            return Release::Tap(part, from);
        } else if (finger - from).norm() < slop {
            return Release::Nothing;
        } else if pull.by.norm() < slop {
            return Release::Miss(part, from);
        } else if position.grip(part) == Some(Grip::Swipe) {
            Gesture::Swipe(nearest_direction(pull.by))
        } else {
            let place = |spot| set.look.place(set, position, part, spot);
            let home = position[part].at;
            let point = place(home) + pull.by;
            let spots = position.landings(part).into_iter().chain([home]);
            let catching =
                spots.filter(|spot| set.look.catches(set, part, *spot, point, place(*spot)));
            match catching.min_by(|a, b| {
                (place(*a) - point)
                    .norm()
                    .total_cmp(&(place(*b) - point).norm())
            }) {
                None => return Release::Miss(part, point),
                Some(spot) if spot == home && pull.by.norm() < 0.5 => return Release::Nothing,
                Some(spot) if spot == home || is_on_another(set, position, part, point, spot) => {
                    return Release::Miss(part, point);
                }
                Some(spot) => Gesture::Drop(spot),
            }
        };
        Release::Move(Move { part, gesture }, pull)
    }
}

/// Whether `point` is nearer to another shape like `part` than to `landing`. A drop there is meant
/// for that shape, and must not slide off it into some other move.
fn is_on_another(set: &Set, position: &Position, part: usize, point: Point, landing: Spot) -> bool {
    let gap = |shape, spot| (set.look.place(set, position, shape, spot) - point).norm();
    // Shapes of several cells lie in a tray, and one's middle says little of where it is.
    let is_one_cell = position.layout().pattern(part).size().x == 0;
    let role = set.part(part).role;
    let mut others = position
        .all(role)
        .filter(|other| *other != part && position[*other].at != landing);
    is_one_cell
        && role == Role::Piece
        && others.any(|other| gap(other, position[other].at) < gap(part, landing))
}

fn nearest_direction(step: Point) -> Direction {
    let along = |direction: &Direction| step.dot(&towards(*direction));
    let nearest = Direction::ALL
        .into_iter()
        .max_by(|a, b| along(a).total_cmp(&along(b)));
    nearest.unwrap_or(Direction::Up)
}
