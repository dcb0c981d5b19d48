//! What the open scene would draw, with no graphics card to draw it.

use fyrox::{
    core::ImmutableString,
    renderer::{
        bundle::{RenderDataBundleStorage, RenderDataBundleStorageOptions},
        cache::DynamicSurfaceCache,
        observer::ObserverPosition,
    },
    scene::{collider::BitMask, graph::Graph},
};

/// The bytes in a vertex of a `Shape`, which ends in its emission's red, green, blue and alpha.
const SHAPE_VERTEX: usize = 40;

/// Every vertex, sorted. Equal pictures look the same.
#[derive(Debug, PartialEq)]
pub struct Picture(pub Vec<Vec<i32>>);

impl Picture {
    pub(crate) fn of(graph: &Graph) -> Self {
        let storage = RenderDataBundleStorage::from_graph(
            graph,
            BitMask::all(),
            0.0,
            &ObserverPosition::default(),
            ImmutableString::new("Forward"),
            RenderDataBundleStorageOptions {
                collect_lights: false,
            },
            &mut DynamicSurfaceCache::default(),
        );
        let mut vertices = Vec::new();
        for bundle in &storage.bundles {
            let data = bundle.data.data_ref();
            let buffer = &data.vertex_buffer;
            let size = usize::from(buffer.vertex_size());
            let mut read: Vec<_> = buffer.raw_data().chunks(size).map(read).collect();
            if size != SHAPE_VERTEX {
                read.chunks_mut(4).for_each(forget_unseen_turns);
            }
            vertices.extend(read);
        }
        vertices.sort();
        Self(vertices)
    }

    /// The vertices that `other` has nothing close to.
    pub fn missing_from<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a Vec<i32>> {
        let is_near = |one: &Vec<i32>, another: &Vec<i32>| {
            one.iter().zip(another).all(|(a, b)| (a - b).abs() <= 2)
        };
        (self.0.iter())
            .filter(|vertex| other.0.binary_search(vertex).is_err())
            .filter(move |vertex| !other.0.iter().any(|another| is_near(vertex, another)))
    }
}

/// Lengths in thousandths, then any colours. Light of no strength has no colour.
fn read(vertex: &[u8]) -> Vec<i32> {
    let (numbers, colors) =
        vertex.split_at(vertex.len() - if vertex.len() == SHAPE_VERTEX { 8 } else { 0 });
    let numbers = numbers
        .as_chunks()
        .0
        .iter()
        .map(|bytes| (f32::from_ne_bytes(*bytes) * 1000.0).round() as i32);
    let colors = colors.chunks(4).flat_map(|color| {
        color
            .iter()
            .map(|channel| i32::from(*channel) * i32::from(color[3] > 0))
    });
    numbers.chain(colors).collect()
}

/// A `Figure`'s mark is four corners, each a position, an offset and a contour. A rectangle looks
/// the same from any corner, and a disc at any angle.
fn forget_unseen_turns(corners: &mut [Vec<i32>]) {
    let [half_width, half_height, contour, radius] = [5, 6, 7, 8].map(|at| corners[0][at]);
    let centre = [0, 1, 2].map(|axis| corners.iter().map(|corner| corner[axis]).sum::<i32>() / 4);
    for corner in corners.iter_mut().filter(|_| contour == 0) {
        corner[3..5].fill(0);
        if half_width == radius && half_height == radius {
            corner[..3].copy_from_slice(&centre);
        }
    }
}
