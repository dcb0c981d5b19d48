//! Tells the shell how a level stands: its controls, what can be touched, and what is spoken.

use super::{
    chapters,
    cue::Cue,
    finale::Finale,
    game::{BlueGame, Hint},
    set::LANDMARKS,
};
use crate::{
    draw::Point,
    kit::{Action, Choice, Gesture, Hold, MAIN_VARIANT, Outcome, PlayPart, Report, Target, Tool},
    ui::{Facts, State},
};
use fyrox::core::{algebra::Vector3, math::Rect, pool::Handle};
use quintet_rules::blue::{self as rules, Grip, Move, Role, Spot, Verdict};

/// The HUD has the level's number twice. In landscape one stands aside, and the other stays above
/// the board for a level that plays with it.
pub const NUMBER_ASIDE: &str = "number-aside";
pub const NUMBER_IN_PLAY: &str = "number-in-play";

impl BlueGame {
    pub fn report(&self) -> Report {
        let (hud, bounds) = (self.hud, self.set.bounds);
        let nudge = (self.nudge.clone()).filter(|_| !self.is_won() && !self.is_dead_end());
        let caption = match &nudge {
            _ if self.is_dead_end() => "blue-lost",
            Some(nudge) => nudge,
            None if self.occasion.link().is_some() => "shared-board",
            None => "",
        };
        let (targets, hold) = self.with_landings(self.targets());
        let day = self.occasion.day().filter(|_| caption.is_empty());
        let mut facts = (self.progress.clone())
            .and(day.map_or(Facts::default(), |day| Facts::default().date(day)))
            .number("dated", day.is_some())
            .message("nudge", caption)
            .number("stuck", self.is_dead_end())
            .text(
                "gesture",
                grip_name(self.held.and_then(|held| self.position().grip(held.part))),
            );
        let par = match self.search.verdict(&self.set.start) {
            Verdict::Solvable(par) => Some(par),
            _ => None,
        };
        // The first part of a name counts, so these come before the session's and the shell's.
        let layout = self.set.start.layout();
        let is_piece = !layout.having(Role::Number).is_empty();
        let number = is_piece.then(|| layout.having(Role::Piece).len() as u32 + 1);
        let number = number.or_else(|| self.set.look.number(&self.set.start));
        let plays_number = number.is_some();
        let controls: [(&str, bool); 3] = [
            (PlayPart::LevelCounter.into(), hud.number),
            (Tool::Hint.into(), hud.bulb),
            (Tool::Reset.into(), hud.reset),
        ];
        for (id, shown) in controls {
            if !shown {
                facts = facts.part(id, State::Hidden);
            }
        }
        // A board that is no level still needs a number, if it plays with one.
        if let (None, Some(number)) = (self.level, number) {
            facts = facts.part(
                PlayPart::LevelCounter,
                Facts::default().number("level", number),
            );
        }
        if self.is_dead_end() {
            for tool in [Tool::Undo, Tool::Reset] {
                facts = facts.part(tool, Facts::default().number("urge", self.urges));
            }
        }
        Report {
            variant: MAIN_VARIANT.to_owned(),
            choice: Choice::level(self.level),
            outcome: Outcome {
                par,
                ..self.session.outcome()
            },
            facts: facts
                .and(self.session.facts())
                .part(NUMBER_IN_PLAY, State::shown_if(plays_number))
                .part(NUMBER_ASIDE, State::shown_if(!plays_number))
                .part(
                    chapters::ONWARD,
                    State::shown_if(matches!(self.finale, Finale::Ending(Some(_)))),
                )
                .part(Action::Again, State::shown_if(self.level.is_none())),
            outline: [bounds.left_top_corner(), bounds.right_bottom_corner()]
                .map(on_ground)
                .to_vec(),
            targets,
            hold,
            nudge,
            hides_hud: !hud.shown,
            withholds_result: !matches!(self.finale, Finale::Ending(_)),
            landmarks: LANDMARKS,
            ..self.session.report()
        }
    }

    fn targets(&self) -> Vec<Target> {
        if !matches!(self.finale, Finale::NotYet | Finale::Payoff(_)) {
            return vec![remark(self.set.bounds, "blue-done", ("blue", "")).flag("ending", true)];
        }
        let mut targets: Vec<_> = (0..self.set.nodes.len())
            .flat_map(|part| self.targets_of(part))
            .collect();
        if let Hint::Shown(cue) = &self.hint
            && let (_, Some(end)) = Cue::ends_of(cue.mv, &self.set, self.position())
        {
            let half = Point::repeat(22.0 * self.set.view.dp);
            targets.push(remark(
                Rect::from_points(end - half, end + half),
                "blue-hint-end",
                ("hint", "end"),
            ));
        }
        targets
    }

