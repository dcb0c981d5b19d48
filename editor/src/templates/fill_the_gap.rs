//! A Fill the Gap board, and the prefabs of its slots and dock.

use super::{
    fill_the_gap_extras::POINTS,
    scene::{Draft, Prefab, TILE, level, up},
};
use anyhow::Result;
use fyrox::{asset::manager::ResourceManager, core::color::Color, scene::Scene};
use quintet_game::{
    draw::{Shape, palette::rgb},
    puzzles::fill_the_gap::{DockPlace, FillTheGapBoard, Slot, Sounds},
};

pub const SLOT: Prefab = ("data/fill-the-gap/slot.rgs", slot);
pub const PLACE: Prefab = ("data/fill-the-gap/place.rgs", place);

pub const FOLDER: &str = "fill-the-gap";

/// From the middle of one dock place to the next.
const DOCK_STEP: f32 = 3.5;

fn block(draft: &Draft, layer: u8, color: Color) -> Result<Shape> {
    let look = [
        ("size", 0.95),
        ("bevel", 0.62),
        ("bevelWidth", 0.12),
        ("gloss", 0.14),
        ("shadow", 0.5),
    ];
    draft.shape("Block", TILE, &look, layer, color)
}

/// A dark plate, `width` by `depth`.
fn tray(draft: &Draft, width: f32, depth: f32, color: Color) -> Result<Shape> {
    let look = [
        ("size", 1.0),
        ("radius", 0.32),
        ("bevel", -0.35),
        ("bevelWidth", 0.04),
        ("bevelBlur", 0.06),
    ];
    let mut tray = draft.shape("Tray", TILE, &look, 0, color)?;
    tray.stretch = level(width - 1.0, depth - 1.0).into();
    Ok(tray)
}

fn slot(resources: &ResourceManager) -> Result<Scene> {
    let mut draft = Draft::prefab(resources, FOLDER, "Slot");
    let look = [
        ("size", 0.92),
        ("bevel", -0.6),
        ("bevelWidth", 0.03),
        ("bevelBlur", 0.11),
    ];
    draft.add(
        draft.shape("Well", TILE, &look, 1, rgb(0x1b2836))?,
        up(0.02),
    );
    let mut script = Slot::default();
    script.block = draft.add(block(&draft, 3, Color::TRANSPARENT)?, up(0.04));
    Ok(draft.finish(script))
}

fn place(resources: &ResourceManager) -> Result<Scene> {
    let mut draft = Draft::prefab(resources, FOLDER, "Place");
    let mut script = DockPlace::default();
    draft.add(
        tray(&draft, script.size.x, script.size.y, rgb(0x263646))?,
        up(0.0),
    );
    script.block = draft.add(block(&draft, 3, rgb(0x22e0ff))?, up(0.04));
    Ok(draft.finish(script))
}

pub fn board(resources: &ResourceManager, rows: u8, cols: u8) -> Result<Scene> {
    let (draft, script) = draft_board(resources, rows, cols, 1.0)?;
    Ok(draft.finish(script))
}

/// A board whose slots are `spacing` apart, before it is given its script.
pub fn draft_board(
    resources: &ResourceManager,
    rows: u8,
    cols: u8,
    spacing: f32,
) -> Result<(Draft<'_>, FillTheGapBoard)> {
    let mut draft = Draft::board(resources, FOLDER, rgb(0x2c3e50));
    draft.look_down();
    let (width, depth) = (f32::from(cols) * spacing, f32::from(rows) * spacing);
    let ghost = [("size", 0.92), ("outline", 0.06), ("fill", 0.36)];
    let frame = [
        ("size", 1.04),
        ("radius", 0.24),
        ("outline", 0.07),
        ("fill", 0.0),
    ];
    let mut cubes = draft.particles("Cubes", "data/fill-the-gap/shaders/cube.shader", &[], 20)?;
    (cubes.size, cubes.speed, cubes.seconds) = (0.56.into(), 8.5.into(), 0.9.into());
    (cubes.spin, cubes.gravity) = (1.5.into(), level(0u8, 11u8).into());

    let mut script = FillTheGapBoard::default();
    script.tray = draft.add(
        tray(&draft, width + 0.3, depth + 0.3, rgb(0x233343))?,
        up(0.0),
    );
    // In the editor these stand above the board as samples. The game stamps them where needed.
    let shelf = -depth / 2.0 - 1.0;
    script.ghost = draft.add(
        draft.shape("Ghost", TILE, &ghost, 2, Color::WHITE)?,
        level(-0.6f32, shelf),
    );
    script.frame = draft.add(
        draft.shape("Frame", TILE, &frame, 5, Color::WHITE)?,
        level(0.6f32, shelf),
    );
    let beam = [("size", 1.0), ("radius", 0.3)];
    script.beam = draft.add(
        draft.shape("Beam", TILE, &beam, 6, Color::WHITE)?,
        level(1.8f32, shelf),
    );
    script.cubes = draft.add(cubes, up(0.0));
    draft.instantiate(POINTS, "Points".into(), level(-3i8, shelf))?;
    script.sounds = Sounds {
        music: draft.music(),
        pickup: draft.sound("pickup.wav")?,
        place: draft.sound("place.wav")?,
        put_back: draft.sound("return.wav")?,
        clear: draft.sound("clear.ogg")?,
        game_over: draft.sound("game-over.ogg")?,
        reset: draft.shared_sound("reset.ogg")?,
        hint: draft.shared_sound("hint.ogg")?,
    }
    .into();
    for (number, along) in (1..).zip([-DOCK_STEP, 0.0, DOCK_STEP]) {
        let place = draft.instantiate(
            PLACE,
            format!("Place {number}"),
            level(along, depth / 2.0 + 2.4),
        )?;
        if let Some(place) = draft.scene.graph[place].try_get_script_mut::<DockPlace>() {
            *place.landscape_position = level(width / 2.0 + 2.2, along);
        }
    }
    let slots = draft.grid(SLOT, "Slot", rows, cols)?;
    for slot in slots.into_iter().filter(|_| spacing != 1.0) {
        let slot = &mut draft.scene.graph[slot];
        let position = **slot.local_transform().position();
        slot.set_position(position * spacing);
        slot.set_uniform_scale(spacing);
    }
    script.spacing = spacing.into();
    Ok((draft, script))
}
