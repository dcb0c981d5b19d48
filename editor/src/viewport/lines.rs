//! Draws a scene's debug lines. The engine draws them before any pass of ours, and offers no way
//! to draw them again.

use fyrox::{
    core::ImmutableString,
    graphics::{
        buffer::BufferUsage,
        error::FrameworkError,
        framebuffer::DrawCallStatistics,
        geometry_buffer::{
            AttributeDefinition, AttributeKind, ElementsDescriptor, GpuGeometryBuffer,
            GpuGeometryBufferDescriptor, VertexBufferData, VertexBufferDescriptor,
        },
    },
    renderer::{
        SceneRenderPassContext,
        cache::shader::{PropertyGroup, RenderMaterial, binding, property},
    },
};

/// A position, then a colour.
type Vertex = [f32; 7];

#[derive(Default)]
pub struct Lines(Option<GpuGeometryBuffer>);

impl Lines {
    pub fn draw(
        &mut self,
        ctx: &mut SceneRenderPassContext,
    ) -> Result<DrawCallStatistics, FrameworkError> {
        let floats = |location, component_count| AttributeDefinition {
            location,
            component_count,
            kind: AttributeKind::Float,
            normalized: false,
            divisor: 0,
        };
        let geometry = match &self.0 {
            Some(geometry) => geometry,
            None => self.0.insert(ctx.server.create_geometry_buffer(
                GpuGeometryBufferDescriptor {
                    name: "Lines",
                    usage: BufferUsage::DynamicDraw,
                    elements: ElementsDescriptor::Lines(&[]),
                    buffers: &[VertexBufferDescriptor {
                        usage: BufferUsage::DynamicDraw,
                        attributes: &[floats(0, 3), floats(1, 4)],
                        data: VertexBufferData::new::<Vertex>(None),
                    }],
                },
            )?),
        };
        let lines = &ctx.scene.drawing_context.lines;
        let vertices = lines.iter().flat_map(|line| {
            let color = line.color.as_frgba();
            [line.begin, line.end]
                .map(|end| [end.x, end.y, end.z, color.x, color.y, color.z, color.w])
        });
        geometry.set_buffer_data_of_type::<Vertex>(0, &vertices.collect::<Vec<_>>());
        geometry.set_lines(
            &(0..lines.len() as u32)
                .map(|line| [2 * line, 2 * line + 1])
                .collect::<Vec<_>>(),
        );

        let camera = PropertyGroup::from([property(
            "worldViewProjection",
            &ctx.observer.position.view_projection_matrix,
        )]);
        ctx.renderer_resources.shaders.debug.run_pass(
            1,
            &ImmutableString::new("Primary"),
            ctx.framebuffer,
            geometry,
            ctx.observer.viewport,
            &RenderMaterial::from([binding("properties", &camera)]),
            ctx.uniform_buffer_cache,
            Default::default(),
            None,
        )
    }
}
