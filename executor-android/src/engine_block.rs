//! What `engine_audio.rs` assumes about the engine. `tests/engine_audio.rs` holds it to that.

/// The block size of the engine's own audio stream, which tells that stream from ours.
pub const ENGINE_BLOCK: usize = 2052;
