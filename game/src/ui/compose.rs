//! Stacks the open screens into one picture, in few draw calls.
//!
//! The engine draws each widget with a call of its own. Here a widget joins an earlier call with
//! the same texture, unless something drawn in between overlaps it.

use super::widgets::paint_focus;
use crate::draw::overlay::{Picture, are_alike};
use fyrox::{
    core::{
        algebra::{Matrix3, Vector2},
        color::Color,
        math::{Rect, TriangleDefinition},
    },
    gui::{
        brush::Brush,
        draw::{Command, CommandTexture, Draw, DrawingContext, RenderData, Vertex},
        style::{Style, resource::StyleResource},
    },
    material::{
        Material, MaterialResource,
        shader::{Shader, ShaderResource},
    },
};

/// The clip of most widgets. Only those with the same clip can share a call.
pub const UNCLIPPED: Rect<f32> = Rect {
    position: Vector2::new(0.0, 0.0),
    size: Vector2::new(16384.0, 16384.0),
};

pub struct Composer {
    flat: MaterialResource,
    vertices: Vec<Vertex>,
    batches: Vec<Batch>,
    pub picture: Picture,
}

struct Batch {
    command: Command,
    triangles: Vec<TriangleDefinition>,
    areas: Vec<Rect<f32>>,
}

impl Default for Composer {
    fn default() -> Self {
        let shader =
            Shader::from_string(include_str!("flat.shader")).expect("a valid built-in shader");
        Self {
            flat: MaterialResource::new_embedded(Material::from_shader(
                ShaderResource::new_embedded(shader),
            )),
            vertices: Vec::new(),
            batches: Vec::new(),
            picture: Picture {
                drawing: DrawingContext::new(StyleResource::new_embedded(Style::default())),
                revision: 0,
            },
        }
    }
}

impl Composer {
    /// Adds a screen, faded to `opacity` and moved down by `drop` pixels.
    pub fn add(&mut self, data: &RenderData, opacity: f32, drop: f32) {
        for command in &data.command_buffer {
            let transform = command
                .transform
                .append_translation(&Vector2::new(0.0, drop));
            let command = Command {
                transform,
                opacity: command.opacity * opacity,
                ..command.clone()
            };
            self.add_command(command, data);
        }
    }

    /// Covers all that has been added with `color`.
    pub fn veil(&mut self, size: Vector2<f32>, color: Color, opacity: f32) {
        if opacity > 0.0 {
            self.overlay(opacity, |ctx| {
                ctx.push_rect_multicolor(&Rect::new(0.0, 0.0, size.x, size.y), [color; 4]);
            });
        }
    }

    /// Marks `area` as having the focus. `scale` is the device pixels in one unit.
    pub fn ring(&mut self, area: Rect<f32>, scale: f32) {
        self.overlay(1.0, |ctx| paint_focus(ctx, area, scale));
    }

    fn overlay(&mut self, opacity: f32, paint: impl FnOnce(&mut DrawingContext)) {
        let mut ctx = DrawingContext::new(self.picture.drawing.style.clone());
        paint(&mut ctx);
        let white = Brush::Solid(Color::WHITE);
        ctx.commit(UNCLIPPED, white, CommandTexture::None, &self.flat, None);
        self.add(&ctx.render_data, opacity, 0.0);
    }

    /// Makes what has been added the picture. The next starts empty.
    pub fn finish(&mut self) {
        self.picture.revision += 1;
        let data = &mut self.picture.drawing.render_data;
        data.clear();
        std::mem::swap(&mut data.vertex_buffer, &mut self.vertices);
        for Batch {
            command, triangles, ..
        } in self.batches.drain(..)
        {
            let first = data.triangle_buffer.len();
            data.triangle_buffer.extend(triangles);
            let is_flat = command.brush == Brush::Solid(Color::WHITE)
                && !matches!(command.texture, CommandTexture::Texture(_));
            data.command_buffer.push(Command {
                material: if is_flat {
                    self.flat.clone()
                } else {
                    command.material
                },
                triangles: first..data.triangle_buffer.len(),
                ..command
            });
        }
    }

    /// Bakes the command's transform and opacity into its vertices.
    fn add_command(&mut self, command: Command, data: &RenderData) {
        let triangles = &data.triangle_buffer[command.triangles.clone()];
        let (low, high) = (triangles.iter().flat_map(|triangle| triangle.0))
            .fold((u32::MAX, 0), |(low, high), index| {
                (low.min(index), high.max(index))
            });
        let base = self.vertices.len() as u32;
        let mut m = command.transform;
        if matches!(command.texture, CommandTexture::Font { .. }) {
            // Glyphs are sharp only on whole pixels.
            (m.m13, m.m23) = (m.m13.round(), m.m23.round());
        }
        let source = &data.vertex_buffer[low as usize..=high as usize];
        self.vertices.extend(source.iter().map(|vertex| {
            let [[x, y]] = vertex.pos.data.0;
            let alpha = f32::from(vertex.color.a) * command.opacity;
            Vertex {
                pos: Vector2::new(m.m11 * x + m.m12 * y + m.m13, m.m21 * x + m.m22 * y + m.m23),
                color: vertex.color.with_new_alpha(alpha as u8),
                ..*vertex
            }
        }));
        let area = command.bounds.transform(&m);
        let batch = self.batch_for(command, area);
        batch.areas.push(area);
        batch.command.bounds.extend_to_contain(area);
        let moved = |triangle: &TriangleDefinition| triangle.0.map(|index| index - low + base);
        (batch.triangles).extend(triangles.iter().map(moved).map(TriangleDefinition));
    }

    fn batch_for(&mut self, command: Command, area: Rect<f32>) -> &mut Batch {
        let stop = self.batches.iter().rposition(|batch| {
            can_share(&batch.command, &command) || batch.areas.iter().any(|a| a.intersects(area))
        });
        let index = stop.filter(|&index| can_share(&self.batches[index].command, &command));
        let index = index.unwrap_or_else(|| {
            self.batches.push(Batch {
                command: Command {
                    transform: Matrix3::identity(),
                    opacity: 1.0,
                    bounds: area,
                    ..command
                },
                triangles: Vec::new(),
                areas: Vec::new(),
            });
            self.batches.len() - 1
        });
        &mut self.batches[index]
    }
}

fn can_share(a: &Command, b: &Command) -> bool {
    // A picture may have a material of its own.
    are_alike(a, b) && !matches!(a.texture, CommandTexture::Texture(_))
}
