//! Draws a bridge: an arched deck with rails, which springs as a line crosses.

use super::{
    BridgeLook,
    drawing::Drawing,
    tubes::{Finish, Ring},
};
use crate::{
    draw::palette::mix,
    motion::{Ease, Motion, Tween, Tweens},
};
use fyrox::core::algebra::{Vector2, Vector3};
use quintet_rules::{
    Cell,
    lines_to_fill::{Board, Lane},
};
use std::f32::consts::PI;

/// In cells: from the middle of the deck to a rail, a rail's width, and how far the deck rises.
const HALF_DECK: f32 = 0.35;
const RAIL: f32 = 0.11;
const RISE: f32 = 0.06;
/// How dark the gaps between planks are.
const SEAM: f32 = 0.3;
/// The straight pieces that make up the arch.
const ARCH_STEPS: u8 = 8;

#[derive(Clone, Debug)]
pub struct Bridge {
    cell: Cell,
    pub centre: Vector3<f32>,
    size: Tween,
    /// How many of its lanes are filled.
    lanes: usize,
    /// Goes to 1 when both are.
    shine: Tween,
}

impl Bridge {
    pub fn new(cell: Cell, centre: Vector3<f32>, entrance: Motion, tweens: &mut Tweens) -> Self {
        Self {
            cell,
            centre,
            size: tweens.start(0.0, 1.0, entrance),
            lanes: 0,
            shine: Tween::default(),
        }
    }

    /// How many of its lanes are filled on `board`, if that is more than it last showed.
    pub fn newly_filled(&self, board: &Board) -> Option<usize> {
        Some(self.lanes_on(board)).filter(|lanes| *lanes > self.lanes)
    }

    pub fn follow(&mut self, board: &Board, look: &BridgeLook, tweens: &mut Tweens) {
        if self.newly_filled(board).is_some() && tweens.has_ended(&self.size) {
            self.size = tweens.start(1.25, 1.0, Ease::Spring.over(look.seconds));
        }
        self.lanes = self.lanes_on(board);
        let is_done = f32::from(self.lanes == 2);
        tweens.steer(&mut self.shine, is_done, Ease::Out.over(look.seconds));
    }

    /// The dip that leads under it.
    pub fn draw_underpass(&self, drawing: &mut Drawing) {
        let size = drawing.cell * drawing.tweens.value(&self.size).min(1.0);
        let rings = [-0.46, 0.46].map(|along| Ring {
            centre: self.centre + Vector3::z() * along * size,
            heading: Vector3::z(),
            width: 0.7 * size,
        });
        drawing.tubes.tube(rings, Finish::Shadow(drawing.shadow));
    }

    pub fn draw_deck(&self, look: &BridgeLook, drawing: &mut Drawing) {
        let size = drawing.tweens.value(&self.size);
        let deck = arch(self.centre, drawing.cell * size.min(1.0), -0.5, 0.5);
        let (half, rail) = (HALF_DECK * drawing.cell * size, RAIL * drawing.cell * size);
        let beside = |side: f32| {
            deck.clone().map(move |(ring, _)| Ring {
                centre: ring.centre + Vector3::z() * side * half,
                width: rail,
                ..ring
            })
        };
        drawing.shadow_of_tube(beside(1.0));
        let surface = deck.clone().flat_map(|(ring, _)| {
            let slope = Vector2::x() * 1.3 * (ring.centre.x - self.centre.x) / drawing.cell;
            [-half, half].map(|side| (ring.centre + Vector3::z() * side, slope))
        });
        drawing.tubes.sheet(surface, Finish::Matte(look.deck));
        for (ring, _) in deck.clone().skip(1).step_by(2) {
            let seam = [-half, half].map(|side| Ring {
                centre: ring.centre + Vector3::z() * side,
                heading: Vector3::z(),
                width: 0.45 * rail,
            });
            drawing.tubes.tube(seam, Finish::Shadow(SEAM));
        }
        let shine = drawing.tweens.value(&self.shine);
        let finish = Finish::Glossy(mix(look.rails, look.filled_rails, shine));
        for side in [-1.0, 1.0] {
            drawing.tubes.tube(beside(side), finish);
            for post in beside(side).step_by(ARCH_STEPS.into()) {
                drawing.tubes.ball(post.centre, 1.5 * rail, finish);
            }
        }
    }

    fn lanes_on(&self, board: &Board) -> usize {
        let lines = [Lane::Over, Lane::Under].map(|lane| board.line_in(self.cell, lane));
        lines.iter().flatten().count()
    }
}

/// The way over the bridge at `centre`, `from` and `to` so many cells to the right of that. Each
/// ring is a cell wide, and comes with its height from 0 to 1.
pub fn arch(
    centre: Vector3<f32>,
    cell: f32,
    from: f32,
    to: f32,
) -> impl Iterator<Item = (Ring, f32)> + Clone {
    (0..=ARCH_STEPS).map(move |step| {
        let along = from + (to - from) * f32::from(step) / f32::from(ARCH_STEPS);
        let height = (PI * along).cos().powi(2);
        let ring = Ring {
            centre: centre + Vector3::new(along, 0.0, -RISE * height) * cell,
            heading: Vector3::x(),
            width: cell,
        };
        (ring, height)
    })
}
