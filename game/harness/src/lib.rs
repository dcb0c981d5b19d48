//! Plays Quintet without a window, for tests.
//!
//! The real executor runs the real scenes on a thread of its own. A test reads the screen through
//! the mirror and touches it with the events that a window would send.

mod device;
mod dice;
mod finish;
mod picture;
mod project;
mod screen;

pub use device::Device;
pub use dice::{Dice, rounds};
pub use picture::Picture;
pub use project::{ProjectCopy, enter_project, project_root};
pub use screen::Screen;

use fyrox::{
    core::{
        log::{Log, LogMessage, MessageKind},
        parking_lot::{Mutex, MutexGuard},
        reflect::prelude::*,
        visitor::prelude::*,
    },
    dpi::{PhysicalPosition, PhysicalSize},
    event::{DeviceId, Touch, TouchPhase, WindowEvent},
    plugin::{Plugin, PluginContext, error::GameResult},
    window::WindowAttributes,
};
use quintet_game::{
    QuintetPlugin,
    platform::{Key, News, mirror::Mirror},
};
use quintet_rules::Cell;
use std::{
    iter::repeat,
    sync::mpsc::{Receiver, Sender, channel},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

/// Only a game that is stuck takes this long.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// The executor sleeps between updates. At the game's own rate, that is most of a test's time.
const UPDATES_A_SECOND: f32 = 1000.0;

/// The engine's log and its registry file are shared, so games take turns.
pub fn take_turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock()
}

type Call = Box<dyn FnOnce(&mut QuintetPlugin, &mut PluginContext) + Send>;

/// A running game on a 390x844 screen. Dropping it fails the test if the game logged an error.
pub struct Player {
    device: Device,
    calls: Sender<Call>,
    thread: Option<JoinHandle<()>>,
    log: Receiver<LogMessage>,
    _turn: MutexGuard<'static, ()>,
}

impl Player {
    /// Starts the game of the working folder at `address`, and waits for it to settle.
    pub fn start(device: &Device, address: &str) -> Self {
        let turn = take_turn();
        let (listener, log) = channel();
        Log::add_listener(listener);
        let (calls, inbox) = channel();
        device.ask_for(address);
        let platform = device.clone();
        let thread = thread::spawn(move || {
            let mut executor = quintet_game::executor(None, WindowAttributes::default(), platform);
            executor.set_desired_update_rate(UPDATES_A_SECOND);
            executor.add_plugin(Driver {
                inbox,
                hurried: false,
            });
            executor.run();
        });
        let player = Self {
            device: device.clone(),
            calls,
            thread: Some(thread),
            log,
            _turn: turn,
        };
        player.settle();
        player
    }

