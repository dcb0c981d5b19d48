//! The screens' picture, which is drawn over the scene.

use super::{
    damage::{Damage, overlap, pair_up},
    geometry::are_equal,
};
use bytemuck::cast_slice;
use fyrox::{
    core::{
        algebra::{Matrix3, Vector2},
        color::Color,
        math::{Rect, TriangleDefinition},
    },
    gui::draw::{Command, CommandTexture, RenderData, Vertex},
};
use std::rc::Rc;

#[derive(Default)]
pub struct Picture {
    /// From back to front.
    pub patches: Vec<Placed>,
    /// The colour of a closed curtain, which hides the scene too.
    pub curtain: Option<Color>,
    /// Grows whenever the patches may have changed.
    revision: u64,
}

/// One command of a widget. Its transform and opacity are in its vertices, in device pixels.
pub struct Patch {
    pub command: Command,
    pub vertices: Vec<Vertex>,
    pub triangles: Vec<TriangleDefinition>,
}

/// A patch of a screen that may be coming or going.
#[derive(Clone)]
pub struct Placed {
    pub patch: Rc<Patch>,
    pub opacity: f32,
    /// How far down it is moved, in whole pixels.
    pub drop: f32,
}

/// What was shown in the frame before.
#[derive(Default)]
pub struct Overlay {
    revision: Option<u64>,
    patches: Vec<Placed>,
}

impl Picture {
    /// Starts the next one.
    pub fn clear(&mut self) {
        self.patches.clear();
        self.revision += 1;
    }

    /// Adds `patches` in front, faded to `opacity` and moved down by `drop` pixels.
    pub fn add<'a>(
        &mut self,
        patches: impl IntoIterator<Item = &'a Rc<Patch>>,
        opacity: f32,
        drop: f32,
    ) {
        self.patches.extend(patches.into_iter().map(|patch| Placed {
            patch: patch.clone(),
            opacity,
            drop: drop.round(),
        }));
    }
}

impl Patch {
    pub fn all_of(data: &RenderData) -> Vec<Rc<Self>> {
        let commands = data.command_buffer.iter();
        Vec::from_iter(commands.map(|command| Rc::new(Self::new(command, data))))
    }

    fn new(command: &Command, data: &RenderData) -> Self {
        let triangles = &data.triangle_buffer[command.triangles.clone()];
        let (mut low, mut high) = (u32::MAX, 0);
        for index in cast_slice::<_, u32>(triangles) {
            (low, high) = (low.min(*index), high.max(*index));
        }
        let mut transform = command.transform;
        if matches!(command.texture, CommandTexture::Font { .. }) {
            // Glyphs are sharp only on whole pixels.
            (transform.m13, transform.m23) = (transform.m13.round(), transform.m23.round());
        }
        let [across, down, origin] = transform.data.0;
        let vertices = (data.vertex_buffer[low as usize..=high as usize].iter()).map(|vertex| {
            let [[x, y]] = vertex.pos.data.0;
            let along = |axis: usize| across[axis] * x + down[axis] * y + origin[axis];
            Vertex {
                pos: Vector2::new(along(0), along(1)),
                ..faded(vertex, command.opacity)
            }
        });
        Self {
            command: Command {
                transform: Matrix3::identity(),
                opacity: 1.0,
                bounds: command.bounds.transform(&transform),
                ..command.clone()
            },
            vertices: vertices.collect(),
            triangles: (triangles.iter())
                .map(|TriangleDefinition([a, b, c])| {
                    TriangleDefinition([a - low, b - low, c - low])
                })
                .collect(),
        }
    }
}

impl Placed {
    pub fn bounds(&self) -> Rect<f32> {
        let bounds = self.patch.command.bounds;
        Rect::new(bounds.x(), bounds.y() + self.drop, bounds.w(), bounds.h())
    }

    /// Its clip within `area`, if it shows there.
    pub fn clip_within(&self, area: Rect<f32>) -> Option<Rect<f32>> {
        let clip = (self.bounds().intersects(area)).then_some(self.patch.command.clip_bounds)?;
        // The engine rounds a clip like this.
        let (width, height) = (clip.w().ceil(), clip.h().ceil());
        overlap(
            Rect::new(clip.x().floor(), clip.y().floor(), width, height),
            area,
        )
    }

    pub fn vertices(&self) -> impl Iterator<Item = Vertex> {
        self.patch.vertices.iter().map(|vertex| {
            let [[x, y]] = vertex.pos.data.0;
            Vertex {
                pos: Vector2::new(x, y + self.drop),
                ..faded(vertex, self.opacity)
            }
        })
    }

    fn looks_like(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.patch, &other.patch);
        (self.opacity, self.drop) == (other.opacity, other.drop)
            && (Rc::ptr_eq(ours, theirs)
                || are_equal(&ours.vertices, &theirs.vertices)
                    && are_equal(&ours.triangles, &theirs.triangles)
                    && are_alike(&ours.command, &theirs.command))
    }
}

fn faded(vertex: &Vertex, opacity: f32) -> Vertex {
    let alpha = f32::from(vertex.color.a) * opacity;
    Vertex {
        color: vertex.color.with_new_alpha(alpha as u8),
        ..*vertex
    }
}

impl Overlay {
    /// Adds to `damage` where `picture` differs from the last.
    pub fn follow(&mut self, picture: &Picture, damage: &mut Damage) {
        if self.revision.replace(picture.revision) == Some(picture.revision) {
            return;
        }
        let mut before = std::mem::replace(&mut self.patches, picture.patches.clone());
        pair_up(
            &mut before,
            &mut self.patches,
            Placed::looks_like,
            |old, new| {
                if let Some(alone) = old.xor(new) {
                    damage.add(alone.bounds());
                }
            },
        );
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
