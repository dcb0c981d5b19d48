//! Reads the board, the dock and the piece set from the scene.

use super::{
    DockPlace, FillTheGapBoard, PieceFamily, Slot,
    extras::{Extras, READOUT_SIZE},
};
use crate::kit::{Fault, Grid, grid::scripted};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use quintet_rules::{
    Cell,
    fill_the_gap::{DOCK_PLACES, MAX_SIDE, Paint, PieceSet, Shape},
};

/// The share of a dock place that the longest piece spans.
const DOCK_FILL: f32 = 0.88;

/// What the scene holds.
#[derive(Clone, Debug)]
pub struct Layout {
    pub grid: Grid,
    pub places: [Place; DOCK_PLACES],
    /// The side of a cell in the dock: one for all, so that pieces can be compared.
    pub docked_cell: f32,
    pub landscape: bool,
    pub shape: Shape,
    pub set: PieceSet,
    pub paint: Vec<(Cell, Paint)>,
    pub extras: Extras,
    pub outline: Vec<Vector3<f32>>,
}

#[derive(Clone, Debug)]
pub struct Place {
    pub node: Handle<Node>,
    pub centre: Vector3<f32>,
    pub size: Vector2<f32>,
    portrait_position: Vector3<f32>,
}

impl Layout {
    pub fn read(script: &FillTheGapBoard, graph: &Graph) -> Result<Self, Fault> {
        let grid = Grid::read::<Slot>(graph, *script.spacing, MAX_SIDE)?;
        let (extras, mut shape) = (Extras::read(graph), Shape::new(grid.cells())?);
        if let Some(side) = extras.box_side {
            shape = shape.with_boxes(side)?;
        }
        let families = script.pieces.iter().map(PieceFamily::to_rules);
        let families = families.collect::<Result<Vec<_>, _>>()?;
        let places = scripted::<DockPlace>(graph).map(|(node, place)| Place {
            node: node.handle(),
            centre: node.global_position(),
            size: *place.size,
            portrait_position: **node.local_transform().position(),
        });
        let mut places =
            <[Place; DOCK_PLACES]>::try_from(places.collect::<Vec<_>>()).map_err(|found| {
                format!(
                    "the dock needs {DOCK_PLACES} places, and has {}",
                    found.len()
                )
            })?;
        places.sort_by(|a, b| a.centre.x.total_cmp(&b.centre.x));
        let dealt = families.iter().filter(|family| family.weight > 0);
        let longest = dealt
            .map(|family| family.piece.rows().max(family.piece.cols()))
            .max();
        let narrowest = places
            .iter()
            .map(|place| place.size.min())
            .fold(f32::MAX, f32::min);
        Ok(Self {
            docked_cell: (DOCK_FILL * narrowest / f32::from(longest.unwrap_or(1)))
                .min(grid.spacing()),
            set: PieceSet::new(&families, &shape)?,
            paint: (grid.scripts::<Slot>(graph))
                .map(|(cell, slot)| (cell, slot.paint()))
                .collect(),
            grid,
            places,
            shape,
            extras,
            landscape: false,
            outline: Vec::new(),
        })
    }

    /// The blocks that an endless game starts with.
    pub fn blocks(&self) -> impl Iterator<Item = (Cell, u8)> {
        (self.paint.iter()).filter_map(|(cell, paint)| Some((*cell, paint.block?)))
    }

    /// Puts the dock beside the board or below it.
    pub fn turn(&mut self, landscape: bool, tray: Handle<Node>, graph: &mut Graph) {
        self.landscape = landscape;
        for place in &mut self.places {
            let node = &mut graph[place.node];
            let beside = node.try_get_script::<DockPlace>().filter(|_| landscape);
            let position =
                beside.map_or(place.portrait_position, |script| *script.landscape_position);
            node.set_position(position);
            graph.update_hierarchical_data_for_descendants(place.node);
            place.centre = graph[place.node].global_position();
        }
        self.frame(tray, graph);
    }

    /// Works out what must be in view.
    pub fn frame(&mut self, tray: Handle<Node>, graph: &Graph) {
        self.outline = graph
            .try_get_node(tray)
            .iter()
            .flat_map(|tray| tray.world_bounding_box().corners())
            .collect();
        let places = self.places.iter().map(|place| (place.centre, place.size));
        let readouts = (self.extras.readouts()).map(|readout| (readout.centre, READOUT_SIZE));
        for (centre, size) in places.chain(readouts) {
            let half = Vector3::new(size.x, 0.0, size.y) / 2.0;
            self.outline.extend([centre - half, centre + half]);
        }
        // A finger needs room below the last row, since the piece floats above it.
        let lift = scripted::<DockPlace>(graph)
            .map(|(_, place)| *place.lift)
            .fold(0.0, f32::max);
        let half_cell = Vector3::new(0.5, 0.0, 0.5) * self.grid.spacing();
        let reach = half_cell + Vector3::z() * lift * self.grid.spacing() / 2.0;
        let tiles = self.grid.tiles().iter();
        self.outline
            .extend(tiles.flat_map(|tile| [tile.centre - half_cell, tile.centre + reach]));
    }
}
