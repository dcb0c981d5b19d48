//! The references that the game never follows, and what keeps it from doing so.

pub const FILE: &str = file!();

/// The crates whose source these were checked against.
pub const AUDITED: [(&str, &str); 9] = [
    ("fyrox-core", "1.0.1"),
    ("fyrox-impl", "1.0.1"),
    ("fyrox-resource", "1.0.1"),
    ("fyrox-ui", "1.0.1"),
    ("fyrox-sound", "1.0.1"),
    ("fyrox-material", "1.0.1"),
    ("fyrox-texture", "1.0.1"),
    ("image", "0.25.10"),
    ("symphonia", "0.5.5"),
];

/// References from some functions to others, by their full names. `*` stands for any text.
pub struct Cut {
    pub what: &'static str,
    pub from: &'static [&'static str],
    pub to: &'static [&'static str],
    pub except: &'static [&'static str],
}

const fn cut(
    what: &'static str,
    from: &'static [&'static str],
    to: &'static [&'static str],
) -> Cut {
    Cut {
        what,
        from,
        to,
        except: &[],
    }
}

/// Where the engine registers all that it has.
const START: &[&str] = &[
    "<fyrox_impl::engine::executor::Executor>::from_params",
    "<fyrox_impl::engine::Engine>::new",
    "fyrox_impl::engine::initialize_resource_manager_loaders",
    "fyrox_impl::scene::node::constructor::new_node_constructor_container",
    "fyrox_ui::node::constructor::new_widget_constructor_container",
    "<fyrox_* as fyrox_graph::constructor::ConstructorProvider<*>>::constructor",
];

pub const CUTS: &[Cut] = &[
    // game/src/shell/slim replaces every one of these constructors.
    cut(
        "the engine's nodes and widgets",
        START,
        &["*fyrox_graph::constructor::GraphNodeConstructor<*>::new*{closure#0}*"],
    ),
    cut(
        "the editor's Create menu",
        START,
        &["*fyrox_graph::constructor::ConstructorProvider<*>>::constructor::{closure#*"],
    ),
    // Only nodes that slim leaves out have these, or have physics run at all.
    cut(
        "tile sets and animations",
        START,
        &[
            "*ResourceConstructorContainer>::add*<fyrox_impl::scene::tilemap::*{closure#0}*",
            "*ResourceConstructorContainer>::add*<fyrox_animation::*{closure#0}*",
        ],
    ),
    cut(
        "physics",
        &["<fyrox_impl::engine::Engine>::pre_update"],
        &["<rapier*::PhysicsPipeline>::step"],
    ),
    cut(
        "collisions",
        &[
            "<fyrox_impl::scene::*>::new",
            "<fyrox_impl::scene::*>::default",
            "<rapier*>::new",
        ],
        &["<parry*::DefaultQueryDispatcher as *"],
    ),
    // files.rs has the build refuse a file that needs one of these.
    cut(
        "glTF and tile maps",
        START,
        &[
            "<fyrox_impl::resource::gltf::GltfLoader as *>::load",
            "<fyrox_impl::scene::tilemap::*Loader as *>::load",
        ],
    ),
    cut(
        "FBX",
        &["<fyrox_impl::resource::model::Model>::load::<*"],
        &[
            "*fyrox_impl::resource::fbx::*",
            "<fyrox_impl::scene::animation::AnimationPlayer as *NodeTrait>::update",
        ],
    ),
    cut(
        "pictures other than PNG",
        &["<image::*::ImageReader<*>>::make_decoder"],
        &[
            "<exr::*",
            "<gif::*",
            "<image_webp::*",
            "<tiff::*",
            "<zune_jpeg::*",
            "<image::codecs::bmp::*",
            "<image::codecs::gif::*",
            "<image::codecs::hdr::*",
            "<image::codecs::ico::*",
            "<image::codecs::jpeg::*",
            "<image::codecs::openexr::*",
            "<image::codecs::pnm::*",
            "<image::codecs::qoi::*",
            "<image::codecs::tga::*",
            "<image::codecs::tiff::*",
            "<image::codecs::webp::*",
        ],
    ),
    cut(
        "pictures of 16 bits",
        &["<fast_image_resize::*"],
        &["fast_image_resize::alpha::common::RECIP_ALPHA16"],
    ),
    Cut {
        except: &[
            "*symphonia_codec_adpcm::*",
            "*symphonia_codec_pcm::*",
            "*symphonia_codec_vorbis::*",
            "*symphonia_format_ogg::*",
            "*symphonia_format_riff::*",
        ],
        ..cut(
            "sounds other than WAV and Ogg Vorbis",
            &["<fyrox_sound::decoder::Decoder>::new", "*Once>::call*"],
            &["*>::supported_codecs::{closure#*", "*>::query::{closure#*"],
        )
    },
    // The game's mixer does not use it, and slim leaves out the nodes that make sound.
    cut(
        "binaural sound",
        &["<fyrox_sound::engine::State>::render"],
        &["<rustfft::*", "<hrtf::*", "hrtf::*"],
    ),
    // They only renumber the lines in the message for a shader that does not compile. The tests of
    // the desktop executor compile every shader as OpenGL ES 3.0, and see site/graphics.js.
    cut(
        "regular expressions",
        &[
            "<fyrox_graphics_gl::program::*",
            "fyrox_graphics_gl::program::*",
        ],
        &["<regex::*", "<regex_automata::*"],
    ),
    // A browser and Android pass no arguments, so there is nothing to explain or refuse.
    cut(
        "the command line's help and errors",
        &["<clap_builder::*", "clap_builder::*"],
        &[
            "<clap_builder::builder::command::Command>::write_*",
            "<clap_builder::error::Error*",
            "<clap_builder::output::*",
            "<clap_builder::parser::parser::Parser>::parse_*",
            "clap_builder::parser::features::suggestions::*",
        ],
    ),
    // Nothing asks for one, so the engine's errors have none.
    cut(
        "backtraces",
        &[
            "*GameError as core::fmt::Display>::fmt",
            "fyrox_impl::engine::executor::game_loop_iteration",
        ],
        &["*Backtrace as core::fmt::Display>::fmt"],
    ),
    // The game decodes only UTF-8 and UTF-16.
    cut(
        "legacy encodings",
        &["<encoding_rs::*"],
        &["encoding_rs::data::*"],
    ),
];
