//! What the painter keeps for one scene.

use super::{
    batch::Drawn,
    damage::Damage,
    lens::{self, Lens},
    resident::Easel,
    retained::{Retained, as_drawn},
};
use fyrox::{
    core::{math::Rect, pool::Handle},
    graphics::error::FrameworkError,
    material::MaterialResource,
    renderer::{
        bundle::{RenderDataBundleStorage, RenderDataBundleStorageOptions},
        cache::{DynamicSurfaceCache, geometry::GeometryCache},
        observer::ObserverPosition,
    },
    scene::{Scene, collider::BitMask, graph::Graph},
};

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub handle: Handle<Scene>,
    pub scene: &'a Scene,
    pub lens: Lens,
}

#[derive(Default)]
pub struct Stage {
    pub scene: Handle<Scene>,
    pub batches: Retained,
    /// For a scene with the engine's own meshes or sprites, which only the engine can batch.
    engine_batches: Option<(DynamicSurfaceCache, GeometryCache)>,
}

impl<'a> View<'a> {
    /// Those of hidden nodes too.
    pub fn materials(self) -> impl Iterator<Item = &'a MaterialResource> {
        let nodes = self.scene.graph.linear_iter().filter_map(as_drawn);
        nodes.map(Drawn::material)
    }
}

pub fn has_engine_nodes(graph: &Graph) -> bool {
    (graph.linear_iter()).any(|node| node.is_mesh() || node.is_sprite())
}

impl Stage {
    pub fn new(view: View) -> Self {
        Self {
            scene: view.handle,
            engine_batches: has_engine_nodes(&view.scene.graph).then(Default::default),
            ..Self::default()
        }
    }

    /// Adds to `damage` what has changed in the last `seconds`.
    pub fn follow(&mut self, View { scene, lens, .. }: View, seconds: f32, damage: &mut Damage) {
        match &mut self.engine_batches {
            Some((_, geometry)) => {
                geometry.update(seconds);
                damage.add_all();
            }
            None => (self.batches).follow(&scene.graph, &lens.view, &lens.cover(), damage),
        }
    }

    pub fn paint(
        &mut self,
        View { scene, lens, .. }: View,
        area: Rect<f32>,
        mut easel: Easel,
    ) -> Result<(), FrameworkError> {
        let eye = || ObserverPosition {
            view_matrix: lens.view,
            projection_matrix: lens.projection,
            view_projection_matrix: lens.projection * lens.view,
            ..lens::camera(&scene.graph)
                .map_or_else(Default::default, ObserverPosition::from_camera)
        };
        let Some((surfaces, geometry)) = &mut self.engine_batches else {
            return self.batches.draw(area, eye, &mut easel);
        };
        surfaces.clear();
        let Easel {
            server,
            shaders,
            context,
        } = easel;
        context.uniform_memory_allocator.clear();
        let options = RenderDataBundleStorageOptions {
            collect_lights: false,
        };
        let (graph, all, pass) = (
            &scene.graph,
            BitMask::all(),
            context.render_pass_name.clone(),
        );
        RenderDataBundleStorage::from_graph(graph, all, 0.0, &eye(), pass, options, surfaces)
            .render_to_frame_buffer(server, geometry, shaders, |_| true, |_| true, context)?;
        Ok(())
    }
}
