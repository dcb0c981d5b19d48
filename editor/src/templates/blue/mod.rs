//! A Blue level from any mechanic, and the two prefabs that levels are made of.

mod chapter_two;

use super::scene::{Draft, Prefab, TILE, level, up};
use anyhow::{Context, Result};
use fyrox::{
    asset::manager::ResourceManager,
    core::algebra::Vector2,
    graph::SceneGraph,
    scene::{Scene, base::BaseBuilder},
};
use quintet_game::{
    draw::{Figure, Form, Ink, palette::rgb},
    puzzles::blue::{BlueLevel, BlueShape, Mechanic, Sounds},
};
use quintet_rules::blue::{Part, Role, designs};
use std::f32::consts::FRAC_PI_4;

pub const SHAPE: Prefab = ("data/blue/shape.rgs", shape);
pub const LEVEL: Prefab = ("data/blue/level.rgs", level_prefab);

const FOLDER: &str = "blue";
/// The first 25 notes of the music's melody.
const TUNE: &str = "-5 -2 2 3 2 0 7 5 8 7 5 0 -1 -5 -2 2 3 7 10 6 5 3 -1 2 0";

fn figure(draft: &Draft, name: &str) -> Result<Figure> {
    let mut figure = Figure::default();
    figure.base = BaseBuilder::new().with_name(name).build_base();
    figure.material = draft
        .material("Figure", "data/blue/shaders/figure.shader", &[])?
        .into();
    Ok(figure)
}

fn shape(resources: &ResourceManager) -> Result<Scene> {
    let mut draft = Draft::prefab(resources, FOLDER, "Shape");
    let mut figure = figure(&draft, "Shape")?;
    figure.size = Vector2::repeat(0.8).into();
    draft.replace_root(figure);
    Ok(draft.finish(BlueShape::default()))
}

/// What all levels share, so that one edit changes the sounds or the confetti of all.
fn level_prefab(resources: &ResourceManager) -> Result<Scene> {
    let mut draft = Draft::prefab(resources, FOLDER, "Level");
    let mut confetti = draft.particles("Confetti", TILE, &[("radius", 0.12)], 20)?;
    (confetti.size, confetti.speed, confetti.seconds) = (0.3.into(), 6.5.into(), 1.25.into());
    (confetti.spin, confetti.gravity) = (1.6.into(), level(0u8, 3.5f32).into());
    let mut script = BlueLevel::default();
    script.canvas = draft.add(figure(&draft, "Canvas")?, up(0.0));
    script.confetti = draft.add(confetti, up(0.0));
    script.sounds = Sounds {
        music: draft.music(),
        block: draft.sound("block.wav")?,
        refuse: draft.sound("refuse.wav")?,
        note: draft.sound("note.ogg")?,
        win: draft.sound("riff.ogg")?,
        reset: draft.shared_sound("reset.ogg")?,
        hint: draft.shared_sound("hint.ogg")?,
    }
    .into();
    Ok(draft.finish(script))
}

pub fn board(resources: &ResourceManager, name: &str) -> Result<Scene> {
    let mechanic: Mechanic = name.parse()?;
    let parts = designs::parts(name).context("there is no such mechanic")?;
    let mut draft = Draft::board(resources, FOLDER, rgb(0x0044ff));
    draft.look_down();
    let outfit = chapter_two::outfit(mechanic);
    let spacing = match &outfit {
        Some(outfit) => outfit.spacing,
        None if mechanic == Mechanic::Eclipse => 1.0 / 7.0,
        None => 1.0,
    };
    let voice = outfit
        .as_ref()
        .and_then(|outfit| outfit.voice)
        .map(|file| draft.sound(file))
        .transpose()?;
    let places: Vec<_> = parts
        .iter()
        .map(|part| place(mechanic, part) * spacing)
        .collect();
    // Cell 0, 0 goes where it puts the level under the camera.
    let [low, high] =
        [Vector2::inf, Vector2::sup].map(|pick| places.iter().fold(places[0], |a, b| pick(&a, b)));
    let origin = (-(low + high) / 2.0).map(f32::round);
    let node = draft.instantiate(LEVEL, "Level".into(), level(origin.x, origin.y))?;
    let script: &mut BlueLevel = draft.scene.graph[node]
        .try_get_script_mut()
        .context("level.rgs has no script")?;
    (*script.mechanic, *script.nudge) = (mechanic, format!("blue-nudge-{name}"));
    match &outfit {
        Some(outfit) => outfit.tune(script),
        None => tune(mechanic, spacing, script),
    }
    if let Some(voice) = voice {
        *script.voice = voice;
    }

    for (part, place) in parts.iter().zip(places) {
        let name = format!("{:?} {},{}", part.role, part.at.y, part.at.x);
        let (form, width, height, ink) = match &outfit {
            Some(outfit) => outfit.dress(part),
            None => dress(mechanic, part),
        };
        // Height decides which of two shapes a click in the editor picks.
        let lift =
            up(0.05 * f32::from(u8::from(part.role != Role::Backdrop)) + 0.1 / (1.0 + width));
        let at = origin + place;
        let node = draft.instantiate(SHAPE, name, level(at.x, at.y) + lift)?;
        let figure: &mut Figure = draft.scene.graph.try_get_mut_of_type(node)?;
        (*figure.form, *figure.size, *figure.ink) = (form, Vector2::new(width, height), ink);
        let script: &mut BlueShape = figure
            .try_get_script_mut()
            .context("shape.rgs has no script")?;
        (*script.role, *script.value) = (part.role.into(), part.value);
        script
            .pattern
            .set_value_and_mark_modified(part.pattern.clone());
    }
    Ok(draft.scene)
}

