//! The worksheet's markup. How it falls on paper is for a browser to show.

use quintet_rules::{
    Cell,
    word_search::{Board, Directions, Language, Shows, Style, Word, Wording, Worksheet, hide_all},
};

const LINK: &str = "https://example.org/quintet/#/shared/word-search/2/AbC-_9";

fn word(spelling: &str, clue: Option<&str>) -> Word {
    Word {
        spelling: spelling.into(),
        tiles: (spelling.to_uppercase().matches(char::is_alphanumeric)).collect(),
        clue: clue.map(Into::into),
    }
}

fn hide(words: &[Word], side: u8, shows: Shows) -> Board {
    let board = hide_all(words, Language::English, side, Directions::All, 3).unwrap();
    board.styled(Style {
        lower_case: false,
        shows,
    })
}

fn desserts(shows: Shows) -> Board {
    let words = [
        word("Ice cream", Some("Cold and sweet")),
        word("Trifle", Some("In layers")),
    ];
    hide(&words, 10, shows)
}

/// Forty words on the largest grid, with clues of about that length.
fn crowded(clue_chars: usize) -> Board {
    let clue = "what a thing is for ".repeat(clue_chars / 20);
    let words: Vec<_> = (10..50)
        .map(|number| word(&format!("ab{number}z"), Some(clue.trim())))
        .collect();
    hide(&words, 20, Shows::Clues)
}

fn sheet<'a>(board: &'a Board, title: &'a str, link: Option<&'a str>) -> Worksheet<'a> {
    Worksheet {
        board,
        title,
        link,
        wording: Wording {
            language: "en",
            name: "Name".into(),
            date: "Date".into(),
            instruction: "Find every word.".into(),
            answers: "Answer key".into(),
            scan: "Scan to play".into(),
        },
    }
}

/// The puzzle and its key.
fn pages(board: &Board, link: Option<&str>) -> [String; 2] {
    let html = sheet(board, "Desserts", link).html();
    let pages: Vec<_> = html.split("<section").skip(1).map(String::from).collect();
    pages.try_into().unwrap()
}

/// What follows each `start`, up to `end`.
fn between<'a>(html: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    let inside = |rest: &'a str| rest.split_once(end).unwrap().0;
    html.split(start).skip(1).map(inside).collect()
}

fn without_tags(html: &str) -> String {
    let text = |part| str::rsplit(part, '>').next().unwrap();
    html.split('<').map(text).collect()
}

fn list(page: &str) -> Vec<String> {
    let entries = between(page, "<li>", "</li>");
    entries.into_iter().map(without_tags).collect()
}

fn number_after(html: &str, start: &str, end: &str) -> f32 {
    between(html, start, end)[0].parse().unwrap()
}

#[test]
fn both_pages_have_the_grid_as_it_is_shown() {
    for lower_case in [false, true] {
        let shows = Shows::Words;
        let board = desserts(shows).styled(Style { lower_case, shows });
        let faces: String = (Cell::square(board.side()).map(|cell| board.face(cell))).collect();
        for page in pages(&board, None) {
            assert_eq!(
                without_tags(&between(&page, "<text", "</text>").join("<")),
                faces
            );
        }
    }
}

