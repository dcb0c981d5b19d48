//! Draws the scene straight to the window.
//!
//! The engine always runs its deferred pipeline and tone-maps the result, which is slow on a phone
//! and changes every colour. Given a tiny target and a camera that sees nothing, that pipeline
//! costs almost nothing, and its last hook is free to draw the real picture.

use super::{GROUND, lens::Lens};
use fyrox::{
    core::{ImmutableString, color::Color, math::Rect},
    graph::SceneGraph,
    graphics::error::FrameworkError,
    renderer::{
        QualitySettings, RenderPassStatistics, Renderer, SceneRenderPass, SceneRenderPassContext,
        bundle::{BundleRenderContext, RenderDataBundleStorage, RenderDataBundleStorageOptions},
        observer::ObserverPosition,
    },
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::{Scene, camera::Camera, collider::BitMask},
};
use std::{
    any::TypeId,
    cell::{Cell, RefCell},
    rc::Rc,
};

/// Adds the pass to a new renderer, and turns off all that it makes needless. `plugin` is the
/// type of the plugin that owns it.
pub fn install(
    renderer: &mut Renderer,
    lens: Rc<Cell<Option<Lens>>>,
    plugin: TypeId,
) -> Result<(), FrameworkError> {
    let mut quality = QualitySettings::low();
    quality.csm_settings.enabled = false;
    quality.csm_settings.size = 1;
    renderer.set_quality_settings(&quality)?;
    renderer.set_backbuffer_clear_color(GROUND);
    renderer.add_render_pass(Rc::new(RefCell::new(DirectPass { lens, plugin })));
    Ok(())
}

/// Takes a loaded scene off the engine's pipeline. The file is untouched, so the editor shows it.
pub fn divert(scene: &mut Scene) {
    scene.rendering_options.render_target = Some(TextureResource::new_render_target(16, 16));
    scene.set_skybox(None);
    // An empty world still takes time to step, and the published game has no solver.
    let has_bodies =
        (scene.graph.linear_iter()).any(|node| node.is_rigid_body() || node.is_rigid_body2d());
    *scene.graph.physics.enabled &= has_bodies;
    *scene.graph.physics2d.enabled &= has_bodies;
    for node in scene.graph.linear_iter_mut() {
        if node.cast::<Camera>().is_some() {
            node.render_mask
                .set_value_and_mark_modified(BitMask::none());
        }
    }
}

struct DirectPass {
    lens: Rc<Cell<Option<Lens>>>,
    plugin: TypeId,
}

impl SceneRenderPass for DirectPass {
    fn on_ldr_render(
        &mut self,
        ctx: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        let Some(lens) = self.lens.get() else {
            return Ok(RenderPassStatistics::default());
        };
        let eye = ObserverPosition {
            view_matrix: lens.view,
            projection_matrix: lens.projection,
            view_projection_matrix: lens.projection * lens.view,
            ..ctx.observer.position
        };
        let viewport = Rect::new(0, 0, lens.size.x as i32, lens.size.y as i32);
        let window = ctx.server.back_buffer();
        if let Some(color) = ctx.scene.rendering_options.clear_color {
            window.clear(viewport, Some(color), None, None);
        }
        let pass = ImmutableString::new("Forward");
        RenderDataBundleStorage::from_graph(
            &ctx.scene.graph,
            BitMask::all(),
            ctx.elapsed_time,
            &eye,
            pass.clone(),
            RenderDataBundleStorageOptions {
                collect_lights: false,
            },
            ctx.dynamic_surface_cache,
        )
        .render_to_frame_buffer(
            ctx.server,
            ctx.geometry_cache,
            ctx.shader_cache,
            |_| true,
            |_| true,
            BundleRenderContext {
                texture_cache: ctx.texture_cache,
                render_pass_name: &pass,
                frame_buffer: &window,
                viewport,
                uniform_memory_allocator: ctx.uniform_memory_allocator,
                resource_manager: ctx.resource_manager,
                use_pom: false,
                light_position: &Default::default(),
                ambient_light: Color::WHITE,
                scene_depth: None,
                renderer_resources: ctx.renderer_resources,
            },
        )
    }

    fn source_type_id(&self) -> TypeId {
        self.plugin
    }
}
