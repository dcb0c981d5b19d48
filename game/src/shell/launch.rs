//! The engine set-up that every executor shares.

use super::{QuintetPlugin, slim};
use fyrox::{
    asset::{
        manager::ResourceManager,
        registry::{RegistryContainer, RegistryContainerExt},
    },
    core::{SafeLock, io::FileError, log::Log},
    engine::{ApplicationLoopController, Engine, GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    plugin::PluginContext,
    window::WindowAttributes,
};
use std::cell::Cell;

pub fn launch(
    event_loop: Option<EventLoop<()>>,
    window: WindowAttributes,
    plugin: QuintetPlugin,
) -> Executor {
    let mut executor = set_up(event_loop, window, &plugin);
    executor.add_plugin(plugin);
    executor
}

/// Starts the plugin now. The engine would do so only once it has opened its graphics.
///
/// It is for one thread: no file may be read before the plugin has registered its nodes.
pub async fn launch_ahead(
    event_loop: EventLoop<()>,
    window: WindowAttributes,
    mut plugin: QuintetPlugin,
) -> Executor {
    let mut executor = set_up(Some(event_loop), window, &plugin);
    // Otherwise the engine meets the same fault as it runs, and reports it.
    if read_registry(&executor.resource_manager).await.is_ok() {
        start(&mut plugin, &mut executor);
    }
    executor.add_plugin(plugin);
    executor
}

async fn read_registry(resources: &ResourceManager) -> Result<(), FileError> {
    let registry = resources.state().resource_registry.clone();
    let path = registry.safe_lock().path().to_owned();
    let read = RegistryContainer::load_from_file(&path, &*resources.resource_io()).await?;
    let mut registry = registry.safe_lock();
    registry.modify().set_container(read);
    registry.status_flag().mark_as_loaded();
    Ok(())
}

fn start(plugin: &mut QuintetPlugin, engine: &mut Engine) {
    let ctx = &mut PluginContext {
        scenes: &mut engine.scenes,
        resource_manager: &engine.resource_manager,
        user_interfaces: &mut engine.user_interfaces,
        graphics_context: &mut engine.graphics_context,
        serialization_context: &engine.serialization_context,
        widget_constructors: &engine.widget_constructors,
        dyn_type_constructors: &engine.dyn_type_constructors,
        script_processor: &engine.script_processor,
        task_pool: &mut engine.task_pool,
        loop_controller: ApplicationLoopController::Headless {
            running: &Cell::new(true),
        },
        dt: 0.0,
        lag: &mut 0.0,
        elapsed_time: 0.0,
        performance_statistics: &Default::default(),
        input_state: &Default::default(),
    };
    plugin.start(None, ctx);
}

fn set_up(
    event_loop: Option<EventLoop<()>>,
    window: WindowAttributes,
    plugin: &QuintetPlugin,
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
    executor
}
