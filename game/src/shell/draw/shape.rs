//! The node that boards are built from.

use super::{
    batch::{self, Vertex},
    scene_node,
};
use fyrox::{
    core::{
        algebra::{Matrix4, Point3, Vector3},
        color::Color,
        math::aabb::AxisAlignedBoundingBox,
        reflect::prelude::*,
        type_traits::prelude::*,
        variable::InheritableVariable,
        visitor::prelude::*,
    },
    material::MaterialResource,
    renderer::bundle::RenderContext,
    scene::{
        base::Base,
        mesh::{
            buffer::{VertexAttributeUsage, VertexReadTrait},
            surface::{SurfaceData, SurfaceResource},
        },
        node::{Node, NodeTrait, RdcControlFlow},
    },
};
use std::cell::RefCell;

/// A mesh that moves and glows on its own, yet is drawn in one call with all others of its
/// material and layer.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "6f0c1d52-8a43-4d7e-9b35-0e6a7c2f41d1")]
#[visit(optional)]
pub struct Shape {
    pub base: Base,
    /// The mesh.
    pub surface: InheritableVariable<SurfaceResource>,
    /// One of the game's materials. The engine's standard ones expect other vertices.
    pub material: InheritableVariable<MaterialResource>,
    /// Lower layers are drawn first.
    pub layer: InheritableVariable<u8>,
    /// The colour of the surface.
    pub color: InheritableVariable<Color>,
    /// Widens the mesh through its middle, which keeps rounded corners round.
    pub stretch: InheritableVariable<Vector3<f32>>,
    /// The light that it gives off, with the strength in alpha. Scripts set it; it is not saved.
    #[visit(skip)]
    #[reflect(hidden)]
    pub emission: Option<Color>,
    #[visit(skip)]
    #[reflect(hidden)]
    baked: RefCell<Option<(Look, Vec<Vertex>)>>,
}

/// All that the vertices depend on.
#[derive(Clone, Debug, PartialEq)]
struct Look {
    surface: u64,
    transform: Matrix4<f32>,
    stretch: Vector3<f32>,
    color: Color,
    emission: Color,
}

scene_node!(Shape);

impl Shape {
    fn stretched(&self, position: Vector3<f32>) -> Vector3<f32> {
        position + position.map(f32::signum).component_mul(&self.stretch) / 2.0
    }

    fn bake(&self, data: &SurfaceData, look: &Look) -> Vec<Vertex> {
        let vertices = data.vertex_buffer.iter().map(|vertex| {
            let position = vertex.read_3_f32(VertexAttributeUsage::Position);
            let position = Point3::from(self.stretched(position.unwrap_or_default()));
            let normal = vertex.read_3_f32(VertexAttributeUsage::Normal);
            Vertex {
                position: look.transform.transform_point(&position).coords,
                uv: vertex
                    .read_2_f32(VertexAttributeUsage::TexCoord0)
                    .unwrap_or_default(),
                normal: look.transform.transform_vector(&normal.unwrap_or_default()),
                color: look.color,
                emission: look.emission,
            }
        });
        vertices.collect()
    }
}

impl NodeTrait for Shape {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        if !self.surface.is_ok() {
            return self.base.local_bounding_box();
        }
        let mut bounds = AxisAlignedBoundingBox::default();
        for vertex in self.surface.data_ref().vertex_buffer.iter() {
            let position = vertex.read_3_f32(VertexAttributeUsage::Position);
            bounds.add_point(self.stretched(position.unwrap_or_default()));
        }
        bounds
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.local_bounding_box()
            .transform(&self.global_transform())
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }

    fn collect_render_data(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        let emission = self.emission.unwrap_or(Color::TRANSPARENT);
        // A board is always in view, so it is not culled; a halo that is off costs nothing.
        if self.should_be_rendered(None, ctx.render_mask)
            && (self.color.a > 0 || emission.a > 0)
            && self.surface.is_ok()
        {
            let look = Look {
                surface: self.surface.key(),
                transform: self.global_transform(),
                stretch: *self.stretch,
                color: *self.color,
                emission,
            };
            let data = self.surface.data_ref();
            let mut baked = self.baked.borrow_mut();
            baked.take_if(|(last, _)| *last != look);
            let (_, vertices) =
                baked.get_or_insert_with(|| (look.clone(), self.bake(&data, &look)));
            let triangles = data.geometry_buffer.triangles_ref();
            batch::push(
                ctx,
                self.handle(),
                &self.material,
                *self.layer,
                vertices,
                triangles,
            );
        }
        RdcControlFlow::Continue
    }
}
