//! Looks for the two changes that winit does not report: new insets, and the activity's end.
//!
//! Android's notices still turn the event loop once, even while the game rests.

use crate::{activity::Activity, safe_area::SafeArea};
use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    event::{Event, WindowEvent},
    plugin::{Plugin, PluginContext, error::GameResult},
};
use std::time::{Duration, Instant};

/// Insets can change with no event, as when a phone is turned from one side to the other.
const INSETS_GO_STALE: Duration = Duration::from_millis(250);

#[derive(Debug, Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct Lifecycle {
    #[visit(skip)]
    #[reflect(hidden)]
    activity: Activity,
    #[visit(skip)]
    #[reflect(hidden)]
    safe_area: SafeArea,
    #[visit(skip)]
    #[reflect(hidden)]
    next_measurement: Instant,
}

impl Lifecycle {
    pub fn new(activity: Activity, safe_area: SafeArea) -> Self {
        Self {
            activity,
            safe_area,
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
            // `onDestroy` blocks Java's main thread until `android_main` ends. Left running, the
            // process would hang, and so would the next start of the activity.
            Event::AboutToWait if self.activity.is_destroyed() => ctx.loop_controller.exit(),
            Event::AboutToWait if now >= self.next_measurement => {
                self.next_measurement = now + INSETS_GO_STALE;
                self.safe_area.refresh();
            }
            _ => {}
        }
        Ok(())
    }
}
