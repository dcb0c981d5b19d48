//! Where a grid comes from: a theme, the player's words, a date or a link.

use super::{
    NAME, PUZZLE, WordSearchBoard,
    library::{self, Library, OWN},
    notes,
};
use crate::kit::{Bookmark, Choice, Fault, Occasion, Opening, Refusal, Services};
use fyrox::core::uuid::Uuid;
use quintet_rules::{
    Day, Phase, daily,
    word_search::{self as rules, Board, Language, Plan, SharedBoard, Theme, Word, WordList},
};

/// What a grid is about.
#[derive(Clone, Debug)]
pub struct Topic {
    pub theme: String,
    pub language: Language,
}

/// A new grid, and what it is kept as.
pub struct Source {
    pub grid: SharedBoard,
    pub topic: Topic,
    /// What its records go by: the theme, or one list of the player's in particular.
    pub list: String,
    pub slot: String,
}

impl Source {
    pub fn find(
        script: &WordSearchBoard,
        library: &Library,
        choice: &Choice,
        side: u8,
        services: &mut Services,
    ) -> Result<Self, Fault> {
        if let Some(aside) = Self::aside(choice, services)? {
            return Ok(aside);
        }
        if let Some(earlier) = Self::earlier_list(script, choice, side, services) {
            return Ok(earlier);
        }
        let topic = Topic::named(&choice.topic, side, library, services)?;
        let (name, language) = (&topic.theme, topic.language);
        let (title, words, count, list) = if name == OWN {
            let words = own_words(language, side, services);
            let list = own_name(&words);
            (None, words, *script.own_words, list)
        } else {
            let theme = library::find(library, name)
                .ok_or_else(|| Refusal::missing("missing-theme", name))?;
            let title = (theme.title(language))
                .ok_or_else(|| Refusal::missing("missing-words", language.own_name()))?;
            (
                Some(title.to_owned()),
                theme.words(language).to_vec(),
                *script.words,
                name.clone(),
            )
        };
        let plan = Plan {
            side,
            words: count,
            backwards: *script.backwards,
        };
        let start = rules::generate(&words, language, plan, Uuid::new_v4().as_fields().0)?;
        Ok(Self {
            grid: SharedBoard { start, title },
            slot: slot(script, &list, language, side),
            topic,
            list,
        })
    }

    /// The half-played grid of a list that the player has since changed. It outlives its words.
    fn earlier_list(
        script: &WordSearchBoard,
        choice: &Choice,
        side: u8,
        services: &mut Services,
    ) -> Option<Self> {
        let [list, code] = &choice.topic[..] else {
            return None;
        };
        let language = Language::from_code(code)?;
        let is_earlier =
            library::is_own(list) && *list != own_name(&own_words(language, side, services));
        let slot = is_earlier.then(|| slot(script, list, language, side))?;
        let saved = services.saves.resume_if(NAME, &slot, |_: &Board| true)?;
        let is_left = saved.phase() != Phase::Playing && services.stage.opening != Opening::First;
        (!is_left).then(|| Self {
            grid: SharedBoard {
                start: saved.start().clone(),
                title: None,
            },
            topic: Topic {
                theme: list.clone(),
                language,
            },
            list: list.clone(),
            slot,
        })
    }

    /// The grid of a link or a day. The address of a day names only its language.
    fn aside(choice: &Choice, services: &mut Services) -> Result<Option<Self>, Fault> {
        let mut slot = choice.occasion.slot().unwrap_or_default();
        let (theme, grid) = match &choice.occasion {
            Occasion::Usual => return Ok(None),
            Occasion::Shared(link) => ("", link.board()?),
            Occasion::Daily(day) => {
                let code =
                    (choice.topic.first().cloned()).or_else(|| language_begun(*day, services));
                let (theme, grid) = daily::word_search(*day, language(code.as_ref(), services)?);
                slot = format!("{slot}/{}", grid.start.language().code());
                (theme, grid)
            }
        };
        let topic = Topic {
            theme: theme.to_owned(),
            language: grid.start.language(),
        };
        let list = topic.theme.clone();
        Ok(Some(Self {
            grid,
            topic,
            list,
            slot,
        }))
    }
}

impl Topic {
    /// What `names` leaves out is as it was last time.
    fn named(
        names: &[String],
        side: u8,
        library: &Library,
        services: &mut Services,
    ) -> Result<Self, Fault> {
        let mut language = language(names.get(1), services)?;
        let (asked, last) = (names.first().map(String::as_str), last_topic(services).0);
        let theme = asked.unwrap_or(&last);
        let theme = if library::is_own(theme) { OWN } else { theme };
        let stands = match theme {
            OWN => !own_words(language, side, services).is_empty(),
            // A theme that is asked for and missing is refused by name, not swapped for another.
            _ if asked.is_some() => true,
            _ => library::find(library, theme).is_some_and(|theme| theme.title(language).is_some()),
        };
        let speaks = |(_, theme): &&(String, Theme)| theme.title(language).is_some();
        let theme = match library.iter().find(speaks) {
            _ if stands => theme,
            Some((name, _)) => name,
            None => {
                let (name, first) = &library[0];
                let own = first.languages().next().filter(|_| names.len() < 2);
                language = own.unwrap_or(language);
                name
            }
        };
        Ok(Self {
            theme: theme.to_owned(),
            language,
        })
    }

    pub fn choice(self, mode: Option<&'static str>) -> Choice {
        Choice {
            topic: vec![self.theme, self.language.code().into()],
            ..Choice::mode(mode)
        }
    }
}

/// The theme and the language's code, or two empty texts.
fn last_topic(services: &mut Services) -> (String, String) {
    let point = Bookmark::resume_point(&PUZZLE, &mut services.saves);
    let topic = point.and_then(|point| <[String; 2]>::try_from(point.choice.topic).ok());
    topic.unwrap_or_default().into()
}

/// The code of the language in which that day's grid is half played.
fn language_begun(day: Day, services: &mut Services) -> Option<String> {
    let mut games = Bookmark::in_progress(&PUZZLE, &mut services.saves).into_iter();
    games
        .find(|game| game.choice.occasion.day() == Some(day))?
        .choice
        .topic
        .pop()
}

fn slot(script: &WordSearchBoard, list: &str, language: Language, side: u8) -> String {
    format!(
        "{}/{list}/{}/{side}x{side}",
        *script.variant,
        language.code()
    )
}

/// The one that `code` names, or else the one last played, or else the interface's.
fn language(code: Option<&String>, services: &mut Services) -> Result<Language, Fault> {
    Ok(match code {
        Some(code) => {
            Language::from_code(code).ok_or_else(|| Refusal::missing("missing-language", code))?
        }
        None => Language::from_code(&last_topic(services).1)
            .or_else(|| Language::from_code(services.text.language().code))
            .unwrap_or_default(),
    })
}

fn own_words(language: Language, side: u8, services: &mut Services) -> Vec<Word> {
    let text = services
        .saves
        .note(NAME, notes::OWN_WORDS)
        .unwrap_or_default();
    WordList::parse(&text, language, side).map_or(Vec::new(), |list| list.words().to_vec())
}

/// Tells one list from another, so that a changed list has its own grid and records.
fn own_name(words: &[Word]) -> String {
    let bytes = words
        .iter()
        .flat_map(|word| word.spelling.bytes().chain([0]));
    let hash = bytes.fold(0, |hash: u32, byte| {
        hash.wrapping_mul(31).wrapping_add(byte.into())
    });
    format!("{OWN}-{hash:08x}")
}
