//! Gathers the screens' patches in one part of the window into few draw calls.
//!
//! The engine draws each widget with a call of its own. Here a patch joins an earlier call with
//! the same texture, unless something drawn in between overlaps it.

use super::overlay::{Picture, Placed, are_alike};
use fyrox::{
    core::{color::Color, math::Rect},
    gui::{
        brush::Brush,
        draw::{Command, CommandTexture, DrawingContext},
        style::{Style, resource::StyleResource},
    },
    material::{
        Material, MaterialResource,
        shader::{Shader, ShaderResource},
    },
};

pub struct Composer {
    pub flat: MaterialResource,
    drawing: DrawingContext,
}

/// Patches that are drawn together.
pub struct Call<'a> {
    clip: Rect<f32>,
    patches: Vec<&'a Placed>,
}

impl Default for Composer {
    fn default() -> Self {
        let shader =
            Shader::from_string(include_str!("flat.shader")).expect("a valid built-in shader");
        Self {
            flat: MaterialResource::new_embedded(Material::from_shader(
                ShaderResource::new_embedded(shader),
            )),
            drawing: DrawingContext::new(StyleResource::new_embedded(Style::default())),
        }
    }
}

/// Those that draw what `picture` has in `area`.
pub fn calls(picture: &Picture, area: Rect<f32>) -> Vec<Call<'_>> {
    let mut calls: Vec<Call> = Vec::new();
    for placed in &picture.patches {
        let Some(clip) = placed.clip_within(area) else {
            continue;
        };
        let (command, bounds) = (&placed.patch.command, placed.bounds());
        // A picture may have a material of its own.
        let can_join = |call: &Call| !is_picture(command) && are_alike(call.command(), command);
        let is_under = |call: &Call| (call.patches.iter()).any(|p| p.bounds().intersects(bounds));
        match (calls.iter_mut()).rfind(|call| can_join(call) || is_under(call)) {
            Some(call) if can_join(call) => call.patches.push(placed),
            _ => calls.push(Call {
                clip,
                patches: vec![placed],
            }),
        }
    }
    calls
}

impl Call<'_> {
    fn command(&self) -> &Command {
        &self.patches[0].patch.command
    }
}

impl Composer {
    /// What the engine's renderer of screens takes.
    pub fn compose(&mut self, calls: &[Call]) -> &DrawingContext {
        let data = &mut self.drawing.render_data;
        data.clear();
        for call in calls {
            let (first, mut command) = (data.triangle_buffer.len(), call.command().clone());
            command.bounds = call.patches[0].bounds();
            for placed in &call.patches {
                let base = data.vertex_buffer.len() as u32;
                let triangles = placed.patch.triangles.iter();
                (data.triangle_buffer).extend(triangles.map(|triangle| triangle.add(base)));
                data.vertex_buffer.extend(placed.vertices());
                command.bounds.extend_to_contain(placed.bounds());
            }
            if command.brush == Brush::Solid(Color::WHITE) && !is_picture(&command) {
                command.material = self.flat.clone();
            }
            data.command_buffer.push(Command {
                clip_bounds: call.clip,
                triangles: first..data.triangle_buffer.len(),
                ..command
            });
        }
        &self.drawing
    }
}

fn is_picture(command: &Command) -> bool {
    matches!(command.texture, CommandTexture::Texture(_))
}
