//! Shows the mirror to the system's screen reader, through AccessKit.

use accesskit_winit::Adapter;
use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    engine::{ApplicationLoopController, GraphicsContext},
    event::Event,
    event_loop::EventLoopProxy,
    plugin::{Plugin, PluginContext, error::GameResult},
};
use quintet_game::platform::{News, Reader, mirror::Mirror};
use std::{
    cell::RefCell,
    fmt,
    rc::Rc,
    sync::{Arc, mpsc},
    thread,
    time::Duration,
};

/// The platform feeds one clone, and another is a plugin, since the adapter needs the window.
///
/// AccessKit must meet the window before it is shown, so this is what shows it.
#[derive(Clone, Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct ScreenReader {
    #[visit(skip)]
    #[reflect(hidden)]
    shared: Rc<Shared>,
}

struct Shared {
    reader: Reader,
    news: mpsc::Receiver<News>,
    adapter: RefCell<Adapting>,
}

enum Adapting {
    /// The window is hidden, and the event loop is kept turning for as long as this lives.
    NotYet {
        _turning: Arc<()>,
    },
    Through(Box<Adapter>),
}

impl ScreenReader {
    pub fn new(game: EventLoopProxy<()>) -> Self {
        let (sender, news) = mpsc::channel();
        let _turning = keep_turning(game.clone());
        let reader = Reader::new(move |news| {
            // These fail only once the game has ended.
            let _ = sender.send(news);
            let _ = game.send_event(());
        });
        let adapter = RefCell::new(Adapting::NotYet { _turning });
        Self {
            shared: Rc::new(Shared {
                reader,
                news,
                adapter,
            }),
        }
    }

    pub fn show(&self, mirror: &Mirror) {
        let reader = &self.shared.reader;
        reader.show(mirror);
        if let Adapting::Through(adapter) = &mut *self.shared.adapter.borrow_mut() {
            adapter.update_if_active(|| reader.tree());
        }
    }

    pub fn take_news(&self) -> Option<News> {
        self.shared.news.try_recv().ok()
    }
}

/// The engine starts its plugins at the first event after its registry has loaded, and on Windows
/// a hidden window gets none.
fn keep_turning(game: EventLoopProxy<()>) -> Arc<()> {
    let wanted = Arc::new(());
    let watch = Arc::downgrade(&wanted);
    thread::spawn(move || {
        while watch.strong_count() > 0 && game.send_event(()).is_ok() {
            thread::sleep(Duration::from_millis(10));
        }
    });
    wanted
}

impl Plugin for ScreenReader {
    fn on_graphics_context_initialized(&mut self, ctx: PluginContext) -> GameResult {
        if let GraphicsContext::Initialized(graphics) = ctx.graphics_context
            && let ApplicationLoopController::ActiveEventLoop(events) = ctx.loop_controller
        {
            let reader = || self.shared.reader.clone();
            let adapter = Adapter::with_direct_handlers(
                events,
                &graphics.window,
                reader(),
                reader(),
                reader(),
            );
            self.shared
                .adapter
                .replace(Adapting::Through(Box::new(adapter)));
            graphics.window.set_visible(true);
        }
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, ctx: PluginContext) -> GameResult {
        if let Event::WindowEvent { event, .. } = event
            && let GraphicsContext::Initialized(graphics) = ctx.graphics_context
            && let Adapting::Through(adapter) = &mut *self.shared.adapter.borrow_mut()
        {
            adapter.process_event(&graphics.window, event);
        }
        Ok(())
    }
}

impl fmt::Debug for ScreenReader {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("ScreenReader").finish_non_exhaustive()
    }
}
