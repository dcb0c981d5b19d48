//! Restores a backup into empty storage and says what it holds:
//! `cargo run -p quintet-rules --example check_backup FILE`.

use std::{env, fs, process::ExitCode};

use quintet_rules::{
    blue, fill_the_gap, lights_out, lines_to_fill,
    save::{Kind, MemoryStorage, Saves},
    word_search,
};

/// A puzzle's name, and what makes its [`Kind`] of that.
type Puzzle = (&'static str, fn(&'static str) -> Kind);

const PUZZLES: [Puzzle; 5] = [
    ("lights-out", Kind::of::<lights_out::Board>),
    ("lines-to-fill", Kind::of::<lines_to_fill::Board>),
    ("word-search", Kind::of::<word_search::Board>),
    ("fill-the-gap", Kind::of::<fill_the_gap::Board>),
    ("blue", Kind::of::<blue::Position>),
];

fn main() -> ExitCode {
    let Some(path) = env::args().nth(1) else {
        eprintln!("usage: check_backup FILE");
        return ExitCode::FAILURE;
    };
    match check(&path) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{path}: {error}");
            ExitCode::FAILURE
        }
    }
}

fn check(path: &str) -> Result<(), Box<dyn std::error::Error>> {
    let mut saves = Saves::new(Box::new(MemoryStorage::default()));
    saves.restore(&fs::read(path)?, &PUZZLES.map(|(name, kind)| kind(name)))?;
    for (puzzle, _) in PUZZLES {
        print!("{puzzle}: {} finished", saves.boards_finished(puzzle));
        if let Some(score) = saves.top_score(puzzle, |_| true) {
            print!(", best score {score}");
        }
        if let Some(seconds) = saves.top_time(puzzle, |_| true) {
            print!(", best time {seconds} s");
        }
        if let Some(game) = saves.resume_point(puzzle, "") {
            print!(", resumes {:?}", game.slot);
        }
        println!();
    }
    let last_day = "9999-12-31".parse()?;
    println!(
        "longest streak: {}",
        saves.journal().longest_streak(last_day)
    );
    println!("{:?}\n{:?}", saves.settings(), saves.preferences());
    Ok(())
}
