//! The groups of settings that a board shows in the inspector.

use crate::kit::Fault;
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    scene::sound::SoundBufferResource,
};
use quintet_rules::fill_the_gap::Family;

/// One entry of the piece set.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[visit(optional)]
#[type_uuid(id = "5c2e8a17-d94b-4630-b7f1-0a6d3e92c584")]
pub struct PieceFamily {
    /// Its rows joined by `/`, with `#` for a cell and `.` for none, up to 5x5.
    pub rows: String,
    /// How often it is dealt, compared with the others. 0 leaves it out.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub weight: u32,
    /// Whether it is also dealt rotated and mirrored.
    pub turns: bool,
    /// Its place in the board's list of colours, from 0.
    #[reflect(min_value = 0.0, max_value = 15.0)]
    pub color: u8,
}

impl PieceFamily {
    pub(super) fn to_rules(&self) -> Result<Family, Fault> {
        let piece = self.rows.parse();
        Ok(Family {
            piece: piece.map_err(|error| format!("the piece \"{}\": {error}", self.rows))?,
            weight: self.weight,
            turns: self.turns,
            color: self.color,
        })
    }
}

impl From<Family> for PieceFamily {
    fn from(
        Family {
            piece,
            weight,
            turns,
            color,
        }: Family,
    ) -> Self {
        Self {
            rows: piece.to_string(),
            weight,
            turns,
            color,
        }
    }
}

/// What a board sounds like. An empty field is silent.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[visit(optional)]
#[type_uuid(id = "e1a94d60-7b25-4c8f-93d6-48f0b7c2a1e5")]
pub struct Sounds {
    /// The path of an Ogg loop. It is fetched after the scene, not with it.
    pub music: String,
    /// A piece being taken from the dock.
    pub pickup: Option<SoundBufferResource>,
    /// A piece landing on the board, or a redo.
    pub place: Option<SoundBufferResource>,
    /// A piece flying home, or an undo.
    pub put_back: Option<SoundBufferResource>,
    /// Lines clearing. It rises with their number.
    pub clear: Option<SoundBufferResource>,
    /// No piece fitting any more.
    pub game_over: Option<SoundBufferResource>,
    /// The board going back to its start.
    pub reset: Option<SoundBufferResource>,
    /// A hint appearing.
    pub hint: Option<SoundBufferResource>,
}
