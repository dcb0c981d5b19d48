//! Tells a replay from a new game, so that each board counts once.

use std::{cmp::Reverse, collections::HashMap};

use super::Outcome;
use crate::Day;

/// What two outcomes of one board may have in common.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Likeness {
    Board(u32),
    Daily(Day),
    /// With its par. It is all that version 1 knew of a level.
    Level(u32, Option<u32>),
}

/// One outcome for each board in `log`, where it first comes: the best, with the first's day.
pub(super) fn distinct<'a>(log: impl IntoIterator<Item = &'a Outcome>) -> Vec<Outcome> {
    let (mut games, mut places) = (Vec::<Outcome>::new(), HashMap::new());
    for outcome in log {
        let likenesses = [
            outcome.board.map(Likeness::Board),
            outcome.daily.map(Likeness::Daily),
            (outcome.level).map(|level| Likeness::Level(level, outcome.par)),
        ];
        let earlier = likenesses.iter().flatten().find_map(|likeness| {
            let place: usize = *places.get(likeness)?;
            let is_known_apart = matches!(likeness, Likeness::Level(..))
                && outcome.board.is_some()
                && games[place].board.is_some();
            // Two dates may draw the same board, and each counts towards a streak.
            let days = outcome.daily.zip(games[place].daily);
            (!is_known_apart && days.is_none_or(|(one, other)| one == other)).then_some(place)
        });
        for likeness in likenesses.into_iter().flatten() {
            places
                .entry(likeness)
                .or_insert(earlier.unwrap_or(games.len()));
        }
        match earlier {
            Some(place) => games[place] = united(&games[place], outcome),
            None => games.push(outcome.clone()),
        }
    }
    games
}

fn united(first: &Outcome, replay: &Outcome) -> Outcome {
    let best = if rank(replay) < rank(first) {
        replay
    } else {
        first
    };
    Outcome {
        day: first.day,
        daily: first.daily.or(replay.daily),
        level: first.level.or(replay.level),
        board: first.board.or(replay.board),
        ..best.clone()
    }
}

/// Lower is better: a win with stars, no hints, then the highest score, the fewest seconds and the fewest moves.
fn rank(outcome: &Outcome) -> impl Ord + use<> {
    let seconds = outcome.seconds.unwrap_or(u32::MAX);
    (
        outcome.stars.is_none(),
        outcome.hinted,
        Reverse(outcome.score),
        seconds,
        outcome.moves,
    )
}