    /// Runs `call` on the game's thread, between two updates.
    pub fn with<T: Send + 'static>(
        &self,
        call: impl FnOnce(&mut QuintetPlugin, &mut PluginContext) -> T + Send + 'static,
    ) -> T {
        let (reply, answer) = channel();
        let call: Call = Box::new(move |game, ctx| drop(reply.send(call(game, ctx))));
        self.calls.send(call).expect("the game has stopped");
        answer.recv_timeout(PATIENCE).expect("the game has stopped")
    }

    /// Waits until nothing moves.
    pub fn settle(&self) {
        let deadline = Instant::now() + PATIENCE;
        while !self.with(|game, _| game.is_settled()) {
            assert!(Instant::now() < deadline, "the game never comes to rest");
        }
    }

    /// Delivers `events` within one frame, and waits for the game to settle.
    pub fn send(&self, events: impl IntoIterator<Item = WindowEvent>) {
        self.deliver(events);
        self.settle();
    }

    /// Delivers `events` within one frame, whatever is still moving.
    pub fn deliver(&self, events: impl IntoIterator<Item = WindowEvent>) {
        let events: Vec<_> = events.into_iter().collect();
        self.with(move |game, _| events.iter().for_each(|event| game.on_window_event(event)));
    }

    /// What the open scene draws.
    pub fn picture(&self) -> Picture {
        self.with(|_, ctx| Picture::of(&ctx.scenes.iter().next().expect("a scene").graph))
    }

    /// Enters `text` where the game takes some, as a platform's own text entry would.
    pub fn enter_text(&self, text: &str) {
        self.device.enter_text(text);
        self.wake();
    }

    /// Has the game notice a change to its device. Any event does that.
    pub fn wake(&self) {
        self.send([WindowEvent::Focused(false)]);
    }

    /// Presses each of `keys`, and waits for the game to settle after each.
    pub fn press(&self, keys: &[Key]) {
        keys.iter().for_each(|key| self.report(News::Key(*key)));
    }

    /// Has the platform tell the game `news`.
    pub fn report(&self, news: News) {
        self.device.report(news);
        self.wake();
    }

    /// Opens `address` in the running game.
    pub fn visit(&self, address: &str) {
        self.device.ask_for(address);
        self.wake();
    }

    pub fn screen(&self) -> Mirror {
        self.device.mirror()
    }

    pub fn resize(&self, width: u32, height: u32) {
        self.send([WindowEvent::Resized(PhysicalSize::new(width, height))]);
    }

    /// Taps the control with this `data-id`.
    pub fn tap(&self, id: &str) {
        self.send(tap_at(self.screen().control(id).centre()));
    }

    /// Closes each dialog in turn.
    pub fn close_dialogs(&self) {
        while self.screen().data.contains_key("dialog") {
            self.tap("close");
        }
    }

    pub fn tap_cell(&self, cell: Cell) {
        self.send(tap_at(self.screen().cell(cell).centre()));
    }

    /// Puts a finger down on the first point and moves it through the rest, without lifting it.
    pub fn drag(&self, points: &[[f32; 2]]) {
        let phases = [TouchPhase::Started]
            .into_iter()
            .chain(repeat(TouchPhase::Moved));
        self.send(
            phases
                .zip(points)
                .map(|(phase, point)| touch(0, phase, *point)),
        );
    }

    /// Drags through `points` and lifts the finger.
    pub fn swipe(&self, points: &[[f32; 2]]) {
        self.drag(points);
        self.send(points.last().map(|end| touch(0, TouchPhase::Ended, *end)));
    }

    /// Plays a shortest solution of Lights Out.
    pub fn solve(&self) {
        for cell in self.screen().solution() {
            self.tap_cell(cell);
        }
    }

    /// Makes the move that Blue's bulb shows, pressing it again if it only gave its nudge.
    pub fn follow_hint(&self) {
        self.tap("hint");
        if self.screen().having("hint").is_empty() {
            self.tap("hint");
        }
        let screen = self.screen();
        let ends: Vec<_> = screen
            .having("hint")
            .iter()
            .map(|end| end.centre())
            .collect();
        assert!(!ends.is_empty(), "the bulb shows no move");
        self.swipe(&ends);
    }

    /// The errors logged so far, which then no longer fail the test.
    pub fn take_errors(&self) -> Vec<String> {
        let errors = self
            .log
            .try_iter()
            .filter(|line| line.kind == MessageKind::Error);
        errors.map(|line| line.content).collect()
    }

    /// The next `seconds` of sound, left and right in turn, mixed in the device's blocks.
    pub fn listen(&self, seconds: f32) -> Vec<f32> {
        let mixer = self.with(|game, _| game.mixer().clone());
        let mut samples = vec![0.0; 2 * (seconds * 44_100.0) as usize];
        samples
            .chunks_mut(2 * 512)
            .for_each(|block| mixer.render(block));
        samples
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        // It may have stopped already, which the join reports.
        let _ = self
            .calls
            .send(Box::new(|_, ctx| ctx.loop_controller.exit()));
        let ended = self.thread.take().map(JoinHandle::join);
        if !thread::panicking() {
            assert!(matches!(ended, Some(Ok(()))), "the game panicked");
            let errors = self.take_errors();
            assert!(errors.is_empty(), "the game logged errors: {errors:?}");
        }
    }
}

/// One event of finger number `finger`.
pub fn touch(finger: u64, phase: TouchPhase, [x, y]: [f32; 2]) -> WindowEvent {
    WindowEvent::Touch(Touch {
        device_id: DeviceId::dummy(),
        phase,
        location: PhysicalPosition::new(x.into(), y.into()),
        force: None,
        id: finger,
    })
}

/// A finger going down and up.
pub fn tap_at(point: [f32; 2]) -> [WindowEvent; 2] {
    [TouchPhase::Started, TouchPhase::Ended].map(|phase| touch(0, phase, point))
}

/// Events that do nothing, but of which the game takes one in each update.
pub fn idle_frames(count: usize) -> impl Iterator<Item = WindowEvent> {
    std::iter::repeat_n(touch(u64::MAX, TouchPhase::Ended, [0.0; 2]), count)
}

/// A second plugin, which passes calls to the game and winds its clock forward.
#[derive(Debug, Visit, Reflect)]
#[reflect(non_cloneable)]
struct Driver {
    #[visit(skip)]
    #[reflect(hidden)]
    inbox: Receiver<Call>,
    hurried: bool,
}

impl Plugin for Driver {
    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        for call in self.inbox.try_iter() {
            // A finished task is the one way for a plugin to reach another.
            ctx.task_pool
                .spawn_plugin_task(async {}, |(), game: &mut QuintetPlugin, ctx| {
                    call(game, ctx);
                    Ok(())
                });
        }
        // Every other update, or the executor would never get back to its own loop.
        self.hurried = !self.hurried;
        if self.hurried {
            *ctx.lag = 0.1;
        }
        Ok(())
    }
}
