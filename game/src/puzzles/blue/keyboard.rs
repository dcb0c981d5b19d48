//! Swipes and drags by the keyboard: a shape is picked up, and then one of its moves is chosen.

use super::{
    frame::{Pull, towards},
    game::{BlueGame, Hint},
    hand::{self, Hand},
};
use crate::{draw::Point, kit::Keyed, motion::Tweens};
use quintet_rules::blue::{Direction, Gesture, Grip, Move};

/// The shape that the keyboard holds, and the move that the focus is on.
#[derive(Clone, Copy, Debug)]
pub struct Held {
    pub part: usize,
    pub aim: Option<Gesture>,
}

impl BlueGame {
    /// Each move of the held shape, with where it would end.
    pub fn landings(&self) -> Vec<(Move, Point)> {
        let (set, position) = (&self.set, self.position());
        let Some(Held { part, .. }) = self.held else {
            return Vec::new();
        };
        let gestures: Vec<_> = match position.grip(part) {
            Some(Grip::Swipe) => Direction::ALL.map(Gesture::Swipe).to_vec(),
            Some(Grip::Turn) => [Direction::Left, Direction::Right]
                .map(Gesture::Swipe)
                .to_vec(),
            _ => position
                .landings(part)
                .into_iter()
                .map(Gesture::Drop)
                .collect(),
        };
        let reach = set.reach(position, part);
        let from = reach
            .first()
            .map_or(set.bounds.center(), |area| area.center());
        let moves = gestures.into_iter().map(|gesture| Move { part, gesture });
        moves
            .map(|mv| (mv, from + hand::stroke(set, position, mv)))
            .collect()
    }

    pub fn hinted_move(&self) -> Option<Move> {
        match &self.hint {
            Hint::Shown(cue) => Some(cue.mv),
            _ => None,
        }
    }

    /// Returns the move that `key` makes, if it makes one.
    pub fn take_key(&mut self, key: Keyed, tweens: &mut Tweens) -> Option<Move> {
        let (node, point) = match key {
            Keyed::Press(node, point) | Keyed::Visit(node, point) => (node, point.xz()),
            Keyed::Arrow(way) => {
                let direction = Direction::ALL
                    .into_iter()
                    .find(|known| towards(*known) == way.cast());
                let part = self.held?.part;
                self.hold(Some(Held { part, aim: None }), tweens);
                return Some(Move {
                    part,
                    gesture: Gesture::Swipe(direction?),
                });
            }
            Keyed::LetGo => {
                self.hold(None, tweens);
                return None;
            }
        };
        let is_press = matches!(key, Keyed::Press(..));
        let touched = self.set.part_of(node);
        let landing = self.landings().into_iter().find(|(_, end)| *end == point);
        match (touched, landing.map(|(mv, _)| mv)) {
            (None, Some(mv)) if is_press => {
                self.held = None;
                return Some(mv);
            }
            (None, Some(Move { part, gesture })) => self.hold(
                Some(Held {
                    part,
                    aim: Some(gesture),
                }),
                tweens,
            ),
            // A key need not be held.
            (Some(part), _) if is_press && self.position().grip(part) == Some(Grip::Hold) => {
                self.hold(None, tweens);
                return Some(Move {
                    part,
                    gesture: Gesture::Tap,
                });
            }
            (Some(part), _) if is_press && self.held.is_none_or(|held| held.part != part) => {
                self.pick_up(part, tweens)
            }
            _ => self.hold(None, tweens),
        }
        None
    }

    /// A swipe starts on the shape, for the arrows. A drag starts at the nearest landing.
    fn pick_up(&mut self, part: usize, tweens: &mut Tweens) {
        self.held = Some(Held { part, aim: None });
        let length = |mv: &Move| hand::stroke(&self.set, self.position(), *mv).norm();
        let moves = self.landings().into_iter().map(|(mv, _)| mv);
        let drops = moves.filter(|mv| matches!(mv.gesture, Gesture::Drop(_)) && length(mv) > 0.0);
        let nearest = drops.min_by(|a, b| length(a).total_cmp(&length(b)));
        let aim = self.hinted_move().filter(|mv| mv.part == part).or(nearest);
        self.hold(
            Some(Held {
                part,
                aim: aim.map(|mv| mv.gesture),
            }),
            tweens,
        );
        self.stir(tweens);
    }

    fn hold(&mut self, held: Option<Held>, tweens: &mut Tweens) {
        self.held = held;
        let Some(Held { part, aim }) = held else {
            return self.hand.cancel(tweens);
        };
        let (set, position) = (&self.set, self.position());
        let stroke = aim.map(|gesture| hand::stroke(set, position, Move { part, gesture }));
        // Short of the landing, so that what lies there stays in sight.
        let by = set
            .look
            .constrain(set, position, part, stroke.unwrap_or_default() * 0.7);
        self.hand = Hand::Holding {
            from: Point::zeros(),
            finger: Point::zeros(),
            travelled: 0.0,
            pull: Pull { part, by },
        };
    }
}
