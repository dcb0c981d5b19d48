//! Holding, turning and tracing: a move that the finger makes bit by bit, and sees as it goes.
//!
//! The picture shows the move's first beat, as far as the finger has got. At its end the move is
//! made, and the same finger may go on to the next.

use super::{
    frame::{Frame, angle_of},
    set::Set,
};
use crate::{
    draw::{Mark, Point},
    motion::{Ease, Tween, Tweens},
};
use quintet_rules::{
    Phase, Rules,
    blue::{Direction, Gesture, Grip, Move, Position},
};
use std::f32::consts::{PI, TAU};

const HOLD_SECONDS: f32 = 0.9;
/// A move that is let go past this share of the way is finished for the player.
const HALFWAY: f32 = 0.5;
/// The share of a step's length that a finger must have gone.
const ARRIVED: f32 = 0.92;
/// Within this many dp of a pivot, a finger's angle means nothing.
const HUB: f32 = 10.0;
/// How much of a move shows that it can be made.
const TEASE: f32 = 0.3;

/// How a part turns.
#[derive(Clone, Copy)]
pub struct Wheel {
    pub pivot: Point,
    /// Where a hint takes hold of it.
    pub handle: Point,
    /// The angle of one move, which is less than half a turn.
    pub notch: f32,
}

impl Wheel {
    /// One that turns about the middle of `figure`, and is taken near its top.
    pub fn of(figure: Mark, notch: f32) -> Self {
        Self {
            pivot: figure.at,
            handle: figure.at - Point::y() * 0.42 * figure.size.y,
            notch,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Steady {
    finger: Option<Finger>,
    preview: Option<Preview>,
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    part: usize,
    grip: Grip,
    at: Point,
    /// Where the move under way began.
    from: Point,
    /// The angle that it has turned through since then.
    swept: f32,
    moves: u32,
    was_refused: bool,
}

#[derive(Clone, Debug)]
struct Preview {
    mv: Move,
    beat: Position,
    share: Tween,
    is_tease: bool,
}

/// What came of lifting the finger.
pub enum Lift {
    /// The move, and how much of it has been shown.
    Move(Move, f32),
    /// The finger did too little to this part.
    Short(usize, Point),
    Nothing,
}

/// The first thing that `mv` shows, whether or not it is allowed.
fn first_beat(position: &Position, mv: Move) -> Option<Position> {
    let played = position.play(&mv);
    let beats = played.map_or_else(|refused| refused.beats, |(_, beats)| beats);
    beats.into_iter().next()
}

impl Steady {
    pub fn takes(grip: Option<Grip>) -> bool {
        matches!(grip, Some(Grip::Hold | Grip::Turn | Grip::Trace))
    }

    pub fn press(&mut self, part: usize, at: Point, position: &Position, tweens: &mut Tweens) {
        self.preview = None;
        self.finger = position.grip(part).map(|grip| Finger {
            part,
            grip,
            at,
            from: at,
            swept: 0.0,
            moves: 0,
            was_refused: false,
        });
        if position.grip(part) == Some(Grip::Hold) {
            let mv = Move {
                part,
                gesture: Gesture::Tap,
            };
            self.show(mv, position, tweens.timer(HOLD_SECONDS));
        }
    }

    pub fn is_down(&self) -> bool {
        self.finger.is_some()
    }

    pub fn follow(&mut self, to: Point, set: &Set, position: &Position) {
        let Some(finger) = &mut self.finger else {
            return;
        };
        if finger.grip == Grip::Turn {
            let pivot = set.look.wheel(set, position, finger.part).pivot;
            if (to - pivot).norm() < HUB * set.view.dp {
                return;
            }
            let turned = angle_of(to - pivot) - angle_of(finger.at - pivot);
            finger.swept += (turned + PI).rem_euclid(TAU) - PI;
        }
        finger.at = to;
    }

    /// Brings the preview up to date, and returns the move if the finger has reached its end.
    pub fn take_move(
        &mut self,
        set: &Set,
        position: &Position,
        tweens: &Tweens,
    ) -> Option<(Move, f32)> {
        let mut finger = self.finger?;
        if finger.grip == Grip::Hold {
            let preview = self
                .preview
                .take_if(|preview| tweens.has_ended(&preview.share))?;
            self.finger = None;
            return Some((preview.mv, 1.0));
        }
        self.preview = None;
        let (mv, share, is_done) = match finger.grip {
            Grip::Turn => finger.turn(set, position),
            _ => finger.trace(set, position)?,
        };
        self.show(mv, position, Tween::resting(share));
        if self.preview.is_none() {
            // It is jammed this way. That is said once, and the other way needs no winding back.
            let is_news = share > HALFWAY && !finger.was_refused;
            if share > HALFWAY {
                (finger.swept, finger.was_refused) = (0.0, true);
            }
            self.finger = Some(finger);
            return is_news.then_some((mv, 0.0));
        }
        if is_done {
            self.preview = None;
            finger.moves += 1;
        }
        // A move that is shown and then taken back ends the gesture.
        self.finger = Some(finger).filter(|_| !is_done || position.play(&mv).is_ok());
        is_done.then_some((mv, share))
    }

    pub fn lift(&mut self, tweens: &mut Tweens) -> Lift {
        let Some(finger) = self.finger else {
            return Lift::Nothing;
        };
        let far = self
            .preview
            .as_ref()
            .map(|preview| (preview.mv, tweens.value(&preview.share)));
        self.cancel(tweens);
        match far {
            Some((mv, share)) if share > HALFWAY && finger.grip != Grip::Hold => {
                self.preview = None;
                Lift::Move(mv, share)
            }
            _ if finger.moves == 0 && !finger.was_refused => Lift::Short(finger.part, finger.at),
            _ => Lift::Nothing,
        }
    }

    /// Lets the picture run back. Returns how many moves the finger had made.
    pub fn cancel(&mut self, tweens: &mut Tweens) -> u32 {
        if let (Some(_), Some(preview)) = (self.finger, &mut self.preview) {
            preview.share = tweens.start(tweens.value(&preview.share), 0.0, Ease::Out.over(0.3));
        }
        self.finger.take().map_or(0, |finger| finger.moves)
    }

    /// Shows the start of `mv`, twice, unless something else is on show.
    pub fn tease(&mut self, mv: Move, position: &Position, tweens: &mut Tweens) {
        let shown = self.shown(tweens).map_or(0.0, |(_, share)| share);
        if !self.is_down() && shown < TEASE {
            self.show(mv, position, tweens.pulses(2, 1.6));
            self.preview
                .iter_mut()
                .for_each(|preview| preview.is_tease = true);
        }
    }

    /// The position has changed, perhaps not by this finger's doing.
    pub fn forget(&mut self, position: &Position) {
        self.preview = None;
        self.finger = self.finger.filter(|finger| {
            finger.grip != Grip::Hold
                && position.grip(finger.part).is_some()
                && position.phase() == Phase::Playing
        });
    }

    /// Where a finger is resting, and the share of its wait that is over.
    pub fn wait(&self, tweens: &Tweens) -> Option<(Point, f32)> {
        let finger = self.finger.filter(|finger| finger.grip == Grip::Hold)?;
        Some((finger.at, self.shown(tweens)?.1))
    }

    pub fn frame<'a>(
        &'a self,
        set: &'a Set,
        position: &'a Position,
        tweens: &Tweens,
    ) -> Option<Frame<'a>> {
        let (preview, t) = self.shown(tweens)?;
        Some(Frame {
            after: &preview.beat,
            t,
            cause: Some(preview.mv),
            ..Frame::still(set, position)
        })
    }

    fn shown(&self, tweens: &Tweens) -> Option<(&Preview, f32)> {
        let preview = self.preview.as_ref()?;
        let share = match preview.is_tease {
            true => TEASE * tweens.pulse(&preview.share),
            false => tweens.value(&preview.share),
        };
        (share > 0.0).then_some((preview, share))
    }

    fn show(&mut self, mv: Move, position: &Position, share: Tween) {
        self.preview = first_beat(position, mv).map(|beat| Preview {
            mv,
            beat,
            share,
            is_tease: false,
        });
    }
}

/// Each returns the move under way, the share of it that is made, and whether that is enough. If
/// so, the finger is left at the start of the next.
impl Finger {
    fn turn(&mut self, set: &Set, position: &Position) -> (Move, f32, bool) {
        let notch = set.look.wheel(set, position, self.part).notch;
        let way = if self.swept > 0.0 {
            Direction::Right
        } else {
            Direction::Left
        };
        let share = (self.swept.abs() / notch).min(1.0);
        if share == 1.0 {
            self.swept -= notch.copysign(self.swept);
        }
        (
            Move {
                part: self.part,
                gesture: Gesture::Swipe(way),
            },
            share,
            share == 1.0,
        )
    }

    fn trace(&mut self, set: &Set, position: &Position) -> Option<(Move, f32, bool)> {
        let place = |spot| set.look.place(set, position, self.part, spot);
        let (pull, here) = (self.at - self.from, place(position[self.part].at));
        let legs = position
            .landings(self.part)
            .into_iter()
            .map(|spot| (spot, place(spot) - here));
        let along = |leg: Point| pull.dot(&leg) / leg.norm().max(f32::EPSILON);
        let (spot, leg) = legs
            .filter(|(_, leg)| along(*leg) > 0.0)
            .max_by(|a, b| along(a.1).total_cmp(&along(b.1)))?;
        let share = (along(leg) / leg.norm()).min(1.0);
        // Fingers cut corners, so one that has gone far enough need not have gone quite straight.
        let is_done = share > HALFWAY && pull.norm() >= ARRIVED * leg.norm();
        if is_done {
            self.from += leg;
        }
        Some((
            Move {
                part: self.part,
                gesture: Gesture::Drop(spot),
            },
            share,
            is_done,
        ))
    }
}
