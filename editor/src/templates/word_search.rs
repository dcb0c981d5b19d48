//! A Word Search grid, and the prefab of its tiles.

use super::{
    assets::load,
    scene::{Draft, GLOW, Prefab, TILE, level, up},
};
use anyhow::Result;
use fyrox::{asset::manager::ResourceManager, core::color::Color, scene::Scene};
use quintet_game::{
    draw::palette::rgb,
    puzzles::word_search::{LetterTile, Sounds, WordSearchBoard},
};

const TEXT_FONT: &str = "data/shell/fonts/text.ttf";

pub const LETTER_TILE: Prefab = ("data/word-search/tile.rgs", tile);

const FOLDER: &str = "word-search";
const THEMES: [&str; 6] = [
    "fruits",
    "animals",
    "countries",
    "vegetables",
    "music",
    "computer",
];

fn tile(resources: &ResourceManager) -> Result<Scene> {
    let mut draft = Draft::prefab(resources, FOLDER, "Tile");
    let look = [
        ("size", 0.9),
        ("radius", 0.19),
        ("bevel", 0.2),
        ("bevelWidth", 0.045),
        ("bevelBlur", 0.04),
        ("gloss", 0.045),
        ("shadow", 0.17),
    ];
    let mut script = LetterTile::default();
    script.slab = draft.add(draft.shape("Slab", TILE, &look, 1, rgb(0xfbfdff))?, up(0.0));
    Ok(draft.finish(script))
}

pub fn board(resources: &ResourceManager, side: u8) -> Result<Scene> {
    let mut script = WordSearchBoard::default();
    let mut draft = Draft::board(resources, FOLDER, *script.top_color);
    draft.look_down();
    let own = |name: &str| format!("data/{FOLDER}/shaders/{name}.shader");
    let backdrop = draft.shape("Backdrop", &own("backdrop"), &[], 0, *script.top_color)?;
    let color = script.capsules.selecting;
    let glow = [
        ("reach", 0.35),
        ("strength", 2.6),
        ("falloff", 1.8),
        ("cover", 1.0),
    ];
    let glow = draft.shape("Glow", GLOW, &glow, 2, color)?;
    let capsule = draft.shape(
        "Capsule",
        TILE,
        &[("size", 0.7), ("radius", 0.35)],
        3,
        color,
    )?;
    let ring = [
        ("size", 0.96),
        ("radius", 0.48),
        ("outline", 0.08),
        ("fill", 0.16),
    ];
    let ring = draft.shape("Hint", TILE, &ring, 4, script.capsules.hint)?;
    let letter = draft.shape("Letter", &own("letter"), &[], 5, Color::TRANSPARENT)?;
    let mut confetti = draft.particles("Confetti", TILE, &[("radius", 0.2)], 6)?;
    (confetti.size, confetti.speed, confetti.seconds) = (0.34.into(), 8.0.into(), 0.9.into());
    (confetti.spin, confetti.gravity) = (2.0.into(), level(0u8, 6u8).into());

    script.theme_folder = format!("data/{FOLDER}/themes").into();
    script.themes = THEMES.map(String::from).to_vec().into();
    script.other_themes = true.into();
    // About one word to ten tiles leaves room to search.
    let tiles = f32::from(side).powi(2);
    script.words = ((tiles / 10.0).round() as u8).max(side - 1).into();
    script.backwards = (side > 8).into();
    script.font = Some(load(resources, TEXT_FONT)?).into();
    script.backdrop = draft.add(backdrop, up(-1.0));
    // In the editor these stand above the grid as samples. The game stamps them where needed.
    let shelf = -f32::from(side) / 2.0 - 1.0;
    script.glow = draft.add(glow, level(-1.5f32, shelf));
    script.capsule = draft.add(capsule, level(0u8, shelf));
    script.hint_ring = draft.add(ring, level(1.5f32, shelf));
    script.letter = draft.add(letter, up(-1.0));
    script.confetti = draft.add(confetti, up(0.0));
    script.sounds = Sounds {
        music: draft.music(),
        touch: draft.sound("touch.wav")?,
        tone: draft.sound("tone.wav")?,
        found: draft.sound("found.ogg")?,
        wrong: draft.sound("wrong.wav")?,
        win: draft.sound("win.ogg")?,
        reset: draft.shared_sound("reset.ogg")?,
        hint: draft.shared_sound("hint.ogg")?,
    }
    .into();
    draft.grid(LETTER_TILE, "Tile", side, side)?;
    Ok(draft.finish(script))
}
