//! The screens of Lines to Fill.

use super::{
    kit::{Item, column, icon, label, layers, row},
    parts::*,
    picture::{self, Picture},
};
use fyrox::core::{algebra::Vector2, color::Color};
use quintet_game::shell::ui::widgets::{Label, Plate};

const NAME: &str = "lines-to-fill";
const BLUE: Color = rgb(0x29b6f6);
const RED: Color = rgb(0xef5350);

/// A colour, and the column and row of each corner.
type Line<'a> = (Color, &'a [(u8, u8)]);

pub fn card() -> Item {
    let plate = Plate {
        bottom: rgb(0x1c262e),
        ..Plate::flat(rgb(0x27353f), 0.0)
    };
    hub_card(NAME, "level-progress", plate, emblem())
}

pub fn emblem() -> Item {
    let lines: [Line; 3] = [
        (BLUE, &[(0, 0), (2, 0), (2, 1), (3, 1)]),
        (RED, &[(1, 1), (0, 1), (0, 3)]),
        (GREEN, &[(3, 3), (1, 3), (1, 2), (2, 2)]),
    ];
    board(&["...."; 4], &lines)
}

pub fn hud() -> Item {
    let title = readout("level", 24.0, WHITE)
        .edit(|label: &mut Label| label.message = "level-spoken".into());
    let status = column(
        8.0,
        [
            layers([title]).id("level-counter").height(36.0),
            progress_bar(rgb(0x3a4954), GREEN)
                .size(128.0, 6.0)
                .centred(),
            goal(NAME),
        ],
    );
    puzzle_hud(status, 30.0, &Plate::flat(rgb(0x31404b), 999.0), None)
}

pub fn menu() -> Item {
    levels_menu(NAME)
}

pub fn help() -> Item {
    let rows = ["...", ".#.", "..."];
    let before: [Line; 2] = [(BLUE, &[(0, 0)]), (RED, &[(2, 2)])];
    let after: [Line; 2] = [
        (BLUE, &[(0, 0), (2, 0), (2, 1)]),
        (RED, &[(2, 2), (0, 2), (0, 1)]),
    ];
    help_dialog(NAME, board(&rows, &before), board(&rows, &after))
}

pub fn result() -> Item {
    let words = row(
        12.0,
        [
            icon(glyph::TICK, 34.0, GREEN),
            label("lines-to-fill-complete", 34.0, WHITE),
        ],
    );
    let plate = Plate {
        top: rgb(0x27353f),
        bottom: rgb(0x1a232a),
        radius: 999.0,
        ..card_plate()
    };
    let banner = words.id("card").plate(plate).padding(32.0, 16.0).centred();
    let card = result_card([
        icon(glyph::TICK, 44.0, GREEN),
        label("lines-to-fill-complete", 24.0, WHITE),
        label("lines-to-fill-outcome", 17.0, SOFT).height(32.0),
        way_on("again"),
        result_tools(None, SOFT),
    ]);
    // A level gives way to the next by itself. A daily or shared board has none to follow it.
    layers([layers([banner]).id("onward"), layers([card]).id("final")])
}

/// A small board, in which `#` is a wall.
fn board(rows: &[&str], lines: &[Line]) -> Item {
    let mut picture = Picture::new(rows, 0.0);
    for (centre, mark) in picture::cells(rows) {
        let floor = Plate {
            bottom: rgb(0xb9c6d1),
            ..Plate::flat(rgb(0xd3dde5), 0.15)
        };
        picture.add(
            centre,
            0.92,
            if mark == '#' {
                Plate::flat(rgb(0x12191f), 0.15)
            } else {
                floor
            },
        );
    }
    for &(color, corners) in lines {
        let points: Vec<_> = corners
            .iter()
            .map(|&(col, row)| Vector2::new(col, row).cast::<f32>())
            .collect();
        for (drop, color) in [(0.055, color.lerp(Color::BLACK, 0.38)), (0.0, color)] {
            let (drop, plate) = (Vector2::y() * drop, Plate::flat(color, 9.0));
            for ends in points.windows(2) {
                let size = (ends[1] - ends[0]).abs().add_scalar(0.48);
                picture.add_oblong((ends[0] + ends[1]) / 2.0 + drop, size, plate.clone());
            }
            picture.add(points[0] + drop, 0.74, plate);
        }
        picture.add(points[0], 0.3, Plate::flat(WHITE, 9.0));
        picture.add(points[points.len() - 1], 0.18, Plate::flat(WHITE, 9.0));
    }
    picture.into()
}
