//! Merges whatever shares a material and a layer into one draw call.
//!
//! The engine's own batching merges by distance from the camera, so under a tilted camera it
//! merges nothing, and it keeps a buffer for every distance that it has ever seen.

use bytemuck::{Pod, Zeroable};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        color::Color,
        log::Log,
        math::TriangleDefinition,
        pool::Handle,
    },
    engine::GraphicsContext,
    material::MaterialResource,
    renderer::bundle::RenderContext,
    scene::{
        mesh::{
            RenderPath,
            buffer::{
                VertexAttributeDataType::{self, F32, U8},
                VertexAttributeDescriptor,
                VertexAttributeUsage::{self, Custom0, Normal, Position, TexCoord0},
                VertexTrait,
            },
        },
        node::Node,
    },
};

/// What the game's shaders receive, in world space and at locations 0 to 4.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    pub position: Vector3<f32>,
    pub uv: Vector2<f32>,
    pub normal: Vector3<f32>,
    pub color: Color,
    pub emission: Color,
}

impl VertexTrait for Vertex {
    fn layout() -> &'static [VertexAttributeDescriptor] {
        const LAYOUT: [VertexAttributeDescriptor; 5] = [
            attribute(0, Position, F32, 3),
            attribute(1, TexCoord0, F32, 2),
            attribute(2, Normal, F32, 3),
            attribute(3, VertexAttributeUsage::Color, U8, 4),
            attribute(4, Custom0, U8, 4),
        ];
        &LAYOUT
    }
}

pub const fn attribute(
    shader_location: u8,
    usage: VertexAttributeUsage,
    data_type: VertexAttributeDataType,
    size: u8,
) -> VertexAttributeDescriptor {
    VertexAttributeDescriptor {
        usage,
        data_type,
        size,
        divisor: 0,
        shader_location,
        normalized: matches!(data_type, U8),
    }
}

/// The engine never drops a batch's buffers, and each new scene gets new ones.
pub fn forget_all(graphics: &mut GraphicsContext) {
    if let GraphicsContext::Initialized(graphics) = graphics {
        graphics.renderer.dynamic_surface_cache = Default::default();
    }
}

/// Adds triangles to the frame. Lower layers are drawn first.
pub fn push<V: VertexTrait + Pod>(
    ctx: &mut RenderContext,
    node: Handle<Node>,
    material: &MaterialResource,
    layer: u8,
    vertices: &[V],
    triangles: &[TriangleDefinition],
) {
    if triangles.is_empty() {
        return;
    }
    // The engine keeps one batch for each material and order, and the editor draws several scenes
    // and a selection's outline in one frame. None may get another's triangles.
    let scene = std::ptr::from_ref(ctx.graph).addr() as u32;
    let pass = u32::from(ctx.render_pass_name.as_str() == "Forward");
    let order = (u64::from(layer) << 32) | u64::from(scene | pass);
    ctx.storage.push_triangles(
        ctx.dynamic_surface_cache,
        V::layout(),
        material,
        RenderPath::Forward,
        order,
        node,
        &mut |mut vertex_buffer, mut triangle_buffer| {
            triangle_buffer.push_triangles_with_offset(vertex_buffer.vertex_count(), triangles);
            Log::verify(vertex_buffer.push_vertices(vertices));
        },
    );
}
