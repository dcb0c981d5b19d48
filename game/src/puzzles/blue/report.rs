//! Tells the shell how a level stands: its controls, what can be touched, and what is spoken.

use super::{
    finale::Finale,
    game::{Game, Hint},
    set::LANDMARKS,
};
use crate::shell::{
    draw::Point,
    stage::{Choice, Gesture, MAIN_VARIANT, Report, Target},
    ui::facts::{Facts, State},
};
use fyrox::core::{algebra::Vector3, math::Rect, pool::Handle};
use quintet_rules::{
    Rules,
    blue::{Grip, Role},
};

impl Game {
    pub fn report(&self) -> Report {
        let (hud, bounds) = (self.hud, self.set.bounds);
        let mut facts = (self.progress.clone()).text(
            "nudge",
            self.nudge
                .clone()
                .filter(|_| !self.is_won())
                .unwrap_or_default(),
        );
        // The first part of a name counts, so these come before the session's and the shell's.
        for (id, shown) in [
            ("level-counter", hud.number),
            ("hint", hud.bulb),
            ("reset", hud.reset),
        ] {
            if !shown {
                facts = facts.part(id, State::Hidden);
            }
        }
        if self.is_dead_end() {
            facts = facts.part("reset", Facts::default().number("urge", self.urges));
        }
        Report {
            variant: MAIN_VARIANT.to_owned(),
            choice: Choice::level(self.level),
            phase: self.position().phase(),
            facts: facts
                .and(self.session.facts())
                .part("again", State::shown_if(self.level.is_none())),
            outline: [bounds.left_top_corner(), bounds.right_bottom_corner()]
                .map(on_ground)
                .to_vec(),
            targets: self.targets(),
            hides_hud: !hud.shown,
            withholds_result: !matches!(self.finale, Finale::Ending),
            landmarks: LANDMARKS,
            ..Report::default()
        }
    }

    fn targets(&self) -> Vec<Target> {
        if !matches!(self.finale, Finale::NotYet | Finale::Payoff(_)) {
            return vec![remark(self.set.bounds, "blue-done", ("blue", ""))];
        }
        let mut targets: Vec<_> = (0..self.set.nodes.len())
            .flat_map(|part| self.targets_of(part))
            .collect();
        if let Hint::Shown(cue) = &self.hint
            && let (_, Some(end)) = cue.ends(&self.set, self.position())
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

    /// Only the first of a shape's areas is named. Of those that cannot be touched, only what moves.
    fn targets_of(&self, part: usize) -> Vec<Target> {
        let (position, role) = (self.position(), self.set.part(part).role);
        let (gesture, grip) = match position.grip(part) {
            Some(Grip::Tap) => (Gesture::Tap, "tap"),
            Some(Grip::Swipe) => (Gesture::Drag, "swipe"),
            Some(Grip::Drop) => (Gesture::Drag, "drag"),
            None if matches!(role, Role::Piece | Role::Actor) && !position[part].gone => {
                (Gesture::None, "none")
            }
            None => return Vec::new(),
        };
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
        if let Some(first) = targets.first_mut() {
            let (piece, layout) = (position[part], position.layout());
            let corner = layout
                .bounds(&[Role::Tile, Role::Socket, Role::Piece, role])
                .0;
            first.message = "blue-shape";
            first.facts = Facts::default()
                .text("kind", format!("{}-{role:?}", layout.name()).to_lowercase())
                .text("gesture", grip)
                .number("value", piece.value)
                .number("row", piece.at.y - corner.y + 1)
                .number("column", piece.at.x - corner.x + 1);
            first.data.extend([
                ("gesture", grip.to_owned()),
                ("state", piece.value.to_string()),
            ]);
            let hinted = matches!(&self.hint, Hint::Shown(cue) if cue.mv.part == part);
            *first = first.clone().flag("hint", hinted);
        }
        targets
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
