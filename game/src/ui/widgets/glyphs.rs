//! Measures and paints one line of text.
//!
//! The engine's text puts every letter on a whole unit of the layout, which on a dense screen
//! spaces them unevenly. These are placed on device pixels.

use super::{UNCLIPPED, commit_within, pixel_scale};
use fyrox::{
    core::{algebra::Vector2, color::Color, math::Rect},
    gui::{
        draw::{CommandTexture, Draw, DrawingContext, Vertex},
        font::{Font, FontHeight, FontResource},
        widget::Widget,
    },
};

/// Runs `read` on `font`, or on the fallback that has `letter` if it lacks that.
pub fn with_glyph<T>(font: &Font, letter: char, read: impl FnOnce(&Font) -> T) -> T {
    let has_glyph = |font: &Font| font.inner.as_ref().is_some_and(|own| own.has_glyph(letter));
    let mut fallbacks = font.fallbacks.iter().flatten();
    match fallbacks.find(|more| !has_glyph(font) && more.is_ok() && has_glyph(&more.data_ref())) {
        Some(more) => read(&more.data_ref()),
        None => read(font),
    }
}

#[derive(Clone, Copy)]
pub struct Pen<'a> {
    font: &'a FontResource,
    size: f32,
    /// Extra space after each letter.
    pub tracking: f32,
    /// Enlarges the glyphs about the line's middle, without asking for a new atlas.
    pub zoom: f32,
    /// In device pixels.
    pub clip: Rect<f32>,
}

impl<'a> Pen<'a> {
    /// There is no pen until the font has loaded.
    pub fn new(font: &'a Option<FontResource>, size: f32) -> Option<Self> {
        Some(Self {
            font: font.as_ref().filter(|font| font.is_ok())?,
            size,
            tracking: 0.0,
            zoom: 1.0,
            clip: UNCLIPPED,
        })
    }

    pub fn width(&self, line: &str) -> f32 {
        self.lay_out(&self.font.data_ref(), line).1
    }

    /// Breaks `text` at spaces into lines of at most `width`, but for a word that is wider.
    pub fn wrap(&self, text: &str, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ').filter(|word| !word.is_empty()) {
            match lines.last_mut() {
                // Layout rounds to whole units, which must not push a word off its line.
                Some(line) if self.width(&format!("{line} {word}")) <= width + 1.0 => {
                    line.push(' ');
                    line.push_str(word);
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }

    /// Paints `line` with its middle at `centre`.
    pub fn paint(
        &self,
        ctx: &mut DrawingContext,
        widget: &Widget,
        line: &str,
        centre: Vector2<f32>,
        color: Color,
    ) {
        let scale = pixel_scale(ctx);
        let height = self.size * scale;
        let mut font = self.font.data_ref();
        let (starts, width) = self.lay_out(&font, line);
        let baseline = ((centre.y + self.middle(&font)) * scale).round();
        let commit = |ctx: &mut DrawingContext, page_index| {
            let texture = CommandTexture::Font {
                font: self.font.clone(),
                height: FontHeight(height),
                page_index,
            };
            commit_within(self.clip, ctx, widget, texture);
        };
        let mut page = None;
        for (letter, start) in line.chars().zip(starts) {
            let Some(glyph) = font.glyph(letter, height) else {
                continue;
            };
            if let Some(last) = page
                .replace(glyph.page_index)
                .filter(|last| page != Some(*last))
            {
                commit(ctx, last);
            }
            let left = ((centre.x - width / 2.0 + start) * scale).round() + glyph.bitmap_left;
            let top = baseline - glyph.bitmap_top - glyph.bitmap_height;
            let pixels = Rect::new(left, top, glyph.bitmap_width, glyph.bitmap_height);
            let corners = [
                pixels.left_top_corner(),
                pixels.right_top_corner(),
                pixels.right_bottom_corner(),
                pixels.left_bottom_corner(),
            ];
            let first = ctx.last_vertex_index();
            for (corner, tex_coord) in corners.into_iter().zip(glyph.tex_coords) {
                let pos = centre + (corner / scale - centre) * self.zoom;
                ctx.push_vertex_raw(Vertex {
                    pos,
                    tex_coord,
                    color,
                });
            }
            ctx.push_triangle(first, first + 1, first + 2);
            ctx.push_triangle(first, first + 2, first + 3);
        }
        if let Some(page) = page {
            commit(ctx, page);
        }
    }

    /// Where each letter starts, and the width of them all.
    fn lay_out(&self, font: &Font, line: &str) -> (Vec<f32>, f32) {
        let (mut starts, mut end) = (Vec::new(), 0.0);
        for letter in line.chars() {
            if !starts.is_empty() {
                end += self.tracking;
            }
            starts.push(end);
            let advance = with_glyph(font, letter, |font| {
                Some(
                    font.inner
                        .as_ref()?
                        .metrics(letter, self.size)
                        .advance_width,
                )
            });
            end += advance.unwrap_or(0.0);
        }
        (starts, end)
    }

    /// How far above the baseline a line's middle looks: half a capital, or half an icon.
    fn middle(&self, font: &Font) -> f32 {
        match font
            .inner
            .as_ref()
            .filter(|outlines| outlines.has_glyph('H'))
        {
            Some(outlines) => outlines.metrics('H', self.size).bounds.height / 2.0,
            None => (font.ascender(self.size) + font.descender(self.size)) / 2.0,
        }
    }
}
