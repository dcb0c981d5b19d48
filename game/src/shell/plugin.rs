//! The engine's calls.

use super::Shell;
use crate::{
    audio::Mixer,
    draw::{Figure, Particles, Shape},
    kit::{Host, Puzzle, Services},
    platform::Platform,
    ui::widgets,
};
use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    engine::GraphicsContext,
    event::{Event, WindowEvent},
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
    script::PluginsRefMut,
};
use std::{any::TypeId, fmt};

/// The one plugin that all the puzzles share.
#[derive(Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct QuintetPlugin {
    #[visit(skip)]
    #[reflect(hidden)]
    shell: Shell,
}

impl QuintetPlugin {
    pub(crate) fn new(puzzles: &'static [Puzzle], platform: Box<dyn Platform>) -> Self {
        Self {
            shell: Shell::new(puzzles, platform),
        }
    }

    pub(super) fn has_whole_engine(&self) -> bool {
        self.shell.device.platform.has_whole_engine()
    }

    /// The mix that the speakers get.
    pub fn mixer(&self) -> &Mixer {
        self.shell.services.audio.mixer()
    }

    /// Whether the picture is final until the player does something.
    pub fn is_settled(&self) -> bool {
        self.shell.window.rest.is_settled()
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
        self.shell.start(scene_path, &mut ctx);
        Ok(())
    }

    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        let shell = &mut self.shell;
        // Without a window the engine calls neither `post_update` nor `before_rendering`.
        if matches!(ctx.graphics_context, GraphicsContext::Uninitialized(_)) {
            shell.present(ctx);
            shell.access.publish(&mut shell.device);
        }
        shell.update(ctx);
        Ok(())
    }

    fn post_update(&mut self, ctx: &mut PluginContext) -> GameResult {
        self.shell.present(ctx);
        Ok(())
    }

    fn before_rendering(&mut self, mut ctx: PluginContext) -> GameResult {
        let shell = &mut self.shell;
        if let GraphicsContext::Initialized(graphics) = ctx.graphics_context {
            shell.device.platform.fit_surface(&graphics.window);
            shell.draw(&mut ctx);
        }
        shell.access.publish(&mut shell.device);
        shell.window.rest.note_frame();
        Ok(())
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
        let (hidden, alarm) = (shell.window.is_hidden(), shell.time_to_alarm());
        shell.window.rest.on_event(event, hidden, alarm, &mut ctx);
        Ok(())
    }

    fn on_graphics_context_initialized(&mut self, ctx: PluginContext) -> GameResult {
        // Android loses the renderer on every suspend, so this runs more than once.
        if let GraphicsContext::Initialized(graphics) = ctx.graphics_context {
            (self.shell.canvas).install(&mut graphics.renderer, TypeId::of::<Self>())?;
        }
        Ok(())
    }
}
