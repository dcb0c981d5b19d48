//! A scene's batches, kept from one frame to the next. Only those that change are sent again.

use super::{
    Figure, Particles, Shape,
    batch::{Drawn, Piece},
    damage::Area,
    lens::Lens,
};
use fyrox::{
    core::{
        math::{Rect, aabb::AxisAlignedBoundingBox},
        pool::Handle,
    },
    graphics::{ElementRange, gpu_program::ShaderPropertyKind},
    material::{MaterialProperty, MaterialResource, shader::ShaderResourceKind},
    renderer::bundle::{
        RenderDataBundleStorage, RenderDataBundleStorageTrait, SurfaceInstanceData,
    },
    scene::{
        collider::BitMask,
        graph::Graph,
        mesh::{
            RenderPath,
            buffer::{BytesStorage, TriangleBuffer, VertexBuffer},
            surface::{SurfaceData, SurfaceResource},
        },
        node::Node,
    },
};
use std::{cell::OnceCell, ops::Range, sync::Arc};

#[derive(Default)]
pub struct Retained {
    /// In the order of drawing. One that falls empty stays, so that its buffers are used again.
    batches: Vec<Batch>,
    lens: Option<Lens>,
}

struct Batch {
    material: MaterialResource,
    layer: u8,
    /// Tells a shape's vertices from a figure's.
    attributes: usize,
    /// Its place among those of its layer, which is that of its first node.
    rank: usize,
    reach: Option<f32>,
    pieces: Vec<(Handle<Node>, Piece)>,
    /// Those of the frame before.
    shown: Vec<(Handle<Node>, Piece)>,
    surface: SurfaceResource,
    /// Its triangles in runs: how many, and where in the window, unless that is anywhere.
    runs: OnceCell<Vec<(usize, Option<Rect<f32>>)>>,
}

impl Retained {
    /// Takes in the scene as it is now, and adds what has changed to `damage`.
    pub fn follow(&mut self, graph: &Graph, lens: &Lens, damage: &mut Area) {
        let has_moved = self.lens.replace(*lens) != Some(*lens);
        for batch in &mut self.batches {
            if has_moved {
                batch.runs.take();
            }
            std::mem::swap(&mut batch.shown, &mut batch.pieces);
            batch.pieces.clear();
        }
        self.gather(graph, lens);
        for index in 1..self.batches.len() {
            let key = |batch: &Batch| (batch.layer, batch.rank);
            let place = (self.batches[..index])
                .partition_point(|batch| key(batch) <= key(&self.batches[index]));
            if place < index {
                // It now goes under those that it used to cover.
                let moved = &mut self.batches[index];
                let shown = std::mem::take(&mut moved.shown);
                moved.add_damage(differences(&shown, &[]), lens, damage);
                self.batches[place..=index].rotate_right(1);
            }
        }
        for batch in &mut self.batches {
            if let Some(change) = differences(&batch.shown, &batch.pieces) {
                batch.add_damage(Some(change), lens, damage);
                batch.refill();
            }
        }
        // A material that only this holds was a script's copy, and has been replaced.
        (self.batches).retain(|batch| batch.material.use_count() > 1);
    }

    pub fn materials(&self) -> impl Iterator<Item = &MaterialResource> {
        let shown = self.batches.iter().filter(|batch| !batch.pieces.is_empty());
        shown.map(|batch| &batch.material)
    }

    pub fn submit(&self, lens: &Lens, area: Rect<f32>, storage: &mut RenderDataBundleStorage) {
        for (batch, triangles) in self.within(lens, area) {
            let instance = SurfaceInstanceData {
                element_range: ElementRange::Specific {
                    offset: triangles.start,
                    count: triangles.len(),
                },
                ..Default::default()
            };
            storage.push(
                &batch.surface,
                &batch.material,
                RenderPath::Forward,
                0,
                instance,
            );
        }
    }

    pub fn calls(&self, lens: &Lens, area: Rect<f32>) -> usize {
        self.within(lens, area).count()
    }

    /// Of each batch, all from the first triangles that may show in `area` to the last.
    fn within(&self, lens: &Lens, area: Rect<f32>) -> impl Iterator<Item = (&Batch, Range<usize>)> {
        let cover = lens.cover();
        self.batches.iter().filter_map(move |batch| {
            let runs = batch.runs.get_or_init(|| {
                let mut runs = Vec::new();
                for (_, piece) in &batch.pieces {
                    runs.extend(piece.geometry.runs().map(|(count, bounds)| {
                        (
                            count,
                            batch
                                .spread(bounds, piece.scale)
                                .and_then(|all| cover(&all)),
                        )
                    }));
                }
                runs
            });
            let (mut passed, mut shown) = (0, None);
            for (count, seen) in runs {
                if seen.is_none_or(|seen| seen.intersects(area)) {
                    shown.get_or_insert(passed..passed).end = passed + count;
                }
                passed += count;
            }
            Some((batch, shown?))
        })
    }

