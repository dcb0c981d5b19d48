//! The shapes that a Lights Out scene is made of.

use crate::templates::{
    assets,
    meshes::{self, Profile},
};
use anyhow::Result;
use fyrox::{
    asset::manager::ResourceManager,
    core::{algebra::Vector3, color::Color},
    material::MaterialResource,
    scene::{base::BaseBuilder, transform::TransformBuilder},
};
use quintet_game::shell::draw::Shape;

/// In the order of drawing, which is each one's layer.
#[derive(Clone, Copy, Debug)]
pub enum Part {
    Backdrop,
    Underglow,
    Base,
    Socket,
    Cap,
    Halo,
    HintRing,
}

/// A low cylinder with a domed top.
const CAP: [Profile; 6] = [
    (0.0, 0.27, 0.0),
    (0.2, 0.255, 11.0),
    (0.325, 0.22, 26.0),
    (0.385, 0.175, 55.0),
    (0.405, 0.115, 88.0),
    (0.405, -0.02, 90.0),
];

/// A deck at height 0, a raised rim, and a side that tucks under.
const BASE: [Profile; 10] = [
    (0.0, 0.0, 0.0),
    (0.49, 0.0, 0.0),
    (0.53, 0.01, -38.0),
    (0.57, 0.05, -25.0),
    (0.6, 0.06, 0.0),
    (0.66, 0.045, 30.0),
    (0.7, 0.0, 62.0),
    (0.72, -0.08, 88.0),
    (0.72, -0.5, 95.0),
    (0.68, -0.66, 150.0),
];

pub fn part(resources: &ResourceManager, part: Part) -> Result<Shape> {
    let patch = || assets::mesh(resources, "data/shell/meshes/patch.surface", meshes::patch);
    let own = |name: &str| {
        let shader = format!("data/lights-out/shaders/{name}.shader");
        assets::material(resources, &material_path(name), &shader, &[])
    };
    let (surface, material, color, height) = match part {
        Part::Backdrop => (patch()?, own("backdrop")?, Color::WHITE, -1.0),
        Part::Underglow => {
            let properties = [("reach", 2.3), ("strength", 2.2), ("falloff", 2.4)];
            let color = Color::opaque(0xff, 0x2b, 0xc4);
            (
                patch()?,
                glow(resources, "underglow", &properties)?,
                color,
                -0.75,
            )
        }
        Part::Base => {
            let path = "data/lights-out/meshes/base.surface";
            let mesh = assets::mesh(resources, path, || meshes::slab(&BASE, 8))?;
            (mesh, own("base")?, Color::opaque(0x45, 0x1d, 0x8c), 0.0)
        }
        Part::Socket => (
            patch()?,
            own("socket")?,
            Color::opaque(0x0c, 0x03, 0x1c),
            0.002,
        ),
        Part::Cap => {
            let path = "data/lights-out/meshes/cap.surface";
            let mesh = assets::mesh(resources, path, || meshes::round(&CAP, 32))?;
            (mesh, own("button")?, Color::opaque(0x2b, 0x16, 0x10), 0.0)
        }
        Part::Halo => {
            let properties = [("reach", 0.55), ("strength", 1.15), ("falloff", 2.0)];
            (
                patch()?,
                glow(resources, "halo", &properties)?,
                Color::TRANSPARENT,
                0.14,
            )
        }
        Part::HintRing => {
            let properties = [
                ("reach", 0.2),
                ("ring", 0.7),
                ("falloff", 3.0),
                ("strength", 1.5),
                ("core", 0.4),
            ];
            let color = Color::opaque(0x2e, 0xe6, 0xff);
            (patch()?, glow(resources, "hint", &properties)?, color, 0.0)
        }
    };
    let pose = TransformBuilder::new().with_local_position(Vector3::y() * height);
    let mut shape = Shape::default();
    shape.base = BaseBuilder::new()
        .with_name(format!("{part:?}"))
        .with_local_transform(pose.build())
        .with_visibility(!matches!(part, Part::HintRing))
        .build_base();
    shape.surface = surface.into();
    shape.material = material.into();
    shape.color = color.into();
    shape.layer = (part as u8).into();
    if matches!(part, Part::Socket) {
        shape.set_uniform_scale(1.06);
    }
    Ok(shape)
}

pub fn glow(
    resources: &ResourceManager,
    name: &str,
    properties: &[(&str, f32)],
) -> Result<MaterialResource> {
    let shader = "data/shell/shaders/glow.shader";
    assets::material(resources, &material_path(name), shader, properties)
}

fn material_path(name: &str) -> String {
    format!("data/lights-out/materials/{name}.material")
}
