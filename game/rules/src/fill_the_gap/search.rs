//! Finds an order that places a whole dock, counting the lines that clear on the way.

use super::{Block, DOCK_PLACES, ground::Ground};

/// For each place of the dock, the blocks that could be there, best first. An empty list is a
/// place with nothing to put down.
pub(super) type Choices<'a> = [&'a [Block]; DOCK_PLACES];

/// For each place that had choices, the one that was put down.
pub(super) type Chosen = [Option<Block>; DOCK_PLACES];

/// Whether some order places all of `dock`. Exact.
pub(super) fn can_place_all(ground: Ground, dock: &[Option<Block>; DOCK_PLACES]) -> bool {
    // With one choice a place, the board's size bounds the work.
    place_all(ground, dock.each_ref().map(Option::as_slice), u32::MAX).is_some()
}

/// One block for each place, such that some order places them all.
///
/// Gives up after trying `effort` blocks. Counting tries rather than time gives every device
/// the same answer.
pub(super) fn place_all(ground: Ground, choices: Choices<'_>, effort: u32) -> Option<Chosen> {
    // Settled and cramped pieces go first. The others can then adapt to the room that is left.
    let mut order: [usize; DOCK_PLACES] = std::array::from_fn(|place| place);
    order.sort_by_key(|&place| {
        let room = |block: &Block| ground.spots(block.piece).len();
        (choices[place].len(), choices[place].first().map(room))
    });
    Search { order, effort }.descend(ground, choices)
}

struct Search {
    order: [usize; DOCK_PLACES],
    effort: u32,
}

impl Search {
    fn descend(&mut self, ground: Ground, choices: Choices<'_>) -> Option<Chosen> {
        if choices.iter().all(|blocks| blocks.is_empty()) {
            return Some(Chosen::default());
        }
        for place in self.order {
            let mut rest = choices;
            rest[place] = &[];
            let must_clear = !choices[place].is_empty() && waits_for_a_clear(&ground, rest);
            for &block in choices[place] {
                self.effort = self.effort.checked_sub(1)?;
                let spots = if must_clear {
                    ground.spots_near_clears(block.piece)
                } else {
                    ground.spots(block.piece)
                };
                for at in spots.cells() {
                    if let Some(mut chosen) = self.descend(ground.after(block.piece, at), rest) {
                        chosen[place] = Some(block);
                        return Some(chosen);
                    }
                }
            }
        }
        None
    }
}

/// Whether `rest` is one block, which has room only if the move before it completes a line.
///
/// Skipping the other moves is what keeps a hopeless dock from trying every pair of spots.
fn waits_for_a_clear(ground: &Ground, rest: Choices<'_>) -> bool {
    let mut blocks = rest.into_iter().flatten();
    match (blocks.next(), blocks.next()) {
        // A line that was painted full clears with any move.
        (Some(last), None) => !ground.fits(last.piece) && ground.clears() == 0,
        _ => false,
    }
}
