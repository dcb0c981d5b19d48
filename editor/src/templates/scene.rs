//! What the scene templates share.

use super::{assets, meshes};
use anyhow::Result;
use fyrox::{
    asset::manager::ResourceManager,
    core::{
        algebra::{UnitQuaternion, Vector3},
        color::Color,
        pool::Handle,
        variable::InheritableVariable,
    },
    graph::SceneGraph,
    material::MaterialResource,
    resource::model::{Model, ModelResourceExtension},
    scene::{
        Scene,
        base::BaseBuilder,
        camera::{CameraBuilder, OrthographicProjection, PerspectiveProjection, Projection},
        graph::Graph,
        node::Node,
        pivot::PivotBuilder,
        sound::SoundBufferResource,
        transform::TransformBuilder,
    },
    script::ScriptTrait,
};
use quintet_game::draw::{Particles, Shape};

pub const GLOW: &str = "data/shell/shaders/glow.shader";
pub const TILE: &str = "data/shell/shaders/tile.shader";

/// A prefab's path, and what makes it if it is missing.
pub type Prefab = (&'static str, fn(&ResourceManager) -> Result<Scene>);

/// A scene being built for the puzzle in `data/{folder}`. Nodes go under one parent, which gets
/// the script.
pub struct Draft<'a> {
    pub scene: Scene,
    resources: &'a ResourceManager,
    folder: &'static str,
    parent: Handle<Node>,
}

impl<'a> Draft<'a> {
    pub fn prefab(resources: &'a ResourceManager, folder: &'static str, name: &str) -> Self {
        let mut scene = Scene::new();
        scene.set_skybox(None);
        let parent = scene.graph.get_root();
        scene.graph[parent].set_name(name);
        Self {
            scene,
            resources,
            folder,
            parent,
        }
    }

    /// `ground` is the colour behind everything.
    pub fn board(resources: &'a ResourceManager, folder: &'static str, ground: Color) -> Self {
        let mut draft = Self::prefab(resources, folder, "Scene");
        draft.scene.rendering_options.clear_color = Some(ground);
        let board = PivotBuilder::new(BaseBuilder::new().with_name("Board"));
        draft.parent = board.build(&mut draft.scene.graph).to_base();
        draft
    }

    /// Makes `node` the prefab's root, so that an instance is that one node.
    pub fn replace_root(&mut self, node: impl Into<Node>) {
        self.scene.graph = Graph::default();
        self.parent = self.scene.graph.add_node(node.into());
    }

    /// A camera straight above the board.
    pub fn look_down(&mut self) {
        let view = OrthographicProjection {
            z_near: 1.0,
            z_far: 60.0,
            vertical_size: 9.0,
        };
        self.add_camera(90.0, 32.0, Projection::Orthographic(view));
    }

    /// A perspective camera that looks down by `pitch` degrees.
    pub fn look_across(&mut self, pitch: f32, distance: f32) {
        let view = PerspectiveProjection {
            fov: 30f32.to_radians(),
            z_near: 1.0,
            z_far: 100.0,
        };
        self.add_camera(pitch, distance, Projection::Perspective(view));
    }

    /// A flat square with the material `name`, which is made from `shader` if it is missing.
    pub fn shape(
        &self,
        name: &str,
        shader: &str,
        properties: &[(&str, f32)],
        layer: u8,
        color: Color,
    ) -> Result<Shape> {
        let mut shape = Shape::default();
        shape.base = BaseBuilder::new().with_name(name).build_base();
        shape.surface = assets::mesh(
            self.resources,
            "data/shell/meshes/patch.surface",
            meshes::patch,
        )?
        .into();
        shape.material = self.material(name, shader, properties)?.into();
        (shape.layer, shape.color) = (layer.into(), color.into());
        Ok(shape)
    }

    pub fn particles(
        &self,
        name: &str,
        shader: &str,
        properties: &[(&str, f32)],
        layer: u8,
    ) -> Result<Particles> {
        let mut particles = Particles::default();
        particles.base = BaseBuilder::new().with_name(name).build_base();
        particles.material = self.material(name, shader, properties)?.into();
        particles.layer = layer.into();
        Ok(particles)
    }

    /// Adds `node` at `position`, and returns its handle as a script's field takes it.
    pub fn add(
        &mut self,
        node: impl Into<Node>,
        position: Vector3<f32>,
    ) -> InheritableVariable<Handle<Node>> {
        let handle = self.scene.graph.add_node(node.into());
        self.place(handle, position);
        handle.into()
    }

    pub fn instantiate(
        &mut self,
        (path, _): Prefab,
        name: String,
        position: Vector3<f32>,
    ) -> Result<Handle<Node>> {
        let handle = assets::load::<Model>(self.resources, path)?.instantiate(&mut self.scene);
        self.scene.graph[handle].set_name(name);
        self.place(handle, position);
        Ok(handle)
    }

    /// Instances one unit apart around the origin, named like "Button 0,0".
    pub fn grid(
        &mut self,
        prefab: Prefab,
        name: &str,
        rows: u8,
        cols: u8,
    ) -> Result<Vec<Handle<Node>>> {
        let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
        cells
            .map(|(row, col)| {
                let position = level(col, row) + (level(1u8, 1u8) - level(cols, rows)) / 2.0;
                self.instantiate(prefab, format!("{name} {row},{col}"), position)
            })
            .collect()
    }

    pub fn music(&self) -> String {
        format!("data/{}/sounds/music.ogg", self.folder)
    }

    pub fn sound(&self, file: &str) -> Result<Option<SoundBufferResource>> {
        assets::load(
            self.resources,
            &format!("data/{}/sounds/{file}", self.folder),
        )
        .map(Some)
    }

    pub fn shared_sound(&self, file: &str) -> Result<Option<SoundBufferResource>> {
        assets::load(self.resources, &format!("data/shell/sounds/{file}")).map(Some)
    }

    pub fn finish(mut self, script: impl ScriptTrait) -> Scene {
        self.scene.graph[self.parent].add_script(script);
        self.scene
    }

    fn place(&mut self, node: Handle<Node>, position: Vector3<f32>) {
        self.scene.graph[node].set_position(position);
        self.scene.graph.link_nodes(node, self.parent);
    }

    pub fn material(
        &self,
        name: &str,
        shader: &str,
        properties: &[(&str, f32)],
    ) -> Result<MaterialResource> {
        let path = format!(
            "data/{}/materials/{}.material",
            self.folder,
            name.to_lowercase()
        );
        assets::material(self.resources, &path, shader, properties)
    }

    /// It faces -Z, so that +X is to the right and +Z is down the screen.
    fn add_camera(&mut self, pitch: f32, distance: f32, projection: Projection) {
        let (sin, cos) = pitch.to_radians().sin_cos();
        let (back, up) = (Vector3::new(0.0, sin, cos), Vector3::new(0.0, cos, -sin));
        let pose = TransformBuilder::new()
            .with_local_position(back * distance)
            .with_local_rotation(UnitQuaternion::face_towards(&-back, &up));
        CameraBuilder::new(
            BaseBuilder::new()
                .with_name("Camera")
                .with_local_transform(pose.build()),
        )
        .with_projection(projection)
        .build(&mut self.scene.graph);
    }
}

/// A point or a size on the board's plane.
pub fn level(x: impl Into<f32>, z: impl Into<f32>) -> Vector3<f32> {
    Vector3::new(x.into(), 0.0, z.into())
}

/// A point above the origin. Height decides which of two flat shapes a click in the editor picks.
pub fn up(y: f32) -> Vector3<f32> {
    Vector3::y() * y
}
