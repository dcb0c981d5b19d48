//! A rating out of three.

use super::{Binding, Live, glyphs::Pen, widget};
use crate::{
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
const FIRST_POP: f32 = 0.2;
const SECONDS_EACH: f32 = 0.26;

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
    /// Whether earned stars pop in one by one as the screen opens.
    pub pops: bool,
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
    /// Seconds from the screen opening until a star, counted from 0, pops in.
    pub(crate) fn appears_after(star: u8) -> f32 {
        FIRST_POP + SECONDS_EACH * f32::from(star)
    }
}

impl Live for Stars {
    fn bind(&mut self, binding: &mut Binding) {
        let earned = binding.number("stars").unwrap_or(0) as f32;
        self.spoken = binding.format("stars-spoken");
        if !self.pops {
            self.earned = Tween::resting(earned);
        } else if binding.opening {
            let motion = Ease::Linear.over(SECONDS_EACH * earned).after(FIRST_POP);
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
                pen.zoom = Ease::Back.at(self.shown - star);
                pen.paint(ctx, self, STAR, centre, self.earned_color);
            }
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
