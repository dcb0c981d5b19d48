//! One frame's worth of all that stands on the tiles.

use super::tubes::{Finish, Ring, Tubes};
use crate::{draw::Stamp, motion::Tweens};
use fyrox::core::algebra::Vector3;

/// In cells: where a shadow falls from what casts it, and how much wider it is.
const SHADOW_FALL: Vector3<f32> = Vector3::new(0.025, 0.0, 0.075);
const SHADOW_SPREAD: f32 = 0.17;

pub struct Drawing<'a> {
    pub tweens: &'a Tweens,
    /// The side of a cell.
    pub cell: f32,
    /// Swells from 0 to 1 and back, for whatever invites a touch.
    pub pulse: f32,
    /// How dark shadows are.
    pub shadow: f32,
    pub tubes: Tubes,
    /// Flat discs and strokes, which lie on top.
    pub dots: Vec<Stamp>,
}

impl Drawing<'_> {
    pub fn shadow_of_tube(&mut self, rings: impl IntoIterator<Item = Ring>) {
        let cell = self.cell;
        let fallen = rings.into_iter().map(|ring| Ring {
            centre: ring.centre + SHADOW_FALL * cell,
            width: ring.width + SHADOW_SPREAD * cell,
            ..ring
        });
        self.tubes.tube(fallen, Finish::Shadow(self.shadow));
    }

    pub fn shadow_of_ball(&mut self, centre: Vector3<f32>, width: f32) {
        let spread = (SHADOW_SPREAD * self.cell).min(width);
        let centre = centre + SHADOW_FALL * self.cell;
        (self.tubes).ball(centre, width + spread, Finish::Shadow(self.shadow));
    }
}
