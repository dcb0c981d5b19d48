//! The list of levels.

use quintet_rules::order::{MAX_LEVELS, Order, OrderError};

fn read(bytes: &[u8]) -> Result<Order, OrderError> {
    Order::parse(&String::from_utf8_lossy(bytes))
}

#[test]
fn levels_count_from_1_and_may_repeat() {
    let order = Order::parse("cross\nFächer_2-b\ncross").unwrap();
    let scenes = [0, 1, 2, 3, 4, u32::MAX].map(|level| order.scene(level));
    assert_eq!(
        scenes,
        [
            None,
            Some("cross"),
            Some("Fächer_2-b"),
            Some("cross"),
            None,
            None
        ]
    );
    assert_eq!(order.last(), 3);
}

#[test]
fn a_list_reads_the_same_however_it_is_saved() {
    let plain = Order::parse("cross\ndarts").unwrap();
    let files: [&[u8]; 6] = [
        b"cross\r\ndarts\r\n",
        b"cross\rdarts\r",
        b"\xef\xbb\xbfcross\ndarts",
        b"\n\t cross \n\n\ndarts\xc2\xa0\n",
        b"# Touch\ncross.rgs # easy\n#fans\ndarts",
        b"# F\xe4cher\ncross\ndarts",
    ];
    for bytes in files {
        assert_eq!(read(bytes).as_ref(), Ok(&plain), "{bytes:?}");
    }
}

#[test]
fn a_title_follows_a_colon_and_is_otherwise_the_name() {
    let list = Order::parse("wide.rgs : Wide: 7×4 # new\n\nplain\nbare: ").unwrap();
    let entries = list
        .entries()
        .iter()
        .map(|entry| (&*entry.name, &*entry.title, entry.line));
    assert_eq!(
        entries.collect::<Vec<_>>(),
        [
            ("wide", "Wide: 7×4", 1),
            ("plain", "plain", 3),
            ("bare", "bare", 4)
        ]
    );
}

#[test]
fn an_accent_may_be_a_separate_character() {
    assert_eq!(
        Order::parse("Fa\u{308}cher").unwrap().scene(1),
        Some("Fächer")
    );
}

#[test]
fn a_wrong_name_is_quoted_with_its_line() {
    for name in ["two names", "a,b", "../cross", "cross.txt", ".rgs"] {
        let error = Order::parse(&format!("# Touch\r\ncross\r\n{name}")).unwrap_err();
        assert_eq!(error, OrderError::BadName(3, name.to_owned()));
        assert!(error.to_string().starts_with("line 3: ") && error.to_string().contains(name));
    }
    let long = Order::parse(&"?".repeat(1_000));
    assert_eq!(long, Err(OrderError::BadName(1, "?".repeat(40))));
}

#[test]
fn another_encoding_is_named_as_the_cause() {
    let utf16 = |text: &str| {
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        read(&utf16("\u{feff}# Touch\ncross")),
        Err(OrderError::NotUtf8(1))
    );
    assert_eq!(read(&utf16("cross")), Err(OrderError::NotUtf8(1)));
    assert_eq!(read(b"cross\nF\xe4cher"), Err(OrderError::NotUtf8(2)));
}

#[test]
fn a_list_has_from_one_level_to_the_limit() {
    assert_eq!(Order::parse(""), Err(OrderError::Empty));
    assert_eq!(Order::parse("# Touch\n\n"), Err(OrderError::Empty));
    let list = |levels| Order::parse(&"cross\n".repeat(levels));
    assert_eq!(list(MAX_LEVELS).unwrap().last() as usize, MAX_LEVELS);
    assert_eq!(
        list(MAX_LEVELS + 1),
        Err(OrderError::TooMany(MAX_LEVELS + 1))
    );
}
