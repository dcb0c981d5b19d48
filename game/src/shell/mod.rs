//! The plugin: all that outlives a scene.
//!
//! Each part owns its state, and is lent what else it needs. When one wants something of another
//! it returns an `Intent`, which `router.rs` passes on. This file calls the parts in order.

mod access;
mod buttons;
mod daily;
mod device;
mod dialogs;
mod errands;
mod graphics;
mod inbox;
mod input;
mod intent;
mod journal;
mod launch;
mod links;
mod notices;
mod places;
mod plugin;
mod router;
mod safekeeping;
mod screens;
mod slim;
mod travel;
#[cfg(feature = "study")]
mod vocabulary;
mod wardrobe;
mod window;

pub(crate) use launch::{launch, launch_ahead};
pub use plugin::QuintetPlugin;
#[cfg(feature = "study")]
pub use slim::is_left_out;
#[cfg(test)]
pub(crate) use travel::Route;
pub(crate) use travel::is_route;
#[cfg(feature = "study")]
pub use vocabulary::unknown_names;

use self::{
    access::{Access, Sight},
    daily::Streak,
    device::Device,
    dialogs::{Desk, Dialogs},
    errands::Errands,
    inbox::Inbox,
    input::{Input, Reach},
    intent::Intent,
    notices::Notices,
    safekeeping::Safekeeping,
    screens::{Canvas, Screens, fit_board},
    travel::Travel,
    window::Window,
};
use crate::{
    draw::{GROUND, painter::Frame, palette::rgb, stage::View},
    kit::{Puzzle, Request, Services},
    platform::Platform,
};
use fyrox::{event::WindowEvent, graphics::error::FrameworkError, plugin::PluginContext};
use std::time::Duration;

struct Shell {
    puzzles: &'static [Puzzle],
    services: Services,
    device: Device,
    window: Window,
    travel: Travel,
    input: Input,
    screens: Screens,
    dialogs: Dialogs,
    notices: Notices,
    streak: Streak,
    errands: Errands,
    inbox: Inbox,
    safekeeping: Safekeeping,
    access: Access,
    canvas: Canvas,
}

impl Shell {
    fn new(puzzles: &'static [Puzzle], platform: Box<dyn Platform>) -> Self {
        let splash = platform.splash_color().map_or(GROUND, rgb);
        Self {
            puzzles,
            services: Services::default(),
            device: Device::new(platform),
            window: Window::default(),
            travel: Travel::new(puzzles, splash),
            input: Input::default(),
            screens: Screens::new(puzzles),
            dialogs: Dialogs::default(),
            notices: Notices::default(),
            streak: Streak::default(),
            errands: Errands::default(),
            inbox: Inbox::default(),
            safekeeping: Safekeeping::default(),
            access: Access::default(),
            canvas: Canvas::default(),
        }
    }

    /// `trial` is the scene that `--override-scene` names.
    fn start(&mut self, trial: Option<&str>, ctx: &mut PluginContext) {
        self.device.start(trial.is_some(), &mut self.services, ctx);
        match trial {
            Some(path) => self.travel.open_file(path, &mut self.services, ctx),
            None => self.follow_address(ctx),
        }
        self.screens.prepare(self.travel.destination(), ctx);
    }

    fn take_event(&mut self, event: &WindowEvent) {
        if self.window.take_event(event) {
            self.interrupt();
        }
        // Only a browser says when another window has played.
        if *event == WindowEvent::Focused(true) {
            self.reread_saves();
        }
        let (input, device, audio) = (&mut self.input, &self.device, &mut self.services.audio);
        let typed = (input.text).feed(event, &mut self.screens, self.access.focus(), device);
        if typed
            | input
                .queue
                .take_event(event, &self.window.viewport, device, audio)
        {
            self.window.rest.stir();
        }
    }

