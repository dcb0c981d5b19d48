//! What a restore keeps, and what it takes.

use proptest::prelude::*;
use quintet_rules::{
    History,
    lights_out::Board,
    save::{LevelRecord, Outcome, Restored, Saves, Settings},
};

use crate::{
    common::played,
    common::unfinished,
    device::{Device, KINDS, LIGHTS},
    preferences::prefer,
};

type Game = History<Board>;

/// A game by the columns pressed. Pressing 0 and 3, or 1 and 4, wins it.
fn game(presses: &[u8]) -> Game {
    let cells: Vec<_> = presses.iter().map(|&col| (0, col)).collect();
    played("xxxxx", &cells)
}

fn undone(presses: &[u8]) -> Game {
    let mut game = game(presses);
    game.undo();
    game
}

fn another() -> Game {
    played("x.x", &[(0, 0)])
}

fn device(slots: &[(&str, Game)]) -> Device {
    let device = Device::default();
    for (slot, game) in slots {
        device.launch().store(LIGHTS, slot, game);
    }
    device
}

/// Restores twice, and checks that the second time changes nothing.
fn restore(here: &Device, there: &Device) -> Saves {
    let (mut saves, backup) = (here.launch(), there.backup());
    saves.restore(backup.as_bytes(), KINDS).unwrap();
    let once = here.texts();
    saves.restore(backup.as_bytes(), KINDS).unwrap();
    assert_eq!(here.texts(), once);
    saves
}

fn resume(saves: &mut Saves, slot: &str) -> Option<Game> {
    saves.resume_if(LIGHTS, slot, |_| true)
}

#[test]
fn a_slot_and_its_clock_go_to_the_backup_only_if_it_is_ahead() {
    // (here, in the backup, whether the backup's is taken)
    let cases = [
        (game(&[0]), game(&[0, 1]), true),
        (game(&[0]), game(&[0, 3]), true),
        (undone(&[0, 2]), game(&[0, 1]), true),
        (game(&[0]), game(&[0]), false),
        (game(&[0, 1]), game(&[0]), false),
        (game(&[0]), game(&[1, 2]), true),
        (game(&[0, 1]), game(&[1, 2]), false),
        (another(), game(&[1, 2]), true),
        (game(&[0]), game(&[1, 4]), false),
        (undone(&[0, 1]), game(&[0, 1]), false),
        (game(&[0]), another(), false),
        (game(&[]), another(), true),
        (game(&[]), game(&[0, 3]), true),
        (game(&[0, 3]), game(&[]), false),
        (game(&[0, 3]), game(&[0]), false),
        (game(&[0, 3]), game(&[0, 1]), false),
        (game(&[0, 3]), another(), true),
    ];
    for (index, (ours, theirs, is_taken)) in cases.into_iter().enumerate() {
        for clocks in [["10", "20"], ["10", ""], ["", "20"]] {
            let (here, there) = (
                device(&[("a", ours.clone())]),
                device(&[("a", theirs.clone())]),
            );
            here.launch().set_note(LIGHTS, "seconds/a", clocks[0]);
            there.launch().set_note(LIGHTS, "seconds/a", clocks[1]);
            let state =
                |mut saves: Saves| (resume(&mut saves, "a"), saves.note(LIGHTS, "seconds/a"));
            let expected = state(if is_taken { &there } else { &here }.launch());
            assert_eq!(state(restore(&here, &there)), expected, "case {index}");
        }
    }
}

#[test]
fn a_restore_says_whose_games_were_further_on() {
    let here = device(&[("a", another()), ("b", game(&[0, 1])), ("c", game(&[2]))]);
    let there = device(&[("a", game(&[0, 1])), ("b", game(&[2])), ("c", game(&[2]))]);
    let done = here.launch().restore(there.backup().as_bytes(), KINDS);
    assert_eq!(
        done,
        Ok(Restored {
            replaced: 1,
            kept: 1
        })
    );
}

#[test]
fn a_game_since_finished_here_does_not_replace_its_successor() {
    let (here, there) = (device(&[("a", another())]), device(&[("a", game(&[0, 1]))]));
    let board = Some(game(&[]).fingerprint());
    here.launch().record_outcome(
        LIGHTS,
        Outcome {
            board,
            ..Outcome::default()
        },
    );
    assert_eq!(resume(&mut restore(&here, &there), "a"), Some(another()));
}

