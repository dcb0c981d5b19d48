//! Text and icons.

use super::{Binding, Live, glyphs::Pen, widget};
use crate::shell::{
    mirror::Element,
    tween::{Ease, Tween, Tweens},
};
use fyrox::{
    core::{
        algebra::Vector2, color::Color, math::Rect, reflect::prelude::*, type_traits::prelude::*,
        visitor::prelude::*,
    },
    gui::{
        Control, HorizontalAlignment, UiNode, UserInterface, draw::DrawingContext,
        font::FontResource, message::UiMessage, widget::Widget,
    },
};

/// Of one line, as a multiple of the size.
const LINE_HEIGHT: f32 = 1.3;
/// How much larger a read-out is for a moment when it changes.
const SWELL: f32 = 0.18;
/// The read-out that changes by itself, and so must not keep the game awake by swelling.
const TIMER: &str = "timer";

/// Text that wraps, or one glyph of an icon font. Lines are centred, unless the label is aligned
/// to the left.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
#[type_uuid(id = "c60e9f25-7d38-4a1b-86f4-b1a53d7e28c0")]
pub struct Label {
    pub widget: Widget,
    /// The Fluent message that the game shows here. Empty for an icon.
    pub message: String,
    /// What the editor shows, and the game too if there is no message.
    pub text: String,
    /// The number that this is a read-out of, such as `moves`. Screen readers announce its changes.
    pub readout: String,
    pub font: Option<FontResource>,
    #[reflect(min_value = 1.0, max_value = 72.0)]
    pub size: f32,
    /// Extra space after each letter.
    pub tracking: f32,
    pub color: Color,
    #[visit(skip)]
    #[reflect(hidden)]
    value: i64,
    #[visit(skip)]
    #[reflect(hidden)]
    spoken: String,
    #[visit(skip)]
    #[reflect(hidden)]
    swell: Tween,
    #[visit(skip)]
    #[reflect(hidden)]
    swollen: f32,
}

widget!(Label, widget);

impl Label {
    fn pen(&self) -> Option<Pen<'_>> {
        let mut pen = Pen::new(&self.font, self.size)?;
        pen.tracking = self.tracking;
        pen.zoom += self.swollen;
        Some(pen)
    }

    fn lines(&self, pen: &Pen, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in self.text.split(' ').filter(|word| !word.is_empty()) {
            match lines.last_mut() {
                // Layout rounds to whole units, which must not push a word off its line.
                Some(line) if pen.width(&format!("{line} {word}")) <= width + 1.0 => {
                    line.push(' ');
                    line.push_str(word);
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }
}

impl Live for Label {
    fn bind(&mut self, binding: &mut Binding) {
        if self.message.is_empty() {
            return;
        }
        let text = binding.format(&self.message);
        self.spoken = match binding.number(&self.readout) {
            Some(value) => {
                if std::mem::replace(&mut self.value, value) != value
                    && !binding.opening
                    && self.readout != TIMER
                {
                    self.swell = binding.tweens.start(SWELL, 0.0, Ease::Out.over(0.3));
                }
                binding.format(&format!("{}-spoken", self.readout))
            }
            None => text.clone(),
        };
        if text != self.text {
            self.text = text;
            self.invalidate_layout();
        }
    }

    fn animate(&mut self, tweens: &Tweens) {
        if tweens.follow(&self.swell, &mut self.swollen) {
            self.invalidate_visual();
        }
    }

    fn describe(&self, area: Rect<f32>) -> Vec<Element> {
        let role = match self.readout.as_str() {
            "" if self.spoken.is_empty() => return Vec::new(),
            "" => return vec![Element::new("", &self.spoken, area)],
            // A status would be read out every second.
            TIMER => "timer",
            _ => "status",
        };
        let readout = Element::new(role, &self.spoken, area).with_data("id", &self.readout);
        vec![readout.with_data("value", self.value)]
    }
}

impl Control for Label {
    fn measure_override(&self, _: &UserInterface, available: Vector2<f32>) -> Vector2<f32> {
        self.pen().map_or(Vector2::zeros(), |pen| {
            let lines = self.lines(&pen, available.x);
            let width = lines.iter().map(|line| pen.width(line)).fold(0.0, f32::max);
            Vector2::new(width, lines.len() as f32 * self.size * LINE_HEIGHT)
        })
    }

    fn draw(&self, ctx: &mut DrawingContext) {
        let Some(pen) = self.pen() else { return };
        let size = self.actual_local_size();
        let lines = self.lines(&pen, size.x);
        let step = self.size * LINE_HEIGHT;
        let mut y = (size.y - step * (lines.len() as f32 - 1.0)) / 2.0;
        for line in &lines {
            let x = match self.horizontal_alignment() {
                HorizontalAlignment::Left => pen.width(line) / 2.0,
                _ => size.x / 2.0,
            };
            pen.paint(ctx, self, line, Vector2::new(x, y), self.color);
            y += step;
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
