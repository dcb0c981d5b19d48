//! Reads a board's cells from where its tiles stand in the scene.

use super::{Blame, Fault};
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};
use quintet_rules::{
    Cell,
    grid::{GridError, cells_from_positions},
};

/// Every node that carries one kind of script. Columns run along +X and rows along +Z.
#[derive(Clone, Debug)]
pub struct Grid {
    /// In reading order.
    tiles: Vec<Tile>,
    /// Where the centre of row 0, column 0 is, whether or not a tile stands there.
    origin: Vector3<f32>,
    spacing: f32,
    /// A cell's depth as a multiple of its width.
    aspect: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Tile {
    pub node: Handle<Node>,
    pub cell: Cell,
    pub centre: Vector3<f32>,
}

/// The enabled nodes that carry an `S`, with that script.
pub fn scripted<S: ScriptTrait>(graph: &Graph) -> impl Iterator<Item = (&Node, &S)> {
    let live = graph
        .linear_iter()
        .filter(|node| node.is_globally_enabled());
    live.filter_map(|node| Some((node, node.try_get_script::<S>()?)))
}

impl Grid {
    pub fn read<S: ScriptTrait>(graph: &Graph, spacing: f32, max_side: u8) -> Result<Self, Fault> {
        let nodes: Vec<_> = scripted::<S>(graph).map(|(node, _)| node).collect();
        let positions: Vec<_> = nodes
            .iter()
            .map(|node| node.global_position().xz().into())
            .collect();
        let cells =
            cells_from_positions(&positions, spacing, max_side).map_err(|error| match error {
                GridError::SharedCell { first, second } => {
                    let (first, second) = (nodes[first], nodes[second]);
                    let text = format!(
                        "{} and {} are in the same cell",
                        first.name(),
                        second.name()
                    );
                    Fault::from(Blame(second.handle(), text))
                }
                other => other.into(),
            })?;
        let mut tiles: Vec<_> = (nodes.iter().zip(cells))
            .map(|(node, cell)| Tile {
                node: node.handle(),
                cell,
                centre: node.global_position(),
            })
            .collect();
        tiles.sort_by_key(|tile| tile.cell);
        let origins = tiles
            .iter()
            .map(|tile| tile.centre - offset(tile.cell) * spacing);
        let origin = origins.sum::<Vector3<f32>>() / tiles.len() as f32;
        Ok(Self {
            tiles,
            origin,
            spacing,
            aspect: 1.0,
        })
    }

    /// Moves the rows apart about their middle, until cells have this `aspect`.
    pub fn space_rows(&mut self, aspect: f32, graph: &mut Graph) {
        let growth = Vector3::z() * (aspect - self.aspect) * self.spacing;
        let middle = (self.tiles.last()).map_or(0.0, |last| f32::from(last.cell.row) / 2.0);
        for tile in &mut self.tiles {
            let shift = growth * (f32::from(tile.cell.row) - middle);
            graph[tile.node].local_transform_mut().offset(shift);
            tile.centre += shift;
        }
        self.origin -= growth * middle;
        self.aspect = aspect;
    }

    pub fn aspect(&self) -> f32 {
        self.aspect
    }

    /// From one cell to the next, along X and Z.
    pub fn pitch(&self) -> Vector3<f32> {
        Vector3::new(1.0, 0.0, self.aspect) * self.spacing
    }

    /// Makes `corner` row 0, column 0, and leaves out the tiles above it or to its left.
    pub fn count_from(&mut self, corner: Cell) {
        self.origin += offset(corner) * self.spacing;
        self.tiles
            .retain(|tile| tile.cell.row >= corner.row && tile.cell.col >= corner.col);
        for Tile { cell, .. } in &mut self.tiles {
            *cell = Cell::new(cell.row - corner.row, cell.col - corner.col);
        }
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.tiles.iter().map(|tile| tile.cell)
    }

    pub fn spacing(&self) -> f32 {
        self.spacing
    }

    pub fn tile(&self, cell: Cell) -> Option<&Tile> {
        let index = self
            .tiles
            .binary_search_by_key(&cell, |tile| tile.cell)
            .ok()?;
        Some(&self.tiles[index])
    }

    pub fn tile_of(&self, node: Handle<Node>) -> Option<&Tile> {
        self.tiles.iter().find(|tile| tile.node == node)
    }

    /// Each tile's cell with its script.
    pub fn scripts<'a, S: ScriptTrait>(
        &self,
        graph: &'a Graph,
    ) -> impl Iterator<Item = (Cell, &'a S)> {
        (self.tiles.iter()).filter_map(|tile| Some((tile.cell, graph[tile.node].try_get_script()?)))
    }

    /// The centre of the tile at `cell`, or of where it would be.
    pub fn centre(&self, cell: Cell) -> Vector3<f32> {
        let vacant = || self.origin + offset(cell).component_mul(&self.pitch());
        self.tile(cell).map_or_else(vacant, |tile| tile.centre)
    }

    /// The row and column of `point`, with cells' centres on whole numbers.
    pub fn locate(&self, point: Vector3<f32>) -> [f32; 2] {
        let along = (point - self.origin) / self.spacing;
        [along.z / self.aspect, along.x]
    }

    /// Each tile with its distance from `point`, as a share of the farthest one's.
    pub fn around(&self, point: Vector3<f32>) -> impl Iterator<Item = (&Tile, f32)> {
        let distance = move |tile: &Tile| (tile.centre - point).xz().norm();
        let farthest = self.tiles.iter().map(distance).fold(f32::EPSILON, f32::max);
        self.tiles
            .iter()
            .map(move |tile| (tile, distance(tile) / farthest))
    }
}

/// From row 0, column 0 to `cell`, in cells.
pub fn offset(cell: Cell) -> Vector3<f32> {
    Vector3::new(cell.col.into(), 0.0, cell.row.into())
}
