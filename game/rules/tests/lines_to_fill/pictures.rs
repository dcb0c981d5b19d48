//! A level's outline, and the picture that a pack gives it.

use quintet_rules::{Cell, lines_to_fill::Pack};

use crate::support::level;

const FLAG: &str = "color r e53935\ncolor w FFFFFF\nlevel 1\n21\nlevel 2\n210\n100\n\
                    paint rrw\npaint w..\nname fr Drapeau à damier\nname en Flag\n";

#[test]
fn only_walls_that_tiles_enclose_are_inside_the_outline() {
    let cases: [(&str, &[(u8, u8)]); 4] = [
        ("0210/1111/0110", &[]),
        ("2111/1001/1111", &[(1, 1), (1, 2)]),
        ("2111/1001/1101", &[]),
        ("021/101/111", &[(1, 1)]),
    ];
    for (text, inner) in cases {
        let found: Vec<_> = level(text)
            .inner_walls()
            .map(|cell| (cell.row, cell.col))
            .collect();
        assert_eq!(found, inner, "{text}");
    }
}

#[test]
fn a_picture_colours_tiles_and_walls_and_falls_back_on_its_english_name() {
    let pack = Pack::parse(FLAG).unwrap();
    assert_eq!([0, 1, 3].map(|number| pack.picture(number)), [None; 3]);
    let picture = pack.picture(2).unwrap();
    let colors =
        [(0, 0), (0, 2), (1, 1), (9, 9)].map(|(row, col)| picture.color(Cell::new(row, col)));
    assert_eq!(
        colors,
        [Some([0xe5, 0x39, 0x35]), Some([255; 3]), None, None]
    );
    assert_eq!(
        ["fr", "tr"].map(|code| picture.name(code)),
        ["Drapeau à damier", "Flag"]
    );
}

#[test]
fn untidy_pictures_load_as_clean_ones_do() {
    for text in [
        FLAG.replace('\n', " \r\n"),
        FLAG.replace('\n', ",,\n")
            .replace("paint rrw", "Paint,r,r,w"),
        FLAG.replace("name fr ", "NAME\tFR:  ")
            .replace('à', "a\u{300}"),
        FLAG.replace("name en Flag", "\"name\";\"en\";\"Flag\" # checked"),
    ] {
        assert_eq!(Pack::parse(&text), Pack::parse(FLAG), "{text}");
    }
}

#[test]
fn each_fault_in_a_picture_is_refused_with_its_line() {
    let cases = [
        ("e53935", "#e53935", 1, "six hex digits with no #"),
        ("e53935", "e5393", 1, "six hex digits"),
        ("color w FFFFFF", "paint r", 2, "in no level"),
        ("paint rrw", "paint rgw", 8, "'g' is no colour yet"),
        ("paint rrw", "paint rr", 5, "2 paint rows of 3 cells"),
        ("paint rrw\npaint w..\n", "", 5, "2 paint rows of 3 cells"),
        ("paint w..", "paint ...", 5, "tile at row 2, column 1"),
        (
            "name fr Drapeau à damier\nname en Flag",
            "",
            5,
            "needs a name",
        ),
        ("name en Flag", "name Flag", 11, "a language's two letters"),
        (
            "name en Flag",
            "name fr Flag",
            11,
            "already has a name in fr",
        ),
        ("à", "\u{fffd}", 10, "UTF-8"),
    ];
    for (old, new, line, reason) in cases {
        let error = Pack::parse(&FLAG.replace(old, new)).unwrap_err();
        assert!(
            error.line == line && error.to_string().contains(reason),
            "{new}: {error}"
        );
    }
}
