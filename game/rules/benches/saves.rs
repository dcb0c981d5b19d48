//! Times a move, a save and a load as a game grows: `cargo bench -p quintet-rules --bench saves`.

#[path = "common/heap.rs"]
mod heap;

use std::{hint::black_box, time::Instant};

use quintet_rules::{
    Cell, History, Phase, Rules,
    blue::{Position, designs},
    fill_the_gap::{Dealer, Mode, PieceSet, Shape, standard_families},
    lights_out,
    lines_to_fill::{self, Stroke},
    save::{MemoryStorage, Saves, Storage},
    word_search::{self, Language, Plan, WordList},
};

const LENGTHS: [usize; 3] = [10, 1_000, 10_000];
const RUNS: usize = 7;
const SLOT: &str = "slot";

/// How many undos in a row are timed, to find the slowest.
const UNDOS: usize = 64;

fn main() {
    println!("In ms and KB, with storage in memory. The save follows a move.");
    println!(
        "{:<14}{:>7}{:>9}{:>9}{:>9}{:>9}{:>10}{:>9}{:>9}",
        "puzzle", "steps", "move", "undo", "save", "load", "document", "History", "Saves"
    );
    lights_out();
    blue();
    lines_to_fill();
    word_search();
    fill_the_gap();
}

fn lights_out() {
    let start: lights_out::Board = "x...x/.x.../..xx./x..../...x.".parse().unwrap();
    let cells: Vec<Cell> = start.shape().cells().collect();
    measure("lights-out", start, |_, step| Some(cells[step * 7 % 25]));
}

fn blue() {
    let start = Position::start("cross", designs::parts("cross").unwrap()).unwrap();
    measure("blue", start, |now, step| {
        let moves = now.moves();
        Some(moves[step % moves.len()])
    });
}

/// Draws four cells and pulls them back, again and again.
fn lines_to_fill() {
    let level = "211111/111111/111111/111111/111111/111111/111113";
    let start = lines_to_fill::Board::new(level.parse().unwrap());
    measure("lines-to-fill", start, |_, step| {
        let cols = if step % 2 == 0 { 1..5 } else { 0..0 };
        Some(Stroke {
            color: 0,
            from: Cell::new(0, 0),
            cells: cols.map(|col| Cell::new(0, col)).collect(),
        })
    });
}

/// A grid has few words, so only resets make a history this long.
fn word_search() {
    let words = "apple,banana,cherry,damson,fig,grape,lemon,mango,olive,peach,quince,raisin";
    let list = WordList::parse(words, Language::English, 12).unwrap();
    let plan = Plan {
        side: 12,
        words: 12,
        backwards: true,
    };
    let start = word_search::generate(list.words(), Language::English, plan, 7).unwrap();
    measure("word-search", start, |now, _| {
        Some(now.words()[now.hint()?].span)
    });
}

fn fill_the_gap() {
    let shape = Shape::new((0..100).map(|n| Cell::new(n / 10, n % 10))).unwrap();
    let dealer = Dealer {
        set: PieceSet::new(&standard_families(), &shape).unwrap(),
        mode: Mode::Fair,
    };
    measure("fill-the-gap", dealer.start(&shape, [], 7), |now, _| {
        Some(dealer.make_move(now, now.hint()?))
    });
}

/// Plays what `choose` gives, but resets in place of a move that would end the game.
fn measure<R: Rules>(puzzle: &str, start: R, choose: impl Fn(&R, usize) -> Option<R::Move>) {
    let mut game = History::new(start);
    for step in 1..=LENGTHS[LENGTHS.len() - 1] {
        let now = game.current();
        let goes_on = |mv: &R::Move| now.play(mv).unwrap().0.phase() == Phase::Playing;
        let last = choose(now, step - 1).filter(goes_on);
        take(&mut game, last.clone());
        if LENGTHS.contains(&step) {
            print!("{puzzle:<14}{step:>7}");
            print_costs(puzzle, &game, last);
        }
    }
}

fn take<R: Rules>(game: &mut History<R>, step: Option<R::Move>) {
    match step {
        Some(mv) => assert!(game.play(mv).is_ok()),
        None => assert!(game.reset()),
    }
}

fn print_costs<R: Rules>(puzzle: &str, game: &History<R>, last: Option<R::Move>) {
    let storage = MemoryStorage::default();
    let launch = || Saves::new(Box::new(storage.clone()));
    let (mut moves, mut saves, mut loads) = (Vec::new(), Vec::new(), Vec::new());
    let mut undos = vec![f64::MAX; UNDOS];
    let (mut playing, mut window) = (game.clone(), launch());
    for _ in 0..RUNS {
        let mut undone = game.clone();
        for quickest in &mut undos {
            *quickest = quickest.min(ms(|| undone.undo()));
        }
        playing.undo();
        window.store(puzzle, SLOT, &playing);
        moves.push(ms(|| take(&mut playing, last.clone())));
        saves.push(ms(|| window.store(puzzle, SLOT, &playing)));
        loads.push(ms(|| launch().resume(puzzle, SLOT, game.start()).unwrap()));
    }
    // The other runs measure a busy computer.
    let [move_ms, save_ms, load_ms] =
        [moves, saves, loads].map(|times| times.into_iter().fold(f64::MAX, f64::min));
    let undo_ms = undos.into_iter().fold(0.0, f64::max);
    let document = storage.read(puzzle).unwrap().unwrap().len() as f64 / 1000.0;
    let (history, window) = (heap::kilobytes_of(playing), heap::kilobytes_of(window));
    println!(
        "{move_ms:>9.4}{undo_ms:>9.4}{save_ms:>9.3}{load_ms:>9.3}\
         {document:>10.1}{history:>9.1}{window:>9.1}"
    );
}

fn ms<Out>(work: impl FnOnce() -> Out) -> f64 {
    let started = Instant::now();
    let result = black_box(work());
    let elapsed = started.elapsed();
    drop(result);
    elapsed.as_secs_f64() * 1000.0
}
