//! Prints the bot's rates, and times new levels and hints:
//! `cargo bench -p quintet-rules --bench lines_to_fill`.

mod common;
#[path = "../tests/lines_to_fill/support/measure.rs"]
mod measure;

use std::process::ExitCode;

use common::{Times, budgeted, verdict};
use measure::{BRIDGES, CHECKPOINTS, PICTURES, SHIPPED, bot_rates, mean, played_position, shipped};
use quintet_rules::lines_to_fill::{
    Board, Level, LineOrder, MAX_LINES, MAX_SIDE, Pack, Recipe, generate,
};

const PLAYS: u32 = 1_000;
const ENDLESS_LEVELS: usize = 2_000;
const POSITIONS: usize = 4_000;

fn main() -> ExitCode {
    let pack = shipped();
    let endless_numbers = || (pack.len() as u32 + 1..).take(ENDLESS_LEVELS);
    let endless: Vec<Level> = endless_numbers().map(generate).collect();

    println!("The bot's wins in {PLAYS} plays a level, in %: mean (lowest to highest)");
    println!(
        "{:<12}{:>26}{:>26}",
        "levels", "fixed order", "random order"
    );
    print_rates("1-10", &pack.levels()[..pack.len().min(10)]);
    for (first, hundred) in (1..).step_by(100).zip(pack.levels().chunks(100)) {
        print_rates(&format!("{first}-{}", first + hundred.len() - 1), hundred);
    }
    print_rates("endless", &endless[..500]);
    let others = [
        ("pictures", PICTURES),
        ("bridges", BRIDGES),
        ("checkpoints", CHECKPOINTS),
    ]
    .map(|(name, text)| (name, Pack::parse(text).expect("a shipped pack is valid")));
    for (name, pack) in &others {
        println!("{name}");
        for (first, twenty) in (1..).step_by(20).zip(pack.levels().chunks(20)) {
            print_rates(&format!("{first}-{}", first + twenty.len() - 1), twenty);
        }
    }

    println!(
        "\n{:<24}{:>10}{:>10}{:>10}",
        "ms", "median", "99th", "worst"
    );
    print_times(
        "parse the pack",
        &Times::of(0..200, |_| Pack::parse(SHIPPED)),
    );
    print_times("generate", &Times::of(endless_numbers(), generate));
    print_times("hint, shipped", &hint_times(pack.levels()));
    print_times("hint, endless", &hint_times(&endless));
    print_times("hint, 12x12", &hint_times(&largest_levels()));
    for (name, pack) in &others {
        print_times(&format!("hint, {name}"), &hint_times(pack.levels()));
    }
    verdict()
}

fn print_rates(name: &str, levels: &[Level]) {
    let [fixed, random] = LineOrder::ALL.map(|order| {
        let mut rates = bot_rates(levels, order, PLAYS);
        rates.sort_by(f64::total_cmp);
        let (lowest, highest) = (rates[0], rates[rates.len() - 1]);
        format!("{:.1} ({lowest:.1} to {highest:.1})", mean(&rates))
    });
    println!("{name:<12}{fixed:>26}{random:>26}");
}

fn print_times(name: &str, times: &Times) {
    let [median, high, worst] = [50, 99, 100].map(|percent| times.percentile(percent));
    let high = budgeted(high);
    println!("{name:<24}{median:>10.2}{high:>10.2}{worst:>10.2}");
}

fn hint_times(levels: &[Level]) -> Times {
    let seeded = (0..).zip(levels.iter().cycle()).take(POSITIONS);
    let boards: Vec<Board> = seeded
        .map(|(seed, level)| played_position(level, seed))
        .collect();
    Times::of(boards.iter(), Board::hint)
}

fn largest_levels() -> Vec<Level> {
    let (rows, cols) = (MAX_SIDE, MAX_SIDE);
    let with_lines = |lines| Recipe { rows, cols, lines }.candidates(0).take(10);
    (1..=MAX_LINES).flat_map(with_lines).collect()
}
