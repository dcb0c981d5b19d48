//! Reads a list of levels and prints each one's scene:
//! `cargo run -p quintet-rules --example check_order data/blue/levels.txt`.

use std::{env, fs, process::ExitCode};

use quintet_rules::order::Order;

fn main() -> ExitCode {
    let Some(path) = env::args().nth(1) else {
        eprintln!("usage: check_order FILE");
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
    let order = Order::parse(&String::from_utf8_lossy(&fs::read(path)?))?;
    for level in 1..=order.last() {
        println!("level {level}: {}", order.scene(level).unwrap_or_default());
    }
    Ok(())
}
