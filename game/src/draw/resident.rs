//! A batch's copy on the GPU.
//!
//! The engine sends a whole mesh again when any of it changes, and every material in every frame.
//! This sends the pieces that have changed, and the material once for each view.

use super::{batch::Piece, geometry::Geometry, gl};
use fyrox::{
    core::{algebra::Matrix4, math::TriangleDefinition},
    graphics::{ElementRange, error::FrameworkError, server::GraphicsServer},
    material::MaterialResource,
    renderer::{
        bundle::{
            BundleRenderContext, BundleUniformData, GlobalUniformData, InstanceUniformData,
            RenderDataBundle, RenderDataBundleStorage, RenderDataBundleStorageTrait,
        },
        cache::{geometry::GeometryCache, shader::ShaderCache},
        observer::ObserverPosition,
    },
    scene::mesh::{
        RenderPath,
        buffer::{BytesStorage, TriangleBuffer, VertexBuffer},
        surface::{SurfaceData, SurfaceResource},
    },
};
use std::{ops::Range, sync::Arc};

pub struct Resident {
    /// Its surface stays empty, and only names the buffers.
    bundle: RenderDataBundle,
    buffers: GeometryCache,
    uniforms: Option<BundleUniformData>,
    /// What the buffers hold, end to end.
    sent: Vec<Arc<Geometry>>,
    room: Length,
}

/// What a frame lends to each draw.
pub struct Easel<'a> {
    pub server: &'a dyn GraphicsServer,
    pub shaders: &'a mut ShaderCache,
    pub context: BundleRenderContext<'a>,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Length {
    /// Of vertices, in words.
    words: usize,
    triangles: usize,
}

/// Items that replace those from `start` on.
#[derive(Debug, PartialEq)]
struct Run<T> {
    start: usize,
    items: Vec<T>,
}

impl Resident {
    /// For pieces that are laid out like `piece`.
    pub fn new(material: &MaterialResource, piece: &Piece) -> Self {
        let vertices = VertexBuffer::new_with_layout(piece.layout, 0, BytesStorage::default());
        let data = SurfaceData::new(vertices.expect("a valid layout"), TriangleBuffer::default());
        let surface = SurfaceResource::new_embedded(data);
        // The engine has no other way to make a bundle.
        let mut storage = RenderDataBundleStorage::new_empty(ObserverPosition::default());
        storage.push(
            &surface,
            material,
            RenderPath::Forward,
            0,
            Default::default(),
        );
        Self {
            bundle: storage.bundles.remove(0),
            buffers: GeometryCache::default(),
            uniforms: None,
            sent: Vec::new(),
            room: Length::default(),
        }
    }

    pub fn material(&self) -> &MaterialResource {
        &self.bundle.material
    }

    pub fn has_uniforms(&self) -> bool {
        self.uniforms.is_some()
    }

    pub fn write_uniforms(&mut self, view_projection: &Matrix4<f32>, easel: &mut Easel) {
        self.uniforms = (self.bundle).write_uniforms(view_projection, &mut easel.context);
    }

    pub fn send(
        &mut self,
        pieces: Vec<Arc<Geometry>>,
        server: &dyn GraphicsServer,
    ) -> Result<(), FrameworkError> {
        let buffers = (self.buffers).get(server, &self.bundle.data, self.bundle.time_to_live)?;
        let needed = (pieces.iter()).fold(Length::default(), |length, piece| length.and(piece));
        if needed.words > self.room.words || needed.triangles > self.room.triangles {
            self.room.words = needed.words.next_power_of_two().max(self.room.words);
            self.room.triangles = (needed.triangles.next_power_of_two()).max(self.room.triangles);
            buffers.set_buffer_data_of_type(0, &vec![0u32; self.room.words]);
            buffers.set_triangles(&vec![TriangleDefinition::default(); self.room.triangles]);
            self.sent.clear();
        }
        let (words, triangles) = changes(&self.sent, &pieces);
        for run in words {
            gl::write_vertices(server, buffers, run.start, &run.items);
        }
        for run in triangles {
            gl::write_triangles(server, buffers, run.start, &run.items);
        }
        self.sent = pieces;
        Ok(())
    }

