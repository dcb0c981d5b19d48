//! The dialog that chooses a theme or a list, a language and a size.

use super::{
    Action, NAME, Part, SIDES, WordSearchBoard,
    library::{self, Library},
    mode_of,
    own::{self, Editor},
    records,
    source::Topic,
};
use crate::{
    kit::{Refusal, Request, Services},
    ui::{Facts, Pages, State},
};
use quintet_rules::word_search::{Language, ListId, ListLabel, RoundName, Shelf};

/// What has been chosen so far. Nothing changes on the board until Play.
#[derive(Clone, Debug)]
pub struct Picker {
    library: Library,
    /// They follow the themes.
    lists: Vec<(ListId, ListLabel)>,
    /// What was being played as it opened. Its lists open on the pages that show that.
    opened_on: Topic,
    topic: Topic,
    side: u8,
    theme_turns: usize,
    language_turns: usize,
}

impl Picker {
    /// A list's `topic` names its first round.
    pub fn new(topic: Topic, side: u8, library: &Library) -> Self {
        Self {
            library: library.clone(),
            lists: Vec::new(),
            opened_on: topic.clone(),
            topic,
            side,
            theme_turns: 0,
            language_turns: 0,
        }
    }

    /// Takes a button that was showing the number `value`.
    pub(super) fn press(&mut self, action: Action, value: usize, services: &mut Services) {
        match action {
            Action::Theme => {
                if let Some(name) = self.names().nth(value) {
                    self.topic.theme = name;
                }
            }
            Action::Language => self.topic.language = Language::ALL[value % Language::ALL.len()],
            Action::Size => self.side = value as u8,
            Action::MoreThemes => self.theme_turns += 1,
            Action::MoreWordLanguages => self.language_turns += 1,
            Action::Start => {
                let mut topic = self.topic.clone();
                if let Some(&(list, _)) = self.list() {
                    let place = Shelf(&mut services.saves).place(list);
                    let round = place.unwrap_or_default().round;
                    topic.theme = RoundName { list, round }.to_string();
                }
                let choice = topic.choice(mode_of(self.side));
                services.stage.ask(Request::SwitchTo(choice));
            }
            _ => {}
        }
    }

    pub fn new_list(&self, services: &mut Services) -> Editor {
        Editor::open(None, self.topic.language, self.side, services)
    }

    /// The chosen list, or else a new one.
    pub fn edit_list(&self, services: &mut Services) -> Editor {
        let list = self.list().map(|(id, _)| *id);
        Editor::open(list, self.topic.language, self.side, services)
    }

    /// The chosen theme as a teacher would have typed it.
    pub fn theme_as_list(&self) -> Option<Result<String, Refusal>> {
        let theme = library::find(&self.library, &self.topic.theme)?;
        let title = theme.outline.title(self.topic.language)?;
        Some(theme.words(self.topic.language).map(|words| {
            let lines = String::from_iter(words.iter().flat_map(|word| ["\n", &word.spelling]));
            format!("{title}:\n{lines}")
        }))
    }

    /// What the dialog shows, with the lists as they now are.
    pub fn refresh(&mut self, script: &WordSearchBoard, services: &mut Services) -> Facts {
        self.lists = Shelf(&mut services.saves).labels();
        let theme = library::find(&self.library, &self.topic.theme);
        let has_words =
            theme.is_some_and(|theme| theme.outline.title(self.topic.language).is_some());
        let can_start = State::enabled_if(has_words || self.list().is_some());
        (self.sizes())
            .list(self.themes(script, services))
            .list(self.languages())
            .text("tongue", self.topic.language.own_name())
            .number("own", self.list().is_some())
            .part(Action::Start, can_start)
            .part(Action::NewList, State::shown_if(self.list().is_some()))
            .part(Action::CopyTheme, State::shown_if(has_words))
    }

    fn list(&self) -> Option<&(ListId, ListLabel)> {
        let name: RoundName = self.topic.theme.parse().ok()?;
        self.lists.iter().find(|(id, _)| *id == name.list)
    }

    fn names(&self) -> impl Iterator<Item = String> + use<> {
        let themes = self.library.iter().map(|(name, _)| name.clone());
        let lists = self.lists.iter().map(|(id, _)| id.first().to_string());
        Vec::from_iter(themes.chain(lists)).into_iter()
    }

    fn themes(&self, script: &WordSearchBoard, services: &mut Services) -> Pages {
        let themes = self.library.iter();
        let themes =
            themes.map(|(_, theme)| theme.outline.title(self.topic.language).map(str::to_owned));
        let lists = self.lists.iter().map(|(_, label)| {
            let name = label.title.as_ref().unwrap_or(&label.opening);
            Some(own::heading(Some(name), &services.text))
        });
        let titles: Vec<_> = themes.chain(lists).collect();
        let buttons = (0u32..).zip(self.names()).zip(titles);
        let buttons = buttons.map(|((index, name), title)| {
            let state = match title {
                Some(_) => State::selected_if(name == self.topic.theme),
                None => State::Disabled,
            };
            let record = records::facts(&mut services.saves, &script.variant, &name, self.side);
            let usual = services.lists.text(format!("data/{NAME}/{NAME}.sketch"));
            let path =
                (!own::is_own(&name)).then(|| format!("{}/{name}.sketch", *script.theme_folder));
            let sketch = path.and_then(|path| services.lists.text(path)).or(usual);
            let is_rated = record.get("stars") > Some(0);
            Facts::from(state)
                .number("value", index)
                .text("theme", title.unwrap_or(name))
                .text("sketch", sketch.unwrap_or_default())
                .and(record)
                .part(Part::Rating, State::shown_if(is_rated))
        });
        let first = self.names().position(|name| name == self.opened_on.theme);
        Pages::new(Action::Theme, Action::MoreThemes, buttons)
            .opening_at(first.unwrap_or(0))
            .turned(self.theme_turns)
    }

    /// A list brings its own alphabet, but version 1 kept a game of its list in each language.
    fn languages(&self) -> Pages {
        let buttons = (0u8..).zip(Language::ALL).map(|(index, language)| {
            let state = match self.list() {
                Some((id, _)) if *id != ListId::OF_VERSION_1 => State::Disabled,
                _ => State::selected_if(language == self.topic.language),
            };
            Facts::from(state)
                .number("value", index)
                .text("language", language.own_name())
                .text("code", language.code().to_uppercase())
        });
        let first = (Language::ALL.iter()).position(|other| *other == self.opened_on.language);
        Pages::new(Action::Language, Action::MoreWordLanguages, buttons)
            .opening_at(first.unwrap_or(0))
            .turned(self.language_turns)
    }

    fn sizes(&self) -> Facts {
        let is_fixed = (self.list()).is_some_and(|(_, label)| label.choices.side.is_some());
        let mut sides = SIDES;
        sides.sort_unstable();
        sides.into_iter().fold(Facts::default(), |facts, side| {
            let state = match is_fixed {
                true => State::Disabled,
                false => State::selected_if(side == self.side),
            };
            let button = Facts::from(state).number("value", side);
            facts.part(Action::Size, button.number("side", side))
        })
    }
}
