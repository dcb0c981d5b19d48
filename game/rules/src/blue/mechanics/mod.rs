//! The 50 rules. Each module's first lines say what it makes of a level's parts.

// Not in the macro, where `cargo fmt` would not find them.
pub mod airbed;
pub mod balloon;
pub mod beam;
pub mod blackout;
pub mod burst;
pub mod chimes;
pub mod cross;
pub mod daisy;
pub mod darts;
pub mod dial;
pub mod dive;
pub mod eclipse;
pub mod fans;
pub mod feast;
pub mod fifty;
pub mod flock;
pub mod fold;
pub mod fuse;
pub mod gears;
pub mod hubs;
pub mod inward;
pub mod keys;
pub mod knot;
pub mod lasso;
pub mod leaks;
pub mod merge;
pub mod mixup;
pub mod odd;
pub mod pinch;
pub mod rewind;
pub mod roller;
pub mod ruler;
pub mod safe;
pub mod scales;
pub mod screws;
pub mod sleuth;
pub mod sling;
pub mod sprout;
pub mod stack;
pub mod stride;
pub mod ten;
pub mod thaw;
pub mod tickle;
pub mod tilt;
pub mod tiptoe;
pub mod twins;
pub mod twist;
pub mod weave;
pub mod whiteout;
pub mod zip;

use super::{Direction, Gesture, Grip, LayoutError, Move, Position, Role, Spot};
use std::ops::{Deref, DerefMut};

macro_rules! mechanics {
    ($($module:ident::$mechanic:ident),+ $(,)?) => {
        /// Every mechanic's name. Saves and scenes hold these, so they never change.
        pub const NAMES: &[&str] = &[$(stringify!($module)),+];

        pub(super) static ALL: &[(&str, &dyn Mechanic)] =
            &[$((stringify!($module), &$module::$mechanic)),+];
    };
}

mechanics![
    inward::Inward,
    cross::Cross,
    darts::Darts,
    roller::Roller,
    merge::Merge,
    weave::Weave,
    beam::Beam,
    stack::Stack,
    fans::Fans,
    ten::Ten,
    burst::Burst,
    pinch::Pinch,
    fold::Fold,
    tilt::Tilt,
    whiteout::Whiteout,
    twins::Twins,
    sprout::Sprout,
    scales::Scales,
    keys::Keys,
    eclipse::Eclipse,
    knot::Knot,
    hubs::Hubs,
    ruler::Ruler,
    twist::Twist,
    feast::Feast,
    balloon::Balloon,
    zip::Zip,
    rewind::Rewind,
    daisy::Daisy,
    dive::Dive,
    screws::Screws,
    sling::Sling,
    sleuth::Sleuth,
    chimes::Chimes,
    leaks::Leaks,
    airbed::Airbed,
    mixup::Mixup,
    flock::Flock,
    odd::Odd,
    thaw::Thaw,
    gears::Gears,
    dial::Dial,
    tickle::Tickle,
    blackout::Blackout,
    fuse::Fuse,
    tiptoe::Tiptoe,
    stride::Stride,
    lasso::Lasso,
    safe::Safe,
    fifty::Fifty,
];

/// One rule. It keeps no state: all that changes is in the [`Position`].
pub(super) trait Mechanic: Sync {
    /// The roles that can be touched, and how. A level must have the first.
    fn grips(&self) -> &'static [(Role, Grip)];

    /// The other roles that a level must have.
    fn needs(&self) -> &'static [Role] {
        &[]
    }

    /// Whatever else a level must satisfy.
    fn check(&self, _start: &Position) -> Result<(), LayoutError> {
        Ok(())
    }

    /// The directions to try on a part that is swiped, leaving out those that repeat another's.
    fn ways(&self, _position: &Position, _part: usize) -> &'static [Direction] {
        &Direction::ALL
    }

    /// Where a part that is dropped may land.
    fn landings(&self, _position: &Position, _part: usize) -> Vec<Spot> {
        Vec::new()
    }

    /// Whether a drop does the same as the drop back, so that only one is worth trying.
    fn drops_swap(&self) -> bool {
        false
    }

    /// Makes a move whose gesture suits its part's grip, or refuses it with `None`.
    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()>;

    fn is_solved(&self, position: &Position) -> bool;

    /// One position for all that differ only in where they lie, if that can happen.
    fn canonical(&self, _position: &Position) -> Option<Position> {
        None
    }

    /// The parts, in groups that have no effect on each other.
    fn groups(&self, start: &Position) -> Vec<Vec<usize>> {
        vec![(0..start.pieces.len()).collect()]
    }
}

