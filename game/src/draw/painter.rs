//! Draws each frame straight to the window, in place of the engine's renderer.
//!
//! That one always runs its deferred pipeline and tone-maps the result, which is slow on a phone
//! and changes every colour. This borrows its graphics server and its ways to draw a batch and a
//! screen. Where the window keeps its picture, only the part that has changed is drawn.

use super::{
    GROUND,
    compose::{self, Composer},
    damage::Damage,
    gl,
    lens::Lens,
    overlay::{Overlay, Picture},
    resident::Easel,
    stage::{Stage, View},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{ImmutableString, algebra::Vector2, color::Color, log::Log, math::Rect, pool::Handle},
    engine::InitializedGraphicsContext,
    graphics::{error::FrameworkError, server::GraphicsServer},
    renderer::{
        QualitySettings, Renderer,
        bundle::BundleRenderContext,
        cache::{shader::ShaderCache, uniform::UniformMemoryAllocator},
        ui_renderer::UiRenderContext,
    },
};

/// In bytes. A frame needs far less.
const UNIFORM_PAGE: usize = 65_536;
/// Shaders age only between scenes, by this much, so that none is compiled again during play.
const SCENE_SECONDS: f32 = 10.0;

pub struct Frame<'a> {
    pub view: Option<View<'a>>,
    pub screens: &'a Picture,
    /// Whether the window still shows the frame before.
    pub is_kept: bool,
    /// The engine's time, in seconds.
    pub now: f32,
    pub resources: &'a ResourceManager,
}

/// It lasts as long as one graphics context.
pub struct Painter {
    pass: ImmutableString,
    shaders: ShaderCache,
    /// Apart, since the scene's last from frame to frame.
    scene_uniforms: UniformMemoryAllocator,
    screen_uniforms: UniformMemoryAllocator,
    stage: Stage,
    overlay: Overlay,
    composer: Composer,
    last_painted: f32,
    /// When any of these changes, every pixel does.
    setting: Option<(Vector2<f32>, Option<Lens>, Color)>,
}

impl Painter {
    pub fn new(renderer: &mut Renderer) -> Self {
        // This frees the renderer's shadow maps.
        let mut quality = QualitySettings::low();
        quality.csm_settings.size = 1;
        Log::verify(renderer.set_quality_settings(&quality));
        let limits = renderer.server.capabilities();
        let page = limits.max_uniform_block_size.min(UNIFORM_PAGE);
        let uniforms = || UniformMemoryAllocator::new(page, limits.uniform_buffer_offset_alignment);
        Self {
            pass: ImmutableString::new("Forward"),
            shaders: ShaderCache::default(),
            scene_uniforms: uniforms(),
            screen_uniforms: uniforms(),
            stage: Stage::default(),
            overlay: Overlay::default(),
            composer: Composer::default(),
            last_painted: 0.0,
            setting: None,
        }
    }

    pub fn paint(
        &mut self,
        mut frame: Frame,
        graphics: &mut InitializedGraphicsContext,
    ) -> Result<(), FrameworkError> {
        let size = graphics.window.inner_size();
        let size = Vector2::new(size.width as f32, size.height as f32);
        let renderer = &mut graphics.renderer;
        // The caches drop what has long gone unused.
        let seconds = frame.now - std::mem::replace(&mut self.last_painted, frame.now);
        renderer.texture_cache.update(seconds);

        if frame.view.map_or(Handle::NONE, |view| view.handle) != self.stage.scene {
            self.change_stage(frame.view, &*renderer.server);
        }
        let curtain = frame.screens.curtain;
        frame.view.take_if(|_| curtain.is_some());
        let ground = (frame.view).and_then(|view| view.scene.rendering_options.clear_color);
        let ground = ground.or(curtain).unwrap_or(GROUND);
        let parts = (self.find_damage(&frame, seconds, size, ground)).parts(|part| {
            self.stage.batches.calls(part) + compose::calls(frame.screens, part).len()
        });
        let server = renderer.server.clone();
        if parts.is_empty() {
            return Ok(());
        }
        renderer.uniform_buffer_cache.mark_all_unused();
        for part in parts {
            gl::clipped(&*server, part, size, ground, || {
                self.paint_scene(&frame, part, size, renderer)
            })?;
            self.paint_screens(&frame, part, size, renderer)?;
        }
        graphics.window.pre_present_notify();
        server.swap_buffers()
    }

    fn change_stage(&mut self, view: Option<View>, server: &dyn GraphicsServer) {
        self.stage = view.map_or_else(Stage::default, Stage::new);
        self.setting = None;
        self.shaders.update(SCENE_SECONDS);
        // All now, as a driver answers about a shader only once it has done the draws before.
        let materials = view.into_iter().flat_map(View::materials);
        for material in materials.chain([&self.composer.flat]) {
            if let Some(material) = material.data_ref().as_loaded_ref() {
                self.shaders.get(server, material.shader());
            }
        }
    }

    fn find_damage(
        &mut self,
        frame: &Frame,
        seconds: f32,
        size: Vector2<f32>,
        ground: Color,
    ) -> Damage {
        let mut damage = Damage::new(size);
        let setting = Some((size, frame.view.map(|view| view.lens), ground));
        let is_new = std::mem::replace(&mut self.setting, setting) != setting;
        if is_new {
            self.stage.batches.forget_view();
        }
        if is_new || !frame.is_kept {
            damage.add_all();
        }
        if let Some(view) = frame.view {
            self.stage.follow(view, seconds, &mut damage);
        }
        self.overlay.follow(frame.screens, &mut damage);
        damage
    }

    fn paint_scene(
        &mut self,
        frame: &Frame,
        area: Rect<f32>,
        size: Vector2<f32>,
        renderer: &mut Renderer,
    ) -> Result<(), FrameworkError> {
        let Some(view) = frame.view else {
            return Ok(());
        };
        let easel = Easel {
            server: &*renderer.server,
            shaders: &mut self.shaders,
            context: BundleRenderContext {
                texture_cache: &mut renderer.texture_cache,
                render_pass_name: &self.pass,
                frame_buffer: &renderer.server.back_buffer(),
                viewport: gl::whole(size),
                uniform_memory_allocator: &mut self.scene_uniforms,
                resource_manager: frame.resources,
                use_pom: false,
                light_position: &Default::default(),
                ambient_light: Color::WHITE,
                scene_depth: None,
                renderer_resources: &renderer.renderer_resources,
            },
        };
        self.stage.paint(view, area, easel)
    }

    fn paint_screens(
        &mut self,
        frame: &Frame,
        area: Rect<f32>,
        size: Vector2<f32>,
        renderer: &mut Renderer,
    ) -> Result<(), FrameworkError> {
        let calls = compose::calls(frame.screens, area);
        if calls.is_empty() {
            return Ok(());
        }
        self.screen_uniforms.clear();
        renderer.ui_renderer.render(UiRenderContext {
            server: &*renderer.server,
            viewport: gl::whole(size),
            frame_buffer: &renderer.server.back_buffer(),
            frame_width: size.x,
            frame_height: size.y,
            drawing_context: self.composer.compose(&calls),
            renderer_resources: &renderer.renderer_resources,
            texture_cache: &mut renderer.texture_cache,
            uniform_buffer_cache: &mut renderer.uniform_buffer_cache,
            render_pass_cache: &mut self.shaders,
            uniform_memory_allocator: &mut self.screen_uniforms,
            resource_manager: frame.resources,
        })?;
        Ok(())
    }
}
