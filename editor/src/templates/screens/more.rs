//! The hub's More menu, and the dialogs that it leads to.

use super::{
    kit::{Item, button, column, label, layers, row},
    parts::*,
};
use fyrox::gui::VerticalAlignment;
use quintet_game::shell::ui::widgets::Plate;

/// A line that does something at once, and so has no arrow.
fn deed(id: &str, glyph: char) -> Item {
    as_line(button(id, id, line_start(glyph, id)))
}

pub fn more() -> Item {
    let lines = [
        deed("open-link", glyph::LINK),
        menu_line("backup", glyph::BACKUP),
        menu_line("keys", glyph::KEYS),
        menu_line("about", glyph::ABOUT),
    ];
    dialog("more", lines)
}

pub fn backup() -> Item {
    let lines = [
        layers([label("backup-about", 13.0, SOFT).left()]).padding(8.0, 3.0),
        deed("backup-save", glyph::SAVE),
        deed("backup-copy", glyph::COPY),
        deed("backup-open", glyph::OPEN),
        deed("backup-paste", glyph::PASTE),
    ];
    dialog("backup", lines)
}

pub fn keys() -> Item {
    let line = |name| {
        let cap = layers([label(&format!("keys-{name}"), 13.0, AMBER)]).padding(6.0, 0.0);
        let cap = cap
            .size(120.0, 34.0)
            .plate(Plate::flat(RAISED, 10.0))
            .down(VerticalAlignment::Center);
        let meaning = layers([label(&format!("keys-{name}-about"), 15.0, WHITE).left()]);
        row(12.0, [cap, meaning.grow(1.0)])
            .padding(4.0, 0.0)
            .height(42.0)
    };
    dialog(
        "keys",
        ["move", "press", "back", "history", "hint"].map(line),
    )
}

pub fn about() -> Item {
    let credit = |name: &str| {
        let lines = [
            label(&format!("about-{name}"), 15.0, AMBER).left(),
            label(&format!("about-{name}-credit"), 13.0, WHITE).left(),
        ];
        column(0.0, lines).padding(8.0, 3.0)
    };
    let half = |names: &[&str]| {
        column(4.0, names.iter().map(|name| credit(name)))
            .width(256.0)
            .left()
    };
    let page = column(
        4.0,
        [half(&["game", "font", "icons"]), half(&["sound", "data"])],
    );
    wide_dialog("about", [page.turning().padding(0.0, 4.0)])
}
