//! The screens of Lights Out.

use super::{
    kit::{Item, column, label, row},
    parts::*,
    picture::{self, Picture},
};
use fyrox::core::{algebra::Vector2, color::Color};
use quintet_game::shell::ui::widgets::{Label, Plate};

const NAME: &str = "lights-out";
const PINK: Color = rgb(0xff9be8);

pub fn card() -> Item {
    let plate = Plate {
        bottom: rgb(0x9a148a),
        ..Plate::flat(rgb(0x1d063f), 0.0)
    };
    hub_card(NAME, "level-progress", plate, emblem())
}

pub fn emblem() -> Item {
    lights(&[".x.", "xxx", ".x."])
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
    let glass = Plate {
        outline: PINK.with_new_alpha(70),
        ..Plate::flat(Color::from_rgba(0x24, 0x05, 0x42, 215), 999.0)
    };
    puzzle_hud(
        column(6.0, [counters.turning().centred(), goal(NAME)]),
        84.0,
        &glass,
        None,
    )
}

pub fn menu() -> Item {
    levels_menu(NAME)
}

pub fn help() -> Item {
    help_dialog(NAME, lights(&[".x.", "x!x", ".x."]), lights(&["..."; 3]))
}

pub fn result() -> Item {
    result_card([
        label("lights-out-complete", 24.0, WHITE),
        stars(54.0, true).margin(0.0, 6.0),
        label("lights-out-result", 17.0, SOFT).height(32.0),
        primary_button("next"),
        primary_button("dailies"),
        result_tools(Some("again"), SOFT),
    ])
}

/// A small board: `x` is lit, `.` is dark, and `!` is lit and about to be pressed.
fn lights(rows: &[&str]) -> Item {
    let disc = |top, bottom| Plate {
        bottom: rgb(bottom),
        ..Plate::flat(rgb(top), 9.0)
    };
    let mut picture = Picture::new(rows, 0.4);
    picture.backing(Plate::flat(rgb(0x220c4a), 0.55), 0.1);
    picture.backing(
        Plate {
            radius: 0.55,
            outline: rgb(0x9a6bf0),
            ..disc(0x53259f, 0x38157a)
        },
        0.0,
    );
    for (centre, mark) in picture::cells(rows) {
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
        picture.add(
            centre + Vector2::y() * 0.035,
            0.85,
            disc(0x10041f, 0x10041f),
        );
        picture.add(centre, 0.78, cap);
        picture.add_oblong(centre - Vector2::y() * 0.2, Vector2::new(0.38, 0.22), shine);
        if mark == '!' {
            let cyan = rgb(0x2ee6ff);
            let ring = Plate {
                outline: cyan,
                glow: cyan,
                glow_size: 0.16,
                radius: 9.0,
                ..Plate::default()
            };
            picture.add(centre, 0.92, ring);
        }
    }
    picture.into()
}
