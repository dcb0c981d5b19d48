//! The game's audio stream, and the thread that keeps it open whenever it should be.
//!
//! AAudio ends a stream when its device changes, and forbids closing one from its own callbacks.

use crate::{
    audio_focus::{Focus, Turn},
    java::Activity,
    mailbox::{self, MAILBOX},
};
use fyrox::core::{log::Log, parking_lot::Mutex};
use jni::{EnvUnowned, objects::JObject, sys::jint};
use ndk::audio::{
    AudioCallbackResult, AudioDirection, AudioError, AudioFormat, AudioPerformanceMode,
    AudioStream, AudioStreamBuilder,
};
use quintet_game::platform::{Render, Speakers};
use std::{
    slice,
    sync::{
        Arc, OnceLock,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

/// A new device can take a moment to accept a stream.
const RETRY: Duration = Duration::from_millis(500);
/// Longer than a block.
const LAST_CALLBACK: Duration = Duration::from_millis(20);

enum Change {
    /// What to play, if anything.
    Source(Option<Render>),
    Pause,
    Focus(jint),
    Disconnected,
}

static CHANGES: OnceLock<Sender<Change>> = OnceLock::new();

/// Plays until it is dropped.
pub struct Playing;

impl Playing {
    pub fn start(activity: &Activity, render: Render) -> Self {
        CHANGES.get_or_init(|| {
            let (activity, (sender, changes)) = (activity.clone(), mpsc::channel());
            thread::spawn(move || tend(&activity, &changes));
            sender
        });
        send(Change::Source(Some(render)));
        Self
    }
}

impl Drop for Playing {
    fn drop(&mut self) {
        send(Change::Source(None));
    }
}

/// Called once the mailbox says that the activity has been paused or resumed.
pub fn follow_pause() {
    send(Change::Pause);
}

fn send(change: Change) {
    if let Some(changes) = CHANGES.get() {
        // The receiver lasts as long as the process.
        let _ = changes.send(change);
    }
}

fn tend(activity: &Activity, changes: &Receiver<Change>) {
    let mut source: Option<Arc<Mutex<Render>>> = None;
    let (mut focus, mut stream) = (None::<Focus>, None::<Stream>);
    let mut has_failed = false;
    loop {
        let wait = if has_failed { RETRY } else { Duration::MAX };
        match (changes.recv_timeout(wait), &mut focus) {
            (Ok(Change::Source(new)), _) => {
                (stream, source) = (None, new.map(|render| Arc::new(Mutex::new(render))));
            }
            (Ok(Change::Focus(change)), Some(focus)) => focus.follow(change),
            (Ok(Change::Disconnected), _) => stream = None,
            _ => {}
        }
        let Some(source) = source.as_ref().filter(|_| !MAILBOX.lock().is_paused) else {
            (stream, focus, has_failed) = (None, None, false);
            continue;
        };
        let turn = focus.get_or_insert_with(|| Focus::take(activity)).turn;
        let yields = turn == Turn::Effects;
        if MAILBOX.lock().others_play_music != yields {
            mailbox::deliver(|mailbox| mailbox.others_play_music = yields);
        }
        if turn == Turn::Nothing {
            stream = None;
        } else if stream.is_none() {
            let opened = open(source.clone());
            if let (Err(error), false) = (&opened, has_failed) {
                Log::err(format!("Playing without sound for now: {error}"));
            }
            stream = opened.ok();
        }
        has_failed = turn != Turn::Nothing && stream.is_none();
    }
}

struct Stream(AudioStream);

impl Drop for Stream {
    /// Some devices call back once more after a close, when the callback has been freed.
    fn drop(&mut self) {
        // It fails if the device has gone, which has stopped it too.
        let _ = self.0.request_stop();
        thread::sleep(LAST_CALLBACK);
    }
}

fn open(source: Arc<Mutex<Render>>) -> Result<Stream, AudioError> {
    let block = Speakers::NATIVE.block as i32;
    let stream = AudioStreamBuilder::new()?
        .direction(AudioDirection::Output)
        .performance_mode(AudioPerformanceMode::LowLatency)
        .format(AudioFormat::PCM_Float)
        .sample_rate(Speakers::RATE as i32)
        .channel_count(Speakers::CHANNELS as i32)
        .frames_per_data_callback(block)
        .buffer_capacity_in_frames(2 * block)
        .data_callback(Box::new(move |_, samples, frames| {
            let length = frames as usize * Speakers::CHANNELS;
            // SAFETY: AAudio lends that many frames, in the format that was asked for.
            source.lock()(unsafe { slice::from_raw_parts_mut(samples.cast(), length) });
            AudioCallbackResult::Continue
        }))
        .error_callback(Box::new(|_, _| send(Change::Disconnected)))
        .open_stream()?;
    stream.request_start()?;
    Ok(Stream(stream))
}

#[unsafe(no_mangle)]
extern "system" fn Java_org_quintet_game_GameActivity_onAudioFocusChange(
    _: EnvUnowned,
    _activity: JObject,
    change: jint,
) {
    send(Change::Focus(change));
}
