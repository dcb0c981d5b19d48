//! A HUD's layout in landscape: the board at full height, and the rest in a column on each side.

use fyrox::core::{
    algebra::Vector2, math::Rect, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*,
};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// The height of the top corners, which Back and the menu take.
const CORNER: f32 = 56.0;

/// Where a panel goes in landscape, if its parent has [`Wings`].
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
#[type_uuid(id = "b3f07d52-6c1e-4a98-9d34-e85a21c7f046")]
pub enum Wing {
    #[default]
    Middle,
    Left,
    Right,
    /// For a spacer, which gets no room.
    Nowhere,
}

/// How a panel shares its width in landscape.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[visit(optional)]
#[type_uuid(id = "4e9a6c18-d27b-4f53-8a01-7c3d95e2b6f8")]
pub struct Wings {
    /// The width that the middle would like, as a multiple of its height. With 0 there are no wings.
    #[reflect(min_value = 0.0, step = 0.05)]
    pub aspect: f32,
    /// The least width of the left wing.
    #[reflect(min_value = 0.0)]
    pub left: f32,
    /// The least width of the right wing.
    #[reflect(min_value = 0.0)]
    pub right: f32,
}

impl Wings {
    /// The column that `wing` has within `room`. The board is centred as far as that allows.
    pub(super) fn column(&self, wing: Wing, room: Vector2<f32>) -> Rect<f32> {
        let spare = room.x - room.y * self.aspect;
        let left = (spare / 2.0).max(self.left).round();
        let right = (spare - left).max(self.right).round();
        let height = (room.y - CORNER).max(0.0);
        match wing {
            Wing::Middle => Rect::new(left, 0.0, (room.x - left - right).max(0.0), room.y),
            Wing::Left => Rect::new(0.0, CORNER, left, height),
            Wing::Right => Rect::new(room.x - right, CORNER, right, height),
            Wing::Nowhere => Rect::default(),
        }
    }
}
