//! The engine set-up that every executor shares.

use super::{QuintetPlugin, slim};
use fyrox::{
    core::log::Log,
    engine::{GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    window::WindowAttributes,
};

pub fn launch(
    event_loop: Option<EventLoop<()>>,
    window: WindowAttributes,
    plugin: QuintetPlugin,
) -> Executor {
    Log::set_log_info(false);
    // The engine passes on the driver's remarks about its buffers as warnings, on every frame.
    Log::set_log_warning(false);
    let mut executor = Executor::from_params(
        event_loop,
        GraphicsContextParams {
            window_attributes: window.with_title("Quintet"),
            msaa_sample_count: Some(4),
            ..Default::default()
        },
    );
    // It would watch the whole working folder, build output included.
    executor.set_resource_hot_reloading_enabled(false);
    // Together these give one update a frame, however long the frame took: motion is smooth at
    // any refresh rate, and a stall is not followed by a rush of updates.
    executor.set_desired_update_rate(240.0);
    executor.set_throttle_threshold(0.0);
    executor.set_throttle_frame_interval(0);
    if !plugin.has_whole_engine() {
        slim::apply(&executor);
    }
    executor.add_plugin(plugin);
    executor
}