    /// Lets go of all that is held, and stops the sound and the clock if the window is hidden.
    fn interrupt(&mut self) {
        let is_away = self.window.has_lost_focus() && self.device.platform.is_silent_unfocused();
        (self.services.audio.mixer()).set_paused(self.window.is_hidden() || is_away);
        self.services.clock.set_running(false);
        self.input.queue.interrupt();
    }

    fn reread_saves(&mut self) {
        let services = &mut self.services;
        services.saves.refresh_all();
        (services.audio.mixer()).set_volumes(&services.saves.settings());
    }

    /// How long the game may rest, if not for ever.
    fn time_to_alarm(&self) -> Option<Duration> {
        let shows_date = self.travel.board().is_none() && !self.window.is_hidden();
        (shows_date.then(|| self.device.time_to_date_check()))
            .or(self.services.clock.time_to_alarm())
    }

    /// Runs before the scripts do.
    fn update(&mut self, ctx: &mut PluginContext) {
        self.services.tweens.advance(ctx.dt);
        self.device.read_clock();
        if self.window.measure(&self.device) {
            self.let_fingers_go();
        }
        self.take_arrivals(ctx);
        self.take_input(ctx);
        self.follow_address(ctx);
        self.take_requests(|_| false, ctx);
        self.move_on(ctx);
        let shared = self.inbox.deliver(&self.travel);
        self.carry_out(shared, ctx);

        let services = &mut self.services;
        let covered =
            self.window.is_hidden() || self.dialogs.is_open() || self.travel.is_under_way();
        services.clock.set_running(!covered);
        services.stage.framing.is_landscape = self.window.viewport.is_landscape();
        services.audio.update(&services.tweens, ctx);
        self.device.follow_preferences(services);
        self.notices.take_from(&mut services.saves);
        (self.safekeeping).warn(
            &self.travel,
            &self.device,
            &mut services.saves,
            &mut self.notices,
        );
    }

    fn take_arrivals(&mut self, ctx: &PluginContext) {
        self.services.lists.update(ctx);
        let refusal = self.travel.take_scene();
        self.carry_out(refusal, ctx);
        let refusal = self.screens.take_loaded();
        self.carry_out(refusal, ctx);
    }

    fn take_input(&mut self, ctx: &PluginContext) {
        (self.input.queue).take_news(&mut self.device, &mut self.services.audio);
        if self.input.queue.is_empty() {
            return;
        }
        self.window.rest.stir();
        let (input, reach) = self.input_with_reach();
        for intent in input.dispatch(reach) {
            self.carry_out(intent, ctx);
        }
    }

    fn follow_address(&mut self, ctx: &PluginContext) {
        let address = self.device.platform.take_address();
        self.carry_out(address.map(Intent::Visit), ctx);
    }

    /// Takes a journey as far as it can go.
    fn move_on(&mut self, ctx: &mut PluginContext) {
        if self.travel.is_under_way() {
            self.let_fingers_go();
        }
        self.screens.prepare(self.travel.destination(), ctx);
        let screens_are_ready = !(self.screens.is_loading() || self.services.lists.is_loading());
        if let Some(swap) = (self.travel).advance(screens_are_ready, &mut self.services, ctx) {
            self.dialogs.close_all();
            self.streak = Streak::Steady;
            self.screens.clear();
            self.screens.dress(self.travel.board(), ctx);
            self.carry_out(swap.sequel, ctx);
        }
    }

