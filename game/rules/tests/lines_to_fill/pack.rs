//! Reading packs as people type and save them.

use proptest::prelude::*;
use quintet_rules::lines_to_fill::{MAX_LEVELS, Pack};

use crate::{common::seeded, support::level};

const CLEAN: &str = "# Two levels.\nlevel 1\n211\n103\n\nlevel 2\n21\n";

#[test]
fn levels_are_numbered_from_one() {
    let pack = Pack::parse(CLEAN).unwrap();
    assert_eq!(pack.len(), 2);
    let (first, second) = (level("211/103"), level("21"));
    let found = [0, 1, 2, 3, u32::MAX].map(|number| pack.level(number));
    assert_eq!(found, [None, Some(&first), Some(&second), None, None]);
}

#[test]
fn untidy_files_load_as_clean_ones_do() {
    let cases = [
        &format!("\u{feff}{CLEAN}"),
        &CLEAN.replace('\n', "\r\n"),
        &CLEAN.replace('\n', "\r"),
        &CLEAN.replace('\n', " \t\n\n\u{a0} "),
        CLEAN.trim_end(),
        "LEVEL\n211 # top\n103\nLevel 02: # a title\n21",
        "level1\n2 1 1\n1\t03\n[level 2]\n2  1",
        "level 1,,\n2,1,1\n1; 0; 3;\n,,\n\"level 2\",,\n\"2\",\"1\",",
        "level 1\n[\n  [2, 1, 1],\n  [1, 0, 3],\n];\nlevel 2\n{(2, 1)}",
        "level 1\n[[2,1,1],[1,0,3]]\n\u{feff}level 2\n[21]",
    ];
    for text in cases {
        assert_eq!(
            Pack::parse(text),
            Ok(Pack::parse(CLEAN).unwrap()),
            "{text:?}"
        );
    }
}

#[test]
fn each_fault_is_refused_with_its_line() {
    let cases = [
        ("", 1, "no levels"),
        ("# Nothing.\n\n", 1, "no levels"),
        ("\n211", 2, "in no level"),
        ("level 1\n21\nlevel 1\n21", 3, "must be \"level 2\""),
        ("level 1 2111", 1, "must be \"level 1\""),
        ("level 1\nlevel 2\n21", 1, "no rows"),
        ("level 1\n21\nlevel 2", 3, "no rows"),
        ("level 1\n21O", 2, "'O' is not a digit"),
        ("level 1\n2,-1", 2, "'-' is not a digit"),
        ("level 1\n2,10,1", 2, "exactly one digit"),
        ("level 1\n2,,1", 2, "exactly one digit"),
        ("level 1\n,2,1\n1,1,", 2, "exactly one digit"),
        ("level 1\n211\n1#1", 3, "row 2 has 1 cells"),
        ("level 1\r\n211\r\n\r\n11\r\n", 4, "row 2 has 2 cells"),
        ("level 1\n21\n\n21", 4, "start 2 is used again"),
        ("level 1\n21\n18", 3, "the limit is 6 lines"),
        ("\nlevel 1\n11", 2, "no start"),
        ("level 1\n23", 1, "nothing to fill"),
        ("level 1\n2111111111111", 2, "the limit is 12x12"),
        (
            &format!("level 1\n2\n{}", "1\n".repeat(99)),
            14,
            "the limit is 12x12",
        ),
        (
            &"level\n21\n".repeat(MAX_LEVELS + 1),
            20_001,
            "limit of 10000 levels",
        ),
    ];
    for (text, line, reason) in cases {
        let message = Pack::parse(text).unwrap_err().to_string();
        let names_line = message.starts_with(&format!("line {line}: "));
        assert!(
            names_line && message.contains(reason),
            "{text:.40}: {message}"
        );
    }
}

#[test]
fn a_pack_can_be_as_large_as_the_limit() {
    let text = "level\n21\n".repeat(MAX_LEVELS);
    assert_eq!(Pack::parse(&text).unwrap().len(), MAX_LEVELS);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_is_read_or_refused_at_one_of_its_lines(
        text in "(level\n|leveé|[0-9]{1,14}|[\\[\\], #]|\n|\\PC){0,40}",
    ) {
        if let Err(error) = Pack::parse(&text) {
            prop_assert!((1..=text.lines().count().max(1)).contains(&error.line));
        }
    }
}
