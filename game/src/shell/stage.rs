//! How the shell and the scripts of the open scene talk.
//!
//! The shell sends script messages: a [`Touch`] or a [`Drag`] to the node that was hit, and a
//! [`Command`] to whoever listens. The board's script leaves a [`Report`] on the [`Stage`].

use super::{grid::Tile, occasion::Occasion, ui::facts::Facts};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        math::Rect,
        pool::Handle,
    },
    scene::node::Node,
    script::ScriptMessagePayload,
};
use quintet_rules::{
    Cell, Phase,
    link::{Link, LinkError},
};

/// The variant that a puzzle's own route plays.
pub const MAIN_VARIANT: &str = "classic";

/// The [`Command::Button`] that says that [`Stage::typed`] has changed.
pub const TYPED: &str = "typed";

/// What one finger, or the mouse, does to the [`Target`] that it went down on.
#[derive(Clone, Copy, Debug, PartialEq, ScriptMessagePayload)]
pub enum Touch {
    /// The pointer went down on the target, or came back to it.
    Held,
    /// It slid off, was lifted elsewhere or was interrupted. Nothing is to be committed.
    Abandoned,
    /// It was lifted from the target.
    Tapped,
}

/// What one finger, or the mouse, does from a [`Target`] that is dragged. Points are level with it.
#[derive(Clone, Copy, Debug, PartialEq, ScriptMessagePayload)]
pub enum Drag {
    Began(Vector3<f32>),
    Moved(Vector3<f32>),
    /// The pointer was lifted where it last moved to.
    Released,
    /// It was interrupted. Nothing is to be committed.
    Cancelled,
}

/// What the keyboard, or a screen reader, does to the board. A [`Target`] that is tapped gets a
/// [`Touch`] instead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keyed {
    /// The target with this node and centre was pressed.
    Press(Handle<Node>, Vector3<f32>),
    /// It has taken the focus, while something is held.
    Visit(Handle<Node>, Vector3<f32>),
    /// An arrow, as columns and rows, while something that takes arrows is held.
    Arrow(Vector2<i8>),
    /// What is held is to be put back.
    LetGo,
}

/// Says that the keyboard is holding something, in place of a finger that drags it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hold {
    /// Which of the report's targets the focus is to follow.
    pub target: usize,
    /// Otherwise the arrows move the focus over the board, and only to [`Gesture::Key`] targets if
    /// there are any.
    pub takes_arrows: bool,
    /// Whether letting go would take back something that the player has done.
    pub has_changes: bool,
}

impl Hold {
    pub fn at(target: usize) -> Self {
        Self {
            target,
            takes_arrows: false,
            has_changes: false,
        }
    }
}

/// Which game of a puzzle to play. What is left open goes on from where play stopped.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choice {
    /// One of the puzzle's modes.
    pub mode: Option<&'static str>,
    pub level: Option<u32>,
    /// Names that only the puzzle understands, such as a theme and a language.
    pub topic: Vec<String>,
    /// A scene from the puzzle's `boards.txt`, in place of its usual one. Only the shell reads it.
    pub board: Option<String>,
    pub occasion: Occasion,
}

impl Choice {
    pub fn level(level: Option<u32>) -> Self {
        Self {
            level,
            ..Self::default()
        }
    }

    pub fn mode(mode: Option<&'static str>) -> Self {
        Self {
            mode,
            ..Self::default()
        }
    }
}

/// What the player asked of the board through the shell's controls.
#[derive(Clone, Debug, PartialEq, ScriptMessagePayload)]
pub enum Command {
    Step(Step),
    Hint,
    Open(Choice),
    Key(Keyed),
    /// Asks for a link to the board, which is to name this scene.
    Share(Option<String>),
    /// A button that the shell leaves to the puzzle: its id, and the number that it showed.
    Button(String, Option<i64>),
}

/// A move through a game's history.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Undo,
    Redo,
    Reset,
}

