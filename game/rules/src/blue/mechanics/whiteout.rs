//! Pack white pieces into the one blue hole of a white page, then peel the page off.
//!
//! Sockets are the hole's cells. A piece's pattern is its shape; it starts in the tray, and its
//! value is 1 while it is in the hole, with its top left at its cell. The control is the page's
//! corner.

use super::{Mechanic, Turn, check_each, is_cleared};
use crate::blue::{Direction, Gesture, Grip, LayoutError, Position, Role, Spot};

pub(super) struct Whiteout;

/// Whether the hole is covered, so that the corner curls.
pub fn is_white(position: &Position) -> bool {
    open_cells(position, None).is_empty()
}

/// The cells of the hole that no piece but `lifted` covers.
fn open_cells(position: &Position, lifted: Option<usize>) -> Vec<Spot> {
    let mut open: Vec<_> = position
        .all(Role::Socket)
        .map(|cell| position[cell].at)
        .collect();
    for piece in position
        .all(Role::Piece)
        .filter(|piece| position[*piece].value == 1 && Some(*piece) != lifted)
    {
        for cell in position.layout().pattern(piece).marked() {
            open.retain(|spot| *spot != position[piece].at + cell);
        }
    }
    open
}

impl Mechanic for Whiteout {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Piece, Grip::Drop), (Role::Control, Grip::Swipe)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Socket, Role::Control]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_each(
            start,
            Role::Piece,
            "needs the value 0 and a pattern like ##/.#",
            |piece| {
                start[piece].value == 0 && start.layout().pattern(piece).marked().next().is_some()
            },
        )?;
        // A drop on its own cell sends a piece back to the tray, so it could never be placed there.
        check_each(start, Role::Piece, "must start outside the hole", |piece| {
            let mut cells = start.layout().pattern(piece).marked();
            cells.any(|cell| start.find(Role::Socket, start[piece].at + cell).is_none())
        })
    }

    fn ways(&self, _: &Position, _: usize) -> &'static [Direction] {
        &[Direction::Left, Direction::Up]
    }

    fn landings(&self, position: &Position, part: usize) -> Vec<Spot> {
        let pattern = position.layout().pattern(part);
        let open = open_cells(position, Some(part));
        let first = pattern.marked().next().unwrap_or_default();
        let corners = open.iter().map(|cell| *cell - first);
        let fitting = corners.filter(|corner| {
            pattern
                .marked()
                .all(|cell| open.contains(&(*corner + cell)))
        });
        fitting
            .chain([position.layout().parts()[part].at])
            .collect()
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        match gesture {
            Gesture::Drop(spot) => {
                turn[part].value = i8::from(spot != turn.layout().parts()[part].at);
                turn[part].at = spot;
            }
            Gesture::Swipe(Direction::Left | Direction::Up) if is_white(turn) => {
                turn[part].gone = true
            }
            _ => return None,
        }
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_cleared(position, Role::Control)
    }
}
