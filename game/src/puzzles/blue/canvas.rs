//! Collects a frame's marks, and draws what several levels have in common.

use super::{
    arrows::PAST_RIM,
    frame::{Frame, angle_of, bearing, towards},
};
use crate::draw::{Ink, Mark, Point};
use quintet_rules::blue::{Direction, Role};
use std::f32::consts::{FRAC_PI_4, TAU};

/// Each layer in use is one draw call. A mark's ornaments may take the two above its own.
pub const GROUND: u8 = 0;
pub const BOARD: u8 = 2;
pub const PIECES: u8 = 5;
pub const LIFTED: u8 = 8;
pub const PAYOFF: u8 = 11;
pub const HINT: u8 = 14;

/// The width of an outline, in dp.
const THIN: f32 = 1.8;
/// How much wider it is where outlines are most of the picture.
const BOLD: f32 = 2.5;

/// Whose figure draws a mark, and so dips and wobbles with it: a part's, or else the level's.
pub type Owner = Option<usize>;

pub struct Canvas {
    /// For each part and then the level: its marks, and their middle.
    drawings: Vec<(Vec<Mark>, Point)>,
    /// The width of an outline, which is bolder in the payoff and then thins to nothing.
    pub thin: f32,
}

impl Canvas {
    pub fn new(frame: &Frame) -> Self {
        let middles = (0..frame.set.nodes.len()).map(|part| frame.at(part));
        Self {
            drawings: middles
                .chain([frame.centre()])
                .map(|middle| (Vec::new(), middle))
                .collect(),
            thin: THIN
                * frame.set.view.dp
                * (1.0 + 2.0 * frame.act(0.05, 0.45))
                * (1.0 - frame.act(0.8, 1.0)),
        }
    }

    pub fn into_drawings(self) -> impl Iterator<Item = (Vec<Mark>, Point)> {
        self.drawings.into_iter()
    }

    pub fn put(&mut self, owner: impl Into<Owner>, mark: Mark) {
        if mark.size.min() > 0.002 {
            let owner = owner.into().unwrap_or(self.drawings.len() - 1);
            let mark = mark.lined(mark.line.unwrap_or(self.thin));
            self.drawings[owner].0.push(mark);
        }
    }

    /// Changes all that has been drawn so far.
    pub fn warp(&mut self, change: impl Fn(Mark) -> Mark) {
        for mark in self.drawings.iter_mut().flat_map(|(marks, _)| marks) {
            *mark = change(*mark);
        }
    }

    /// Keeps room on screen for what will come to lie between two corners.
    pub fn reserve(&mut self, one: Point, other: Point) {
        for corner in [one, other] {
            self.put(None, Mark::disc(corner, 0.01).inked(Ink::Blue).on(GROUND));
        }
    }

    /// Turns all that has been drawn so far about `point`, and shrinks it away as `t` goes to 1.
    pub fn swallow(&mut self, point: Point, angle: f32, t: f32) {
        self.warp(|mark| mark.about(point, angle * t, 1.0 - t));
    }

    /// Sends all that has been drawn so far off the screen along `way`, as `t` goes to 1.
    pub fn send_off(&mut self, frame: &Frame, way: Point, t: f32) {
        let by = way * 2.0 * frame.far(frame.centre()) * t;
        self.warp(|mark| mark.moved(by));
    }

    /// Blue spreads from `point`, and covers the screen as `t` goes to 1.
    pub fn flood(&mut self, frame: &Frame, point: Point, t: f32) {
        let disc = Mark::disc(point, 2.0 * frame.far(point) * t);
        self.put(None, disc.inked(Ink::Outlined).lined(0.16).on(PAYOFF));
    }

    /// Drops that fly out to `reach` from `at`, and are gone as `t` goes to 1.
    pub fn splash(&mut self, at: Point, reach: f32, t: f32) {
        for drop in (0..10u8).filter(|_| t > 0.0) {
            let out =
                bearing(TAU * f32::from(drop) / 10.0) * reach * (1.0 - 0.25 * f32::from(drop % 2));
            let streak = Mark::stroke(at + out * t, at + out * t.sqrt(), 0.2 * (1.0 - t));
            self.put(None, streak.on(PAYOFF + 2));
        }
    }

    /// A blue shape with as much white left in it as `whiteness` says.
    pub fn drain(&mut self, owner: impl Into<Owner> + Copy, mark: Mark, whiteness: f32) {
        if whiteness < 1.0 {
            self.put(owner, mark.inked(Ink::Outlined));
        }
        let inset = (1.0 - whiteness) * mark.size.min() / 2.0;
        self.put(owner, mark.inked(Ink::White).grown(-inset));
    }

    /// A shape that turns over like a card as `whiteness` goes from 1 to 0.
    pub fn flip(&mut self, part: usize, mark: Mark, whiteness: f32) {
        let face = if whiteness > 0.5 {
            Ink::White
        } else {
            Ink::Outlined
        };
        let width = (whiteness * TAU / 2.0).cos().abs().max(0.04);
        self.put(part, mark.inked(face).stretched(width, 1.0));
    }

    /// One of several blue shapes on a layer, which have one outline between them.
    pub fn fuse(&mut self, owner: impl Into<Owner> + Copy, mark: Mark) {
        self.put(owner, mark.inked(Ink::White));
        self.put(
            owner,
            mark.inked(Ink::Blue).grown(-self.thin).on(mark.layer + 1),
        );
    }

