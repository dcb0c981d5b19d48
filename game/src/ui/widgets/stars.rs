//! A rating out of three.

use super::{Binding, Live, glyphs::Pen, widget};
use crate::{
    draw::palette::faded,
    motion::{Ease, Tween, Tweens},
    platform::mirror::Element,
};
use fyrox::{
    core::{
        algebra::Vector2, color::Color, math::Rect, reflect::prelude::*, type_traits::prelude::*,
        visitor::prelude::*,
    },
    gui::{
        Control, UiNode, UserInterface, draw::DrawingContext, font::FontResource,
        message::UiMessage, widget::Widget,
    },
};

/// In the filled icon font.
const STAR: &str = "\u{e46a}";
const SPACING: f32 = 1.12;
/// How much larger a star is as it begins to fall.
const FALL: f32 = 1.3;

/// Three stars, of which the fact `stars` says how many are earned.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
#[type_uuid(id = "9b41d7a3-e5c8-4072-a6f9-04d38c1b5e27")]
pub struct Stars {
    pub widget: Widget,
    pub font: Option<FontResource>,
    #[reflect(min_value = 1.0, max_value = 72.0)]
    pub size: f32,
    pub earned_color: Color,
    pub missed_color: Color,
    /// Whether earned stars land one by one as the screen opens.
    pub pops: bool,
    /// Seconds until the first begins to fall.
    #[reflect(min_value = 0.0, max_value = 3.0, step = 0.05)]
    pub delay: f32,
    /// Seconds that each takes.
    #[reflect(min_value = 0.0, max_value = 3.0, step = 0.02)]
    pub seconds_each: f32,
    #[visit(skip)]
    #[reflect(hidden)]
    earned: Tween,
    #[visit(skip)]
    #[reflect(hidden)]
    shown: f32,
    #[visit(skip)]
    #[reflect(hidden)]
    spoken: String,
}

widget!(Stars, widget);

impl Stars {
    /// Seconds from the screen opening until each earned star lands.
    pub(crate) fn landings(&self) -> impl Iterator<Item = f32> {
        let stars = 0..if self.pops {
            self.earned.target() as u8
        } else {
            0
        };
        stars.map(|star| self.delay + self.seconds_each * (f32::from(star) + 0.5))
    }
}

impl Live for Stars {
    fn bind(&mut self, binding: &mut Binding) {
        let earned = binding.number("stars").unwrap_or(0) as f32;
        self.spoken = binding.format("stars-spoken");
        if !self.pops {
            self.earned = Tween::resting(earned);
        } else if binding.opening {
            let motion = Ease::Linear
                .over(self.seconds_each * earned)
                .after(self.delay);
            self.earned = binding.tweens.start(0.0, earned, motion);
        }
    }

    fn animate(&mut self, tweens: &Tweens) {
        if tweens.follow(&self.earned, &mut self.shown) {
            self.invalidate_visual();
        }
    }

    fn describe(&self, area: Rect<f32>) -> Vec<Element> {
        let picture = Element::new("img", &self.spoken, area).with_data("id", "stars");
        vec![picture.with_data("value", self.earned.target())]
    }
}

impl Control for Stars {
    fn measure_override(&self, _: &UserInterface, _: Vector2<f32>) -> Vector2<f32> {
        Vector2::new(3.0 * SPACING, 1.0) * self.size
    }

    fn draw(&self, ctx: &mut DrawingContext) {
        let Some(mut pen) = Pen::new(&self.font, self.size) else {
            return;
        };
        for star in [0.0, 1.0, 2.0] {
            let centre =
                self.bounding_rect().center() + Vector2::x() * (star - 1.0) * SPACING * self.size;
            if self.shown < star + 1.0 {
                pen.zoom = 1.0;
                pen.paint(ctx, self, STAR, centre, self.missed_color);
            }
            if self.shown > star {
                let fallen = (self.shown - star).min(1.0);
                pen.zoom = 1.0 + FALL * (1.0 - Ease::Back.at(fallen));
                let color = faded(self.earned_color, (4.0 * fallen).min(1.0));
                pen.paint(ctx, self, STAR, centre, color);
            }
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
