//! A Lights Out board, and the prefab of its buttons.

mod parts;

use super::assets::load;
use anyhow::Result;
use fyrox::{
    asset::manager::ResourceManager,
    core::{
        algebra::{UnitQuaternion, Vector3},
        color::Color,
        pool::Handle,
    },
    graph::SceneGraph,
    resource::model::{Model, ModelResourceExtension},
    scene::{
        Scene, base::BaseBuilder, camera::CameraBuilder, graph::Graph, node::Node,
        pivot::PivotBuilder, transform::TransformBuilder,
    },
};
use parts::{Part, part};
use quintet_game::{
    puzzles::lights_out::{LightButton, LightsOutBoard, Sounds},
    shell::draw::{Particles, Shape},
};

pub const BUTTON: &str = "data/lights-out/button.rgs";

/// Degrees that the camera looks down.
const PITCH: f32 = 60.0;

pub fn button(resources: &ResourceManager) -> Result<Scene> {
    let mut scene = empty_scene();
    let graph = &mut scene.graph;
    let root = graph.get_root();
    let mut add = |shape: Shape| graph.add_node(Node::new(shape));
    add(part(resources, Part::Socket)?);
    let mut script = LightButton::default();
    script.cap = add(part(resources, Part::Cap)?).into();
    script.halo = add(part(resources, Part::Halo)?).into();
    graph[root].set_name("Button");
    graph[root].add_script(script);
    Ok(scene)
}

pub fn board(resources: &ResourceManager, rows: u8, cols: u8) -> Result<Scene> {
    let mut scene = empty_scene();
    let size = Vector3::new(f32::from(cols), 0.0, f32::from(rows));
    add_camera(&mut scene.graph, size.max());
    scene
        .graph
        .add_node(Node::new(part(resources, Part::Backdrop)?));

    let board: Handle<Node> = PivotBuilder::new(BaseBuilder::new().with_name("Board"))
        .build(&mut scene.graph)
        .to_base();
    let mut add = |node: Node| {
        let handle = scene.graph.add_node(node);
        scene.graph.link_nodes(handle, board);
        handle
    };
    let stretched = |which, by: f32| -> Result<Node> {
        let mut shape = part(resources, which)?;
        shape.stretch = (size + Vector3::new(by, 0.0, by)).into();
        Ok(Node::new(shape))
    };
    add(stretched(Part::Underglow, -1.6)?);
    let mut script = LightsOutBoard::default();
    script.base = add(stretched(Part::Base, -0.8)?).into();
    script.hint_ring = add(Node::new(part(resources, Part::HintRing)?)).into();
    script.sparks = add(Node::new(sparks(resources)?)).into();
    script.sounds = sounds(resources)?.into();
    scene.graph[board].add_script(script);

    let prefab = load::<Model>(resources, BUTTON)?;
    for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        let button = prefab.instantiate(&mut scene);
        let cell = Vector3::new(f32::from(col) + 0.5, 0.0, f32::from(row) + 0.5);
        scene.graph[button].set_name(format!("Button {row},{col}"));
        scene.graph[button].set_position(cell - size / 2.0);
        scene.graph.link_nodes(button, board);
    }
    Ok(scene)
}

fn empty_scene() -> Scene {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    scene.rendering_options.clear_color = Some(Color::opaque(0x12, 0x04, 0x2c));
    scene
}

/// Looks along -Z, so that +X is to the right and +Z is down the screen.
fn add_camera(graph: &mut Graph, board_side: f32) {
    let (sin, cos) = PITCH.to_radians().sin_cos();
    let back = Vector3::new(0.0, sin, cos);
    let pose = TransformBuilder::new()
        .with_local_position(back * (4.0 + 2.2 * board_side))
        .with_local_rotation(UnitQuaternion::face_towards(&-back, &Vector3::y()));
    CameraBuilder::new(
        BaseBuilder::new()
            .with_name("Camera")
            .with_local_transform(pose.build()),
    )
    .with_fov(30f32.to_radians())
    .with_z_near(1.0)
    .with_z_far(100.0)
    .build(graph);
}

fn sparks(resources: &ResourceManager) -> Result<Particles> {
    let mut sparks = Particles::default();
    sparks.base = BaseBuilder::new().with_name("Sparks").build_base();
    sparks.material = parts::glow(resources, "spark", &[("strength", 1.5), ("core", 0.45)])?.into();
    sparks.layer = (Part::HintRing as u8 + 1).into();
    sparks.size = 0.34.into();
    sparks.speed = 5.0.into();
    sparks.seconds = 1.1.into();
    sparks.gravity = Vector3::new(0.0, -2.0, 0.0).into();
    Ok(sparks)
}

fn sounds(resources: &ResourceManager) -> Result<Sounds> {
    let path = |name: &str| format!("data/lights-out/sounds/{name}");
    let sound = |name| load(resources, &path(name)).map(Some);
    Ok(Sounds {
        music: path("music.ogg"),
        click: sound("click.wav")?,
        reset: sound("reset.ogg")?,
        hint: sound("hint.ogg")?,
        win: sound("win.ogg")?,
        ..Sounds::default()
    })
}
