//! Picks the placement that a hint shows.

use super::{Block, DOCK_PLACES, Placement, ground::Ground, search};

/// The tidiest placement that leaves room for the rest of the dock, or failing that the tidiest.
pub(super) fn best_placement(
    ground: Ground,
    dock: [Option<Block>; DOCK_PLACES],
) -> Option<Placement> {
    let mut options = Vec::new();
    for (place, block) in (0..).zip(dock) {
        let Some(Block { piece, .. }) = block else {
            continue;
        };
        let option = |at| (Placement { place, at }, ground.after(piece, at));
        options.extend(ground.spots(piece).cells().map(option));
    }
    // The sort is stable, so ties fall alike on every platform.
    options.sort_by_cached_key(|(_, after)| after.clutter());

    let leaves_room = |&&(placement, after): &&(Placement, Ground)| {
        let mut rest = dock;
        rest[usize::from(placement.place)] = None;
        search::can_place_all(after, &rest)
    };
    let best = options.iter().find(leaves_room).or(options.first());
    best.map(|&(placement, _)| placement)
}