#[test]
fn the_hub_resumes_a_game_in_progress_here_or_else_the_backups() {
    let there = device(&[
        ("old", game(&[1])),
        ("theirs", game(&[0])),
        ("@daily/2", game(&[0])),
    ]);
    for (slots, expected) in [
        (vec![], "theirs"),
        (vec![("ours", game(&[]))], "theirs"),
        (vec![("ours", game(&[0, 3]))], "theirs"),
        (vec![("@daily/1", game(&[0]))], "theirs"),
        (vec![("ours", game(&[0]))], "ours"),
        (vec![("theirs", game(&[2])), ("ours", game(&[]))], "theirs"),
    ] {
        let mut saves = restore(&device(&slots), &there);
        assert_eq!(
            unfinished(&mut saves, LIGHTS).as_deref(),
            Some(expected),
            "{slots:?}"
        );
        assert_eq!(resume(&mut saves, "old"), Some(game(&[1])));
    }
}

#[test]
fn records_improve_and_notes_and_settings_here_stay() {
    let (here, there) = (Device::default(), Device::default());
    for (device, stars, number, text) in [(&here, 3, 30, "de"), (&there, 1, 10, "ru")] {
        let mut saves = device.launch();
        saves.record_win(
            LIGHTS,
            "classic",
            1,
            LevelRecord {
                stars,
                moves: Some(number),
            },
        );
        saves.record_best(LIGHTS, "classic", number);
        saves.record_time(LIGHTS, "classic", number);
        saves.set_note(LIGHTS, "both", text);
        saves.set_note(LIGHTS, text, text);
        saves.set_settings(Settings {
            music: stars,
            ..Settings::default()
        });
        prefer(&mut saves, |it| it.language = Some(text.into()));
    }
    prefer(&mut here.launch(), |it| it.language = None);
    prefer(&mut there.launch(), |it| it.symbols = true);

    let mut saves = restore(&here, &there);
    assert_eq!(
        saves.progress(LIGHTS, "classic").record(1),
        Some(LevelRecord {
            stars: 3,
            moves: Some(10)
        })
    );
    assert_eq!(
        (
            saves.top_score(LIGHTS, |_| true),
            saves.top_time(LIGHTS, |_| true)
        ),
        (Some(30), Some(10))
    );
    assert_eq!(
        ["both", "de", "ru"].map(|key| saves.note(LIGHTS, key).unwrap()),
        ["de", "de", "ru"]
    );
    assert_eq!(saves.settings().music, 3);
    assert_eq!(
        (saves.preferences().language, saves.preferences().symbols),
        (None, true)
    );
}

fn any_device() -> impl Strategy<Value = Vec<(u8, usize)>> {
    proptest::collection::vec((0..20_u8, 0..8_usize), 0..30)
}

fn device_of(plays: &[(u8, usize)]) -> Device {
    let games = [
        game(&[]),
        game(&[0]),
        game(&[0, 1]),
        undone(&[0, 1]),
        another(),
        game(&[0, 3]),
        game(&[1, 4]),
        played("x", &[(0, 0)]),
    ];
    let device = Device::default();
    let mut saves = device.launch();
    for &(slot, index) in plays {
        let slot = format!("{}{slot}", if slot < 4 { "@" } else { "" });
        saves.store(LIGHTS, &slot, &games[index]);
        saves.set_note(LIGHTS, &format!("seconds/{slot}"), &"1".repeat(index % 3));
    }
    device
}

proptest! {
    #![proptest_config(crate::common::seeded())]

    #[test]
    fn restoring_again_changes_nothing_and_a_game_in_progress_is_kept(
        ours in any_device(),
        theirs in any_device(),
    ) {
        let here = device_of(&ours);
        here.launch().store(LIGHTS, "0", &game(&[2, 0]));
        let there = device_of(&theirs);
        let mut saves = restore(&here, &there);
        prop_assert_eq!(unfinished(&mut saves, LIGHTS), Some("0".to_owned()));
        prop_assert_eq!(resume(&mut saves, "0"), Some(game(&[2, 0])));
        restore(&device_of(&ours), &there);
    }

    #[test]
    fn a_devices_own_backup_changes_no_game(plays in any_device()) {
        let here = device_of(&plays);
        let games = |mut saves: Saves| {
            let games: Vec<_> = (4..20).map(|slot| resume(&mut saves, &slot.to_string())).collect();
            (games, unfinished(&mut saves, LIGHTS))
        };
        let before = games(here.launch());
        prop_assert_eq!(games(restore(&here, &here)), before);
    }
}
