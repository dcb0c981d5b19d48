//! The settings of the rules that a scene can change, as the inspector shows them.

use crate::draw::palette::rgb;
use fyrox::{
    core::{color::Color, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    scene::sound::SoundBufferResource,
};
use quintet_rules::lights_out as rules;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// The rules that differ from the classic game's. They can be combined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "c47a09e5-3b6d-4d82-9f17-58e2a1b6d0c3")]
#[visit(optional)]
pub struct Twists {
    /// A light goes from off to double, to on, and to off again.
    pub three_states: bool,
    /// A press reaches over each edge of the board to the opposite one.
    pub wraps: bool,
    /// Each level deals the buttons' patterns, and a new kind joins after this many levels.
    /// With 0, every button keeps its own.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub levels_per_pattern: u32,
    /// Level 1 is the board as it is painted, with a sentence about the rule.
    pub painted_lesson: bool,
}

/// Which of the buttons around it a button flips, besides itself.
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
#[type_uuid(id = "8e35f1b0-d94c-47a6-b2d8-0a6c7e19f453")]
pub enum Pattern {
    /// The four at its sides.
    #[default]
    Plus,
    /// The four at its corners.
    Cross,
    /// Those to its left and right.
    Row,
    /// Those above and below it.
    Column,
    /// All eight.
    Star,
}

impl From<Pattern> for rules::Pattern {
    fn from(pattern: Pattern) -> Self {
        match pattern {
            Pattern::Plus => Self::Plus,
            Pattern::Cross => Self::Cross,
            Pattern::Row => Self::Row,
            Pattern::Column => Self::Column,
            Pattern::Star => Self::Star,
        }
    }
}

/// The colours of the marks that show the rules.
#[derive(Clone, Copy, Debug, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "1f90b6d4-68e7-4c35-8a0b-e4d27c53a961")]
#[visit(optional)]
pub struct MarkColors {
    /// A pattern on a dark button.
    pub on_dark: Color,
    /// A pattern or a digit on a lit button.
    pub on_lit: Color,
    /// An arrow at an edge, while the light that it leads to is off.
    pub arrow: Color,
    /// The pulse that runs from a pressed button.
    pub pulse: Color,
}

impl Default for MarkColors {
    fn default() -> Self {
        Self {
            on_dark: rgb(0xd9b8ff),
            on_lit: rgb(0x3a1408),
            arrow: rgb(0x7c8cf0),
            pulse: rgb(0x5cecff),
        }
    }
}

/// What the rules add to a press's click.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "b6e84a27-0c51-49fd-93a6-7d1f5e82c0b4")]
#[visit(optional)]
pub struct WiringSounds {
    /// With three states. The more light the pressed button has, the higher it is.
    pub step: Option<SoundBufferResource>,
    /// A press that reaches over an edge.
    pub wrap: Option<SoundBufferResource>,
    /// With patterns. Each has its own pitch.
    pub pattern: Option<SoundBufferResource>,
}
