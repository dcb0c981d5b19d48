//! Quintet for Android, as a `NativeActivity`. The manual is `docs/android.md`.
#![cfg(target_os = "android")]

mod activity;
mod engine_audio;
mod engine_block;
mod lifecycle;
mod recent;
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
    platform::{Answer, Errand, FolderStorage, Insets, Moment, Speakers, Storage},
};
use recent::Recent;
use safe_area::SafeArea;
use std::{error::Error, path::PathBuf, time::UNIX_EPOCH};

struct Android {
    activity: Activity,
    safe_area: SafeArea,
    saves: PathBuf,
    utc_offset: Recent<i32>,
    reduced_motion: Recent<bool>,
}

impl Platform for Android {
    fn storage(&self) -> Box<dyn Storage> {
        Box::new(FolderStorage::open(self.saves.clone()))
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

    fn now(&self) -> Moment {
        let unix_seconds = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as i64;
        Moment {
            unix_seconds,
            utc_offset: (self.utc_offset).get(|| self.activity.utc_offset(unix_seconds)),
        }
    }

    fn languages(&self) -> Vec<String> {
        self.activity.languages()
    }

    fn prefers_reduced_motion(&self) -> bool {
        self.reduced_motion
            .get(|| self.activity.prefers_reduced_motion())
    }

    fn run(&mut self, errand: Errand) -> Option<Answer> {
        Some(match errand {
            // The sheet says nothing of what the player does there.
            Errand::Share(text) if self.activity.share(&text) => return None,
            Errand::Copy(text) | Errand::Share(text) if self.activity.copy(&text) => Answer::Copied,
            Errand::Paste => Answer::Pasted(self.clipboard_text().unwrap_or_default()),
            _ => Answer::Refused,
        })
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
        utc_offset: Recent::default(),
        reduced_motion: Recent::default(),
    };
    let mut executor =
        quintet_game::executor(Some(event_loop), WindowAttributes::default(), android);
    executor.add_plugin(Lifecycle::new(activity, safe_area));
    executor.run();
    Ok(())
}
