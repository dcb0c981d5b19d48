//! Draws the icons that an installed site needs, from `icon.svg`.

use anyhow::{Context, Result};
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};
use std::fs;
use std::path::Path;

/// The ground of `icon.svg`.
const GROUND: [u8; 3] = [0x12, 0x11, 0x1a];

/// Keeps the dots inside the circle, 80% as wide as the icon, that no system's mask cuts into.
const MASKED_SCALE: f32 = 0.8;

/// Each file, its side in pixels, and whether the system cuts it to a shape of its own.
const ICONS: [(&str, u32, bool); 4] = [
    ("icon-192.png", 192, false),
    ("icon-512.png", 512, false),
    ("icon-maskable.png", 512, true),
    ("apple-touch-icon.png", 180, true),
];

/// Writes the PNG icons beside the `icon.svg` in `site`.
pub fn write(site: &Path) -> Result<()> {
    let svg = fs::read(site.join("icon.svg")).context("could not read the site's icon.svg")?;
    let drawing = Tree::from_data(&svg, &Options::default(), &Resolvers::default())?;
    for (name, side, masked) in ICONS {
        draw(&drawing, side, masked).save_png(site.join(name))?;
    }
    Ok(())
}

fn draw(drawing: &Tree, side: u32, masked: bool) -> Pixmap {
    let mut icon = Pixmap::new(side, side).expect("a valid size");
    let mut width = side as f32;
    if masked {
        let [red, green, blue] = GROUND;
        icon.fill(Color::from_rgba8(red, green, blue, u8::MAX));
        width *= MASKED_SCALE;
    }
    let (scale, margin) = (width / drawing.size().width(), (side as f32 - width) / 2.0);
    let placement = Transform::from_scale(scale, scale).post_translate(margin, margin);
    resvg::render(drawing, placement, &mut icon.as_mut());
    icon
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mask_cuts_away_only_ground() -> Result<()> {
        let svg = include_bytes!("../../../executor-wasm/site/icon.svg");
        let icon = draw(
            &Tree::from_data(svg, &Options::default(), &Resolvers::default())?,
            100,
            true,
        );
        let is_ground = |x, y| {
            let pixel = icon.pixel(x, y).unwrap();
            [pixel.red(), pixel.green(), pixel.blue()] == GROUND && pixel.is_opaque()
        };
        assert!(!is_ground(50, 50));
        for (x, y) in (0..100).flat_map(|x| (0..100).map(move |y| (x, y))) {
            let safe = (x as f32 - 49.5).hypot(y as f32 - 49.5) < 40.0;
            assert!(safe || is_ground(x, y), "{x}, {y}");
        }
        Ok(())
    }
}
