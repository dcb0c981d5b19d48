//! The node that boards are built from.

use super::{
    batch::{self, Drawn, Piece, Vertex},
    geometry::Columns,
    mesh::Mesh,
    scene_node,
};
use fyrox::{
    core::{
        algebra::{Matrix4, Vector2, Vector3},
        color::Color,
        math::aabb::AxisAlignedBoundingBox,
        reflect::prelude::*,
        type_traits::prelude::*,
        variable::InheritableVariable,
        visitor::prelude::*,
    },
    material::MaterialResource,
    renderer::bundle::RenderContext,
    scene::{
        base::Base,
        mesh::surface::SurfaceResource,
        node::{Node, NodeTrait, RdcControlFlow},
    },
};
use std::{cell::RefCell, f32::consts::SQRT_2};

/// A mesh that moves and glows on its own, yet is drawn in one call with all others of its
/// material and layer.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "6f0c1d52-8a43-4d7e-9b35-0e6a7c2f41d1")]
#[visit(optional)]
pub struct Shape {
    pub base: Base,
    /// The mesh.
    pub surface: InheritableVariable<SurfaceResource>,
    /// One of the game's materials. The engine's standard ones expect other vertices.
    pub material: InheritableVariable<MaterialResource>,
    /// Lower layers are drawn first.
    pub layer: InheritableVariable<u8>,
    /// The colour of the surface.
    pub color: InheritableVariable<Color>,
    /// Widens the mesh through its middle, which keeps rounded corners round.
    pub stretch: InheritableVariable<Vector3<f32>>,
    /// The light that it gives off, with the strength in alpha. Scripts set it; it is not saved.
    #[visit(skip)]
    #[reflect(hidden)]
    pub emission: Option<Color>,
    /// A script's changed copy of the material, which is drawn in its place and is not saved.
    /// A change is seen only in a new copy.
    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) own_material: Option<MaterialResource>,
    #[visit(skip)]
    #[reflect(hidden)]
    stamps: Option<Vec<Stamp>>,
    #[visit(skip)]
    #[reflect(hidden)]
    own_mesh: Option<Piece>,
    #[visit(skip)]
    #[reflect(hidden)]
    baked: RefCell<Option<Baked>>,
    /// The surface's key, and its mesh.
    #[visit(skip)]
    #[reflect(hidden)]
    source: RefCell<Option<(u64, Mesh)>>,
}

/// One copy of a shape, placed in the world by a script.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp {
    position: Vector3<f32>,
    scale: f32,
    /// The way that the mesh's X axis points, as X and Z.
    heading: Vector2<f32>,
    stretch: Vector3<f32>,
    color: Color,
    /// The corner and the side of the square of texture that it shows.
    window: (Vector2<f32>, f32),
}

const WHOLE_TEXTURE: (Vector2<f32>, f32) = (Vector2::new(0.0, 0.0), 1.0);

#[derive(Clone, Debug)]
struct Baked {
    look: Look,
    piece: Piece,
}

/// All but the stamps that the vertices depend on.
#[derive(Clone, Debug, PartialEq)]
struct Look {
    surface: u64,
    transform: Columns,
    stretch: [f32; 3],
    color: Color,
    emission: Color,
}

scene_node!(Shape);

impl Stamp {
    pub fn at(position: Vector3<f32>, scale: f32, color: Color) -> Self {
        Self {
            position,
            scale,
            heading: Vector2::x(),
            stretch: Vector3::zeros(),
            color,
            window: WHOLE_TEXTURE,
        }
    }

    /// The shape drawn out, so that its middle runs from `from` to `to`.
    pub fn between(from: Vector3<f32>, to: Vector3<f32>, scale: f32, color: Color) -> Self {
        let span = (to - from).xz();
        Self {
            heading: span.try_normalize(f32::EPSILON).unwrap_or(Vector2::x()),
            stretch: Vector3::x() * span.norm() / scale.max(f32::EPSILON),
            ..Self::at((from + to) / 2.0, scale, color)
        }
    }

    /// The shape drawn out until it is `size` wide and deep.
    pub fn filling(centre: Vector3<f32>, size: Vector3<f32>, scale: f32, color: Color) -> Self {
        Self {
            stretch: (size / scale).map(|length| (length - 1.0).max(0.0)),
            ..Self::at(centre, scale, color)
        }
    }

    /// A copy in `color` that is larger by `by`, and then itself. A faint stamp would only turn
    /// dark, so both are nearer to opaque than it was.
    pub fn edged(self, by: f32, color: Color) -> [Self; 2] {
        let (scale, alpha) = (self.scale + by, self.color.a.saturating_mul(2));
        let edge = Self {
            scale,
            stretch: self.stretch * self.scale / scale,
            color: color.with_new_alpha(alpha),
            ..self
        };
        let color = self.color.with_new_alpha(alpha);
        [edge, Self { color, ..self }]
    }

    /// Shows only one square of the texture.
    pub fn showing(self, corner: Vector2<f32>, side: f32) -> Self {
        Self {
            window: (corner, side),
            ..self
        }
    }

