//! Shows a hinted move: a hand that taps, waits in a ring, or is on its way.

use super::{
    canvas::{Canvas, HINT},
    frame::{angle_of, bearing, during},
    hand,
    set::Set,
    steady::Wheel,
};
use crate::{
    draw::{Ink, Mark, Point},
    motion::{Tween, Tweens},
};
use quintet_rules::blue::{Grip, Move, Position, Role};

#[derive(Clone, Debug)]
pub struct Cue {
    pub mv: Move,
    pub pulses: Tween,
}

impl Cue {
    /// Where the finger goes down, and where it lifts if that is somewhere else.
    pub fn ends_of(mv: Move, set: &Set, position: &Position) -> (Point, Option<Point>) {
        let reach = set.reach(position, mv.part);
        let from = reach
            .first()
            .map_or(set.bounds.center(), |area| area.center());
        let stroke = hand::stroke(set, position, mv);
        let stroke = if set.is_backdrop(mv.part) {
            stroke * 1.6
        } else {
            stroke
        };
        (from, (stroke != Point::zeros()).then_some(from + stroke))
    }

    /// The same as they are drawn. A swipe anywhere moves the actor, so it is shown from there.
    pub fn path_of(mv: Move, set: &Set, position: &Position) -> (Point, Option<Point>) {
        let (from, to) = Self::ends_of(mv, set, position);
        let actor = (position.all(Role::Actor).next()).filter(|_| set.is_backdrop(mv.part));
        let start = actor.map_or(from, |actor| {
            set.look.place(set, position, actor, position[actor].at)
        });
        (start, to.map(|to| to + start - from))
    }

    pub fn paint(&self, set: &Set, position: &Position, tweens: &Tweens, canvas: &mut Canvas) {
        let (dp, (from, to)) = (set.view.dp, Self::path_of(self.mv, set, position));
        let lap = during(tweens.value(&self.pulses).fract(), 0.15, 0.85);
        match (position.grip(self.mv.part), self.mv.gesture.spin()) {
            (Some(Grip::Hold), _) => {
                canvas.wait(from, if lap > 0.0 { lap } else { 0.8 }, dp);
                return pointing_hand(canvas, from, dp);
            }
            (Some(Grip::Turn), Some(spin)) => {
                let wheel = set.look.wheel(set, position, self.mv.part);
                return turning_hand(canvas, wheel, spin, lap, dp);
            }
            _ => {}
        }
        let Some(to) = to else {
            let pulse = tweens.pulse(&self.pulses);
            // Rays over the fingertip, where a ring would cut through the shapes around it.
            for ray in [-2.6, -1.85, -1.1] {
                let [inner, outer] =
                    [9.0, 15.0].map(|reach| from + bearing(ray) * dp * (reach + 4.0 * pulse));
                edged(canvas, Mark::stroke(inner, outer, 3.5 * dp), 2.0 * dp, HINT);
            }
            return pointing_hand(canvas, from, dp * (1.0 - 0.12 * pulse));
        };
        let way = (to - from).normalize();
        let head = Mark::triangle(to - way * 4.0 * dp, 22.0 * dp, 18.0 * dp).turned(angle_of(way));
        edged(
            canvas,
            Mark::stroke(from, head.at, 4.5 * dp),
            3.0 * dp,
            HINT,
        );
        canvas.put(
            None,
            (head.grown(4.5 * dp).moved(way * 1.5 * dp))
                .inked(Ink::Blue)
                .on(HINT),
        );
        canvas.put(None, head.on(HINT + 1));
        pointing_hand(canvas, from.lerp(&to, lap), dp);
    }
}

/// An arrow round one notch of `wheel`, and a hand that is `share` of the way along it.
fn turning_hand(canvas: &mut Canvas, wheel: Wheel, spin: i8, share: f32, dp: f32) {
    let arm = wheel.handle - wheel.pivot;
    let (from, sweep) = (angle_of(arm), wheel.notch * f32::from(spin));
    let (centre, angles) = (wheel.pivot.into(), [from, from + sweep]);
    let mut pen = canvas.ground_pen(HINT);
    pen.blue()
        .curved_arrow(centre, arm.norm(), angles, 10.0 * dp);
    pen.white()
        .curved_arrow(centre, arm.norm(), angles, 5.5 * dp);
    pointing_hand(
        canvas,
        wheel.pivot + bearing(from + sweep * share) * arm.norm(),
        dp,
    );
}

/// White with a blue edge, to show on either. It takes `layer` and the next.
pub fn edged(canvas: &mut Canvas, mark: Mark, edge: f32, layer: u8) {
    canvas.put(None, mark.grown(edge).inked(Ink::Blue).on(layer));
    canvas.put(None, mark.on(layer + 1));
}

/// With its fingertip at `tip`. A ring or a line alone is lost among rings and lines.
pub fn pointing_hand(canvas: &mut Canvas, tip: Point, dp: f32) {
    // The forefinger, three curled ones, the thumb and the palm, as ends and a width.
    const STROKES: [([f32; 2], [f32; 2], f32); 6] = [
        ([0.0, 3.0], [0.0, 30.0], 9.0),
        ([8.0, 19.0], [8.0, 30.0], 8.0),
        ([15.0, 21.0], [15.0, 32.0], 8.0),
        ([22.0, 24.0], [22.0, 34.0], 7.0),
        ([-11.0, 28.0], [1.0, 41.0], 8.0),
        ([8.0, 37.0], [13.0, 37.0], 25.0),
    ];
    for (from, to, width) in STROKES {
        let [from, to] = [from, to].map(|end| tip + Point::from(end) * dp);
        let stroke = Mark::stroke(from, to, width * dp).about(tip, -0.35, 1.0);
        edged(canvas, stroke, 3.0 * dp, HINT + 2);
    }
}
