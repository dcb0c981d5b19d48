//! A small bar chart.

use super::{Binding, Live, Plate, commit, glyphs::Pen, widget};
use crate::{
    draw::palette::faded,
    motion::{Ease, Tween, Tweens},
    platform::mirror::Element,
    ui::Facts,
};
use fyrox::{
    core::{
        algebra::Vector2, color::Color, math::Rect, reflect::prelude::*, type_traits::prelude::*,
        visitor::prelude::*,
    },
    gui::{
        Control, UiNode, UserInterface,
        draw::{CommandTexture, DrawingContext},
        font::FontResource,
        message::UiMessage,
        widget::Widget,
    },
};

/// The share of its column that a bar fills.
const BAR_WIDTH: f32 = 0.66;
/// The height of a mark, and of a bar that stands for nothing.
const LINE: f32 = 3.0;

/// A bar for each part named `bar`: its `value`, with its `text` above it, its `name` below it and
/// a line at its `mark`.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
#[type_uuid(id = "7c1e4b90-d3a8-4f56-92e7-b60a5f8c13d4")]
pub struct Chart {
    pub widget: Widget,
    pub font: Option<FontResource>,
    #[reflect(min_value = 1.0, max_value = 72.0)]
    pub size: f32,
    /// The look of a bar.
    pub bar: Plate,
    pub text_color: Color,
    pub mark_color: Color,
    #[visit(skip)]
    #[reflect(hidden)]
    bars: Vec<Facts>,
    #[visit(skip)]
    #[reflect(hidden)]
    spoken: Option<String>,
    #[visit(skip)]
    #[reflect(hidden)]
    growth: Tween,
    #[visit(skip)]
    #[reflect(hidden)]
    grown: f32,
}

widget!(Chart, widget);

impl Live for Chart {
    fn bind(&mut self, binding: &mut Binding) {
        let scope = binding.scopes.last().into_iter();
        let bars: Vec<_> = scope
            .flat_map(|facts| facts.parts("bar"))
            .cloned()
            .collect();
        if binding.opening || bars != self.bars {
            self.growth = binding.tweens.start(0.0, 1.0, Ease::Out.over(0.5));
        }
        let has_values = bars.iter().any(|bar| bar.get_text("text").is_some());
        self.spoken = has_values.then(|| binding.format("chart-spoken"));
        self.bars = bars;
        self.invalidate_visual();
    }

    fn animate(&mut self, tweens: &Tweens) {
        if tweens.follow(&self.growth, &mut self.grown) {
            self.invalidate_visual();
        }
    }

    fn describe(&self, area: Rect<f32>) -> Vec<Element> {
        let picture = |spoken| Element::new("img", spoken, area).with_data("id", "chart");
        self.spoken.iter().map(picture).collect()
    }
}

impl Control for Chart {
    fn draw(&self, ctx: &mut DrawingContext) {
        let Some(mut pen) = Pen::new(&self.font, self.size) else {
            return;
        };
        let (room, text_height) = (self.actual_local_size(), 1.5 * self.size);
        let has_names = self.bars.iter().any(|bar| bar.get_text("name").is_some());
        let floor = room.y - if has_names { text_height } else { 0.0 };
        let numbers = |bar: &Facts| [bar.get("value"), bar.get("mark")];
        let most = self
            .bars
            .iter()
            .flat_map(numbers)
            .flatten()
            .fold(1, i64::max);
        let level =
            |value: i64| floor - (floor - text_height) * self.grown * value as f32 / most as f32;
        let column = room.x / self.bars.len() as f32;
        for (index, bar) in self.bars.iter().enumerate() {
            let middle = column * (index as f32 + 0.5);
            let across = |share: f32, top, height| {
                Rect::new(middle - column * share / 2.0, top, column * share, height)
            };
            let [value, mark] = numbers(bar);
            let top = level(value.unwrap_or(0)).min(floor - LINE);
            let stub = Plate::flat(faded(self.text_color, 0.16), LINE);
            let plate = if value > Some(0) { &self.bar } else { &stub };
            plate.paint(ctx, across(BAR_WIDTH, top, floor - top));
            if let Some(mark) = mark {
                Plate::flat(self.mark_color, LINE).paint(ctx, across(0.9, level(mark), LINE));
            }
            commit(ctx, self, CommandTexture::None);
            let above = mark.map_or(top, |mark| level(mark).min(top)) - text_height / 2.0;
            for (fact, y) in [("text", above), ("name", floor + text_height * 0.6)] {
                let text = bar.get_text(fact).unwrap_or_default();
                pen.zoom = ((column - 2.0) / pen.width(text)).min(1.0);
                pen.paint(ctx, self, text, Vector2::new(middle, y), self.text_color);
            }
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
