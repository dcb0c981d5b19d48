//! Draws a line with the keyboard, by moving a pretend finger from cell to cell.

use super::game::LinesToFillGame;
use crate::kit::{Drag, Keyed};
use quintet_rules::{Cell, lines_to_fill as rules};

/// The cell that `key` would send the held line into, if it is an arrow.
pub fn aim(game: &LinesToFillGame, key: Keyed) -> Option<Cell> {
    let (Keyed::Arrow(way), Some(head)) = (key, game.keyed_head()) else {
        return None;
    };
    let row = head.row.checked_add_signed(way.y)?;
    Some(Cell::new(row, head.col.checked_add_signed(way.x)?))
}

/// Changes the drag as `key` asks, and says which part of a drag that amounts to.
pub fn take(game: &mut LinesToFillGame, key: Keyed) -> Option<Drag> {
    let head = game.keyed_head();
    let (held, cell) = match (key, head) {
        (Keyed::LetGo, Some(_)) => return Some(Drag::Cancelled),
        (Keyed::Arrow(_), _) => (game.drag.clone()?, aim(game, key)?),
        (Keyed::Press(node, _), _) => {
            let cell = game.grid.tile_of(node)?.cell;
            match head {
                Some(head) if head == cell => return Some(Drag::Released),
                Some(_) => (game.drag.clone()?, cell),
                None => (take_line_at(game, cell)?, cell),
            }
        }
        _ => return None,
    };
    let cell = match head {
        Some(head) if held.board().level().is_bridge(cell) => rules::beyond(head, cell),
        _ => cell,
    };
    // A finger would stray where the line cannot follow. The focus stays with the line instead.
    let mut moved = held;
    moved.follow(point(cell));
    (moved.board().line(moved.color()).last() == Some(&cell)).then(|| {
        (game.drag, game.is_keyed) = (Some(moved), true);
        Drag::Moved(game.grid.centre(cell))
    })
}

/// A press behind its head shortens it to there.
fn take_line_at(game: &LinesToFillGame, cell: Cell) -> Option<rules::Drag> {
    let board = game.session.position();
    board.line_at(cell)?;
    let mut drag = rules::Drag::begin(board, point(cell), Some(cell))?;
    drag.cut();
    Some(drag)
}

fn point(cell: Cell) -> [f32; 2] {
    [cell.row.into(), cell.col.into()]
}
