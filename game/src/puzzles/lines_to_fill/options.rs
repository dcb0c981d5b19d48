//! The groups of settings that a board shows in the inspector.

use crate::draw::palette::rgb;
use fyrox::{
    core::{color::Color, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    scene::sound::SoundBufferResource,
};

/// How lines are drawn. Sizes are in cells.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[visit(optional)]
#[type_uuid(id = "b5d81c39-6a4e-47f0-92c5-e70a3f8d4b16")]
pub struct PipeLook {
    /// For the starts numbered 2, 3, 4 and so on.
    pub colors: Vec<Color>,
    /// The width of a pipe.
    #[reflect(min_value = 0.1, max_value = 1.0, step = 0.01)]
    pub width: f32,
    /// The width of a start node.
    #[reflect(min_value = 0.1, max_value = 1.2, step = 0.01)]
    pub start_width: f32,
    /// The width of a line's head.
    #[reflect(min_value = 0.1, max_value = 1.2, step = 0.01)]
    pub head_width: f32,
    /// How much wider a head or a start is while it is held.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.01)]
    pub swell: f32,
    /// The radius of a bend.
    #[reflect(min_value = 0.0, max_value = 0.5, step = 0.01)]
    pub bend: f32,
    /// How dark the shadow under a pipe is.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.01)]
    pub shadow: f32,
    /// Seconds that a line takes to flow into the next cell.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub flow_seconds: f32,
    /// Seconds without input after which the start nodes stop pulsing.
    #[reflect(min_value = 0.0, max_value = 8.0, step = 0.1)]
    pub pulse_seconds: f32,
}

impl Default for PipeLook {
    fn default() -> Self {
        Self {
            colors: [0x29b6f6, 0x9ccc65, 0xef5350, 0xffca28, 0xba68c8, 0xff8a65]
                .map(rgb)
                .to_vec(),
            width: 0.54,
            start_width: 0.8,
            head_width: 0.64,
            swell: 0.28,
            bend: 0.38,
            shadow: 0.45,
            flow_seconds: 0.14,
            pulse_seconds: 4.8,
        }
    }
}

/// How bridges look and sound, on a level that has any.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[visit(optional)]
#[type_uuid(id = "71c3e8a4-0d5b-4f29-8e67-b2a94c1d5f30")]
pub struct BridgeLook {
    /// The colour of the deck.
    pub deck: Color,
    /// The colour of the rails.
    pub rails: Color,
    /// Their colour once lines run both over and under.
    pub filled_rails: Color,
    /// Seconds that it springs for when it is crossed.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub seconds: f32,
    /// A line crossing. The second crossing is a fifth higher.
    pub sound: Option<SoundBufferResource>,
}

impl Default for BridgeLook {
    fn default() -> Self {
        Self {
            deck: rgb(0xe6c08c),
            rails: rgb(0xa8703f),
            filled_rails: rgb(0xfff3d0),
            seconds: 0.45,
            sound: None,
        }
    }
}

/// How checkpoints look and sound, on a level that has any.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[visit(optional)]
#[type_uuid(id = "c94b2d17-6e38-4a05-b7f1-3d80e5a6c942")]
pub struct CheckpointLook {
    /// Its width, in cells.
    #[reflect(min_value = 0.1, max_value = 1.2, step = 0.01)]
    pub width: f32,
    /// The face of one whose turn has not come.
    pub waiting: Color,
    /// The face of the one to pass next.
    pub next: Color,
    /// Seconds that it takes to change, or to shake.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub seconds: f32,
    /// One being passed. It rises with the number.
    pub sound: Option<SoundBufferResource>,
    /// One turning a line away.
    pub refusal: Option<SoundBufferResource>,
}

impl Default for CheckpointLook {
    fn default() -> Self {
        Self {
            width: 0.76,
            waiting: rgb(0x24313d),
            next: Color::WHITE,
            seconds: 0.28,
            sound: None,
            refusal: None,
        }
    }
}

/// What a board sounds like. An empty field is silent.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[visit(optional)]
#[type_uuid(id = "4f6a07e2-c1b8-4d93-a5e4-28d9b6f3c071")]
pub struct Sounds {
    /// The path of an Ogg loop. It is fetched after the scene, not with it.
    pub music: String,
    /// A line entering a tile. It rises with the line's length.
    pub pop: Option<SoundBufferResource>,
    /// A line pulling back.
    pub slurp: Option<SoundBufferResource>,
    /// A line having nowhere left to go.
    pub chord: Option<SoundBufferResource>,
    /// The last tile being covered.
    pub win: Option<SoundBufferResource>,
    /// The board going back to its start.
    pub reset: Option<SoundBufferResource>,
    /// A hint appearing.
    pub hint: Option<SoundBufferResource>,
}
