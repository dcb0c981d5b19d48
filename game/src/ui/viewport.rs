//! The window's size, density and safe area.

use crate::platform::{Insets, Platform};
use fyrox::{core::algebra::Vector2, dpi::PhysicalSize, gui::Thickness, window::Window};

/// The shorter side, in density-independent pixels, past which screens grow with the window.
const LARGEST_PHONE: f32 = 600.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// In device pixels.
    pub size: Vector2<f32>,
    /// Device pixels in one density-independent pixel.
    pub pixel_ratio: f32,
    pub insets: Insets,
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            size: Vector2::new(390.0, 844.0),
            pixel_ratio: 1.0,
            insets: Insets::default(),
        }
    }
}

impl Viewport {
    pub fn resize(&mut self, size: PhysicalSize<u32>) {
        // A minimised window, or a canvas not yet laid out, has no size to lay screens out in.
        if size.width > 0 && size.height > 0 {
            self.size = Vector2::new(size.width as f32, size.height as f32);
        }
    }

    /// This viewport as the window and the platform now describe it.
    pub fn measured(mut self, window: Option<&Window>, platform: &dyn Platform) -> Self {
        if let Some(window) = window {
            self.resize(window.inner_size());
            self.pixel_ratio = window.scale_factor() as f32;
        }
        self.insets = platform.safe_area();
        self
    }

    pub fn is_landscape(&self) -> bool {
        self.size.x > self.size.y
    }

    /// Device pixels in one unit of a `.ui` file.
    pub fn ui_scale(&self) -> f32 {
        self.pixel_ratio * self.zoom()
    }

    /// The insets in the units of a `.ui` file.
    pub fn safe_margin(&self) -> Thickness {
        let zoom = self.zoom();
        Thickness {
            left: self.insets.left / zoom,
            top: self.insets.top / zoom,
            right: self.insets.right / zoom,
            bottom: self.insets.bottom / zoom,
        }
    }

    /// With all above the device pixel `y` taken out of its safe area.
    pub fn below(mut self, y: f32) -> Self {
        self.insets.top = self.insets.top.max(y / self.pixel_ratio);
        self
    }

    /// Grows in steps, because every text size costs a glyph atlas.
    fn zoom(&self) -> f32 {
        let exact = self.size.min() / self.pixel_ratio / LARGEST_PHONE;
        ((exact * 4.0).round() / 4.0).clamp(1.0, 2.0)
    }
}
