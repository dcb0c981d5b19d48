//! Builds one mesh of tubes and balls for the pipe shader. Later parts cover earlier ones.
//!
//! The mesh is flat. Each vertex says how far it lies from the axis, in radii, and which way is
//! across. From those the shader works out a round surface.

use crate::draw::{Mesh, batch::Vertex};
use fyrox::core::{
    algebra::{Vector2, Vector3},
    color::Color,
    math::TriangleDefinition,
};

/// The mesh is this much wider than what is drawn on it, to leave room for a smooth edge.
const FRINGE: f32 = 1.06;

#[derive(Clone, Copy)]
pub enum Finish {
    Glossy(Color),
    Matte(Color),
    /// Soft and black. This is how dark its middle is.
    Shadow(f32),
}

/// A cross-section of a tube.
#[derive(Clone, Copy)]
pub struct Ring {
    pub centre: Vector3<f32>,
    /// The way that the tube runs, of length 1.
    pub heading: Vector3<f32>,
    pub width: f32,
}

#[derive(Default)]
pub struct Tubes(pub Mesh);

impl Tubes {
    /// Its ends are open.
    pub fn tube(&mut self, rings: impl IntoIterator<Item = Ring>, finish: Finish) {
        let corners = rings.into_iter().flat_map(|ring| {
            let across = Vector3::y().cross(&ring.heading);
            [-FRINGE, FRINGE].map(|side| {
                let position = ring.centre + across * side * ring.width / 2.0;
                (position, Vector2::x() * side, across)
            })
        });
        self.strip(corners, finish);
    }

    pub fn ball(&mut self, centre: Vector3<f32>, width: f32, finish: Finish) {
        let corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)].map(|(x, z)| {
            let way = Vector3::new(x, 0.0, z) * FRINGE;
            (centre + way * width / 2.0, way.xz())
        });
        self.sheet(corners, finish);
    }

    /// A band through points that take turns on its two edges, each with its slope along X and Z.
    pub fn sheet(
        &mut self,
        corners: impl IntoIterator<Item = (Vector3<f32>, Vector2<f32>)>,
        finish: Finish,
    ) {
        let corners = corners.into_iter();
        self.strip(corners.map(|(at, slope)| (at, slope, Vector3::x())), finish);
    }

    fn strip(
        &mut self,
        corners: impl Iterator<Item = (Vector3<f32>, Vector2<f32>, Vector3<f32>)>,
        finish: Finish,
    ) {
        // The shader reads the emission's red as dullness, and its alpha as softness.
        let (color, emission) = match finish {
            Finish::Glossy(color) => (color, Color::TRANSPARENT),
            Finish::Matte(color) => (color, Color::from_rgba(220, 0, 0, 0)),
            Finish::Shadow(dark) => (
                Color::BLACK.with_new_alpha((255.0 * dark) as u8),
                Color::RED,
            ),
        };
        let Self(mesh) = self;
        let first = mesh.vertices.len() as u32;
        mesh.vertices
            .extend(corners.map(|(position, slope, across)| Vertex {
                position,
                uv: slope.add_scalar(1.0) / 2.0,
                normal: across,
                color,
                emission,
            }));
        let triangles = (first + 2..mesh.vertices.len() as u32)
            .map(|last| TriangleDefinition([last - 2, last - 1, last]));
        mesh.triangles.extend(triangles);
    }
}