/// The state of play, for the screens, the camera, the pointer and the mirror.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub variant: String,
    /// What is being played. A painted board has no level.
    pub choice: Choice,
    /// Whether levels earn stars, rather than a tick.
    pub rated: bool,
    pub phase: Phase,
    /// What the puzzle's screens show.
    pub facts: Facts,
    /// How long the scene celebrates before the result card covers it.
    pub result_delay: f32,
    /// Points that the camera must keep in the board's part of the screen.
    pub outline: Vec<Vector3<f32>>,
    pub targets: Vec<Target>,
    pub hold: Option<Hold>,
    /// A hint in words: a message, or a designer's sentence.
    pub nudge: Option<String>,
    /// Whether the scene has the screen to itself.
    pub hides_hud: bool,
    /// Whether the game is over with no result card, for now.
    pub withholds_result: bool,
    /// The ids of the HUD's panels that the scene wants to find in [`View::landmarks`].
    pub landmarks: &'static [&'static str],
}

/// A level rectangle of the board that can be touched, or only described.
#[derive(Clone, Debug)]
pub struct Target {
    pub node: Handle<Node>,
    pub gesture: Gesture,
    pub centre: Vector3<f32>,
    /// Along X and Z.
    pub size: Vector2<f32>,
    /// The Fluent message that names it to a screen reader. With none, it only extends another.
    pub message: &'static str,
    /// That message's arguments.
    pub facts: Facts,
    /// Its `data-` attributes in the mirror, without the prefix.
    pub data: Vec<(&'static str, String)>,
}

/// Which messages a target's node gets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    None,
    Tap,
    Drag,
    /// None from a finger: it is a place for what the keyboard holds.
    Key,
}

impl Target {
    /// The cell that `tile` is, in a board whose cells are `side` wide.
    pub fn cell(
        tile: &Tile,
        side: f32,
        gesture: Gesture,
        message: &'static str,
        state: &str,
    ) -> Self {
        let Cell { row, col } = tile.cell;
        Self {
            node: tile.node,
            gesture,
            centre: tile.centre,
            size: Vector2::repeat(side),
            message,
            facts: Facts::default()
                .number("row", row + 1)
                .number("column", col + 1)
                .text("state", state),
            data: vec![
                ("row", row.to_string()),
                ("col", col.to_string()),
                ("state", state.into()),
            ],
        }
    }

    /// Gives its message `$name` as 0 or 1, and the mirror `data-name` if it is 1.
    pub fn flag(mut self, name: &'static str, set: bool) -> Self {
        self.facts = self.facts.number(name, set);
        self.data.extend(set.then(|| (name, String::new())));
        self
    }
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

#[derive(Debug, Default)]
pub struct Stage {
    /// The text of a dialog that takes some.
    pub typed: String,
    pub(super) pixels_per_unit: f32,
    /// Nothing until the board has been fitted to the screen.
    pub view: Option<View>,
    /// The number of the last level, where each level is a scene.
    pub last_level: Option<u32>,
    /// That of the game in play.
    pub(super) occasion: Occasion,
    /// The board's answer to [`Command::Share`].
    pub(super) link: Option<Result<Link, LinkError>>,
    /// The report that has just ended the game.
    pub(super) ending: Option<Report>,
    pub(super) wanted: Option<Choice>,
    /// What the scene was opened for.
    pub(super) opening: Choice,
    pub(super) landscape: bool,
    pub(super) report: Option<Report>,
    pub(super) changed: bool,
    pub(super) fault: Option<String>,
    pub(super) remark: Option<&'static str>,
}

impl Stage {
    pub fn is_landscape(&self) -> bool {
        self.landscape
    }

    /// Device pixels in one unit of the scene; 0 until the board has been fitted to the screen.
    pub fn pixels_per_unit(&self) -> f32 {
        self.pixels_per_unit
    }

    /// Closes any dialog and opens another game of this puzzle, in another scene if need be.
    pub fn switch_to(&mut self, choice: Choice) {
        self.wanted = Some(choice);
    }

    pub fn report(&mut self, report: Report) {
        let was_playing = (self.report.as_ref()).is_some_and(|last| last.phase == Phase::Playing);
        if was_playing && report.phase != Phase::Playing {
            self.ending = Some(report.clone());
        }
        self.report = Some(report);
        self.changed = true;
    }

    /// Shows the Fluent message `message` as a notice.
    pub fn remark(&mut self, message: &'static str) {
        self.remark = Some(message);
    }

    /// Gives up on a scene that cannot be played. The player gets the reason, and the hub.
    pub fn refuse(&mut self, reason: impl ToString) {
        self.fault = Some(reason.to_string());
    }
}
