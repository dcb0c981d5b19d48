//! The dialogs that choose a theme, a language and a size, or take the player's own words.

use super::{
    Action, NAME, Part, SIDES,
    library::{self, Library, OWN},
    mode_of, notes, records,
    source::Topic,
};
use crate::{
    kit::{Request, Services},
    ui::{Facts, Pages, State},
};
use quintet_rules::word_search::{
    Language, ListError, MAX_LIST_BYTES, MAX_WORDS, Rejected, WordFault, WordList,
};

/// A word that is far too long is named by its start.
const LONGEST_QUOTE: usize = 16;
/// A list in the wrong language has thousands of faults, and the first few tell the story.
const MOST_COMPLAINTS: usize = 100;

/// What has been chosen so far. Nothing changes on the board until Play.
#[derive(Clone, Debug)]
pub struct Picker {
    library: Library,
    /// What was being played as it opened. Its lists open on the pages that show that.
    opened_on: Topic,
    topic: Topic,
    side: u8,
    theme_turns: usize,
    language_turns: usize,
    /// For the two dialogs, as of the last [`Self::refresh`].
    pub facts: Facts,
}

impl Picker {
    pub fn new(topic: &Topic, side: u8, library: &Library) -> Self {
        Self {
            library: library.clone(),
            opened_on: topic.clone(),
            topic: topic.clone(),
            side,
            theme_turns: 0,
            language_turns: 0,
            facts: Facts::default(),
        }
    }

    /// Takes a button that was showing the number `value`.
    pub(super) fn press(
        &mut self,
        action: Action,
        value: usize,
        typed: &str,
        services: &mut Services,
    ) {
        match action {
            Action::Theme => self.topic.theme = self.library[value % self.library.len()].0.clone(),
            Action::Language => self.topic.language = Language::ALL[value % Language::ALL.len()],
            Action::Size => self.side = value as u8,
            Action::MoreThemes => self.theme_turns += 1,
            Action::MoreWordLanguages => self.language_turns += 1,
            Action::Start => self.start(self.topic.clone(), services),
            Action::StartOwn => {
                // A list from another app is no draft yet.
                for note in [notes::OWN_WORDS, notes::DRAFT] {
                    services.saves.set_note(NAME, note, typed);
                }
                let theme = OWN.into();
                self.start(
                    Topic {
                        theme,
                        ..self.topic
                    },
                    services,
                );
            }
            Action::Picker | Action::OwnWords | Action::ShowTimer => {}
        }
    }

    /// Works out what the dialogs show. Says whether `typed` is within the limits of a list.
    pub fn refresh(&mut self, typed: &str, variant: &str, services: &mut Services) -> bool {
        let Topic { theme, language } = &self.topic;
        let list = WordList::parse(typed, *language, self.side);
        let usable = list.as_ref().map_or(0, |list| list.words().len());
        let title = library::find(&self.library, theme).and_then(|theme| theme.title(*language));
        self.facts = (self.sizes())
            .list(self.themes(variant, services))
            .list(self.languages())
            .text("language", language.own_name())
            .number("side", self.side)
            .number("usable", usable as u32)
            .part(Action::Start, State::enabled_if(title.is_some()))
            .part(Action::StartOwn, State::enabled_if(usable > 0))
            .part(Part::Rejected, complaints(&list, services));
        list.is_ok()
    }

    fn start(&self, topic: Topic, services: &mut Services) {
        let choice = topic.choice(mode_of(self.side));
        services.stage.ask(Request::SwitchTo(choice));
    }

    fn themes(&self, variant: &str, services: &mut Services) -> Pages {
        let buttons = (0u32..).zip(&*self.library).map(|(index, (name, theme))| {
            let title = theme.title(self.topic.language);
            let state = match title {
                Some(_) => State::selected_if(*name == self.topic.theme),
                None => State::Disabled,
            };
            let stars = records::stars(&mut services.saves, variant, name, self.side);
            Facts::from(state)
                .number("value", index)
                .text("theme", title.unwrap_or(name))
                .and(records::facts(
                    &mut services.saves,
                    variant,
                    name,
                    self.side,
                ))
                .part(Part::Rating, State::shown_if(stars > 0))
        });
        let first = (self.library.iter()).position(|(name, _)| *name == self.opened_on.theme);
        Pages::new(Action::Theme, Action::MoreThemes, buttons)
            .opening_at(first.unwrap_or(0))
            .turned(self.theme_turns)
    }

    fn languages(&self) -> Pages {
        let buttons = (0u8..).zip(Language::ALL).map(|(index, language)| {
            Facts::from(State::selected_if(language == self.topic.language))
                .number("value", index)
                .text("language", language.own_name())
        });
        let first = (Language::ALL.iter()).position(|other| *other == self.opened_on.language);
        Pages::new(Action::Language, Action::MoreWordLanguages, buttons)
            .opening_at(first.unwrap_or(0))
            .turned(self.language_turns)
    }

    fn sizes(&self) -> Facts {
        let mut sides = SIDES;
        sides.sort_unstable();
        sides.into_iter().fold(Facts::default(), |facts, side| {
            let button = Facts::from(State::selected_if(side == self.side));
            facts.part(
                Action::Size,
                button.number("value", side).number("side", side),
            )
        })
    }
}

/// A line for each word that cannot be used, or one for a list that is too long.
fn complaints(list: &Result<WordList, ListError>, services: &Services) -> Facts {
    let line = |message, facts: Facts| {
        Facts::default().text("text", services.text.format(message, &[&facts]))
    };
    let list = match list {
        Ok(list) => list,
        Err(ListError::TooLarge) => {
            let facts = Facts::default().number("limit", (MAX_LIST_BYTES / 1000) as u32);
            return Facts::default().part("item", line("own-words-too-large", facts));
        }
        Err(ListError::TooMany { line: number }) => {
            let facts = Facts::default()
                .number("limit", MAX_WORDS as u32)
                .number("line", *number as u32);
            return Facts::default().part("item", line("own-words-too-many", facts));
        }
    };
    let rejected = list.rejected();
    let named = rejected
        .iter()
        .take(MOST_COMPLAINTS)
        .map(|Rejected { text, fault }| {
            let mut quote: String = text.chars().take(LONGEST_QUOTE).collect();
            quote.extend((quote.len() < text.len()).then_some('…'));
            let word = Facts::default().text("word", quote);
            match *fault {
                WordFault::TooShort => line("own-words-short", word),
                WordFault::TooLong { longest } => {
                    line("own-words-long", word.number("longest", longest))
                }
                WordFault::Letter(letter) => line("own-words-letter", word.text("letter", letter)),
            }
        });
    let more = rejected.len().saturating_sub(MOST_COMPLAINTS) as u32;
    let rest = (more > 0).then(|| line("own-words-more", Facts::default().number("more", more)));
    let lines = Facts::from(State::shown_if(!rejected.is_empty()));
    named
        .chain(rest)
        .fold(lines, |lines, line| lines.part("item", line))
}
