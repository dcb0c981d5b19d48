//! Fill a hole to turn blue each run of white discs between it and a blue one.
//!
//! A piece is white unless its value is 0. A socket is a hole, which is gone once it is filled and
//! then counts as a blue disc.

use super::{Mechanic, Turn, check_off_pieces, is_blue};
use crate::blue::{Direction, Gesture, Grip, LayoutError, Position, Role, Spot};

pub(super) struct Pinch;

fn pinched(position: &Position, hole: usize, direction: Direction) -> Vec<usize> {
    let mut run = Vec::new();
    for spot in position[hole].at.ray(direction) {
        match position.find(Role::Piece, spot) {
            Some(disc) if position[disc].value != 0 => run.push(disc),
            None if !is_filled(position, spot) => return Vec::new(),
            _ => break,
        }
    }
    run
}

fn is_filled(position: &Position, spot: Spot) -> bool {
    let mut holes = position.layout().having(Role::Socket).iter();
    holes.any(|hole| position[*hole].gone && position[*hole].at == spot)
}

impl Mechanic for Pinch {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Socket, Grip::Tap)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Piece]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_off_pieces(start, Role::Socket)
    }

    fn play(&self, turn: &mut Turn, part: usize, _: Gesture) -> Option<()> {
        let runs = Direction::ALL.map(|direction| pinched(turn, part, direction));
        let longest = runs
            .iter()
            .map(Vec::len)
            .max()
            .filter(|length| *length > 0)?;
        turn[part].gone = true;
        for distance in 0..longest {
            turn.beat();
            for disc in runs.iter().filter_map(|run| run.get(distance)) {
                turn[*disc].value = 0;
            }
        }
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_blue(position, Role::Piece)
    }
}
