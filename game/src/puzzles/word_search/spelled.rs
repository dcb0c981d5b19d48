//! The selection spelled out above the finger, which hides the tiles themselves.

use super::game::WordSearchGame;
use crate::kit::Framing;
use fyrox::core::algebra::Vector3;

/// In dp: the square of each letter, how far apart they stand, and how far above the selection.
const LETTER: f32 = 38.0;
const ADVANCE: f32 = 21.0;
const LIFT: f32 = 62.0;

pub struct Spelled {
    /// Each with its middle.
    pub letters: Vec<(char, Vector3<f32>)>,
    /// The middles of the first and the last.
    pub ends: [Vector3<f32>; 2],
    pub letter_size: f32,
}

impl Spelled {
    pub fn of(game: &WordSearchGame, framing: &Framing) -> Option<Self> {
        let selection = game.marks.selection.as_ref();
        let span = selection.filter(|selection| selection.stretched)?.span;
        let (view, faces) = (framing.view.as_ref()?, game.board().faces(span));
        let (count, window) = (faces.chars().count() as f32, view.window);
        let dp = view.dp.min(window.w() / (ADVANCE * count + 2.0 * LETTER));
        let (length, margin) = ((count - 1.0) * ADVANCE * dp, 0.75 * LETTER * dp);
        let mut first = game.layout.grid.centre(span.to);
        first.x = (first.x - length / 2.0)
            .min(window.x() + window.w() - margin - length)
            .max(window.x() + margin);
        first.z = (first.z - LIFT * view.dp).max(window.y() + margin);
        let at = |index: f32| first + Vector3::x() * index * ADVANCE * dp;
        Some(Self {
            letters: (faces.chars().zip((0u8..).map(|index| at(index.into())))).collect(),
            ends: [first, at(count - 1.0)],
            letter_size: LETTER * dp,
        })
    }

    /// The scale of the capsule behind it.
    pub fn plate_size(&self) -> f32 {
        1.45 * self.letter_size
    }

    /// Whether a letter of this `size` would show through it.
    pub fn covers(&self, centre: Vector3<f32>, size: f32) -> bool {
        let [first, last] = self.ends;
        let nearest = Vector3::new(centre.x.clamp(first.x, last.x), centre.y, first.z);
        (centre - nearest).norm() < 0.35 * self.plate_size() + 0.2 * size
    }
}
