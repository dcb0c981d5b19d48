//! Where a grid comes from: a theme, the player's words, a date or a link.

use super::{
    NAME, WordSearchBoard,
    library::{self, Library, OWN},
    notes,
};
use crate::kit::{Choice, Fault, Occasion, Services};
use fyrox::core::uuid::Uuid;
use quintet_rules::{
    daily,
    word_search::{self as rules, Language, Plan, SharedBoard, Theme, Word, WordList},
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
        let topic = Topic::named(&choice.topic, side, library, services)?;
        let (name, language, code) = (&topic.theme, topic.language, topic.language.code());
        let (title, words, count, list) = if name == OWN {
            let words = own_words(language, side, services);
            let list = format!("{OWN}-{:08x}", fingerprint(&words));
            (None, words, *script.own_words, list)
        } else {
            let theme =
                library::find(library, name).ok_or_else(|| format!("there is no theme {name}"))?;
            let title = (theme.title(language))
                .ok_or_else(|| format!("the theme {name} has no words in {code}"))?;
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
        let slot = format!("{}/{list}/{code}/{side}x{side}", *script.variant);
        Ok(Self {
            grid: SharedBoard { start, title },
            topic,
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
                let (theme, grid) =
                    daily::word_search(*day, language(choice.topic.first(), services)?);
                slot = format!("{slot}/{}", grid.start.language().code());
                (theme, grid)
            }
        };
        let topic = Topic {
            theme: theme.to_owned(),
            language: grid.start.language(),
        };
        Ok(Some(Self { grid, topic, slot }))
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
    let note = services.saves.note(NAME, notes::TOPIC).unwrap_or_default();
    let (theme, language) = note.split_once('/').unwrap_or_default();
    (theme.to_owned(), language.to_owned())
}

/// The one that `code` names, or else the one last played, or else the interface's.
fn language(code: Option<&String>, services: &mut Services) -> Result<Language, Fault> {
    Ok(match code {
        Some(code) => {
            Language::from_code(code).ok_or_else(|| format!("there is no language {code}"))?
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

/// Tells one list from another, so that a changed list starts a new grid.
fn fingerprint(words: &[Word]) -> u32 {
    let bytes = words
        .iter()
        .flat_map(|word| word.spelling.bytes().chain([0]));
    bytes.fold(0, |hash: u32, byte| {
        hash.wrapping_mul(31).wrapping_add(byte.into())
    })
}
