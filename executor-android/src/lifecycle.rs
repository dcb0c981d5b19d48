//! The steps in the activity's life that winit does not report.

use crate::{
    java::{self, Activity, call, to_string},
    mailbox::{self, MAILBOX},
    safe_area, sharing, speakers,
};
use fyrox::{
    core::{parking_lot::Mutex, reflect::prelude::*, visitor::prelude::*},
    event::{Event, WindowEvent},
    plugin::{Plugin, PluginContext, error::GameResult},
};
use jni::{EnvUnowned, objects::JObject, sys::jboolean};
use quintet_game::platform::News;
use std::time::{Duration, Instant, SystemTime};

/// Insets can change with no event, as when a phone is turned from one side to the other.
const INSETS_GO_STALE: Duration = Duration::from_millis(250);
/// The key of [`OPEN_ROUTE`] in the state that Android keeps for a process that it kills.
const ROUTE: &str = "route";

pub static OPEN_ROUTE: Mutex<String> = Mutex::new(String::new());

/// Android's notices turn the event loop once, even while the game rests.
#[derive(Debug, Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct Lifecycle {
    #[visit(skip)]
    #[reflect(hidden)]
    activity: Activity,
    #[visit(skip)]
    #[reflect(hidden)]
    next_measurement: Instant,
}

impl Lifecycle {
    pub fn new(activity: Activity) -> Self {
        Self {
            activity,
            next_measurement: Instant::now(),
        }
    }
}

impl Plugin for Lifecycle {
    fn on_os_event(&mut self, event: &Event<()>, ctx: PluginContext) -> GameResult {
        let now = Instant::now();
        match event {
            Event::Resumed
            | Event::WindowEvent {
                event:
                    WindowEvent::Resized(_)
                    | WindowEvent::ScaleFactorChanged { .. }
                    | WindowEvent::Focused(_),
                ..
            } => self.next_measurement = now,
            Event::AboutToWait if MAILBOX.lock().is_destroyed => ctx.loop_controller.exit(),
            Event::AboutToWait if now >= self.next_measurement => {
                self.next_measurement = now + INSETS_GO_STALE;
                safe_area::refresh(&self.activity);
            }
            _ => {}
        }
        Ok(())
    }
}

#[unsafe(no_mangle)]
extern "system" fn Java_org_quintet_game_GameActivity_creating(
    env: EnvUnowned,
    activity: JObject,
    saved: JObject,
) {
    java::answer(env, "find where to start", |env| {
        if saved.is_null() {
            let intent = call!(env, &activity, "getIntent", "()Landroid/content/Intent;")?.l()?;
            return sharing::receive(env, &activity, &intent);
        }
        // The intent is the one that the killed process has already followed.
        let key = env.new_string(ROUTE)?;
        let route = call!(
            env,
            &saved,
            "getString",
            "(Ljava/lang/String;)Ljava/lang/String;",
            &key
        )?
        .l()?;
        let route = to_string(env, &route)?;
        OPEN_ROUTE.lock().clone_from(&route);
        mailbox::deliver(|mailbox| mailbox.address = Some(route));
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_org_quintet_game_GameActivity_saving(
    env: EnvUnowned,
    _activity: JObject,
    state: JObject,
) {
    java::answer(env, "note the open board", |env| {
        let (key, route) = (env.new_string(ROUTE)?, env.new_string(&*OPEN_ROUTE.lock())?);
        call!(
            env,
            &state,
            "putString",
            "(Ljava/lang/String;Ljava/lang/String;)V",
            &key,
            &route
        )?
        .v()
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_org_quintet_game_GameActivity_pausing(
    _: EnvUnowned,
    _activity: JObject,
    is_paused: jboolean,
) {
    mailbox::deliver(|mailbox| {
        mailbox.is_paused = is_paused;
        if !is_paused {
            mailbox.resumed = Some(SystemTime::now());
        }
    });
    speakers::follow_pause();
}

#[unsafe(no_mangle)]
extern "system" fn Java_org_quintet_game_GameActivity_configured(
    _: EnvUnowned,
    _activity: JObject,
) {
    mailbox::report(News::Languages);
}

/// `onDestroy` blocks Java's main thread until `android_main` ends. Left running, the process
/// would hang, and so would the next start of the activity.
#[unsafe(no_mangle)]
extern "system" fn Java_org_quintet_game_GameActivity_destroying(
    _: EnvUnowned,
    _activity: JObject,
) {
    mailbox::deliver(|mailbox| mailbox.is_destroyed = true);
}
