//! The daily puzzles: their banner on the hub, one day's list, and the calendar.

use super::{
    fill_the_gap,
    kit::{Item, button, column, icon, label, layers, row},
    lights_out, lines_to_fill,
    parts::*,
    word_search,
};
use fyrox::gui::{HorizontalAlignment, VerticalAlignment};
use quintet_game::shell::ui::widgets::{Flow, Plate};

/// Of the puzzles that have a daily, in the hub's order.
const EMBLEMS: [fn() -> Item; 4] = [
    lights_out::emblem,
    lines_to_fill::emblem,
    word_search::emblem,
    fill_the_gap::emblem,
];

/// A line of text over a smaller one, which take what room the rest of a row leaves.
fn two_lines(first: &str, second: Item) -> Item {
    let lines = column(0.0, [label(first, 17.0, WHITE).left().height(22.0), second]);
    layers([lines.down(VerticalAlignment::Center)]).grow(1.0)
}

fn small(message: &str) -> Item {
    label(message, 13.0, SOFT).left().height(17.0)
}

pub fn banner() -> Item {
    let plate = Plate {
        bottom: rgb(0x2b1d12),
        outline: AMBER.with_new_alpha(150),
        ..Plate::flat(rgb(0x3d2a12), 22.0)
    };
    let face = [
        icon(glyph::STREAK, 24.0, AMBER),
        two_lines("today", small("streak").at_most(150.0, ANY)),
        label("today-count", 17.0, AMBER),
    ];
    button("today", "today-spoken", face)
        .flow(Flow::Row, 10.0)
        .padding(16.0, 0.0)
        .height(56.0)
        .plate(plate)
}

pub fn today() -> Item {
    let puzzle = |emblem: fn() -> Item| {
        let emblem = layers([emblem()]).size(38.0, 38.0).centred();
        let mark = |id, glyph, color| layers([icon(glyph, 24.0, color)]).id(id);
        let outcome = layers([small("daily-outcome")]).id("done");
        let marks = layers([
            mark("tick", glyph::TICK, GREEN),
            mark("open", glyph::FORWARD, SOFT),
        ]);
        as_line(button(
            "pick-daily",
            "daily-spoken",
            [emblem, two_lines("daily-puzzle", outcome), marks],
        ))
    };
    let calendar = [
        icon(glyph::CALENDAR, 24.0, AMBER).width(38.0),
        two_lines("calendar", small("streak")),
        icon(glyph::FORWARD, 24.0, SOFT),
    ];
    let calendar = as_line(button("calendar", "calendar-spoken", calendar)).plate(Plate::default());
    dialog(
        "daily-title",
        EMBLEMS.map(puzzle).into_iter().chain([calendar]),
    )
}

pub fn calendar() -> Item {
    let day = |_| {
        let pip = |_| {
            layers([])
                .id("pip")
                .size(5.0, 5.0)
                .plate(Plate::flat(GREEN, 9.0))
        };
        let pips = row(2.0, EMBLEMS.map(pip))
            .height(5.0)
            .across(HorizontalAlignment::Center);
        let face = column(1.0, [label("calendar-day", 15.0, WHITE), pips]).centred();
        layers([choice(
            button("pick-day", "calendar-day-spoken", [face]),
            12.0,
        )])
        .grow(1.0)
    };
    let week = |_| {
        row(2.0, (0..7).map(day))
            .id("week")
            .grow(1.0)
            .at_most(ANY, 58.0)
    };
    let weekday = |_| {
        layers([label("weekday", 13.0, SOFT)])
            .id("weekday")
            .grow(1.0)
    };
    let month = column(2.0, [row(2.0, (0..7).map(weekday)).height(20.0)])
        .holding((0..6).map(week))
        .grow(1.0)
        .at_most(ANY, 320.0);
    let heading = column(
        0.0,
        [
            pager(
                "calendar",
                label("month-of-year", 17.0, WHITE).height(24.0).centred(),
            ),
            label("longest-streak", 13.0, AMBER).height(20.0),
        ],
    );
    // In landscape the heading stands beside the month, which needs the whole height.
    let heading = layers([heading.size(236.0, 70.0).centred()]);
    let page = column(6.0, [heading, month])
        .turning()
        .grow(1.0)
        .at_most(ANY, 396.0);
    wide_dialog("calendar", [page])
}
