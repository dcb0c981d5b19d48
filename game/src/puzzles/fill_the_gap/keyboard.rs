//! Carries a piece with the keyboard. The focus is on the slot under the piece's first cell.

use super::{FillTheGapBoard, game::FillTheGapGame, place::Show};
use crate::kit::{Keyed, Outputs, grid::offset};
use fyrox::{core::pool::Handle, scene::node::Node};
use quintet_rules::{Cell, fill_the_gap::Placement};

impl FillTheGapGame {
    /// The placement that has the first cell of the piece at `place` on `cell`, unless the piece
    /// would stick out of the board's rectangle.
    pub fn placement_on(&self, place: u8, cell: Cell) -> Option<Placement> {
        let piece = self.board().dock()[usize::from(place)]?.piece;
        let at = Cell::new(cell.row, cell.col.checked_sub(piece.cells().next()?.col)?);
        let cells = || self.layout.grid.cells();
        let is_inside = cells().any(|far| far.row >= at.row + piece.rows() - 1)
            && cells().any(|far| far.col >= at.col + piece.cols() - 1);
        is_inside.then_some(Placement { place, at })
    }

    /// Where a piece is held at first: as hinted, or else where it fits, or else anywhere.
    fn first_placement(&self, place: u8) -> Option<Placement> {
        let hinted = self
            .hint
            .map(|(hinted, _)| hinted)
            .filter(|hinted| hinted.place == place);
        let all = || {
            self.layout
                .grid
                .cells()
                .filter_map(|cell| self.placement_on(place, cell))
        };
        let fitting = || {
            all()
                .filter(|placement| self.board().preview(*placement).is_some())
                .last()
        };
        hinted.or_else(fitting).or_else(|| all().last())
    }

    fn placement_at(&self, node: Handle<Node>) -> Option<Placement> {
        let tile = self.layout.grid.tile_of(node)?;
        self.placement_on(self.held?.place, tile.cell)
    }
}

impl FillTheGapBoard {
    pub(super) fn take_key(&self, game: &mut FillTheGapGame, key: Keyed, out: &mut Outputs) {
        let (Keyed::Press(node, _) | Keyed::Visit(node, _)) = key else {
            return self.let_go(game, None, out);
        };
        let is_press = matches!(key, Keyed::Press(..));
        let place = game
            .layout
            .places
            .iter()
            .position(|place| place.node == node);
        if let Some(placement) = game.placement_at(node) {
            self.hold(game, placement, out);
            match game.aim {
                Some(_) if is_press => self.let_go(game, game.aim, out),
                None if is_press => out.services.audio.play(&self.sounds.put_back, 0.8),
                _ => {}
            }
            return;
        }
        self.let_go(game, None, out);
        if let Some(placement) = place
            .filter(|_| is_press)
            .and_then(|place| game.first_placement(place as u8))
        {
            out.services.audio.play(&self.sounds.pickup, 1.0);
            self.hold(game, placement, out);
        }
    }

    fn hold(&self, game: &mut FillTheGapGame, placement: Placement, out: &Outputs) {
        game.held = Some(placement);
        let fits = game.board().preview(placement).is_some();
        self.aim(game, fits.then_some(placement), out);
        // It floats a little up and to the left, so that its ghost shows.
        let grid = &game.layout.grid;
        let corner = grid.centre(placement.at) - offset(Cell::new(1, 1)) * 0.2 * grid.spacing();
        let place = &game.layout.places[usize::from(placement.place)];
        out.scripts.send_to_target(place.node, Show::Hover(corner));
    }

    fn let_go(&self, game: &mut FillTheGapGame, aim: Option<Placement>, out: &mut Outputs) {
        if let Some(held) = game.held.take() {
            self.aim(game, None, out);
            self.release(
                game,
                aim,
                game.layout.places[usize::from(held.place)].node,
                out,
            );
        }
    }
}