/// Overrides only what differs from the prefab, so that the rest still follows it.
fn tune(mechanic: Mechanic, spacing: f32, script: &mut BlueLevel) {
    use Mechanic::*;
    let beat = match mechanic {
        Roller | Tilt | Sprout => Some(0.11),
        Darts | Pinch | Merge | Ten | Keys | Twins => Some(0.19),
        Cross | Fold | Ruler | Knot | Hubs => Some(0.34),
        Weave | Stack | Burst | Scales | Beam => Some(0.5),
        _ => None,
    };
    if let Some(seconds) = beat {
        script.timing.beat_seconds = seconds;
    }
    match mechanic {
        Eclipse => *script.spacing = spacing,
        Feast => (*script.tune, script.timing.payoff_seconds) = (TUNE.into(), 4.5),
        _ => {}
    }
}

/// Where a part stands, in cells. Some stand off their cell's middle.
fn place(mechanic: Mechanic, part: &Part) -> Vector2<f32> {
    use {Mechanic::*, Role::*};
    let cell = Vector2::new(part.at.x, part.at.y).cast::<f32>();
    let offset = match (mechanic, part.role) {
        (Inward | Hubs, Control) => [0.5, 0.5],
        (Twins, Backdrop) => [0.5, 0.5],
        (Beam, Actor) => [0.15, 0.0],
        (Fans, Control) => [0.0, -0.4],
        (Whiteout, Control) => [0.1, 0.1],
        (Keys, Control) if part.at.x == 1 => [0.49, -0.1],
        (Keys, Control) => [0.0, -0.1],
        (Twist, Control) => [if part.at.x == 0 { 0.15 } else { -0.15 }, 0.0],
        (Knot, _) => {
            let eighths = (cell.y.atan2(cell.x) / FRAC_PI_4 - 0.5).round() + 0.5;
            let (sin, cos) = (eighths * FRAC_PI_4).sin_cos();
            return Vector2::new(cos, sin) * 2.5;
        }
        _ => [0.0, 0.0],
    };
    cell + Vector2::from(offset)
}

fn dress(mechanic: Mechanic, part: &Part) -> (Form, f32, f32, Ink) {
    use {Form::*, Ink::*, Mechanic::*};
    let even = |form, side, ink| (form, side, side, ink);
    let depth = f32::from(part.value);
    match (mechanic, part.role) {
        (Whiteout, Role::Backdrop) => even(Block, 6.6, White),
        (Twins | Eclipse, Role::Backdrop) => even(Tile, 6.2, Hollow),
        (Feast, Role::Backdrop) => even(Tile, 5.0, Hollow),
        (_, Role::Backdrop) => even(Tile, 5.2, Hollow),
        (_, Role::Wall) => even(Tile, 0.84, Outlined),

        (Roller | Ruler, Role::Tile) => even(Tile, 0.94, White),
        (Sprout, Role::Tile) => even(Block, 1.02, White),
        (Tilt | Twins, Role::Tile) => even(Round, 0.07, White),
        (Hubs, Role::Tile) => even(Round, 0.12, White),
        (_, Role::Tile) => even(Tile, 0.86, White),

        (Fans, Role::Socket) => even(Round, 5.0, White),
        (Pinch, Role::Socket) => even(Round, 0.36, White),
        (Whiteout, Role::Socket) => even(Block, 1.02, Blue),
        (Eclipse, Role::Socket) => even(Round, 0.85 + 0.25 * depth, Outlined),
        (Hubs, Role::Socket) => even(Round, 0.64, Outlined),
        (_, Role::Socket) => even(Round, 0.86, Hollow),

        (Roller, Role::Actor) => even(Round, 0.8, Outlined),
        (Beam, Role::Actor) => (Triangle, 0.5, 0.4, White),
        (Sprout, Role::Actor) => even(Round, 0.48, Blue),
        (Feast, Role::Actor) => even(PacMan, 0.8, White),
        (_, Role::Actor) => even(Round, 0.66, White),

        (Inward, Role::Control) => (Triangle, 0.28, 0.243, White),
        (Weave, Role::Control) => even(Round, 0.3, Hollow),
        (Beam, Role::Control) => (Round, 0.8, 0.13, White),
        (Fans, Role::Control) => even(Round, 1.3, White),
        (Fold, Role::Control) => (Round, 0.9, 0.36, White),
        (Scales, Role::Control) => (Triangle, 0.5, 0.44, Hollow),
        (Twist, Role::Control) => (Triangle, 0.56, 0.26, White),
        (_, Role::Control) => even(Round, 0.46, White),

        (Inward, _) => even(PacMan, 0.79, White),
        (Darts, _) => (Triangle, 0.56, 0.72, White),
        (Merge, _) => even(Round, 0.95, White),
        (Weave, _) => (Round, 0.84, 0.4, White),
        (Stack, _) => (Tile, 1.4, 0.82, White),
        (Ten, _) => (Round, 0.46, 0.64, White),
        (Eclipse, _) => even(Round, 0.72 + 0.25 * depth, White),
        (Scales | Twist, _) => even(Tile, 0.88, White),
        (Knot, _) => even(Round, 0.7, Edged),
        (Hubs, _) => even(Round, 0.5, White),
        (Burst | Ruler, _) => even(Round, 0.72, White),
        (Pinch, _) => even(Round, 0.84, White),
        (_, _) => even(Round, 0.6, White),
    }
}
