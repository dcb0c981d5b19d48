//! Measures game lengths, deals and hints: `cargo bench -p quintet-rules --bench fill_the_gap`.

mod common;
#[path = "../tests/gap/mod.rs"]
mod gap;

use std::process::ExitCode;

use common::{Times, budgeted, verdict};
use gap::bot::{even_82, even_tetrominoes, median_pieces};
use quintet_rules::{
    Cell,
    fill_the_gap::{BOT_PLAYS, Board, Family, Mode, Pack, standard_families},
};

const GAMES: u32 = 1_000;
const BOARDS: u32 = 2_000;

fn main() -> ExitCode {
    println!("Median pieces that the greedy bot places, over {GAMES} games");
    println!("{:<36}{:>10}{:>10}", "set", "Standard", "Fair");
    let standard = standard_families();
    medians("standard", &standard);
    medians("the 82, evenly", &even_82());
    medians("tetrominoes, evenly", &even_tetrominoes());

    println!("\nMilliseconds over {BOARDS} boards, from empty to 90% full");
    println!(
        "{:<36}{:>10}{:>10}{:>10}{:>10}",
        "board, set", "deal 99%", "worst", "hint 99%", "worst"
    );
    times("10x10, standard", 10, &standard);
    times("16x16, standard", 16, &standard);
    // The longest search: two pieces that fit everywhere, and one that fits nowhere.
    let square = "#####/#####/#####/#####/#####";
    let extremes = [gap::family("#", 2, false), gap::family(square, 1, false)];
    times("16x16, single cells and 5x5 squares", 16, &extremes);
    journey();
    verdict()
}

/// Times the search from each level's start, where it has the furthest to look.
fn journey() {
    let pack = Pack::parse(include_str!("../../../data/fill-the-gap/journey.txt")).unwrap();
    let levels = pack.levels().iter();
    let starts = Vec::from_iter(levels.map(|level| level.start(&level.shape()).unwrap()));
    let hints = Times::of(starts.iter(), Board::plan);
    println!(
        "\nJourney's slowest hint: {:.1} ms",
        budgeted(hints.percentile(100))
    );
    let wins = Vec::from_iter(starts.iter().map(Board::bot_wins));
    println!("The bot's wins in {BOT_PLAYS} plays of each level: {wins:?}");
}

fn medians(name: &str, families: &[Family]) {
    let [standard, fair] =
        [Mode::Standard, Mode::Fair].map(|mode| median_pieces(families, mode, GAMES));
    println!("{name:<36}{standard:>10}{fair:>10}");
}

/// Times Fair deals, and hints on Standard ones, which may have no way out to find.
fn times(name: &str, side: u8, families: &[Family]) {
    let shape = gap::square(side);
    let [standard, fair] =
        [Mode::Standard, Mode::Fair].map(|mode| gap::dealer(families, &shape, mode));
    let paintings: Vec<Vec<(Cell, u8)>> = (0..BOARDS)
        .map(|seed| gap::scattered(&shape, seed % 91, seed))
        .collect();
    let painted = |seed: u32| paintings[seed as usize].iter().copied();
    let boards: Vec<Board> = (0..BOARDS)
        .map(|seed| standard.start(&shape, painted(seed), seed))
        .collect();

    let deals = Times::of(0..BOARDS, |seed| fair.start(&shape, painted(seed), seed));
    let hints = Times::of(boards.iter(), Board::hint);
    print!("{name:<36}");
    for times in [deals, hints] {
        print!(
            "{:>10.3}{:>10.3}",
            budgeted(times.percentile(99)),
            times.percentile(100)
        );
    }
    println!();
}
