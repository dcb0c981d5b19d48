//! Quintet for Android, as a `NativeActivity`.
#![cfg(target_os = "android")]

use fyrox::{
    core::{io::ANDROID_APP, log::Log},
    event_loop::EventLoop,
    platform::android::{EventLoopBuilderExtAndroid, activity::AndroidApp},
    window::WindowAttributes,
};
use quintet_game::{
    Platform,
    shell::{
        folder::FolderStorage,
        platform::{Speakers, Storage},
    },
};
use std::{error::Error, path::PathBuf, process};

struct Android {
    saves: PathBuf,
}

impl Platform for Android {
    fn storage(&self) -> Box<dyn Storage> {
        Box::new(FolderStorage(self.saves.clone()))
    }

    fn speakers(&self) -> Option<Speakers> {
        Some(Speakers::NATIVE)
    }
}

#[unsafe(no_mangle)]
fn android_main(app: AndroidApp) {
    Log::verify(run(app));
    // A process gets one event loop, so the next activity needs a new process.
    process::exit(0);
}

fn run(app: AndroidApp) -> Result<(), Box<dyn Error>> {
    let saves = app.internal_data_path().ok_or("the app has no storage")?;
    // The engine reads `data` from the APK through this.
    ANDROID_APP
        .set(app.clone())
        .map_err(|_| "the activity has already been started")?;
    let event_loop = EventLoop::builder().with_android_app(app).build()?;
    quintet_game::executor(
        Some(event_loop),
        WindowAttributes::default(),
        Android { saves },
    )
    .run();
    Ok(())
}
