//! Running other programs, and telling the user about it.

use anyhow::{Context, Result, bail, ensure};
use std::panic::resume_unwind;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// A command that takes this long says so, which shows where a slow run spends its time.
const WORTH_TIMING: Duration = Duration::from_secs(10);

/// Announces a step.
pub fn step(what: &str) {
    eprintln!("\n==> {what}");
}

/// Runs two jobs at once, and waits for both. Each has long stretches on a single core.
pub fn side_by_side(
    first: impl FnOnce() -> Result<()>,
    second: impl FnOnce() -> Result<()> + Send,
) -> Result<()> {
    thread::scope(|scope| {
        let second = scope.spawn(second);
        first().and(second.join().unwrap_or_else(|panic| resume_unwind(panic)))
    })
}

/// Whether `program` is on `PATH`.
pub fn installed(program: &str) -> bool {
    which::which(program).is_ok()
}

/// The command for a program that on Windows is a `.bat` file, which `Command` does not look for.
pub fn tool(program: &str) -> Command {
    Command::new(which::which(program).unwrap_or_else(|_| program.into()))
}

/// The ways in which the chores run a [`Command`].
pub trait Run {
    /// Shows the command line, runs it, and fails if it does.
    fn run(&mut self) -> Result<()>;

    /// Like [`Run::run`], but ends the program if it takes longer than `limit`.
    fn run_within(&mut self, limit: Duration) -> Result<()>;

    /// Runs the command unseen and returns what it printed, or `None` if it is missing or fails.
    fn ask(&mut self) -> Option<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let (line, start) = (show(self), Instant::now());
        let status = self.status().with_context(|| cannot_start(&line))?;
        if start.elapsed() >= WORTH_TIMING {
            eprintln!("took {} s: {line}", start.elapsed().as_secs());
        }
        check(&line, status)
    }

    fn run_within(&mut self, limit: Duration) -> Result<()> {
        let line = show(self);
        let mut child = self.spawn().with_context(|| cannot_start(&line))?;
        let start = Instant::now();
        while start.elapsed() < limit {
            if let Some(status) = child.try_wait()? {
                return check(&line, status);
            }
            thread::sleep(Duration::from_millis(100));
        }
        child.kill()?;
        child.wait()?;
        bail!("`{line}` did not finish within {limit:?}")
    }

    fn ask(&mut self) -> Option<String> {
        let output = self.stdin(Stdio::null()).output().ok()?;
        let text = String::from_utf8_lossy(&output.stdout);
        output.status.success().then(|| text.trim().to_owned())
    }
}

/// Prints the command line and returns it.
fn show(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_name();
    let words = program.into_iter().chain(command.get_args());
    let words: Vec<_> = words.map(|word| word.to_string_lossy()).collect();
    let line = words.join(" ");
    eprintln!("$ {line}");
    line
}

fn cannot_start(line: &str) -> String {
    format!("could not start `{line}`")
}

fn check(line: &str, status: ExitStatus) -> Result<()> {
    ensure!(status.success(), "`{line}` failed ({status})");
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_failure_names_the_command() {
        let error = Command::new("false").arg("start").run().unwrap_err();
        assert!(error.to_string().starts_with("`false start` failed"));
    }

    #[test]
    fn a_failure_of_either_job_is_reported() {
        let job = |program| move || Command::new(program).run();
        assert!(side_by_side(job("true"), job("true")).is_ok());
        assert!(side_by_side(job("false"), job("true")).is_err());
        assert!(side_by_side(job("true"), job("false")).is_err());
    }

    #[test]
    fn a_program_that_hangs_is_ended() {
        let limit = Duration::from_millis(50);
        let error = Command::new("sleep").arg("60").run_within(limit);
        assert_eq!(
            error.unwrap_err().to_string(),
            "`sleep 60` did not finish within 50ms"
        );
    }
}
