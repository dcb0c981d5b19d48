//! The grid's letters as one texture, drawn for the size that they have on screen.

use crate::{
    draw::{Shape, Stamp},
    ui::widgets::with_glyph,
};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        color::Color,
    },
    gui::font::FontResource,
    material::MaterialResourceExtension,
    resource::texture::{
        Texture, TextureKind, TextureMinificationFilter, TexturePixelKind, TextureResource,
    },
};
use std::sync::Arc;

/// Letters fall between pixels, and stay sharp only if drawn larger and scaled down.
const OVERSAMPLING: f32 = 1.75;
const LARGEST_CELL: usize = 256;
/// The font's size as a share of a cell.
const FONT_SIZE: f32 = 0.56;

#[derive(Clone, Debug, PartialEq)]
pub struct Atlas {
    alphabet: Arc<[char]>,
    /// How many the font had, since one may arrive later with letters that it lacks.
    fallbacks: usize,
    /// The side of one letter's square, in texels.
    cell: usize,
}

impl Atlas {
    /// `cell_pixels` is the side of a letter's square on screen.
    pub fn new(alphabet: Arc<[char]>, font: &FontResource, cell_pixels: f32) -> Self {
        let cell = ((cell_pixels * OVERSAMPLING) as usize).next_multiple_of(8);
        Self {
            alphabet,
            fallbacks: (font.data_ref().as_loaded_ref()).map_or(0, |font| font.fallbacks.len()),
            cell: cell.clamp(16, LARGEST_CELL),
        }
    }

    /// Gives `shape` a material of its own, with the letters as its `atlas`.
    pub fn paint(&self, font: &FontResource, shape: &mut Shape) -> Option<()> {
        let font = font.data_ref();
        let font = font.as_loaded_ref()?;
        let outlines = font.inner.as_ref()?;
        let (size, side) = (FONT_SIZE * self.cell as f32, self.cell * self.columns());
        let baseline = (self.cell + outlines.metrics('H', size).height) / 2;
        let mut texels = vec![0; side * side];
        for (index, letter) in self.alphabet.iter().enumerate() {
            let (glyph, coverage) = with_glyph(font, *letter, |font| {
                Some(font.inner.as_ref()?.rasterize(*letter, size))
            })?;
            let corner = self.square(index) * self.cell;
            let left = corner.x + self.cell.saturating_sub(glyph.width) / 2;
            let top = corner.y
                + baseline.saturating_add_signed(-(glyph.ymin as isize) - glyph.height as isize);
            for (row, line) in coverage.chunks(glyph.width.max(1)).enumerate() {
                let start = (top + row) * side + left;
                texels
                    .get_mut(start..start + line.len())?
                    .copy_from_slice(line);
            }
        }
        let kind = TextureKind::Rectangle {
            width: side as u32,
            height: side as u32,
        };
        let mut texture = Texture::from_bytes(kind, TexturePixelKind::R8, texels)?;
        texture.set_minification_filter(TextureMinificationFilter::Linear);
        texture.set_anisotropy_level(1.0);
        let own = (shape.own_material).insert(shape.material.deep_copy_as_embedded());
        let mut material = own.data_ref();
        material
            .as_loaded_mut()?
            .bind("atlas", TextureResource::new_embedded(texture));
        Some(())
    }

    pub fn stamp(
        &self,
        letter: char,
        centre: Vector3<f32>,
        size: f32,
        color: Color,
    ) -> Option<Stamp> {
        let index = self.alphabet.iter().position(|known| *known == letter)?;
        let side = 1.0 / self.columns() as f32;
        Some(Stamp::at(centre, size, color).showing(self.square(index).cast::<f32>() * side, side))
    }

    fn columns(&self) -> usize {
        self.alphabet.len().isqrt() + 1
    }

    fn square(&self, index: usize) -> Vector2<usize> {
        Vector2::new(index % self.columns(), index / self.columns())
    }
}
