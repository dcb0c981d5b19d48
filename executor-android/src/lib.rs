//! Quintet for Android, as a `NativeActivity`. The manual is `docs/android.md`.
#![cfg(target_os = "android")]

mod activity;
mod engine_audio;
mod lifecycle;
mod safe_area;

use activity::Activity;
use fyrox::{
    core::{io::ANDROID_APP, log::Log},
    event_loop::EventLoop,
    platform::android::{EventLoopBuilderExtAndroid, activity::AndroidApp},
    window::WindowAttributes,
};
use lifecycle::Lifecycle;
use quintet_game::{
    Platform,
    shell::{
        folder::FolderStorage,
        platform::{Insets, Speakers, Storage},
    },
};
use safe_area::SafeArea;
use std::{error::Error, path::PathBuf};

struct Android {
    activity: Activity,
    safe_area: SafeArea,
    saves: PathBuf,
}

impl Platform for Android {
    fn storage(&self) -> Box<dyn Storage> {
        Box::new(FolderStorage(self.saves.clone()))
    }

    fn speakers(&self) -> Option<Speakers> {
        Some(Speakers::NATIVE)
    }

    fn vibrate(&self, milliseconds: u32) {
        self.activity.vibrate(milliseconds);
    }

    fn safe_area(&self) -> Insets {
        self.safe_area.insets()
    }

    fn has_clipboard(&self) -> bool {
        true
    }

    fn clipboard_text(&self) -> Option<String> {
        self.activity.clipboard_text()
    }

    fn leave(&self) {
        self.activity.move_to_back();
    }
}

#[unsafe(no_mangle)]
fn android_main(app: AndroidApp) {
    Log::verify(run(app));
    // A process gets one event loop, so the next activity needs a new process. Every move is
    // saved already, and `exit` would destroy system libraries under threads that still use them.
    // SAFETY: `_exit` has no preconditions.
    unsafe { libc::_exit(0) }
}

fn run(app: AndroidApp) -> Result<(), Box<dyn Error>> {
    let saves = app.internal_data_path().ok_or("the app has no storage")?;
    // The engine reads `data` from the APK through this.
    ANDROID_APP
        .set(app.clone())
        .map_err(|_| "the activity has already been started")?;
    let activity = Activity::new(app.clone());
    let event_loop = EventLoop::builder().with_android_app(app).build()?;
    let safe_area = SafeArea::new(activity.clone(), event_loop.create_proxy());
    let android = Android {
        activity: activity.clone(),
        safe_area: safe_area.clone(),
        saves,
    };
    let mut executor =
        quintet_game::executor(Some(event_loop), WindowAttributes::default(), android);
    executor.add_plugin(Lifecycle::new(activity, safe_area));
    executor.run();
    Ok(())
}
