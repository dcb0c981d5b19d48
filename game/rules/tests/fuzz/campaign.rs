//! Runs one reader's cases, and reports those that panic or hang with their input.

use std::{
    env,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::mpsc::{RecvTimeoutError, channel},
    thread,
    time::Duration,
};

use crate::dice::Dice;

/// Tells a hang from a busy computer. A case takes milliseconds.
const HANG: Duration = Duration::from_secs(120);

const MOST_FAILURES: usize = 5;

/// `consume` is given what `mutate` makes, and returns whether the reader accepted it.
/// A case's number is its seed, so it is the same on every run.
pub fn run(
    reader: &str,
    cases: u64,
    mutate: impl Fn(&mut Dice) -> Vec<u8> + Send + 'static,
    consume: impl Fn(&[u8], &mut Dice) -> bool + Send + 'static,
) {
    let cases = cases * trials();
    let (announce, announced) = channel();
    let worker = thread::spawn(move || {
        let (mut accepted, mut failures) = (0, Vec::new());
        for case in 0..cases {
            let mut dice = Dice::new(case);
            let input = mutate(&mut dice);
            announce.send((case, input.clone())).unwrap();
            match catch_unwind(AssertUnwindSafe(|| consume(&input, &mut dice))) {
                Ok(is_accepted) => accepted += u64::from(is_accepted),
                Err(_) => failures.push(describe(case, &input)),
            }
            if failures.len() == MOST_FAILURES {
                break;
            }
        }
        (accepted, failures)
    });

    let mut latest = (0, Vec::new());
    loop {
        match announced.recv_timeout(HANG) {
            Ok(case) => latest = case,
            Err(RecvTimeoutError::Disconnected) => break,
            Err(RecvTimeoutError::Timeout) => panic!("hang in {}", describe(latest.0, &latest.1)),
        }
    }
    let (accepted, failures) = worker.join().unwrap();
    assert!(failures.is_empty(), "{reader}:\n{}", failures.join("\n"));
    println!("{reader}: {accepted} of {cases} accepted");
    assert!(
        (cases / 50..cases).contains(&accepted),
        "{reader}: the mutations must reach both the refusals and what lies behind them"
    );
}

fn trials() -> u64 {
    let multiplier = |text: String| text.parse().expect("QUINTET_TRIALS is a whole number");
    env::var("QUINTET_TRIALS").map_or(1, multiplier)
}

fn describe(case: u64, input: &[u8]) -> String {
    format!("case {case}: {:.6000}", String::from_utf8_lossy(input))
}
