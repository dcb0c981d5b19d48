//! Holds the engine's window and renderer, so that the game draws in its place.
//!
//! An engine with no graphics context neither renders nor asks for frames. It gets the context
//! back for each event that it needs it for, such as a resize or a suspend.

use crate::draw::painter::{Frame, Painter};
use fyrox::{
    engine::{GraphicsContext, GraphicsContextParams, InitializedGraphicsContext},
    graphics::error::FrameworkError,
    plugin::PluginContext,
    window::Window,
};

#[derive(Default)]
pub struct Graphics {
    held: Option<InitializedGraphicsContext>,
    painter: Option<Painter>,
}

impl Graphics {
    pub fn hold(&mut self, ctx: &mut PluginContext) {
        if let GraphicsContext::Initialized(_) = ctx.graphics_context {
            let none = GraphicsContext::Uninitialized(GraphicsContextParams::default());
            if let GraphicsContext::Initialized(held) =
                std::mem::replace(ctx.graphics_context, none)
            {
                self.held = Some(held);
            }
        }
    }

    pub fn lend(&mut self, ctx: &mut PluginContext) {
        if let Some(held) = self.held.take() {
            *ctx.graphics_context = GraphicsContext::Initialized(held);
        }
    }

    /// The engine has destroyed the context, as it does on every suspend.
    pub fn forget(&mut self) {
        self.painter = None;
    }

    pub fn window(&self) -> Option<&Window> {
        self.held.as_ref().map(|held| &held.window)
    }

    pub fn paint(&mut self, frame: Frame) -> Result<(), FrameworkError> {
        let Some(held) = &mut self.held else {
            return Ok(());
        };
        (self
            .painter
            .get_or_insert_with(|| Painter::new(&mut held.renderer)))
        .paint(frame, held)
    }
}
