//! Looks, packs, and the stars that they count.

use quintet_rules::{
    level_packs::LevelPack,
    looks::Looks,
    save::{LevelRecord, MemoryStorage, Outcome, Saves},
};

use crate::samples::day;

const LOOKS: &str = "# Cards\n#101010 = #202020 a card\n\n[0] Classic\n\n[10] Ice\n#202020 = #0000ff\n#FF0000 = #00ff00\n";
const PACKS: &str = "o = #ffffff disc\n[1] First\no o\n\n[21] Second\no\n";

/// As Windows, an old Mac and an untidy typist would save it.
fn as_people_save(text: &str) -> [String; 3] {
    [
        format!("\u{feff}{}", text.replace('\n', "\r\n")),
        text.replace('\n', "\r"),
        text.replace('\n', " \t\n").replace('[', " [ "),
    ]
}

#[test]
fn a_look_swaps_colours_after_the_puzzle_has() {
    let file = Looks::parse(LOOKS).unwrap();
    let ice = &file.worn(Some("ice")).unwrap().swaps;
    let shared = file.screens.then(ice);
    assert_eq!(shared.of([0x10; 3]), [0, 0, 0xff]);
    assert_eq!(shared.of([0xff, 0, 0]), [0, 0xff, 0]);
    assert_eq!(shared.of([1, 2, 3]), [1, 2, 3]);
    assert_eq!(
        ice.in_text("# é\no = #Ff0000 tile #12"),
        "# é\no = #00ff00 tile #12"
    );
    assert_eq!(file.worn(Some("Gone")).unwrap().title, "Classic");
    assert_eq!(
        [9, 10].map(|stars| file.next(stars).is_some()),
        [true, false]
    );
    for text in as_people_save(LOOKS) {
        assert_eq!(Looks::parse(&text).unwrap(), file);
    }
}

#[test]
fn a_fault_has_its_line() {
    for (text, fault) in [
        ("[0] A\n#123 = #456", "line 2: a swap is two colours"),
        (
            "[0] A\n#111111 = #222222\n#111111 = #333333",
            "line 3: that colour",
        ),
        ("[5] A", "line 1: the first look"),
        ("[0] A\n[0] B", "line 2: each number"),
        ("[0] A\n[3] a", "line 2: another look"),
        ("\n[ten] A", "line 2: a heading"),
    ] {
        let error = Looks::parse(text).unwrap_err().to_string();
        assert!(error.starts_with(fault), "{text}: {error}");
    }
    for (text, fault) in [
        ("[2] A", "line 1: the first pack"),
        ("o = #fff\n[1] A", "line 1: a key"),
        (
            "o = #ffffff disc\n[1] A\no\n[21] B\no\no x",
            "line 6: 'x' has no key",
        ),
    ] {
        let error = LevelPack::parse_all(text).unwrap_err().to_string();
        assert!(error.starts_with(fault), "{text}: {error}");
    }
    let many = String::from_iter((1..=1001).map(|first| format!("[{first}] A\n")));
    assert_eq!(LevelPack::parse_all(&many).unwrap_err().line, 1001);
}

#[test]
fn packs_and_puzzles_count_their_stars() {
    let mut saves = Saves::new(Box::new(MemoryStorage::default()));
    for (variant, level, stars) in [("classic", 20, 3), ("classic", 21, 0), ("wide", 1, 2)] {
        saves.record_win(
            "puzzle",
            variant,
            level,
            LevelRecord::earned(stars, 1, false),
        );
    }
    for (id, moves) in [(1, 9), (2, 5)] {
        let daily = Some(day("2027-01-01"));
        saves.record_outcome(
            "puzzle",
            Outcome {
                id,
                daily,
                moves,
                ..Outcome::default()
            },
        );
    }
    assert_eq!(saves.stars_earned("puzzle"), 3 + 1 + 2 + 1);

    let progress = saves.progress("puzzle", "classic");
    for text in as_people_save(PACKS) {
        let packs = LevelPack::parse_all(&text).unwrap();
        let read = packs
            .iter()
            .map(|pack| (&*pack.title, pack.last, pack.stars(&progress)));
        assert_eq!(
            Vec::from_iter(read),
            [("First", Some(20), 3), ("Second", None, 1)]
        );
    }
}
