//! The node that flat, two-tone boards are built from.

use super::{
    batch::{self, Drawn, Piece, attribute},
    mark::{Contour, Ink, Mark, Point},
    scene_node,
};
use bytemuck::{Pod, Zeroable};
use fyrox::{
    core::{
        algebra::{Matrix4, Rotation2, Vector3},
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
        mesh::buffer::{
            VertexAttributeDataType::F32,
            VertexAttributeDescriptor,
            VertexAttributeUsage::{Custom0, Custom1, Position, TexCoord0},
            VertexTrait,
        },
        node::{Node, NodeTrait, RdcControlFlow},
    },
};
use std::f32::consts::FRAC_PI_2;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Room round a mark for its smooth edge.
const FRINGE: f32 = 0.04;
/// The width of a line that nothing else has chosen.
const LINE: f32 = 0.03;

/// A flat shape whose edge the shader works out, so that it is smooth at any size.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "d8b4027e-5c19-4a63-9f7d-e2a61c83b50f")]
#[visit(optional)]
pub struct Figure {
    pub base: Base,
    /// A material of the Figure shader, which holds the two tones.
    pub material: InheritableVariable<MaterialResource>,
    /// Its outline.
    pub form: InheritableVariable<Form>,
    /// Its width and height.
    #[reflect(min_value = 0.0, step = 0.05)]
    pub size: InheritableVariable<Point>,
    /// How it is coloured, where the level's rule does not decide that.
    pub ink: InheritableVariable<Ink>,
    /// Shrinks what a script has drawn, as a share of its size. It is not saved.
    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) dip: f32,
    /// Moves what a script has drawn to the right. It is not saved.
    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) sway: f32,
    /// What a script draws in its place, and the middle of that.
    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) drawing: Option<(Vec<Mark>, Point)>,
}

/// The outline of a [`Figure`].
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "81e5d9a3-2b76-4c4f-b019-7f3a8c6d2e94")]
pub enum Form {
    /// A disc, or a bar with round ends.
    #[default]
    Round,
    /// A rectangle with round corners.
    Tile,
    /// A rectangle with sharp ones.
    Block,
    PacMan,
    Triangle,
}

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
struct Vertex {
    position: Vector3<f32>,
    /// From the mark's middle, along its own axes.
    offset: Point,
    /// Half its width and height, its contour's number, and that contour's radius or angle.
    contour: [f32; 4],
    /// How white the fill is, how opaque the fill, how white the line, and the line's width.
    paint: [f32; 4],
}

impl VertexTrait for Vertex {
    fn layout() -> &'static [VertexAttributeDescriptor] {
        const LAYOUT: [VertexAttributeDescriptor; 4] = [
            attribute(0, Position, F32, 3),
            attribute(1, TexCoord0, F32, 2),
            attribute(2, Custom0, F32, 4),
            attribute(3, Custom1, F32, 4),
        ];
        &LAYOUT
    }
}

scene_node!(Figure);

impl Figure {
    /// The figure as it is saved, where it stands.
    pub(crate) fn mark(&self) -> Mark {
        let (across, down) = (self.side_vector().xz(), self.look_vector().xz());
        let at = self.global_position().xz();
        let (width, height) = (self.size.x * across.norm(), self.size.y * down.norm());
        let block = Mark::block(at, width, height);
        let mark = match *self.form {
            Form::Round => block.rounded(1.0),
            Form::Tile => block.rounded(0.3f32.min(0.4 / width.min(height))),
            Form::Block => block,
            Form::PacMan => block.gaping(FRAC_PI_2),
            Form::Triangle => Mark::triangle(at, width, height),
        };
        mark.turned(across.y.atan2(across.x)).inked(*self.ink)
    }

    fn marks(&self) -> Vec<Mark> {
        let Some((marks, middle)) = &self.drawing else {
            return vec![self.mark()];
        };
        let jolted =
            |mark: &Mark| (mark.about(*middle, 0.0, 1.0 - self.dip)).moved(Point::x() * self.sway);
        marks.iter().map(jolted).collect()
    }
}

fn corners(mark: &Mark, height: f32) -> [Vertex; 4] {
    let half = mark.size / 2.0;
    let (number, detail) = match mark.contour {
        Contour::Box(roundness) => (0.0, roundness * half.min()),
        Contour::Sector(gap) => (1.0, gap / 2.0),
        Contour::Triangle => (2.0, 0.0),
    };
    let line = mark.line.unwrap_or(LINE);
    let paint = match mark.ink {
        Ink::White => [1.0, 1.0, 1.0, 0.0],
        Ink::Blue => [0.0, 1.0, 0.0, 0.0],
        Ink::Outlined => [0.0, 1.0, 1.0, line],
        Ink::Edged => [1.0, 1.0, 0.0, line],
        Ink::Traced => [0.0, 0.0, 0.0, line],
        Ink::Hollow => [0.0, 0.0, 1.0, line],
    };
    let turn = Rotation2::new(mark.angle);
    [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| {
        let mut offset = half.add_scalar(FRINGE).component_mul(&Point::new(x, y));
        let mut ground = mark.at + turn * offset;
        if let Some(area) = mark.crop {
            ground = (ground.sup(&area.left_top_corner())).inf(&area.right_bottom_corner());
            offset = ground - mark.at;
        }
        Vertex {
            position: Vector3::new(ground.x, height, ground.y),
            offset,
            contour: [half.x, half.y, number, detail],
            paint,
        }
    })
}

impl NodeTrait for Figure {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        let inverse = self.global_transform().try_inverse().unwrap_or_default();
        self.world_bounding_box().transform(&inverse)
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        let mut bounds = self.mark().bounds();
        for mark in self.marks() {
            bounds.extend_to_contain(mark.bounds());
        }
        let height = self.global_position().y;
        let [low, high] = [bounds.left_top_corner(), bounds.right_bottom_corner()];
        AxisAlignedBoundingBox::from_min_max(
            Vector3::new(low.x, height - FRINGE, low.y),
            Vector3::new(high.x, height, high.y),
        )
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }

    fn collect_render_data(&self, ctx: &mut RenderContext) -> RdcControlFlow {
        batch::collect(self, ctx)
    }
}

impl Drawn for Figure {
    fn material(&self) -> &MaterialResource {
        &self.material
    }

    fn pieces(&self, _: &Matrix4<f32>, add: &mut dyn FnMut(Piece)) {
        let mut marks = self.marks();
        marks.sort_by_key(|mark| mark.layer);
        let height = self.global_position().y;
        for layer in marks.chunk_by(|a, b| a.layer == b.layer) {
            let vertices = Vec::from_iter(layer.iter().flat_map(|mark| corners(mark, height)));
            let triangles = (0..layer.len() as u32).flat_map(|mark| {
                [[0, 1, 2], [0, 2, 3]].map(|t| TriangleDefinition(t).add(4 * mark))
            });
            let piece = Piece::new(layer[0].layer, &vertices, triangles.collect());
            add(piece);
        }
    }
}
