//! Links that work.

use std::fmt::Debug;

use quintet_rules::{
    Cell,
    blue::{MAX_PARTS, Part, Role, Spot, mechanics::NAMES},
    fill_the_gap,
    lights_out::{self, Difficulty, Shape},
    lines_to_fill::{self, Recipe},
    link::{Link, Shared, find_address},
    word_search::{self, Language},
};

use crate::{
    common::rectangle,
    link_limits::forged,
    samples::{self, lights},
};

/// Players have sent these. Never edit them; add a fixture for a new version.
pub const LINKS_V1: &str = include_str!("../fixtures/links-v1.txt");

pub const LIGHTS_WITH_HOLE: &str = ".....x/..#..x/....../..x.xx";
pub const LINES_LEVEL: &str = "131111/111111/111111/111211/011110/001100";

fn round_trip<T: Shared + PartialEq + Debug>(board: &T) {
    let made = Link::new(board, Some("classic")).unwrap();
    let link = Link::parse(&made.to_string()).unwrap();
    assert_eq!(link, made);
    assert_eq!((link.puzzle(), link.scene()), (T::PUZZLE, Some("classic")));
    assert_eq!(&link.board::<T>().unwrap(), board);
}

#[test]
fn links_of_version_1_open() {
    let links: Vec<Link> = LINKS_V1
        .lines()
        .map(|line| Link::parse(line).unwrap())
        .collect();
    assert_eq!(links[0].board(), Ok(lights(LIGHTS_WITH_HOLE)));
    assert_eq!(links[1].board(), Ok(samples::lines(LINES_LEVEL)));
    let words: word_search::SharedBoard = links[2].board().unwrap();
    assert_eq!(
        (words.start.side(), words.start.words().len(), words.title),
        (14, 10, None)
    );
    assert_eq!(words.start.words()[1].spelling, "Bär");
    let gap: fill_the_gap::SharedBoard = links[3].board().unwrap();
    assert!(gap.fair && gap.start.shape().cells().eq(rectangle(7, 8)));
    assert_eq!(links[4].board(), Ok(samples::blue("merge")));

    assert!(links.iter().all(|link| link.scene().is_none()));
    let fingerprints: Vec<String> = links.iter().map(Link::fingerprint).collect();
    assert_eq!(
        fingerprints,
        [
            "8a2bfdbfa8d48581",
            "6a4da27c1b51a8b0",
            "258b1260b6d0eed8",
            "51eca4e65f64a62c",
            "99e7d7ae8b1e4567"
        ]
    );
}

#[test]
fn every_blue_design_round_trips() {
    for name in NAMES {
        round_trip(&samples::blue(name));
    }
}

#[test]
fn only_blues_second_chapter_needs_version_2() {
    for (index, name) in NAMES.iter().enumerate() {
        assert_eq!(
            samples::blue(name).version(),
            1 + index as u32 / 25,
            "{name}"
        );
    }
}

#[test]
fn the_largest_blue_level_fits_with_every_figure_placed_by_hand() {
    let tile = |index| Part {
        role: Role::Tile,
        at: Spot::new(index % 12, index / 12),
        value: 1,
        pattern: String::new(),
    };
    let mut board = samples::blue_of("cross", (0..MAX_PARTS as i16).map(tile).collect());
    for (index, figure) in (0_u8..).zip(&mut board.figures) {
        let jitter = |phase: f32| (f32::from(index) + phase).sin();
        figure.at = [jitter(0.1) * 9.0, jitter(0.2) * 9.0];
        figure.size = [jitter(0.3) + 1.5, jitter(0.4) + 1.5];
        figure.angle = jitter(0.5) * 180.0;
    }
    round_trip(&board);
}

