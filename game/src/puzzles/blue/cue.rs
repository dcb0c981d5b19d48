//! Shows a hinted move: a ring for a tap, and a fingertip on its way for a swipe or a drag.

use super::{
    canvas::{Canvas, HINT},
    frame::{angle_of, during},
    hand,
    set::Set,
};
use crate::{
    draw::{Ink, Mark, Point},
    motion::{Tween, Tweens},
};
use quintet_rules::blue::{Move, Position};

#[derive(Clone, Debug)]
pub struct Cue {
    pub mv: Move,
    pub pulses: Tween,
}

impl Cue {
    /// Where the finger goes down, and where it lifts if that is somewhere else.
    pub fn ends(&self, set: &Set, position: &Position) -> (Point, Option<Point>) {
        let reach = set.reach(position, self.mv.part);
        let from = reach
            .first()
            .map_or(set.bounds.center(), |area| area.center());
        let stroke = hand::stroke(set, position, self.mv);
        let stroke = if set.is_backdrop(self.mv.part) {
            stroke * 1.6
        } else {
            stroke
        };
        (from, (stroke != Point::zeros()).then_some(from + stroke))
    }

    /// Each part is white with a blue edge, to show on either.
    pub fn paint(&self, set: &Set, position: &Position, tweens: &Tweens, canvas: &mut Canvas) {
        let (dp, (from, to)) = (set.view.dp, self.ends(set, position));
        let mut edged = |mark: Mark, edge: Mark| {
            canvas.put(None, edge.on(HINT));
            canvas.put(None, mark.on(HINT + 1));
        };
        let Some(to) = to else {
            let ring = Mark::ring(
                from,
                dp * (42.0 + 16.0 * tweens.pulse(&self.pulses)),
                4.5 * dp,
            );
            return edged(
                ring,
                ring.grown(3.0 * dp).lined(10.5 * dp).inked(Ink::Traced),
            );
        };
        let way = (to - from).normalize();
        let head = Mark::triangle(to - way * 4.0 * dp, 22.0 * dp, 18.0 * dp).turned(angle_of(way));
        let lap = tweens.value(&self.pulses).fract();
        let tip = from.lerp(&to, during(lap, 0.15, 0.85));
        let fingertip = Mark::disc(tip, 22.0 * dp * (1.0 - during(lap, 0.65, 0.85)));
        for mark in [Mark::stroke(from, head.at, 4.5 * dp), fingertip] {
            edged(mark, mark.grown(3.0 * dp).inked(Ink::Blue));
        }
        edged(
            head,
            head.grown(4.5 * dp).moved(way * 1.5 * dp).inked(Ink::Blue),
        );
    }
}
