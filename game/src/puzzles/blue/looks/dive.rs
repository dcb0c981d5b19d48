//! Windows within windows, through a spyglass. At the end its rim passes the edges of the screen.

use super::{Look, around};
use crate::{
    draw::{Mark, Point},
    puzzles::blue::{
        canvas::{BOARD, Canvas, LIFTED, PIECES},
        frame::Frame,
        pen::pose,
        set::Set,
    },
};
use fyrox::core::math::Rect;
use quintet_rules::blue::{Position, Role, mechanics::dive};

/// Smaller views than this share of the whole are not drawn.
const FINEST: f32 = 0.1;

#[derive(Debug)]
pub struct Dive;

impl Look for Dive {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let eye = frame.the(Role::Actor);
        let glass = frame.set.figures[eye];
        let [from, to] = [frame.before, frame.after].map(|position| position[eye].value);
        let is_over =
            |window: usize| frame.t == 1.0 && dive::way_on(frame.before, from) == Some(window);
        let entered = frame
            .cause
            .map(|cause| cause.part)
            .filter(|window| to > from && frame.t > 0.0 && !is_over(*window));
        let whole = pose(glass.at, 1.0).on(BOARD);
        if let Some(window) = entered {
            view(frame, canvas, whole, from, true);
            let shrink = frame.set.figures[window].size.x / glass.size.x;
            let fixed = glass.at + (frame.at(window) - glass.at) / (1.0 - shrink).max(0.1);
            canvas.warp(|mark| mark.about(fixed, 0.0, shrink.powf(-frame.t)));
            let beyond = frame.far(glass.at) + 2.0 * glass.size.x;
            canvas.ground_pen(PIECES).blue().ring(
                glass.at.into(),
                glass.size.x + 2.0 * beyond,
                beyond,
            );
            // Or the views and their mask would fill the whole screen several times over.
            canvas.warp(|mark| mark.cropped(around(glass.at, glass.size * 1.05)));
        } else {
            view(frame, canvas, whole, frame.now()[eye].value, true);
        }
        let across = glass.size.x + 0.42 + 2.2 * frame.far(glass.at) * frame.rush(0.0, 1.0);
        canvas.put(None, Mark::ring(glass.at, across, 0.13).on(LIFTED));
        let left = 1.0 - frame.act(0.0, 0.2);
        for window in frame.each(Role::Piece) {
            let at =
                glass.at + (frame.at(window) - glass.at).normalize() * (glass.size.x / 2.0 + 0.15);
            let mut pen = canvas.pen(window, pose(at, left).on(LIFTED + 1));
            pen.blue()
                .disc([0.0; 2], 0.86)
                .white()
                .disc([0.0; 2], 0.72)
                .blue()
                .button([0.0; 2], 0.5);
        }
        // A gauge of the depth, whose discs lose their white.
        let steps = frame.after.layout().pattern(eye).numbers().len() as u8;
        for step in (0..steps).map(f32::from) {
            let at = glass.at
                + Point::new(
                    0.9 * (step - f32::from(steps - 1) / 2.0),
                    glass.size.y / 2.0 + 1.0,
                );
            let reached = (frame.value(eye) - step).clamp(0.0, 1.0);
            canvas
                .pen(None, pose(at, left * (0.36 + 0.14 * step)).on(LIFTED))
                .disc([0.0; 2], 1.0)
                .blue()
                .disc([0.0; 2], 0.7 * reached);
        }
    }

    fn reach(&self, set: &Set, _: &Position, part: usize, at: Point) -> Vec<Rect<f32>> {
        vec![around(at, set.figures[part].size * 1.15)]
    }
}

/// A view that `leads_on` has finer views in one of its windows. Any other has plain windows.
fn view(frame: &Frame, canvas: &mut Canvas, place: Mark, depth: i8, leads_on: bool) {
    let glass = frame.set.figures[frame.the(Role::Actor)];
    let way = dive::way_on(frame.before, depth);
    let mut pen = canvas.pen(None, place);
    if depth % 2 == 1 {
        pen.negative();
    }
    pen.disc([0.0; 2], glass.size.x).blue();
    let zoom = if frame.t < 1.0 {
        1.0 + 1.5 * frame.t
    } else {
        1.0
    };
    if (leads_on && way.is_none()) || place.size.x * zoom < FINEST {
        return;
    }
    let windows = || {
        frame
            .each(Role::Piece)
            .map(|part| (part, frame.set.figures[part]))
    };
    if !leads_on {
        for (_, window) in windows() {
            pen.disc((window.at - glass.at).into(), window.size.x);
        }
        return;
    }
    for (part, window) in windows() {
        let inner = place
            .moved((window.at - glass.at) * place.size.x)
            .scaled((window.size.x / glass.size.x).min(0.9));
        view(frame, canvas, inner, depth + 1, way == Some(part));
    }
}
