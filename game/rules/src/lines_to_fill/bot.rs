//! A casual player, whose share of wins measures how easy a level is.

use super::{
    Level,
    cell_set::{CellSet, neighbours},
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
/// stepping to the neighbour with the fewest free neighbours, with ties broken at random.
pub fn casual_wins(level: &Level, order: LineOrder, plays: u32, seed: u32) -> u32 {
    let mut random = Random::new(BOT_PURPOSE, seed);
    let mut starts: Vec<Cell> = level.start_cells().collect();
    let mut wins = 0;
    for _ in 0..plays {
        if order == LineOrder::Random {
            random.shuffle(&mut starts);
        }
        let mut free = level.empty_tiles();
        for mut head in starts.iter().copied() {
            while let Some(next) = step(head, &free, &mut random) {
                free.remove(next);
                head = next;
            }
        }
        wins += u32::from(free.is_empty());
    }
    wins
}

fn step(head: Cell, free: &CellSet, random: &mut Random) -> Option<Cell> {
    let (mut tightest, mut ties, mut fewest_exits) = ([head; 4], 0, u8::MAX);
    for next in neighbours(head) {
        if !free.contains(next) {
            continue;
        }
        let exits = free.count_beside(next);
        if exits < fewest_exits {
            (ties, fewest_exits) = (0, exits);
        }
        if exits == fewest_exits {
            tightest[ties] = next;
            ties += 1;
        }
    }
    (ties > 0).then(|| random.pick(&tightest[..ties]))
}
