//! A casual player, whose share of wins measures how easy a level is.

use super::{
    Level,
    cell_set::neighbours,
    free::{Free, Stride},
};
use crate::{Cell, random::Random};

const BOT_PURPOSE: u32 = u32::from_be_bytes(*b"Lbot");

/// The order in which the bot takes the lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineOrder {
    /// By colour.
    Fixed,
    /// Drawn afresh for each play.
    Random,
}

impl LineOrder {
    /// Both orders.
    pub const ALL: [Self; 2] = [Self::Fixed, Self::Random];
}

/// How many of `plays` a casual bot wins. It draws one line at a time until that is stuck, always
/// stepping to the neighbour with the fewest free neighbours, with ties broken at random. It
/// crosses any bridge that it comes to, and keeps off the checkpoints that it may not enter.
pub fn casual_wins(level: &Level, order: LineOrder, plays: u32, seed: u32) -> u32 {
    let mut random = Random::new(BOT_PURPOSE, seed);
    let mut starts: Vec<(usize, Cell)> = level.start_cells().enumerate().collect();
    let (at_first, checkpoints) = (Free::of(level), level.checkpoint_order());
    let mut wins = 0;
    for _ in 0..plays {
        if order == LineOrder::Random {
            random.shuffle(&mut starts);
        }
        let mut free = at_first;
        for (index, mut head) in starts.iter().copied() {
            let open = |free: &Free| free.without_tiles(checkpoints.barred(index, free.tiles));
            while let Some(stride) = step(head, &open(&free), &free, &mut random) {
                free.take(stride);
                head = stride.to;
            }
        }
        wins += u32::from(free.is_empty());
    }
    wins
}

fn step(head: Cell, open: &Free, free: &Free, random: &mut Random) -> Option<Stride> {
    let (mut tightest, mut ties, mut fewest_exits) = ([None; 4], 0, u8::MAX);
    for next in neighbours(head) {
        let Some(stride) = open.stride(head, next) else {
            continue;
        };
        let exits = free.exits(stride);
        if exits < fewest_exits {
            (ties, fewest_exits) = (0, exits);
        }
        if exits == fewest_exits {
            tightest[ties] = Some(stride);
            ties += 1;
        }
    }
    (ties > 0).then(|| random.pick(&tightest[..ties]))?
}