    /// A ring that spreads to `diameter` and thins away as `t` goes from 0 to 1.
    pub fn ripple(&mut self, at: Point, diameter: f32, t: f32) {
        if t > 0.0 && t < 1.0 {
            let line = (0.03 * diameter + 0.12) * (1.0 - t);
            self.put(None, Mark::ring(at, diameter * t, line).on(PAYOFF + 2));
        }
    }

    /// Dots to count by, as on a die, in a shape `across` wide.
    pub fn pips(&mut self, part: usize, on: Mark, count: i8, ink: Ink) {
        let across = on.size.min();
        let (middle, around) = match count {
            1 | 3 | 5 | 7.. => (1, count - 1),
            _ => (0, count),
        };
        let turn = if around == 2 {
            FRAC_PI_4
        } else {
            TAU / 2.0 / f32::from(around)
        };
        let radius = across * if count == 2 { 0.17 } else { 0.27 };
        let ring = (0..around)
            .map(|pip| bearing(turn + TAU * f32::from(pip) / f32::from(around)) * radius);
        for offset in ring.chain((0..middle).map(|_| Point::zeros())) {
            let pip = Mark::disc(on.at + offset, (across * 0.17).min(0.14));
            self.put(part, pip.inked(ink).on(on.layer + 1));
        }
    }

    /// A disc, a square, a ring, a cross or a triangle by `kind`, as large as `like`.
    pub fn symbol(&mut self, part: usize, kind: i8, like: Mark) {
        let side = like.size.x;
        let bar = like.rounded(1.0).stretched(1.15, 0.28);
        let marks = match kind.rem_euclid(5) {
            0 => vec![like.rounded(1.0)],
            1 => vec![like.rounded(0.15).scaled(0.9)],
            2 => vec![like.rounded(1.0).inked(Ink::Outlined).lined(side * 0.22)],
            3 => vec![bar.turned(FRAC_PI_4), bar.turned(-FRAC_PI_4)],
            _ => vec![Mark::triangle(like.at, side, side * 0.9).on(like.layer)],
        };
        marks.into_iter().for_each(|mark| self.put(part, mark));
    }

    /// An open arrowhead, which says that something can be pushed along `way`.
    pub fn chevron(&mut self, owner: impl Into<Owner> + Copy, tip: Mark, way: Point) {
        for side in [-1.0, 1.0] {
            let end = tip.at - bearing(angle_of(way) + side * FRAC_PI_4) * tip.size.x;
            let width = (1.3 * self.thin).min(tip.size.x).min(0.075);
            self.put(
                owner,
                Mark::stroke(tip.at, end, width)
                    .inked(tip.ink)
                    .on(tip.layer),
            );
        }
    }

    /// The backdrop's frame, with a chevron on each side to say that the board is swiped.
    pub fn tray(&mut self, frame: &Frame) {
        for part in frame.each(Role::Backdrop) {
            let rim = frame.set.figures[part];
            self.put(part, rim.on(BOARD));
            for way in Direction::ALL.map(towards) {
                let pushed = frame.lean().dot(&way).max(0.0) + 0.05 * frame.stir;
                let tip = rim.at + way.component_mul(&rim.size) / 2.0 + way * (PAST_RIM + pushed);
                self.chevron(
                    part,
                    Mark::square(tip, 0.17 * (1.0 - frame.act(0.0, 0.15))),
                    way,
                );
            }
        }
    }

    /// The shapes with `role`, just as they are saved, at `scale`.
    pub fn fixtures(&mut self, frame: &Frame, role: Role, scale: f32) {
        for part in frame.each(role) {
            self.put(part, frame.set.figures[part].scaled(scale).on(BOARD));
        }
    }

    /// Three courses of bricks, so that a wall is taken for neither a tile nor a piece.
    pub fn wall(&mut self, part: usize, block: Mark) {
        const BRICKS: [([f32; 2], f32); 6] = [
            ([-0.19, -1.0], 0.62),
            ([0.35, -1.0], 0.3),
            ([-0.35, 0.0], 0.3),
            ([0.19, 0.0], 0.62),
            ([-0.19, 1.0], 0.62),
            ([0.35, 1.0], 0.3),
        ];
        let side = block.size.x;
        for ([x, course], width) in BRICKS {
            let at = block.at + Point::new(x, 0.36 * course) * side;
            let brick = Mark::block(at, width * side, 0.28 * side).rounded(0.35);
            self.put(part, brick.on(BOARD));
        }
    }

    pub fn embolden(&mut self) {
        self.thin *= BOLD;
    }

    /// A ring of `diameter` wherever the held shape can go.
    pub fn landings(&mut self, frame: &Frame, diameter: f32) {
        let Some(part) = frame.held else { return };
        for spot in frame.after.landings(part) {
            let at = frame.set.look.place(frame.set, frame.after, part, spot);
            let ring = Mark::disc(at, diameter + 0.1 * frame.stir);
            self.put(None, ring.inked(Ink::Hollow).on(BOARD));
        }
    }

    /// A ripple from each piece that vanishes in this beat.
    pub fn pops(&mut self, frame: &Frame, role: Role) {
        for part in frame
            .each(role)
            .filter(|part| frame.is_leaving(*part) && !frame.has_moved(*part))
        {
            self.ripple(frame.at(part), 1.4, frame.t);
        }
    }
}
