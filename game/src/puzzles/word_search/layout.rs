//! Fits the scene's tiles to the grid in play, and their shape to the screen.

use super::LetterTile;
use crate::{
    draw::Shape,
    kit::{Fault, Framing, Grid, restage::relay_tiles},
};
use fyrox::{graph::SceneGraph, scene::graph::Graph};
use quintet_rules::{Cell, word_search::MAX_SIDE};

/// In dp: how far from where it means to a finger lands. No help is needed on wider tiles.
const FINGER_MISS: f32 = 20.0;
const ROOMY_TILE: f32 = 26.0;
/// Aspects this close differ only by arithmetic. It is less than a pixel of any room, so that a
/// grid's shape does not depend on the one it had before.
const ROUNDING: f32 = 0.0001;

/// It passes from game to game, for as long as the scene is open.
#[derive(Clone, Debug)]
pub struct Layout {
    pub grid: Grid,
    /// As the designer saved it.
    pub scene_side: u8,
}

impl Layout {
    pub fn read(graph: &Graph, spacing: f32) -> Result<Self, Fault> {
        let grid = Grid::read::<LetterTile>(graph, spacing, MAX_SIDE)?;
        let scene_side = grid.tiles().len().isqrt() as u8;
        if !grid.cells().eq(Cell::square(scene_side)) {
            return Err("the tiles must form a full square".into());
        }
        Ok(Self { grid, scene_side })
    }

    pub fn resize(&mut self, side: u8, graph: &mut Graph) -> Result<(), Fault> {
        let cells: Vec<_> = Cell::square(side).collect();
        if cells.len() != self.grid.tiles().len() {
            let aspect = self.grid.aspect();
            self.stretch(1.0, graph);
            graph.update_hierarchical_data();
            let spacing = self.grid.spacing();
            let (scale, _) = relay_tiles::<LetterTile>(graph, spacing, &cells, f32::INFINITY)?;
            self.grid = Grid::read::<LetterTile>(graph, spacing * scale, MAX_SIDE)?;
            self.stretch(aspect, graph);
        }
        Ok(())
    }

    /// Makes the tiles as tall as the board's room, up to `tallest`. Says whether they changed.
    pub fn follow(&mut self, framing: &Framing, tallest: f32, graph: &mut Graph) -> bool {
        let room = (framing.view.as_ref()).and_then(|view| *view.landmarks.first()?);
        let aspect = room.map(|room| (room.h() / room.w()).min(tallest).max(1.0));
        let aspect = aspect.filter(|aspect| (aspect - self.grid.aspect()).abs() > ROUNDING);
        aspect.map(|aspect| self.stretch(aspect, graph)).is_some()
    }

    /// The side of a letter's square. Letters grow with a tile's height, until they fill its width.
    pub fn letter_size(&self) -> f32 {
        self.grid.spacing() * (0.3 + 0.7 * self.grid.aspect()).min(1.3)
    }

    /// By how many rows and columns a finger may miss, if the tiles are too small to hit.
    pub fn reach(&self, framing: &Framing) -> Option<[f32; 2]> {
        let tile = self.grid.spacing() / framing.view.as_ref()?.dp;
        (tile < ROOMY_TILE).then(|| [tile * self.grid.aspect(), tile].map(|dp| FINGER_MISS / dp))
    }

    fn stretch(&mut self, aspect: f32, graph: &mut Graph) {
        let growth = (aspect - self.grid.aspect()) * self.grid.spacing();
        self.grid.space_rows(aspect, graph);
        for tile in self.grid.tiles() {
            let node = &graph[tile.node];
            let scale = node.local_transform().scale().z;
            let slab = node.try_get_script::<LetterTile>().map(|tile| *tile.slab);
            if let Ok(slab) = graph.try_get_mut_of_type::<Shape>(slab.unwrap_or_default()) {
                slab.stretch.z += growth / scale;
            }
        }
    }
}
