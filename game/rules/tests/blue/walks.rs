//! What holds at each step of a random game, whatever the mechanic.

use crate::start;
use quintet_rules::{
    History, Phase, Rules,
    blue::{Direction, Gesture, Move, Position, Spot, mechanics::NAMES},
};
use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

/// The same choices on every run.
pub struct Dice(Pcg32);

impl Dice {
    pub fn new() -> Self {
        Self(Pcg32::seed_from_u64(5))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    pub fn pick<T: Clone>(&mut self, list: &[T]) -> T {
        list[self.below(list.len())].clone()
    }
}

/// Where each of the listed moves leads.
pub fn successors(position: &Position) -> Vec<Position> {
    let played = position.moves().into_iter().map(|mv| position.play(&mv));
    played.flatten().map(|(next, _)| next).collect()
}

/// The open positions of `steps` random moves, which start over at a win or when none is left.
pub fn walk(start: &Position, steps: usize, dice: &mut Dice) -> Vec<Position> {
    let mut positions = vec![start.clone()];
    for step in 0..steps {
        let mut open = successors(&positions[step]);
        open.retain(|next| next.phase() == Phase::Playing);
        positions.push(if open.is_empty() {
            start.clone()
        } else {
            dice.pick(&open)
        });
    }
    positions
}

/// Every kind of gesture on every part, and on parts and cells that only a damaged save names.
fn gestures(position: &Position) -> Vec<Move> {
    let mut moves = Vec::new();
    for part in (0..=position.layout().parts().len()).chain([usize::MAX]) {
        let strays = [Spot::new(1, 1), Spot::new(i16::MIN, i16::MAX)];
        let drops = position
            .landings(part)
            .into_iter()
            .chain(strays)
            .map(Gesture::Drop);
        let gestures = drops
            .chain(Direction::ALL.map(Gesture::Swipe))
            .chain([Gesture::Tap]);
        moves.extend(gestures.map(|gesture| Move { part, gesture }));
    }
    moves
}

/// Each allowed move changes something, ends on its last beat and does the same as a listed one.
pub fn check_allowed_moves(position: &Position) {
    let listed = successors(position);
    for mv in gestures(position) {
        if let Ok((next, beats)) = position.play(&mv) {
            assert_ne!(next, *position, "{mv:?}");
            assert_eq!(beats.last(), Some(&next), "{mv:?}");
            assert!(listed.contains(&next), "{mv:?} in {position:?}");
        }
    }
}

#[test]
fn an_allowed_move_is_listed_and_ends_on_its_last_beat() {
    for name in NAMES {
        walk(&start(name), 40, &mut Dice::new())
            .iter()
            .for_each(check_allowed_moves);
    }
}

#[test]
fn a_refused_move_changes_nothing() {
    for name in NAMES {
        for position in walk(&start(name), 20, &mut Dice::new()) {
            let before = History::new(position.clone());
            for mv in gestures(&position) {
                let mut game = before.clone();
                assert_eq!(game.play(mv).is_err(), game == before, "{name}: {mv:?}");
            }
        }
    }
}
