//! The screens' picture, which is drawn over the scene.

use super::{
    damage::{Damage, overlap},
    geometry::Geometry,
};
use fyrox::{
    core::math::{Rect, aabb::AxisAlignedBoundingBox},
    gui::draw::{Command, CommandTexture, RenderData},
};

/// What was shown in the frame before.
#[derive(Default)]
pub struct Overlay {
    geometry: Geometry,
    commands: Vec<Command>,
}

impl Overlay {
    /// Adds to `damage` where `picture` differs from the last. Its vertices must be in pixels.
    pub fn follow(&mut self, picture: &RenderData, damage: &mut Damage) {
        let geometry = Geometry::new(&picture.vertex_buffer, picture.triangle_buffer.clone());
        let mut bounds = AxisAlignedBoundingBox::default();
        geometry.add_differences(&self.geometry, &mut bounds);
        if bounds.min.x <= bounds.max.x {
            damage.add(Rect::from_points(bounds.min.xy(), bounds.max.xy()));
        }
        let (before, after) = (&self.commands, &picture.command_buffer);
        for (ours, theirs) in [(before, after), (after, before)] {
            let is_new = |a: &&Command| !theirs.iter().any(|b| are_alike(a, b));
            (ours.iter().filter(is_new)).for_each(|command| damage.add(command.bounds));
        }
        self.geometry = geometry;
        self.commands.clone_from(after);
    }
}

/// Leaves only what is inside `area`.
pub fn crop(picture: &mut RenderData, area: Rect<f32>) {
    picture.command_buffer.retain_mut(|command| {
        // The engine rounds a clip like this.
        let clip = Rect {
            position: command.clip_bounds.position.map(f32::floor),
            size: command.clip_bounds.size.map(f32::ceil),
        };
        let clip = overlap(clip, area).filter(|clip| clip.intersects(command.bounds));
        clip.map(|clip| command.clip_bounds = clip).is_some()
    });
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
