//! Undo, redo and reset, written once for every puzzle.

mod stored;
mod written;

use std::fmt::Debug;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use written::WrittenSteps;

/// The steps from one kept position to the next. An undo replays fewer than this many.
const CHECKPOINT_STEPS: usize = 32;

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    /// Moves are accepted.
    #[default]
    Playing,
    /// The puzzle is solved.
    Won,
    /// The game is over, unsolved.
    Lost,
}

/// One position of a puzzle, and the moves that lead on from it.
///
/// Positions and moves are saved as JSON, so their serialised forms must never change.
pub trait Rules: Clone + PartialEq + Debug + Serialize + DeserializeOwned {
    /// What a player does, in cells rather than pixels.
    type Move: Clone + PartialEq + Debug + Serialize + DeserializeOwned;
    /// What a move caused, so that the view need not work out any rule.
    type Event;
    /// Why a move is not allowed.
    type Refusal: std::error::Error;

    /// The position after `mv`. Loading, undo and redo replay moves, so the result must depend on
    /// nothing else.
    fn play(&self, mv: &Self::Move) -> Result<(Self, Self::Event), Self::Refusal>;

    /// Whether this position is won, lost or still open.
    fn phase(&self) -> Phase;
}

/// Why [`History::play`] changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError<Refusal> {
    /// The game is already won or lost.
    #[error("the game is over")]
    GameOver,
    /// The puzzle's rules forbid the move.
    #[error(transparent)]
    Refused(Refusal),
}

/// A game from its start, with unlimited undo and redo. Once won or lost, it never changes.
///
/// It is saved as the start, the steps and the cursor. Loading replays the steps, so it accepts
/// only a game that could have been played.
#[derive(Clone, Debug, PartialEq)]
pub struct History<R: Rules> {
    steps: Vec<Step<R::Move>>,
    /// The start, and the game after every [`CHECKPOINT_STEPS`] steps.
    checkpoints: Vec<Snapshot<R>>,
    /// The game after `cursor` steps.
    now: Snapshot<R>,
    /// How many steps are in effect. The rest can be redone.
    cursor: usize,
    written: WrittenSteps,
}

impl<R: Rules> History<R> {
    /// A game with no moves yet.
    pub fn new(start: R) -> Self {
        let now = Snapshot {
            position: start,
            moves: 0,
        };
        Self {
            steps: Vec::new(),
            checkpoints: vec![now.clone()],
            now,
            cursor: 0,
            written: WrittenSteps::default(),
        }
    }

    /// The position that the game began with, and that a reset returns to.
    pub fn start(&self) -> &R {
        &self.checkpoints[0].position
    }

    /// The position that the player sees.
    pub fn current(&self) -> &R {
        &self.now.position
    }

    /// The phase of the current position.
    pub fn phase(&self) -> Phase {
        self.current().phase()
    }

    /// Moves since the start or the last reset, not counting undone ones.
    pub fn moves(&self) -> u32 {
        self.now.moves
    }

    /// Makes a move, which replaces whatever could have been redone.
    pub fn play(&mut self, mv: R::Move) -> Result<R::Event, MoveError<R::Refusal>> {
        if !self.is_playing() {
            return Err(MoveError::GameOver);
        }
        let (position, event) = self.current().play(&mv).map_err(MoveError::Refused)?;
        self.push(Step::Play(mv), position, self.moves() + 1);
        Ok(event)
    }

    /// Takes back the last move or reset. Returns whether it did.
    pub fn undo(&mut self) -> bool {
        let allowed = self.can_undo();
        if allowed {
            self.seek(self.cursor - 1);
        }
        allowed
    }

    /// Repeats the last undone move or reset. Returns whether it did.
    pub fn redo(&mut self) -> bool {
        let allowed = self.can_redo();
        if allowed {
            self.seek(self.cursor + 1);
        }
        allowed
    }

    /// Returns to the start, as a step that undo takes back. Returns whether it did.
    pub fn reset(&mut self) -> bool {
        let allowed = self.can_reset();
        if allowed {
            self.push(Step::Reset, self.start().clone(), 0);
        }
        allowed
    }

    /// Undoes until `is_wanted` holds for the position, or nothing is left to undo.
    pub fn undo_until(&mut self, is_wanted: impl Fn(&R) -> bool) {
        while !is_wanted(self.current()) && self.undo() {}
    }

    /// Whether [`undo`](Self::undo) would do anything.
    pub fn can_undo(&self) -> bool {
        self.is_playing() && self.cursor > 0
    }

    /// Whether [`redo`](Self::redo) would do anything.
    pub fn can_redo(&self) -> bool {
        self.is_playing() && self.cursor < self.steps.len()
    }

    /// Whether [`reset`](Self::reset) would do anything.
    pub fn can_reset(&self) -> bool {
        self.is_playing() && self.moves() > 0
    }

    /// What happened in each of the [`moves`](Self::moves) that led here. It plays them again.
    pub fn events(&self) -> impl Iterator<Item = R::Event> {
        let steps = &self.steps[self.cursor - self.moves() as usize..self.cursor];
        steps.iter().scan(self.start().clone(), |position, step| {
            let Step::Play(mv) = step else { return None };
            let event;
            (*position, event) = position.play(mv).ok()?;
            Some(event)
        })
    }

    fn is_playing(&self) -> bool {
        self.phase() == Phase::Playing
    }

    fn push(&mut self, step: Step<R::Move>, position: R, moves: u32) {
        self.steps.truncate(self.cursor);
        self.written.truncate(self.cursor);
        self.checkpoints
            .truncate(self.cursor / CHECKPOINT_STEPS + 1);
        self.steps.push(step);
        self.now = Snapshot { position, moves };
        self.cursor += 1;
        if self.cursor.is_multiple_of(CHECKPOINT_STEPS) {
            self.checkpoints.push(self.now.clone());
        }
    }

    /// Puts the first `cursor` steps in effect, by replaying from the checkpoint before.
    fn seek(&mut self, cursor: usize) {
        let checkpoint = cursor / CHECKPOINT_STEPS;
        let mut now = self.checkpoints[checkpoint].clone();
        for step in &self.steps[checkpoint * CHECKPOINT_STEPS..cursor] {
            match step {
                Step::Play(mv) => {
                    (now.position, _) = now.position.play(mv).expect("it was allowed before");
                    now.moves += 1;
                }
                Step::Reset => now = self.checkpoints[0].clone(),
            }
        }
        (self.now, self.cursor) = (now, cursor);
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Snapshot<R> {
    position: R,
    moves: u32,
}

/// Part of the save format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Step<Move> {
    Play(Move),
    Reset,
}
