//! Stored documents. Whatever they hold, nothing in them is lost without a copy and a notice.

use quintet_rules::{
    Day, History, blue, fill_the_gap, lights_out, lines_to_fill,
    save::{LevelRecord, Notice, Outcome, Saves, Settings},
    word_search,
};
use serde::de::IgnoredAny;
use serde_json::Value;

use crate::{
    campaign,
    device::Device,
    dice::Dice,
    mutate_json,
    player::{Puzzle, play_and_save, play_on, resume},
    samples,
};

pub const FIXTURES: &[(&str, &str)] = &[
    ("lights-out", include_str!("../fixtures/lights-out-v1.json")),
    ("blue", include_str!("../fixtures/blue-v1.json")),
    (
        "lines-to-fill",
        include_str!("../fixtures/lines-to-fill-v1.json"),
    ),
    (
        "word-search",
        include_str!("../fixtures/word-search-v1.json"),
    ),
    (
        "fill-the-gap",
        include_str!("../fixtures/fill-the-gap-v1.json"),
    ),
    ("journal", include_str!("../fixtures/journal-v1.json")),
    ("settings", include_str!("../fixtures/settings-v1.json")),
];

fn fixture(name: &str) -> Value {
    let (_, text) = FIXTURES.iter().find(|(known, _)| *known == name).unwrap();
    text.parse().unwrap()
}

/// `open` reads all that it can of the document and returns it, and `change` writes to it.
fn fuzz_document<Seen>(
    name: &'static str,
    cases: u64,
    originals: Vec<Value>,
    open: impl Fn(&mut Saves, &Value) -> Seen + Send + 'static,
    change: impl Fn(Seen, &Device, &mut Dice) + Send + 'static,
) {
    let mutate = move |dice: &mut Dice| mutate_json::mutated(dice.pick(&originals), dice);
    campaign::run(name, cases, mutate, move |bytes, dice| {
        let text = String::from_utf8_lossy(bytes);
        let bare = text.trim_start_matches('\u{feff}');
        let device = Device::holding(&[(name, &text)]);
        let mut saves = device.launch();
        let seen = open(&mut saves, &bare.parse().unwrap_or_default());
        let notices = saves.take_notices();
        match notices[..] {
            [] => assert!(serde_json::from_str::<IgnoredAny>(bare).is_ok()),
            [Notice::Damaged { .. }] => {
                assert_eq!(device.texts()[&format!("{name}.damaged")], text);
            }
            [Notice::Newer { .. }] => {
                assert_eq!(device.texts()[name], text);
                return false;
            }
            _ => panic!("{notices:?}"),
        }
        change(seen, &device, dice);
        notices.is_empty()
    });
}

pub fn slots(document: &Value) -> impl DoubleEndedIterator<Item = &Value> {
    document["slots"].as_array().into_iter().flatten()
}

/// The games that a puzzle's document resumes, with their slots' names.
pub fn games<R: Puzzle>(saves: &mut Saves, document: &Value) -> Vec<(String, History<R>)> {
    let names = slots(document).filter_map(|slot| slot["name"].as_str());
    names
        .filter_map(|name| Some((name.to_owned(), resume(saves, name)?)))
        .collect()
}

/// What a player sees of a puzzle's document, apart from its games.
fn achievements(saves: &mut Saves, puzzle: &str) -> String {
    let progress = saves.progress(puzzle, "classic");
    let levels = (progress.reached(), progress.stars(), progress);
    let tops = (
        saves.top_score(puzzle, |_| true),
        saves.top_time(puzzle, |_| true),
    );
    format!("{levels:?} {tops:?} {:?}", saves.note(puzzle, "own-words"))
}