    /// Shows the state of the game, once the scripts have had their turn.
    fn present(&mut self, ctx: &mut PluginContext) {
        // A switch waits for the scripts' next turn, or its dialog would close on the old board.
        self.take_requests(|request| matches!(request, Request::SwitchTo(_)), ctx);
        self.device.vibrate(&mut self.services);

        // In the result's first frame, so that a screen reader hears both.
        if self.screens.follow_result(&self.travel, &mut self.services) || self.dialogs.is_open() {
            self.notices.release();
        }
        let notice = self.notices.show(&self.services.text);
        let is_result_aside = self.screens.is_result_aside();
        let sheet = self.screens.result().and_then(|result| result.sheet());
        (self.streak).follow(sheet.map(|sheet| sheet.streak_seconds), &mut self.services);
        let streak = self.streak;
        let is_between_screens = self.travel.is_between_screens(&self.services.tweens);
        let (dialogs, mut desk) = self.dialogs_with_desk();
        let dialog = dialogs.screen(&mut desk);
        let mut wanted = match is_between_screens {
            true => Default::default(),
            false => screens::backdrop(&mut desk, is_result_aside, &streak),
        };
        wanted.extend(
            dialog
                .into_iter()
                .chain(notice.as_deref().map(screens::notice)),
        );
        let viewport = &self.window.viewport;
        if (self.screens).show(wanted, &self.travel, viewport, &mut self.services, ctx) {
            self.access.invalidate();
            self.window.rest.owe_frame();
        }

        // Here, so that the text box takes keys from the first frame that shows it.
        let board = self.travel.board();
        if (self.input.text).follow(&mut self.screens, board, &mut self.device) {
            self.window.rest.stir();
        }
        if let Some(board) = self.travel.board_mut() {
            let tweens = &self.services.tweens;
            self.services.stage.framing = fit_board(board, &self.screens, viewport, tweens, ctx);
        }

        let moving = self.is_moving();
        let sight = Sight {
            travel: &self.travel,
            screens: &self.screens,
            viewport,
            text: &self.services.text,
            typed: self.input.text.typed(),
            fills: self.input.text.fills(),
            is_read_only: self.input.text.is_read_only(),
            dialogs: self.dialogs.depth(),
            notice,
        };
        self.access.follow(&sight, moving);
        (self.canvas).follow(self.dialogs.is_open(), &mut self.services.tweens);
        self.window.rest.note_update(self.is_moving());
    }

    /// Runs once for each frame, however many updates came before it.
    fn draw(&mut self, ctx: &PluginContext) -> Result<(), FrameworkError> {
        let platform = &self.device.platform;
        if let Some(window) = self.window.graphics.window() {
            platform.fit_surface(window);
        }
        let focus = self.access.focus().current().map(|stop| stop.area);
        let (viewport, tweens) = (&self.window.viewport, &self.services.tweens);
        let view = self.travel.board().and_then(|board| {
            Some(View {
                handle: board.scene,
                scene: ctx.scenes.try_get(board.scene).ok()?,
                lens: board.lens?,
            })
        });
        self.window.graphics.paint(Frame {
            view,
            screens: (self.canvas).compose(&self.screens, &self.travel, focus, viewport, tweens),
            is_kept: platform.keeps_picture(),
            now: ctx.elapsed_time,
            resources: ctx.resource_manager,
        })
    }

    /// Whether another frame would look different from the last.
    fn is_moving(&self) -> bool {
        self.services.tweens.is_running()
            || self.services.audio.is_loading()
            || !self.input.queue.is_empty()
            || self.travel.is_under_way()
            || self.screens.is_loading()
            || self.services.lists.is_loading()
    }

    fn let_fingers_go(&mut self) {
        let (input, mut reach) = self.input_with_reach();
        input.cancel(&mut reach);
    }

    fn input_with_reach(&mut self) -> (&mut Input, Reach<'_>) {
        let reach = Reach {
            travel: &self.travel,
            screens: &mut self.screens,
            access: &mut self.access,
            tweens: &mut self.services.tweens,
            viewport: &self.window.viewport,
            intents: Vec::new(),
        };
        (&mut self.input, reach)
    }

    fn dialogs_with_desk(&mut self) -> (&mut Dialogs, Desk<'_>) {
        let desk = Desk {
            puzzles: self.puzzles,
            services: &mut self.services,
            device: &self.device,
            board: self.travel.board(),
        };
        (&mut self.dialogs, desk)
    }
}
