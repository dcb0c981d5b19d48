//! The dialogs that choose a theme, a language and a size, or take the player's own words.

use super::{
    NAME, SIDES,
    game::record_name,
    library::{Library, OWN},
    mode_of, notes,
    source::Topic,
};
use crate::shell::{
    clock::minutes_and_seconds,
    services::Services,
    stage::TYPED,
    ui::facts::{Facts, State},
};
use quintet_rules::word_search::{
    Language, ListError, MAX_LIST_BYTES, MAX_WORDS, Rejected, WordFault, WordList,
};

pub const PICKER: &str = "picker";
pub const OWN_WORDS: &str = "own-words";

/// How many themes `picker.ui` has buttons for.
const PAGE: usize = 6;
/// A word that is far too long is named by its start.
const LONGEST_QUOTE: usize = 16;
/// A list in the wrong language has thousands of faults, and the first few tell the story.
const MOST_COMPLAINTS: usize = 100;

/// What has been chosen so far. Nothing changes on the board until Play.
#[derive(Clone, Debug)]
pub struct Picker {
    topic: Topic,
    side: u8,
    page: usize,
    /// For the two dialogs. They change only when one of their buttons is pressed.
    pub facts: Facts,
}

impl Picker {
    pub fn new(topic: &Topic, side: u8, library: &Library) -> Self {
        let index = library.iter().position(|(name, _)| *name == topic.theme);
        Self {
            topic: topic.clone(),
            side,
            page: index.unwrap_or(0) / PAGE,
            facts: Facts::default(),
        }
    }

    /// Takes the button `id`, which was showing the number `value`.
    pub fn press(
        &mut self,
        id: &str,
        value: usize,
        variant: &str,
        library: &Library,
        services: &mut Services,
    ) {
        match id {
            "theme" => self.topic.theme = library[value % library.len()].0.clone(),
            "language" => self.topic.language = Language::ALL[value % Language::ALL.len()],
            "size" => self.side = value as u8,
            "more-themes" => self.page = (self.page + 1) % library.len().div_ceil(PAGE),
            "start" => self.start(self.topic.clone(), services),
            "start-own" => {
                services
                    .saves
                    .set_note(NAME, notes::OWN_WORDS, &services.stage.typed);
                self.start(
                    Topic {
                        theme: OWN.into(),
                        ..self.topic
                    },
                    services,
                );
            }
            _ => {}
        }
        let typed = services.stage.typed.clone();
        let list = WordList::parse(&typed, self.topic.language, self.side);
        // A list past the limit is refused, and does not replace the one that is kept.
        if id == TYPED && list.is_ok() {
            services.saves.set_note(NAME, notes::DRAFT, &typed);
        }
        let facts = self.choices(variant, library, services);
        let usable = list.as_ref().map_or(0, |list| list.words().len());
        self.facts = (facts.text("language", self.topic.language.code()))
            .number("side", self.side)
            .number("usable", usable as u32)
            .part("start-own", State::enabled_if(usable > 0))
            .part("rejected", complaints(&list, services));
    }

    fn start(&self, topic: Topic, services: &mut Services) {
        services.stage.switch_to(topic.choice(mode_of(self.side)));
    }

    fn choices(&self, variant: &str, library: &Library, services: &mut Services) -> Facts {
        let Topic {
            theme: chosen,
            language,
        } = &self.topic;
        let mut facts = Facts::default().part("more-themes", State::shown_if(library.len() > PAGE));
        for index in self.page * PAGE..(self.page + 1) * PAGE {
            let Some((name, theme)) = library.get(index) else {
                facts = facts.part("theme", State::Hidden);
                continue;
            };
            let state = match theme.title(*language) {
                Some(_) => State::selected_if(name == chosen),
                None => State::Disabled,
            };
            let best = services
                .saves
                .best_time(NAME, &record_name(variant, name, self.side));
            let button = Facts::from(state)
                .number("value", index as u32)
                .text("theme", theme.title(*language).unwrap_or(name))
                .number("timed", best.is_some())
                .text("best", minutes_and_seconds(best.unwrap_or(0)));
            facts = facts.part("theme", button);
        }
        for (index, other) in (0u8..).zip(Language::ALL) {
            let button = Facts::from(State::selected_if(other == *language)).number("value", index);
            facts = facts.part("language", button.text("language", other.code()));
        }
        let mut sides = SIDES;
        sides.sort_unstable();
        for side in sides {
            let button = Facts::from(State::selected_if(side == self.side));
            facts = facts.part("size", button.number("value", side).number("side", side));
        }
        let playable = library
            .iter()
            .any(|(name, theme)| name == chosen && theme.title(*language).is_some());
        facts.part("start", State::enabled_if(playable))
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
