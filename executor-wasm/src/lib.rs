//! Quintet for the browser. The page in `site/` supplies what only JavaScript can reach.
#![cfg(target_arch = "wasm32")]

mod mirror;
mod news;

use fyrox::{
    core::web_sys::HtmlCanvasElement,
    engine::executor::Executor,
    event_loop::{EventLoop, EventLoopProxy},
    platform::web::{WindowAttributesExtWebSys, WindowExtWebSys},
    window::{Window, WindowAttributes},
};
use news::PageNews;
use quintet_game::{
    Platform,
    platform::{
        Answer, Errand, Insets, MAX_BACKUP_BYTES, Moment, News, Speakers, Storage, StorageError,
        Typing, mirror::Mirror,
    },
};
use std::cell::Cell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The `Host` of `site/quintet.d.ts`.
    #[derive(Clone)]
    pub type Host;

    #[wasm_bindgen(method, catch)]
    fn load(this: &Host, name: &str) -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(method, catch)]
    fn store(this: &Host, name: &str, text: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method)]
    fn buzz(this: &Host, milliseconds: u32);

    #[wasm_bindgen(method)]
    fn insets(this: &Host) -> Vec<f32>;

    #[wasm_bindgen(method, js_name = nextAddress)]
    fn next_address(this: &Host) -> Option<String>;

    #[wasm_bindgen(method, js_name = nextText)]
    fn next_text(this: &Host) -> Option<String>;

    #[wasm_bindgen(method, js_name = nextNews)]
    fn next_news(this: &Host) -> Option<PageNews>;

    #[wasm_bindgen(method)]
    fn time(this: &Host) -> f64;

    #[wasm_bindgen(method, js_name = utcOffset)]
    fn utc_offset(this: &Host) -> i32;

    #[wasm_bindgen(method)]
    fn persist(this: &Host);

    #[wasm_bindgen(method, js_name = isAtRisk)]
    fn is_at_risk(this: &Host) -> bool;

    #[wasm_bindgen(method)]
    fn share(this: &Host, text: &str);

    #[wasm_bindgen(method)]
    fn locales(this: &Host) -> Vec<String>;

    #[wasm_bindgen(method, js_name = wantsLessMotion)]
    fn wants_less_motion(this: &Host) -> bool;

    #[wasm_bindgen(method, js_name = splashRgb)]
    fn splash_rgb(this: &Host) -> Option<u32>;

    #[wasm_bindgen(method, js_name = pageAddress)]
    fn page_address(this: &Host) -> String;

    #[wasm_bindgen(method)]
    fn copy(this: &Host, text: &str);

    #[wasm_bindgen(method)]
    fn paste(this: &Host);

    #[wasm_bindgen(method, js_name = saveFile)]
    fn save_file(this: &Host, name: &str, text: &str);

    #[wasm_bindgen(method, js_name = openFile)]
    fn open_file(this: &Host, most_bytes: usize);

    #[wasm_bindgen(method)]
    fn print(this: &Host, html: &str);

    #[wasm_bindgen(method)]
    fn show(this: &Host, mirror: &str);

    #[wasm_bindgen(method)]
    fn fail(this: &Host, reason: &str);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// The engine reads its clock thirty times a frame, and looks `performance` up by name each time.
/// See `game/src/shell/slim/swaps.rs`.
#[unsafe(no_mangle)]
static QUINTET_SWAP_CLOCK: [fn() -> f64; 2] = [fyrox::core::instant::now, milliseconds];

/// The page's handle on the game.
#[wasm_bindgen]
pub struct Game {
    executor: Cell<Option<Executor>>,
    waker: EventLoopProxy<()>,
}

#[wasm_bindgen]
impl Game {
    /// Starts to play and to draw. The canvas must have its context by now.
    pub fn run(&self) {
        if let Some(executor) = self.executor.take() {
            executor.run();
        }
    }

    /// Makes a resting game ask its host for news.
    pub fn wake(&self) {
        // It fails only once the game has ended.
        let _ = self.waker.send_event(());
    }
}

