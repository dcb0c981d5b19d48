//! Hands back to Android the events that are not the game's. winit would call them all handled.
//!
//! `cargo xtask apk` links with `--wrap=AInputQueue_preDispatchEvent`, which sends each event here
//! before winit sees it.

use crate::back;
use fyrox::platform::android::activity::ndk_sys::{
    AINPUT_EVENT_TYPE_KEY, AINPUT_EVENT_TYPE_MOTION, AInputEvent, AInputEvent_getType, AInputQueue,
    AInputQueue_finishEvent, AKEYCODE_BACK, AKeyEvent_getKeyCode, AMOTION_EVENT_ACTION_HOVER_ENTER,
    AMOTION_EVENT_ACTION_HOVER_EXIT, AMOTION_EVENT_ACTION_HOVER_MOVE, AMOTION_EVENT_ACTION_MASK,
    AMotionEvent_getAction,
};

unsafe extern "C" {
    fn __real_AInputQueue_preDispatchEvent(queue: *mut AInputQueue, event: *mut AInputEvent)
    -> i32;
}

/// Any answer but 0 tells the caller to leave the event alone.
#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_AInputQueue_preDispatchEvent(
    queue: *mut AInputQueue,
    event: *mut AInputEvent,
) -> i32 {
    // SAFETY: the caller passes an unfinished event of that queue, as it must to the real function.
    unsafe {
        let is_androids = match AInputEvent_getType(event) as u32 {
            // A finger that explores the screen, for TalkBack's view.
            AINPUT_EVENT_TYPE_MOTION => matches!(
                AMotionEvent_getAction(event) as u32 & AMOTION_EVENT_ACTION_MASK,
                AMOTION_EVENT_ACTION_HOVER_ENTER
                    | AMOTION_EVENT_ACTION_HOVER_MOVE
                    | AMOTION_EVENT_ACTION_HOVER_EXIT
            ),
            // Android 15 sends a Back button's key as well as calling the callback.
            AINPUT_EVENT_TYPE_KEY => {
                AKeyEvent_getKeyCode(event) as u32 == AKEYCODE_BACK && back::is_a_callback()
            }
            _ => false,
        };
        if !is_androids {
            return __real_AInputQueue_preDispatchEvent(queue, event);
        }
        AInputQueue_finishEvent(queue, event, 0);
        1
    }
}
