//! The screens of Word Search.

use super::{
    kit::{Item, button, column, icon, item, label, layers, row},
    parts::*,
    picture::{self, Picture},
};
use fyrox::{
    core::{algebra::Vector2, color::Color},
    gui::UiNode,
};
use quintet_game::shell::ui::widgets::{Art, List, Plate};

const NAME: &str = "word-search";
const NAVY: Color = rgb(0x12305c);
const PAPER: Color = Color::from_rgba(255, 255, 255, 215);

pub fn card() -> Item {
    let plate = Plate {
        bottom: rgb(0xfde8e2),
        ..Plate::flat(rgb(0xe4f6df), 0.0)
    };
    hub_card(NAME, "word-search-progress", plate, emblem()).inked(NAVY)
}

pub fn emblem() -> Item {
    grid(&["KEAT", "PLUM", "SONI", "RHEW"], Some(1))
}

pub fn hud() -> Item {
    let title = button(
        "picker",
        "word-search-change",
        [label("word-search-theme", 24.0, WHITE)],
    );
    let progress = row(
        12.0,
        [
            layers([readout("timer", 17.0, WHITE)])
                .id("clock")
                .at_least(46.0, 0.0),
            progress_bar(NAVY.with_new_alpha(36), rgb(0x1e88ff))
                .size(110.0, 6.0)
                .centred(),
            readout("found", 17.0, WHITE).at_least(46.0, 0.0),
        ],
    );
    let status = column(
        0.0,
        [
            title
                .height(44.0)
                .at_least(88.0, 0.0)
                .at_most(204.0, ANY)
                .centred(),
            progress.turning().centred(),
            goal(NAME),
        ],
    );
    let shadow = |radius| Plate {
        glow: NAVY.with_new_alpha(20),
        glow_size: 8.0,
        ..Plate::flat(PAPER, radius)
    };
    let words = layers([list(15.0, NAVY, 3)])
        .id("words")
        .plate(shadow(20.0))
        .padding(8.0, 6.0);
    let words = layers([words])
        .padding(10.0, 10.0)
        .grow(0.42)
        .at_least(132.0, 84.0)
        .at_most(ANY, 176.0);
    puzzle_hud(status, 12.0, &shadow(999.0), Some(words)).inked(NAVY)
}

pub fn menu() -> Item {
    menu_dialog(
        NAME,
        [
            menu_line("picker", glyph::LEVELS),
            menu_line("boards", glyph::BOARDS),
            switch_line("show-timer", glyph::TIMER),
            menu_line("help", glyph::HELP),
            menu_line("settings", glyph::SETTINGS),
        ],
    )
}

pub fn help() -> Item {
    let rows = ["ROM", "FIG", "TUA"];
    help_dialog(NAME, grid(&rows, None), grid(&rows, Some(1)))
}

pub fn result() -> Item {
    result_card([
        label("word-search-complete", 24.0, WHITE),
        stars(54.0, true),
        column(
            0.0,
            [
                label("word-search-time", 24.0, WHITE),
                layers([label("word-search-record", 15.0, SOFT)]).id("record"),
            ],
        ),
        way_on("again"),
        result_tools(Some("picker"), SOFT),
    ])
}

pub fn picker() -> Item {
    let option = |id, spoken, face: Vec<Item>| {
        choice(button(id, spoken, [column(0.0, face).centred()]), 14.0).grow(1.0)
    };
    let rows = |count: u8, across: u8, make: &dyn Fn() -> Item| {
        let line = |_| {
            row(5.0, (0..across).map(|_| make()))
                .grow(1.0)
                .at_least(0.0, 44.0)
                .at_most(ANY, 54.0)
        };
        (0..count).map(line).collect::<Vec<_>>()
    };
    let theme = || {
        option(
            "theme",
            "theme-spoken",
            vec![
                label("word-search-theme", 15.0, WHITE),
                label("theme-best", 13.0, AMBER),
            ],
        )
    };
    let language = || {
        option(
            "language",
            "language-name",
            vec![label("language-name", 12.0, WHITE)],
        )
    };
    let size = || option("size", "size", vec![label("size", 15.0, WHITE)]);
    let own = button(
        "own-words",
        "own-words",
        [row(
            8.0,
            [
                icon(glyph::WRITE, 17.0, AMBER),
                label("own-words", 15.0, WHITE),
            ],
        )
        .centred()],
    );
    let more = icon_button("more-themes", "more-themes", glyph::FORWARD).size(TOUCH, 44.0);
    let extras = row(5.0, [own.grow(1.0).plate(Plate::flat(RAISED, 14.0)), more]).height(44.0);

    let themes = column(5.0, rows(3, 2, &theme)).holding([extras]);
    let options = column(5.0, rows(2, 4, &language))
        .holding(rows(1, 3, &size))
        .holding([primary_button("start")]);
    // In landscape the two halves stand side by side.
    let halves = [themes.grow(1.0), options.grow(1.15)].map(|half| half.at_most(ANY, 229.0));
    wide_dialog(
        "picker",
        [column(10.0, halves)
            .turning()
            .grow(1.0)
            .at_most(ANY, 468.0)
            .id("choices")],
    )
}

pub fn own_words() -> Item {
    let entry = layers([])
        .id("text-entry")
        .plate(Plate::flat(rgb(0x14121f), 14.0))
        .padding(10.0, 10.0);
    let rejected = layers([list(13.0, rgb(0xffa8b4), 1)]).id("rejected");
    let paste = button("paste", "paste", [label("paste", 17.0, WHITE)])
        .plate(Plate::flat(RAISED, 999.0))
        .grow(1.0);
    let buttons = row(8.0, [paste, primary_button("start-own").grow(1.0)]).height(52.0);
    let content = column(
        6.0,
        [
            entry.grow(2.0).at_least(0.0, 64.0),
            label("own-words-count", 15.0, SOFT),
            rejected.grow(1.0).at_most(ANY, 80.0),
            buttons,
        ],
    );
    dialog(
        "own-words",
        [content.id("choices").grow(1.0).at_most(ANY, 340.0)],
    )
}

fn list(size: f32, color: Color, most_columns: u8) -> Item {
    let mut list = List::default();
    (list.size, list.most_columns) = (size, most_columns);
    (list.color, list.struck_color) = (color, rgb(0x596780));
    item("List", UiNode::new(list))
}

/// A small grid, with the word in row `found` marked.
fn grid(rows: &[&str], found: Option<u8>) -> Item {
    let mut picture = Picture::new(rows, 0.0);
    for (centre, _) in picture::cells(rows) {
        picture.add(
            centre + Vector2::y() * 0.05,
            0.9,
            Plate::flat(rgb(0xb9c6da), 0.2),
        );
        picture.add(
            centre,
            0.9,
            Plate {
                bottom: rgb(0xeef3fb),
                ..Plate::flat(WHITE, 0.2)
            },
        );
    }
    if let Some(row) = found {
        let length = rows.len() as f32;
        let centre = Vector2::new((length - 1.0) / 2.0, row.into());
        picture.add_oblong(
            centre,
            Vector2::new(length - 0.22, 0.76),
            Plate::flat(rgb(0x5fe6ff), 9.0),
        );
    }
    for (centre, letter) in picture::cells(rows) {
        picture.write(centre, letter);
    }
    Item::from(picture).edit(|art: &mut Art| art.ink = NAVY)
}
