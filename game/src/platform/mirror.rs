//! A description of the screen, for whoever cannot read a canvas: screen readers and tests.

use fyrox::core::{color::Color, math::Rect};
use serde::{Deserialize, Serialize, Serializer};
use std::{
    collections::BTreeMap,
    ops::{Deref, DerefMut},
    sync::Arc,
};

/// The whole screen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mirror {
    /// The route of what is shown, such as `#/lights-out/12`.
    pub address: String,
    /// How many steps back lead to the bare hub: one for a puzzle, and one for each dialog.
    #[serde(default)]
    pub depth: usize,
    /// The `data-` attributes of `<main>`, without the prefix.
    pub data: BTreeMap<String, String>,
    /// What is on screen, from back to front.
    pub elements: Vec<Element>,
    /// The language of all its text, such as `de`.
    #[serde(default)]
    pub language: String,
    /// The name of the open dialog or puzzle.
    #[serde(default)]
    pub title: String,
    /// The `key` of the element that has the focus. A player who only touches has none.
    #[serde(default)]
    pub focus: Option<String>,
    /// The last thing for a screen reader to say, after a count that tells it from a repeat.
    #[serde(default)]
    pub announcement: (u32, String),
    /// The text of the front screen as it is drawn.
    #[serde(default)]
    pub lettering: Vec<Lettering>,
    /// Device pixels in one density-independent pixel.
    #[serde(skip)]
    pub pixel_ratio: f32,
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
    pub data: Attributes,
    /// `aria-` attributes, without the prefix.
    pub aria: Attributes,
    /// Unique, and the same for as long as its subject is on screen.
    #[serde(default)]
    pub key: String,
    /// As in HTML: Tab stops at 0, only the arrows reach -1, and with none it takes no focus.
    #[serde(default)]
    pub tabindex: Option<i8>,
}

type Values = BTreeMap<String, String>;

/// Values by name. Copies share them, as a board's elements are copied into every mirror.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "Values")]
pub struct Attributes(Arc<Values>);

impl From<Values> for Attributes {
    fn from(values: Values) -> Self {
        Self(Arc::new(values))
    }
}

impl Deref for Attributes {
    type Target = Values;

    fn deref(&self) -> &Values {
        &self.0
    }
}

impl DerefMut for Attributes {
    fn deref_mut(&mut self) -> &mut Values {
        Arc::make_mut(&mut self.0)
    }
}

impl Serialize for Attributes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Values::serialize(self, serializer)
    }
}

/// One run of text, for judging whether it can be read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lettering {
    pub text: String,
    /// Left, top, width and height in density-independent pixels.
    pub area: [f32; 4],
    /// Red, green and blue.
    pub color: [u8; 3],
    /// Its size in the units of a `.ui` file, after any shrinking to fit.
    pub size: f32,
    /// Whether it spills out of what holds it.
    pub spills: bool,
    /// Whether it is on a control that does nothing, and so is dimmed.
    pub disabled: bool,
}

impl Lettering {
    pub(crate) fn new(text: &str, area: Rect<f32>, color: Color, size: f32) -> Self {
        Self {
            text: text.to_owned(),
            area: [area.x(), area.y(), area.w(), area.h()],
            color: [color.r, color.g, color.b],
            size,
            ..Self::default()
        }
    }
}

impl Element {
    /// `area` is in device pixels until [`Self::in_dp`].
    pub(crate) fn new(role: &str, label: impl Into<String>, area: Rect<f32>) -> Self {
        Self {
            role: role.to_owned(),
            label: label.into(),
            area: [area.x(), area.y(), area.w(), area.h()],
            ..Self::default()
        }
    }

    pub(crate) fn with_data(mut self, name: &str, value: impl ToString) -> Self {
        self.data.insert(name.to_owned(), value.to_string());
        self
    }

    pub(crate) fn with_aria(mut self, name: &str, value: impl ToString) -> Self {
        self.aria.insert(name.to_owned(), value.to_string());
        self
    }

    pub(crate) fn focusable(self) -> Self {
        Self {
            tabindex: Some(0),
            ..self
        }
    }

    pub(crate) fn in_dp(mut self, pixel_ratio: f32) -> Self {
        self.area = self.area.map(|length| length / pixel_ratio);
        self
    }

    /// The middle of its area.
    pub fn centre(&self) -> [f32; 2] {
        let [left, top, width, height] = self.area;
        [left + width / 2.0, top + height / 2.0]
    }
}
