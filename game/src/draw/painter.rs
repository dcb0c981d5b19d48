//! Draws each frame straight to the window, in place of the engine's renderer.
//!
//! That one always runs its deferred pipeline and tone-maps the result, which is slow on a phone
//! and changes every colour. This borrows its graphics server and its ways to draw a batch and a
//! screen. Where the window keeps its picture, only the part that has changed is drawn.

use super::{
    GROUND,
    batch::Drawn,
    damage::Damage,
    lens::{self, Lens},
    overlay::{Overlay, Picture},
    retained::{Retained, as_drawn},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{ImmutableString, algebra::Vector2, color::Color, log::Log, math::Rect, pool::Handle},
    engine::InitializedGraphicsContext,
    graphics::{error::FrameworkError, server::GraphicsServer},
    graphics_gl::server::GlGraphicsServer,
    gui::draw::DrawingContext,
    material::MaterialResource,
    renderer::{
        QualitySettings, Renderer,
        bundle::{BundleRenderContext, RenderDataBundleStorage, RenderDataBundleStorageOptions},
        cache::{
            DynamicSurfaceCache, geometry::GeometryCache, shader::ShaderCache,
            uniform::UniformMemoryAllocator,
        },
        observer::ObserverPosition,
        ui_renderer::UiRenderContext,
    },
    scene::{Scene, collider::BitMask},
};
use glow::HasContext;

const PASS: &str = "Forward";
/// In bytes. A frame needs far less.
const UNIFORM_PAGE: usize = 65_536;
/// Shaders age only between scenes, by this much, so that none is compiled again during play.
const SCENE_SECONDS: f32 = 10.0;

pub struct Frame<'a> {
    pub view: Option<View<'a>>,
    pub screens: &'a mut Picture,
    /// Whether the window still shows the frame before.
    pub is_kept: bool,
    /// Whether nothing moves after it.
    pub is_settled: bool,
    /// The engine's time, in seconds.
    pub now: f32,
    pub resources: &'a ResourceManager,
}

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub handle: Handle<Scene>,
    pub scene: &'a Scene,
    pub lens: Lens,
}

/// It lasts as long as one graphics context.
pub struct Painter {
    shaders: ShaderCache,
    uniforms: UniformMemoryAllocator,
    stage: Stage,
    overlay: Overlay,
    last_painted: f32,
    /// When any of these changes, every pixel does.
    setting: Option<(Vector2<f32>, Option<Lens>, Color)>,
}

/// What goes with its scene.
#[derive(Default)]
struct Stage {
    scene: Handle<Scene>,
    batches: Retained,
    geometry: GeometryCache,
    is_ready_for_play: bool,
    /// For a scene with the engine's own meshes or sprites, which only the engine can batch.
    engine_batches: Option<DynamicSurfaceCache>,
}

impl Painter {
    pub fn new(renderer: &mut Renderer) -> Self {
        // This frees the renderer's shadow maps.
        let mut quality = QualitySettings::low();
        quality.csm_settings.size = 1;
        Log::verify(renderer.set_quality_settings(&quality));
        let limits = renderer.server.capabilities();
        let page = limits.max_uniform_block_size.min(UNIFORM_PAGE);
        Self {
            shaders: ShaderCache::default(),
            uniforms: UniformMemoryAllocator::new(page, limits.uniform_buffer_offset_alignment),
            stage: Stage::default(),
            overlay: Overlay::default(),
            last_painted: 0.0,
            setting: None,
        }
    }

    pub fn paint(
        &mut self,
        frame: Frame,
        graphics: &mut InitializedGraphicsContext,
    ) -> Result<(), FrameworkError> {
        let size = graphics.window.inner_size();
        let size = Vector2::new(size.width as f32, size.height as f32);
        let renderer = &mut graphics.renderer;
        // The caches drop what has long gone unused.
        let seconds = frame.now - std::mem::replace(&mut self.last_painted, frame.now);
        self.stage.geometry.update(seconds);
        renderer.texture_cache.update(seconds);

        let ground = (frame.view).and_then(|view| view.scene.rendering_options.clear_color);
        let ground = ground.unwrap_or(GROUND);
        let parts = self.find_damage(&frame, size, ground).parts(size, |part| {
            let scene = (frame.view).map_or(0, |view| self.stage.batches.calls(&view.lens, part));
            scene + frame.screens.clips(part).count()
        });
        if parts.iter().any(|part| part.size == size) {
            let commands = frame.screens.drawing.get_commands().iter();
            let shown = (self.stage.batches.materials()).chain(commands.map(|c| &c.material));
            // A driver answers about a new shader only once it has done the draws that came before.
            compile(shown, &mut self.shaders, &*renderer.server);
        }
        if let Some(view) = frame.view.filter(|_| frame.is_settled)
            && !std::mem::replace(&mut self.stage.is_ready_for_play, true)
        {
            // Or the first move would wait for those of its effects.
            let nodes = view.scene.graph.linear_iter().filter_map(as_drawn);
            compile(
                nodes.map(Drawn::material),
                &mut self.shaders,
                &*renderer.server,
            );
        }
        if parts.is_empty() {
            return Ok(());
        }
        self.uniforms.clear();
        renderer.uniform_buffer_cache.mark_all_unused();
        let server = renderer.server.clone();
        for part in parts {
            clipped(&*server, part, size, || {
                server
                    .back_buffer()
                    .clear(whole(size), Some(ground), None, None);
                (frame.view).map_or(Ok(()), |view| {
                    self.paint_scene(view, frame.resources, part, size, renderer)
                })
            })?;
            frame.screens.within(part, |drawing| {
                self.paint_screens(drawing, frame.resources, size, renderer)
            })?;
        }
        graphics.window.pre_present_notify();
        server.swap_buffers()
    }