/// Makes the game, which goes on to read its first screen.
#[wasm_bindgen]
pub async fn prepare(canvas: HtmlCanvasElement, host: Host) -> Result<Game, JsError> {
    let event_loop = EventLoop::new()?;
    let waker = event_loop.create_proxy();
    // The mirror's elements hold the focus, and the page passes on the keys.
    let window = WindowAttributes::default()
        .with_canvas(Some(canvas))
        .with_focusable(false);
    let executor = quintet_game::executor_reading_ahead(event_loop, window, host).await;
    let executor = Cell::new(Some(executor));
    Ok(Game { executor, waker })
}

impl Platform for Host {
    fn storage(&self) -> Box<dyn Storage> {
        Box::new(self.clone())
    }

    fn has_whole_engine(&self) -> bool {
        false
    }

    fn keep_saves(&self) {
        self.persist();
    }

    fn may_lose_saves(&self) -> bool {
        self.is_at_risk()
    }

    fn speakers(&self) -> Option<Speakers> {
        // A browser mixes on the thread that draws, so a block must outlast a slow frame.
        Some(Speakers {
            block: 2048,
            needs_gesture: true,
        })
    }

    fn vibrate(&self, milliseconds: u32) {
        self.buzz(milliseconds);
    }

    fn safe_area(&self) -> Insets {
        let [top, right, bottom, left] = self.insets().try_into().unwrap_or_default();
        Insets {
            top,
            right,
            bottom,
            left,
        }
    }

    fn take_address(&mut self) -> Option<String> {
        self.next_address()
    }

    fn typing(&self) -> Typing {
        Typing::OverGame
    }

    fn take_text(&mut self) -> Option<String> {
        self.next_text()
    }

    fn now(&self) -> Moment {
        Moment {
            unix_seconds: self.time() as i64,
            utc_offset: self.utc_offset(),
        }
    }

    fn languages(&self) -> Vec<String> {
        self.locales()
    }

    fn prefers_reduced_motion(&self) -> bool {
        self.wants_less_motion()
    }

    fn splash_color(&self) -> Option<u32> {
        self.splash_rgb()
    }

    fn site(&self) -> String {
        self.page_address()
    }

    fn has_files(&self) -> bool {
        true
    }

    /// A browser answers later, as news.
    fn run(&mut self, errand: Errand) -> Option<Answer> {
        match errand {
            Errand::Copy(text) => self.copy(&text),
            Errand::Share(text) => self.share(&text),
            Errand::Paste => self.paste(),
            Errand::SaveFile { name, text } => self.save_file(&name, &text),
            Errand::OpenFile => self.open_file(MAX_BACKUP_BYTES + 1),
            Errand::Print { html, .. } => self.print(&html),
        }
        None
    }

    fn take_news(&mut self) -> Option<News> {
        self.next_news()?.read()
    }

    fn show_mirror(&mut self, mirror: &Mirror) {
        if let Ok(json) = mirror::update(mirror) {
            self.show(&json);
        }
    }

    /// CSS sizes the canvas, and nothing else would size the pixels behind it.
    fn fit_surface(&self, window: &Window) {
        let size = window.inner_size();
        // It is zero until the page's first layout, and a new size costs a wait for the GPU.
        if let Some(canvas) = window.canvas()
            && size.width > 0
            && (canvas.width(), canvas.height()) != (size.width, size.height)
        {
            canvas.set_width(size.width);
            canvas.set_height(size.height);
        }
    }

    /// `site/graphics.js` asks for that.
    fn keeps_picture(&self) -> bool {
        true
    }

    fn give_up(&self, reason: &str) {
        self.fail(reason);
    }
}

impl Storage for Host {
    fn read(&self, name: &str) -> Result<Option<String>, StorageError> {
        self.load(name).map_err(refusal)
    }

    fn write(&self, name: &str, text: &str) -> Result<(), StorageError> {
        self.store(name, text).map_err(refusal)
    }
}

fn refusal(exception: JsValue) -> StorageError {
    StorageError(format!("{exception:?}"))
}
