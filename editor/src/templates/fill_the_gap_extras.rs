//! The prefabs that add a rule to a Fill the Gap board, and a board for each.

use super::{
    fill_the_gap::{FOLDER, PLACE, SLOT, draft_board},
    scene::{Draft, Prefab, TILE, level, up},
};
use anyhow::Result;
use clap::ValueEnum;
use fyrox::{
    asset::manager::ResourceManager,
    core::{color::Color, pool::Handle, variable::InheritableVariable},
    graph::SceneGraph,
    scene::{Scene, base::BaseBuilder, node::Node, pivot::PivotBuilder},
};
use quintet_game::{
    draw::{Shape, palette::rgb},
    puzzles::fill_the_gap::{
        BoxSounds, Boxes, ComboMeter, ComboSounds, Journey, JourneySounds, Lesson, PieceFamily,
        Points,
    },
};

const BOXES: Prefab = ("data/fill-the-gap/extras/boxes.rgs", boxes);
const COMBO: Prefab = ("data/fill-the-gap/extras/combo.rgs", combo);
const JOURNEY: Prefab = ("data/fill-the-gap/extras/journey.rgs", journey);
pub const POINTS: Prefab = ("data/fill-the-gap/extras/points.rgs", points);
pub const PREFABS: &[Prefab] = &[SLOT, PLACE, BOXES, COMBO, JOURNEY, POINTS];

const TOKEN: &str = "data/fill-the-gap/shaders/token.shader";
/// The slots span this whatever their number, which is as wide as the dock.
const WIDTH: f32 = 10.0;

/// Rows, weight and colour.
type Pieces = &'static [(&'static str, u32, u8)];

/// Mostly bars and slabs, which clear often enough to keep a combo alive.
const SLABS: Pieces = &[
    ("#", 2, 0),
    ("##", 7, 3),
    ("###", 10, 4),
    ("#./##", 9, 5),
    ("##/##", 13, 0),
    ("####", 12, 1),
    ("#../###", 12, 2),
    ("###/.#.", 7, 3),
    (".##/##.", 4, 4),
    ("#####", 7, 5),
    ("###/###", 8, 1),
    ("#../#../###", 4, 5),
    ("###/###/###", 3, 2),
];

/// Mostly shapes that lie within one box.
const CROOKS: Pieces = &[
    ("#", 4, 0),
    ("##", 7, 3),
    ("#./.#", 3, 5),
    ("###", 9, 4),
    ("#./##", 11, 5),
    ("#../.#./..#", 2, 2),
    ("##/##", 10, 0),
    ("####", 7, 1),
    ("#../###", 13, 2),
    ("###/.#.", 9, 3),
    (".##/##.", 6, 4),
    ("#####", 4, 1),
    ("#../#../###", 5, 5),
    ("###/.#./.#.", 4, 4),
    ("#.#/###", 4, 3),
    (".#./###/.#.", 2, 0),
];

#[derive(Clone, Copy, ValueEnum)]
pub enum Extra {
    /// 8x8, where clears in quick succession multiply
    Combo,
    /// 9x9, where a full 3x3 box clears too
    Boxes,
    /// 8x8, playing a pack of levels
    Journey,
}

fn tokens(draft: &mut Draft, layer: u8) -> Result<InheritableVariable<Handle<Node>>> {
    let shape = draft.shape("Tokens", TOKEN, &[], layer, Color::WHITE)?;
    Ok(draft.add(shape, up(0.0)))
}

fn sparks(draft: &mut Draft) -> Result<InheritableVariable<Handle<Node>>> {
    let mut sparks = draft.particles("Sparks", TOKEN, &[], 21)?;
    (sparks.size, sparks.speed, sparks.seconds) = (1.1.into(), 6.0.into(), 0.8.into());
    (sparks.spin, sparks.gravity) = (0.5.into(), level(0u8, 4u8).into());
    Ok(draft.add(sparks, up(0.0)))
}

fn boxes(resources: &ResourceManager) -> Result<Scene> {
    let mut draft = Draft::prefab(resources, FOLDER, "Boxes");
    let look = [
        ("size", 0.97),
        ("radius", 0.16),
        ("outline", 0.035),
        ("fill", 0.5),
    ];
    let mut script = Boxes::default();
    script.plate = draft.add(draft.shape("Box", TILE, &look, 2, Color::WHITE)?, up(0.0));
    script.flash = tokens(&mut draft, 6)?;
    let clear = draft.sound("box.ogg")?;
    script.sounds = BoxSounds { clear }.into();
    Ok(draft.finish(script))
}