    /// In the engine's order, which is the tree's.
    fn gather(&mut self, graph: &Graph, lens: &Lens) {
        let (mut waiting, mut visited) = (vec![graph.get_root()], 0);
        while let Some(handle) = waiting.pop() {
            let node = &graph[handle];
            waiting.extend(node.children().iter().rev());
            visited += 1;
            if let Some(drawn) = as_drawn(node)
                && node.should_be_rendered(None, BitMask::all())
            {
                drawn.pieces(&lens.view, &mut |piece| {
                    if piece.geometry.triangles.is_empty() {
                        return;
                    }
                    let batch = self.batch_for(drawn.material(), &piece);
                    if batch.pieces.is_empty() {
                        batch.rank = visited;
                    }
                    batch.pieces.push((handle, piece));
                });
            }
        }
    }

    fn batch_for(&mut self, material: &MaterialResource, piece: &Piece) -> &mut Batch {
        let takes = |batch: &Batch| {
            batch.layer == piece.layer
                && batch.material.key() == material.key()
                && batch.attributes == piece.layout.len()
        };
        let index = self.batches.iter().position(takes).unwrap_or_else(|| {
            self.batches.push(Batch::new(material, piece));
            self.batches.len() - 1
        });
        &mut self.batches[index]
    }
}

pub fn as_drawn(node: &Node) -> Option<&dyn Drawn> {
    (node.cast::<Shape>().map(|shape| shape as &dyn Drawn))
        .or_else(|| Some(node.cast::<Figure>()?))
        .or_else(|| Some(node.cast::<Particles>()?))
}

/// Where pieces have changed, and the largest scale among those.
struct Change {
    bounds: AxisAlignedBoundingBox,
    scale: f32,
}

fn differences(
    mut before: &[(Handle<Node>, Piece)],
    after: &[(Handle<Node>, Piece)],
) -> Option<Change> {
    let (mut bounds, mut scale) = (AxisAlignedBoundingBox::default(), 1.0f32);
    let mut compare = |piece: &Piece, other: Option<&Piece>| {
        match other {
            Some(other) if Arc::ptr_eq(&piece.geometry, &other.geometry) => return,
            Some(other) => piece.geometry.add_differences(&other.geometry, &mut bounds),
            None => (piece.geometry.runs()).for_each(|(_, run)| bounds.add_box(run)),
        }
        scale = (scale.max(piece.scale)).max(other.map_or(0.0, |other| other.scale));
    };
    for (node, piece) in after {
        let Some(index) = before.iter().position(|(other, _)| other == node) else {
            compare(piece, None);
            continue;
        };
        (before[..index].iter()).for_each(|(_, gone)| compare(gone, None));
        compare(piece, Some(&before[index].1));
        before = &before[index + 1..];
    }
    before.iter().for_each(|(_, gone)| compare(gone, None));
    (bounds.min.x <= bounds.max.x).then_some(Change { bounds, scale })
}

impl Batch {
    fn new(material: &MaterialResource, piece: &Piece) -> Self {
        let vertices = VertexBuffer::new_with_layout(piece.layout, 0, BytesStorage::default());
        let data = SurfaceData::new(vertices.expect("a valid layout"), TriangleBuffer::default());
        Self {
            material: material.clone(),
            layer: piece.layer,
            attributes: piece.layout.len(),
            rank: 0,
            reach: reach(material),
            pieces: Vec::new(),
            shown: Vec::new(),
            runs: OnceCell::new(),
            surface: SurfaceResource::new_embedded(data),
        }
    }

    fn add_damage(&self, change: Option<Change>, lens: &Lens, damage: &mut Area) {
        let Some(Change { bounds, scale }) = change else {
            return;
        };
        match (self.spread(bounds, scale)).and_then(|bounds| lens.cover()(&bounds)) {
            Some(area) => damage.add(area),
            None => damage.add_all(),
        }
    }

    /// Where its shader may draw meshes that are within `bounds`, unless that is anywhere.
    fn spread(
        &self,
        mut bounds: AxisAlignedBoundingBox,
        scale: f32,
    ) -> Option<AxisAlignedBoundingBox> {
        let spread = self.reach?.abs() * scale;
        let ([low], [high]) = (&mut bounds.min.data.0, &mut bounds.max.data.0);
        (low[0], low[2]) = (low[0] - spread, low[2] - spread);
        (high[0], high[2]) = (high[0] + spread, high[2] + spread);
        Some(bounds)
    }

    fn refill(&mut self) {
        self.runs.take();
        let data = &mut *self.surface.data_ref();
        let (mut vertices, mut triangles) =
            (data.vertex_buffer.modify(), data.geometry_buffer.modify());
        vertices.clear();
        triangles.clear();
        for (_, piece) in &self.pieces {
            piece.append_to(&mut vertices, &mut triangles);
        }
    }
}

/// How far past its meshes a material draws, if its shader says. Any other may draw anywhere.
fn reach(material: &MaterialResource) -> Option<f32> {
    const GROUP: &str = "properties";
    const NAME: &str = "reach";
    let material = material.data_ref();
    let material = material.as_loaded_ref()?;
    let shader = material.shader().data_ref();
    let group = shader
        .as_loaded_ref()?
        .find_property_group_resource(GROUP)?;
    let ShaderResourceKind::PropertyGroup(properties) = &group.kind else {
        return None;
    };
    let declared = (properties.iter()).find(|property| property.name.as_str() == NAME)?;
    let set = (material.property_group_ref(GROUP)).and_then(|group| group.property_ref(NAME));
    match (set, &declared.kind) {
        (Some(MaterialProperty::Float(value)), _) | (_, ShaderPropertyKind::Float { value }) => {
            Some(*value)
        }
        _ => None,
    }
}
