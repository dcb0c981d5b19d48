//! A careless player, whose wins say how hard a level is.

use super::Board;
use crate::random::Random;

/// How many times the bot plays a level.
pub const BOT_PLAYS: u32 = 200;

const PURPOSE: u32 = u32::from_be_bytes(*b"gbot");
/// It misjudges each placement by up to this many cells of clutter.
const BLUR: u32 = 10;

impl Board {
    /// How many pieces the bot takes to win in its play number `play`, if it does win.
    ///
    /// It looks one piece ahead, and knows only those in the dock.
    pub fn bot_play(&self, play: u32) -> Option<u32> {
        let mut random = Random::new(PURPOSE, play);
        let (mut now, mut moves) = (self.prospect(), 0);
        while !now.tally.is_won() {
            let judged = now.placements().map(|placement| {
                let next = now.after(placement, self.run());
                let cost = next.cost() + i64::from(random.in_range(0..=BLUR));
                ((!next.tally.is_won(), cost), placement)
            });
            let (_, placement) = judged.min_by_key(|&(judgement, _)| judgement)?;
            (now, moves) = (now.after(placement, self.run()), moves + 1);
        }
        Some(moves)
    }

    /// How many of [`BOT_PLAYS`] it wins.
    pub fn bot_wins(&self) -> u32 {
        let plays = (0..BOT_PLAYS).filter_map(|play| self.bot_play(play));
        plays.count() as u32
    }
}