    pub fn draw(
        &mut self,
        triangles: Range<usize>,
        globals: &GlobalUniformData,
        easel: &mut Easel,
    ) -> Result<(), FrameworkError> {
        let Some(uniforms) = &self.uniforms else {
            return Ok(());
        };
        let uniforms = BundleUniformData {
            material_property_group_blocks: uniforms.material_property_group_blocks.clone(),
            instance_blocks: vec![InstanceUniformData {
                ..uniforms.instance_blocks[0]
            }],
            ..*uniforms
        };
        self.bundle.instances[0].element_range = ElementRange::Specific {
            offset: triangles.start,
            count: triangles.len(),
        };
        self.bundle.render_to_frame_buffer(
            easel.server,
            &mut self.buffers,
            easel.shaders,
            &mut |_| true,
            &mut easel.context,
            uniforms,
            globals,
        )?;
        Ok(())
    }
}

impl Length {
    fn and(self, piece: &Geometry) -> Self {
        Self {
            words: self.words + piece.words().len(),
            triangles: self.triangles + piece.triangles.len(),
        }
    }
}

/// What to write over buffers that hold `sent`, for them to hold `pieces`.
fn changes(
    sent: &[Arc<Geometry>],
    pieces: &[Arc<Geometry>],
) -> (Vec<Run<u32>>, Vec<Run<TriangleDefinition>>) {
    let (mut words, mut triangles) = (Vec::new(), Vec::new());
    let (mut was, mut at) = (Length::default(), Length::default());
    for (index, piece) in pieces.iter().enumerate() {
        let in_its_place = sent.get(index).filter(|_| was == at);
        if !in_its_place.is_some_and(|old| Arc::ptr_eq(old, piece)) {
            run_to(at.words, &mut words).extend_from_slice(piece.words());
            if !in_its_place.is_some_and(|old| old.has_triangles_of(piece)) {
                let first = (at.words / piece.stride()) as u32;
                let moved = piece.triangles.iter().map(|triangle| triangle.add(first));
                run_to(at.triangles, &mut triangles).extend(moved);
            }
        }
        was = sent.get(index).map_or(was, |old| was.and(old));
        at = at.and(piece);
    }
    (words, triangles)
}

/// The items of the run that ends at `end`.
fn run_to<T>(end: usize, runs: &mut Vec<Run<T>>) -> &mut Vec<T> {
    if runs
        .last()
        .is_none_or(|run| run.start + run.items.len() != end)
    {
        let items = Vec::new();
        runs.push(Run { start: end, items });
    }
    &mut runs.last_mut().expect("there is one by now").items
}

#[cfg(test)]
mod tests {
    use super::*;

    /// So many vertices of one word each, and a triangle for each.
    fn piece(word: u32, count: u32) -> Arc<Geometry> {
        let triangles = (0..count).map(|corner| TriangleDefinition([corner; 3]));
        Arc::new(Geometry::new(
            &vec![word; count as usize],
            triangles.collect(),
        ))
    }

    fn run<T: Clone>(start: usize, items: &[T]) -> Run<T> {
        let items = items.to_vec();
        Run { start, items }
    }

    #[test]
    fn only_the_vertices_of_changed_pieces_are_sent() {
        let sent = [piece(1, 2), piece(2, 1), piece(3, 1), piece(4, 1)];
        let pieces = [piece(5, 2), piece(6, 1), sent[2].clone(), piece(7, 1)];
        let words = vec![run(0, &[5, 5, 6]), run(4, &[7])];
        assert_eq!(changes(&sent, &pieces), (words, Vec::new()));
        assert_eq!(changes(&sent, &sent[..2]), (Vec::new(), Vec::new()));
    }

    #[test]
    fn a_piece_that_grows_moves_those_after_it() {
        let sent = [piece(1, 1), piece(2, 1), piece(3, 1)];
        let pieces = [sent[0].clone(), piece(4, 2), sent[2].clone()];
        let triangles = [1, 2, 3].map(|corner| TriangleDefinition([corner; 3]));
        let expected = (vec![run(1, &[4, 4, 3])], vec![run(1, &triangles)]);
        assert_eq!(changes(&sent, &pieces), expected);
    }
}
