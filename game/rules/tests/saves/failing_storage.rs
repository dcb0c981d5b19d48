//! Storage that is full or blocked.

use quintet_rules::save::{Notice, Settings};

use crate::support::*;

#[test]
fn when_storage_fails_play_goes_on_and_is_saved_later() {
    for fault in [Fault::Reads, Fault::Writes] {
        let disk = Disk::holding(PUZZLE, PUZZLE_V1);
        disk.fail(fault);
        let mut saves = disk.launch();
        win(&mut saves, 3, 3, 3);
        assert_eq!(saves.take_notices(), [Notice::StorageFailed]);
        saves.store(PUZZLE, "level-3", &in_progress());
        saves.set_settings(Settings {
            music: 0,
            ..Settings::default()
        });
        assert_eq!(resume(&mut saves, "level-3"), Some(in_progress()));
        assert_eq!((saves.settings().music, saves.take_notices()), (0, vec![]));
        assert_eq!(disk.text(PUZZLE).unwrap(), PUZZLE_V1);

        disk.fail(Fault::None);
        win(&mut saves, 4, 3, 4);
        assert_eq!(solved(&mut disk.launch()), 5);
        assert_eq!(resume(&mut disk.launch(), "level-3"), Some(in_progress()));
    }
}
