//! What is drawn over the board for a while: the ghost, the lines that it would clear, the hint.

use super::{FillTheGapBoard, game::FillTheGapGame};
use crate::{
    draw::{
        Stamp,
        palette::{faded, pick},
    },
    kit::{Grid, Outputs},
};
use fyrox::core::{algebra::Vector3, color::Color, math::aabb::AxisAlignedBoundingBox};
use quintet_rules::{
    Cell,
    fill_the_gap::{Placement, Preview},
};

/// How many rings fade out from the frame of a line that would clear, and their step in cells.
const HALO_RINGS: u8 = 5;
const HALO_STEP: f32 = 0.09;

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
        let color = color_of(script, game, placement).unwrap_or(Color::WHITE);
        let areas = lines.into_iter().flatten().map(|line| area(grid, line));
        let areas: Vec<_> = areas.collect();
        for ring in (0..=HALO_RINGS).rev().map(f32::from) {
            let strength = 0.8 * (1.0 - ring / f32::from(HALO_RINGS + 1)).powi(2);
            let color = if ring > 0.0 {
                faded(color, strength)
            } else {
                Color::WHITE
            };
            let growth = ring * HALO_STEP * grid.spacing();
            let scale = grid.spacing() + growth;
            let stamp = |&(centre, size): &(_, Vector3<f32>)| {
                Stamp::filling(centre, size.add_scalar(growth), scale, color)
            };
            frames.extend(areas.iter().map(stamp));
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
    let sweep = game.sweep.iter();
    let beams = Vec::from_iter(sweep.flat_map(|sweep| sweep.stamps(grid, &out.services.tweens)));
    out.stamp(*script.beam, beams);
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

/// The middle of the rectangle that holds `cells`, and its width and depth.
pub fn area(grid: &Grid, cells: impl IntoIterator<Item = Cell>) -> (Vector3<f32>, Vector3<f32>) {
    let mut bounds = AxisAlignedBoundingBox::default();
    for cell in cells {
        bounds.add_point(grid.centre(cell));
    }
    let cell = Vector3::new(1.0, 0.0, 1.0) * grid.spacing();
    (bounds.center(), bounds.max - bounds.min + cell)
}

/// The cells of each line and box that `preview` says would clear.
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
    let boxes =
        (preview.boxes.iter()).map(|&corner| game.board().shape().box_cells(corner).collect());
    rows.chain(cols).chain(boxes).collect()
}
