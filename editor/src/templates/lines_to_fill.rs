//! A Lines to Fill board, and the prefab of its tiles.

use super::scene::{Draft, GLOW, Prefab, TILE, level, up};
use anyhow::Result;
use fyrox::{asset::manager::ResourceManager, core::color::Color, scene::Scene};
use quintet_game::{
    draw::palette::rgb,
    kit::Start,
    puzzles::lines_to_fill::{FloorTile, LinesToFillBoard, Sounds},
};
use quintet_rules::lines_to_fill::MAX_SIDE;

pub const FLOOR_TILE: Prefab = ("data/lines-to-fill/tile.rgs", tile);

const FOLDER: &str = "lines-to-fill";
const SLAB: &str = "data/lines-to-fill/shaders/slab.shader";

/// A small level to paint over, as in a level pack.
const SAMPLE: [[u8; 4]; 4] = [[2, 1, 1, 1], [1, 0, 0, 1], [1, 0, 0, 1], [1, 1, 1, 3]];

fn tile(resources: &ResourceManager) -> Result<Scene> {
    let mut draft = Draft::prefab(resources, FOLDER, "Tile");
    let mut script = FloorTile::default();
    script.painted = 0.into();
    script.slab = draft.add(
        draft.shape("Slab", SLAB, &[], 0, *script.floor_color)?,
        up(0.0),
    );
    Ok(draft.finish(script))
}

/// It has tiles for the largest level that a pack can hold.
pub fn board(resources: &ResourceManager, start: Start) -> Result<Scene> {
    let mut draft = Draft::board(resources, FOLDER, rgb(0x222e37));
    draft.look_down();
    let pipe = draft.shape(
        "Pipe",
        "data/lines-to-fill/shaders/pipe.shader",
        &[],
        1,
        rgb(0x29b6f6),
    )?;
    let dot = draft.shape(
        "Dot",
        TILE,
        &[("size", 1.0), ("radius", 0.5)],
        2,
        Color::WHITE,
    )?;
    let ring = [
        ("size", 1.0),
        ("radius", 0.5),
        ("outline", 0.085),
        ("fill", 0.0),
    ];
    let ring = draft.shape("Hint", TILE, &ring, 3, Color::WHITE)?;
    let glow = [
        ("strength", 2.2),
        ("falloff", 1.2),
        ("core", 0.12),
        ("cover", 1.0),
    ];
    let mut sparks = draft.particles("Sparks", GLOW, &glow, 4)?;
    (sparks.size, sparks.speed, sparks.seconds) = (0.44.into(), 7.0.into(), 1.0.into());

    let mut script = LinesToFillBoard::default();
    script.start = start.into();
    script.pack = format!("data/{FOLDER}/levels.txt").into();
    // In the editor these stand above the board as samples. The game stamps them where needed.
    let shelf = -f32::from(MAX_SIDE) / 2.0 - 1.0;
    script.pipe = draft.add(pipe, level(-1.2f32, shelf));
    script.dot = draft.add(dot, level(0u8, shelf));
    script.hint_ring = draft.add(ring, level(1.2f32, shelf));
    script.sparks = draft.add(sparks, up(0.0));
    script.sounds = Sounds {
        music: draft.music(),
        pop: draft.sound("pop.wav")?,
        slurp: draft.sound("slurp.wav")?,
        chord: draft.sound("chord.ogg")?,
        win: draft.sound("win.ogg")?,
        reset: draft.shared_sound("reset.ogg")?,
        hint: draft.shared_sound("hint.ogg")?,
    }
    .into();
    script.bridges.sound = draft.sound("cross.wav")?;
    script.checkpoints.sound = draft.sound("checkpoint.ogg")?;
    script.checkpoints.refusal = draft.sound("barred.wav")?;
    let tiles = draft.grid(FLOOR_TILE, "Tile", MAX_SIDE, MAX_SIDE)?;
    for (row, numbers) in tiles.chunks(MAX_SIDE.into()).skip(4).zip(SAMPLE) {
        for (tile, number) in row.iter().skip(4).zip(numbers) {
            if let Some(tile) = draft.scene.graph[*tile].try_get_script_mut::<FloorTile>() {
                *tile.painted = number;
            }
        }
    }
    Ok(draft.finish(script))
}
