//! The beam draws back to a turned mirror and sets out anew. At the end it turns blue and widens.

use super::Look;
use crate::{
    draw::{Ink, Mark},
    puzzles::blue::{
        canvas::{BOARD, Canvas, LIFTED, PAYOFF},
        frame::{Frame, lerp},
    },
};
use quintet_rules::blue::{Role, mechanics::beam};
use std::f32::consts::FRAC_PI_2;

#[derive(Debug)]
pub struct Beam;

impl Look for Beam {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let [old, new] = [frame.before, frame.after].map(beam::path);
        let shared = old
            .iter()
            .zip(&new)
            .take_while(|(old, new)| old == new)
            .count() as f32;
        // How many of the path's cells the beam has reached.
        let (path, reach) = match frame.t < 0.3 {
            true => (&old, lerp(old.len() as f32, shared, frame.t / 0.3)),
            false => (&new, lerp(shared, new.len() as f32, (frame.t - 0.3) / 0.7)),
        };
        let width = 0.05
            + 0.4 * frame.act(0.0, 0.35)
            + 2.0 * frame.far(frame.centre()) * frame.rush(0.4, 1.0);
        for (passed, ends) in (1u8..).zip(path.windows(2)) {
            let is_last = usize::from(passed) == path.len() - 1;
            let share = (reach - f32::from(passed)).min(if is_last { 0.6 } else { 1.0 });
            let from = frame.set.cell(ends[0]);
            let ray = Mark::stroke(from, from.lerp(&frame.set.cell(ends[1]), share), width);
            match (share > 0.0, frame.payoff > 0.0) {
                (true, false) => canvas.put(None, ray.on(LIFTED)),
                (true, true) => canvas.fuse(None, ray.on(PAYOFF)),
                (false, _) => {}
            }
        }
        for disc in frame.each(Role::Piece) {
            let place = path.iter().position(|spot| *spot == frame.after[disc].at);
            let lit = place.map_or(0.0, |place| (reach - place as f32).clamp(0.0, 1.0));
            canvas.drain(disc, frame.mark(disc), 1.0 - lit);
        }
        for mirror in frame.each(Role::Control) {
            let glass = frame
                .mark(mirror)
                .turned((frame.whiteness(mirror) - 0.5) * FRAC_PI_2);
            canvas.put(
                mirror,
                Mark::square(glass.at, 0.86 * frame.set.spacing)
                    .rounded(0.4)
                    .inked(Ink::Hollow)
                    .on(BOARD),
            );
            canvas.put(mirror, glass);
        }
        for lamp in frame.each(Role::Actor) {
            canvas.put(lamp, frame.mark(lamp).turned(frame.value(lamp) * FRAC_PI_2));
        }
    }
}
