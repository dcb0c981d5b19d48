//! What a screen is told.

use quintet_rules::Day;

/// Named values for a screen's messages, and the state of its parts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Facts {
    values: Vec<(&'static str, Value)>,
    state: State,
    parts: Vec<(&'static str, Facts)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Number(i64),
    Text(String),
    /// Words that follow the interface's language, if it has the message.
    Message {
        id: String,
        otherwise: String,
    },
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
    pub(crate) fn message(self, name: &'static str, words: &str) -> Self {
        self.message_or(name, words.to_owned(), words)
    }

    pub(crate) fn message_or(mut self, name: &'static str, id: String, otherwise: &str) -> Self {
        let otherwise = otherwise.to_owned();
        self.values.push((name, Value::Message { id, otherwise }));
        self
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
    pub(crate) fn part(mut self, id: &'static str, facts: impl Into<Facts>) -> Self {
        self.parts.push((id, facts.into()));
        self
    }

    /// Adds the values and parts of `more`, after these.
    pub(crate) fn and(mut self, more: Self) -> Self {
        self.values.extend(more.values);
        self.parts.extend(more.parts);
        self
    }

    pub(crate) fn get(&self, name: &str) -> Option<i64> {
        self.values.iter().find_map(|(found, value)| match value {
            Value::Number(number) if *found == name => Some(*number),
            _ => None,
        })
    }

    pub(crate) fn values(&self) -> &[(&'static str, Value)] {
        &self.values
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

    pub(crate) fn parts(&self, id: &str) -> impl Iterator<Item = &Facts> {
        let named = self.parts.iter().filter(move |(found, _)| *found == id);
        named.map(|(_, facts)| facts)
    }
}