#[test]
fn the_largest_boards_of_the_other_puzzles_round_trip() {
    let shape = Shape::new(rectangle(9, 9)).unwrap();
    let start = lights_out::generate(&shape, &Difficulty::default(), 50).board;
    round_trip(&lights_out::SharedBoard { start });

    let level = Recipe {
        rows: 12,
        cols: 12,
        lines: 6,
    }
    .candidates(0)
    .next()
    .unwrap();
    round_trip(&lines_to_fill::SharedBoard {
        start: lines_to_fill::Board::new(level),
    });

    let letters: Vec<char> = Language::Russian.alphabet().collect();
    let word = |n: usize| [n, n / 32, n * 7 / 3, n * 11 / 5].map(|at| letters[at % 32]);
    let list: Vec<String> = (0..400).map(|n| String::from_iter(word(n))).collect();
    let crowded = samples::words(&list.join(","), Language::Russian, 20);
    assert!(crowded.start.words().len() > 60);
    round_trip(&crowded);

    let mut gap = samples::gap(16, 16);
    let paint = |cell: Cell| (cell, cell.row * 16 + cell.col);
    let painted = rectangle(12, 15).into_iter().map(paint);
    gap.start = samples::dealer(&gap).start(gap.start.shape(), painted, u32::MAX);
    round_trip(&gap);
}

#[test]
fn markup_and_quotes_come_back_unchanged() {
    let text = r#"<script>alert("ü")</script> '&\ {$x}"#;
    round_trip(&word_search::SharedBoard {
        title: Some(text.into()),
        ..samples::german_words()
    });
    let mut blue = samples::blue("merge");
    (blue.nudge, blue.figures[0].name) = (text.into(), text.into());
    round_trip(&blue);
    let address = Link::new(&blue, Some(text)).unwrap().to_string();
    assert_eq!(find_address(&address), Some(address.as_str()));
}

#[test]
fn a_fingerprint_depends_on_the_board_alone() {
    let fingerprint = |text, scene| Link::new(&lights(text), scene).unwrap().fingerprint();
    let spaced = r#"{ "board": { "start": "xx" }, "puzzle": "lights-out" }"#;
    assert_eq!(
        forged("lights-out", spaced).unwrap().fingerprint(),
        fingerprint("xx", None)
    );
    assert_eq!(fingerprint("xx", Some("star")), fingerprint("xx", None));
    assert_ne!(fingerprint("x/x", None), fingerprint("xx", None));
}

#[test]
fn an_address_is_read_with_or_without_its_trimmings() {
    let address = LINKS_V1.lines().next().unwrap();
    for text in [&address[1..], &address[2..], &format!(" \t{address}/\r\n")] {
        assert_eq!(Link::parse(text).unwrap().to_string(), address);
    }
}

#[test]
fn an_address_is_found_as_people_paste_it() {
    let messages = [
        "@",
        "https://example.org/quintet/?from=chat@",
        "Quintet #12\r\n⭐⭐⭐ ##/##\r\nhttps://example.org/@\r\nBeat that!",
        "\"@\"",
        "'@'",
        "„@“",
        "<https://example.org/@>",
        "[play](https://example.org/@)",
        "[@]",
        "Try @.",
        "@, then tell me",
        "\u{feff}@\u{200b}",
    ];
    for address in LINKS_V1.lines().chain(["#/daily/lights-out/2026-12-25"]) {
        for message in messages {
            assert_eq!(
                find_address(&message.replace('@', address)),
                Some(address),
                "{message}"
            );
        }
    }
    for text in [
        "",
        "#/",
        "https://example.org/",
        &"#/blue ".repeat(1_000_000),
    ] {
        assert_eq!(find_address(text), None);
    }
}

#[test]
fn a_link_survives_the_loss_of_a_closing_dash_or_underscore() {
    let shape = Shape::new(rectangle(5, 5)).unwrap();
    let mut lost = std::collections::BTreeSet::new();
    for level in 1..=1_000 {
        let start = lights_out::generate(&shape, &Difficulty::default(), level).board;
        let link = Link::new(&lights_out::SharedBoard { start }, Some(&level.to_string())).unwrap();
        let whole = link.to_string();
        let trimmed = whole.trim_end_matches(['-', '_']);
        assert_eq!(Link::parse(trimmed), Ok(link));
        lost.insert(whole[trimmed.len()..].to_owned());
    }
    assert!(lost.contains("-") && lost.contains("_"), "{lost:?}");
}
