//! The screens of Lights Out.

use super::{
    kit::{Item, button, column, icon, item, label, layers, row, spacer},
    parts::*,
};
use fyrox::{
    core::{algebra::Vector2, color::Color},
    gui::{UiNode, VerticalAlignment},
};
use quintet_game::shell::ui::widgets::{Art, Flow, Label, Piece, Plate};

const PINK: Color = rgb(0xff9be8);

pub fn card() -> Item {
    let names = column(
        2.0,
        [
            label("lights-out", 24.0, WHITE).left(),
            label("level-progress", 15.0, rgb(0xf6dcf5)).left(),
        ],
    );
    let go = layers([icon(glyph::NEXT, 24.0, INK)])
        .size(52.0, 52.0)
        .plate(primary_plate());
    let plate = Plate {
        bottom: rgb(0x9a148a),
        outline: WHITE.with_new_alpha(22),
        ..Plate::flat(rgb(0x1d063f), 26.0)
    };
    button(
        "lights-out",
        "lights-out-spoken",
        [
            layers([picture(&["..x..", ".xxx.", "..x.x", "x..xx", "xx..x"])]).grow(1.0),
            row(
                12.0,
                [
                    layers([names.down(VerticalAlignment::Center)]).grow(1.0),
                    go,
                ],
            ),
        ],
    )
    .flow(Flow::Column, 12.0)
    .padding(22.0, 20.0)
    .grow(1.0)
    .at_most(ANY, 700.0)
    .plate(plate)
}

pub fn hud() -> Item {
    let counter = |name: &str| {
        let caption = label(&format!("{name}-caption"), 13.0, PINK);
        let caption = caption.edit(|label: &mut Label| label.tracking = 2.2);
        column(0.0, [caption, readout(name, 44.0, WHITE).height(52.0)]).at_least(84.0, 0.0)
    };
    let counters = row(
        16.0,
        [
            counter("level").id("level-counter"),
            counter("moves").holding([readout("par", 15.0, SOFT)]),
        ],
    );
    // Its room is kept on every level, so that the board never shifts.
    let goal = label("lights-out-goal", 15.0, WHITE).size(150.0, 20.0);
    let status = column(6.0, [counters.turning().centred(), goal.centred()]).named("Status");
    // In landscape these keep the two columns clear of the corner buttons.
    let edge = |tallest| spacer(0.16).at_least(56.0, 14.0).at_most(ANY, tallest);
    let board = layers([layers([]).id("board").margin(8.0, 12.0)]).grow(1.0);
    let glass = Plate {
        outline: PINK.with_new_alpha(70),
        ..Plate::flat(Color::from_rgba(0x24, 0x05, 0x42, 215), 999.0)
    };
    let page = column(
        0.0,
        [
            edge(84.0),
            status.centred(),
            board,
            toolbar(&glass),
            edge(40.0),
        ],
    );
    with_corners(page.turning())
}

pub fn menu() -> Item {
    dialog(
        "lights-out",
        [
            menu_line("levels", glyph::LEVELS),
            menu_line("help", glyph::HELP),
            menu_line("settings", glyph::SETTINGS),
        ],
    )
}

pub fn help() -> Item {
    let side = |rows: &[&str]| layers([picture(rows)]).grow(1.0);
    let example = row(
        6.0,
        [
            side(&[".x.", "x!x", ".x."]),
            icon(glyph::NEXT, 24.0, SOFT),
            side(&["...", "...", "..."]),
        ],
    );
    let text = column(
        8.0,
        [
            label("lights-out-help", 17.0, WHITE).left(),
            label("lights-out-help-par", 15.0, SOFT).left(),
        ],
    );
    dialog(
        "help",
        [
            example.grow(1.0).at_most(ANY, 140.0),
            text.padding(8.0, 8.0),
        ],
    )
}

pub fn result() -> Item {
    let next = button("next", "next", [label("next", 17.0, INK)]).height(54.0);
    let again = button("again", "again", [label("again", 17.0, SOFT)]).height(TOUCH);
    let card = column(
        8.0,
        [
            label("lights-out-complete", 24.0, WHITE),
            stars(54.0, true).margin(0.0, 6.0),
            label("lights-out-result", 17.0, SOFT).height(32.0),
            next.plate(primary_plate()),
            again,
        ],
    );
    let plate = Plate {
        outline: PINK.with_new_alpha(90),
        ..card_plate()
    };
    card.id("card")
        .plate(plate)
        .padding(22.0, 18.0)
        .at_least(280.0, 0.0)
        .centred()
}

/// A small board: `x` is lit, `.` is dark, and `!` is lit and about to be pressed.
fn picture(rows: &[&str]) -> Item {
    let side = rows.len() as f32 + 0.5;
    let canvas = Vector2::repeat(side + 0.3);
    let disc = |top, bottom| Plate {
        bottom: rgb(bottom),
        ..Plate::flat(rgb(top), 9.0)
    };
    let piece = |centre, width, height, plate| Piece {
        centre,
        size: Vector2::new(width, height),
        plate,
    };
    let middle = canvas / 2.0 - Vector2::y() * 0.08;
    let mut pieces = vec![
        piece(
            middle + Vector2::y() * 0.16,
            side,
            side,
            Plate::flat(rgb(0x220c4a), 0.62),
        ),
        piece(
            middle,
            side,
            side,
            Plate {
                radius: 0.62,
                outline: rgb(0x9a6bf0),
                ..disc(0x53259f, 0x38157a)
            },
        ),
    ];
    let cells = (0u8..).zip(rows).flat_map(|(row, line)| {
        (0u8..)
            .zip(line.chars())
            .map(move |(col, mark)| (Vector2::new(col, row).cast::<f32>(), mark))
    });
    for (cell, mark) in cells {
        let centre = middle + cell - Vector2::repeat((rows.len() as f32 - 1.0) / 2.0);
        let cap = match mark {
            '.' => Plate {
                core: rgb(0x2b1712),
                ..disc(0x24130f, 0x120806)
            },
            _ => Plate {
                core: rgb(0xfff6c8),
                glow: rgb(0xff9d0a).with_new_alpha(170),
                glow_size: 0.4,
                ..disc(0xffb920, 0xff8f05)
            },
        };
        let shine = Plate {
            bottom: WHITE.with_new_alpha(0),
            ..Plate::flat(WHITE.with_new_alpha(105), 9.0)
        };
        pieces.extend([
            piece(
                centre + Vector2::y() * 0.035,
                0.85,
                0.85,
                disc(0x10041f, 0x10041f),
            ),
            piece(centre, 0.78, 0.78, cap),
            piece(centre - Vector2::y() * 0.2, 0.38, 0.22, shine),
        ]);
        if mark == '!' {
            let cyan = rgb(0x2ee6ff);
            let ring = Plate {
                outline: cyan,
                glow: cyan,
                glow_size: 0.16,
                radius: 9.0,
                ..Plate::default()
            };
            pieces.push(piece(centre, 0.92, 0.92, ring));
        }
    }
    let mut art = Art::default();
    (art.canvas, art.pieces) = (canvas, pieces);
    item("Picture", UiNode::new(art))
}
