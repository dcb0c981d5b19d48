//! The groups of settings that a board shows in the inspector.

use fyrox::{
    core::{color::Color, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    scene::sound::SoundBufferResource,
};
use quintet_rules::lights_out as rules;

/// How hard generated levels are. Par is the length of the shortest solution.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "f29b8e46-03d5-47a1-9c6e-b74a1d50e893")]
#[visit(optional)]
pub struct Difficulty {
    /// The par of level 1.
    #[reflect(min_value = 1.0, max_value = 81.0)]
    pub first_par: u32,
    /// The par at the top of the climb.
    #[reflect(min_value = 1.0, max_value = 81.0)]
    pub last_par: u32,
    /// How many levels the climb takes.
    #[reflect(min_value = 1.0, max_value = 10_000.0)]
    pub climb_levels: u32,
    /// The lowest par after the climb.
    #[reflect(min_value = 1.0, max_value = 81.0)]
    pub endless_min_par: u32,
    /// The highest par after the climb.
    #[reflect(min_value = 1.0, max_value = 81.0)]
    pub endless_max_par: u32,
    /// The fewest presses that scramble a board with two states.
    #[reflect(min_value = 1.0, max_value = 200.0)]
    pub min_presses: u32,
    /// The most presses that scramble a board.
    #[reflect(min_value = 1.0, max_value = 200.0)]
    pub max_presses: u32,
}

/// The inspector needs traits of the engine, which the rules must not know, so each has its type.
macro_rules! convert_difficulty {
    ($from:ty => $to:ty) => {
        impl From<&$from> for $to {
            fn from(other: &$from) -> Self {
                Self {
                    first_par: other.first_par,
                    last_par: other.last_par,
                    climb_levels: other.climb_levels,
                    endless_min_par: other.endless_min_par,
                    endless_max_par: other.endless_max_par,
                    min_presses: other.min_presses,
                    max_presses: other.max_presses,
                }
            }
        }
    };
}
convert_difficulty!(Difficulty => rules::Difficulty);
convert_difficulty!(rules::Difficulty => Difficulty);

impl Default for Difficulty {
    fn default() -> Self {
        Self::from(&rules::Difficulty::default())
    }
}

/// What a board sounds like. An empty field is silent.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "67c4a2d8-b81f-4e59-83a0-d5f96e3c174b")]
#[visit(optional)]
pub struct Sounds {
    /// The path of an Ogg loop. It is fetched after the scene, not with it.
    pub music: String,
    /// A press, an undo or a redo.
    pub click: Option<SoundBufferResource>,
    /// The click's pitch when the pressed light goes on.
    #[reflect(min_value = 0.5, max_value = 2.0, step = 0.01)]
    pub on_pitch: f32,
    /// The click's pitch when the pressed light goes off.
    #[reflect(min_value = 0.5, max_value = 2.0, step = 0.01)]
    pub off_pitch: f32,
    /// The board going back to its start.
    pub reset: Option<SoundBufferResource>,
    /// A hint appearing.
    pub hint: Option<SoundBufferResource>,
    /// The last light going out.
    pub win: Option<SoundBufferResource>,
}

impl Default for Sounds {
    fn default() -> Self {
        Self {
            music: String::new(),
            click: None,
            on_pitch: 1.12,
            off_pitch: 0.89,
            reset: None,
            hint: None,
            win: None,
        }
    }
}

/// The wave that runs across a solved board.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "a81e5f93-4d07-4b6c-b2e8-3970c4d6a5f1")]
#[visit(optional)]
pub struct Celebration {
    /// The wave's colour where it starts.
    pub near_color: Color,
    /// The wave's colour where it ends.
    pub far_color: Color,
    /// Seconds that the wave takes to cross the board.
    #[reflect(min_value = 0.0, max_value = 3.0, step = 0.05)]
    pub wave_seconds: f32,
    /// How many sparks each button throws.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub sparks: u32,
    /// Seconds from the winning press to the Level Complete card.
    #[reflect(min_value = 0.0, max_value = 5.0, step = 0.05)]
    pub card_delay: f32,
}

impl Default for Celebration {
    fn default() -> Self {
        Self {
            near_color: Color::opaque(0x2e, 0xe6, 0xff),
            far_color: Color::opaque(0xff, 0x3d, 0xc8),
            wave_seconds: 0.5,
            sparks: 6,
            card_delay: 1.0,
        }
    }
}

/// What a button that is held down shows of its press.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "3d58b2e1-90c7-4a46-bf13-6a2e84c7d095")]
#[visit(optional)]
pub struct HoldPreview {
    /// Seconds until it shows, so that a tap does not flicker.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub delay: f32,
    /// How far each light that would flip goes towards that.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub share: f32,
    /// The colour of the rings around those lights.
    pub color: Color,
}

impl Default for HoldPreview {
    fn default() -> Self {
        Self {
            delay: 0.18,
            share: 0.3,
            color: Color::opaque(0xf2, 0xe6, 0xff),
        }
    }
}
