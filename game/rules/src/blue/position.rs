//! How a level stands, whatever its mechanic.

use super::{
    Direction, Gesture, Grip, Layout, LayoutError, Move, Part, Refused, Role, Spot, mechanics::Turn,
};
use crate::{Phase, Rules};
use serde::{Deserialize, Serialize};
use std::{
    ops::{Index, IndexMut},
    sync::Arc,
};

/// What has become of one part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Its cell.
    pub at: Spot,
    /// Its size, colour, direction or kind.
    pub value: i8,
    /// Whether it has left the level.
    pub gone: bool,
    /// How it came to be so, for the picture alone. No rule reads it.
    pub trace: i8,
}

/// A [`Piece`] for each part of a [`Layout`]. It is saved as that layout, since a history saves
/// only its start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Position {
    pub(super) layout: Arc<Layout>,
    pub(super) pieces: Vec<Piece>,
}

/// Part of the save format.
#[derive(Serialize, Deserialize)]
struct Stored {
    mechanic: String,
    parts: Vec<Part>,
}

impl Position {
    /// The start of a level whose mechanic is named `mechanic`.
    pub fn start(mechanic: &str, parts: Vec<Part>) -> Result<Self, LayoutError> {
        let pieces = parts.iter().map(|part| Piece {
            at: part.at,
            value: part.value,
            gone: false,
            trace: 0,
        });
        let start = Self {
            pieces: pieces.collect(),
            layout: Arc::new(Layout::new(mechanic, parts)?),
        };
        start.layout.mechanic.check(&start)?;
        match start.phase() {
            Phase::Playing => Ok(start),
            _ => Err(LayoutError::Solved),
        }
    }

    /// The level that it is a position of.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The parts that have `role` and are not gone.
    pub fn all(&self, role: Role) -> impl Iterator<Item = usize> + '_ {
        let parts = self.layout.having(role).iter().copied();
        parts.filter(|part| !self[*part].gone)
    }

    /// The one of those that is at `spot`.
    pub fn find(&self, role: Role, spot: Spot) -> Option<usize> {
        self.all(role).find(|part| self[*part].at == spot)
    }

    /// The first of those, where a level has only one.
    pub fn only(&self, role: Role) -> Option<usize> {
        self.all(role).next()
    }

    /// The one of those whose value is `value`.
    pub fn valued(&self, role: Role, value: i8) -> Option<usize> {
        self.all(role).find(|part| self[*part].value == value)
    }

    /// The nearest part with one of `roles` that lies in `direction` from `spot`.
    pub fn next_in_line(&self, roles: &[Role], spot: Spot, direction: Direction) -> Option<usize> {
        let (mut nearest, mut least) = (None, i16::MAX);
        for role in roles {
            for part in self.all(*role) {
                let offset = self[part].at - spot;
                let distance = offset.along(direction);
                if offset.turned().along(direction) == 0 && (1..least).contains(&distance) {
                    (nearest, least) = (Some(part), distance);
                }
            }
        }
        nearest
    }

    /// The tile at `spot`, unless a wall stands on it.
    pub fn floor(&self, spot: Spot) -> Option<usize> {
        let tile = self.find(Role::Tile, spot);
        tile.filter(|_| self.find(Role::Wall, spot).is_none())
    }

    /// The kind of gesture that `part` takes, if it can be touched.
    pub fn grip(&self, part: usize) -> Option<Grip> {
        let role = self.layout.parts().get(part)?.role;
        let mut grips = self.layout.mechanic.grips().iter();
        let (_, grip) = grips.find(|(gripped, _)| *gripped == role)?;
        (!self[part].gone).then_some(*grip)
    }

    /// Where `part` may be dropped. A drop there can still be refused.
    pub fn landings(&self, part: usize) -> Vec<Spot> {
        match self.grip(part) {
            Some(Grip::Drop | Grip::Trace) => self.layout.mechanic.landings(self, part),
            _ => Vec::new(),
        }
    }

    /// The moves worth trying. Every move that is allowed does the same as one of them.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.list_moves(&mut moves);
        moves
    }

    pub(super) fn list_moves(&self, moves: &mut Vec<Move>) {
        let mechanic = self.layout.mechanic;
        for (role, grip) in mechanic.grips() {
            for part in self.all(*role) {
                let on = |gesture| Move { part, gesture };
                match grip {
                    Grip::Tap | Grip::Hold => moves.push(on(Gesture::Tap)),
                    Grip::Turn => moves.extend(
                        [Direction::Left, Direction::Right].map(|way| on(Gesture::Swipe(way))),
                    ),
                    Grip::Swipe => {
                        let ways = mechanic.ways(self, part).iter();
                        moves.extend(ways.map(|way| on(Gesture::Swipe(*way))));
                    }
                    Grip::Drop | Grip::Trace => {
                        let (from, swaps) = (self[part].at, mechanic.drops_swap());
                        let landings = (mechanic.landings(self, part).into_iter())
                            .filter(|to| !swaps || (from.y, from.x) < (to.y, to.x));
                        moves.extend(landings.map(|spot| on(Gesture::Drop(spot))));
                    }
                }
            }
        }
    }

    /// Where one of its [`moves`](Self::moves) leads, if it changes anything. It is quicker than
    /// `play`, which keeps the beats.
    pub(crate) fn after(&self, mv: Move) -> Option<Self> {
        let mut turn = Turn::silent(self.clone());
        (turn.apply(mv) && turn.pieces != self.pieces).then(|| turn.finish().0)
    }

    /// The same number for positions that play alike, whichever of two twins stands where.
    pub(super) fn key(&self) -> u64 {
        let canonical = self.layout.mechanic.canonical(self);
        let pieces = canonical
            .as_ref()
            .unwrap_or(self)
            .pieces
            .iter()
            .zip(&self.layout.classes);
        (pieces.filter(|(piece, _)| !piece.gone)).fold(0, |key: u64, (piece, class)| {
            let [[x0, x1], [y0, y1]] = [piece.at.x, piece.at.y].map(i16::to_le_bytes);
            let bytes = [x0, x1, y0, y1, piece.value as u8, *class, 1, 0];
            key.wrapping_add(scramble(u64::from_le_bytes(bytes)))
        })
    }

    fn takes(&self, Move { part, gesture }: Move) -> bool {
        match (self.grip(part), gesture) {
            (Some(Grip::Tap | Grip::Hold), Gesture::Tap)
            | (Some(Grip::Swipe), Gesture::Swipe(_)) => true,
            (Some(Grip::Turn), _) => gesture.spin().is_some(),
            (Some(Grip::Drop | Grip::Trace), Gesture::Drop(spot)) => {
                self.landings(part).contains(&spot)
            }
            _ => false,
        }
    }
}