    /// Adds a target for each move of what the keyboard holds.
    fn with_landings(&self, mut targets: Vec<Target>) -> (Vec<Target>, Option<Hold>) {
        let Some(held) = self.held else {
            return (targets, None);
        };
        let mut focus = targets
            .iter()
            .position(|target| target.node == self.set.nodes[held.part]);
        for (mv, end) in self.landings() {
            if held.aim == Some(mv.gesture) {
                focus = Some(targets.len());
            }
            targets.push(self.landing(mv, end));
        }
        let takes_arrows = matches!(
            self.position().grip(held.part),
            Some(Grip::Swipe | Grip::Turn)
        );
        (
            targets,
            focus.map(|target| Hold {
                takes_arrows,
                ..Hold::at(target)
            }),
        )
    }

    fn landing(&self, mv: Move, end: Point) -> Target {
        let (message, facts, name) = match mv.gesture {
            rules::Gesture::Drop(spot) => (
                "blue-landing",
                self.place_facts(mv.part, spot),
                format!("{},{}", spot.x, spot.y),
            ),
            rules::Gesture::Swipe(way) => (
                match self.position().grip(mv.part) {
                    Some(Grip::Turn) => "blue-turn",
                    _ => "blue-swipe",
                },
                Facts::default().number("value", way as u8),
                format!("{way:?}").to_lowercase(),
            ),
            rules::Gesture::Tap => Default::default(),
        };
        let area = Rect {
            position: end,
            size: Point::zeros(),
        };
        let target = Target {
            gesture: Gesture::Key,
            size: Point::repeat(44.0 * self.set.view.dp),
            facts,
            ..remark(area, message, ("landing", &name))
        };
        target.flag("hint", self.hinted_move() == Some(mv))
    }

    /// The row and column of `spot`, counted over the cells that `part` shares a board with.
    fn place_facts(&self, part: usize, spot: Spot) -> Facts {
        let roles = [
            Role::Tile,
            Role::Socket,
            Role::Piece,
            self.set.part(part).role,
        ];
        let (corner, _) = self.position().layout().bounds(&roles);
        Facts::default()
            .number("row", spot.y - corner.y + 1)
            .number("column", spot.x - corner.x + 1)
    }

    /// Only the first of a shape's areas is named. Of those that make no move, only what moves.
    fn targets_of(&self, part: usize) -> Vec<Target> {
        let (position, role) = (self.position(), self.set.part(part).role);
        let gesture = match position.grip(part) {
            Some(Grip::Tap) => Gesture::Tap,
            Some(_) => Gesture::Drag,
            None if position[part].gone || role == Role::Backdrop => return Vec::new(),
            None => Gesture::Inert,
        };
        let grip = grip_name(position.grip(part));
        let target = |area: Rect<f32>| Target {
            node: self.set.nodes[part],
            gesture,
            ..remark(area, "", ("shape", &self.set.names[part]))
        };
        let mut targets: Vec<_> = self
            .set
            .reach(position, part)
            .into_iter()
            .map(target)
            .collect();
        let is_named = gesture != Gesture::Inert || matches!(role, Role::Piece | Role::Actor);
        if let Some(first) = targets.first_mut().filter(|_| is_named) {
            let (piece, layout) = (position[part], position.layout());
            first.message = "blue-shape";
            first.facts = self
                .place_facts(part, piece.at)
                .text("kind", format!("{}-{role:?}", layout.name()).to_lowercase())
                .text("gesture", grip)
                .number("value", piece.value);
            first.data.extend([
                ("gesture", grip.to_owned()),
                ("state", piece.value.to_string()),
            ]);
            let hinted = self.hinted_move().is_some_and(|mv| mv.part == part);
            *first = first.clone().flag("hint", hinted);
        }
        targets
    }
}

/// As the mirror and the messages have it.
fn grip_name(grip: Option<Grip>) -> &'static str {
    match grip {
        Some(Grip::Tap) => "tap",
        Some(Grip::Swipe) => "swipe",
        Some(Grip::Drop) => "drag",
        Some(Grip::Hold) => "hold",
        Some(Grip::Turn) => "turn",
        Some(Grip::Trace) => "trace",
        None => "none",
    }
}

/// An area that is only described, with one `data-` attribute.
fn remark(area: Rect<f32>, message: &'static str, (name, value): (&'static str, &str)) -> Target {
    Target {
        node: Handle::NONE,
        gesture: Gesture::None,
        centre: on_ground(area.center()),
        size: area.size,
        message,
        facts: Facts::default(),
        data: vec![(name, value.to_owned())],
    }
}

fn on_ground(point: Point) -> Vector3<f32> {
    Vector3::new(point.x, 0.0, point.y)
}
