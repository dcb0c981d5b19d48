//! Fill the Gap on a 5x5 board that deals only one piece.

use crate::check::assert_fault;
use crate::edits::{Edits, assert_refused};
use editor::{
    headless::Job,
    templates::{Template, create},
};
use fyrox::event::TouchPhase::{Cancelled, Ended, Moved, Started};
use quintet_game::platform::FolderStorage;
use quintet_game::{platform::mirror::Mirror, puzzles::fill_the_gap::PieceFamily};
use quintet_harness::{Device, Player, ProjectCopy, Screen, touch};
use quintet_rules::Cell;
use quintet_rules::save::Saves;

const SCENE: &str = "data/fill-the-gap/fill-the-gap.rgs";
const ROUTE: &str = "#/fill-the-gap";

fn project_dealing(rows: &str, edit: impl FnOnce(Job) -> Job) -> ProjectCopy {
    let project = ProjectCopy::enter();
    let template = Template::FillTheGap {
        path: SCENE.into(),
        rows: 5,
        cols: 5,
    };
    create(template, &project.path(), true).unwrap();
    let piece = PieceFamily {
        rows: rows.into(),
        weight: 1,
        turns: false,
        color: 0,
    };
    edit(
        Job::default()
            .open(SCENE)
            .set_field("Board", "pieces", vec![piece]),
    )
    .save()
    .run()
    .unwrap();
    project
}

/// From the first piece to where a finger holds a 2x2 piece's top left cell over `row`, `col`.
fn square_to(screen: &Mirror, row: f32, col: f32) -> [[f32; 2]; 2] {
    let [left, top, side, _] = screen.cell(Cell::new(0, 0)).area;
    // The piece's bottom edge floats one cell above the finger.
    [
        screen.having("piece")[0].centre(),
        [left + (col + 1.0) * side, top + (row + 3.0) * side],
    ]
}

fn square(row: u8, col: u8) -> [Cell; 4] {
    [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| Cell::new(row + down, col + right))
}

fn place(player: &Player, row: f32, col: f32) {
    player.swipe(&square_to(&player.screen(), row, col));
}

#[test]
fn a_near_miss_lands_on_its_ghost_and_two_lines_clear_together() {
    let _project = project_dealing("##/##", |job| {
        job.set_field("Slot 0,4", "filled", true)
            .set_field("Slot 1,4", "filled", true)
    });
    let device = Device::default();
    let player = Player::start(&device, ROUTE);
    place(&player, 0.0, 0.0);
    assert_eq!(player.screen().value("score"), 4);
    let before = player.screen();

    // Half over the piece just placed.
    let path = square_to(&before, -0.3, 1.3);
    player.drag(&path);
    assert_eq!(player.screen().cells_in("ghost"), square(0, 2));
    player.send([touch(0, Ended, path[1])]);
    let screen = player.screen();
    assert_eq!(
        (screen.value("score"), screen.value("best")),
        (4 + 4 + 30, 38)
    );
    assert!(screen.cells_in("filled").is_empty());
    assert_eq!(device.take_vibrations(), [20, 20]);

    player.tap("undo");
    let screen = player.screen();
    assert_eq!((screen.value("score"), screen.value("best")), (4, 38));
    assert_eq!(screen.cells_in("filled"), before.cells_in("filled"));
    assert_eq!(screen.having("piece"), before.having("piece"));
}

#[test]
fn a_tap_a_bad_drop_or_an_interruption_places_nothing() {
    let _project = project_dealing("##/##", |job| job);
    let player = Player::start(&Device::default(), ROUTE);
    let before = player.screen();
    let [dock, board] = square_to(&before, 1.0, 1.0);
    let [_, far_away] = square_to(&before, -3.5, 1.0);
    let [left, top, ..] = before.having("piece")[0].area;

    player.swipe(&[[left + 3.0, top + 3.0]]);
    assert_eq!(player.screen(), before, "a tap");
    player.swipe(&[dock, board, far_away]);
    assert_eq!(player.screen(), before, "a bad drop");
    player.swipe(&[dock, board, square_to(&before, 4.0, 1.0)[1]]);
    assert_eq!(player.screen(), before, "brought back to the dock");
    player.drag(&[dock, board]);
    player.send([touch(0, Cancelled, board)]);
    assert_eq!(player.screen(), before, "a cancelled touch");
    player.drag(&[dock, board]);
    player.resize(390, 844);
    player.send([touch(0, Ended, board)]);
    assert_eq!(player.screen(), before, "a resize");

    // The very corner of a place holds its piece, and a second finger takes nothing.
    player.drag(&[[left + 3.0, top + 3.0], board]);
    let (other, elsewhere) = (
        before.having("piece")[1].centre(),
        square_to(&before, 3.0, 3.0)[1],
    );
    player.send([
        touch(1, Started, other),
        touch(1, Moved, elsewhere),
        touch(1, Ended, elsewhere),
    ]);
    player.send([touch(0, Ended, board)]);
    assert_eq!(player.screen().cells_in("filled"), square(1, 1));
}