    fn find_damage(&mut self, frame: &Frame, size: Vector2<f32>, ground: Color) -> Damage {
        let mut damage = Damage::default();
        let scene = frame.view.map_or(Handle::NONE, |view| view.handle);
        if scene != self.stage.scene {
            self.stage = frame.view.map_or_else(Stage::default, Stage::new);
            self.setting = None;
            self.shaders.update(SCENE_SECONDS);
        }
        let setting = Some((size, frame.view.map(|view| view.lens), ground));
        let is_new = std::mem::replace(&mut self.setting, setting) != setting;
        if is_new || !frame.is_kept || self.stage.engine_batches.is_some() {
            damage.scene.add_all();
        }
        if let (Some(view), None) = (frame.view, &self.stage.engine_batches) {
            (self.stage.batches).follow(&view.scene.graph, &view.lens, &mut damage.scene);
        }
        self.overlay.follow(frame.screens, &mut damage.screens);
        damage
    }

    fn paint_scene(
        &mut self,
        View { scene, lens, .. }: View,
        resources: &ResourceManager,
        area: Rect<f32>,
        size: Vector2<f32>,
        renderer: &mut Renderer,
    ) -> Result<(), FrameworkError> {
        let Some(camera) = lens::camera(&scene.graph) else {
            return Ok(());
        };
        let eye = ObserverPosition {
            view_matrix: lens.view,
            projection_matrix: lens.projection,
            view_projection_matrix: lens.projection * lens.view,
            ..ObserverPosition::from_camera(camera)
        };
        let pass = ImmutableString::new(PASS);
        let mut storage = match &mut self.stage.engine_batches {
            Some(surfaces) => {
                surfaces.clear();
                let options = RenderDataBundleStorageOptions {
                    collect_lights: false,
                };
                let (graph, all, pass) = (&scene.graph, BitMask::all(), pass.clone());
                RenderDataBundleStorage::from_graph(graph, all, 0.0, &eye, pass, options, surfaces)
            }
            None => RenderDataBundleStorage::new_empty(eye),
        };
        self.stage.batches.submit(&lens, area, &mut storage);
        let context = BundleRenderContext {
            texture_cache: &mut renderer.texture_cache,
            render_pass_name: &pass,
            frame_buffer: &renderer.server.back_buffer(),
            viewport: whole(size),
            uniform_memory_allocator: &mut self.uniforms,
            resource_manager: resources,
            use_pom: false,
            light_position: &Default::default(),
            ambient_light: Color::WHITE,
            scene_depth: None,
            renderer_resources: &renderer.renderer_resources,
        };
        let (server, geometry) = (&*renderer.server, &mut self.stage.geometry);
        let shaders = &mut self.shaders;
        storage.render_to_frame_buffer(server, geometry, shaders, |_| true, |_| true, context)?;
        Ok(())
    }

    fn paint_screens(
        &mut self,
        drawing_context: &DrawingContext,
        resource_manager: &ResourceManager,
        size: Vector2<f32>,
        renderer: &mut Renderer,
    ) -> Result<(), FrameworkError> {
        renderer.ui_renderer.render(UiRenderContext {
            server: &*renderer.server,
            viewport: whole(size),
            frame_buffer: &renderer.server.back_buffer(),
            frame_width: size.x,
            frame_height: size.y,
            drawing_context,
            renderer_resources: &renderer.renderer_resources,
            texture_cache: &mut renderer.texture_cache,
            uniform_buffer_cache: &mut renderer.uniform_buffer_cache,
            render_pass_cache: &mut self.shaders,
            uniform_memory_allocator: &mut self.uniforms,
            resource_manager,
        })?;
        Ok(())
    }
}

fn compile<'a>(
    materials: impl Iterator<Item = &'a MaterialResource>,
    shaders: &mut ShaderCache,
    server: &dyn GraphicsServer,
) {
    for material in materials {
        if let Some(material) = material.data_ref().as_loaded_ref() {
            shaders.get(server, material.shader());
        }
    }
}

impl Stage {
    fn new(view: View) -> Self {
        let mut nodes = view.scene.graph.linear_iter();
        let has_engine_nodes = nodes.any(|node| node.is_mesh() || node.is_sprite());
        Self {
            scene: view.handle,
            engine_batches: has_engine_nodes.then(DynamicSurfaceCache::new),
            ..Self::default()
        }
    }
}

fn whole(size: Vector2<f32>) -> Rect<i32> {
    Rect::new(0, 0, size.x as i32, size.y as i32)
}

/// Clears the depth, and then paints within `area`.
///
/// The engine has no clip for a clear or for a scene's batches. It believes that none is set, and
/// so leaves this one alone.
fn clipped<T>(
    server: &dyn GraphicsServer,
    area: Rect<f32>,
    size: Vector2<f32>,
    paint: impl FnOnce() -> T,
) -> T {
    let server = (server.as_any().downcast_ref::<GlGraphicsServer>()).expect("the only server");
    // This also turns off the clip that the screens left.
    server
        .back_buffer()
        .clear(whole(size), None, Some(1.0), None);
    let bottom = size.y - area.y() - area.h();
    let [x, y, width, height] = [area.x(), bottom, area.w(), area.h()].map(|length| length as i32);
    // SAFETY: the context is current, and these calls pass no pointers.
    unsafe {
        server.gl.enable(glow::SCISSOR_TEST);
        server.gl.scissor(x, y, width, height);
    }
    let painted = paint();
    // SAFETY: as above.
    unsafe { server.gl.disable(glow::SCISSOR_TEST) };
    painted
}
