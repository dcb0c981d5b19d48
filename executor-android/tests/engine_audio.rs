//! Fails when the engine changes in a way that `src/engine_audio.rs` would not notice.

#[path = "../src/engine_block.rs"]
mod engine_block;

use engine_block::ENGINE_BLOCK;

#[test]
fn the_engine_still_mixes_in_blocks_of_that_size() {
    assert_eq!(
        fyrox_sound::engine::State::render_buffer_len(),
        ENGINE_BLOCK
    );
}

/// The APK's check then shows that this library starts its streams by the wrapped call.
#[test]
fn the_engine_still_plays_through_the_same_library_as_we_do() {
    let mut packages = include_str!("../../Cargo.lock").split("[[package]]");
    let sound = packages.find(|package| package.contains(r#"name = "fyrox-sound""#));
    // Cargo would add a version to the name if there were two.
    assert!(sound.unwrap().contains(r#""tinyaudio","#));
}
