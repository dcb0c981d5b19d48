//! What the open scene is told of its surroundings, and what it asks of them.

use super::{Choice, Fault, Refusal, Report, Sharing};
use fyrox::core::math::Rect;
use quintet_rules::link::{Link, LinkError};
use std::collections::VecDeque;

/// Each scene gets a new one.
#[derive(Debug, Default)]
pub struct Stage {
    /// The path of its file.
    scene: String,
    /// The game that was last asked for.
    pub choice: Choice,
    pub opening: Opening,
    /// The number of the last level, where they come to an end.
    pub last_level: Option<u32>,
    pub framing: Framing,
    /// Whether the player has chosen a look that changes the scene's colours.
    pub is_dyed: bool,
    requests: VecDeque<Request>,
}

/// How the game that was last asked for is to begin.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Opening {
    /// As it was left, even if that was at its result.
    #[default]
    First,
    /// As it was left, unless it is over.
    Later,
    /// From the start, in place of any that is saved.
    Anew,
}

/// What a board asks for. Each is carried out in its turn.
#[derive(Debug)]
pub enum Request {
    Show(Box<Report>),
    /// Closes any dialog and opens another game of this puzzle, in another scene if need be.
    SwitchTo(Choice),
    /// Shows this Fluent message as a notice.
    Remark(&'static str),
    /// Gives up on a scene that cannot be played. The player gets this reason, and the hub.
    Refuse(Refusal),
    /// The answer to `Command::Share`.
    Share(Sharing, Result<Link, LinkError>),
    /// Sets what the puzzle's text box holds.
    FillText(String),
    /// Opens the puzzle's dialog of this name.
    OpenDialog(&'static str),
    CloseDialog,
    /// Has the platform print a page, which it may first save under this name.
    Print {
        name: String,
        html: String,
    },
}

/// How the board sits on the screen.
#[derive(Clone, Debug, Default)]
pub struct Framing {
    pub is_landscape: bool,
    /// Device pixels in one unit of the scene; 0 until the board has been fitted to the screen.
    pub pixels_per_unit: f32,
    /// Nothing until then.
    pub view: Option<View>,
}

/// Where the screen lies on the scene's ground, as X and Z.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub window: Rect<f32>,
    /// The length of one unit of a `.ui` file.
    pub dp: f32,
    /// The panels that the report named, in its order.
    pub landmarks: Vec<Option<Rect<f32>>>,
}

impl Stage {
    pub fn new(scene: String, choice: Choice, last_level: Option<u32>) -> Self {
        Self {
            scene,
            choice,
            last_level,
            ..Self::default()
        }
    }

    pub fn ask(&mut self, request: Request) {
        self.requests.push_back(request);
    }

    pub fn refuse(&mut self, fault: impl Into<Fault>) {
        self.ask(Request::Refuse(Refusal::of(fault.into(), &self.scene)));
    }

    /// The oldest, unless it `must_wait`.
    pub fn take_request(&mut self, must_wait: fn(&Request) -> bool) -> Option<Request> {
        self.requests.pop_front_if(|request| !must_wait(request))
    }

    pub(super) fn show(&mut self, mut report: Report) {
        report.choice.occasion = self.choice.occasion.clone();
        self.ask(Request::Show(Box::new(report)));
    }
}
