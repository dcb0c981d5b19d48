use super::{board, device};
use quintet_game::platform::{
    Key::{self, *},
    News,
    mirror::{Element, Mirror},
};
use quintet_harness::{Player, Screen};
use quintet_rules::{Cell, order::Order};
use std::fs;

fn focused(screen: &Mirror) -> Element {
    let mut all = screen.elements.iter();
    let found = all.find(|element| Some(&element.key) == screen.focus.as_ref());
    found.expect("something has the focus").clone()
}

fn tab_to(player: &Player, key: &str) {
    for _ in 0..80 {
        if player.screen().focus.as_deref() == Some(key) {
            return;
        }
        player.press(&[Next]);
    }
    panic!("Tab does not lead to {key}");
}

fn press_control(player: &Player, id: &str) {
    tab_to(player, &player.screen().control(id).key);
    player.press(&[Press]);
}

fn arrows_to(player: &Player, to: Cell) {
    let from = focused(&player.screen());
    let [row, col] = ["row", "col"].map(|name| from.data[name].parse::<u8>().unwrap());
    for (arrow, times) in [
        (Up, row.saturating_sub(to.row)),
        (Down, to.row.saturating_sub(row)),
        (Left, col.saturating_sub(to.col)),
        (Right, to.col.saturating_sub(col)),
    ] {
        player.press(&vec![arrow; times.into()]);
    }
    assert_eq!(focused(&player.screen()).key, player.screen().cell(to).key);
}

fn heard(player: &Player) -> String {
    player.screen().announcement.1
}

#[test]
fn lights_out_is_opened_played_and_left() {
    let player = Player::start(&device(), "");
    assert_eq!(player.screen().focus, None);
    press_control(&player, "lights-out");
    press_control(&player, "skip");
    let start = board(&player.screen());
    player.press(&[Press]);
    assert!(heard(&player).ends_with("lights on"));
    let moved = board(&player.screen());
    for (key, expected) in [(Undo, &start), (Redo, &moved), (Undo, &start)] {
        player.press(&[key]);
        assert_eq!(&board(&player.screen()), expected);
    }
    player.press(&[Hint]);
    assert!(focused(&player.screen()).data.contains_key("hint"));
    assert!(heard(&player).starts_with("Hint: Row"));
    for cell in player.screen().solution() {
        arrows_to(&player, cell);
        player.press(&[Press]);
    }
    assert!(heard(&player).contains("Level Complete. 2 of 3 stars"));
    player.press(&[Press]);
    assert_eq!(player.screen().address, "#/lights-out/2");
    player.press(&[Back]);
    assert_eq!(focused(&player.screen()).data["id"], "lights-out");
    player.tap("settings");
    assert_eq!(player.screen().focus, None, "a touch hides the focus");
}

#[test]
fn sliders_and_switches_take_keys_and_a_dialog_keeps_the_focus() {
    let player = Player::start(&device(), "");
    press_control(&player, "settings");
    let music = player.screen().value("music");
    player.press(&[Left, Left, Right, Down, Down, Press]);
    assert_eq!(player.screen().value("music"), music - 5);
    assert_eq!(player.screen().value("vibration"), 0);
    for key in [Next, Previous, Down, Up] {
        player.press(&[key; 8]);
        assert!(focused(&player.screen()).key.starts_with("settings/"));
    }
    player.press(&[Back]);
    assert_eq!(focused(&player.screen()).data["id"], "settings");
}

#[test]
fn a_line_is_drawn_by_the_arrows_and_escape_takes_it_back() {
    let player = Player::start(&device(), "#/lines-to-fill/40");
    let start = player.screen();
    player.press(&[Hint]);
    let mut states = player
        .screen()
        .cells()
        .into_iter()
        .map(|(_, cell)| cell.data["state"].clone())
        .collect::<Vec<_>>();
    states.retain(|state| state != "empty" && player.screen().cells_in(state).len() > 1);
    let (line, drawn) = (&states[0], player.screen().cells_in(&states[0]));
    player.press(&[Undo]);
    let head = start.cells_in(line)[0];
    let step = |arrow: Key| match arrow {
        Up => Cell::new(head.row.wrapping_sub(1), head.col),
        Down => Cell::new(head.row + 1, head.col),
        Left => Cell::new(head.row, head.col.wrapping_sub(1)),
        _ => Cell::new(head.row, head.col + 1),
    };
    let arrow = [Up, Down, Left, Right]
        .into_iter()
        .find(|arrow| drawn.contains(&step(*arrow)))
        .unwrap();
    let grab = News::Activated(start.cell(head).key.clone());

    player.report(grab.clone());
    player.press(&[arrow]);
    assert_eq!(focused(&player.screen()).key, start.cell(step(arrow)).key);
    assert_eq!(player.screen().cells_in(line).len(), 2);
    player.press(&[Back]);
    assert_eq!(board(&player.screen()), board(&start));

    player.report(grab);
    player.press(&[arrow, Press]);
    assert_eq!(player.screen().cells_in(line).len(), 2);
    assert!(player.screen().is_enabled("undo") && !player.screen().data.contains_key("holding"));
}

