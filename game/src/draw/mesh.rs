//! A surface's triangles, in the form that the game draws.

use super::batch::Vertex;
use fyrox::{
    core::{
        color::Color,
        math::TriangleDefinition,
        uuid::{Uuid, uuid},
    },
    scene::mesh::{
        buffer::{VertexAttributeUsage, VertexReadTrait},
        surface::SurfaceResource,
    },
};

/// `data/shell/meshes/patch.surface`: a square of four by four vertices, which most shapes use.
const PATCH: Uuid = uuid!("6b1b5de1-cc86-4914-83e3-cecd029feb82");

#[derive(Clone, Debug, Default)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    pub triangles: Vec<TriangleDefinition>,
}

impl Mesh {
    pub fn of(surface: &SurfaceResource) -> Self {
        let data = surface.data_ref();
        let vertices = data.vertex_buffer.iter().map(|vertex| Vertex {
            position: vertex
                .read_3_f32(VertexAttributeUsage::Position)
                .unwrap_or_default(),
            uv: vertex
                .read_2_f32(VertexAttributeUsage::TexCoord0)
                .unwrap_or_default(),
            normal: vertex
                .read_3_f32(VertexAttributeUsage::Normal)
                .unwrap_or_default(),
            color: Color::WHITE,
            emission: Color::TRANSPARENT,
        });
        Self {
            vertices: vertices.collect(),
            triangles: data.geometry_buffer.triangles_ref().to_vec(),
        }
    }

    /// Fewer triangles that look the same as this mesh of `surface`, while it is not stretched.
    pub fn unstretched(&self, surface: &SurfaceResource) -> Option<Self> {
        (surface.resource_uuid() == PATCH && self.vertices.len() == 16).then(|| Self {
            vertices: [0, 3, 12, 15].map(|corner| self.vertices[corner]).into(),
            triangles: [[0, 1, 2], [1, 3, 2]].map(TriangleDefinition).into(),
        })
    }

    /// Adds a copy of `other` with each vertex changed by `place`.
    pub fn add(&mut self, other: &Self, place: impl Fn(&Vertex) -> Vertex) {
        let first = self.vertices.len() as u32;
        let triangles = other.triangles.iter().map(|triangle| triangle.add(first));
        self.triangles.extend(triangles);
        self.vertices.extend(other.vertices.iter().map(place));
    }
}
