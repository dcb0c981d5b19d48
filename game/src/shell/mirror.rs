//! A description of the screen, for whoever cannot read a canvas: screen readers and tests.

use fyrox::core::math::Rect;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The whole screen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mirror {
    /// The route of what is shown, such as `#/lights-out/12`.
    pub address: String,
    /// The `data-` attributes of `<main>`, without the prefix.
    pub data: BTreeMap<String, String>,
    /// What is on screen, from back to front.
    pub elements: Vec<Element>,
}

/// One control, read-out, line of text or part of the board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Element {
    /// An ARIA role, or nothing for plain text.
    pub role: String,
    pub label: String,
    /// Left, top, width and height in density-independent pixels.
    pub area: [f32; 4],
    /// `data-` attributes, without the prefix.
    pub data: BTreeMap<String, String>,
    /// `aria-` attributes, without the prefix.
    pub aria: BTreeMap<String, String>,
}

impl Element {
    /// `area` is in device pixels until [`Self::in_dp`].
    pub(super) fn new(role: &str, label: impl Into<String>, area: Rect<f32>) -> Self {
        Self {
            role: role.to_owned(),
            label: label.into(),
            area: [area.x(), area.y(), area.w(), area.h()],
            ..Self::default()
        }
    }

    pub(super) fn with_data(mut self, name: &str, value: impl ToString) -> Self {
        self.data.insert(name.to_owned(), value.to_string());
        self
    }

    pub(super) fn with_aria(mut self, name: &str, value: impl ToString) -> Self {
        self.aria.insert(name.to_owned(), value.to_string());
        self
    }

    pub(super) fn in_dp(mut self, pixel_ratio: f32) -> Self {
        self.area = self.area.map(|length| length / pixel_ratio);
        self
    }

    /// The middle of its area.
    pub fn centre(&self) -> [f32; 2] {
        let [left, top, width, height] = self.area;
        [left + width / 2.0, top + height / 2.0]
    }
}
