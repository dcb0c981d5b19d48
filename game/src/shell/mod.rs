//! What outlives a scene: switching, input, tweens, haptics, audio, drawing, saves and screens.
//!
//! [`plugin`] receives the engine's calls and passes them to the `Shell`, whose work is split by
//! stage: `input` and `actions` take what the player did, `director` changes scene, and `present`
//! shows the result. Scripts use `services`, `stage`, `board`, `grid` and `session`.

mod actions;
pub mod audio;
pub mod board;
mod boards;
mod clock;
mod describe;
mod director;
pub mod draw;
pub mod folder;
pub(crate) mod grid;
mod input;
pub mod launch;
pub(crate) mod levels;
pub mod mirror;
mod notices;
pub mod palette;
pub mod platform;
pub mod plugin;
mod pointer;
mod present;
pub mod puzzle;
pub(crate) mod route;
mod scenes;
mod screens;
pub(crate) mod services;
pub(crate) mod session;
pub(crate) mod stage;
pub mod study;
pub mod text;
pub(crate) mod tween;
mod typing;
pub mod ui;
mod viewport;

use self::{
    actions::Dialog,
    director::Director,
    draw::{lens::Lens, rest::Rest},
    input::Input,
    notices::Notices,
    platform::Platform,
    present::Presenter,
    screens::{Screen, Screens},
    services::Services,
    viewport::Viewport,
};
use fyrox::plugin::PluginContext;
use std::{cell::Cell, rc::Rc};

struct Shell {
    services: Services,
    director: Director,
    input: Input,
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
        self.dispatch_input(ctx);
        self.direct(ctx);
        let covered = self.hidden || self.dialog.is_some() || self.director.is_travelling();
        self.services.clock.set_running(!covered);
        self.services.audio.update(&self.services.tweens, ctx);
        self.notices.update(&mut self.services);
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
