//! The screens' picture, which is drawn over the scene.

use super::{
    damage::{Area, overlap},
    geometry::Geometry,
};
use fyrox::{
    core::math::{Rect, aabb::AxisAlignedBoundingBox},
    gui::draw::{Command, CommandTexture, DrawingContext},
};

/// Its vertices are in device pixels.
pub struct Picture {
    pub drawing: DrawingContext,
    /// Grows whenever the drawing may have changed.
    pub revision: u64,
}

/// What was shown in the frame before.
#[derive(Default)]
pub struct Overlay {
    revision: Option<u64>,
    geometry: Geometry,
    commands: Vec<Command>,
}

impl Picture {
    /// Each command that shows in `area`, with its clip there.
    pub fn clips(&self, area: Rect<f32>) -> impl Iterator<Item = (&Command, Rect<f32>)> {
        self.drawing
            .get_commands()
            .iter()
            .filter_map(move |command| {
                // The engine rounds a clip like this.
                let clip = Rect {
                    position: command.clip_bounds.position.map(f32::floor),
                    size: command.clip_bounds.size.map(f32::ceil),
                };
                Some((
                    command,
                    overlap(clip, area).filter(|clip| clip.intersects(command.bounds))?,
                ))
            })
    }

    /// Lends `paint` what is inside `area`, if anything is.
    pub fn within<E>(
        &mut self,
        area: Rect<f32>,
        paint: impl FnOnce(&DrawingContext) -> Result<(), E>,
    ) -> Result<(), E> {
        let cropped = Vec::from_iter(self.clips(area).map(|(command, clip_bounds)| Command {
            clip_bounds,
            ..command.clone()
        }));
        if cropped.is_empty() {
            return Ok(());
        }
        let whole = std::mem::replace(&mut self.drawing.render_data.command_buffer, cropped);
        let painted = paint(&self.drawing);
        self.drawing.render_data.command_buffer = whole;
        painted
    }
}

impl Overlay {
    /// Adds to `damage` where `picture` differs from the last.
    pub fn follow(&mut self, picture: &Picture, damage: &mut Area) {
        if self.revision.replace(picture.revision) == Some(picture.revision) {
            return;
        }
        let data = &picture.drawing.render_data;
        let geometry = Geometry::new(&data.vertex_buffer, data.triangle_buffer.clone());
        let mut bounds = AxisAlignedBoundingBox::default();
        geometry.add_differences(&self.geometry, &mut bounds);
        if bounds.min.x <= bounds.max.x {
            damage.add(Rect::from_points(bounds.min.xy(), bounds.max.xy()));
        }
        let (before, after) = (&self.commands, &data.command_buffer);
        for (ours, theirs) in [(before, after), (after, before)] {
            let is_new = |a: &&Command| !theirs.iter().any(|b| are_alike(a, b));
            (ours.iter().filter(is_new)).for_each(|command| damage.add(command.bounds));
        }
        self.geometry = geometry;
        self.commands.clone_from(after);
    }
}

/// Whether they paint the same triangles in the same way.
pub fn are_alike(a: &Command, b: &Command) -> bool {
    use CommandTexture::{Font, None, Texture};
    let same_texture = match (&a.texture, &b.texture) {
        (None, None) => true,
        (Texture(a), Texture(b)) => a.key() == b.key(),
        (
            Font {
                font,
                height,
                page_index,
            },
            Font {
                font: other_font,
                height: other_height,
                page_index: other_page,
            },
        ) => (font.key(), height, page_index) == (other_font.key(), other_height, other_page),
        _ => false,
    };
    same_texture && a.clip_bounds == b.clip_bounds && a.brush == b.brush
}
