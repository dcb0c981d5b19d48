//! A scene's batches, kept from one frame to the next, and where they have changed.

use super::{
    Figure, Particles, Shape,
    batch::{Drawn, Piece},
    damage::{Damage, around, pair_up},
    lens::Cover,
    reach::Reach,
    resident::{Easel, Resident},
};
use fyrox::{
    core::{
        algebra::Matrix4,
        math::{Rect, aabb::AxisAlignedBoundingBox},
        pool::Handle,
    },
    graphics::error::FrameworkError,
    material::MaterialResource,
    renderer::{
        bundle::{GlobalUniformData, RenderDataBundleStorage},
        observer::ObserverPosition,
    },
    scene::{collider::BitMask, graph::Graph, node::Node},
};
use std::ops::Range;

#[derive(Default)]
pub struct Retained {
    /// In the order of drawing. One that falls empty stays, so that its buffers are used again.
    batches: Vec<Batch>,
    globals: Option<GlobalUniformData>,
}

struct Batch {
    resident: Resident,
    is_sent: bool,
    layer: u8,
    /// Tells a shape's vertices from a figure's.
    attributes: usize,
    /// Its place among those of its layer, which is that of its first node.
    rank: usize,
    reach: Reach,
    entries: Vec<Entry>,
    /// Those of the frame before.
    shown: Vec<Entry>,
}

struct Entry {
    node: Handle<Node>,
    piece: Piece,
    /// Its triangles in runs: how many, and where in the window.
    runs: Vec<(usize, Rect<f32>)>,
}

impl Retained {
    /// The next frame is seen through another lens.
    pub fn forget_view(&mut self) {
        self.globals = None;
        (self.batches.iter_mut()).for_each(|batch| batch.entries.clear());
    }

    /// Takes in the scene as it is now, and adds what has changed to `damage`.
    pub fn follow(
        &mut self,
        graph: &Graph,
        view: &Matrix4<f32>,
        cover: &Cover,
        damage: &mut Damage,
    ) {
        for batch in &mut self.batches {
            std::mem::swap(&mut batch.shown, &mut batch.entries);
            batch.entries.clear();
        }
        self.gather(graph, view);
        for index in 1..self.batches.len() {
            let key = |batch: &Batch| (batch.layer, batch.rank);
            let place = (self.batches[..index])
                .partition_point(|batch| key(batch) <= key(&self.batches[index]));
            if place < index {
                // It now goes under those that it used to cover.
                (self.batches[index].shown.drain(..)).for_each(|gone| gone.add_to(damage));
                self.batches[place..=index].rotate_right(1);
            }
        }
        for batch in &mut self.batches {
            batch.compare(cover, damage);
        }
        // A material that only this holds was a script's copy, and has been replaced.
        (self.batches).retain(|batch| batch.resident.material().use_count() > 1);
    }

    pub fn calls(&self, area: Rect<f32>) -> usize {
        let shown = self.batches.iter().filter_map(|batch| batch.within(area));
        shown.count()
    }

    pub fn draw(
        &mut self,
        area: Rect<f32>,
        eye: impl FnOnce() -> ObserverPosition,
        easel: &mut Easel,
    ) -> Result<(), FrameworkError> {
        let has_all = (self.batches.iter()).all(|batch| batch.resident.has_uniforms());
        let globals = match self.globals.take().filter(|_| has_all) {
            Some(globals) => globals,
            None => self.send_uniforms(eye(), easel)?,
        };
        for batch in &mut self.batches {
            let Some(triangles) = batch.within(area) else {
                continue;
            };
            if !std::mem::replace(&mut batch.is_sent, true) {
                let pieces = (batch.entries.iter()).map(|entry| entry.piece.geometry.clone());
                batch.resident.send(pieces.collect(), easel.server)?;
            }
            batch.resident.draw(triangles, &globals, easel)?;
        }
        self.globals = Some(globals);
        Ok(())
    }

