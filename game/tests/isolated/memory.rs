//! Counts bytes and takes no time, so it is as steady as any other test.

use quintet_game::puzzles::PUZZLES;
use quintet_harness::{Device, Player, ProjectCopy, rounds};
use std::{
    alloc::{GlobalAlloc, Layout, System},
    sync::atomic::{AtomicIsize, Ordering::Relaxed},
};

/// Far less than the smallest scene, which is what a leak would lose.
const BYTES_A_SWITCH: isize = 20_000;

static LIVE: AtomicIsize = AtomicIsize::new(0);

struct Counting;

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        LIVE.fetch_add(layout.size() as isize, Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        LIVE.fetch_sub(layout.size() as isize, Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn switching_scenes_leaves_nothing_behind() {
    let _copy = ProjectCopy::enter();
    let player = Player::start(&Device::default(), "");
    let least_after = |laps| {
        let lap = |_| {
            for puzzle in PUZZLES {
                player.tap(puzzle.name);
                player.tap("back");
            }
            LIVE.load(Relaxed)
        };
        // The engine lets go of a resource some time after its last use.
        (0..laps).map(lap).skip(laps as usize - 2).min().unwrap()
    };
    let (warm, laps) = (least_after(3), rounds(2));
    let (growth, switches) = (
        least_after(laps) - warm,
        2 * PUZZLES.len() as isize * laps as isize,
    );
    println!("{warm} bytes in use, and {growth} more after {switches} switches");
    assert!(
        growth < BYTES_A_SWITCH * switches,
        "{growth} bytes in {switches} switches"
    );
}
