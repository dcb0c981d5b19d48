//! A Lights Out board, and the prefabs of its buttons, its case and its wiring.

use super::{
    assets,
    meshes::{self, Profile},
    scene::{Draft, GLOW, Prefab, level, up},
};
use anyhow::Result;
use fyrox::{asset::manager::ResourceManager, core::color::Color, scene::Scene};
use quintet_game::{
    draw::palette::rgb,
    puzzles::lights_out::{
        LightButton, LightsOutBoard, LightsToy, LightsWiring, Sounds, WiringSounds,
    },
};

pub const BUTTON: Prefab = ("data/lights-out/button.rgs", button);
pub const TOY: Prefab = ("data/lights-out/toy.rgs", toy);
pub const WIRING: Prefab = ("data/lights-out/wiring.rgs", wiring);

// Solid things are drawn from front to back, so that no pixel is shaded twice.
const CAPS: u8 = 0;
const CASE: u8 = 1;
const DISTANCE: u8 = 2;
const DECALS: u8 = 3;
const GLOWS: u8 = 4;
const MARKS: u8 = 5;

const FOLDER: &str = "lights-out";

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

/// One unit wide, with a round shoulder for the light to run along.
const PLASTIC: [Profile; 9] = [
    (0.0, 0.0, 0.0),
    (0.35, 0.0, 0.0),
    (0.39, -0.003, 9.0),
    (0.425, -0.012, 22.0),
    (0.455, -0.03, 38.0),
    (0.48, -0.06, 56.0),
    (0.5, -0.13, 84.0),
    (0.5, -0.36, 95.0),
    (0.46, -0.46, 150.0),
];

fn shader(name: &str) -> String {
    format!("data/{FOLDER}/shaders/{name}.shader")
}

fn button(resources: &ResourceManager) -> Result<Scene> {
    let mut draft = Draft::prefab(resources, FOLDER, "Button");
    let mut socket = draft.shape("Socket", &shader("socket"), &[], DECALS, rgb(0x0c031c))?;
    socket.set_uniform_scale(1.06);
    draft.add(socket, up(0.002));
    let mut cap = draft.shape("Cap", &shader("button"), &[], CAPS, rgb(0x2b1610))?;
    cap.surface = assets::mesh(resources, "data/lights-out/meshes/cap.surface", || {
        meshes::round(&CAP, 32)
    })?
    .into();
    let glow = [
        ("reach", 0.36),
        ("strength", 1.9),
        ("falloff", 1.75),
        ("cover", 0.75),
    ];
    let mut halo = draft.shape("Halo", GLOW, &glow, GLOWS, Color::TRANSPARENT)?;
    halo.surface = assets::mesh(resources, "data/lights-out/meshes/halo.surface", || {
        meshes::round(&[(0.0, 0.0, 0.0), (0.5, 0.0, 0.0)], 12)
    })?
    .into();

    let mut script = LightButton::default();
    script.cap = draft.add(cap, up(0.0));
    script.halo = draft.add(halo, up(0.19));
    Ok(draft.finish(script))
}

fn toy(resources: &ResourceManager) -> Result<Scene> {
    let mut draft = Draft::prefab(resources, FOLDER, "Toy");
    let mut plastic = draft.shape("Plastic", &shader("plastic"), &[], CASE, Color::WHITE)?;
    plastic.surface = assets::mesh(resources, "data/lights-out/meshes/plastic.surface", || {
        meshes::slab(&PLASTIC, 8)
    })?
    .into();
    let mut script = LightsToy::default();
    script.plastic = draft.add(plastic, up(-0.3));
    Ok(draft.finish(script))
}

fn wiring(resources: &ResourceManager) -> Result<Scene> {
    let mut draft = Draft::prefab(resources, FOLDER, "Wiring");
    // So strong a glow has a hard edge.
    let ink = [("strength", 3.5), ("falloff", 1.0), ("cover", 1.0)];
    let ink = draft.shape("Ink", GLOW, &ink, MARKS, Color::TRANSPARENT)?;
    let pulse = [("strength", 1.7), ("core", 0.4), ("cover", 0.8)];
    let pulse = draft.shape("Pulse", GLOW, &pulse, MARKS + 1, Color::TRANSPARENT)?;

    let mut script = LightsWiring::default();
    script.ink = draft.add(ink, up(-0.3));
    script.pulse = draft.add(pulse, up(-0.3));
    script.sounds = WiringSounds {
        step: draft.sound("step.wav")?,
        wrap: draft.sound("wrap.wav")?,
        pattern: draft.sound("pattern.wav")?,
    }
    .into();
    Ok(draft.finish(script))
}

pub fn board(resources: &ResourceManager, rows: u8, cols: u8) -> Result<Scene> {
    let mut draft = Draft::board(resources, FOLDER, rgb(0x12042c));
    draft.look_across(60.0, 6.8 + 3.74 * f32::from(rows.max(cols)));
    for name in ["Sky", "Floor"] {
        let backdrop = draft.shape(
            name,
            &shader(&name.to_lowercase()),
            &[],
            DISTANCE,
            Color::WHITE,
        )?;
        draft.add(backdrop, up(-1.0));
    }

    let mut base = draft.shape("Plastic", &shader("plastic"), &[], CASE, rgb(0x1c0b3a))?;
    base.set_name("Base");
    base.set_uniform_scale(0.95);
    base.surface = assets::mesh(resources, "data/lights-out/meshes/base.surface", || {
        meshes::slab(&BASE, 8)
    })?
    .into();
    base.stretch = (level(cols, rows) - level(0.8f32, 0.8f32)).into();

    let ring = [
        ("reach", 0.2),
        ("ring", 0.7),
        ("falloff", 3.0),
        ("strength", 1.4),
        ("core", 0.25),
        ("cover", 0.9),
    ];
    let ring = draft.shape("Hint", GLOW, &ring, MARKS, Color::TRANSPARENT)?;

    let mut sparks =
        draft.particles("Sparks", GLOW, &[("strength", 1.5), ("core", 0.35)], MARKS)?;
    (sparks.size, sparks.speed, sparks.seconds) = (0.34.into(), 5.0.into(), 1.1.into());
    sparks.gravity = up(-2.0).into();

    let mut script = LightsOutBoard::default();
    script.base = draft.add(base, up(0.0));
    script.hint_ring = draft.add(ring, up(-0.3));
    script.sparks = draft.add(sparks, up(0.0));
    script.sounds = Sounds {
        music: draft.music(),
        click: draft.sound("click.wav")?,
        win: draft.sound("win.ogg")?,
        reset: draft.shared_sound("reset.ogg")?,
        hint: draft.shared_sound("hint.ogg")?,
        ..Sounds::default()
    }
    .into();
    draft.grid(BUTTON, "Button", rows, cols)?;
    draft.instantiate(TOY, "Toy".into(), up(0.0))?;
    draft.instantiate(WIRING, "Wiring".into(), up(0.0))?;
    Ok(draft.finish(script))
}
