//! How a game stands.

use super::{Choice, Hold, Target, levels::OpenLevels};
use crate::{motion::minutes_and_seconds, ui::Facts};
use fyrox::core::algebra::Vector3;
use quintet_rules::Phase;

/// The state of play, for the screens, the camera, the pointer and the mirror.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub variant: String,
    /// What is being played. A painted board has no level.
    pub choice: Choice,
    /// Whether levels earn stars, rather than a tick.
    pub rated: bool,
    /// Without these, the picker offers a level only once it is reached.
    pub open_levels: Option<OpenLevels>,
    pub phase: Phase,
    pub outcome: Outcome,
    /// Whether there is anything to undo or redo, as there is after a reset.
    pub has_history: bool,
    /// What the puzzle's screens show, besides the outcome.
    pub facts: Facts,
    /// How long the scene celebrates before the result card covers it.
    pub result_delay: f32,
    /// Points that the camera must keep in the board's part of the screen.
    pub outline: Vec<Vector3<f32>>,
    pub targets: Vec<Target>,
    pub hold: Option<Hold>,
    /// A hint in words: a message, or a designer's sentence.
    pub nudge: Option<String>,
    /// A message, with `facts` as its arguments, that takes the place of the goal.
    pub remark: Option<&'static str>,
    /// Whether this is a new player's first board, which can be skipped.
    pub is_introduction: bool,
    /// Whether the scene has the screen to itself.
    pub hides_hud: bool,
    /// Whether the game is over with no result card, for now.
    pub withholds_result: bool,
    /// The ids of the HUD's panels that the scene wants to find in its view.
    pub landmarks: &'static [&'static str],
}

/// What a game has come to so far. When it ends, this goes into the journal.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outcome {
    pub moves: u32,
    /// The fewest moves possible, where that is known.
    pub par: Option<u32>,
    pub seconds: Option<u32>,
    pub score: Option<u32>,
    pub stars: Option<u8>,
    /// Tells this board from others, so that a replay counts once.
    pub board: Option<u32>,
    pub hinted: bool,
}

impl Outcome {
    /// As `$moves`, `$par`, `$score`, `$stars`, and `$timer` with its `$time`.
    pub fn facts(&self) -> Facts {
        let numbers = [
            ("moves", Some(self.moves)),
            ("par", self.par),
            ("timer", self.seconds),
            ("score", self.score),
            ("stars", self.stars.map(u32::from)),
        ];
        let known = (numbers.into_iter()).filter_map(|(name, number)| Some((name, number?)));
        let facts = known.fold(Facts::default(), |facts, (name, number)| {
            facts.number(name, number)
        });
        match self.seconds {
            Some(seconds) => facts.text("time", minutes_and_seconds(seconds)),
            None => facts,
        }
    }
}
