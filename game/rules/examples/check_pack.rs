//! Reads a Lines to Fill pack, solves each level and says how often the bot wins it:
//! `cargo run -p quintet-rules --example check_pack data/lines-to-fill/levels.txt`.

use std::{env, fs, process::ExitCode};

use quintet_rules::lines_to_fill::{LineOrder, Pack, Solving, casual_wins};

const PLAYS: u32 = 200;

fn main() -> ExitCode {
    let Some(path) = env::args().nth(1) else {
        eprintln!("usage: check_pack FILE");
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
    let pack = Pack::parse(&fs::read_to_string(path)?)?;
    let mut unsolved = Vec::new();
    for (number, level) in (1..).zip(pack.levels()) {
        let solving = level.solve();
        let verdict = match solving {
            Solving::Solved(_) => {
                let wins = casual_wins(level, LineOrder::Random, PLAYS, number);
                format!("the bot wins {}%", 100 * wins / PLAYS)
            }
            Solving::Impossible => "impossible".to_owned(),
            Solving::GaveUp => "the solver gave up, so hints may fail".to_owned(),
        };
        println!("level {number}: {verdict}: {level}");
        if !matches!(solving, Solving::Solved(_)) {
            unsolved.push(number);
        }
    }
    if unsolved.is_empty() {
        Ok(())
    } else {
        Err(format!("these levels were not solved: {unsolved:?}").into())
    }
}
