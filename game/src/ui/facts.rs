//! What a screen is told.

use super::Pages;
use fyrox::core::color::Color;
use quintet_rules::Day;

/// Named values for a screen's messages, and the state of its parts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Facts {
    values: Vec<(&'static str, Value)>,
    state: State,
    parts: Vec<(&'static str, Facts)>,
    lists: Vec<Pages>,
    repeated: Vec<&'static str>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Number(i64),
    Text(String),
    /// Words that follow the interface's language, if it has the message.
    Message(String),
}

/// How a panel or button is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum State {
    #[default]
    Normal,
    Selected,
    Disabled,
    Hidden,
}

impl State {
    pub fn enabled_if(enabled: bool) -> Self {
        if enabled {
            Self::Normal
        } else {
            Self::Disabled
        }
    }

    pub fn selected_if(selected: bool) -> Self {
        if selected {
            Self::Selected
        } else {
            Self::Normal
        }
    }

    pub fn shown_if(shown: bool) -> Self {
        if shown { Self::Normal } else { Self::Hidden }
    }
}

impl From<State> for Facts {
    fn from(state: State) -> Self {
        Self {
            state,
            ..Self::default()
        }
    }
}

impl Facts {
    /// Adds a number, which a message reads as `$name`.
    pub fn number(mut self, name: &'static str, number: impl Into<i64>) -> Self {
        self.values.push((name, Value::Number(number.into())));
        self
    }

    /// Adds some text, which a message reads as `$name`.
    pub fn text(mut self, name: &'static str, text: impl Into<String>) -> Self {
        self.values.push((name, Value::Text(text.into())));
        self
    }

    /// Adds message `words` if there is one, and otherwise the words as a designer typed them.
    pub(crate) fn message(mut self, name: &'static str, words: &str) -> Self {
        self.values.push((name, Value::Message(words.to_owned())));
        self
    }

    /// Adds a colour, for a widget to read.
    pub(crate) fn color(self, name: &'static str, color: Color) -> Self {
        self.number(
            name,
            u32::from_be_bytes([color.r, color.g, color.b, color.a]),
        )
    }

    /// Adds a date as `$day`, `$month`, `$year` and `$weekday`.
    pub(crate) fn date(self, day: Day) -> Self {
        // As a number the year would have its digits grouped.
        (self.text("year", day.year().to_string()))
            .number("month", day.month())
            .number("day", day.day())
            .number("weekday", day.weekday())
    }

    /// Adds facts for the panel with this `id` and all inside it. Where panels share an id, they
    /// take the parts of that name in order.
    pub(crate) fn part(mut self, id: impl Into<&'static str>, facts: impl Into<Facts>) -> Self {
        self.parts.push((id.into(), facts.into()));
        self
    }

    /// Adds a list that is shown a page at a time, if the screen has too few panels for it.
    pub(crate) fn list(mut self, pages: Pages) -> Self {
        self.lists.push(pages);
        self
    }

    /// Adds a part for each of `items`. If the screen has too few panels, it copies the last.
    pub(crate) fn repeat(
        mut self,
        id: impl Into<&'static str>,
        items: impl IntoIterator<Item = Facts>,
    ) -> Self {
        let id = id.into();
        self.repeated.push(id);
        (items.into_iter()).fold(self, |facts, item| facts.part(id, item))
    }

    /// Adds the values and parts of `more`, after these.
    pub(crate) fn and(mut self, more: Self) -> Self {
        self.values.extend(more.values);
        self.parts.extend(more.parts);
        self.lists.extend(more.lists);
        self.repeated.extend(more.repeated);
        self
    }

    pub(crate) fn get(&self, name: &str) -> Option<i64> {
        self.values.iter().find_map(|(found, value)| match value {
            Value::Number(number) if *found == name => Some(*number),
            _ => None,
        })
    }

    pub(crate) fn get_color(&self, name: &str) -> Option<Color> {
        let [red, green, blue, alpha] = (self.get(name)? as u32).to_be_bytes();
        Some(Color::from_rgba(red, green, blue, alpha))
    }

    pub(crate) fn values(&self) -> &[(&'static str, Value)] {
        &self.values
    }

    /// Whether `holds` for any text here, or in a part or a list.
    pub(crate) fn has_text(&self, holds: &dyn Fn(&str) -> bool) -> bool {
        let parts = self.parts.iter().map(|(_, part)| part);
        let mut inner = parts.chain(self.lists.iter().flat_map(Pages::items));
        (self.values.iter()).any(|(_, value)| matches!(value, Value::Text(text) if holds(text)))
            || inner.any(|facts| facts.has_text(holds))
    }

    pub(crate) fn state(&self) -> State {
        self.state
    }

    pub(crate) fn get_text(&self, name: &str) -> Option<&str> {
        self.values.iter().find_map(|(found, value)| match value {
            Value::Text(text) if *found == name => Some(text.as_str()),
            _ => None,
        })
    }

    /// How many panels with this id there must be, if they are to be copied.
    pub(super) fn repeats(&self, id: &str) -> Option<usize> {
        self.repeated.contains(&id).then(|| self.parts(id).count())
    }

    /// With the present page of each list as plain parts. `room` counts the panels with an id.
    pub(super) fn paged(mut self, room: &dyn Fn(&str) -> usize) -> Self {
        for (_, part) in &mut self.parts {
            *part = std::mem::take(part).paged(room);
        }
        let lists = std::mem::take(&mut self.lists);
        (lists.into_iter()).fold(self, |facts, list| list.add_page(facts, room))
    }

    pub(crate) fn parts(&self, id: &str) -> impl Iterator<Item = &Facts> {
        let named = self.parts.iter().filter(move |(found, _)| *found == id);
        named.map(|(_, facts)| facts)
    }
}
