//! Where a grid comes from: a theme, the player's list, a date or a link.

use super::{
    PUZZLE, WordSearchBoard,
    library::{self, Library, ThemeFile},
    own::{self, OWN, Playing},
    records,
};
use crate::kit::{Bookmark, Choice, Fault, Occasion, Refusal, Services};
use fyrox::core::uuid::Uuid;
use quintet_rules::{
    Day, daily,
    word_search::{self as rules, Language, Plan, SharedBoard, Shelf},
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
    /// What its records go by: the theme, or the words of one round of a list.
    pub records: String,
    pub slot: String,
    /// Which round of which kept list it is.
    pub list: Option<Playing>,
}

impl Source {
    /// `side` is the scene's.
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
        let topic = Topic::named(&choice.topic, library, services)?;
        if own::is_own(&topic.theme) {
            return own::source(script, topic, side, services);
        }
        let (name, language) = (&topic.theme, topic.language);
        let theme =
            library::find(library, name).ok_or_else(|| Refusal::missing("missing-theme", name))?;
        let title = (theme.outline.title(language))
            .ok_or_else(|| Refusal::missing("missing-words", language.own_name()))?;
        let plan = Plan {
            side,
            words: *script.words,
            backwards: *script.backwards && !choice.is_first,
        };
        Ok(Self {
            grid: SharedBoard {
                start: rules::generate(&theme.words(language)?, language, plan, new_seed())?,
                title: Some(title.to_owned()),
            },
            slot: slot(script, name, language, side),
            records: name.clone(),
            topic,
            list: None,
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
        Ok(Some(Self {
            records: topic.theme.clone(),
            grid,
            topic,
            slot,
            list: None,
        }))
    }
}

impl Topic {
    /// What `names` leaves out is as it was last time.
    fn named(names: &[String], library: &Library, services: &mut Services) -> Result<Self, Fault> {
        let mut language = language(names.get(1), services)?;
        let last = last_topic(services).0;
        let speaks = |theme: &ThemeFile| theme.outline.title(language).is_some();
        let theme = match names.first() {
            // One that is asked for and missing is refused by name, not swapped for another.
            Some(asked) => asked,
            None if own::is_own(&last) && Shelf(&mut services.saves).last().is_some() => OWN,
            None if library::find(library, &last).is_some_and(speaks) => &last,
            None => {
                let spoken = library.iter().find(|(_, theme)| speaks(theme));
                let (name, theme) = spoken.unwrap_or(&library[0]);
                if spoken.is_none() {
                    language = theme.outline.languages().next().unwrap_or(language);
                }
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

pub fn new_seed() -> u32 {
    Uuid::new_v4().as_fields().0
}

pub fn slot(script: &WordSearchBoard, name: &str, language: Language, side: u8) -> String {
    records::key(
        &script.variant,
        &format!("{name}/{}", language.code()),
        side,
    )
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
