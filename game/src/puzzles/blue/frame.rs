//! One moment of a level: somewhere between two positions, perhaps under a finger.

use super::{
    canvas::{Canvas, LIFTED, PIECES},
    set::Set,
};
use crate::{
    draw::{Mark, Point},
    motion::Ease,
};
use quintet_rules::blue::{Direction, Gesture, Grip, Move, Position, Role};
use std::f32::consts::PI;

/// How far a shape has been drawn from its place.
#[derive(Clone, Copy, Debug)]
pub struct Pull {
    pub part: usize,
    pub by: Point,
}

#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub set: &'a Set,
    pub before: &'a Position,
    pub after: &'a Position,
    /// The share of the way from `before` to `after`.
    pub t: f32,
    /// The move that leads from one to the other. After a reset they are any two positions.
    pub cause: Option<Move>,
    /// What the finger is doing, and what is left of what it did in the move.
    pub pulls: [Option<Pull>; 2],
    /// The shape under the finger.
    pub held: Option<usize>,
    /// Swings between 0 and 1 for a while after anything happens, to draw the eye.
    pub stir: f32,
    /// From 0 at the win to 1 when nothing is left.
    pub payoff: f32,
}

/// Goes from 0 to 1 as `t` goes from `start` to `end`, gently at both.
pub fn during(t: f32, start: f32, end: f32) -> f32 {
    Ease::InOut.at((t - start) / (end - start))
}

/// Goes from 0 to 1 and back as `t` goes from 0 to 1.
pub fn arch(t: f32) -> f32 {
    (PI * t.clamp(0.0, 1.0)).sin().max(0.0)
}

/// Between 0 and 1, and far from what its neighbours in `order` get.
pub fn scatter(order: impl Into<f32>) -> f32 {
    (order.into() * 0.618).rem_euclid(1.0)
}

pub fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// A unit step on the ground.
pub fn towards(direction: Direction) -> Point {
    Point::new(direction.step().x.into(), direction.step().y.into())
}

/// A unit step at `angle`, clockwise from up.
pub fn bearing(angle: f32) -> Point {
    Point::new(angle.sin(), -angle.cos())
}

/// The angle of `step`, clockwise from up.
pub fn angle_of(step: Point) -> f32 {
    step.x.atan2(-step.y)
}

impl<'a> Frame<'a> {
    pub fn still(set: &'a Set, position: &'a Position) -> Self {
        Self {
            set,
            before: position,
            after: position,
            t: 1.0,
            cause: None,
            pulls: [None; 2],
            held: None,
            stir: 0.0,
            payoff: 0.0,
        }
    }

    pub fn paint(&self) -> Canvas {
        let mut canvas = Canvas::new(self);
        if self.payoff < 1.0 {
            self.set.look.paint(self, &mut canvas);
        }
        canvas
    }

