//! The one plugin that all the puzzles share.

use super::{
    Shell,
    audio::Mixer,
    board::Start,
    draw::{self, Figure, Form, Ink, Particles, Shape},
    platform::{Nowhere, Platform},
    services::Services,
    ui::widgets,
};
use crate::puzzles::PUZZLES;
use fyrox::{
    core::{color::Color, reflect::prelude::*, visitor::prelude::*},
    engine::GraphicsContext,
    event::{Event, WindowEvent},
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
};
use std::{fmt, sync::Arc};

/// Quintet as a Fyrox plugin.
#[derive(Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct Game {
    #[visit(skip)]
    #[reflect(hidden)]
    pub(super) shell: Shell,
}

impl Game {
    /// A game that stores, vibrates and sounds through `platform`.
    pub fn new(platform: impl Platform + 'static) -> Self {
        Self {
            shell: Shell::new(Box::new(platform)),
        }
    }

    /// The mix that the speakers get.
    pub fn mixer(&self) -> &Mixer {
        self.shell.services.audio.mixer()
    }

    /// Whether the picture is final until the player does something.
    pub fn is_settled(&self) -> bool {
        self.shell.rest.is_settled()
    }

    /// Takes one event from the window.
    pub fn on_window_event(&mut self, event: &WindowEvent) {
        let shell = &mut self.shell;
        match event {
            WindowEvent::Resized(size) => {
                // This is all that Windows says about a window being minimised.
                let collapsed = size.width == 0 || size.height == 0;
                if std::mem::replace(&mut shell.collapsed, collapsed) != collapsed {
                    shell.set_hidden(collapsed);
                }
                shell.viewport.resize(*size);
                shell.input.interrupt();
                shell.rest.stir();
            }
            // Keys that happen to be down as the window gains focus were not typed into it.
            WindowEvent::KeyboardInput {
                is_synthetic: true, ..
            } => {}
            WindowEvent::ScaleFactorChanged { .. } => shell.rest.stir(),
            WindowEvent::Occluded(hidden) => shell.set_hidden(*hidden),
            _ => {
                shell.pass_to_text_box(event);
                shell.queue_input(event);
            }
        }
    }

    pub(super) fn services(&mut self) -> &mut Services {
        &mut self.shell.services
    }
}

/// The editor needs the plugin only for what it registers.
impl Default for Game {
    fn default() -> Self {
        Self::new(Nowhere)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Game").finish_non_exhaustive()
    }
}

impl Plugin for Game {
    fn register(&self, ctx: PluginRegistrationContext) -> GameResult {
        let nodes = &ctx.serialization_context.node_constructors;
        nodes.add::<Shape>();
        nodes.add::<Figure>();
        nodes.add::<Particles>();
        widgets::register(ctx.widget_constructors);
        for puzzle in PUZZLES {
            (puzzle.register_scripts)(&ctx.serialization_context.script_constructors);
        }
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        widgets::register_editors(&editors);
        editors.register_inheritable_enum::<Start, _>();
        editors.register_inheritable_enum::<Form, _>();
        editors.register_inheritable_enum::<Ink, _>();
        editors.register_inheritable_vec_collection::<Color>();
        for puzzle in PUZZLES {
            (puzzle.register_editors)(&editors);
        }
    }

    fn init(&mut self, scene_path: Option<&str>, mut ctx: PluginContext) -> GameResult {
        let shell = &mut self.shell;
        shell.services.start(scene_path.is_some(), &ctx);
        shell.presenter.start(&mut ctx);
        shell.start(scene_path, &mut ctx);
        Ok(())
    }

    fn update(&mut self, ctx: &mut PluginContext) -> GameResult {
        // Without a window the engine calls neither `post_update` nor `before_rendering`.
        if matches!(ctx.graphics_context, GraphicsContext::Uninitialized(_)) {
            self.shell.present(ctx);
            self.shell.publish_mirror();
        }
        self.shell.update(ctx);
        Ok(())
    }

    fn post_update(&mut self, ctx: &mut PluginContext) -> GameResult {
        self.shell.present(ctx);
        Ok(())
    }

    fn before_rendering(&mut self, mut ctx: PluginContext) -> GameResult {
        if let GraphicsContext::Initialized(graphics) = ctx.graphics_context {
            self.shell.services.platform.fit_surface(&graphics.window);
            self.shell.compose(&mut ctx);
        }
        self.shell.publish_mirror();
        self.shell.rest.note_frame();
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, mut ctx: PluginContext) -> GameResult {
        match event {
            Event::WindowEvent { event, .. } => self.on_window_event(event),
            // The platform has news: an address, or a new safe area.
            Event::UserEvent(()) => self.shell.rest.stir(),
            Event::Suspended => {
                self.shell.set_hidden(true);
                self.shell.services.audio.close_device();
            }
            Event::Resumed => {
                self.shell.set_hidden(false);
                self.shell.services.open_audio(false);
            }
            _ => {}
        }
        let alarm = self.shell.services.clock.time_to_alarm();
        self.shell
            .rest
            .on_event(event, self.shell.hidden, alarm, &mut ctx);
        Ok(())
    }

    fn on_graphics_context_initialized(&mut self, ctx: PluginContext) -> GameResult {
        // Android loses the renderer on every suspend, so this runs more than once.
        if let GraphicsContext::Initialized(graphics) = ctx.graphics_context {
            draw::pass::install(&mut graphics.renderer, self.shell.lens.clone())?;
        }
        Ok(())
    }
}
