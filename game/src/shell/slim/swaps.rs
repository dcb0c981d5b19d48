//! Engine functions that the published game runs something else in place of.
//!
//! Each pair is exported, so the optimiser keeps both signatures as they are here. The build then
//! points every call of the first at the second: see `xtask/src/cuts/swaps.rs`. The desktop, the
//! editor and the scene tests run the engine's own.

use super::{resources, shaders};
use fyrox::{
    asset::{
        collect_used_resources,
        io::ResourceIo,
        loader::{BoxedLoaderFuture, ResourceLoader},
        manager::ResourceManager,
        untyped::UntypedResource,
    },
    core::{algebra::Matrix4, pool::Handle, reflect::Reflect, visitor::Visitor},
    fxhash::FxHashSet,
    graphics::{error::FrameworkError, framebuffer::Attachment, server::GraphicsServer},
    graphics_gl::{framebuffer::GlFrameBuffer, server::GlGraphicsServer},
    gui::font::{Font, FontResource, FontStyles},
    material::shader::{Shader, ShaderError, loader::ShaderLoader},
    renderer::{
        Renderer, SceneRenderData, cache::shader::RenderPassContainer, resources::ShadersContainer,
    },
    resource::texture::{
        Texture, TextureError, TextureImportOptions, TextureKind, TexturePixelKind,
    },
    scene::{Scene, mesh::surface::SurfaceData},
};
use fyrox_sound::engine::SoundEngine;
use std::{error::Error, path::PathBuf, sync::Arc};

macro_rules! swap {
    ($name:ident: $signature:ty = $theirs:expr => $ours:expr) => {
        #[unsafe(export_name = concat!("QUINTET_SWAP_", stringify!($name)))]
        static $name: [$signature; 2] = [$theirs, $ours];
    };
}

type Read = Result<Shader, ShaderError>;
type Load = fn(&ShaderLoader, PathBuf, Arc<dyn ResourceIo>) -> BoxedLoaderFuture;

swap!(SHADER_TEXT: fn(&str) -> Read = Shader::from_string => shaders::parse);
swap!(BUILT_IN_SHADER: fn(&[u8]) -> Read = Shader::from_string_bytes => shaders::postpone);
swap!(SHADER_FILE: Load = ShaderLoader::load => |_, path, io| shaders::load(path, io));

// For a message that is thrown away, three times for each field that an instance inherits.
swap!(BREADCRUMBS: fn(&Visitor) -> String = Visitor::breadcrumbs => |_| String::new());

type Collect = fn(&dyn Reflect, &mut FxHashSet<UntypedResource>);

swap!(USED_RESOURCES: Collect = collect_used_resources => resources::collect);

type RenderScene = for<'a> fn(
    &'a mut Renderer,
    Handle<Scene>,
    &Scene,
    f32,
    f32,
    &ResourceManager,
) -> Result<&'a SceneRenderData, FrameworkError>;

// The engine renders only until the plugin starts, and there is no scene by then.
swap!(RENDER_SCENE: RenderScene = Renderer::render_scene => |_, _, _, _, _, _| {
    Err(FrameworkError::Custom("the game draws its own scenes".into()))
});
swap!(
    PIPELINE: fn(&dyn GraphicsServer) -> Result<ShadersContainer, FrameworkError> =
        ShadersContainer::new => no_pipeline
);

type Attach = fn(&GlGraphicsServer, Option<Attachment>, Vec<Attachment>) -> Attached;
type Attached = Result<GlFrameBuffer, FrameworkError>;

// Only the pipeline draws off the screen. Making a target for it waits for the GPU.
swap!(TARGETS: Attach = GlFrameBuffer::new => |server, _, _| Ok(GlFrameBuffer::backbuffer(server)));

type Opened = Result<(), Box<dyn Error>>;

// It would only play silence. On Android, closing it on suspend can also hang the game.
swap!(SPEAKERS: fn(&SoundEngine) -> Opened = SoundEngine::initialize_audio_output_device => |_| Ok(()));

type Decode = fn(&[u8], TextureImportOptions) -> Result<Texture, TextureError>;

// The build makes this one only while `data` has no picture. The engine's own become white.
swap!(PICTURES: Decode = Texture::load_from_memory => |_, _| {
    let kind = TextureKind::Rectangle { width: 1, height: 1 };
    Texture::from_bytes(kind, TexturePixelKind::RGBA8, vec![u8::MAX; 4])
        .ok_or(TextureError::UnsupportedFormat)
});

type ReadFont = fn(Vec<u8>, usize, FontStyles, Fallbacks) -> Result<Font, &'static str>;
type Fallbacks = Vec<Option<FontResource>>;

// The engine hashes a whole file. `xtask/src/unused.rs` leaves its four fonts nearly all zeros, with
// a table that no real font has.
swap!(FONT: ReadFont = Font::from_memory => |bytes, page, styles, fallbacks| {
    let mut tags = bytes.chunks(16).take(32).filter_map(|record| record.get(12..));
    let length = if tags.any(|tag| tag == b"cma_") { 4096 } else { bytes.len() };
    Font::from_memory(&bytes[..length], page, styles, fallbacks)
});

type Sphere = fn(usize, usize, f32, &Matrix4<f32>) -> SurfaceData;

// The engine makes its built-in one as it starts. The build makes this swap only while `data` has none.
swap!(SPHERE: Sphere = SurfaceData::make_sphere => |_, _, _, _| SurfaceData::make_unit_xy_quad());

/// The engine runs this one in its first frames, over no lines.
const DEBUG_LINES: &str = r#"(name: "Nothing", resources: [], passes: [
    (name: "Primary", vertex_shader: "void main() {}", fragment_shader: "void main() {}")])"#;

fn no_pipeline(server: &dyn GraphicsServer) -> Result<ShadersContainer, FrameworkError> {
    let none = || RenderPassContainer {
        resources: Vec::new(),
        render_passes: Default::default(),
    };
    Ok(ShadersContainer {
        debug: RenderPassContainer::from_str(server, DEBUG_LINES)?,
        ambient_light: none(),
        blit: none(),
        bloom: none(),
        box_blur: none(),
        decal: none(),
        directional_light: none(),
        environment_map_irradiance_convolution: none(),
        environment_map_specular_convolution: none(),
        fxaa: none(),
        gaussian_blur: none(),
        hdr_adaptation: none(),
        hdr_downscale: none(),
        hdr_luminance: none(),
        hdr_map: none(),
        pixel_counter: none(),
        point_light: none(),
        point_light_volume: none(),
        skybox: none(),
        spot_light: none(),
        spot_light_volume: none(),
        ssao: none(),
        ui: none(),
        visibility: none(),
        visibility_optimizer: none(),
        volume_marker_lit: none(),
        volume_marker_vol: none(),
    })
}
