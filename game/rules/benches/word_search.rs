//! Times new grids: `cargo bench -p quintet-rules --bench word_search`.

mod common;

use std::{fs, process::ExitCode, time::Instant};

use common::{Times, budgeted, verdict};
use quintet_rules::word_search::{
    Choices, Directions, Language, MAX_LIST_BYTES, MAX_WORDS, OwnList, Plan, Reading, Round, Theme,
    WordList, generate, hide_all,
};

const THEMES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../data/word-search/themes");
const SEEDS: u32 = 50;

fn main() -> ExitCode {
    let read = |file: std::io::Result<fs::DirEntry>| fs::read_to_string(file.ok()?.path()).ok();
    let texts = fs::read_dir(THEMES)
        .expect("the themes are in the repository")
        .filter_map(read);
    let themes: Vec<Theme> = texts.filter_map(|text| Theme::parse(&text).ok()).collect();

    println!(
        "{:<36}{:>8}{:>8}{:>8}",
        "generate, in ms", "median", "99th", "worst"
    );
    first_calls(&themes[0]);
    for (side, words) in [(8, 7), (10, 10), (12, 14)] {
        let lists = themes
            .iter()
            .flat_map(|theme| theme.languages().map(move |l| (theme, l)));
        let cases = lists.flat_map(|list| (0..SEEDS).map(move |seed| (list, seed)));
        let times = Times::of(cases, |((theme, language), seed)| {
            generate(theme.words(language), language, plan(side, words), seed)
        });
        report(&format!("{side}x{side}, every theme and language"), &times);
    }

    let english = Language::English;
    let list = WordList::parse(&longest_list(), english, 12).expect("the list is within the limit");
    for (side, words) in [(12, 14), (20, 255)] {
        let board = |seed| generate(list.words(), english, plan(side, words), seed);
        let name = format!("{side}x{side}, {words} of {MAX_WORDS} words");
        report(&name, &Times::of(0..SEEDS, board));
    }
    for count in [20, 30] {
        let words = &themes[0].words(english)[..count];
        let Round { words: round, side } = Choices::default().rounds(words, 10, 40).remove(0);
        let board = |seed| hide_all(&words[round.clone()], english, side, Directions::All, seed);
        let name = format!("{side}x{side}, all of {} words", round.len());
        report(&name, &Times::of(0..SEEDS, board));
    }
    read_lists();
    verdict()
}

/// A preview reads the whole list again at each change.
fn read_lists() {
    let words = longest_list();
    let with_clues = |row: fn(&str) -> String| words.lines().map(row).collect::<String>();
    let lists = [
        ("5000 words", words.clone()),
        (
            "5000 clues in CSV",
            with_clues(|word| format!("{word},\"Icy, with a long and shining tail\"\n")),
        ),
        (
            "5000 clues with accents",
            with_clues(|word| format!("é{word} - ледяная, с хвостом\n")),
        ),
        (
            "too many words",
            (10_000..50_000)
                .map(|number| format!("{number}\n"))
                .collect(),
        ),
    ];
    for (name, text) in lists {
        assert!(text.len() <= MAX_LIST_BYTES, "{name}");
        let read = |_| OwnList::read(&text, Reading::default());
        report(&format!("read {name}"), &Times::of(0..SEEDS, read));
    }
}

fn plan(side: u8, words: u8) -> Plan {
    let backwards = side > 8;
    Plan {
        side,
        words,
        backwards,
    }
}

/// A language's first grid also reads its blocked words, so it can be timed only once.
fn first_calls(theme: &Theme) {
    let time = |language| {
        let started = Instant::now();
        generate(theme.words(language), language, plan(12, 14), 0).expect("a word fits");
        started.elapsed()
    };
    let worst = theme.languages().map(time).max().unwrap_or_default();
    let name = "12x12, a language's first";
    println!("{name:<36}{:>24.2}", worst.as_secs_f64() * 1000.0);
}

fn longest_list() -> String {
    let syllables = [
        "ba", "re", "mi", "lo", "du", "ken", "sar", "tol", "vin", "hes",
    ];
    let word = |number: usize| [1, 10, 100, 1000].map(|place| syllables[number / place % 10]);
    (0..MAX_WORDS)
        .map(|number| word(number).concat() + "\n")
        .collect()
}

fn report(name: &str, times: &Times) {
    let [median, most, worst] = [50, 99, 100].map(|percent| times.percentile(percent));
    let most = budgeted(most);
    println!("{name:<36}{median:>8.2}{most:>8.2}{worst:>8.2}");
}
