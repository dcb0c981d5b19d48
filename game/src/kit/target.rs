//! The parts of a board that can be touched, focused and spoken.

use super::Tile;
use crate::{draw::lens::Lens, ui::Facts};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        math::Rect,
        pool::Handle,
    },
    scene::node::Node,
};
use quintet_rules::Cell;

/// A level rectangle of the board that can be touched, or only described.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    pub node: Handle<Node>,
    pub gesture: Gesture,
    pub centre: Vector3<f32>,
    /// Along X and Z.
    pub size: Vector2<f32>,
    /// The Fluent message that names it to a screen reader. With none, it only extends another.
    pub message: &'static str,
    /// That message's arguments.
    pub facts: Facts,
    /// Its `data-` attributes in the mirror, without the prefix.
    pub data: Vec<(&'static str, String)>,
}

/// Which messages a target's node gets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    None,
    Tap,
    Drag,
    /// None from a finger: it is a place for what the keyboard holds.
    Key,
    /// It makes no move, but is told of a tap that finds no other target, so that it can answer.
    Inert,
}

impl Target {
    /// The cell that `tile` is, in a board whose cells are `side` wide.
    pub fn cell(
        tile: &Tile,
        side: f32,
        gesture: Gesture,
        message: &'static str,
        state: &str,
    ) -> Self {
        let Cell { row, col } = tile.cell;
        Self {
            node: tile.node,
            gesture,
            centre: tile.centre,
            size: Vector2::repeat(side),
            message,
            facts: Facts::default()
                .number("row", row + 1)
                .number("column", col + 1)
                .text("state", state),
            data: vec![
                ("row", row.to_string()),
                ("col", col.to_string()),
                ("state", state.into()),
            ],
        }
    }

    /// Gives its message `$name` as 0 or 1, and the mirror `data-name` if it is 1.
    pub fn flag(mut self, name: &'static str, set: bool) -> Self {
        self.facts = self.facts.number(name, set);
        self.data.extend(set.then(|| (name, String::new())));
        self
    }

    /// Where it is on screen, in device pixels.
    pub fn area(&self, lens: &Lens) -> Rect<f32> {
        let (across, down) = (Vector3::x() * self.size.x, Vector3::z() * self.size.y);
        lens.bounds([across, -across, down, -down].map(|span| self.centre + span / 2.0))
    }

    /// The touchable one of `targets` whose centre is nearest to `pixel`, if any is near enough.
    pub fn pick<'a>(targets: &'a [Self], pixel: Vector2<f32>, lens: &Lens) -> Option<&'a Self> {
        let ground = lens.point(pixel, 0.0);
        let rise = lens.point(pixel, 1.0) - ground;
        let touchable = (targets.iter()).filter(|target| {
            matches!(
                target.gesture,
                Gesture::Tap | Gesture::Drag | Gesture::Inert
            )
        });
        let misses = touchable.map(|target| {
            let off_centre = (ground + rise * target.centre.y - target.centre).xz();
            (off_centre.component_div(&target.size).abs().max(), target)
        });
        // Over a half, so that a touch just off the board still finds a cell.
        let hits = misses.filter(|(miss, _)| *miss < 0.7);
        let is_inert = |target: &Self| target.gesture == Gesture::Inert;
        hits.min_by(|a, b| (is_inert(a.1).cmp(&is_inert(b.1))).then(a.0.total_cmp(&b.0)))
            .map(|(_, target)| target)
    }
}
