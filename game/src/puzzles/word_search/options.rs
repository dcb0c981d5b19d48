//! The groups of settings that a board shows in the inspector.

use crate::draw::palette::rgb;
use fyrox::{
    core::{color::Color, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    scene::sound::SoundBufferResource,
};

/// How selections and found words are marked.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[visit(optional)]
#[type_uuid(id = "69d3a0f4-57be-4c12-8e96-c04b7f2d851a")]
pub struct CapsuleLook {
    /// While a word is being selected.
    pub selecting: Color,
    /// A selection that is no word.
    pub wrong: Color,
    /// Where a hint points.
    pub hint: Color,
    /// Found words take these in turn.
    pub found: Vec<Color>,
    /// Seconds that the capsule takes to reach the finger.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub stretch_seconds: f32,
    /// Seconds that a wrong selection shakes and fades for.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub shake_seconds: f32,
}

impl Default for CapsuleLook {
    fn default() -> Self {
        let found = [
            0xffc233, 0xff8fb1, 0x8fdc6a, 0x7cb8ff, 0xc9a0ff, 0xffa066, 0x5fdcc0,
        ];
        Self {
            selecting: rgb(0x19dcff).with_new_alpha(150),
            wrong: rgb(0xff5a6e).with_new_alpha(170),
            hint: rgb(0xff8a00),
            found: found.map(|hex| rgb(hex).with_new_alpha(215)).to_vec(),
            stretch_seconds: 0.09,
            shake_seconds: 0.45,
        }
    }
}

/// What a board sounds like. An empty field is silent.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[visit(optional)]
#[type_uuid(id = "0b7e52c8-a36d-4f91-b08a-74e1d9c5f326")]
pub struct Sounds {
    /// The path of an Ogg loop. It is fetched after the scene, not with it.
    pub music: String,
    /// A finger landing on a letter, an undo or a redo.
    pub touch: Option<SoundBufferResource>,
    /// The selection reaching a tile. It rises with the selection's length.
    pub tone: Option<SoundBufferResource>,
    /// A right word.
    pub found: Option<SoundBufferResource>,
    /// A wrong one.
    pub wrong: Option<SoundBufferResource>,
    /// The last word.
    pub win: Option<SoundBufferResource>,
    /// The board going back to its start.
    pub reset: Option<SoundBufferResource>,
    /// A hint appearing.
    pub hint: Option<SoundBufferResource>,
}
