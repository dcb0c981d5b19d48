//! Triangles that are ready to draw, and where two sets of them differ.

use bytemuck::{Pod, cast_slice};
use fyrox::core::{
    algebra::Matrix4,
    math::{TriangleDefinition, aabb::AxisAlignedBoundingBox},
};
use std::sync::OnceLock;

/// So many triangles are culled together.
const RUN: usize = 160;

/// Vertices of any type that starts with its position.
#[derive(Debug)]
pub struct Geometry {
    words: Vec<u32>,
    /// Words in a vertex.
    stride: usize,
    pub triangles: Vec<TriangleDefinition>,
    runs: OnceLock<Vec<AxisAlignedBoundingBox>>,
}

/// A matrix for inner loops. Optimised for size, the library's product is a chain of calls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Columns(pub [[f32; 4]; 4]);

impl Columns {
    pub fn of(matrix: &Matrix4<f32>) -> Self {
        Self(matrix.data.0)
    }

    pub fn upward_scale(&self) -> f32 {
        let [x, y, z, _] = self.0[1];
        (x * x + y * y + z * z).sqrt()
    }

    #[inline(always)]
    pub fn apply(&self, [x, y, z]: [f32; 3], w: f32) -> [f32; 4] {
        let [a, b, c, d] = &self.0;
        [
            a[0] * x + b[0] * y + c[0] * z + d[0] * w,
            a[1] * x + b[1] * y + c[1] * z + d[1] * w,
            a[2] * x + b[2] * y + c[2] * z + d[2] * w,
            a[3] * x + b[3] * y + c[3] * z + d[3] * w,
        ]
    }
}

impl Geometry {
    pub fn new<V: Pod>(vertices: &[V], triangles: Vec<TriangleDefinition>) -> Self {
        Self {
            words: cast_slice(vertices).to_vec(),
            stride: size_of::<V>() / size_of::<u32>(),
            triangles,
            runs: OnceLock::new(),
        }
    }

    /// `V` is the type that it was made from.
    pub fn vertices<V: Pod>(&self) -> &[V] {
        cast_slice(&self.words)
    }

    pub fn words(&self) -> &[u32] {
        &self.words
    }

    pub fn stride(&self) -> usize {
        self.stride
    }

    pub fn has_triangles_of(&self, other: &Self) -> bool {
        are_equal(&self.triangles, &other.triangles)
    }

    pub fn equals(&self, other: &Self) -> bool {
        are_equal(&self.words, &other.words) && self.has_triangles_of(other)
    }

    /// If not, it has most likely changed all over, and is not worth a closer look.
    pub fn shares_an_end(&self, other: &Self) -> bool {
        let last = |geometry: &Self| (geometry.words.len() / geometry.stride - 1) as u32;
        are_equal(self.vertex(0), other.vertex(0))
            || are_equal(self.vertex(last(self)), other.vertex(last(other)))
    }

    /// Its triangles in short runs: how many are in each, and where.
    pub fn runs(&self) -> impl Iterator<Item = (usize, AxisAlignedBoundingBox)> {
        let bounds = self.runs.get_or_init(|| {
            Vec::from_iter(self.triangles.chunks(RUN).map(|run| {
                let mut bounds = AxisAlignedBoundingBox::default();
                (run.iter()).for_each(|triangle| self.add_triangle(triangle, &mut bounds));
                bounds
            }))
        });
        (self.triangles.chunks(RUN).map(<[_]>::len)).zip(bounds.iter().copied())
    }

    /// Grows `bounds` to hold each triangle of either that the other does not have in its place.
    pub fn add_differences(&self, other: &Self, bounds: &mut AxisAlignedBoundingBox) {
        let (mut ours, mut theirs) = (&self.triangles[..], &other.triangles[..]);
        let is_same = |(a, b): &(&TriangleDefinition, &TriangleDefinition)| {
            (0..3).all(|corner| are_equal(self.vertex(a[corner]), other.vertex(b[corner])))
        };
        if ours.len() == theirs.len() {
            for (a, b) in ours.iter().zip(theirs).filter(|pair| !is_same(pair)) {
                self.add_triangle(a, bounds);
                other.add_triangle(b, bounds);
            }
            return;
        }
        let head = ours.iter().zip(theirs).take_while(is_same).count();
        (ours, theirs) = (&ours[head..], &theirs[head..]);
        let from_the_end = ours.iter().rev().zip(theirs.iter().rev());
        let tail = from_the_end.take_while(is_same).count();
        for (owner, triangles) in [(self, ours), (other, theirs)] {
            for triangle in &triangles[..triangles.len() - tail] {
                owner.add_triangle(triangle, bounds);
            }
        }
    }

    fn add_triangle(&self, triangle: &TriangleDefinition, bounds: &mut AxisAlignedBoundingBox) {
        // By hand, for the same reason as `Columns`.
        let ([low], [high]) = (&mut bounds.min.data.0, &mut bounds.max.data.0);
        for index in triangle.0 {
            let words = self.vertex(index);
            for axis in 0..3 {
                let at = f32::from_bits(words[axis]);
                if at < low[axis] {
                    low[axis] = at;
                }
                if at > high[axis] {
                    high[axis] = at;
                }
            }
        }
    }

    fn vertex(&self, index: u32) -> &[u32] {
        &self.words[index as usize * self.stride..][..self.stride]
    }
}

/// On the web, `==` compares a byte at a time.
pub fn are_equal<T: Pod>(a: &[T], b: &[T]) -> bool {
    let (a, b): (&[u32], &[u32]) = (cast_slice(a), cast_slice(b));
    let mut same = 0;
    while same < a.len() && a.len() == b.len() && a[same] == b[same] {
        same += 1;
    }
    same == a.len().max(b.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One triangle for each X and colour, a unit wide.
    fn row(triangles: &[(u8, u8)]) -> Geometry {
        let corners = |(x, color): &(u8, u8)| {
            [(0, 0), (1, 0), (0, 1)].map(|(right, y)| [x + right, y, 0, *color].map(f32::from))
        };
        let vertices = Vec::from_iter(triangles.iter().flat_map(corners));
        let indices = (0..triangles.len() as u32).map(|n| TriangleDefinition([0, 1, 2]).add(3 * n));
        Geometry::new(&vertices, indices.collect())
    }

    #[test]
    fn differences_span_only_what_changed() {
        let before = [(0, 0), (2, 0), (4, 0), (6, 0)];
        let cases: [(&[(u8, u8)], _); 7] = [
            (&before, None),
            (&[(0, 0), (2, 1), (4, 0), (6, 0)], Some((2.0, 3.0))),
            (&[(0, 0), (2, 0), (9, 0), (6, 0)], Some((4.0, 10.0))),
            (&[(0, 0), (4, 0), (2, 0), (6, 0)], Some((2.0, 5.0))),
            (&[(0, 0), (4, 0), (6, 0)], Some((2.0, 3.0))),
            (&[(0, 0), (2, 0), (2, 0), (4, 0), (6, 0)], Some((2.0, 3.0))),
            (&[], Some((0.0, 7.0))),
        ];
        for (after, expected) in cases {
            for (a, b) in [(&before[..], after), (after, &before[..])] {
                let mut bounds = AxisAlignedBoundingBox::default();
                row(a).add_differences(&row(b), &mut bounds);
                let span = (bounds.min.x <= bounds.max.x).then_some((bounds.min.x, bounds.max.x));
                assert_eq!(span, expected, "{a:?} to {b:?}");
            }
        }
    }
}
