//! What a link holds.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Position, mechanics::NAMES};
use crate::link::{Shared, is_short_line};

/// How many of the mechanics a release that reads only version 1 knows.
const MECHANICS_IN_VERSION_1: usize = 25;
const MAX_TEXT_CHARS: usize = 200;
const MAX_EXTENT: f32 = 200.0;
const MAX_ANGLE: f32 = 36_000.0;
const SPACINGS: RangeInclusive<f32> = 0.1..=10.0;
const SECONDS: RangeInclusive<f32> = 0.0..=10.0;

/// A board to share. Part of the link format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SharedBoard {
    /// As the level starts. It may have no solution.
    pub start: Position,
    /// One for each part, in the same order.
    pub figures: Vec<SharedFigure>,
    /// The distance between cells, from 0.1 to 10.
    pub spacing: f32,
    /// What the first hint says.
    pub nudge: String,
    /// The notes that moves play, as the level writes them.
    pub tune: String,
    /// How long each cause and effect is shown, up to 10 seconds.
    pub beat_seconds: f32,
    /// How long the win is shown, up to 10 seconds.
    pub payoff_seconds: f32,
}

impl Shared for SharedBoard {
    const PUZZLE: &'static str = "blue";

    fn is_playable(&self) -> bool {
        let layout = self.start.layout();
        let fresh = Position::start(layout.name(), layout.parts().to_vec());
        fresh.is_ok_and(|fresh| fresh == self.start)
            && self.figures.len() == layout.parts().len()
            && self.figures.iter().all(SharedFigure::is_drawable)
            && SPACINGS.contains(&self.spacing)
            && SECONDS.contains(&self.beat_seconds)
            && SECONDS.contains(&self.payoff_seconds)
            && is_text(&self.nudge)
            && is_text(&self.tune)
    }

    fn version(&self) -> u32 {
        match NAMES[..MECHANICS_IN_VERSION_1].contains(&self.start.layout().name()) {
            true => 1,
            false => 2,
        }
    }
}

/// How one part looks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredFigure", into = "StoredFigure")]
pub struct SharedFigure {
    /// Its name in the scene.
    pub name: String,
    /// The name of its form, which the game may not know.
    pub form: String,
    /// The name of its ink, which the game may not know.
    pub ink: String,
    /// Its centre, within 200 of the origin on each axis.
    pub at: [f32; 2],
    /// Its width and height, each within 200 of zero.
    pub size: [f32; 2],
    /// How far it is turned.
    pub angle: f32,
}

impl SharedFigure {
    /// NaN fails every comparison, so it is refused too.
    fn is_drawable(&self) -> bool {
        let mut extents = self.at.iter().chain(&self.size);
        extents.all(|extent| extent.abs() <= MAX_EXTENT)
            && self.angle.abs() <= MAX_ANGLE
            && is_text(&self.name)
            && is_text(&self.form)
            && is_text(&self.ink)
    }
}

/// Part of the link format. A level has dozens, so the fields go unnamed.
type StoredFigure = (String, String, String, [f32; 2], [f32; 2], f32);

impl From<StoredFigure> for SharedFigure {
    fn from((name, form, ink, at, size, angle): StoredFigure) -> Self {
        Self {
            name,
            form,
            ink,
            at,
            size,
            angle,
        }
    }
}

impl From<SharedFigure> for StoredFigure {
    fn from(figure: SharedFigure) -> Self {
        let SharedFigure {
            name,
            form,
            ink,
            at,
            size,
            angle,
        } = figure;
        (name, form, ink, at, size, angle)
    }
}

fn is_text(text: &str) -> bool {
    is_short_line(text, MAX_TEXT_CHARS)
}