fn fuzz_puzzle<R: Puzzle + 'static>(cases: u64, starts: impl IntoIterator<Item = R>) {
    let mut originals = vec![fixture(R::NAME)];
    for start in starts {
        let (device, mut game) = (Device::default(), History::new(start));
        play_on(&mut game, &mut Dice::new(0));
        device.launch().store(R::NAME, "played", &game);
        (device.launch()).store(R::NAME, "new", &History::new(game.start().clone()));
        originals.push(device.texts()[R::NAME].parse().unwrap());
    }
    let open = |saves: &mut Saves, document: &Value| {
        (games::<R>(saves, document), achievements(saves, R::NAME))
    };
    fuzz_document(
        R::NAME,
        cases,
        originals,
        open,
        |(games, achieved), device, dice| {
            let record = LevelRecord {
                stars: 1,
                moves: Some(1),
            };
            device.launch().record_win(R::NAME, "another", 1, record);
            let mut next_run = device.launch();
            assert_eq!(achievements(&mut next_run, R::NAME), achieved);
            for (slot, game) in &games {
                assert_eq!(resume(&mut next_run, slot).as_ref(), Some(game));
            }
            assert_eq!(next_run.take_notices(), []);
            if !games.is_empty() {
                let (slot, game) = dice.pick(&games).clone();
                play_and_save(game, device, &slot, dice);
            }
        },
    );
}

#[test]
fn lights_out() {
    let largest = ["x...x...x"; 9].join("/");
    fuzz_puzzle::<lights_out::Board>(1_000, [samples::lights(&largest).start]);
}

#[test]
fn blue() {
    let starts = blue::mechanics::NAMES.iter();
    fuzz_puzzle(1_500, starts.map(|name| samples::blue(name).start));
}

#[test]
fn lines_to_fill() {
    let start = samples::lines("21111/11011/11111/11113").start;
    fuzz_puzzle::<lines_to_fill::Board>(1_000, [start]);
}

#[test]
fn word_search() {
    fuzz_puzzle::<word_search::Board>(600, [samples::german_words().start]);
}

#[test]
fn fill_the_gap() {
    fuzz_puzzle::<fill_the_gap::Board>(600, [samples::gap(7, 8).start]);
}

#[test]
fn journal() {
    const PUZZLE: &str = "lights-out";
    let open = |saves: &mut Saves, _: &Value| {
        let journal = saves.journal();
        for outcome in journal.outcomes(PUZZLE) {
            assert!(journal.finished_on(PUZZLE, outcome.day) > 0);
            if let Some(day) = outcome.daily {
                assert!(journal.daily(PUZZLE, day).is_some());
                assert!(
                    (1..=journal.longest_streak("9999-12-31".parse().unwrap()))
                        .contains(&journal.streak(day))
                );
            }
        }
        journal.outcomes(PUZZLE).to_vec()
    };
    let originals = vec![fixture("journal")];
    fuzz_document(
        "journal",
        1_500,
        originals,
        open,
        |mut outcomes, device, _| {
            let latest = Outcome {
                id: 77_777,
                day: Day::new(9999, 12, 31).unwrap(),
                ..Outcome::default()
            };
            device.launch().record_outcome(PUZZLE, latest.clone());
            outcomes.push(latest);
            assert_eq!(device.launch().journal().outcomes(PUZZLE), outcomes);
        },
    );
}

#[test]
fn settings() {
    let with_preferences = r#"{"version":1,"language":"de","symbols":true,"reduced_motion":null}"#;
    let originals = vec![fixture("settings"), with_preferences.parse().unwrap()];
    let open = |saves: &mut Saves, _: &Value| (saves.settings(), saves.preferences());
    fuzz_document(
        "settings",
        1_500,
        originals,
        open,
        |(old, preferences), device, _| {
            assert!(old.music <= 100 && old.effects <= 100);
            let new = Settings { music: 33, ..old };
            device.launch().set_settings(new.clone());
            let mut next_run = device.launch();
            assert_eq!(
                (next_run.settings(), next_run.preferences()),
                (new, preferences)
            );
        },
    );
}
