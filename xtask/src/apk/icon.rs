//! Splits the site's icon into the two layers of an adaptive icon.

use anyhow::{Context, Result, bail};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Color, Node, Options, Paint, Resolvers, Tree};
use std::fs;
use std::path::Path;

/// Pixels to a dp in `drawable-xxxhdpi`.
const DENSITY: f32 = 4.0;
/// A layer's side, and the side of the middle that no launcher's mask cuts, in dp.
const LAYER: f32 = 108.0;
const SAFE_ZONE: f32 = 66.0;

/// Writes the resources `@color/ground` and `@drawable/emblem` into `folder`.
pub fn write_layers(svg: &Path, folder: &Path) -> Result<()> {
    let (ground, emblem) = fs::read(svg)
        .map_err(Into::into)
        .and_then(|svg| split(&svg))
        .with_context(|| format!("could not make an icon from {}", svg.display()))?;
    let Color { red, green, blue } = ground;
    let color = format!(r#"<color name="ground">#{red:02x}{green:02x}{blue:02x}</color>"#);
    for (file, contents) in [
        (
            "values/ground.xml",
            format!("<resources>{color}</resources>").into_bytes(),
        ),
        ("drawable-xxxhdpi/emblem.png", emblem.encode_png()?),
    ] {
        let file = folder.join(file);
        fs::create_dir_all(file.parent().unwrap_or(folder))?;
        fs::write(file, contents)?;
    }
    Ok(())
}

/// The first shape's colour, and a picture of the other shapes.
fn split(svg: &[u8]) -> Result<(Color, Pixmap)> {
    let tree = Tree::from_data(svg, &Options::default(), &Resolvers::default())?;
    let [Node::Path(backdrop), shapes @ ..] = tree.root().children() else {
        bail!("it must begin with its backdrop");
    };
    let Some(&Paint::Color(ground)) = backdrop.fill().map(|fill| fill.paint()) else {
        bail!("its backdrop must be of one colour");
    };
    let side = (LAYER * DENSITY) as u32;
    let mut emblem = Pixmap::new(side, side).context("the layer has no size")?;
    let scale = SAFE_ZONE * DENSITY / tree.size().width();
    let margin = (LAYER - SAFE_ZONE) / 2.0 * DENSITY;
    let fit = Transform::from_scale(scale, scale).post_translate(margin, margin);
    for shape in shapes {
        // resvg moves a lone shape to the origin.
        if let Some(bounds) = shape.abs_layer_bounding_box() {
            let place = fit.pre_translate(bounds.x(), bounds.y());
            resvg::render_node(shape, place, &mut emblem.as_mut());
        }
    }
    Ok((ground, emblem))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_emblem_keeps_its_place_inside_the_safe_zone_without_the_backdrop() -> Result<()> {
        let (ground, emblem) = split(
            br##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">
                <rect width="2" height="2" fill="#010203"/>
                <rect x="1" y="1" width="1" height="1" fill="red"/>
            </svg>"##,
        )?;
        assert_eq!(ground, Color::new_rgb(1, 2, 3));
        let painted = (0..emblem.width()).filter(|&at| emblem.pixel(at, at).unwrap().alpha() > 0);
        assert_eq!(painted.collect::<Vec<_>>(), Vec::from_iter(216..348));
        Ok(())
    }
}
