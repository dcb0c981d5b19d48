//! How a board sits on a phone of 390x844 dp with a notch.

use super::Problem;
use crate::{
    draw::lens::Lens,
    kit::{Gesture, Report, Target},
    platform::Insets,
    ui::{Landmark, Layer, Viewport},
};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        math::Rect,
    },
    gui::UserInterface,
    scene::{camera::Camera, graph::Graph},
};

const INSETS: Insets = Insets {
    top: 47.0,
    right: 0.0,
    bottom: 34.0,
    left: 0.0,
};
/// The least side of what a finger must hit.
const FINGER: f32 = 44.0;
/// A grid that spans this share of its room could not have larger cells.
const FILLING: f32 = 0.8;

#[derive(Clone, Debug)]
pub struct Phone {
    lens: Lens,
    /// The part of the screen that the HUD leaves to the board.
    room: Rect<f32>,
    /// Where the game's camera stands.
    pub eye: Vector3<f32>,
}

/// The part of the phone's screen that `hud` leaves to the board.
pub fn board_area(hud: UserInterface) -> Option<Rect<f32>> {
    let viewport = Viewport {
        insets: INSETS,
        ..Viewport::default()
    };
    Layer::as_saved(hud, &viewport).area(Landmark::Board)
}

impl Phone {
    pub(super) fn new(mut camera: Camera, report: &Report, room: Option<Rect<f32>>) -> Self {
        let size = Viewport::default().size;
        camera.calculate_matrices(size);
        Self {
            lens: Lens::fit(&camera, size, &report.outline, room),
            room: room.unwrap_or(Rect::new(0.0, 0.0, size.x, size.y)),
            eye: camera.global_position(),
        }
    }

    /// The screen's corners on the ground, clockwise from the top left.
    pub fn screen(&self) -> [Vector3<f32>; 4] {
        self.corners(Insets::default())
    }

    /// The corners of the part that no notch or system bar covers.
    pub fn safe_area(&self) -> [Vector3<f32>; 4] {
        self.corners(INSETS)
    }

    fn corners(&self, insets: Insets) -> [Vector3<f32>; 4] {
        let (left, top) = (insets.left, insets.top);
        let (right, bottom) = (
            self.lens.size.x - insets.right,
            self.lens.size.y - insets.bottom,
        );
        [(left, top), (right, top), (right, bottom), (left, bottom)]
            .map(|(x, y)| self.lens.point(Vector2::new(x, y), 0.0))
    }

    /// The smallest target, if it is too small. Cells may be, where their grid fills the screen.
    pub(super) fn too_small(&self, report: &Report, graph: &Graph) -> Option<Problem> {
        let is_cell = |target: &&Target| target.data.iter().any(|(name, _)| *name == "row");
        let cells = report
            .targets
            .iter()
            .filter(is_cell)
            .map(|cell| cell.area(&self.lens));
        let grid = cells.reduce(|mut all, cell| {
            all.extend_to_contain(cell);
            all
        });
        let is_dense =
            grid.is_some_and(|grid| grid.size.component_div(&self.room.size).max() >= FILLING);
        let touched = (report.targets.iter())
            .filter(|target| target.gesture != Gesture::None && !(is_dense && is_cell(target)));
        let (side, target) = touched
            .map(|target| (target.area(&self.lens).size.min(), target))
            .min_by(|a, b| a.0.total_cmp(&b.0))?;
        (side.round() < FINGER).then(|| Problem {
            node: target.node,
            text: format!(
                "{} is {side:.0} dp on a phone; a finger needs {FINGER}",
                graph[target.node].name()
            ),
        })
    }
}
