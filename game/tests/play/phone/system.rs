//! A second plugin that plays Android's part, since X11 never suspends a program.
//!
//! It takes the executor's steps in the executor's order: the game hears the event, the engine
//! destroys or makes the graphics context, and the game hears of that.

use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    engine::{ApplicationLoopController, Engine, GraphicsContext, executor::Executor},
    event::Event,
    event_loop::{ActiveEventLoop, ControlFlow},
    plugin::{Plugin, PluginContext, error::GameResult},
    window::WindowAttributes,
};
use quintet_game::QuintetPlugin;
use std::{
    cell::Cell,
    mem,
    ptr::NonNull,
    rc::Rc,
    sync::mpsc::{Receiver, SyncSender},
    time::Duration,
};

#[derive(Clone, Copy, Debug)]
pub enum Order {
    AwaitRest,
    Suspend { resting: bool },
    Resume,
}

/// An order, and where to say that it has been carried out.
type Request = (Order, SyncSender<()>);

#[derive(Debug, Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct System {
    #[visit(skip)]
    #[reflect(hidden)]
    inbox: Receiver<Request>,
    #[visit(skip)]
    #[reflect(hidden)]
    waiting: Option<Request>,
    /// A task can reach the game, but a resting game runs no tasks. So the first leaves its address.
    #[visit(skip)]
    #[reflect(hidden)]
    game: Rc<Cell<Option<NonNull<QuintetPlugin>>>>,
}

impl System {
    pub fn new(inbox: Receiver<Request>) -> Self {
        Self {
            inbox,
            waiting: None,
            game: Rc::default(),
        }
    }

    fn obey(&mut self, events: &ActiveEventLoop, ctx: &mut PluginContext) -> GameResult {
        self.waiting = self.waiting.take().or_else(|| self.inbox.try_recv().ok());
        let (Some((order, done)), Some(mut game)) = (self.waiting.clone(), self.game.get()) else {
            return Ok(());
        };
        // SAFETY: the engine keeps the game in one box for good, and calls plugins one at a time.
        let game = unsafe { game.as_mut() };
        let is_asleep = game.is_asleep();
        match order {
            Order::AwaitRest if is_asleep => {}
            Order::AwaitRest => return Ok(()),
            Order::Suspend { resting } if resting != is_asleep => {
                // Wake it, or wait for it to rest.
                if is_asleep {
                    game.on_os_event(&Event::UserEvent(()), reborrow(ctx))?;
                }
                return Ok(());
            }
            Order::Suspend { .. } => {
                game.on_os_event(&Event::Suspended, reborrow(ctx))?;
                in_an_engine(ctx, |engine| destroy_graphics(engine, events));
                game.on_graphics_context_destroyed(reborrow(ctx))?;
            }
            Order::Resume => {
                game.on_os_event(&Event::Resumed, reborrow(ctx))?;
                in_an_engine(ctx, |engine| {
                    engine.initialize_graphics_context(events).unwrap()
                });
                game.on_graphics_context_initialized(reborrow(ctx))?;
            }
        }
        self.waiting = None;
        done.send(()).unwrap();
        Ok(())
    }
}

impl Plugin for System {
    fn init(&mut self, _: Option<&str>, ctx: PluginContext) -> GameResult {
        let address = self.game.clone();
        ctx.task_pool
            .spawn_plugin_task(async {}, move |(), game: &mut QuintetPlugin, _| {
                address.set(Some(game.into()));
                Ok(())
            });
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, mut ctx: PluginContext) -> GameResult {
        let ApplicationLoopController::ActiveEventLoop(events) = ctx.loop_controller else {
            panic!("there is no window");
        };
        match event {
            // This event does not disturb a resting game.
            Event::NewEvents(_) => self.obey(events, &mut ctx)?,
            Event::AboutToWait => {
                events.set_control_flow(ControlFlow::wait_duration(Duration::from_millis(20)));
            }
            _ => {}
        }
        Ok(())
    }
}

/// Lends the graphics context to a spare engine, because a plugin cannot reach its own.
fn in_an_engine(ctx: &mut PluginContext, step: impl FnOnce(&mut Engine)) {
    let mut spare = Executor::new(None);
    spare.resource_manager = ctx.resource_manager.clone();
    mem::swap(&mut spare.graphics_context, ctx.graphics_context);
    step(&mut spare);
    mem::swap(&mut spare.graphics_context, ctx.graphics_context);
}

/// The engine drops its window before the surface in it, which X11 takes as an error. So it gets a
/// decoy to drop, and the real window goes afterwards.
fn destroy_graphics(engine: &mut Engine, events: &ActiveEventLoop) {
    let window = &mut engine.graphics_context.as_initialized_mut().window;
    let alike = WindowAttributes::default().with_inner_size(window.inner_size());
    let _real = mem::replace(
        window,
        events.create_window(alike.with_visible(false)).unwrap(),
    );
    engine.destroy_graphics_context().unwrap();
    if let GraphicsContext::Uninitialized(next) = &mut engine.graphics_context {
        next.window_attributes.visible = true;
    }
}

fn reborrow<'a>(ctx: &'a mut PluginContext) -> PluginContext<'a, 'a> {
    PluginContext {
        scenes: ctx.scenes,
        user_interfaces: ctx.user_interfaces,
        graphics_context: ctx.graphics_context,
        lag: ctx.lag,
        task_pool: ctx.task_pool,
        ..*ctx
    }
}
