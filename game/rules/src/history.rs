//! Undo, redo and reset, written once for every puzzle.

use std::fmt::Debug;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, de::DeserializeOwned};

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

    /// The position after `mv`. Loading replays moves, so the result must depend on nothing else.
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
    /// `snapshots[n]` is the game after `n` steps, so there is one more snapshot than steps.
    snapshots: Vec<Snapshot<R>>,
    /// How many steps are in effect. The rest can be redone.
    cursor: usize,
}

impl<R: Rules> History<R> {
    /// A game with no moves yet.
    pub fn new(start: R) -> Self {
        Self {
            steps: Vec::new(),
            snapshots: vec![Snapshot {
                position: start,
                moves: 0,
            }],
            cursor: 0,
        }
    }

    /// The position that the game began with, and that a reset returns to.
    pub fn start(&self) -> &R {
        &self.snapshots[0].position
    }

    /// The position that the player sees.
    pub fn current(&self) -> &R {
        &self.snapshots[self.cursor].position
    }

    /// The phase of the current position.
    pub fn phase(&self) -> Phase {
        self.current().phase()
    }

    /// Moves since the start or the last reset, not counting undone ones.
    pub fn moves(&self) -> u32 {
        self.snapshots[self.cursor].moves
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
            self.cursor -= 1;
        }
        allowed
    }

    /// Repeats the last undone move or reset. Returns whether it did.
    pub fn redo(&mut self) -> bool {
        let allowed = self.can_redo();
        if allowed {
            self.cursor += 1;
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

    fn is_playing(&self) -> bool {
        self.phase() == Phase::Playing
    }

    fn push(&mut self, step: Step<R::Move>, position: R, moves: u32) {
        self.steps.truncate(self.cursor);
        self.snapshots.truncate(self.cursor + 1);
        self.steps.push(step);
        self.snapshots.push(Snapshot { position, moves });
        self.cursor += 1;
    }

    fn replay(stored: Stored<R, Vec<Step<R::Move>>>) -> Result<Self, String> {
        let mut game = Self::new(stored.start);
        for (index, step) in stored.steps.into_iter().enumerate() {
            match step {
                Step::Play(mv) => {
                    game.play(mv)
                        .map_err(|why| format!("step {index}: {why}"))?;
                }
                Step::Reset if game.reset() => {}
                Step::Reset => return Err(format!("step {index}: a reset is not allowed")),
            }
        }
        while game.cursor > stored.cursor && game.undo() {}
        if game.cursor != stored.cursor {
            return Err(format!("the cursor cannot be at {}", stored.cursor));
        }
        Ok(game)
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

/// Part of the save format. Generic so that saving can borrow what loading must own.
#[derive(Serialize, Deserialize)]
struct Stored<Start, Steps> {
    start: Start,
    steps: Steps,
    cursor: usize,
}

impl<R: Rules> Serialize for History<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = Stored {
            start: self.start(),
            steps: &self.steps,
            cursor: self.cursor,
        };
        stored.serialize(serializer)
    }
}

impl<'de, R: Rules> Deserialize<'de> for History<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::replay(Stored::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
