//! The window's size, whether it can be seen, and whether it needs another frame.

use super::{device::Device, graphics::Graphics};
use crate::{motion::Rest, ui::Viewport};
use fyrox::event::WindowEvent;

#[derive(Default)]
pub struct Window {
    pub viewport: Viewport,
    pub rest: Rest,
    pub graphics: Graphics,
    is_hidden: bool,
    is_minimised: bool,
    is_paused: bool,
    has_no_size: bool,
    /// None until it has first had the focus. Without a window manager it may never.
    has_focus: Option<bool>,
}

impl Window {
    pub fn is_hidden(&self) -> bool {
        self.is_hidden || self.is_minimised || self.is_paused
    }

    pub fn has_lost_focus(&self) -> bool {
        self.has_focus == Some(false)
    }

    pub fn set_hidden(&mut self, hidden: bool) {
        self.is_hidden = hidden;
        self.rest.stir();
    }

    /// Says whether that is a change.
    pub fn set_paused(&mut self, paused: bool) -> bool {
        std::mem::replace(&mut self.is_paused, paused) != paused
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
            WindowEvent::Occluded(hidden) => (self.is_hidden, self.is_minimised) = (*hidden, false),
            WindowEvent::Focused(true) => (self.has_focus, self.is_minimised) = (Some(true), false),
            WindowEvent::Focused(false) if self.has_focus.is_some() => self.has_focus = Some(false),
            WindowEvent::ScaleFactorChanged { .. } => {}
            _ => return false,
        }
        self.rest.stir();
        true
    }

    /// Says whether the viewport has changed.
    pub fn measure(&mut self, device: &Device) -> bool {
        let window = self.graphics.window();
        // X11 sends no event for this, but has to be asked.
        if let Some(window) = window.filter(|_| self.has_lost_focus()) {
            self.is_minimised = window.is_minimized() == Some(true);
        }
        let now = self.viewport.measured(window, &*device.platform);
        std::mem::replace(&mut self.viewport, now) != now
    }
}
