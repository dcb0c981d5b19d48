//! Slide heads, middles and feet until they make one figure, which then leaves.
//!
//! Sockets are the figures. A piece is a band, and its value is the figure that it shows.

use super::{Mechanic, Turn, check_each, is_cleared, require};
use crate::blue::{Direction, Gesture, Grip, LayoutError, Position, Role};

pub(super) struct Mixup;

fn figures(position: &Position) -> Vec<i8> {
    position
        .all(Role::Socket)
        .map(|figure| position[figure].value)
        .collect()
}

/// The figure that every band shows.
fn whole(position: &Position) -> Option<usize> {
    let shown = position[position.only(Role::Piece)?].value;
    require(
        position
            .all(Role::Piece)
            .all(|band| position[band].value == shown),
    )?;
    position.valued(Role::Socket, shown)
}

impl Mechanic for Mixup {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Piece, Grip::Swipe)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Socket]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_each(start, Role::Socket, "needs a value of its own", |figure| {
            start.valued(Role::Socket, start[figure].value) == Some(figure)
        })?;
        check_each(start, Role::Piece, "needs the value of a socket", |band| {
            figures(start).contains(&start[band].value)
        })
    }

    fn ways(&self, _: &Position, _: usize) -> &'static [Direction] {
        &[Direction::Left, Direction::Right]
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        let all = figures(turn);
        let shown = all.iter().position(|figure| *figure == turn[part].value)?;
        let next = (shown + all.len()).checked_add_signed((-gesture.spin()?).into())?;
        turn[part].value = all[next % all.len()];
        while let Some(figure) = whole(turn) {
            turn.beat();
            turn[figure].gone = true;
            turn.beat();
            let mut others = figures(turn).into_iter().cycle();
            turn.each(Role::Piece, |band| {
                band.value = others.next().unwrap_or(band.value)
            });
        }
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_cleared(position, Role::Socket)
    }
}
