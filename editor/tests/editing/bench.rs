//! The Puzzle panel and the menu of templates, worked through their own widgets.

use crate::edits::{Edits, POSITION, find};
use anyhow::{Context, Result, ensure};
use editor::headless::Job;
use fyrox::{
    core::{ImmutableString, algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    gui::{
        UiNode,
        button::ButtonMessage,
        dropdown_list::DropdownListMessage,
        menu::MenuItemMessage,
        numeric::NumericUpDownMessage,
        text::{Text, TextMessage},
    },
};
use fyroxed_base::{
    Editor,
    command::Command,
    message::Message,
    scene::{GameScene, commands::PasteCommand},
    world::selection::GraphSelection,
};
use quintet_game::{draw::Shape, kit::Start, platform::Key};
use quintet_harness::{Device, Player, ProjectCopy, Screen};
use quintet_rules::Cell;
use std::fs;

/// The widget named `name` that is on show.
fn widget(editor: &Editor, name: &str) -> Option<Handle<UiNode>> {
    let ui = editor.engine.user_interfaces.first();
    let mut named = ui
        .traverse_iter(ui.root())
        .filter(|(_, node)| node.name() == name);
    named
        .find(|(_, node)| node.visibility())
        .map(|(handle, _)| handle)
}

fn texts_in(editor: &Editor, window: Handle<UiNode>) -> Vec<String> {
    let inside = editor.engine.user_interfaces.first().traverse_iter(window);
    inside
        .filter_map(|(_, node)| Some(node.cast::<Text>()?.text()))
        .collect()
}

trait Designer: Sized {
    /// Waits for the widget `name`, and does something to it.
    fn on(self, name: &'static str, act: impl Fn(&Editor, Handle<UiNode>) + 'static) -> Job;

    fn click(self, name: &'static str) -> Job {
        self.on(name, |editor, button| {
            editor
                .engine
                .user_interfaces
                .first()
                .post(button, ButtonMessage::Click)
        })
    }

    fn enter(self, name: &'static str, number: u32) -> Job {
        self.on(name, move |editor, field| {
            editor
                .engine
                .user_interfaces
                .first()
                .send(field, NumericUpDownMessage::Value(number))
        })
    }

    fn start_new(self, item: &'static str, title: &'static str) -> Job {
        self.on(item, |editor, item| {
            editor
                .engine
                .user_interfaces
                .first()
                .post(item, MenuItemMessage::Click)
        })
        .on("Title", move |editor, field| {
            editor
                .engine
                .user_interfaces
                .first()
                .send(field, TextMessage::Text(title.into()))
        })
    }

    /// Waits until the panel and the menu have caught up, and the panel says `words`.
    fn read(self, words: &'static str) -> Job;
}

impl Designer for Job {
    fn on(self, name: &'static str, act: impl Fn(&Editor, Handle<UiNode>) + 'static) -> Job {
        self.until(&format!("find {name}"), move |editor| {
            Ok(widget(editor, name)
                .map(|found| act(editor, found))
                .is_some())
        })
    }

    fn read(self, words: &'static str) -> Job {
        self.until(&format!("say \"{words}\""), move |editor| {
            let panel = widget(editor, "Puzzle").context("there is no panel")?;
            Ok(!editor.is_in_preview_mode()
                && texts_in(editor, panel)
                    .iter()
                    .any(|text| text.contains(words)))
        })
    }
}

fn open_scene(editor: &mut Editor) -> Result<(&mut GameScene, &mut fyrox::engine::Engine)> {
    let scene = editor
        .scenes
        .current_scene_controller_mut()
        .downcast_mut()
        .context("no scene is open")?;
    Ok((scene, &mut editor.engine))
}

fn is_selected(editor: &Editor, name: &str) -> Result<bool> {
    let (selection, node) = (
        editor.scenes.current_scene_entry_ref().selection.as_graph(),
        find(editor, name)?,
    );
    Ok(selection.is_some_and(|selection| selection.nodes() == [node]))
}

fn lit_caps(editor: &mut Editor) -> Result<usize> {
    let (scene, engine) = open_scene(editor)?;
    let caps = engine.scenes[scene.scene]
        .graph
        .linear_iter()
        .filter(|node| node.name() == "Cap");
    Ok(caps
        .filter_map(|cap| cap.cast::<Shape>()?.emission)
        .filter(|light| light.a > 0)
        .count())
}

/// Opens the last board in the menu of `puzzle`, as a player would.
fn play_last_board(puzzle: &str) -> Player {
    let player = Player::start(&Device::default(), &format!("#/{puzzle}"));
    player.tap("menu");
    player.tap("boards");
    let screen = player.screen();
    let mut boards = screen
        .having("id")
        .into_iter()
        .filter(|button| button.data["id"] == "pick-board");
    player.swipe(&[boards.next_back().unwrap().centre()]);
    player
}

/// A copy of the project whose `puzzle` lists only its usual board.
fn project(puzzle: &str) -> ProjectCopy {
    let project = ProjectCopy::enter();
    fs::write(format!("data/{puzzle}/boards.txt"), puzzle).unwrap();
    project
}

#[test]
fn a_suggested_start_is_one_undo_step_and_plays_at_its_par() {
    let _project = project("lights-out");
    Job::default()
        .start_new("New Lights Out Board", "Wide 6×4!")
        .enter("Rows", 4)
        .enter("Columns", 6)
        .click("Create")
        .read("in level 1")
        .enter("Difficulty", 7)
        .click("Suggest")
        .click("Offer 0")
        .read("solvable, shortest 7 moves")
        .send(|_| Ok(Message::UndoCurrentSceneCommand))
        .read("in level 1")
        .until("put out every light", |editor| Ok(lit_caps(editor)? == 0))
        .send(|_| Ok(Message::RedoCurrentSceneCommand))
        .read("solvable, shortest 7 moves")
        .click("Step")
        .read("1 of 8. Press row")
        .until("show the start", |editor| Ok(lit_caps(editor)? > 0))
        .click("Back")
        .click("Back")
        .read("8 of 8. Solved")
        .until("show the end", |editor| Ok(lit_caps(editor)? == 0))
        .save()
        .run_at_bench()
        .unwrap();

    let screen = play_last_board("lights-out").screen();
    assert_eq!(screen.address, "#/lights-out/wide-6x4");
    assert_eq!((screen.cells().len(), screen.value("par")), (24, 7));
}

#[test]
fn a_duplicated_tile_is_named_until_it_is_moved_and_then_works() {
    let _project = project("lights-out");
    Job::default()
        .start_new("New Lights Out Board", "Row")
        .enter("Rows", 1)
        .enter("Columns", 2)
        .click("Create")
        .read("solvable")
        .send(|editor| {
            let (button, board) = (find(editor, "Button 0,1")?, find(editor, "Board")?);
            let (scene, engine) = open_scene(editor)?;
            scene.clipboard.fill_from_selection(
                &GraphSelection::single_or_empty(button),
                scene.scene,
                engine,
            );
            Ok(Message::DoCommand(Command::new(PasteCommand::new(board))))
        })
        .read("are in the same cell")
        .set("Button 0,1", "base.name", ImmutableString::new("Old"))
        .click("Select board")
        .until("select the board", |editor| is_selected(editor, "Board"))
        .click("Problem 0")
        .until("select the copy", |editor| {
            is_selected(editor, "Button 0,1")
        })
        .set("Button 0,1", POSITION, Vector3::new(0.6f32, 0.0, 1.1))
        .set_field("Button 0,1", "lit", true)
        .set_field("Old", "lit", true)
        .set_field("Board", "start", Start::Painted)
        .read("solvable, shortest 1 move")
        .save()
        .run_at_bench()
        .unwrap();

    let player = play_last_board("lights-out");
    assert_eq!(player.screen().board().to_string(), ".x/#x");
    player.solve();
    assert_eq!(player.screen().data["phase"], "won");
}

#[test]
fn a_lines_level_takes_new_starts_on_its_own_outline() {
    let _project = project("lines-to-fill");
    Job::default()
        .start_new("New Lines to Fill Level", "Frame")
        .click("Create")
        .read("solvable with")
        .set_field("Tile 5,5", "painted", 1u8)
        .set_field("Tile 5,6", "painted", 1u8)
        .set_field("Tile 4,4", "painted", 1u8)
        .set_field("Tile 7,7", "painted", 1u8)
        .read("the level has no start")
        .enter("Difficulty", 50)
        .click("Suggest")
        .click("Offer 0")
        .read("solvable with 1 line")
        .save()
        .run_at_bench()
        .unwrap();

    let player = play_last_board("lines-to-fill");
    assert_eq!(
        (
            player.screen().cells().len(),
            player.screen().cells_having("start").len()
        ),
        (14, 1)
    );
    assert_eq!(player.screen().address, "#/lines-to-fill/frame");
    // A hint draws the line on, so the game can solve what the panel could.
    player.tap("hint");
    assert!(player.screen().cells_in("line-1").len() > 1);
}

#[test]
fn a_painted_journey_level_takes_suggested_pieces_and_is_won_by_hints() {
    let _project = ProjectCopy::enter();
    Job::default()
        .open("data/fill-the-gap/journey.rgs")
        .set_field("Journey", "pack", String::new())
        .read("needs a gem, some ice or a score")
        .set_field("Slot 3,3", "gem", true)
        .set_field("Slot 3,3", "ice", 1u8)
        .read("row 4, column 4: ice needs an empty slot")
        .set_field("Slot 3,3", "ice", 0u8)
        .set_field("Slot 3,5", "ice", 2u8)
        .set_field("Slot 3,0", "filled", true)
        .read("needs 1 to 60 pieces")
        .enter("Difficulty", 20)
        .click("Suggest")
        .click("Offer 0")
        .read("1 level, all won within par")
        .save()
        .run_at_bench()
        .unwrap();

    let player = Player::start(&Device::default(), "#/fill-the-gap/journey");
    let screen = player.screen();
    assert_eq!(screen.cells_having("gem"), [Cell::new(3, 3)]);
    assert_eq!(screen.cells_having("thick"), [Cell::new(3, 5)]);
    assert_eq!(
        screen.cells_in("filled"),
        [0, 3].map(|col| Cell::new(3, col))
    );
    while player.screen().data["phase"] == "playing" {
        player.press(&[Key::Hint, Key::Press, Key::Press]);
    }
    // Hints forfeit the third.
    assert_eq!(player.screen().value("stars"), 2);
}

#[test]
fn the_other_templates_join_the_game_too() {
    let _project = project("fill-the-gap");
    fs::write("data/word-search/boards.txt", "").unwrap();
    fs::write("data/blue/levels.txt", "inward").unwrap();
    Job::default()
        .start_new("New Fill the Gap Board", "Small")
        .enter("Rows", 7)
        .click("Create")
        .read("playable")
        .start_new("New Word Search Board", "Big")
        .enter("Side", 14)
        .click("Create")
        .read("themes hides")
        .start_new("New Blue Level", "More darts")
        .on("Mechanic", |editor, list| {
            editor
                .engine
                .user_interfaces
                .first()
                .send(list, DropdownListMessage::Selection(Some(2)))
        })
        .click("Create")
        .read("shortest 1 move")
        .start_new("New Blue Level", "Inward")
        .click("Create")
        .until("refuse a name that is taken", |editor| {
            let root = editor.engine.user_interfaces.first().root();
            Ok(texts_in(editor, root)
                .iter()
                .any(|text| text.contains("The name inward is taken")))
        })
        .until("list the level", |_| {
            ensure!(
                fs::read_to_string("data/blue/levels.txt")? == "inward\nmore-darts: More darts\n"
            );
            Ok(true)
        })
        .run_at_bench()
        .unwrap();

    let player = play_last_board("fill-the-gap");
    player.tap("menu");
    player.tap("fair");
    assert_eq!(
        (
            player.screen().address.as_str(),
            player.screen().cells().len()
        ),
        ("#/fill-the-gap/small/fair", 70)
    );
    drop(player);

    let player = play_last_board("word-search");
    assert!(player.screen().address.ends_with("/en/big"));
    for id in ["menu", "picker", "start"] {
        player.tap(id);
    }
    assert_eq!(player.screen().cells().len(), 14 * 14);
    drop(player);

    let screen = Player::start(&Device::default(), "#/blue/2").screen();
    assert!(screen.having("shape")[0].label.starts_with("Dart"));
}
