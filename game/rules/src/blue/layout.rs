//! A level as its designer left it.

use super::{
    Pattern, Spot,
    mechanics::{self, Mechanic},
};
use serde::{Deserialize, Serialize};
use std::fmt;

/// The most parts in a level.
pub const MAX_PARTS: usize = 128;
/// How many cells a part may be from the origin, and how large its value may be.
pub const MAX_REACH: i16 = 40;

/// What a part is for. Each mechanic says what it makes of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// A cell of the floor, which is white unless its value is 0.
    Tile,
    /// A cell that stops whatever moves.
    Wall,
    /// A place to fill.
    Socket,
    /// What the level is about: a pac-man, a dart, a bead.
    Piece,
    /// What acts on the pieces from a place of its own: a roller, a seed, a lamp.
    Actor,
    /// What works the pieces: a hub, a mirror, a key.
    Control,
    /// A piece that poses as the level's number.
    Number,
    /// The ground, which takes swipes.
    Backdrop,
}

/// One shape of a level, as it starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    /// What it is for.
    pub role: Role,
    /// Its cell. One that sits amid four cells has the top left of them.
    pub at: Spot,
    /// Its size, colour, direction or kind.
    pub value: i8,
    /// The text of its [`Pattern`].
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub pattern: String,
}

/// Why some parts make no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LayoutError {
    /// The name is none of [`mechanics::NAMES`].
    #[error("no mechanic is named {0}")]
    UnknownMechanic(String),
    /// There are more than [`MAX_PARTS`].
    #[error("the level has {0} shapes; the limit is {MAX_PARTS}")]
    TooMany(usize),
    /// The mechanic needs a role that no part has.
    #[error("this mechanic needs a shape whose role is {0:?}")]
    Missing(Role),
    /// One part is wrong. The text goes after its name.
    #[error("shape {0} {1}")]
    Part(usize, &'static str),
    /// There is nothing to do.
    #[error("the level is already solved")]
    Solved,
}

/// A mechanic with parts that suit it.
pub struct Layout {
    name: &'static str,
    pub(super) mechanic: &'static dyn Mechanic,
    parts: Vec<Part>,
    patterns: Vec<Pattern>,
    /// Parts with the same number have the same role and pattern.
    pub(super) classes: Vec<u8>,
    by_role: [Vec<usize>; 8],
    bounds_by_role: [Option<(Spot, Spot)>; 8],
}

impl Layout {
    pub(super) fn new(name: &str, parts: Vec<Part>) -> Result<Self, LayoutError> {
        let (name, mechanic) = *(mechanics::ALL.iter())
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
            .ok_or_else(|| LayoutError::UnknownMechanic(name.to_owned()))?;
        if parts.len() > MAX_PARTS {
            return Err(LayoutError::TooMany(parts.len()));
        }
        let (mut patterns, mut classes) = (Vec::new(), Vec::new());
        let mut by_role: [Vec<usize>; 8] = Default::default();
        let mut bounds_by_role = [None; 8];
        for (index, part) in parts.iter().enumerate() {
            let fault = |why| LayoutError::Part(index, why);
            let in_reach = |number| (-MAX_REACH..=MAX_REACH).contains(&number);
            if ![part.at.x, part.at.y, part.value.into()]
                .into_iter()
                .all(in_reach)
            {
                return Err(fault("has a cell or a value past the limit of 40"));
            }
            let peers = &mut by_role[part.role as usize];
            if peers.iter().any(|peer| parts[*peer].at == part.at) {
                return Err(fault("is in the same cell as another of its role"));
            }
            if part.role == Role::Backdrop && !peers.is_empty() {
                return Err(fault("is a second backdrop; a level has only one"));
            }
            peers.push(index);
            let (bounds, cell) = (&mut bounds_by_role[part.role as usize], (part.at, part.at));
            *bounds = Some(enclose(bounds.unwrap_or(cell), cell));
            patterns.push(Pattern::parse(&part.pattern).ok_or_else(|| {
                fault("needs a pattern like ##/.# or 1 5 7, of at most 100 characters")
            })?);
            let alike = peers
                .iter()
                .find(|peer| patterns[**peer] == patterns[index]);
            classes.push(*alike.unwrap_or(&index) as u8);
        }
        let gripped = mechanic.grips().iter().map(|(role, _)| role);
        let mut needed = gripped.take(1).chain(mechanic.needs());
        if let Some(role) = needed.find(|role| by_role[**role as usize].is_empty()) {
            return Err(LayoutError::Missing(*role));
        }
        Ok(Self {
            name,
            mechanic,
            parts,
            patterns,
            classes,
            by_role,
            bounds_by_role,
        })
    }

    /// Its mechanic's name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Its parts, as they start.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The pattern of one part.
    pub fn pattern(&self, part: usize) -> &Pattern {
        &self.patterns[part]
    }

    /// The parts that have `role`.
    pub fn having(&self, role: Role) -> &[usize] {
        &self.by_role[role as usize]
    }

    /// The top left and bottom right of where the parts that have one of `roles` start.
    pub fn bounds(&self, roles: &[Role]) -> (Spot, Spot) {
        let each = roles
            .iter()
            .filter_map(|role| self.bounds_by_role[*role as usize]);
        each.reduce(enclose).unwrap_or_default()
    }
}

/// The least rectangle that holds two others.
fn enclose((low, high): (Spot, Spot), (other_low, other_high): (Spot, Spot)) -> (Spot, Spot) {
    (
        Spot::new(low.x.min(other_low.x), low.y.min(other_low.y)),
        Spot::new(high.x.max(other_high.x), high.y.max(other_high.y)),
    )
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.parts == other.parts
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Layout").field(&self.name).finish()
    }
}
