//! Text and icons.

use super::{Binding, Live, glyphs::Pen, widget};
use crate::{
    motion::{Ease, Tween, Tweens},
    platform::mirror::{Element, Lettering},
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
/// Text shrinks this far to stay on one line, and this far to stay inside the label.
const SHRINK_FOR_ONE_LINE: f32 = 0.8;
const LEAST_ZOOM: f32 = 0.6;
/// A number cannot wrap, so a read-out may shrink as far as this size.
const LEAST_READOUT_SIZE: f32 = 11.0;
/// The read-out that changes by itself, and so must not keep the game awake by swelling.
const TIMER: &str = "timer";

/// Text that wraps and shrinks to fit, or one glyph of an icon font. Lines are centred, unless the
/// label is aligned to the left.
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
    /// Whether it is the title of its screen.
    pub is_heading: bool,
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

/// A label's text, set in some room.
struct Setting {
    lines: Vec<String>,
    zoom: f32,
    size: Vector2<f32>,
}

widget!(Label, widget);

impl Label {
    fn pen(&self) -> Option<Pen<'_>> {
        let mut pen = Pen::new(&self.font, self.size)?;
        pen.tracking = self.tracking;
        Some(pen)
    }

    fn set(&self, pen: &Pen, room: Vector2<f32>) -> Setting {
        let at = |zoom: f32| {
            let lines = pen.wrap(&self.text, room.x / zoom);
            let width = lines.iter().map(|line| pen.width(line)).fold(0.0, f32::max);
            let size = Vector2::new(width, lines.len() as f32 * self.size * LINE_HEIGHT) * zoom;
            Setting { lines, zoom, size }
        };
        let for_one_line = (room.x + 1.0) / pen.width(&self.text);
        let mut setting = at(if (SHRINK_FOR_ONE_LINE..1.0).contains(&for_one_line) {
            for_one_line
        } else {
            1.0
        });
        let least = match self.readout.is_empty() {
            true => LEAST_ZOOM,
            false => (LEAST_READOUT_SIZE / self.size).min(LEAST_ZOOM),
        };
        while !setting.fits(room) && setting.zoom > least {
            setting = at(setting.zoom - 0.04);
        }
        setting
    }

    /// Where text of this size goes.
    fn place(&self, size: Vector2<f32>) -> Rect<f32> {
        let mut position = (self.actual_local_size() - size) / 2.0;
        if self.horizontal_alignment() == HorizontalAlignment::Left {
            position.x = 0.0;
        }
        Rect { position, size }
    }
}

impl Setting {
    /// One line may be lower than its spacing asks for.
    fn fits(&self, room: Vector2<f32>) -> bool {
        self.size.x <= room.x + 1.5 && (self.lines.len() <= 1 || self.size.y <= room.y + 1.5)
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
            self.invalidate_visual();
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
            "" if self.is_heading => {
                return vec![Element::new("heading", &self.spoken, area).with_aria("level", 2)];
            }
            "" => return vec![Element::new("", &self.spoken, area)],
            // A status would be read out every second.
            TIMER => "timer",
            _ => "status",
        };
        let readout = Element::new(role, &self.spoken, area).with_data("id", &self.readout);
        vec![readout.with_data("value", self.value)]
    }

    fn lettering(&self) -> Vec<Lettering> {
        let is_words = !self.message.is_empty() && !self.text.is_empty();
        let run = self.pen().filter(|_| is_words).map(|pen| {
            let setting = self.set(&pen, self.actual_local_size());
            let size = self.size * setting.zoom;
            // Without the space above the first line and below the last.
            let area = self
                .place(setting.size)
                .inflate(0.0, size * (1.0 - LINE_HEIGHT) / 2.0);
            Lettering {
                spills: !setting.fits(self.actual_local_size()),
                ..Lettering::new(&self.text, area, self.color, size)
            }
        });
        run.into_iter().collect()
    }
}

impl Control for Label {
    fn measure_override(&self, _: &UserInterface, available: Vector2<f32>) -> Vector2<f32> {
        (self.pen()).map_or(Vector2::zeros(), |pen| self.set(&pen, available).size)
    }

    fn draw(&self, ctx: &mut DrawingContext) {
        let Some(mut pen) = self.pen() else { return };
        let Setting { lines, zoom, size } = self.set(&pen, self.actual_local_size());
        let step = size.y / lines.len() as f32;
        let mut y = self.place(size).y() + step / 2.0;
        pen.zoom = zoom + self.swollen;
        for line in &lines {
            let x = self
                .place(Vector2::new(pen.width(line) * zoom, step))
                .center()
                .x;
            pen.paint(ctx, self, line, Vector2::new(x, y), self.color);
            y += step;
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
