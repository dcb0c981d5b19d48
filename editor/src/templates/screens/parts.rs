//! The palette, and the pieces that several screens share.

use super::kit::{Item, button, column, icon, item, label, layers, row, spacer};
use fyrox::{
    core::color::Color,
    gui::{HorizontalAlignment, UiNode, VerticalAlignment},
};
pub use quintet_game::shell::palette::rgb;
use quintet_game::shell::ui::widgets::{Button, Flow, Gauge, Label, Plate, Role, Stars};

pub const WHITE: Color = Color::WHITE;
pub const SOFT: Color = rgb(0xcfc6e6);
pub const AMBER: Color = rgb(0xffb21e);
pub const GREEN: Color = rgb(0x9ccc65);
pub const INK: Color = rgb(0x2a1500);
/// Lifts a control off a card.
pub const RAISED: Color = Color::from_rgba(255, 255, 255, 20);

pub const ANY: f32 = f32::INFINITY;
/// The side of an icon button: over the 44 that a finger needs.
pub const TOUCH: f32 = 48.0;

/// Glyphs of the icon font.
pub mod glyph {
    pub const BACK: char = '\u{e138}';
    pub const FORWARD: char = '\u{e13a}';
    pub const MENU: char = '\u{e1fe}';
    pub const HINT: char = '\u{e2dc}';
    pub const UNDO: char = '\u{e08a}';
    pub const REDO: char = '\u{e08c}';
    pub const RESET: char = '\u{e038}';
    pub const SETTINGS: char = '\u{e272}';
    pub const CLOSE: char = '\u{e4f6}';
    pub const LEVELS: char = '\u{e464}';
    pub const HELP: char = '\u{e3e8}';
    pub const MUSIC: char = '\u{e340}';
    pub const EFFECTS: char = '\u{e44a}';
    pub const VIBRATION: char = '\u{e4d8}';
    pub const NEXT: char = '\u{e06c}';
    pub const CROWN: char = '\u{e616}';
    pub const TIMER: char = '\u{e492}';
    pub const WRITE: char = '\u{e3b4}';
    pub const TICK: char = '\u{e182}';
    pub const BOARDS: char = '\u{ec5e}';
    pub const CALENDAR: char = '\u{e10a}';
    pub const STREAK: char = '\u{e242}';
    pub const STATISTICS: char = '\u{e150}';
    pub const SHARE: char = '\u{e408}';
    pub const LINK: char = '\u{e2e2}';
    pub const SAVE: char = '\u{e248}';
    pub const COPY: char = '\u{e1ca}';
    pub const OPEN: char = '\u{e256}';
    pub const PASTE: char = '\u{e198}';
    pub const ABOUT: char = '\u{e2ce}';
    pub const LANGUAGE: char = '\u{e4a2}';
    pub const MOTION: char = '\u{e5d2}';
    pub const KEYS: char = '\u{e2d8}';
    pub const BACKUP: char = '\u{e00c}';
}

pub fn card_plate() -> Plate {
    Plate {
        bottom: rgb(0x1c1a2b),
        outline: WHITE.with_new_alpha(26),
        glow: Color::from_rgba(0, 0, 0, 130),
        glow_size: 36.0,
        ..Plate::flat(rgb(0x292640), 26.0)
    }
}

/// For the one thing on a screen that the player most likely wants.
fn primary_plate() -> Plate {
    Plate {
        bottom: rgb(0xff9a0d),
        glow: AMBER.with_new_alpha(70),
        glow_size: 18.0,
        ..Plate::flat(rgb(0xffcb45), 999.0)
    }
}

pub fn icon_button(id: &str, message: &str, glyph: char) -> Item {
    button(id, message, [icon(glyph, 24.0, WHITE)]).size(TOUCH, TOUCH)
}

/// A label that the mirror lists as the read-out `name`.
pub fn readout(name: &str, size: f32, color: Color) -> Item {
    label(&format!("{name}-value"), size, color)
        .edit(|label: &mut Label| label.readout = name.into())
}

pub fn stars(size: f32, pops: bool) -> Item {
    let mut stars = Stars::default();
    (stars.size, stars.pops) = (size, pops);
    (stars.earned_color, stars.missed_color) = (AMBER, WHITE.with_new_alpha(36));
    item("Stars", UiNode::new(stars))
}

/// A card in the middle of the screen, with a title and a button that closes it.
pub fn dialog(title: &str, content: impl IntoIterator<Item = Item>) -> Item {
    card_dialog(title, None, content, 360.0)
}

/// A dialog that spreads out on a wide screen.
pub fn wide_dialog(title: &str, content: impl IntoIterator<Item = Item>) -> Item {
    card_dialog(title, None, content, 640.0)
}

