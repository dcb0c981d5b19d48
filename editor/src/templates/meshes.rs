//! Simple meshes. All lie on the XZ plane around the origin, and can be stretched by a `Shape`.

use fyrox::{
    core::{
        algebra::{Vector2, Vector3, Vector4},
        math::TriangleDefinition,
    },
    scene::mesh::{
        buffer::{TriangleBuffer, VertexBuffer},
        surface::SurfaceData,
        vertex::StaticVertex,
    },
};
use std::f32::consts::{FRAC_PI_2, TAU};

/// Keeps a vertex on its own side of an axis, which is how a stretch knows where to move it.
const HAIR: f32 = 1e-4;

/// A point of an outline to be spun: distance from the axis, height, and the normal's degrees
/// away from straight up.
pub type Profile = (f32, f32, f32);

/// A unit square in nine patches, so that stretching it widens only the middle of its texture.
pub fn patch() -> SurfaceData {
    let stops = [-0.5, -HAIR, HAIR, 0.5];
    let vertices = stops
        .iter()
        .rev()
        .flat_map(|&z| stops.map(|x| vertex(Vector3::new(x, 0.0, z), Vector3::y(), 0.5)));
    sheet(vertices.collect(), stops.len())
}

/// `profile`, from the middle outwards and down, spun in `segments` steps.
pub fn round(profile: &[Profile], segments: u16) -> SurfaceData {
    let angles = (0..=segments).map(|step| TAU * f32::from(step) / f32::from(segments));
    spin(profile, &angles.collect::<Vec<_>>())
}

/// Like [`round`], but cut at each quarter, so that stretching it gives a rounded rectangle.
pub fn frame(profile: &[Profile], steps_per_corner: u16) -> SurfaceData {
    let corner = |quarter: u8| {
        (0..=steps_per_corner).map(move |step| {
            let share = f32::from(step) / f32::from(steps_per_corner);
            FRAC_PI_2 * (f32::from(quarter) + share.clamp(HAIR, 1.0 - HAIR))
        })
    };
    let angles: Vec<_> = (0..4).flat_map(corner).chain(corner(0).take(1)).collect();
    spin(profile, &angles)
}

/// A [`frame`] with a lid on the rectangle that its innermost ring opens into.
pub fn slab(profile: &[Profile], steps_per_corner: u16) -> SurfaceData {
    let mut slab = frame(profile, steps_per_corner);
    let [a, b, c, d] = [0, 1, 2, 3].map(|quarter| quarter * u32::from(steps_per_corner + 1));
    let lid = [[a, c, b], [a, d, c]].map(TriangleDefinition);
    slab.geometry_buffer.modify().push_triangles(&lid);
    slab
}

fn spin(profile: &[Profile], angles: &[f32]) -> SurfaceData {
    let widest = profile.iter().map(|point| point.0).fold(HAIR, f32::max);
    let vertices = profile.iter().flat_map(|&(radius, height, tilt)| {
        let (lean, up) = tilt.to_radians().sin_cos();
        angles.iter().map(move |angle| {
            let outward = Vector3::new(angle.cos(), 0.0, angle.sin());
            let position = outward * radius.max(HAIR) + Vector3::y() * height;
            vertex(position, outward * lean + Vector3::y() * up, widest)
        })
    });
    sheet(vertices.collect(), angles.len())
}

/// Its texture is projected from above, and spans `reach` each way.
fn vertex(position: Vector3<f32>, normal: Vector3<f32>, reach: f32) -> StaticVertex {
    StaticVertex {
        position,
        tex_coord: position.xz() / (2.0 * reach) + Vector2::repeat(0.5),
        normal,
        tangent: Vector4::x(),
    }
}

/// Joins rows of `width` vertices into a surface.
fn sheet(vertices: Vec<StaticVertex>, width: usize) -> SurfaceData {
    let (count, width) = (vertices.len() as u32, width as u32);
    let triangles = (0..count - width)
        .filter(|index| (index + 1) % width != 0)
        .flat_map(|a| [[a, a + 1, a + width], [a + 1, a + width + 1, a + width]])
        .map(TriangleDefinition);
    let vertices = VertexBuffer::new(vertices.len(), vertices).expect("the engine's own layout");
    SurfaceData::new(vertices, TriangleBuffer::new(triangles.collect()))
}
