//! What is drawn over the board for a while: the ghost, the lines that it would clear, the hint.

use super::{FillTheGapBoard, game::FillTheGapGame};
use crate::{
    draw::{
        Stamp,
        palette::{faded, pick},
    },
    kit::Outputs,
};
use fyrox::core::{algebra::Vector3, color::Color};
use quintet_rules::{
    Cell,
    fill_the_gap::{Placement, Preview},
};

pub fn draw(script: &FillTheGapBoard, game: &FillTheGapGame, out: &mut Outputs) {
    let grid = &game.layout.grid;
    let (mut ghosts, mut frames) = (Vec::new(), Vec::new());
    let mut mark = |placement: Placement, strength: f32| {
        let preview = game.board().preview(placement)?;
        let color = faded(color_of(script, game, placement)?, strength);
        let stamp = |cell: &Cell| Stamp::at(grid.centre(*cell), grid.spacing(), color);
        ghosts.extend(preview.cells.iter().map(stamp));
        Some(preview)
    };
    if let Some(placement) = game.aim {
        let lines = mark(placement, 1.0).map(|preview| lines(game, &preview));
        for line in lines.into_iter().flatten() {
            let [from, to] = [line[0], line[line.len() - 1]].map(|cell| grid.centre(cell));
            frames.push(Stamp::between(from, to, grid.spacing(), Color::WHITE));
        }
    } else if let Some((placement, pulse)) = game.hint {
        let strength = 1.0 - 0.6 * out.services.tweens.pulse(&pulse);
        mark(placement, strength);
        let place = &game.layout.places[usize::from(placement.place)];
        let color = faded(
            color_of(script, game, placement).unwrap_or(Color::WHITE),
            strength,
        );
        let size = Vector3::new(place.size.x, 0.0, place.size.y);
        frames.push(Stamp::filling(place.centre, size, grid.spacing(), color));
    }
    out.stamp(*script.ghost, ghosts);
    out.stamp(*script.frame, frames);
}

/// The colour of the piece that `placement` is for.
pub fn color_of(
    script: &FillTheGapBoard,
    game: &FillTheGapGame,
    placement: Placement,
) -> Option<Color> {
    let block = game.board().dock()[usize::from(placement.place)]?;
    Some(pick(&script.colors, block.color))
}

/// The cells of each line that `preview` says would clear.
pub fn lines(game: &FillTheGapGame, preview: &Preview) -> Vec<Vec<Cell>> {
    let cells = || game.layout.grid.cells();
    let rows = preview
        .rows
        .iter()
        .map(|&row| cells().filter(|cell| cell.row == row).collect());
    let cols = preview
        .cols
        .iter()
        .map(|&col| cells().filter(|cell| cell.col == col).collect());
    rows.chain(cols).collect()
}
