use std::collections::BTreeSet;

use quintet_rules::{
    Day,
    blue::{self, Search, Verdict},
    daily,
    lights_out::{self, Difficulty, Shape},
    lines_to_fill::{self, LineOrder, Pack, Solving, casual_wins},
    link::{Link, Shared},
    word_search::Language,
};

use crate::{
    common::{board, rectangle},
    samples::day,
};

const PACK: &str = include_str!("../../../../data/lines-to-fill/levels.txt");

fn days(count: i32) -> impl Iterator<Item = Day> {
    (0..count).map(|later| day("2026-12-21").plus(later).unwrap())
}

fn classic() -> Shape {
    Shape::new(rectangle(5, 5)).unwrap()
}

/// Players have played these. Never change them.
#[test]
fn fixed_dates_give_fixed_boards() {
    let pinned = [
        (
            "2026-12-25",
            388114738,
            "..x../.x.xx/...x./xx.x./.x.xx",
            "1111111/1111111/1141111/1111111/1111111/0031100/0011100/0012100/0001000",
        ),
        (
            "2027-01-04",
            103527225,
            "xx.../x.xxx/.x.../..x../.xx..",
            "001110/011210/111111/101101/111111/031110/011100",
        ),
        (
            "2028-02-27",
            4101327977,
            "..x../xxx.x/..x../..xx./.xxx.",
            "01200110/01111110/11111111/11111111/11100111/14111111/11111111/01111110/01100130",
        ),
    ];
    for (date, seed, lights, lines) in pinned {
        let date = day(date);
        assert_eq!(daily::seed("word-search", date), seed);
        assert_eq!(daily::lights_out(date).board, board(lights));
        assert_eq!(daily::lines_to_fill(date).to_string(), lines);
    }
}

#[test]
fn seeds_differ_by_day_and_by_puzzle() {
    let seeds = |date| ["word-search", "fill-the-gap"].map(|puzzle| daily::seed(puzzle, date));
    assert_eq!(
        days(1_000).flat_map(seeds).collect::<BTreeSet<_>>().len(),
        2_000
    );
}

#[test]
fn lights_out_rises_through_the_week_and_is_no_numbered_level() {
    let level = |number| lights_out::generate(&classic(), &Difficulty::default(), number).board;
    let numbered: Vec<_> = (1..=500).map(level).collect();
    for date in days(730) {
        let level = daily::lights_out(date);
        assert_eq!(level.par, 6 + u32::from(date.weekday()), "{date}");
        assert!(!numbered.contains(&level.board), "{date}");
    }
}

#[test]
fn lines_to_fill_is_solvable_new_and_harder_through_the_week() {
    let pack = Pack::parse(PACK).unwrap();
    let mut wins = [0; 7];
    for date in days(7 * 52) {
        let level = daily::lines_to_fill(date);
        assert!(matches!(level.solve(), Solving::Solved(_)), "{date}");
        assert!(
            level.starts().len() > 1 && !pack.levels().contains(&level),
            "{date}"
        );
        wins[usize::from(date.weekday())] += casual_wins(&level, LineOrder::Random, 100, 1);
    }
    assert!(
        wins.is_sorted_by(|earlier, later| earlier > later),
        "{wins:?}"
    );
}

#[test]
fn themes_take_turns_and_each_has_every_language() {
    for language in Language::ALL {
        let grids: Vec<_> = days(6)
            .map(|date| daily::word_search(date, language))
            .collect();
        assert_eq!(
            grids
                .iter()
                .map(|(name, _)| name)
                .collect::<BTreeSet<_>>()
                .len(),
            6
        );
        assert!(
            grids
                .iter()
                .all(|(_, grid)| grid.start.language() == language)
        );
    }
}

/// FNV-1a over the fingerprints of the boards of 2027. `board` also gets the day of the year.
fn hash_of_year<T: Shared>(board: impl Fn(Day, usize) -> T) -> u64 {
    let dates = (0..365).map(|later| day("2027-01-01").plus(later).unwrap());
    let links = (0..)
        .zip(dates)
        .map(|(index, date)| Link::new(&board(date, index), None).unwrap());
    let bytes = links.flat_map(|link| link.fingerprint().into_bytes());
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

/// Taken from the links that version 1 shared from its own scenes. Never change them.
#[test]
fn a_year_of_each_is_as_version_1_gave_it() {
    let hashes = [
        hash_of_year(|date, _| lights_out::SharedBoard {
            start: daily::lights_out(date).board,
        }),
        hash_of_year(|date, _| lines_to_fill::SharedBoard {
            start: lines_to_fill::Board::new(daily::lines_to_fill(date)),
        }),
        // The language changes with each round of the six themes.
        hash_of_year(|date, index| daily::word_search(date, Language::ALL[index / 6 % 8]).1),
        hash_of_year(|date, _| daily::fill_the_gap(date)),
    ];
    assert_eq!(
        hashes,
        [
            0xeb03_62e4_0919_69fe,
            0x5255_3ae1_5c07_c3d5,
            0x178d_cedd_5c9c_79d6,
            0x79e4_316e_9b7f_0777
        ]
    );
}

/// Never change these either.
#[test]
fn a_year_of_each_later_language_is_as_it_was_first_given() {
    let hashes = [
        Language::Dutch,
        Language::Polish,
        Language::Ukrainian,
        Language::Greek,
    ]
    .map(|language| hash_of_year(|date, _| daily::word_search(date, language).1));
    assert_eq!(
        hashes,
        [
            0xd019_d0fd_f028_f5ef,
            0xe862_cae4_bd14_cfe8,
            0x60e9_36aa_f7aa_65a6,
            0x8396_fe26_bf94_3dcf
        ]
    );
}

#[test]
fn blue_has_a_new_solvable_level_each_day_that_fits_a_link() {
    let mut seen = BTreeSet::new();
    for date in days(60) {
        let level = daily::blue(date);
        let verdict = Search::completed(&level.start).verdict(&level.start);
        assert!(
            matches!(verdict, Verdict::Solvable(1..)),
            "{date}: {verdict:?}"
        );
        let link = Link::new(&level, None).unwrap();
        assert_eq!(link.board::<blue::SharedBoard>().unwrap(), level);
        assert!(seen.insert(link.fingerprint()), "{date}");
    }
}

/// Never change this.
#[test]
fn a_year_of_blue_is_as_it_was_first_given() {
    assert_eq!(
        hash_of_year(|date, _| daily::blue(date)),
        17086653111172924201
    );
    let is_on_offer = |date| daily::is_on_offer("blue", day(date));
    assert_eq!(["2026-12-29", "2026-12-30"].map(is_on_offer), [false, true]);
}