    fn send_uniforms(
        &mut self,
        eye: ObserverPosition,
        easel: &mut Easel,
    ) -> Result<GlobalUniformData, FrameworkError> {
        easel.context.uniform_memory_allocator.clear();
        for batch in &mut self.batches {
            (batch.resident).write_uniforms(&eye.view_projection_matrix, easel);
        }
        let scene = RenderDataBundleStorage::new_empty(eye);
        let globals = scene.write_global_uniform_blocks(&mut easel.context);
        easel
            .context
            .uniform_memory_allocator
            .upload(easel.server)?;
        Ok(globals)
    }

    /// In the engine's order, which is the tree's.
    fn gather(&mut self, graph: &Graph, view: &Matrix4<f32>) {
        let (mut waiting, mut visited) = (vec![graph.get_root()], 0);
        while let Some(handle) = waiting.pop() {
            let node = &graph[handle];
            waiting.extend(node.children().iter().rev());
            visited += 1;
            if node.should_be_rendered(None, BitMask::all())
                && let Some(drawn) = as_drawn(node)
            {
                drawn.pieces(view, &mut |piece| {
                    if piece.geometry.triangles.is_empty() {
                        return;
                    }
                    let batch = self.batch_for(drawn.material(), &piece);
                    if batch.entries.is_empty() {
                        batch.rank = visited;
                    }
                    batch.entries.push(Entry {
                        node: handle,
                        piece,
                        runs: Vec::new(),
                    });
                });
            }
        }
    }

    fn batch_for(&mut self, material: &MaterialResource, piece: &Piece) -> &mut Batch {
        let takes = |batch: &Batch| {
            batch.layer == piece.layer
                && batch.resident.material().key() == material.key()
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

impl Batch {
    fn new(material: &MaterialResource, piece: &Piece) -> Self {
        Self {
            resident: Resident::new(material, piece),
            is_sent: false,
            layer: piece.layer,
            attributes: piece.layout.len(),
            rank: 0,
            reach: Reach::of(material),
            entries: Vec::new(),
            shown: Vec::new(),
        }
    }

    /// Finds where each new piece is, and adds what has changed to `damage`.
    fn compare(&mut self, cover: &Cover, damage: &mut Damage) {
        let seen = |bounds, scale| cover.of(self.reach.spread(bounds, scale));
        let same_node = |old: &Entry, new: &Entry| old.node == new.node;
        pair_up(
            &mut self.shown,
            &mut self.entries,
            same_node,
            |mut old, mut new| {
                if let (Some(old), Some(new)) = (&mut old, &mut new)
                    && old.piece.looks_like(&new.piece)
                {
                    return std::mem::swap(&mut old.runs, &mut new.runs);
                }
                self.is_sent = false;
                if let Some(Entry { piece, runs, .. }) = &mut new {
                    let placed = |(count, bounds)| (count, seen(bounds, piece.scale));
                    runs.extend(piece.geometry.runs().map(placed));
                }
                match (old, new) {
                    (Some(Entry { piece: old, .. }), Some(Entry { piece: new, .. }))
                        if old.geometry.shares_an_end(&new.geometry) =>
                    {
                        let mut bounds = AxisAlignedBoundingBox::default();
                        new.geometry.add_differences(&old.geometry, &mut bounds);
                        if bounds.min.x <= bounds.max.x {
                            damage.add(seen(bounds, new.scale.max(old.scale)));
                        }
                    }
                    (old, new) => {
                        (old.into_iter().chain(new)).for_each(|entry| entry.add_to(damage))
                    }
                }
            },
        );
    }

    /// All from the first triangles that may show in `area` to the last.
    fn within(&self, area: Rect<f32>) -> Option<Range<usize>> {
        let (mut passed, mut shown) = (0, None);
        for entry in &self.entries {
            for (count, seen) in &entry.runs {
                if seen.intersects(area) {
                    shown.get_or_insert(passed..passed).end = passed + count;
                }
                passed += count;
            }
        }
        shown
    }
}

impl Entry {
    fn add_to(&self, damage: &mut Damage) {
        if let Some(area) = self.runs.iter().map(|(_, seen)| *seen).reduce(around) {
            damage.add(area);
        }
    }
}
