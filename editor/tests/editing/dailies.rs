//! A date gives the same board, whatever designers do.

use crate::edits::Edits;
use editor::{
    headless::Job,
    templates::{Template, create},
};
use quintet_game::puzzles::fill_the_gap::PieceFamily;
use quintet_harness::{Device, Player, ProjectCopy, Screen};
use std::fs;

const PUZZLES: [&str; 4] = ["lights-out", "lines-to-fill", "word-search", "fill-the-gap"];

/// For each puzzle: the link to a daily, what is on its cells, and how many the usual board has.
fn boards() -> [(String, Vec<String>, usize); 4] {
    let device = Device::default();
    device.set_date("2026-12-25");
    let player = Player::start(&device, "");
    PUZZLES.map(|puzzle| {
        player.visit(&format!("#/{puzzle}"));
        player.visit(&format!("#/daily/{puzzle}"));
        let screen = player.screen();
        let cells = screen
            .cells()
            .into_iter()
            .map(|(_, cell)| cell.label.clone());
        for id in ["menu", "share", "dismiss"] {
            player.tap(id);
        }
        player.finish();
        player.visit(&format!("#/{puzzle}"));
        (
            device.copied(),
            cells.collect(),
            player.screen().cells().len(),
        )
    })
}

#[test]
fn other_boards_pieces_and_themes_leave_the_dailies_as_they_were() {
    let project = ProjectCopy::enter();
    let before = boards();

    let [lights, lines, words, gap] = PUZZLES.map(|puzzle| format!("data/{puzzle}/{puzzle}.rgs"));
    for template in [
        Template::LightsOut {
            path: lights.into(),
            rows: 3,
            cols: 4,
        },
        Template::WordSearch {
            path: words.clone().into(),
            side: 6,
        },
        Template::FillTheGap {
            path: gap.clone().into(),
            rows: 6,
            cols: 6,
        },
    ] {
        create(template, &project.path(), true).unwrap();
    }
    fs::write(
        "data/word-search/themes/space.txt",
        "[en] Space\nMars\nMoon",
    )
    .unwrap();
    let domino = PieceFamily {
        rows: "##".into(),
        weight: 1,
        turns: true,
        color: 0,
    };
    let job = Job::default()
        .open(words)
        .set_field("Board", "themes", vec!["space".to_owned()])
        .save();
    let job = job
        .open(gap)
        .set_field("Board", "pieces", vec![domino])
        .set_field("Slot 0,0", "filled", true)
        .save();
    let job = (0..8).fold(job.open(lines), |job, col| {
        job.delete(&format!("Tile 5,{col}"))
    });
    job.save().run().unwrap();

    let after = boards();
    for (before, after) in before.iter().zip(&after) {
        assert_eq!((&before.0, &before.1), (&after.0, &after.1));
    }
    assert_eq!(after.map(|(.., cells)| cells), [12, before[1].2, 36, 36]);
}
