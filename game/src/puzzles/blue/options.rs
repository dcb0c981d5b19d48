//! The inspector's fields that are more than one value.

use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    scene::sound::SoundBufferResource,
};
use quintet_rules::blue as rules;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// What a shape is for. Scenes store its place in this list.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "a47c92e0-63d5-4f1b-8e28-0b5f7d3c19a6")]
pub enum Role {
    #[default]
    Piece,
    Tile,
    Wall,
    Socket,
    Actor,
    Control,
    Number,
    Backdrop,
}

macro_rules! same_roles {
    ($from:ty => $to:ty) => {
        impl From<$from> for $to {
            fn from(role: $from) -> Self {
                type Other = $from;
                match role {
                    Other::Piece => Self::Piece,
                    Other::Tile => Self::Tile,
                    Other::Wall => Self::Wall,
                    Other::Socket => Self::Socket,
                    Other::Actor => Self::Actor,
                    Other::Control => Self::Control,
                    Other::Number => Self::Number,
                    Other::Backdrop => Self::Backdrop,
                }
            }
        }
    };
}
same_roles!(Role => rules::Role);
same_roles!(rules::Role => Role);

/// Music and effects.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "5e0b8d71-94a2-4c36-b7f5-c13e6a92d408")]
#[visit(optional)]
pub struct Sounds {
    /// The path of the Ogg loop, which is fetched after the first touch.
    pub music: String,
    /// For a move, and at a rising pitch for each link of a chain reaction.
    pub block: Option<SoundBufferResource>,
    /// For a move that is refused.
    pub refuse: Option<SoundBufferResource>,
    /// For each note of the level's tune.
    pub note: Option<SoundBufferResource>,
    /// For a blue screen.
    pub win: Option<SoundBufferResource>,
    /// For a reset.
    pub reset: Option<SoundBufferResource>,
    /// For the bulb.
    pub hint: Option<SoundBufferResource>,
}

/// How long things take.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "f2936c4b-0d87-4e5a-a1b9-68c7e3f05d21")]
#[visit(optional)]
pub struct Timing {
    /// Seconds for each beat of a move: a turn, a flight, or one cell of a slide.
    #[reflect(min_value = 0.02, max_value = 2.0, step = 0.01)]
    pub beat_seconds: f32,
    /// Seconds for a reset, and for the shapes to appear.
    #[reflect(min_value = 0.02, max_value = 2.0, step = 0.01)]
    pub sweep_seconds: f32,
    /// Seconds that a hint moves for.
    #[reflect(min_value = 0.1, max_value = 8.0, step = 0.1)]
    pub hint_seconds: f32,
    /// Seconds from the winning move to a blue screen.
    #[reflect(min_value = 0.1, max_value = 8.0, step = 0.1)]
    pub payoff_seconds: f32,
    /// Seconds from the blue screen to the next level.
    #[reflect(min_value = 0.0, max_value = 8.0, step = 0.1)]
    pub pause_seconds: f32,
}

impl Default for Timing {
    fn default() -> Self {
        Self {
            beat_seconds: 0.26,
            sweep_seconds: 0.45,
            hint_seconds: 3.0,
            payoff_seconds: 1.5,
            pause_seconds: 1.5,
        }
    }
}
