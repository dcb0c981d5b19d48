//! Fits the board to its part of the screen, and maps between the two.
//!
//! The scene's camera stays where the designer put it. The lens zooms and shifts its picture, so
//! the perspective is the same on every screen.

use super::geometry::Columns;
use fyrox::{
    core::{
        algebra::{Matrix4, Point3, Vector2, Vector3},
        math::{OptionRect, Rect, aabb::AxisAlignedBoundingBox},
    },
    scene::{camera::Camera, graph::Graph},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// The window, in device pixels.
    pub size: Vector2<f32>,
    pub view: Matrix4<f32>,
    pub projection: Matrix4<f32>,
}

/// Finds the part of the window that a box covers.
pub struct Cover {
    project: Columns,
    size: [f32; 2],
}

/// The camera that the player looks through.
pub fn camera(graph: &Graph) -> Option<&Camera> {
    let live = graph
        .linear_iter()
        .filter(|node| node.is_globally_enabled());
    live.filter_map(|node| node.cast::<Camera>())
        .find(|camera| camera.is_enabled())
}

impl Lens {
    /// A lens through which `outline` just fits `area`, or the whole window.
    pub fn fit(
        camera: &Camera,
        size: Vector2<f32>,
        outline: &[Vector3<f32>],
        area: Option<Rect<f32>>,
    ) -> Self {
        let plain = Self {
            size,
            view: camera.view_matrix(),
            projection: camera.projection().matrix(size),
        };
        let seen = plain.bounds(outline.iter().copied());
        let area = area.unwrap_or(Rect::new(0.0, 0.0, size.x, size.y));
        let zoom = area.size.component_div(&seen.size).min();
        let shift = plain.to_clip(area.center()) - plain.to_clip(seen.center()) * zoom;
        let reframe = Matrix4::new_nonuniform_scaling(&Vector3::new(zoom, zoom, 1.0))
            .append_translation(&shift.push(0.0));
        Self {
            projection: reframe * plain.projection,
            ..plain
        }
    }

    /// Where the camera's ray through `pixel` meets the level plane at `height`.
    pub fn point(&self, pixel: Vector2<f32>, height: f32) -> Vector3<f32> {
        let unproject = (self.projection * self.view)
            .try_inverse()
            .unwrap_or_default();
        let clip = self.to_clip(pixel);
        let [near, far] = [-1.0, 1.0].map(|z| unproject.transform_point(&clip.push(z).into()));
        let ray = far - near;
        near.coords + ray * (height - near.y) / ray.y
    }

    /// The part of the ground that `area` shows, as X and Z.
    pub fn ground(&self, area: Rect<f32>) -> Rect<f32> {
        let [near, far] = [area.left_top_corner(), area.right_bottom_corner()]
            .map(|pixel| self.point(pixel, 0.0).xz());
        Rect::from_points(near, far)
    }

    /// How large one unit of the scene is at its origin.
    pub fn pixels_per_unit(&self) -> f32 {
        self.bounds([Vector3::zeros(), Vector3::x()]).w()
    }

    /// The part of the screen that holds `points`, in device pixels.
    pub fn bounds(&self, points: impl IntoIterator<Item = Vector3<f32>>) -> Rect<f32> {
        let project = self.projection * self.view;
        let mut bounds = OptionRect::default();
        for point in points {
            let clip = project.transform_point(&Point3::from(point));
            bounds.push(Vector2::new(1.0 + clip.x, 1.0 - clip.y).component_mul(&self.size) / 2.0);
        }
        bounds.unwrap_or_default()
    }

    pub fn cover(&self) -> Cover {
        Cover {
            project: Columns::of(&(self.projection * self.view)),
            size: self.size.into(),
        }
    }

    fn to_clip(self, pixel: Vector2<f32>) -> Vector2<f32> {
        let share = pixel.component_div(&self.size);
        Vector2::new(2.0 * share.x - 1.0, 1.0 - 2.0 * share.y)
    }
}

impl Cover {
    /// All of it, for no box or for one that is partly behind the camera.
    pub fn of(&self, bounds: Option<AxisAlignedBoundingBox>) -> Rect<f32> {
        let [width, height] = self.size;
        (bounds.and_then(|bounds| self.in_front(&bounds)))
            .unwrap_or(Rect::new(0.0, 0.0, width, height))
    }

    fn in_front(&self, bounds: &AxisAlignedBoundingBox) -> Option<Rect<f32>> {
        let ([width, height], [low], [high]) = (self.size, bounds.min.data.0, bounds.max.data.0);
        let (mut left, mut top, mut right, mut bottom) = (f32::MAX, f32::MAX, f32::MIN, f32::MIN);
        for corner in 0..8 {
            let end = |axis: usize| [low, high][corner >> axis & 1][axis];
            let [x, y, _, w] = self.project.apply([end(0), end(1), end(2)], 1.0);
            if w <= 0.0 {
                return None;
            }
            let (x, y) = ((1.0 + x / w) * width / 2.0, (1.0 - y / w) * height / 2.0);
            (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x), bottom.max(y));
        }
        Some(Rect::new(left, top, right - left, bottom - top))
    }
}