    /// The parts with `role`, gone or not.
    pub fn each(&self, role: Role) -> impl Iterator<Item = usize> + 'a {
        self.before.layout().having(role).iter().copied()
    }

    /// This frame for something that changes only between `start` and `end` of the beat.
    pub fn within(&self, start: f32, end: f32) -> Self {
        Self {
            t: during(self.t, start, end),
            ..*self
        }
    }

    /// The nearer of the two positions.
    pub fn now(&self) -> &'a Position {
        if self.t < 0.5 {
            self.before
        } else {
            self.after
        }
    }

    /// Any measure of a position, at this moment.
    pub fn blend<T: Into<f32>>(&self, measure: impl Fn(&Position) -> T) -> f32 {
        lerp(
            measure(self.before).into(),
            measure(self.after).into(),
            self.t,
        )
    }

    pub fn value(&self, part: usize) -> f32 {
        self.blend(|position| position[part].value)
    }

    /// 1 for a part whose value is not 0.
    pub fn whiteness(&self, part: usize) -> f32 {
        self.blend(|position| position[part].value != 0)
    }

    /// 0 for a part that is gone.
    pub fn presence(&self, part: usize) -> f32 {
        self.blend(|position| !position[part].gone)
    }

    /// A count that goes round every `period`, which takes the short way.
    pub fn cycle(&self, period: i8, count: impl Fn(&Position) -> i8) -> f32 {
        let (from, half) = (count(self.before), period / 2);
        let change = (count(self.after) - from + half - 1).rem_euclid(period) - half + 1;
        f32::from(from) + f32::from(change) * self.t
    }

    pub fn has_moved(&self, part: usize) -> bool {
        self.before[part].at != self.after[part].at
    }

    /// Whether `part` goes in this beat.
    pub fn is_leaving(&self, part: usize) -> bool {
        !self.before[part].gone && self.after[part].gone
    }

    pub fn is_cause(&self, part: usize) -> bool {
        self.cause.is_some_and(|cause| cause.part == part)
    }

    /// The way that the move was swiped.
    pub fn swipe(&self) -> Option<Direction> {
        match self.cause?.gesture {
            Gesture::Swipe(direction) => Some(direction),
            _ => None,
        }
    }

    pub fn pull(&self, part: usize) -> Point {
        let pulls = self.pulls.iter().flatten().filter(|pull| pull.part == part);
        pulls.map(|pull| pull.by).sum()
    }

    /// The pull on the backdrop, as far as a shape that is about to slide gives way to it.
    pub fn lean(&self) -> Point {
        self.each(Role::Backdrop)
            .map(|part| self.pull(part))
            .sum::<Point>()
            * 0.22
    }

    /// Where `part` is in `position`.
    pub fn place(&self, position: &Position, part: usize) -> Point {
        self.set
            .look
            .place(self.set, position, part, position[part].at)
    }

    /// Where `part` is on its way, leaving out any pull.
    pub fn course(&self, part: usize) -> Point {
        self.place(self.before, part)
            .lerp(&self.place(self.after, part), self.t)
    }

    /// Where `part` is. One that is dragged to places goes with the finger.
    pub fn at(&self, part: usize) -> Point {
        match self.set.start.grip(part) {
            Some(Grip::Drop) => self.course(part) + self.pull(part),
            _ => self.course(part),
        }
    }

    /// The saved figure of `part`, where the part now is. One that is carried is on top.
    pub fn mark(&self, part: usize) -> Mark {
        let carried =
            self.pull(part) != Point::zeros() || (self.is_cause(part) && self.has_moved(part));
        let figure = self.set.figures[part].scaled(self.presence(part));
        figure
            .placed(self.at(part))
            .on(if carried { LIFTED } else { PIECES })
    }

    /// For a picture of `part`: where it is, and as large as its figure is wide.
    pub fn pose(&self, part: usize) -> Mark {
        let is_carried = self.held == Some(part);
        self.mark(part).on(if is_carried { LIFTED } else { PIECES })
    }

    /// The tiles' places, in the order of their values.
    pub fn route(&self) -> Vec<Point> {
        let mut stops: Vec<_> = self.each(Role::Tile).collect();
        stops.sort_by_key(|stop| self.before[*stop].value);
        stops
            .iter()
            .map(|stop| self.set.figures[*stop].at)
            .collect()
    }

    /// How many of the route's legs `part` has behind it.
    pub fn progress(&self, part: usize) -> f32 {
        self.blend(|position| {
            let here = position.find(Role::Tile, position[part].at);
            let is_behind = |stop: &usize| {
                here.is_some_and(|here| position[*stop].value < position[here].value)
            };
            position.all(Role::Tile).filter(is_behind).count() as f32
        })
    }

    /// The rectangle that the figures with `role` have their middles in, as two corners.
    pub fn extent(&self, role: Role) -> (Point, Point) {
        let (low, high) = self.before.layout().bounds(&[role]);
        (self.set.cell(low), self.set.cell(high))
    }

    /// The first part with `role`. A look asks only for roles that its mechanic needs.
    pub fn the(&self, role: Role) -> usize {
        self.each(role).next().unwrap_or_default()
    }

    /// Goes from 0 to 1 over a part of the payoff.
    pub fn act(&self, start: f32, end: f32) -> f32 {
        during(self.payoff, start, end)
    }

    /// Like [`Self::act`], but it starts slowly and ends fast, for what leaves the screen.
    pub fn rush(&self, start: f32, end: f32) -> f32 {
        ((self.payoff - start) / (end - start))
            .clamp(0.0, 1.0)
            .powf(2.2)
    }

    pub fn centre(&self) -> Point {
        self.set.bounds.center()
    }

    /// From `point` to just past the farthest corner of the screen.
    pub fn far(&self, point: Point) -> f32 {
        let window = self.set.view.window;
        ((point - window.center()).abs() + window.size / 2.0).norm() + 0.3
    }
}
