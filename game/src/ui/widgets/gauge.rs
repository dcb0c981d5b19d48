//! The picture of a slider, a switch or a progress bar.

use super::{Binding, Live, Plate, commit, widget};
use crate::{
    draw::palette::mix,
    motion::{Ease, Tween, Tweens},
};
use fyrox::{
    core::{
        algebra::Vector2, color::Color, math::Rect, reflect::prelude::*, type_traits::prelude::*,
        visitor::prelude::*,
    },
    gui::{
        Control, UiNode, UserInterface,
        draw::{CommandTexture, DrawingContext},
        message::UiMessage,
        widget::Widget,
    },
};

const SLIDER_TRACK: f32 = 6.0;
const SWITCH_RIM: f32 = 3.0;

/// A knob on a track, placed by the fact `value`. The button around it takes the touch.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
#[type_uuid(id = "3e6c82f0-b497-4d5a-91e3-6a2f5d08c7b4")]
pub struct Gauge {
    pub widget: Widget,
    /// A switch shows 0 or 1; a slider shows a percentage.
    pub is_switch: bool,
    pub track_color: Color,
    pub fill_color: Color,
    pub knob_color: Color,
    #[visit(skip)]
    #[reflect(hidden)]
    travel: Tween,
    #[visit(skip)]
    #[reflect(hidden)]
    shown: f32,
}

widget!(Gauge, widget);

impl Live for Gauge {
    fn bind(&mut self, binding: &mut Binding) {
        let full = if self.is_switch { 1.0 } else { 100.0 };
        let share = binding.number("value").unwrap_or(0) as f32 / full;
        if binding.opening {
            self.travel = Tween::resting(share);
        }
        binding
            .tweens
            .steer(&mut self.travel, share, Ease::Out.over(0.14));
    }

    fn animate(&mut self, tweens: &Tweens) {
        if tweens.follow(&self.travel, &mut self.shown) {
            self.invalidate_visual();
        }
    }
}

impl Control for Gauge {
    fn draw(&self, ctx: &mut DrawingContext) {
        let area = self.bounding_rect();
        let (width, height) = (area.w(), area.h());
        let mut pill = |color, area| Plate::flat(color, height).paint(ctx, area);
        let knob = |x: f32| Rect {
            position: Vector2::new(x, 0.0),
            size: Vector2::repeat(height),
        };
        if self.is_switch {
            pill(mix(self.track_color, self.fill_color, self.shown), area);
            let knob = knob(self.shown * (width - height));
            pill(self.knob_color, knob.inflate(-SWITCH_RIM, -SWITCH_RIM));
        } else {
            let track = |share| {
                Rect::new(
                    0.0,
                    (height - SLIDER_TRACK) / 2.0,
                    share * width,
                    SLIDER_TRACK,
                )
            };
            pill(self.track_color, track(1.0));
            pill(self.fill_color, track(self.shown));
            pill(self.knob_color, knob(self.shown * width - height / 2.0));
        }
        commit(ctx, self, CommandTexture::None);
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