/// A puzzle's menu, which has Share beside its title.
pub fn menu_dialog(puzzle: &str, content: impl IntoIterator<Item = Item>) -> Item {
    let share = icon_button("share", "share", glyph::SHARE);
    card_dialog(puzzle, Some(share), content, 360.0)
}

/// Two columns of a wide dialog, which stand side by side in landscape.
pub fn halves(halves: [Vec<Item>; 2]) -> Item {
    let half =
        |lines: Vec<Item>| column(5.0, lines.into_iter().map(|line| line.height(54.0))).grow(1.0);
    column(5.0, halves.map(half)).turning()
}

/// `middle` between the buttons Earlier and Later, which are named by `subject`'s messages.
pub fn pager(subject: &str, middle: Item) -> Item {
    let arrow = |id, glyph| icon_button(id, &format!("{subject}-{id}"), glyph);
    row(
        0.0,
        [
            arrow("earlier", glyph::BACK),
            layers([middle]).grow(1.0),
            arrow("later", glyph::FORWARD),
        ],
    )
}

fn card_dialog(
    title: &str,
    tool: Option<Item>,
    content: impl IntoIterator<Item = Item>,
    widest: f32,
) -> Item {
    let title = label(title, 24.0, WHITE).edit(|label: &mut Label| label.is_heading = true);
    let title = layers([title.left().height(TOUCH)])
        .padding(8.0, 0.0)
        .grow(1.0);
    let header =
        row(0.0, [title])
            .holding(tool)
            .holding([icon_button("close", "close", glyph::CLOSE)]);
    let card = column(5.0, [header])
        .holding(content)
        .id("card")
        .plate(card_plate());
    layers([card.padding(14.0, 10.0).at_most(widest, ANY).centred()]).padding(10.0, 0.0)
}

/// An icon and its name, for one line of a dialog.
pub fn line_start(glyph: char, message: &str) -> [Item; 2] {
    [
        icon(glyph, 24.0, AMBER),
        layers([label(message, 17.0, WHITE).left()]).grow(1.0),
    ]
}

pub fn menu_line(id: &str, glyph: char) -> Item {
    as_line(button(id, id, line_start(glyph, id)).holding([icon(glyph::FORWARD, 17.0, SOFT)]))
}

pub fn gauge(is_switch: bool) -> Item {
    let mut gauge = Gauge::default();
    gauge.is_switch = is_switch;
    (gauge.track_color, gauge.fill_color, gauge.knob_color) = (rgb(0x564e73), AMBER, WHITE);
    item("Gauge", UiNode::new(gauge)).down(VerticalAlignment::Center)
}

/// A line of a dialog that turns something on and off.
pub fn switch_line(id: &str, glyph: char) -> Item {
    let line = button(id, id, line_start(glyph, id)).holding([gauge(true).size(52.0, 30.0)]);
    as_line(line).edit(|button: &mut Button| button.role = Role::Switch)
}

/// Lays `line` out as one line of a dialog.
pub fn as_line(line: Item) -> Item {
    line.flow(Flow::Row, 14.0)
        .padding(16.0, 0.0)
        // A low screen squeezes the lines.
        .grow(1.0)
        .at_least(0.0, 44.0)
        .at_most(ANY, 56.0)
        .plate(Plate::flat(RAISED, 16.0))
}

/// A wide button for what the player most likely wants.
pub fn primary_button(id: &str) -> Item {
    button(id, id, [label(id, 17.0, INK)])
        .height(52.0)
        .plate(primary_plate())
}

/// A bar that shows the part `progress`.
pub fn progress_bar(track: Color, fill: Color) -> Item {
    let bar = gauge(false).height(6.0).edit(|gauge: &mut Gauge| {
        (gauge.track_color, gauge.fill_color, gauge.knob_color) = (track, fill, Color::TRANSPARENT);
    });
    layers([bar]).id("progress")
}

/// Dresses a button that can be the chosen one of several.
pub fn choice(button: Item, radius: f32) -> Item {
    let chosen = Plate {
        outline: AMBER,
        ..Plate::flat(AMBER.with_new_alpha(36), radius)
    };
    button
        .plate(Plate::flat(RAISED, radius))
        .edit(|button: &mut Button| button.selected_plate = chosen)
}