#[test]
fn words_have_tick_boxes() {
    let [puzzle, key] = pages(&desserts(Shows::Words), None);
    assert_eq!(list(&puzzle), ["Ice cream", "Trifle"]);
    assert_eq!(puzzle.matches(r#"class="tick""#).count(), 2);
    assert_eq!(list(&key), ["Ice cream Cold and sweet", "Trifle In layers"]);
}

#[test]
fn clues_have_numbers_and_lengths() {
    let [puzzle, key] = pages(&desserts(Shows::Clues), None);
    assert_eq!(
        list(&puzzle),
        ["1Cold and sweet&nbsp;(3,\u{a0}5)", "2In layers&nbsp;(6)"]
    );
    assert_eq!(
        list(&key),
        ["1Ice cream Cold and sweet", "2Trifle In layers"]
    );
}

#[test]
fn lengths_are_blanks() {
    let [puzzle, _] = pages(&desserts(Shows::Lengths), None);
    let parts = between(&puzzle, "<span><i>", "</span>");
    let blanks: Vec<_> = parts
        .iter()
        .map(|part| part.matches("</i>").count())
        .collect();
    assert_eq!(blanks, [3, 5, 6]);
    assert_eq!(list(&puzzle), ["1", "2"]);
}

#[test]
fn the_first_page_gives_nothing_away() {
    for shows in [Shows::Clues, Shows::Lengths] {
        let [puzzle, _] = pages(&desserts(shows), Some(LINK));
        for secret in ["cream", "trifle", "capsule", "filler"] {
            assert!(!puzzle.to_lowercase().contains(secret), "{secret}");
        }
    }
}

#[test]
fn each_capsule_runs_from_its_words_first_letter_to_its_last() {
    let board = crowded(20);
    let [_, key] = pages(&board, None);
    let capsules = between(&key, r#"class="capsule""#, "/>");
    assert_eq!(capsules.len(), board.words().len());
    for (capsule, word) in capsules.into_iter().zip(board.words()) {
        let (x, y) = between(capsule, "translate(", ")")[0]
            .split_once(' ')
            .unwrap();
        let [x, y] = [x, y].map(|length| length.parse::<f32>().unwrap());
        let length =
            number_after(capsule, "width=\"", "\"") - number_after(capsule, "height=\"", "\"");
        let (down, across) = number_after(capsule, "rotate(", ")").to_radians().sin_cos();
        let cell = |x: f32, y: f32| Cell::new((y / 100.0) as u8, (x / 100.0) as u8);
        assert_eq!(cell(x, y), word.span.from);
        assert_eq!(cell(x + across * length, y + down * length), word.span.to);
    }
}

#[test]
fn a_title_word_or_clue_stays_text() {
    let markup = r#"</title><script>alert("a" & 'b')</script>"#;
    let text = "&lt;/title&gt;&lt;script&gt;alert(&quot;a&quot; &amp; &#39;b&#39;)&lt;/script&gt;";
    let words = [word("<b>R&D", Some(markup))];
    for shows in [Shows::Words, Shows::Clues, Shows::Lengths] {
        let board = hide(&words, 5, shows);
        let mut sheet = sheet(&board, markup, Some(markup));
        let wording = &mut sheet.wording;
        [
            wording.name,
            wording.date,
            wording.instruction,
            wording.answers,
            wording.scan,
        ] = [markup; 5].map(String::from);
        let html = sheet.html();
        assert!(!html.contains("<script") && !html.contains("R&D"));
        assert!(html.contains("&lt;b&gt;R&amp;D"));
        assert_eq!(
            html.matches(text).count(),
            9 + usize::from(shows == Shows::Clues)
        );
    }
}

#[test]
fn it_needs_nothing_from_elsewhere() {
    let html = sheet(&desserts(Shows::Words), "Desserts", Some(LINK)).html();
    assert!(html.contains("default-src 'none'"));
    for fetch in ["src=", "href=", "url(", "@import"] {
        assert!(!html.contains(fetch), "{fetch}");
    }
}

#[test]
fn a_qr_code_is_large_enough_to_scan_or_left_out() {
    let module_mm = |board: &Board, link_bytes: usize| {
        let [puzzle, _] = pages(board, Some(&"a".repeat(link_bytes)));
        let figure = *between(&puzzle, "<figure", "</figure>").first()?;
        Some(number_after(figure, "width:", "mm") / number_after(figure, "\"-4 -4 ", " "))
    };
    let board = desserts(Shows::Words);
    for link_bytes in [20, 400, 1200, 2953] {
        assert!(module_mm(&board, link_bytes) > Some(0.449), "{link_bytes}");
    }
    assert_eq!(module_mm(&board, 2954), None);
    assert!(module_mm(&crowded(60), 2400).is_some());
    assert!(!pages(&board, None)[0].contains("Scan to play"));
}

#[test]
fn type_shrinks_to_fit_until_the_list_needs_another_page() {
    let type_size = |board: &Board| {
        let [puzzle, key] = pages(board, Some(LINK));
        assert_eq!(
            [list(&puzzle).len(), list(&key).len()],
            [board.words().len(); 2]
        );
        number_after(&puzzle, "--type:", "pt")
    };
    assert!(type_size(&desserts(Shows::Clues)) > type_size(&crowded(20)));
    assert!(type_size(&crowded(20)) > type_size(&crowded(60)));
    assert_eq!(type_size(&crowded(200)), 8.0, "legible, since it overflows");
}

#[test]
fn any_title_makes_a_safe_file_name() {
    let board = desserts(Shows::Words);
    let name = |title| sheet(&board, title, None).file_name();
    assert_eq!(
        name("Week 3: Food & drink"),
        "quintet-Week-3-Food-drink.html"
    );
    assert_eq!(
        name("../..\\Ка\u{301}ша\0.exe"),
        "quintet-Ка\u{301}ша-exe.html"
    );
    assert_eq!(name("NUL"), "quintet-NUL.html");
    assert_eq!(name(" ?* "), "quintet.html");
    assert!(name(&"𠀀".repeat(80)).len() < 230);
}
