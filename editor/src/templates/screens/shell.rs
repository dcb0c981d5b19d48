//! The screens that all puzzles share.

use super::{
    kit::{Item, button, column, icon, label, layers, row},
    parts::*,
};
use fyrox::gui::{HorizontalAlignment, VerticalAlignment};
use quintet_game::shell::ui::widgets::{Button, Flow, Plate, Role};

pub fn hub() -> Item {
    let title = layers([label("title", 34.0, WHITE).left().height(52.0)])
        .padding(8.0, 0.0)
        .grow(1.0);
    let tools = [
        ("statistics", glyph::STATISTICS),
        ("more", glyph::MENU),
        ("settings", glyph::SETTINGS),
    ];
    let tools = row(0.0, tools.map(|(id, glyph)| icon_button(id, id, glyph)))
        .left()
        .down(VerticalAlignment::Center);
    // In landscape the header stands beside the cards, which need the whole height.
    let header = row(0.0, [title, tools]).turning().at_least(0.0, 52.0);
    let header = column(8.0, [header, super::daily::banner()]);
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
                layers([icon(glyph::TICK, 13.0, GREEN)])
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
    let pager = pager("levels", label("levels-range", 17.0, SOFT));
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
    let language = button(
        "languages",
        "languages-spoken",
        line_start(glyph::LANGUAGE, "language-name"),
    );
    let sound = vec![
        volume("music", glyph::MUSIC),
        volume("effects", glyph::EFFECTS),
        switch_line("vibration", glyph::VIBRATION),
    ];
    let sight = vec![
        switch_line("symbols", glyph::BOARDS),
        switch_line("reduced-motion", glyph::MOTION),
        as_line(language.holding([icon(glyph::FORWARD, 17.0, SOFT)])),
    ];
    wide_dialog("settings", [halves([sound, sight])])
}

pub fn languages() -> Item {
    let option = |message| {
        choice(
            button("pick-language", message, [label(message, 17.0, WHITE)]),
            16.0,
        )
        .grow(1.0)
    };
    let line = |options: Vec<Item>| {
        row(5.0, options)
            .grow(1.0)
            .at_least(0.0, 44.0)
            .at_most(ANY, 54.0)
    };
    let pairs = (0..4).map(|_| line(vec![option("language-name"), option("language-name")]));
    dialog(
        "languages",
        [line(vec![option("system-language")])]
            .into_iter()
            .chain(pairs),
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
