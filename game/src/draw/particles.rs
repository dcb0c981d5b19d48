//! A pool of sparks.

use super::{
    batch::{self, Drawn, Piece, Vertex},
    scene_node,
};
use crate::motion::{LONGEST_STEP, Tweens};
use fyrox::{
    core::{
        algebra::{Matrix4, Vector2, Vector3},
        color::Color,
        math::{TriangleDefinition, aabb::AxisAlignedBoundingBox},
        reflect::prelude::*,
        type_traits::prelude::*,
        variable::InheritableVariable,
        visitor::prelude::*,
    },
    material::MaterialResource,
    renderer::bundle::RenderContext,
    scene::{
        base::Base,
        node::{Node, NodeTrait, RdcControlFlow, UpdateContext},
    },
};
use std::{collections::VecDeque, f32::consts::TAU};

/// When the pool is full, a new spark takes the place of the oldest.
const POOL: usize = 512;

/// Sparks that scripts throw in bursts. All are drawn in one call.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "b3e7a9c4-52d0-4f18-8c6b-7d91f0a2e5b3")]
#[visit(optional)]
pub struct Particles {
    pub base: Base,
    /// Draws each spark, which is a square that faces the camera.
    pub material: InheritableVariable<MaterialResource>,
    /// Lower layers are drawn first.
    pub layer: InheritableVariable<u8>,
    /// The width of the largest spark.
    #[reflect(min_value = 0.0, step = 0.01)]
    pub size: InheritableVariable<f32>,
    /// How far the fastest spark would fly in a second.
    #[reflect(min_value = 0.0, step = 0.1)]
    pub speed: InheritableVariable<f32>,
    /// Seconds until the last spark of a burst is gone.
    #[reflect(min_value = 0.0, max_value = 5.0, step = 0.05)]
    pub seconds: InheritableVariable<f32>,
    /// Turns a second of the fastest spark.
    #[reflect(min_value = 0.0, step = 0.1)]
    pub spin: InheritableVariable<f32>,
    /// The pull on every spark.
    pub gravity: InheritableVariable<Vector3<f32>>,
    #[visit(skip)]
    #[reflect(hidden)]
    sparks: VecDeque<Spark>,
    #[visit(skip)]
    #[reflect(hidden)]
    thrown: u16,
}

#[derive(Clone, Debug)]
struct Spark {
    origin: Vector3<f32>,
    velocity: Vector3<f32>,
    color: Color,
    size: f32,
    spin: f32,
    /// Negative while it waits its turn.
    age: f32,
    life: f32,
}

scene_node!(Particles);

impl Particles {
    /// Throws `count` sparks up and out from `origin`, after `delay` seconds.
    pub(crate) fn burst(
        &mut self,
        origin: Vector3<f32>,
        color: Color,
        count: u32,
        delay: f32,
        tweens: &mut Tweens,
    ) {
        if tweens.calm {
            return;
        }
        tweens.timer(delay + *self.seconds);
        for _ in 0..count.min(POOL as u32) {
            self.thrown = self.thrown.wrapping_add(1);
            // Multiples of an irrational number scatter more evenly than random ones do.
            let scatter = |step: f32| (f32::from(self.thrown) * step).fract();
            let (sin, cos) = (TAU * scatter(0.618_034)).sin_cos();
            let direction = Vector3::new(cos, 0.4 + 1.2 * scatter(0.754_878), sin).normalize();
            let spark = Spark {
                origin,
                velocity: direction * *self.speed * (0.35 + 0.65 * scatter(0.569_840)),
                color,
                size: *self.size * (0.45 + 0.55 * scatter(0.414_214)),
                spin: *self.spin * TAU * (2.0 * scatter(0.236_068) - 1.0),
                age: -delay,
                life: *self.seconds * (0.55 + 0.45 * scatter(0.732_051)),
            };
            if self.sparks.len() == POOL {
                self.sparks.pop_front();
            }
            self.sparks.push_back(spark);
        }
    }
}

impl NodeTrait for Particles {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        AxisAlignedBoundingBox::collapsed()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.world_bounding_box()
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }

    fn update(&mut self, ctx: &mut UpdateContext) {
        self.sparks.retain_mut(|spark| {
            spark.age += ctx.dt.min(LONGEST_STEP);
            spark.age < spark.life
        });
    }

    fn collect_render_data(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        batch::collect(self, ctx)
    }
}

impl Drawn for Particles {
    fn material(&self) -> &MaterialResource {
        &self.material
    }

    fn pieces(&self, view: &Matrix4<f32>, add: &mut dyn FnMut(Piece)) {
        if self.sparks.is_empty() {
            return;
        }
        let [right, up, back] = [0, 1, 2].map(|row| view.row(row).transpose().xyz());
        let (mut vertices, mut triangles) = (Vec::new(), Vec::new());
        for spark in self.sparks.iter().filter(|spark| spark.age >= 0.0) {
            let (age, spent) = (spark.age, spark.age / spark.life);
            // Drag brings a spark to a halt just as it goes out.
            let flown = spark.velocity * age * (1.0 - spent / 2.0);
            let centre = spark.origin + flown + *self.gravity * age * age / 2.0;
            let size = spark.size * (1.0 - spent.powi(3));
            let (sin, cos) = (spark.spin * age).sin_cos();
            let (right, up) = (right * cos + up * sin, up * cos - right * sin);
            let first = vertices.len() as u32;
            vertices.extend(
                [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(u, v)| Vertex {
                    position: centre + (right * (u - 0.5) + up * (v - 0.5)) * size,
                    uv: Vector2::new(u, v),
                    normal: back,
                    color: spark.color,
                    emission: Color::TRANSPARENT,
                }),
            );
            triangles.extend([[0, 1, 2], [0, 2, 3]].map(|t| TriangleDefinition(t).add(first)));
        }
        add(Piece::new(*self.layer, &vertices, triangles));
    }
}
