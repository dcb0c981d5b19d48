//! The screens of Fill the Gap.

use super::{
    kit::{Item, button, column, icon, label, layers, row},
    parts::*,
    picture::{self, Picture},
};
use fyrox::core::color::Color;
use quintet_game::shell::ui::widgets::{Flow, Plate};

const NAME: &str = "fill-the-gap";
const YELLOW: Color = rgb(0xffe23b);
const PALE: Color = rgb(0xc5d3e0);

pub fn card() -> Item {
    let plate = Plate {
        bottom: rgb(0x263646),
        ..Plate::flat(rgb(0x34495e), 0.0)
    };
    hub_card(NAME, "fill-the-gap-progress", plate, emblem())
}

pub fn emblem() -> Item {
    blocks(&["c..p", "cypp", "cyyp", "cgg."])
}

pub fn hud() -> Item {
    let best = row(
        6.0,
        [
            icon(glyph::CROWN, 17.0, YELLOW),
            readout("best", 17.0, YELLOW),
            label("fill-the-gap-mode", 15.0, PALE),
        ],
    );
    let status = column(
        0.0,
        [
            readout("score", 44.0, WHITE)
                .height(52.0)
                .at_least(120.0, 0.0),
            best.centred(),
            goal(NAME),
        ],
    );
    puzzle_hud(status, 30.0, &Plate::flat(rgb(0x213040), 999.0), None)
}

pub fn menu() -> Item {
    let mode = |id: &str| {
        let about = layers([label(&format!("{id}-about"), 13.0, SOFT)]).height(36.0);
        let lines = [
            label(id, 17.0, WHITE),
            about,
            label("best-spoken", 13.0, AMBER),
        ];
        choice(button(id, &format!("{id}-spoken"), lines), 16.0)
            .flow(Flow::Column, 0.0)
            .padding(12.0, 7.0)
            .grow(1.0)
    };
    menu_dialog(
        NAME,
        [
            row(5.0, [mode("standard"), mode("fair")]),
            menu_line("boards", glyph::BOARDS),
            menu_line("help", glyph::HELP),
            menu_line("settings", glyph::SETTINGS),
        ],
    )
}

pub fn help() -> Item {
    help_dialog(
        NAME,
        blocks(&["....", "..!.", "cc!!", "gp!y"]),
        blocks(&["....", "..o.", "....", "...."]),
    )
}

pub fn result() -> Item {
    result_card([
        label("fill-the-gap-over", 24.0, WHITE),
        label("score-value", 44.0, WHITE),
        layers([label("fill-the-gap-result", 17.0, YELLOW)])
            .id("record")
            .height(32.0),
        way_on("again"),
        result_tools(None, SOFT),
    ])
}

/// A small board. A letter is a block's colour, and `!` is the ghost of an orange one.
fn blocks(rows: &[&str]) -> Item {
    let mut picture = Picture::new(rows, 0.3);
    picture.backing(Plate::flat(rgb(0x233343), 0.28), 0.0);
    for (centre, mark) in picture::cells(rows) {
        picture.add(centre, 0.9, Plate::flat(rgb(0x182431), 0.14));
        let color = match mark {
            'y' => YELLOW,
            'c' => rgb(0x22e0ff),
            'p' => rgb(0xff3d9a),
            'g' => rgb(0x8bf23c),
            'o' | '!' => rgb(0xff9130),
            _ => continue,
        };
        if mark == '!' {
            picture.add(
                centre,
                0.9,
                Plate {
                    outline: color,
                    ..Plate::flat(color.with_new_alpha(90), 0.14)
                },
            );
        } else {
            let rim = Plate {
                bottom: color.lerp(Color::BLACK, 0.35),
                ..Plate::flat(color.lerp(WHITE, 0.55), 0.15)
            };
            picture.add(centre, 0.94, rim);
            picture.add(centre, 0.72, Plate::flat(color, 0.07));
        }
    }
    picture.into()
}
