//! Illustrations that are sharp at any size.

use super::{Binding, Live, Plate, commit, glyphs::Pen, sketched, widget};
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
use quintet_rules::sketch::Sketch;

/// A picture made of plates, scaled to fit the widget. In a part that has the fact `sketch`, it
/// shows that instead of its own pieces.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
#[type_uuid(id = "d7f3058a-2c61-4e94-bb78-51c9a4e6f302")]
pub struct Art {
    pub widget: Widget,
    /// The size of the picture in the units of its pieces.
    pub canvas: Vector2<f32>,
    /// Stands the picture at the right, with as many of the pieces left of its canvas as fit.
    pub bleeds: bool,
    /// From back to front.
    pub pieces: Vec<Piece>,
    /// For the pieces that have text.
    pub font: Option<FontResource>,
    /// The colour of that text.
    pub ink: Color,
}

/// One plate of a picture.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "48a0b6d9-f173-4c2e-85ab-e9d2c7031f68")]
#[visit(optional)]
pub struct Piece {
    pub centre: Vector2<f32>,
    pub size: Vector2<f32>,
    pub plate: Plate,
    /// Written in its middle, with its height as the font's size.
    pub text: String,
}

widget!(Art, widget);

impl Live for Art {
    fn bind(&mut self, binding: &mut Binding) {
        if let Some(text) = (binding.scopes.last()).and_then(|facts| facts.get_text("sketch")) {
            self.pieces = sketched::pieces(&Sketch::parse(text).unwrap_or_default(), self.canvas);
            self.invalidate_visual();
        }
    }
}

impl Control for Art {
    fn draw(&self, ctx: &mut DrawingContext) {
        let area = self.bounding_rect();
        let scale = area.size.component_div(&self.canvas).min();
        if !scale.is_finite() {
            return;
        }
        let (mut middle, mut left) = (area.center(), 0.0);
        if self.bleeds {
            middle.x = area.w() - self.canvas.x * scale / 2.0;
            left = self.canvas.x - area.w() / scale;
        }
        for piece in &self.pieces {
            if piece.centre.x < 0.0 && piece.centre.x - piece.size.x / 2.0 < left {
                continue;
            }
            let corner = piece.centre - (piece.size + self.canvas) / 2.0;
            let plate = Plate {
                radius: piece.plate.radius * scale,
                glow_size: piece.plate.glow_size * scale,
                ..piece.plate
            };
            let place = Rect {
                position: middle + corner * scale,
                size: piece.size * scale,
            };
            plate.paint(ctx, place);
            commit(ctx, self, CommandTexture::None);
            // A whole size, because each one costs a glyph atlas.
            if let Some(pen) = Pen::new(&self.font, place.h().round()) {
                pen.paint(ctx, self, &piece.text, place.center(), self.ink);
            }
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
