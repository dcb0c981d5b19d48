//! Times the picture's way through the positions that moves pass, which the rules have left behind.

use super::{
    frame::{Frame, Pull},
    set::Set,
};
use crate::motion::{Ease, Tween, Tweens};
use quintet_rules::blue::{Move, Position};
use std::collections::VecDeque;

/// The most that a shot may take while another waits.
const HURRIED_SECONDS: f32 = 0.09;

/// What the finger did to the picture before its move was made.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lead {
    /// Where it let go.
    pub pull: Option<Pull>,
    /// The share of the first beat that it has shown.
    pub shown: f32,
}

/// One move's animation.
#[derive(Clone, Debug)]
pub struct Shot {
    /// At least two. From each to the next is a beat.
    pub positions: Vec<Position>,
    pub cause: Option<Move>,
    pub lead: Lead,
    pub backwards: bool,
    pub seconds: f32,
}

#[derive(Clone, Debug)]
pub struct Reel {
    /// It stays when it has ended, as the picture at rest.
    shot: Shot,
    /// The share of the shot that has been shown.
    clock: Tween,
    waiting: VecDeque<Shot>,
    beat: usize,
}

impl Lead {
    pub fn pulled(pull: Option<Pull>) -> Self {
        Self { pull, shown: 0.0 }
    }

    pub fn previewed(shown: f32) -> Self {
        Self { pull: None, shown }
    }
}

impl Shot {
    /// Straight from one position to another, whatever lies between.
    pub fn morph(from: &Position, to: &Position, seconds: f32) -> Self {
        Self {
            positions: vec![from.clone(), to.clone()],
            cause: None,
            lead: Lead::default(),
            backwards: false,
            seconds,
        }
    }

    pub fn of(cause: Move, from: &Position, beats: Vec<Position>, beat_seconds: f32) -> Self {
        Self {
            seconds: beat_seconds * beats.len() as f32,
            positions: [from.clone()].into_iter().chain(beats).collect(),
            cause: Some(cause),
            lead: Lead::default(),
            backwards: false,
        }
    }

    pub fn reversed(self) -> Self {
        Self {
            backwards: true,
            lead: Lead::default(),
            seconds: self.seconds.min(0.5),
            ..self
        }
    }
}

impl Reel {
    pub fn resting(position: &Position) -> Self {
        Self {
            shot: Shot::morph(position, position, 0.0),
            clock: Tween::resting(1.0),
            waiting: VecDeque::new(),
            beat: 0,
        }
    }

    /// Shows `shots` in turn, once whatever is under way has hurried to its end.
    pub fn play(&mut self, shots: impl IntoIterator<Item = Shot>, tweens: &mut Tweens) {
        let shown = tweens.value(&self.clock);
        let left = (self.shot.seconds * (1.0 - shown)).min(HURRIED_SECONDS);
        self.clock = tweens.start(shown, 1.0, Ease::Linear.over(left));
        for shot in &mut self.waiting {
            shot.seconds = shot.seconds.min(HURRIED_SECONDS);
        }
        self.waiting.extend(shots);
    }

    /// Moves on. Returns the number of a move's beat that has just begun, after its first.
    pub fn advance(&mut self, tweens: &mut Tweens) -> Option<usize> {
        // A shot that the finger has already shown takes no time, and would not keep the game awake.
        while tweens.has_ended(&self.clock)
            && let Some(next) = self.waiting.pop_front()
        {
            let from = time_of(next.lead.shown) / (next.positions.len() - 1) as f32;
            self.clock = tweens.start(from, 1.0, Ease::Linear.over(next.seconds * (1.0 - from)));
            (self.shot, self.beat) = (next, 0);
        }
        let (beat, _) = self.split(tweens.value(&self.clock));
        (std::mem::replace(&mut self.beat, beat) < beat && !self.shot.backwards).then_some(beat)
    }

    pub fn is_still(&self, tweens: &Tweens) -> bool {
        self.waiting.is_empty() && tweens.has_ended(&self.clock)
    }

    pub fn frame<'a>(&'a self, set: &'a Set, tweens: &Tweens) -> Frame<'a> {
        let shown = tweens.value(&self.clock);
        let shown = if self.shot.backwards {
            1.0 - shown
        } else {
            shown
        };
        // A slide is one motion over all its cells. Other moves stop at each beat.
        let (beat, t) = if set.look.glides() {
            self.split(Ease::InOut.at(shown))
        } else {
            let (beat, t) = self.split(shown);
            (beat, Ease::InOut.at(t))
        };
        let pull = self.shot.lead.pull.filter(|_| beat == 0).map(|pull| Pull {
            by: pull.by * (1.0 - t),
            ..pull
        });
        Frame {
            before: &self.shot.positions[beat],
            t,
            cause: self.shot.cause,
            pulls: [None, pull],
            ..Frame::still(set, &self.shot.positions[beat + 1])
        }
    }

    /// The beat that a share of the shot falls in, and the share of that beat.
    fn split(&self, share: f32) -> (usize, f32) {
        let beats = self.shot.positions.len() - 1;
        let beat = ((share * beats as f32) as usize).min(beats - 1);
        (beat, share * beats as f32 - beat as f32)
    }
}

/// The share of a beat's time in which [`Ease::InOut`] covers `share` of its way.
fn time_of(share: f32) -> f32 {
    match share {
        ..=0.0 => 0.0,
        1.0.. => 1.0,
        _ => 0.5 - ((1.0 - 2.0 * share).asin() / 3.0).sin(),
    }
}
