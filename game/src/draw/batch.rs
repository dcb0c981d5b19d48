//! What the game's nodes draw: pieces, which share a call if they share a material and a layer.
//!
//! The engine's own batching merges by distance from the camera, so under a tilted camera it
//! merges nothing, and it keeps a buffer for every distance that it has ever seen.

use super::geometry::Geometry;
use bytemuck::{Pod, Zeroable};
use fyrox::{
    core::{
        algebra::{Matrix4, Vector2, Vector3},
        color::Color,
        log::Log,
        math::TriangleDefinition,
    },
    material::MaterialResource,
    renderer::bundle::RenderContext,
    scene::{
        mesh::{
            RenderPath,
            buffer::{
                TriangleBufferRefMut,
                VertexAttributeDataType::{self, F32, U8},
                VertexAttributeDescriptor,
                VertexAttributeUsage::{self, Custom0, Normal, Position, TexCoord0},
                VertexBufferRefMut, VertexTrait,
            },
        },
        node::{NodeTrait, RdcControlFlow},
    },
};
use std::sync::Arc;

/// Triangles in world space.
#[derive(Clone, Debug)]
pub struct Piece {
    /// Lower layers are drawn first.
    pub layer: u8,
    pub layout: &'static [VertexAttributeDescriptor],
    /// A node that has not changed gives the same one again, which spares comparing them.
    pub geometry: Arc<Geometry>,
    /// What its material's reach is multiplied by.
    pub scale: f32,
    append_vertices: fn(&Geometry, &mut VertexBufferRefMut),
}

impl Piece {
    pub fn new<V: VertexTrait + Pod>(
        layer: u8,
        vertices: &[V],
        triangles: Vec<TriangleDefinition>,
    ) -> Self {
        Self {
            layer,
            layout: V::layout(),
            geometry: Arc::new(Geometry::new(vertices, triangles)),
            scale: 1.0,
            append_vertices: |geometry, buffer| {
                Log::verify(buffer.push_vertices(geometry.vertices::<V>()));
            },
        }
    }

    pub fn looks_like(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.geometry, &other.geometry) || self.geometry.equals(&other.geometry)
    }

    pub fn append_to(
        &self,
        vertices: &mut VertexBufferRefMut,
        triangles: &mut TriangleBufferRefMut,
    ) {
        triangles.push_triangles_with_offset(vertices.vertex_count(), &self.geometry.triangles);
        (self.append_vertices)(&self.geometry, vertices);
    }
}

pub trait Drawn {
    fn material(&self) -> &MaterialResource;

    /// `view` is the camera's.
    fn pieces(&self, view: &Matrix4<f32>, add: &mut dyn FnMut(Piece));
}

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

/// Hands a node's pieces to the engine's renderer, as in the editor.
pub fn collect(node: &(impl Drawn + NodeTrait), ctx: &mut RenderContext) -> RdcControlFlow {
    // A board is always in view, so it is not culled.
    if !node.should_be_rendered(None, ctx.render_mask) {
        return RdcControlFlow::Continue;
    }
    // The engine keeps one batch for each material and order, and the editor draws several scenes
    // and a selection's outline in one frame. None may get another's triangles.
    let scene = std::ptr::from_ref(ctx.graph).addr() as u32;
    let pass = u32::from(ctx.render_pass_name.as_str() == "Forward");
    node.pieces(&ctx.observer_position.view_matrix, &mut |piece| {
        if piece.geometry.triangles.is_empty() {
            return;
        }
        ctx.storage.push_triangles(
            ctx.dynamic_surface_cache,
            piece.layout,
            node.material(),
            RenderPath::Forward,
            (u64::from(piece.layer) << 32) | u64::from(scene | pass),
            node.handle(),
            &mut |mut vertices, mut triangles| {
                piece.append_to(&mut vertices, &mut triangles);
            },
        );
    });
    RdcControlFlow::Continue
}
