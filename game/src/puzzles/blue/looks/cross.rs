//! Tiles turn over, outwards from the one that was tapped. At the end they fuse.

use super::Look;
use crate::puzzles::blue::{canvas::Canvas, frame::Frame};
use quintet_rules::blue::Role;

#[derive(Debug)]
pub struct Cross;

impl Look for Cross {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let (fused, spread) = (
            frame.act(0.0, 0.4),
            frame.rush(0.45, 1.0) * frame.far(frame.centre()),
        );
        for tile in frame.each(Role::Tile) {
            let lag = if frame.cause.is_none() || frame.is_cause(tile) {
                0.0
            } else {
                0.3
            };
            let turn = frame.within(lag, lag + 0.7);
            let mark = frame.mark(tile);
            if frame.payoff == 0.0 {
                canvas.flip(tile, mark, turn.whiteness(tile));
            } else {
                let gap = (frame.set.spacing * 1.12 - mark.size.x) / 2.0;
                canvas.fuse(
                    tile,
                    mark.rounded(0.3 * (1.0 - fused))
                        .grown(gap * fused + spread),
                );
            }
        }
    }
}
