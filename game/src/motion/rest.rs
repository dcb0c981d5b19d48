//! Lets the stock executor sleep while nothing moves.
//!
//! The executor asks for another frame whenever it holds a graphics context. Holding the context
//! here instead ends that chain, and the event loop waits for input.

use fyrox::{
    core::instant::Instant,
    engine::{ApplicationLoopController, GraphicsContext, GraphicsContextParams},
    event::Event,
    event_loop::ControlFlow,
    plugin::PluginContext,
};
use std::time::Duration;

/// A script message sent in one update is acted on in the next, and shown by the one after.
const UPDATES_TO_SETTLE: u8 = 3;

#[derive(Default)]
pub struct Rest {
    quiet_updates: u8,
    last_frame_is_final: bool,
    parked: Option<GraphicsContext>,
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

    /// Plugins see each event before the executor does, which is what makes this work.
    /// `alarm` is how long the game may sleep, if not for ever.
    pub fn on_event(
        &mut self,
        event: &Event<()>,
        hidden: bool,
        alarm: Option<Duration>,
        ctx: &mut PluginContext,
    ) {
        let may_sleep = hidden || (self.last_frame_is_final && alarm != Some(Duration::ZERO));
        match event {
            Event::AboutToWait if may_sleep => {
                self.park(ctx);
                if let (Some(alarm), ApplicationLoopController::ActiveEventLoop(events)) =
                    (alarm, ctx.loop_controller)
                {
                    events.set_control_flow(ControlFlow::wait_duration(alarm));
                }
            }
            Event::AboutToWait => {
                self.unpark(ctx);
                if let Some(last_wait) = self.last_wait.take() {
                    // The executor is about to add the time slept; leave it one step.
                    *ctx.lag = 1.5 * ctx.dt - last_wait.elapsed().as_secs_f32();
                }
            }
            Event::NewEvents(_) | Event::DeviceEvent { .. } => {}
            // The executor may need its window for this event, to resize or redraw it.
            _ => self.unpark(ctx),
        }
    }

    fn park(&mut self, ctx: &mut PluginContext) {
        if self.parked.is_none() {
            let stand_in = GraphicsContext::Uninitialized(GraphicsContextParams::default());
            self.parked = Some(std::mem::replace(ctx.graphics_context, stand_in));
        }
        // The executor updates while this is positive.
        *ctx.lag = f32::MIN;
        self.last_wait = Some(Instant::now());
    }

    fn unpark(&mut self, ctx: &mut PluginContext) {
        if let Some(context) = self.parked.take() {
            *ctx.graphics_context = context;
        }
    }
}