#[test]
fn a_piece_that_fits_nowhere_is_dimmed_and_ends_the_game_for_good() {
    let _project = project_dealing("##/##", |job| job.delete("Slot 3,3").delete("Slot 1,3"));
    let device = Device::default();
    let player = Player::start(&device, ROUTE);
    place(&player, 0.0, 1.0);
    assert!(player.screen().having("dimmed").is_empty());
    place(&player, 3.0, 1.0);
    let screen = player.screen();
    assert_eq!(
        (screen.data["phase"].as_str(), screen.having("dimmed").len()),
        ("lost", 1)
    );
    assert!(!screen.is_enabled("undo"));
    player.tap("again");
    let screen = player.screen();
    assert_eq!((screen.value("score"), screen.value("best")), (0, 8));
}

#[test]
fn a_dock_or_a_piece_set_that_cannot_be_played_is_named() {
    let project = project_dealing("##/##", |job| job.delete("Place 2"));
    assert_refused(ROUTE, "the dock needs 3 places, and has 2");
    drop(project);
    let _project = project_dealing("#?#", |job| job);
    assert_refused(ROUTE, "the piece \"#?#\"");
}

#[test]
fn a_new_best_is_announced_exactly_when_the_final_score_has_raised_it() {
    let _project = project_dealing("##/##", |job| {
        job.set_field("Slot 0,4", "filled", true)
            .set_field("Slot 1,4", "filled", true)
    });
    for (best, clears_and_resets, announced) in [
        (0, false, true),
        (8, false, true),
        (12, false, false),
        (8, true, false),
    ] {
        let device = Device::default();
        let mut saves = Saves::new(Box::new(FolderStorage(device.saves())));
        saves.record_best("fill-the-gap", "classic/standard", best);
        let player = Player::start(&device, ROUTE);
        if clears_and_resets {
            place(&player, 0.0, 0.0);
            place(&player, 0.0, 2.0);
            player.tap("reset");
        }
        for (row, col) in [(1.0, 1.0), (3.0, 1.0), (2.0, 3.0)] {
            place(&player, row, col);
        }
        let screen = player.screen();
        assert_eq!(
            (&*screen.data["phase"], screen.value("score")),
            ("lost", 12)
        );
        assert_eq!(screen.value("best") > 12, clears_and_resets);
        let says = (screen.elements.iter()).any(|element| element.label == "A new best!");
        assert_eq!(says, announced, "over a best of {best}");
    }
}

#[test]
fn the_check_names_a_broken_extra_and_a_level_that_cannot_be_won() {
    let _project = ProjectCopy::enter();
    let (boxes, combo) = ("data/fill-the-gap/boxes.rgs", "data/fill-the-gap/combo.rgs");
    let job = Job::default()
        .open(boxes)
        .set_field("Boxes", "side", 1u8)
        .save()
        .close();
    let job = job
        .open(combo)
        .set_field("Lesson", "pieces", "11".to_owned());
    job.save().run().unwrap();
    assert_fault(boxes, "a box must be 2 to 8 slots wide");
    assert_fault(combo, "a lesson needs exactly 3 pieces");

    let pack = "data/fill-the-gap/journey.txt";
    let rows = "........\n".repeat(7);
    std::fs::write(pack, format!("level 1\n*.......\n{rows}pieces 11\npar 1")).unwrap();
    assert_fault(pack, "line 1: in level 1, the search finds no way to win");
    assert_fault(
        "data/fill-the-gap/journey.rgs",
        "in level 1, the search finds no way",
    );
}