/// A puzzle's card on the hub. `progress` is the message under its name.
pub fn hub_card(puzzle: &str, progress: &str, plate: Plate, picture: Item) -> Item {
    let names = column(
        0.0,
        [
            label(puzzle, 24.0, WHITE).left().height(31.0),
            label(progress, 15.0, WHITE).left().height(20.0),
        ],
    );
    let names = layers([names.down(VerticalAlignment::Center)])
        .grow(1.0)
        .at_least(162.0, 0.0);
    button(
        puzzle,
        &format!("{puzzle}-spoken"),
        [
            names,
            layers([picture])
                .padding(0.0, 9.0)
                .grow(1.0)
                .at_most(136.0, ANY),
        ],
    )
    .flow(Flow::Row, 0.0)
    .padding(20.0, 0.0)
    .grow(1.0)
    .at_most(ANY, 232.0)
    .plate(Plate {
        radius: 26.0,
        outline: WHITE.with_new_alpha(22),
        ..plate
    })
}

/// The sentence that teaches a puzzle. Its height is kept when it is empty, so no board shifts.
/// A daily or shared board is named there instead.
pub fn goal(puzzle: &str) -> Item {
    let line = |id, message: &str| layers([label(message, 15.0, WHITE)]).id(id);
    layers([
        line("goal", &format!("{puzzle}-goal")),
        line("occasion", "occasion"),
    ])
    .height(22.0)
}

/// Back and Menu in the corners, then `status`, the board and the tools, which have `tool_plate`.
/// On a tall screen the status sits up to `drop` from the top. `below` goes under the board.
pub fn puzzle_hud(status: Item, drop: f32, tool_plate: &Plate, below: Option<Item>) -> Item {
    let corner = |id, glyph, side| {
        icon_button(id, id, glyph)
            .across(side)
            .down(VerticalAlignment::Top)
            .margin(8.0, 8.0)
    };
    let tools = [
        ("hint", glyph::HINT),
        ("undo", glyph::UNDO),
        ("redo", glyph::REDO),
        ("reset", glyph::RESET),
    ];
    let tools = tools.map(|(id, glyph)| {
        icon_button(id, id, glyph)
            .size(58.0, 58.0)
            .plate(tool_plate.clone())
    });
    // In landscape these keep the two columns clear of the corner buttons.
    let edge = |tallest| spacer(0.05).at_least(56.0, 12.0).at_most(ANY, tallest);
    let board = layers([layers([]).id("board").margin(10.0, 10.0)]).grow(1.0);
    let page = column(
        0.0,
        [
            edge(drop).grow(drop / 600.0),
            status.named("Status").centred(),
            board,
        ],
    )
    .holding(below)
    .holding([
        row(14.0, tools).named("Tools").turning().centred(),
        edge(40.0),
    ]);
    layers([
        corner("back", glyph::BACK, HorizontalAlignment::Left),
        corner("menu", glyph::MENU, HorizontalAlignment::Right),
        page.turning(),
    ])
}

/// The menu of a puzzle that has levels.
pub fn levels_menu(puzzle: &str) -> Item {
    let lines = [
        ("levels", glyph::LEVELS),
        ("boards", glyph::BOARDS),
        ("help", glyph::HELP),
        ("settings", glyph::SETTINGS),
    ];
    menu_dialog(puzzle, lines.map(|(id, glyph)| menu_line(id, glyph)))
}

/// How to play, shown by the pictures `before` and `after` a move.
pub fn help_dialog(puzzle: &str, before: Item, after: Item) -> Item {
    let side = |picture| layers([picture]).grow(1.0);
    let example = row(
        8.0,
        [side(before), icon(glyph::NEXT, 24.0, SOFT), side(after)],
    );
    let text = column(
        8.0,
        [
            label(&format!("{puzzle}-help"), 17.0, WHITE).left(),
            label(&format!("{puzzle}-help-more"), 15.0, SOFT).left(),
        ],
    );
    dialog(
        "help",
        [
            example.padding(8.0, 4.0).grow(1.0).at_most(ANY, 140.0),
            text.padding(8.0, 8.0),
        ],
    )
}

/// The main button of a result card: `id`, or after a daily the way back to the others.
pub fn way_on(id: &str) -> Item {
    layers([
        layers([primary_button(id)]).id("unless-daily"),
        primary_button("dailies"),
    ])
}

/// The lesser buttons of a result card: `other`, and Share.
pub fn result_tools(other: Option<&str>, color: Color) -> Item {
    let plain = |id: &str| {
        button(id, id, [label(id, 17.0, color)])
            .padding(4.0, 0.0)
            .grow(1.0)
    };
    row(0.0, other.into_iter().chain(["share-result"]).map(plain)).height(44.0)
}

/// The card that ends a game. Back and Menu stay in reach beside it.
pub fn result_card(content: impl IntoIterator<Item = Item>) -> Item {
    let card = column(8.0, content).id("card").plate(card_plate());
    card.padding(22.0, 18.0).at_most(296.0, ANY).centred()
}
