//! Reads the board from the scene.

use super::LightButton;
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use quintet_rules::{
    Cell,
    grid::{GridError, cells_from_positions},
    lights_out::{MAX_SIDE, Shape, ShapeError},
};

/// The buttons of a scene, in reading order.
#[derive(Clone, Debug)]
pub struct Layout {
    pub shape: Shape,
    pub lights: Vec<Light>,
    /// The corners of all that must be in view.
    pub outline: Vec<Vector3<f32>>,
}

#[derive(Clone, Debug)]
pub struct Light {
    pub node: Handle<Node>,
    pub cell: Cell,
    /// The middle of the face that a finger aims at.
    pub face: Vector3<f32>,
    pub painted: bool,
}

/// Why a scene cannot be played, in a designer's terms.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("{0} and {1} are in the same cell")]
    SharedCell(String, String),
    #[error("{0} has no cap")]
    NoCap(String),
    #[error(transparent)]
    Grid(#[from] GridError),
    #[error(transparent)]
    Shape(#[from] ShapeError),
    #[error("the start is Painted, but no button is lit")]
    NothingLit,
    #[error("no presses turn the painted lights off")]
    Unsolvable,
}

impl Layout {
    /// Columns run along +X and rows along +Z, `spacing` apart.
    pub fn read(graph: &Graph, spacing: f32, base: Handle<Node>) -> Result<Self, Fault> {
        let buttons: Vec<_> = (graph
            .linear_iter()
            .filter(|node| node.is_globally_enabled()))
        .filter_map(|node| Some((node, node.try_get_script::<LightButton>()?)))
        .collect();
        let name = |index: usize| buttons[index].0.name_owned();
        let positions: Vec<_> = (buttons.iter())
            .map(|(node, _)| node.global_position().xz().into())
            .collect();
        let cells =
            cells_from_positions(&positions, spacing, MAX_SIDE).map_err(|error| match error {
                GridError::SharedCell { first, second } => {
                    Fault::SharedCell(name(first), name(second))
                }
                other => other.into(),
            })?;

        let mut outline: Vec<_> = (graph.try_get_node(base).into_iter())
            .flat_map(|base| base.world_bounding_box().corners())
            .collect();
        let mut lights = Vec::new();
        for (&(node, button), &cell) in buttons.iter().zip(&cells) {
            let cap = graph.try_get_node(*button.cap);
            let bounds = cap
                .map_err(|_| Fault::NoCap(node.name_owned()))?
                .world_bounding_box();
            outline.extend([bounds.min, bounds.max]);
            lights.push(Light {
                node: node.handle(),
                cell,
                face: Vector3::new(
                    bounds.center().x,
                    bounds.max.y - bounds.half_extents().y / 2.0,
                    bounds.center().z,
                ),
                painted: *button.lit,
            });
        }
        lights.sort_by_key(|light| light.cell);
        Ok(Self {
            shape: Shape::new(cells)?,
            lights,
            outline,
        })
    }

    pub fn light(&self, cell: Cell) -> Option<&Light> {
        self.lights.iter().find(|light| light.cell == cell)
    }

    /// Each light with its distance from `origin`, as a share of the farthest one's.
    pub fn around(&self, origin: Vector3<f32>) -> impl Iterator<Item = (&Light, f32)> {
        let distance = move |light: &Light| (light.face - origin).norm();
        let farthest = self
            .lights
            .iter()
            .map(distance)
            .fold(f32::EPSILON, f32::max);
        self.lights
            .iter()
            .map(move |light| (light, distance(light) / farthest))
    }
}
