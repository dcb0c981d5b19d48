//! Keeps the engine's own audio stream, which only ever plays silence, from starting.
//!
//! On suspend the engine closes that stream while it holds the lock that the stream's callback
//! takes. Closing waits for the callback, so one that falls due just then hangs the game. The
//! engine offers no way to do without the stream, so `cargo xtask apk` links with
//! `--wrap=AAudioStream_requestStart`, which sends every start here.

use crate::engine_block::ENGINE_BLOCK;
use fyrox::platform::android::activity::ndk_sys::{
    AAUDIO_OK, AAudioStream, AAudioStream_getFramesPerDataCallback, aaudio_result_t,
};
use quintet_game::platform::Speakers;

const _: () = assert!(Speakers::NATIVE.block != ENGINE_BLOCK);

unsafe extern "C" {
    fn __real_AAudioStream_requestStart(stream: *mut AAudioStream) -> aaudio_result_t;
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_AAudioStream_requestStart(
    stream: *mut AAudioStream,
) -> aaudio_result_t {
    // SAFETY: the caller passes an open stream, as it must to the function that this replaces.
    unsafe {
        match AAudioStream_getFramesPerDataCallback(stream) as usize {
            ENGINE_BLOCK => AAUDIO_OK,
            _ => __real_AAudioStream_requestStart(stream),
        }
    }
}
