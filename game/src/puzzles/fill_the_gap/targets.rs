//! What can be touched, focused and spoken: the slots, the dock and the extras' read-outs.

use super::{
    extras::{READOUT_SIZE, Readout},
    game::FillTheGapGame,
    marks,
};
use crate::{
    kit::{Gesture, Target},
    ui::Facts,
};
use quintet_rules::fill_the_gap::{Piece, Placement};

impl FillTheGapGame {
    /// The slots come first, in reading order.
    pub fn targets(&self) -> Vec<Target> {
        let readouts = self.combo_target().into_iter().chain(self.goal_target());
        (self
            .slot_targets()
            .chain(self.dock_targets())
            .chain(readouts))
        .collect()
    }

    fn combo_target(&self) -> Option<Target> {
        let (combo, (_, readout)) = self.board().combo().zip(self.layout.extras.combo)?;
        let figures = [
            ("value", combo.multiplier.into()),
            ("chances", combo.chances.into()),
        ];
        Some(self.readout_target(readout, "combo", "fill-the-gap-combo", &figures))
    }

    fn goal_target(&self) -> Option<Target> {
        let (_, readout) = self.layout.extras.journey.as_ref()?;
        self.board().goal()?;
        Some(self.readout_target(*readout, "to-do", "fill-the-gap-to-do", &self.to_do()))
    }

    fn readout_target(
        &self,
        readout: Readout,
        id: &str,
        message: &'static str,
        figures: &[(&'static str, u32)],
    ) -> Target {
        let data = figures
            .iter()
            .map(|(name, value)| (*name, value.to_string()));
        Target {
            node: readout.node,
            gesture: Gesture::None,
            centre: readout.centre,
            size: READOUT_SIZE,
            message,
            facts: self.standing(),
            data: data.chain([("id", id.to_owned())]).collect(),
        }
    }

    fn slot_targets(&self) -> impl Iterator<Item = Target> {
        let cells = |placement: Option<Placement>| {
            let preview = placement.and_then(|placement| self.board().preview(placement));
            preview.map(|preview| preview.cells).unwrap_or_default()
        };
        let (ghost, hinted) = (
            cells(self.aim),
            cells(self.hint.map(|(placement, _)| placement)),
        );
        let lines = self.preview().map(|preview| marks::lines(self, &preview));
        let lit = lines.unwrap_or_default().concat();
        let (grid, goal) = (&self.layout.grid, self.board().goal().unwrap_or_default());
        grid.tiles().iter().map(move |tile| {
            let state = match self.board().color_at(tile.cell) {
                Some(_) => "filled",
                None if ghost.contains(&tile.cell) => "ghost",
                None => "empty",
            };
            let landing = self
                .held
                .and_then(|held| self.placement_on(held.place, tile.cell));
            Target::cell(
                tile,
                grid.spacing(),
                landing.map_or(Gesture::None, |_| Gesture::Key),
                "fill-the-gap-slot",
                state,
            )
            .flag("hint", hinted.contains(&tile.cell))
            .flag("clears", lit.contains(&tile.cell))
            .flag("gem", goal.has_gem(tile.cell))
            .flag("ice", goal.layers(tile.cell) > 0)
            .flag("thick", goal.layers(tile.cell) > 1)
        })
    }

    fn dock_targets(&self) -> impl Iterator<Item = Target> {
        let dock = (0..).zip(&self.layout.places).zip(self.board().dock());
        dock.filter_map(|((index, place), block)| {
            let piece = block?.piece;
            let target = Target {
                node: place.node,
                gesture: Gesture::Drag,
                centre: place.centre,
                size: place.size,
                message: "fill-the-gap-piece",
                facts: Facts::default()
                    .number("cells", piece.cells().count() as u32)
                    .number("width", piece.cols())
                    .number("height", piece.rows())
                    .number(
                        "solid",
                        piece.cells().count() == usize::from(piece.rows() * piece.cols()),
                    )
                    .text("rows", columns_by_row(piece)),
                data: vec![("piece", piece.to_string()), ("place", index.to_string())],
            };
            let hinted = self
                .hint
                .is_some_and(|(placement, _)| placement.place == index);
            Some(
                target
                    .flag("dimmed", !self.board().can_place(index))
                    .flag("hint", hinted),
            )
        })
    }
}

/// A shape for the ear: a T is `1 2 3; 2`.
fn columns_by_row(piece: Piece) -> String {
    let rows = (0..piece.rows()).map(|row| {
        let cells = piece.cells().filter(|cell| cell.row == row);
        Vec::from_iter(cells.map(|cell| (cell.col + 1).to_string())).join(" ")
    });
    Vec::from_iter(rows).join("; ")
}
