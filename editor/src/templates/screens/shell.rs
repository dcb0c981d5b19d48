//! The screens that all puzzles share.

use super::{
    kit::{Item, button, column, icon, label, layers, row},
    parts::*,
};
use fyrox::gui::{HorizontalAlignment, VerticalAlignment};
use quintet_game::shell::ui::widgets::{Button, Flow, Plate, Role};

pub fn hub() -> Item {
    let title = layers([label("title", 34.0, WHITE).left()])
        .padding(8.0, 0.0)
        .grow(1.0);
    let settings = icon_button("settings", "settings", glyph::SETTINGS).centred();
    // In landscape the header stands beside the cards, which need the whole height.
    let header = row(0.0, [title, settings]).turning().at_least(0.0, 52.0);
    let cards = column(10.0, []).id("cards").grow(1.0);
    let page = column(8.0, [header, cards]).turning().padding(16.0, 14.0);
    page.at_most(720.0, ANY).across(HorizontalAlignment::Center)
}

pub fn levels() -> Item {
    let level = || {
        let face = column(
            0.0,
            [
                label("levels-number", 17.0, WHITE),
                layers([stars(11.0, false)]).id("rating"),
                layers([icon(glyph::TICK, 13.0, rgb(0x9ccc65))])
                    .id("tick")
                    .height(13.0),
            ],
        );
        choice(
            button("pick-level", "levels-spoken", [face.centred()]),
            14.0,
        )
        .grow(1.0)
    };
    let rows = (0..4).map(|_| {
        row(5.0, (0..5).map(|_| level()))
            .grow(1.0)
            .at_most(ANY, 60.0)
    });
    let pager = row(
        0.0,
        [
            icon_button("earlier", "levels-earlier", glyph::BACK),
            layers([label("levels-range", 17.0, SOFT)]).grow(1.0),
            icon_button("later", "levels-later", glyph::FORWARD),
        ],
    );
    dialog("levels", rows.chain([pager]))
}

pub fn boards() -> Item {
    let board = || {
        let title = layers([label("board-title", 17.0, WHITE).left()]).grow(1.0);
        choice(as_line(button("pick-board", "board-title", [title])), 16.0)
    };
    dialog(
        "boards",
        (0..4)
            .map(|_| board())
            .chain([menu_line("more-boards", glyph::MENU)]),
    )
}

pub fn settings() -> Item {
    let volume = |id, glyph| {
        let slider = button(id, id, [gauge(false).height(22.0)])
            .edit(|button: &mut Button| button.role = Role::Slider)
            .padding(11.0, 0.0)
            .grow(1.9);
        as_line(
            layers(line_start(glyph, id))
                .holding([slider])
                .named("Volume"),
        )
    };
    dialog(
        "settings",
        [
            volume("music", glyph::MUSIC),
            volume("effects", glyph::EFFECTS),
            switch_line("vibration", glyph::VIBRATION),
        ],
    )
}

pub fn notice() -> Item {
    let text = layers([label("notice", 15.0, WHITE).left()]).grow(1.0);
    let toast = button(
        "dismiss",
        "notice-spoken",
        [text, icon(glyph::CLOSE, 17.0, SOFT)],
    )
    .flow(Flow::Row, 12.0)
    .padding(16.0, 14.0)
    .plate(Plate {
        radius: 18.0,
        outline: AMBER,
        ..card_plate()
    })
    .at_most(400.0, ANY)
    .across(HorizontalAlignment::Center)
    .down(VerticalAlignment::Top);
    // Clear of Back and Menu.
    layers([toast]).padding(12.0, 68.0)
}