fn combo(resources: &ResourceManager) -> Result<Scene> {
    let mut draft = Draft::prefab(resources, FOLDER, "Combo");
    let mut script = ComboMeter::default();
    script.tokens = tokens(&mut draft, 2)?;
    script.sparks = sparks(&mut draft)?;
    script.sounds = ComboSounds {
        gain: draft.sound("combo.ogg")?,
        warning: draft.sound("combo-warning.wav")?,
        loss: draft.sound("combo-lost.ogg")?,
        emptied: draft.sound("emptied.ogg")?,
    }
    .into();
    Ok(draft.finish(script))
}

fn journey(resources: &ResourceManager) -> Result<Scene> {
    let mut draft = Draft::prefab(resources, FOLDER, "Journey");
    let mut script = Journey::default();
    script.pack = format!("data/{FOLDER}/journey.txt").into();
    script.tokens = tokens(&mut draft, 6)?;
    script.sparks = sparks(&mut draft)?;
    script.sounds = JourneySounds {
        gem: draft.sound("gem.ogg")?,
        ice: draft.sound("ice.ogg")?,
        win: draft.sound("win.ogg")?,
    }
    .into();
    Ok(draft.finish(script))
}

fn points(resources: &ResourceManager) -> Result<Scene> {
    let mut draft = Draft::prefab(resources, FOLDER, "Points");
    let mut script = Points::default();
    script.tokens = tokens(&mut draft, 22)?;
    Ok(draft.finish(script))
}

pub fn board(resources: &ResourceManager, extra: Extra) -> Result<Scene> {
    // The colours are those of the ground, the trays and the slots.
    let (side, prefab, name, pieces, colors) = match extra {
        Extra::Combo => (8, COMBO, "Combo", SLABS, [0x2f2d6b, 0x242357, 0x1a1942]),
        Extra::Boxes => (9, BOXES, "Boxes", CROOKS, [0x4a3328, 0x39261d, 0x2a1b14]),
        Extra::Journey => (8, JOURNEY, "Journey", SLABS, [0x1c4a52, 0x153a41, 0x0e2a30]),
    };
    let (mut draft, mut script) = draft_board(resources, side, side, WIDTH / f32::from(side))?;
    recolor(&mut draft.scene, colors.map(rgb));
    let family = |&(rows, weight, color): &(&str, u32, u8)| PieceFamily {
        rows: rows.into(),
        weight,
        turns: true,
        color,
    };
    *script.pieces = pieces.iter().map(family).collect();
    draft.instantiate(prefab, name.into(), level(0u8, -WIDTH / 2.0 - 1.15))?;
    match extra {
        Extra::Combo => add_lesson(
            &mut draft,
            "......../......../5555...5/......../2..22222/......../111....1/........",
            "444 33 0000",
        ),
        Extra::Boxes => add_lesson(
            &mut draft,
            "555....../55......./5......../...111.../...1...../...1...../......2.2/......2.2/......2.2",
            ".0/00 44/44 3/3/3",
        ),
        // The block that holds a gem.
        Extra::Journey => script.colors.push(rgb(0x5a2f9e)),
    }
    Ok(draft.finish(script))
}

fn recolor(scene: &mut Scene, [ground, tray, well]: [Color; 3]) {
    scene.rendering_options.clear_color = Some(ground);
    for shape in (scene.graph.linear_iter_mut()).filter_map(|node| node.cast_mut::<Shape>()) {
        match shape.name() {
            "Tray" => *shape.color = tray,
            "Well" => *shape.color = well,
            _ => {}
        }
    }
}

fn add_lesson(draft: &mut Draft, rows: &str, pieces: &str) {
    let lesson = Lesson {
        rows: rows.to_owned().into(),
        pieces: pieces.to_owned().into(),
    };
    let node = BaseBuilder::new().with_name("Lesson").with_script(lesson);
    draft.add(PivotBuilder::new(node).build_node(), up(0.0));
}
