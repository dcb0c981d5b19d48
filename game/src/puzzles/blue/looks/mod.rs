//! How each mechanic looks and moves, and its payoff. A look draws; it decides nothing.

mod airbed;
mod balloon;
mod beam;
mod blackout;
mod burst;
mod cast;
mod chimes;
mod cross;
mod daisy;
mod darts;
mod dial;
mod dive;
mod eclipse;
mod emblems;
mod fans;
mod feast;
mod fifty;
mod flock;
mod fold;
mod fuse;
mod gears;
mod hubs;
mod inward;
mod keys;
mod knot;
mod lasso;
mod leaks;
mod merge;
mod mixup;
mod odd;
mod pinch;
mod rewind;
mod roller;
mod ruler;
mod safe;
mod scales;
mod screws;
mod sleuth;
mod sling;
mod sprout;
mod stack;
mod stride;
mod ten;
mod thaw;
mod tickle;
mod tilt;
mod tiptoe;
mod twins;
mod twist;
mod weave;
mod whiteout;
mod zip;

use super::{arrows::Arrow, canvas::Canvas, frame::Frame, set::Set, steady::Wheel};
use crate::draw::Point;
use fyrox::core::{math::Rect, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use quintet_rules::blue::{Position, Spot};
use std::{f32::consts::FRAC_PI_2, fmt::Debug};
use strum_macros::{AsRefStr, EnumString, VariantNames};

macro_rules! looks {
    ($($module:ident::$look:ident),+ $(,)?) => {
        /// A level's rule, by its name in the rules. Scenes store its place in this list.
        #[derive(Clone, Copy, Debug, PartialEq, Visit, Reflect, TypeUuidProvider)]
        #[derive(AsRefStr, EnumString, VariantNames)]
        #[type_uuid(id = "19f8e4a6-d0b3-4725-bc61-4a7e92c50d38")]
        #[strum(ascii_case_insensitive)]
        pub enum Mechanic {
            $($look),+
        }

        impl Mechanic {
            pub(super) fn look(self) -> &'static dyn Look {
                match self {
                    $(Self::$look => &$module::$look),+
                }
            }
        }
    };
}

looks![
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

#[expect(clippy::derivable_impls, reason = "the macro cannot mark one variant")]
impl Default for Mechanic {
    fn default() -> Self {
        Self::Inward
    }
}

pub trait Look: Debug + Sync {
    /// Draws the frame. By the end of the payoff, nothing white may be on screen.
    fn paint(&self, frame: &Frame, canvas: &mut Canvas);

    /// Whether a move's beats are the cells of one slide.
    fn glides(&self) -> bool {
        false
    }

    /// How many times longer than usual the move between these is shown for.
    fn pace(&self, _before: &Position, _after: &Position) -> f32 {
        1.0
    }

    /// Whether each beat of a move sets off the next, and so has a sound.
    fn is_chain(&self) -> bool {
        false
    }

    fn has_controls_amid_cells(&self) -> bool {
        false
    }

    /// The middle of `part`, if it were at `spot`.
    fn place(&self, set: &Set, _position: &Position, part: usize, spot: Spot) -> Point {
        set.seat(set.part(part).role, spot)
    }

    /// Where a finger finds `part`, whose middle is `at`.
    fn reach(&self, set: &Set, _position: &Position, part: usize, at: Point) -> Vec<Rect<f32>> {
        vec![around(
            at,
            set.figures[part].size.sup(&Point::repeat(set.spacing)),
        )]
    }

    /// How `part` turns, if that is its grip.
    fn wheel(&self, set: &Set, _position: &Position, part: usize) -> Wheel {
        Wheel::of(set.figures[part], FRAC_PI_2)
    }

    /// The arrowheads that it draws for `part`.
    fn arrows(&self, _set: &Set, _position: &Position, _part: usize) -> Vec<Arrow> {
        Vec::new()
    }

    /// How much of a finger's pull `part` follows.
    fn constrain(&self, _set: &Set, _position: &Position, _part: usize, pull: Point) -> Point {
        pull
    }

    /// Whether `part` falls into `spot`, whose middle is `place`, when it is let go at `point`.
    fn catches(&self, set: &Set, _part: usize, _spot: Spot, point: Point, place: Point) -> bool {
        (point - place).norm() < 0.9 * set.spacing
    }

    /// The level's number that it points at, if it does.
    fn number(&self, _start: &Position) -> Option<u32> {
        None
    }

    fn hud(&self, frame: &Frame) -> Hud {
        Hud::until_payoff(frame)
    }
}

/// Which parts of the HUD are on screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hud {
    pub shown: bool,
    pub number: bool,
    pub bulb: bool,
    pub reset: bool,
}

impl Hud {
    pub const WHOLE: Self = Self {
        shown: true,
        number: true,
        bulb: true,
        reset: true,
    };

    fn until_payoff(frame: &Frame) -> Self {
        Self {
            shown: frame.payoff == 0.0,
            ..Self::WHOLE
        }
    }
}

pub(super) fn around(centre: Point, size: Point) -> Rect<f32> {
    Rect::from_points(centre - size / 2.0, centre + size / 2.0)
}

/// Where a part that has a pattern lies: in its tray, or with its top left cell at `spot`.
fn in_tray_or_at(set: &Set, part: usize, spot: Spot) -> Point {
    if spot == set.part(part).at {
        return set.figures[part].at;
    }
    let size = set.start.layout().pattern(part).size();
    set.cell(spot) + set.span(size - Spot::new(1, 1)) / 2.0
}
