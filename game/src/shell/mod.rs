//! What outlives a scene: switching, input, tweens, haptics, audio, drawing, saves and screens.
//!
//! [`plugin`] receives the engine's calls and passes them to the `Shell`, whose work is split by
//! stage: `input`, `keyboard` and `actions` take what the player did, `navigation` and `director`
//! change scene, and `wanted`, `present` and `describe` show the result. Scripts use `services`,
//! `stage`, `board`, `grid` and `session`.

mod actions;
mod announcer;
pub mod audio;
mod backups;
pub mod board;
mod boards;
pub(crate) mod clock;
mod daily;
mod describe;
mod dialog;
mod director;
pub mod draw;
mod errands;
mod focus;
pub mod folder;
pub(crate) mod grid;
mod input;
mod keyboard;
pub mod keys;
pub mod launch;
pub(crate) mod levels;
pub mod mirror;
mod navigation;
mod notices;
pub(crate) mod occasion;
mod outcome;
pub mod palette;
pub mod platform;
pub mod plugin;
mod pointer;
mod present;
pub mod puzzle;
pub(crate) mod restage;
pub(crate) mod route;
mod scenes;
mod screens;
pub(crate) mod services;
pub(crate) mod session;
mod settings;
mod sharing;
pub(crate) mod stage;
mod statistics;
pub mod study;
pub(crate) mod symbols;
pub mod text;
pub(crate) mod tween;
mod typing;
pub mod ui;
mod viewport;
mod wanted;

use self::{
    announcer::Announcer,
    dialog::Dialog,
    director::Director,
    draw::{lens::Lens, rest::Rest},
    errands::Errands,
    focus::Focus,
    input::Input,
    notices::Notices,
    platform::Platform,
    present::Presenter,
    screens::{Screen, Screens},
    services::Services,
    sharing::Sharing,
    viewport::Viewport,
};
use fyrox::plugin::PluginContext;
use std::{cell::Cell, rc::Rc};

struct Shell {
    services: Services,
    director: Director,
    input: Input,
    focus: Focus,
    announcer: Announcer,
    errands: Errands,
    sharing: Sharing,
    screens: Screens,
    presenter: Presenter,
    dialog: Option<Dialog>,
    /// The open screen that takes text.
    typing: Option<Screen>,
    notices: Notices,
    viewport: Viewport,
    /// Shared with the render pass.
    lens: Rc<Cell<Option<Lens>>>,
    rest: Rest,
    hidden: bool,
    /// Whether the window has no size.
    collapsed: bool,
}

impl Shell {
    fn new(platform: Box<dyn Platform>) -> Self {
        Self {
            services: Services::new(platform),
            director: Director::default(),
            input: Input::default(),
            focus: Focus::default(),
            announcer: Announcer::default(),
            errands: Errands::default(),
            sharing: Sharing::default(),
            screens: Screens::default(),
            presenter: Presenter::default(),
            dialog: None,
            typing: None,
            notices: Notices::default(),
            viewport: Viewport::default(),
            lens: Rc::default(),
            rest: Rest::default(),
            hidden: false,
            collapsed: false,
        }
    }

    /// Runs before the scripts do.
    fn update(&mut self, ctx: &mut PluginContext) {
        self.services.tweens.advance(ctx.dt);
        self.fit_window(ctx);
        self.queue_news();
        self.dispatch_input(ctx);
        self.follow_preferences();
        self.pass_link_on(ctx);
        self.direct(ctx);
        let covered = self.hidden || self.dialog.is_some() || self.director.is_travelling();
        self.services.clock.set_running(!covered);
        self.services.audio.update(&self.services.tweens, ctx);
        self.notices.update(&mut self.services);
    }

    fn follow_preferences(&mut self) {
        if self.services.follow_preferences() {
            self.screens.reword();
        }
    }

    fn fit_window(&mut self, ctx: &PluginContext) {
        let viewport = self
            .viewport
            .measured(ctx.graphics_context, &*self.services.platform);
        if viewport != self.viewport {
            self.viewport = viewport;
            self.cancel_grips(ctx);
        }
        self.services.stage.landscape = viewport.size.x > viewport.size.y;
    }

    /// Whether another frame would look different from the last.
    fn is_moving(&self) -> bool {
        self.services.tweens.is_running()
            || self.services.audio.is_loading()
            || self.input.has_pending()
            || self.director.is_travelling()
            || self.screens.is_loading()
    }

    fn set_hidden(&mut self, hidden: bool) {
        self.hidden = hidden;
        self.services.audio.mixer().set_paused(hidden);
        self.services.clock.set_running(false);
        self.input.interrupt();
        self.rest.stir();
    }
}
