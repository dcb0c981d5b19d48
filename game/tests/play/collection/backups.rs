use super::{board, device};
use quintet_harness::{Player, Screen};
use quintet_rules::Cell;

#[test]
fn progress_travels_through_the_clipboard_and_a_bad_backup_changes_nothing() {
    let old = device();
    let player = Player::start(&old, "#/lights-out");
    player.solve();
    player.tap("next");
    player.tap_cell(Cell::new(0, 0));
    let unfinished = board(&player.screen());
    for id in ["back", "more", "backup", "backup-copy"] {
        player.tap(id);
    }
    assert!(
        player.screen().find("backup-save").is_none(),
        "this device has no files"
    );
    let backup = old.copied();
    drop(player);

    let new = device();
    let player = Player::start(&new, "");
    player.tap("more");
    player.tap("backup");
    for (text, notice) in [
        ("hello", "not a Quintet backup"),
        (&backup[..backup.len() - 20], "damaged"),
        (&backup, "added to your progress"),
    ] {
        assert!(!new.saves().exists());
        new.copy(text);
        player.tap("backup-paste");
        let screen = player.screen();
        assert!(
            screen.notice().unwrap().contains(notice),
            "{:?}",
            screen.notice()
        );
    }
    player.tap("dismiss");
    player.close_dialogs();
    assert!(
        player
            .screen()
            .control("lights-out")
            .label
            .ends_with("Level 2 · 3 stars. In progress")
    );
    player.tap("lights-out");
    assert_eq!(board(&player.screen()), unfinished);
    assert!(player.screen().is_enabled("undo"));
}
