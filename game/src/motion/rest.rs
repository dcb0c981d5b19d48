//! Lets the stock executor sleep while nothing moves.
//!
//! It updates when its clock says so, and draws when the window is asked to. A plugin sees each
//! event first, so it can stop that clock, and ask for frames only while it wants them.

use fyrox::{
    core::instant::Instant, engine::ApplicationLoopController, event_loop::ControlFlow,
    plugin::PluginContext,
};
use std::time::Duration;

/// A script message sent in one update is acted on in the next, and shown by the one after.
const UPDATES_TO_SETTLE: u8 = 3;

#[derive(Default)]
pub struct Rest {
    quiet_updates: u8,
    last_frame_is_final: bool,
    /// When the executor last read its clock, if it has been resting since.
    last_wait: Option<Instant>,
}

impl Rest {
    /// Something has happened that the picture may have to show.
    pub fn stir(&mut self) {
        self.quiet_updates = 0;
        self.last_frame_is_final = false;
    }

    /// The picture has changed, but nothing will follow from it.
    pub fn owe_frame(&mut self) {
        self.last_frame_is_final = false;
    }

    pub fn note_update(&mut self, moving: bool) {
        if moving {
            self.stir();
        } else {
            self.quiet_updates = self.quiet_updates.saturating_add(1);
        }
    }

    pub fn note_frame(&mut self) {
        self.last_frame_is_final = self.is_settled();
    }

    pub fn is_settled(&self) -> bool {
        self.quiet_updates >= UPDATES_TO_SETTLE
    }

    pub fn is_asleep(&self) -> bool {
        self.last_wait.is_some()
    }

    /// Call it as the event loop is about to wait. `alarm` is how long the game may sleep, if not
    /// for ever.
    pub fn before_waiting(
        &mut self,
        hidden: bool,
        alarm: Option<Duration>,
        ctx: &mut PluginContext,
    ) {
        if hidden || (self.last_frame_is_final && alarm != Some(Duration::ZERO)) {
            // The executor updates while this is positive.
            *ctx.lag = f32::MIN;
            self.last_wait = Some(Instant::now());
            if let (Some(alarm), ApplicationLoopController::ActiveEventLoop(events)) =
                (alarm, ctx.loop_controller)
            {
                events.set_control_flow(ControlFlow::wait_duration(alarm));
            }
        } else if let Some(last_wait) = self.last_wait.take() {
            // The executor is about to add the time slept; leave it one step.
            *ctx.lag = 1.5 * ctx.dt - last_wait.elapsed().as_secs_f32();
        }
    }
}
