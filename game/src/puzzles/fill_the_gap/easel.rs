//! Paints positions on the slots, for the editor.

use super::{FillTheGapBoard, Journey, Slot};
use crate::{
    draw::palette::{faded, pick},
    kit::{Grid, grid::scripted},
    study::{self, Picture},
};
use fyrox::{
    core::{algebra::Vector3, color::Color, pool::Handle},
    scene::{graph::Graph, node::Node},
};
use quintet_rules::fill_the_gap::{Board, Paint};
use std::collections::BTreeMap;

pub struct Easel {
    /// Each slot's block and middle.
    slots: BTreeMap<Handle<Node>, (Handle<Node>, Vector3<f32>)>,
    spacing: f32,
    colors: Vec<Color>,
    journey: Option<Journey>,
}

impl Easel {
    pub fn new(board: &FillTheGapBoard, graph: &Graph) -> Self {
        let slots = scripted::<Slot>(graph)
            .map(|(node, slot)| (node.handle(), (*slot.block, node.global_position())));
        Self {
            slots: slots.collect(),
            spacing: *board.spacing,
            colors: (*board.colors).clone(),
            journey: (scripted::<Journey>(graph).next()).map(|(_, journey)| journey.clone()),
        }
    }

    pub fn picture(&self, board: &Board, grid: &Grid) -> Picture {
        let goal = board.goal().unwrap_or_default();
        self.show(grid.tiles().iter().map(|tile| {
            let paint = Paint {
                block: board.color_at(tile.cell),
                gem: goal.has_gem(tile.cell),
                ice: goal.layers(tile.cell),
            };
            (tile.node, paint)
        }))
    }

    /// Takes each slot's node.
    pub fn show(&self, slots: impl IntoIterator<Item = (Handle<Node>, Paint)>) -> Picture {
        let (mut lights, mut marks) = (Vec::new(), Vec::new());
        for (slot, paint) in slots {
            let (block, centre) = self.slots[&slot];
            let color = pick(&self.colors, paint.color().unwrap_or(0));
            lights.push((block, faded(color, f32::from(paint.color().is_some()))));
            let mark = |journey: &Journey| journey.mark(paint.gem, paint.ice, centre, self.spacing);
            marks.extend(self.journey.as_ref().and_then(mark));
        }
        let stamps = (self.journey.as_ref()).map(|journey| (*journey.tokens, marks));
        study::picture(lights, stamps.into_iter().collect())
    }
}