/// Spreads each bit over all 64, so that sums of different pieces do not meet.
fn scramble(mut bits: u64) -> u64 {
    for _ in 0..2 {
        bits = bits.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        bits ^= bits >> 32;
    }
    bits
}

impl Rules for Position {
    type Move = Move;
    /// The positions that the move passes through, one for each cause and effect, and its result.
    type Event = Vec<Self>;
    type Refusal = Refused;

    fn play(&self, mv: &Move) -> Result<(Self, Vec<Self>), Refused> {
        if !self.takes(*mv) {
            return Err(Refused::default());
        }
        let mut turn = Turn::recorded(self.clone());
        let allowed = turn.apply(*mv);
        let (next, mut beats) = turn.finish();
        if !allowed || next.key() == self.key() {
            return Err(Refused { beats });
        }
        if beats.last() != Some(&next) {
            beats.push(next.clone());
        }
        Ok((next, beats))
    }

    /// A dead end is not a loss, as undo and reset lead out of it.
    fn phase(&self) -> Phase {
        if self.layout.mechanic.is_solved(self) {
            Phase::Won
        } else {
            Phase::Playing
        }
    }
}

impl Index<usize> for Position {
    type Output = Piece;

    fn index(&self, part: usize) -> &Piece {
        &self.pieces[part]
    }
}

impl IndexMut<usize> for Position {
    fn index_mut(&mut self, part: usize) -> &mut Piece {
        &mut self.pieces[part]
    }
}

impl From<Position> for Stored {
    fn from(position: Position) -> Self {
        Self {
            mechanic: position.layout.name().to_owned(),
            parts: position.layout.parts().to_vec(),
        }
    }
}

impl TryFrom<Stored> for Position {
    type Error = LayoutError;

    fn try_from(stored: Stored) -> Result<Self, LayoutError> {
        Self::start(&stored.mechanic, stored.parts)
    }
}
