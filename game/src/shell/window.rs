//! The window's size, whether it can be seen, and whether it needs another frame.

use super::device::Device;
use crate::{motion::Rest, ui::Viewport};
use fyrox::{event::WindowEvent, plugin::PluginContext};

#[derive(Default)]
pub struct Window {
    pub viewport: Viewport,
    pub rest: Rest,
    is_hidden: bool,
    has_no_size: bool,
}

impl Window {
    pub fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    pub fn set_hidden(&mut self, hidden: bool) {
        self.is_hidden = hidden;
        self.rest.stir();
    }

    /// Says whether `event` interrupts play.
    pub fn take_event(&mut self, event: &WindowEvent) -> bool {
        match event {
            WindowEvent::Resized(size) => {
                // This is all that Windows says about a window being minimised.
                let has_no_size = size.width == 0 || size.height == 0;
                if std::mem::replace(&mut self.has_no_size, has_no_size) != has_no_size {
                    self.is_hidden = has_no_size;
                }
                self.viewport.resize(*size);
            }
            WindowEvent::Occluded(hidden) => self.is_hidden = *hidden,
            WindowEvent::ScaleFactorChanged { .. } => {}
            _ => return false,
        }
        self.rest.stir();
        true
    }

    /// Says whether the viewport has changed.
    pub fn measure(&mut self, ctx: &PluginContext, device: &Device) -> bool {
        let now = (self.viewport).measured(ctx.graphics_context, &*device.platform);
        std::mem::replace(&mut self.viewport, now) != now
    }
}