#[test]
fn a_word_is_chosen_by_its_ends() {
    let player = Player::start(&device(), "#/word-search/fruits/en/8x8");
    let start = player.screen();
    let word = start.having("word")[0];
    let cells = start.cells_of(&word.data["word"]);
    player.press(&[Right]);
    for end in [cells[0], cells[cells.len() - 1]] {
        arrows_to(&player, end);
        player.press(&[Press]);
    }
    assert_eq!(heard(&player), format!("Found {}", word.label));
}

#[test]
fn a_piece_is_carried_by_the_arrows() {
    let player = Player::start(&device(), "#/fill-the-gap");
    let start = board(&player.screen());
    player.press(&[Next, Press]);
    assert!(!player.screen().cells_in("ghost").is_empty());
    player.press(&[Back]);
    assert_eq!(board(&player.screen()), start);

    player.press(&[Press]);
    let ghost = player.screen().cells_in("ghost");
    player.press(&[Up, Up, Left, Press]);
    let moved: Vec<_> = ghost
        .iter()
        .map(|cell| Cell::new(cell.row - 2, cell.col - 1))
        .collect();
    assert_eq!(player.screen().cells_in("filled"), moved);
    assert!(focused(&player.screen()).data.contains_key("piece"));
}

#[test]
fn an_arrow_steps_over_an_empty_place_in_the_dock() {
    let player = Player::start(&device(), "#/fill-the-gap");
    let middle = player.screen().having("piece")[1].key.clone();
    player.report(News::Activated(middle));
    player.press(&[Press]);
    for (width, height, arrows) in [
        (320, 568, [Right, Left]),
        (390, 844, [Right, Left]),
        (844, 390, [Down, Up]),
    ] {
        player.resize(width, height);
        tab_to(&player, &player.screen().having("piece")[0].key);
        for (arrow, place) in arrows.into_iter().zip(["2", "0"]) {
            player.press(&[arrow]);
            let reached = focused(&player.screen());
            assert_eq!(
                reached.data.get("place").map(String::as_str),
                Some(place),
                "{width}x{height}: {arrow:?} led to {}",
                reached.key
            );
        }
    }
}

#[test]
fn every_blue_level_is_won_by_the_keys() {
    let device = device();
    device.set_reduced_motion(true);
    let last = Order::parse(&fs::read_to_string("data/blue/levels.txt").unwrap())
        .unwrap()
        .last();
    let player = Player::start(&device, "#/blue");
    for level in 1..=last {
        player.press(&[Hint]);
        assert!(heard(&player).starts_with("Hint: "), "level {level}");
        let mut is_first_move = true;
        while player.screen().address == format!("#/blue/{level}")
            && player.screen().data["phase"] == "playing"
        {
            player.press(&[Hint]);
            let shape = focused(&player.screen());
            assert!(shape.data.contains_key("hint"), "level {level}: {shape:?}");
            if std::mem::take(&mut is_first_move) {
                player.press(&[Next]);
                tab_to(&player, &shape.key);
            }
            player.press(&[Press]);
            let way = || {
                focused(&player.screen()).data["landing"]
                    .parse::<Key>()
                    .unwrap()
            };
            match shape.data["gesture"].as_str() {
                "swipe" | "turn" => player.press(&[way()]),
                "drag" | "trace" => player.press(&[Press]),
                _ => {}
            }
            assert!(
                player.screen().having("hint").is_empty(),
                "level {level} refused {shape:?}"
            );
        }
        if level == 25 {
            press_control(&player, "next-chapter");
        }
    }
    let (heard, solved) = (heard(&player), format!("You have solved {last} of {last}"));
    assert!(heard.contains(&solved), "{heard}");
}

#[test]
fn the_arrows_choose_where_a_blue_shape_lands() {
    let device = device();
    let order = Order::parse(&fs::read_to_string("data/blue/levels.txt").unwrap()).unwrap();
    let level = (1..=order.last())
        .find(|level| order.scene(*level) == Some("knot"))
        .unwrap();
    let player = Player::start(&device, &format!("#/blue/{level}"));
    player.press(&[Next, Press]);
    let first = focused(&player.screen());
    let moved = [Left, Down, Right, Up].into_iter().any(|arrow| {
        player.press(&[arrow]);
        focused(&player.screen()).key != first.key
    });
    assert!(moved && focused(&player.screen()).data.contains_key("landing"));
    assert!(!player.screen().is_enabled("undo"));
    player.press(&[Press]);
    assert!(player.screen().is_enabled("undo"));
}
