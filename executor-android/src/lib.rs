//! Quintet for Android, as a `NativeActivity`. The manual is `docs/android.md`.
#![cfg(target_os = "android")]

mod audio_focus;
mod back;
mod clipboard;
mod documents;
mod downloads;
mod input;
mod java;
mod lifecycle;
mod mailbox;
mod platform;
mod recent;
mod safe_area;
mod sharing;
mod speakers;
mod system;
mod talkback;
mod text_field;

use fyrox::{
    core::{io::ANDROID_APP, log::Log},
    event_loop::EventLoop,
    platform::android::{EventLoopBuilderExtAndroid, activity::AndroidApp},
    window::WindowAttributes,
};
use java::Activity;
use lifecycle::Lifecycle;
use platform::Android;
use std::error::Error;

#[unsafe(no_mangle)]
fn android_main(app: AndroidApp) {
    Log::verify(run(app));
    // A process gets one event loop, so the next activity needs a new process. Every move is
    // saved already, and `exit` would destroy system libraries under threads that still use them.
    // SAFETY: `_exit` has no preconditions.
    unsafe { libc::_exit(0) }
}

fn run(app: AndroidApp) -> Result<(), Box<dyn Error>> {
    // Android's own backup carries this folder to a new phone.
    let saves = app.internal_data_path().ok_or("the app has no storage")?;
    // The engine reads `data` from the APK through this.
    ANDROID_APP
        .set(app.clone())
        .map_err(|_| "the activity has already been started")?;
    let activity = Activity(app.clone());
    let event_loop = EventLoop::builder().with_android_app(app).build()?;
    mailbox::connect(event_loop.create_proxy());
    let android = Android::new(activity.clone(), saves);
    let mut executor =
        quintet_game::executor(Some(event_loop), WindowAttributes::default(), android);
    executor.add_plugin(Lifecycle::new(activity));
    executor.run();
    Ok(())
}
