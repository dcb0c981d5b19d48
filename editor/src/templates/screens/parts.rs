//! The palette, and the pieces that several screens share.

use super::kit::{Item, button, column, icon, item, label, layers, row};
use fyrox::{
    core::color::Color,
    gui::{HorizontalAlignment, UiNode, VerticalAlignment},
};
use quintet_game::shell::ui::widgets::{Flow, Label, Plate, Stars};

pub const WHITE: Color = Color::WHITE;
pub const SOFT: Color = rgb(0xcfc6e6);
pub const AMBER: Color = rgb(0xffb21e);
pub const INK: Color = rgb(0x2a1500);
/// Lifts a control off a card.
pub const RAISED: Color = Color::from_rgba(255, 255, 255, 20);

pub const ANY: f32 = f32::INFINITY;
/// The side of an icon button: over the 44 that a finger needs.
pub const TOUCH: f32 = 48.0;

/// Glyphs of the icon font.
pub mod glyph {
    pub const BACK: char = '\u{e138}';
    pub const FORWARD: char = '\u{e13a}';
    pub const MENU: char = '\u{e1fe}';
    pub const HINT: char = '\u{e2dc}';
    pub const UNDO: char = '\u{e08a}';
    pub const REDO: char = '\u{e08c}';
    pub const RESET: char = '\u{e038}';
    pub const SETTINGS: char = '\u{e272}';
    pub const CLOSE: char = '\u{e4f6}';
    pub const LEVELS: char = '\u{e464}';
    pub const HELP: char = '\u{e3e8}';
    pub const MUSIC: char = '\u{e340}';
    pub const EFFECTS: char = '\u{e44a}';
    pub const VIBRATION: char = '\u{e4d8}';
    pub const NEXT: char = '\u{e06c}';
}

pub const fn rgb(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::opaque(red, green, blue)
}

pub fn card_plate() -> Plate {
    Plate {
        bottom: rgb(0x1d1830),
        outline: WHITE.with_new_alpha(26),
        glow: Color::from_rgba(0, 0, 0, 130),
        glow_size: 36.0,
        ..Plate::flat(rgb(0x2b2347), 26.0)
    }
}

/// For the one thing on a screen that the player most likely wants.
pub fn primary_plate() -> Plate {
    Plate {
        bottom: rgb(0xff9a0d),
        glow: AMBER.with_new_alpha(70),
        glow_size: 18.0,
        ..Plate::flat(rgb(0xffcb45), 999.0)
    }
}

pub fn icon_button(id: &str, message: &str, glyph: char) -> Item {
    button(id, message, [icon(glyph, 24.0, WHITE)]).size(TOUCH, TOUCH)
}

/// A label that the mirror lists as the read-out `name`.
pub fn readout(name: &str, size: f32, color: Color) -> Item {
    label(&format!("{name}-value"), size, color)
        .edit(|label: &mut Label| label.readout = name.into())
}

pub fn stars(size: f32, pops: bool) -> Item {
    let mut stars = Stars::default();
    (stars.size, stars.pops) = (size, pops);
    (stars.earned_color, stars.missed_color) = (AMBER, WHITE.with_new_alpha(36));
    item("Stars", UiNode::new(stars))
}

/// A card in the middle of the screen, with a title and a button that closes it.
pub fn dialog(title: &str, content: impl IntoIterator<Item = Item>) -> Item {
    let title = layers([label(title, 24.0, WHITE).left()])
        .padding(8.0, 0.0)
        .grow(1.0);
    let header = row(0.0, [title, icon_button("close", "close", glyph::CLOSE)]);
    let card = column(5.0, [header])
        .holding(content)
        .id("card")
        .plate(card_plate());
    layers([card.padding(14.0, 10.0).at_most(360.0, ANY).centred()]).padding(10.0, 0.0)
}

/// An icon and its name, for one line of a dialog.
pub fn line_start(glyph: char, message: &str) -> [Item; 2] {
    [
        icon(glyph, 24.0, AMBER),
        layers([label(message, 17.0, WHITE).left()]).grow(1.0),
    ]
}

pub fn menu_line(id: &str, glyph: char) -> Item {
    button(id, id, line_start(glyph, id))
        .holding([icon(glyph::FORWARD, 17.0, SOFT)])
        .flow(Flow::Row, 14.0)
        .padding(16.0, 0.0)
        .height(58.0)
        .plate(Plate::flat(RAISED, 16.0))
}

/// Back and Menu in the top corners, over a puzzle's own `content`.
pub fn with_corners(content: Item) -> Item {
    let corner = |button: Item, side| {
        button
            .across(side)
            .down(VerticalAlignment::Top)
            .margin(8.0, 8.0)
    };
    layers([
        corner(
            icon_button("back", "back", glyph::BACK),
            HorizontalAlignment::Left,
        ),
        corner(
            icon_button("menu", "menu", glyph::MENU),
            HorizontalAlignment::Right,
        ),
        content,
    ])
}

/// Hint, Undo, Redo and Reset.
pub fn toolbar(plate: &Plate) -> Item {
    let tools = [
        ("hint", glyph::HINT),
        ("undo", glyph::UNDO),
        ("redo", glyph::REDO),
        ("reset", glyph::RESET),
    ];
    let tools = tools.map(|(id, glyph)| {
        icon_button(id, id, glyph)
            .size(58.0, 58.0)
            .plate(plate.clone())
    });
    row(14.0, tools).named("Toolbar").turning().centred()
}
