//! Scenes, prefabs and screens that earlier versions saved. Never edit a fixture: add a folder.

use fyrox::walkdir::WalkDir;
use quintet_harness::{Device, Player, ProjectCopy, project_root};
use std::{fs, path::Path};

#[test]
fn the_scenes_of_version_1_are_played() {
    let _copy = ProjectCopy::enter();
    let fixtures = project_root().join("game/tests/fixtures/scenes-v1");
    for file in WalkDir::new(&fixtures)
        .into_iter()
        .flatten()
        .filter(|file| file.path().is_file())
    {
        let name = file.path().strip_prefix(&fixtures).unwrap();
        fs::copy(file.path(), Path::new("data").join(name)).unwrap();
    }
    fs::write("data/blue/levels.txt", "merge").unwrap();

    let player = Player::start(&Device::default(), "#/lights-out");
    for id in ["menu", "settings", "vibration", "close"] {
        player.tap(id);
    }
    for address in [
        "#/lights-out/1",
        "#/blue/1",
        "#/lines-to-fill/1",
        "#/word-search/fruits/en/8x8",
        "#/fill-the-gap",
    ] {
        player.visit(address);
        assert_eq!(player.screen().address, address);
        player.finish();
    }
}