/// A position in the course of a move.
#[derive(Clone, Debug)]
pub(super) struct Turn {
    position: Position,
    /// The search has no use for them.
    beats: Option<Vec<Position>>,
}

impl Turn {
    pub fn silent(position: Position) -> Self {
        Self {
            position,
            beats: None,
        }
    }

    pub fn recorded(position: Position) -> Self {
        Self {
            position,
            beats: Some(Vec::new()),
        }
    }

    /// Says whether the move is allowed.
    pub fn apply(&mut self, Move { part, gesture }: Move) -> bool {
        self.layout().mechanic.play(self, part, gesture).is_some()
    }

    pub fn finish(self) -> (Position, Vec<Position>) {
        (self.position, self.beats.unwrap_or_default())
    }

    /// Marks a moment that the player should see before what follows from it.
    fn beat(&mut self) {
        if let Some(beats) = &mut self.beats {
            beats.push(self.position.clone());
        }
    }

    /// Swaps a tile or a disc between white and blue.
    fn flip(&mut self, part: usize) {
        self[part].value = i8::from(self[part].value == 0);
    }

    /// Lets `part` change places with the piece at `spot`.
    fn swap(&mut self, part: usize, spot: Spot) -> Option<()> {
        let other = self.find(Role::Piece, spot)?;
        (self[other].at, self[part].at) = (self[part].at, spot);
        Some(())
    }

    /// The value that `part` started with.
    fn first_value(&self, part: usize) -> i8 {
        self.layout().parts()[part].value
    }

    /// Changes every piece.
    fn each(&mut self, role: Role, mut change: impl FnMut(&mut super::Piece)) {
        let Position { layout, pieces } = &mut self.position;
        for part in layout.having(role) {
            if !pieces[*part].gone {
                change(&mut pieces[*part]);
            }
        }
    }
}

impl Deref for Turn {
    type Target = Position;

    fn deref(&self) -> &Position {
        &self.position
    }
}

impl DerefMut for Turn {
    fn deref_mut(&mut self) -> &mut Position {
        &mut self.position
    }
}

/// Goes on with a move only if `condition` holds.
fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}

/// Blames the first part with `role` for which `is_right` does not hold.
fn check_each(
    start: &Position,
    role: Role,
    fault: &'static str,
    is_right: impl Fn(usize) -> bool,
) -> Result<(), LayoutError> {
    let wrong = start.all(role).find(|part| !is_right(*part));
    wrong.map_or(Ok(()), |part| Err(LayoutError::Part(part, fault)))
}

fn check_one_actor(start: &Position) -> Result<(), LayoutError> {
    let first = start.all(Role::Actor).next();
    check_each(
        start,
        Role::Actor,
        "is a second actor; this mechanic has only one",
        |actor| Some(actor) == first,
    )
}

fn check_on_floor(start: &Position, role: Role) -> Result<(), LayoutError> {
    check_each(
        start,
        role,
        "must stand on a tile that has no wall",
        |part| start.floor(start[part].at).is_some(),
    )
}

fn check_off_pieces(start: &Position, role: Role) -> Result<(), LayoutError> {
    check_each(start, role, "is in the same cell as a piece", |part| {
        start.find(Role::Piece, start[part].at).is_none()
    })
}

fn is_cleared(position: &Position, role: Role) -> bool {
    position.all(role).next().is_none()
}

fn is_blue(position: &Position, role: Role) -> bool {
    position.all(role).all(|part| position[part].value == 0)
}

/// Whether each part with `role` stands on a socket.
fn is_seated(position: &Position, role: Role) -> bool {
    (position.all(role)).all(|part| position.find(Role::Socket, position[part].at).is_some())
}