    fn transform(&self) -> Columns {
        let (at, along) = (self.position, self.heading * self.scale);
        Columns([
            [along.x, 0.0, along.y, 0.0],
            [0.0, self.scale, 0.0, 0.0],
            [-along.y, 0.0, along.x, 0.0],
            [at.x, at.y, at.z, 1.0],
        ])
    }
}

impl Shape {
    /// From now on it is drawn once for each stamp, and not where it stands.
    pub(crate) fn set_stamps(&mut self, stamps: Vec<Stamp>) {
        if self.stamps.as_ref() != Some(&stamps) {
            self.stamps = Some(stamps);
            self.baked.take();
        }
    }

    /// From now on `mesh`, which is in world space, is drawn in its place.
    pub(crate) fn set_mesh(&mut self, mesh: Mesh) {
        self.own_mesh = Some(Piece::new(0, &mesh.vertices, mesh.triangles));
    }

    /// Takes back all that scripts have done to its look.
    #[cfg(feature = "study")]
    pub(crate) fn restore(&mut self) {
        self.emission = None;
        if self.stamps.take().is_some() {
            self.baked.take();
        }
    }

    fn bake(&self, look: Look) -> Baked {
        let copies = match &self.stamps {
            Some(stamps) => (stamps.iter())
                .map(|stamp| {
                    (
                        stamp.transform(),
                        stamp.stretch.data.0[0],
                        stamp.color,
                        stamp.window,
                    )
                })
                .collect(),
            None => vec![(look.transform, look.stretch, look.color, WHOLE_TEXTURE)],
        };
        let mut source = self.source.borrow_mut();
        source.take_if(|(key, _)| *key != look.surface);
        let (_, whole) = source.get_or_insert_with(|| (look.surface, Mesh::of(&self.surface)));
        let plain = whole.unstretched(&self.surface);
        let (mut mesh, mut scale) = (Mesh::default(), 0.0f32);
        for (transform, stretch, color, (corner, side)) in copies {
            scale = scale.max(transform.upward_scale());
            let plain = plain.as_ref().filter(|_| stretch == [0.0; 3]);
            let place = |point, w| {
                let [x, y, z, _] = transform.apply(point, w);
                Vector3::new(x, y, z)
            };
            mesh.add(plain.unwrap_or(whole), |vertex| Vertex {
                position: place(stretched(vertex.position, stretch), 1.0),
                normal: place(vertex.normal.data.0[0], 0.0),
                uv: Vector2::new(corner.x + vertex.uv.x * side, corner.y + vertex.uv.y * side),
                color,
                emission: look.emission,
            });
        }
        let mut piece = Piece::new(0, &mesh.vertices, mesh.triangles);
        // A glow spreads along level normals, and so its corner may lead when it is turned.
        let can_turn = (whole.vertices.iter()).any(|vertex| vertex.normal.y.abs() < 0.001);
        piece.scale = scale.max(1.0) * if can_turn { SQRT_2 } else { 1.0 };
        Baked { look, piece }
    }
}

#[inline(always)]
fn stretched(position: Vector3<f32>, stretch: [f32; 3]) -> [f32; 3] {
    let [[x, y, z]] = position.data.0;
    let along = |at: f32, by: f32| at + at.signum() * by / 2.0;
    [
        along(x, stretch[0]),
        along(y, stretch[1]),
        along(z, stretch[2]),
    ]
}

impl NodeTrait for Shape {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        if !self.surface.is_ok() {
            return self.base.local_bounding_box();
        }
        let mut bounds = AxisAlignedBoundingBox::default();
        for vertex in Mesh::of(&self.surface).vertices {
            bounds.add_point(stretched(vertex.position, (*self.stretch).into()).into());
        }
        bounds
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.local_bounding_box()
            .transform(&self.global_transform())
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }

    fn collect_render_data(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        batch::collect(self, ctx)
    }
}

impl Drawn for Shape {
    fn material(&self) -> &MaterialResource {
        self.own_material.as_ref().unwrap_or(&self.material)
    }

    fn pieces(&self, _: &Matrix4<f32>, add: &mut dyn FnMut(Piece)) {
        let emission = self.emission.unwrap_or(Color::TRANSPARENT);
        // A halo that is off costs nothing.
        if self.color.a == 0 && emission.a == 0 && self.stamps.is_none() {
            return;
        }
        let look = Look {
            surface: self.surface.key(),
            transform: Columns::of(&self.global_transform()),
            stretch: self.stretch.data.0[0],
            color: *self.color,
            emission,
        };
        let mut baked = self.baked.borrow_mut();
        baked.take_if(|baked| baked.look != look);
        let mut piece = match (&self.own_mesh, &*baked) {
            (Some(piece), _) | (None, Some(Baked { piece, .. })) => piece.clone(),
            _ if self.surface.is_ok() => baked.insert(self.bake(look)).piece.clone(),
            _ => return,
        };
        piece.layer = *self.layer;
        add(piece);
    }
}
