//! Whatever on a screen can be touched.

use super::{Binding, Live, Panel, Plate, commit, widget};
use crate::{
    motion::{Ease, Tween, Tweens},
    platform::mirror::Element,
    ui::State,
};
use fyrox::{
    core::{
        algebra::{Matrix3, Vector2},
        math::Rect,
        reflect::prelude::*,
        type_traits::prelude::*,
        visitor::prelude::*,
    },
    gui::{
        Control, UiNode, UserInterface,
        draw::{CommandTexture, DrawingContext},
        message::UiMessage,
    },
};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// How much narrower a held button looks.
const SQUEEZE: f32 = 8.0;
/// A slider moves in steps of this many percent.
const SLIDER_STEP: f32 = 5.0;

/// A panel that does what its `id` says when it is tapped.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
#[type_uuid(id = "5a97c3e1-6f24-4b8d-9d10-c48e7b52a3f9")]
pub struct Button {
    #[component(include)]
    pub panel: Panel,
    /// The Fluent message that names it to a screen reader.
    pub label: String,
    /// How it is used.
    pub role: Role,
    /// Drawn in place of the panel's plate while the game says that this one is chosen or urgent.
    pub selected_plate: Plate,
    #[visit(skip)]
    #[reflect(hidden)]
    spoken: String,
    #[visit(skip)]
    #[reflect(hidden)]
    value: Option<i64>,
    #[visit(skip)]
    #[reflect(hidden)]
    selected: bool,
    #[visit(skip)]
    #[reflect(hidden)]
    squeeze: Tween,
    /// The fact named `urge`. Above 0 the game wants it pressed, and each change makes it pulse.
    #[visit(skip)]
    #[reflect(hidden)]
    urge: i64,
    #[visit(skip)]
    #[reflect(hidden)]
    pulse: Tween,
}

/// What kind of control a button is.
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
#[type_uuid(id = "72d5e0b8-1a69-4f47-b3c2-8e09f6d41c75")]
pub enum Role {
    #[default]
    Push,
    /// Turns something on and off.
    Switch,
    /// Sets a percentage by where it is touched between its paddings.
    Slider,
}

widget!(Button, panel.widget);

impl Button {
    fn is_lit(&self) -> bool {
        self.selected || self.urge > 0
    }

    pub(crate) fn id(&self) -> &str {
        &self.panel.id
    }

    /// The fact named `value` that it was last given.
    pub(crate) fn value(&self) -> Option<i64> {
        self.value
    }

    pub(crate) fn percent_at(&self, pixel: Vector2<f32>) -> u8 {
        let padding = self.panel.padding;
        let along = self.screen_to_local(pixel).x - padding.left;
        let share = along / (self.actual_local_size().x - padding.axes_margin().x);
        ((share.clamp(0.0, 1.0) * 100.0 / SLIDER_STEP).round() * SLIDER_STEP) as u8
    }

    /// A slider's value after `steps` presses of an arrow.
    pub(crate) fn percent_after(&self, steps: i8) -> u8 {
        let percent = self.value.unwrap_or(0) as f32 + f32::from(steps) * SLIDER_STEP;
        percent.clamp(0.0, 100.0) as u8
    }

    pub(crate) fn hold(&mut self, held: bool, tweens: &mut Tweens) {
        match (self.role, held) {
            (Role::Push, true) => tweens.steer(&mut self.squeeze, 1.0, Ease::Out.over(0.08)),
            // From fully squeezed, so that the quickest tap is still seen.
            (Role::Push, false) if self.squeeze.target() > 0.0 => {
                self.squeeze = tweens.start(1.0, 0.0, Ease::Back.over(0.25));
            }
            _ => {}
        }
    }
}

impl Live for Button {
    fn bind(&mut self, binding: &mut Binding) {
        let was_lit = self.is_lit();
        self.spoken = binding.format(&self.label);
        self.value = binding.number("value");
        self.selected =
            (binding.scopes.last()).is_some_and(|facts| facts.state() == State::Selected);
        let urge = binding.number("urge").unwrap_or(0);
        if std::mem::replace(&mut self.urge, urge) != urge {
            self.pulse = match urge {
                0 => Tween::default(),
                _ => binding.tweens.pulses(5, 4.0),
            };
        }
        if self.is_lit() != was_lit {
            self.invalidate_visual();
        }
    }

    fn animate(&mut self, tweens: &Tweens) {
        let size = self.actual_local_size();
        let squeeze = tweens.value(&self.squeeze) - 2.0 * tweens.pulse(&self.pulse);
        let scale = 1.0 - squeeze * SQUEEZE / size.max().max(SQUEEZE);
        let transform =
            Matrix3::new_scaling(scale).append_translation(&(size * (1.0 - scale) / 2.0));
        if *self.render_transform() != transform {
            self.set_render_transform(transform);
        }
    }

    fn describe(&self, area: Rect<f32>) -> Vec<Element> {
        let named = |role| Element::new(role, &self.spoken, area).with_data("id", self.id());
        let value = self.value.unwrap_or(0);
        let mut element = match self.role {
            Role::Push => named("button"),
            Role::Switch => named("switch").with_aria("checked", value != 0),
            Role::Slider => named("slider").with_aria("valuenow", value),
        };
        if self.value.is_some() {
            element = element.with_data("value", value);
        }
        if self.urge > 0 {
            element = element.with_data("hint", "");
        } else if self.selected {
            element = element.with_aria("current", true);
        }
        if !self.enabled() {
            element = element.with_aria("disabled", true);
        }
        vec![element.focusable()]
    }
}

impl Control for Button {
    fn measure_override(&self, ui: &UserInterface, available: Vector2<f32>) -> Vector2<f32> {
        self.panel.measure_override(ui, available)
    }

    fn arrange_override(&self, ui: &UserInterface, size: Vector2<f32>) -> Vector2<f32> {
        self.panel.arrange_override(ui, size)
    }

    fn draw(&self, ctx: &mut DrawingContext) {
        let plate = if self.is_lit() {
            &self.selected_plate
        } else {
            &self.panel.plate
        };
        plate.paint(ctx, self.bounding_rect());
        commit(ctx, self, CommandTexture::None);
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.panel.handle_routed_message(ui, message);
    }
}
