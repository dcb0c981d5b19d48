//! The engine's calls.

use super::{Shell, window::Window};
use crate::{
    audio::Mixer,
    draw::{Figure, Particles, Shape},
    kit::{Host, Puzzle, Services},
    platform::Platform,
    ui::widgets,
};
use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    event::{Event, WindowEvent},
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
    script::PluginsRefMut,
};
use std::fmt;

/// The one plugin that all the puzzles share.
#[derive(Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct QuintetPlugin {
    #[visit(skip)]
    #[reflect(hidden)]
    shell: Shell,
    /// Whether the scripts have had a turn that the screens do not show yet.
    #[visit(skip)]
    #[reflect(hidden)]
    is_behind: bool,
    #[visit(skip)]
    #[reflect(hidden)]
    has_started: bool,
}

impl QuintetPlugin {
    pub(crate) fn new(puzzles: &'static [Puzzle], platform: Box<dyn Platform>) -> Self {
        Self {
            shell: Shell::new(puzzles, platform),
            is_behind: false,
            has_started: false,
        }
    }

    pub(super) fn has_whole_engine(&self) -> bool {
        self.shell.device.platform.has_whole_engine()
    }

    /// Sets out for the first screen, unless it already has.
    pub(super) fn start(&mut self, trial: Option<&str>, ctx: &mut PluginContext) {
        if !std::mem::replace(&mut self.has_started, true) {
            self.shell.start(trial, ctx);
        }
    }

    /// The mix that the speakers get.
    pub fn mixer(&self) -> &Mixer {
        self.shell.services.audio.mixer()
    }

    /// Whether the picture is final until the player does something.
    pub fn is_settled(&self) -> bool {
        self.shell.window.rest.is_settled()
    }

    /// Whether it has stopped updating and drawing.
    pub fn is_asleep(&self) -> bool {
        self.shell.window.rest.is_asleep()
    }

    /// An engine with no graphics context does not call `post_update`.
    fn catch_up(&mut self, ctx: &mut PluginContext) {
        self.shell.window.graphics.hold(ctx);
        if std::mem::take(&mut self.is_behind) {
            self.shell.present(ctx);
        }
    }

    /// Takes one event from the window.
    pub fn on_window_event(&mut self, event: &WindowEvent) {
        // Keys that happen to be down as the window gains focus were not typed into it.
        if !matches!(
            event,
            WindowEvent::KeyboardInput {
                is_synthetic: true,
                ..
            }
        ) {
            self.shell.take_event(event);
        }
    }
}

impl Host for PluginsRefMut<'_> {
    fn services(&mut self) -> &mut Services {
        &mut self.get_mut::<QuintetPlugin>().shell.services
    }
}

impl fmt::Debug for QuintetPlugin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("QuintetPlugin").finish_non_exhaustive()
    }
}

impl Plugin for QuintetPlugin {
    fn register(&self, ctx: PluginRegistrationContext) -> GameResult {
        let nodes = &ctx.serialization_context.node_constructors;
        nodes.add::<Shape>();
        nodes.add::<Figure>();
        nodes.add::<Particles>();
        widgets::register(ctx.widget_constructors);
        for puzzle in self.shell.puzzles {
            (puzzle.register_scripts)(&ctx.serialization_context.script_constructors);
        }
        Ok(())
    }

    fn init(&mut self, scene_path: Option<&str>, mut ctx: PluginContext) -> GameResult {
        self.start(scene_path, &mut ctx);
        Ok(())
    }

    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        self.catch_up(ctx);
        let shell = &mut self.shell;
        if shell.window.graphics.window().is_none() {
            shell.access.publish(&mut shell.device);
        }
        shell.update(ctx);
        self.is_behind = true;
        Ok(())
    }

    fn before_rendering(&mut self, mut ctx: PluginContext) -> GameResult {
        self.catch_up(&mut ctx);
        let shell = &mut self.shell;
        shell.window.rest.note_frame();
        // First, so that the GPU works meanwhile, and has not the browser's new title to draw before it.
        let drawn = shell.draw(&ctx);
        shell.access.publish(&mut shell.device);
        Ok(drawn?)
    }

    fn on_os_event(&mut self, event: &Event<()>, mut ctx: PluginContext) -> GameResult {
        if let Event::WindowEvent { event, .. } = event {
            self.on_window_event(event);
        }
        let shell = &mut self.shell;
        match event {
            // The platform has news, such as an address or a pause.
            Event::UserEvent(()) => {
                shell.window.rest.stir();
                if shell.window.set_paused(shell.device.platform.is_paused()) {
                    shell.interrupt();
                }
            }
            Event::Suspended => {
                shell.window.set_hidden(true);
                shell.interrupt();
                shell.services.audio.close_device();
            }
            Event::Resumed => {
                shell.window.set_hidden(false);
                shell.interrupt();
                shell.device.open_audio(false, &mut shell.services.audio);
            }
            _ => {}
        }
        match event {
            Event::AboutToWait => {
                let (hidden, alarm) = (shell.window.is_hidden(), shell.time_to_alarm());
                let Window { rest, graphics, .. } = &mut shell.window;
                rest.before_waiting(hidden, alarm, &mut ctx);
                graphics.hold(&mut ctx);
                if let Some(window) = graphics.window().filter(|_| !rest.is_asleep()) {
                    window.request_redraw();
                }
            }
            Event::NewEvents(_) | Event::DeviceEvent { .. } => {}
            _ => shell.window.graphics.lend(&mut ctx),
        }
        Ok(())
    }

    fn on_graphics_context_destroyed(&mut self, _: PluginContext) -> GameResult {
        self.shell.window.graphics.forget();
        Ok(())
    }
}
