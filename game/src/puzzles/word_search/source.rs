//! Where a grid comes from: a theme, the player's words, a date or a link.

use super::{
    NAME, WordSearchBoard,
    library::{self, Library, OWN},
    notes,
};
use crate::kit::{Choice, Fault, Services};
use fyrox::core::uuid::Uuid;
use quintet_rules::{
    Day, daily,
    word_search::{self as rules, Language, Plan, SharedBoard, Word, WordList},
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
        let aside = choice.occasion.slot();
        if let (Some(grid), Some(slot)) = (choice.occasion.board::<SharedBoard>()?, aside.clone()) {
            let topic = Topic {
                theme: String::new(),
                language: grid.start.language(),
            };
            return Ok(Self { grid, topic, slot });
        }
        let (topic, seed) = match choice.occasion.day() {
            Some(day) => (
                Topic::of_day(day, choice.topic.first(), library, services)?,
                daily::seed(NAME, day),
            ),
            None => (
                Topic::named(&choice.topic, side, library, services)?,
                Uuid::new_v4().as_fields().0,
            ),
        };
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
        let start = rules::generate(&words, language, plan, seed)?;
        let slot = match aside {
            Some(slot) => format!("{slot}/{code}"),
            None => format!("{}/{list}/{code}/{side}x{side}", *script.variant),
        };
        Ok(Self {
            grid: SharedBoard { start, title },
            topic,
            slot,
        })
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
        let last = services.saves.note(NAME, notes::TOPIC).unwrap_or_default();
        let (theme, language) = last.split_once('/').unwrap_or_default();
        let language = match names.get(1) {
            Some(code) => {
                Language::from_code(code).ok_or_else(|| format!("there is no language {code}"))?
            }
            None => (Language::from_code(language))
                .or_else(|| Language::from_code(services.text.language().code))
                .unwrap_or_default(),
        };
        let asked = names.first().map(String::as_str);
        let theme = asked.unwrap_or(theme);
        let stands = match theme {
            OWN => !own_words(language, side, services).is_empty(),
            // A theme that is asked for and missing is refused by name, not swapped for another.
            _ if asked.is_some() => true,
            _ => library::find(library, theme).is_some_and(|theme| theme.title(language).is_some()),
        };
        let theme = if stands { theme } else { &library[0].0 };
        Ok(Self {
            theme: theme.to_owned(),
            language,
        })
    }

    /// The day's theme, in the language named or else in the one last played.
    fn of_day(
        day: Day,
        code: Option<&String>,
        library: &Library,
        services: &mut Services,
    ) -> Result<Self, Fault> {
        let first = library[0].0.clone();
        let names: Vec<_> = [first].into_iter().chain(code.cloned()).collect();
        let language = Self::named(&names, 0, library, services)?.language;
        let themes: Vec<_> = (library.iter())
            .filter(|(_, theme)| theme.title(language).is_some())
            .collect();
        if themes.is_empty() {
            return Err(format!("no theme has words in {}", language.code()).into());
        }
        let theme = themes[daily::theme(day, themes.len())].0.clone();
        Ok(Self { theme, language })
    }

    pub fn choice(self, mode: Option<&'static str>) -> Choice {
        Choice {
            topic: vec![self.theme, self.language.code().into()],
            ..Choice::mode(mode)
        }
    }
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
