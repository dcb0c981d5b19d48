//! Draws the viewport again, as the game does: in one forward pass, with no tone mapping.

use super::lines::Lines;
use fyrox::{
    core::{ImmutableString, color::Color},
    graphics::error::FrameworkError,
    renderer::{
        RenderPassStatistics, Renderer, SceneRenderPass, SceneRenderPassContext,
        bundle::BundleRenderContext,
    },
};
use std::{any::TypeId, cell::RefCell, rc::Rc};

/// Behind a prefab, which has no colour of its own.
const PLAIN_GROUND: Color = Color::opaque(0x2a, 0x2a, 0x32);

#[derive(Default)]
struct TrueColours {
    lines: Lines,
}

/// Puts the pass before the editor's own, which draw icons and the selection over it.
pub fn install(renderer: &mut Renderer) {
    let passes = renderer.render_passes().to_vec();
    let is_ours = |pass: &Rc<RefCell<dyn SceneRenderPass>>| {
        pass.borrow().source_type_id() == TypeId::of::<TrueColours>()
    };
    if !passes.iter().any(is_ours) {
        renderer.clear_render_passes();
        renderer.add_render_pass(Rc::new(RefCell::new(TrueColours::default())));
        passes
            .into_iter()
            .for_each(|pass| renderer.add_render_pass(pass));
    }
}

impl SceneRenderPass for TrueColours {
    fn on_ldr_render(
        &mut self,
        mut ctx: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        let viewport = ctx.observer.viewport;
        let ground = ctx
            .scene
            .rendering_options
            .clear_color
            .unwrap_or(PLAIN_GROUND);
        ctx.framebuffer
            .clear(viewport, Some(ground), Some(1.0), None);
        let mut statistics = ctx.bundle_storage.render_to_frame_buffer(
            ctx.server,
            ctx.geometry_cache,
            ctx.shader_cache,
            |_| true,
            |_| true,
            BundleRenderContext {
                texture_cache: ctx.texture_cache,
                render_pass_name: &ImmutableString::new("Forward"),
                frame_buffer: ctx.framebuffer,
                viewport,
                uniform_memory_allocator: ctx.uniform_memory_allocator,
                resource_manager: ctx.resource_manager,
                use_pom: false,
                light_position: &Default::default(),
                ambient_light: Color::WHITE,
                scene_depth: Some(ctx.depth_texture),
                renderer_resources: ctx.renderer_resources,
            },
        )?;
        statistics += self.lines.draw(&mut ctx)?;
        Ok(statistics)
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}
