//! The screens of Blue.

use super::{
    kit::{Item, button, column, label, layers, row, spacer},
    parts::*,
    picture::{self, Picture},
};
use fyrox::{
    core::{algebra::Vector2, color::Color},
    gui::{HorizontalAlignment, VerticalAlignment},
};
use quintet_game::shell::ui::widgets::{Button, Plate};

const NAME: &str = "blue";
const BLUE: Color = rgb(0x0044ff);

pub fn card() -> Item {
    hub_card(
        NAME,
        "blue-progress",
        Plate::flat(BLUE, 0.0),
        pac_men(["12", "03"], false),
    )
}

pub fn hud() -> Item {
    use {
        HorizontalAlignment::*,
        VerticalAlignment::{Bottom, Top},
    };
    let corner = |id, glyph, across, down| icon_button(id, id, glyph).across(across).down(down);
    let top = |id, glyph, side| corner(id, glyph, side, Top).margin(8.0, 14.0);
    let bottom = |id, glyph, side| corner(id, glyph, side, Bottom).margin(14.0, 22.0);
    let urgent = Plate {
        outline: WHITE,
        ..Plate::flat(Color::TRANSPARENT, 999.0)
    };
    let number = layers([layers([readout("level", 34.0, WHITE)]).id("level-counter")]);
    let history = [("undo", glyph::UNDO), ("redo", glyph::REDO)]
        .map(|(id, glyph)| icon_button(id, id, glyph));
    let middle = column(
        0.0,
        [
            spacer(0.0).height(14.0),
            number.id("number").size(96.0, TOUCH).centred(),
            layers([label("blue-nudge", 15.0, WHITE).down(Top)])
                .padding(16.0, 0.0)
                .height(40.0),
            layers([layers([]).id("board").margin(12.0, 4.0)]).grow(1.0),
        ],
    );
    // In landscape these keep the board clear of the corner buttons.
    let edge = |width, height| spacer(0.0).at_least(width, height);
    let page = column(
        0.0,
        [
            edge(68.0, 0.0),
            middle.grow(1.0),
            row(8.0, history).turning().centred(),
            edge(20.0, 22.0),
        ],
    );
    layers([
        top("back", glyph::BACK, Left),
        top("menu", glyph::MENU, Right),
        page.turning(),
        bottom("hint", glyph::HINT, Left),
        bottom("reset", glyph::RESET, Right)
            .edit(|button: &mut Button| button.selected_plate = urgent),
    ])
}

pub fn menu() -> Item {
    levels_menu(NAME)
}

pub fn help() -> Item {
    help_dialog(
        NAME,
        pac_men(["13", "23"], true),
        pac_men(["12", "03"], true),
    )
}

/// The ending, which follows the last level.
pub fn result() -> Item {
    let white = |id| {
        button(id, id, [label(id, 17.0, BLUE)])
            .height(52.0)
            .plate(Plate::flat(WHITE, 999.0))
    };
    let words = column(
        8.0,
        [
            label("blue-ending", 34.0, WHITE),
            label("blue-solved", 17.0, WHITE),
            label("blue-thanks", 17.0, WHITE),
            spacer(0.0).height(12.0),
            white("levels"),
            white("again"),
            result_tools(Some("back"), WHITE),
        ],
    );
    let picture = layers([pac_men(["12", "03"], false)])
        .size(150.0, 150.0)
        .centred();
    column(
        32.0,
        [
            picture,
            words.at_least(270.0, 0.0).at_most(270.0, ANY).centred(),
        ],
    )
    .turning()
    .centred()
}

/// Four pac-men. Each digit is a mouth: 0 is up and right, then clockwise.
fn pac_men(rows: [&str; 2], backed: bool) -> Item {
    let mut picture = Picture::new(&rows, if backed { 0.3 } else { 0.0 });
    if backed {
        picture.backing(Plate::flat(BLUE, 0.25), 0.0);
    }
    for (centre, mouth) in picture::cells(&rows) {
        let way = match mouth {
            '0' => [1.0, -1.0],
            '1' => [1.0, 1.0],
            '2' => [-1.0, 1.0],
            _ => [-1.0, -1.0],
        };
        picture.add(centre, 0.84, Plate::flat(WHITE, 9.0));
        picture.add(
            centre + Vector2::from(way) * 0.23,
            0.46,
            Plate::flat(BLUE, 0.0),
        );
    }
    picture.into()
}
