//! What the scene holds, and the boards that it starts from.

use super::{LightButton, LightsOutBoard, LightsToy, LightsWiring, Twists};
use crate::kit::{Blame, Fault, Grid, grid::scripted};
use fyrox::{
    core::{algebra::Vector3, math::Rect},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use quintet_rules::{
    Cell,
    lights_out::{self as rules, Board, MAX_SIDE, Pattern, Shape, States, Wiring},
};

#[derive(Clone, Debug)]
pub struct Layout {
    pub grid: Grid,
    /// The rules of the scene's [`LightsWiring`], if it has one.
    pub twists: Option<Twists>,
    pub outline: Vec<Vector3<f32>>,
    /// That of the scene's [`LightsToy`], if it has one.
    pub case: Option<Rect<f32>>,
    lights: Vec<(Cell, u8)>,
    patterns: Vec<(Cell, Pattern)>,
    /// From the bottom of a cap to its top.
    cap_height: f32,
}

impl Layout {
    pub fn read(script: &LightsOutBoard, graph: &Graph) -> Result<Self, Fault> {
        let grid = Grid::read::<LightButton>(graph, *script.spacing, MAX_SIDE)?;
        let wiring = scripted::<LightsWiring>(graph).next();
        let twists = wiring.map(|(_, wiring)| *wiring.twists);
        let bounds = |node| Some(graph.try_get_node(node).ok()?.world_bounding_box());
        let mut outline = graph.try_get_node(*script.base).map_or(Vec::new(), corners);
        let (mut lights, mut patterns, mut cap_height) = (Vec::new(), Vec::new(), 0.0);
        for (tile, (cell, button)) in grid.tiles().iter().zip(grid.scripts::<LightButton>(graph)) {
            let blame = |text| Blame(tile.node, format!("{} {text}", graph[tile.node].name()));
            let cap = bounds(*button.cap).ok_or_else(|| blame("has no cap"))?;
            let pattern = Pattern::from(*button.pattern);
            if pattern != Pattern::Plus && twists.is_none() {
                return Err(blame("has a pattern, which needs wiring.rgs in the scene").into());
            }
            if *button.double && !twists.is_some_and(|twists| twists.three_states) {
                return Err(blame("is double, which needs the wiring's three_states").into());
            }
            outline.extend([cap.min, cap.max]);
            cap_height = cap.half_extents().y * 2.0;
            lights.push((cell, button.painted_light()));
            patterns.push((cell, pattern));
        }
        let case = scripted::<LightsToy>(graph)
            .next()
            .map(|(_, toy)| toy.case(&outline));
        let ends = case.iter().flat_map(|case| {
            [
                case.left_top_corner(),
                case.left_bottom_corner(),
                case.right_bottom_corner(),
            ]
        });
        outline.extend(ends.map(|end| Vector3::new(end.x, 0.0, end.y)));
        Ok(Self {
            case,
            grid,
            twists,
            outline,
            lights,
            patterns,
            cap_height,
        })
    }

    /// Where a finger aims.
    pub fn face(&self, cell: Cell) -> Vector3<f32> {
        self.grid.centre(cell) + Vector3::y() * self.cap_height * 0.75
    }

    /// Just above the cap.
    pub fn top(&self, cell: Cell) -> Vector3<f32> {
        self.grid.centre(cell) + Vector3::y() * self.cap_height
    }

    /// The board as it is painted on the buttons.
    pub fn painted(&self) -> Result<Board, Fault> {
        let twists = self.twists.unwrap_or_default();
        let shape = Shape::new(self.grid.cells())?.wired(Wiring {
            states: if twists.three_states {
                States::Three
            } else {
                States::Two
            },
            wraps: twists.wraps,
            patterns: self.patterns.clone(),
        })?;
        Ok(Board::with_lights(&shape, self.lights.iter().copied()))
    }

    /// Whether `level` is the painted one that teaches the scene's rules.
    pub fn is_lesson(&self, level: u32) -> bool {
        level == 1 && self.twists.is_some_and(|twists| twists.painted_lesson)
    }

    pub fn level(&self, script: &LightsOutBoard, level: u32) -> Result<Board, Fault> {
        let painted = self.painted()?;
        if self.is_lesson(level) {
            return Ok(painted);
        }
        let pace = self.twists.unwrap_or_default().levels_per_pattern;
        let shape = rules::deal_patterns(painted.shape(), pace, level);
        Ok(rules::generate(&shape, &(&*script.difficulty).into(), level).board)
    }
}

/// Its own corners, since the upright box round a turned base is much larger than it is.
fn corners(base: &Node) -> Vec<Vector3<f32>> {
    let transform = base.global_transform();
    let in_world = |corner: Vector3<f32>| transform.transform_point(&corner.into()).coords;
    base.local_bounding_box().corners().map(in_world).to_vec()
}
