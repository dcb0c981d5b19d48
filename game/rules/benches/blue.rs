//! Times new boards, hints and the search: `cargo bench -p quintet-rules --bench blue`.

mod common;

use std::{iter, process::ExitCode, time::Instant};

use common::{Times, budgeted, verdict};
use quintet_rules::{
    Day, Rules,
    blue::{Position, Search, designs, mechanics::NAMES},
    daily,
};

/// The moves that the game lets the search try between two looks at the clock.
const SLICE: usize = 500;

fn main() -> ExitCode {
    println!("In ms. The hint is the slowest along a shortest win.");
    println!(
        "{:<10}{:>8}{:>10}{:>10}{:>12}{:>14}{:>10}",
        "design", "states", "new board", "hint", "slice, 99th", "slice, worst", "search"
    );
    NAMES.iter().for_each(|name| measure(name));
    let year = (0..365).filter_map(|days| Day::new(2027, 1, 1)?.plus(days));
    let dailies = Times::of(year, daily::blue);
    println!(
        "A year of dailies: median {:.2}, 99th {:.2}",
        dailies.percentile(50),
        budgeted(dailies.percentile(99))
    );
    verdict()
}

fn measure(name: &str) {
    let parts = designs::parts(name).expect("each mechanic has a design");
    let start_of = |name| Position::start(name, parts.clone()).expect("the design is a level");
    let start = start_of(name);
    let search = Search::completed(&start);
    let hinted = |position: &Position| Some(position.play(&search.next_move(position)?).ok()?.0);
    let way: Vec<_> = iter::successors(Some(start.clone()), hinted).collect();

    let states: usize = search.states().iter().sum();
    let new_ms = Times::of(iter::once(name), |name| Search::new(&start_of(name))).percentile(100);
    let hint_ms = Times::of(way.iter(), |position| search.next_move(position)).percentile(100);
    let search_ms = Times::of(iter::once(&start), Search::completed).percentile(100);
    let slices = slices_ms(&start);
    let (slice_ms, worst_ms) = (slices[slices.len() * 99 / 100], slices[slices.len() - 1]);
    let [new_ms, hint_ms, slice_ms] = [new_ms, hint_ms, slice_ms].map(budgeted);
    println!(
        "{name:<10}{states:>8}{new_ms:>10.3}{hint_ms:>10.3}{slice_ms:>12.3}{worst_ms:>14.3}\
         {search_ms:>10.1}"
    );
}

/// Each slice's best of three, quickest first. [`Times`] repeats its work, which a slice cannot.
fn slices_ms(start: &Position) -> Vec<f64> {
    let mut searches = [(); 3].map(|()| Search::new(start));
    let mut times = Vec::new();
    while !searches[0].is_finished() {
        let runs = searches.iter_mut().map(|search| {
            let started = Instant::now();
            search.advance(SLICE);
            started.elapsed().as_secs_f64() * 1000.0
        });
        times.extend(runs.reduce(f64::min));
    }
    times.sort_by(f64::total_cmp);
    times
}
