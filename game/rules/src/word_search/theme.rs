//! Reads the text file of a theme, which a designer edits.

use std::collections::BTreeMap;

use super::{
    Language, MAX_SIDE, MAX_WORDS, Rejected, Word, WordFault, WordList,
    entries::{lines, single_spaced, without_padding},
};
use crate::sketch::color;

const COMMENT: char = '#';
const COLORS_KEYS: [&str; 2] = ["colors", "colours"];

/// Words on one subject, in any of the languages:
///
/// ```text
/// # A comment.
/// colors: #E4F6DF #FDE8E2
///
/// [en] Fruits
/// Apple, Apricot, Banana
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Theme {
    colors: Option<[[u8; 3]; 2]>,
    sections: BTreeMap<Language, Section>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Section {
    title: String,
    list: WordList,
}

/// Why some text is not a [`Theme`], and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct ThemeError {
    /// The line of the text, counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub fault: ThemeFault,
}

/// What can be wrong in a theme.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ThemeFault {
    /// The line of colours does not hold two.
    #[error("there must be two colours, as in \"colors: #E4F6DF #FDE8E2\"")]
    BadColors,
    /// There is a second line of colours.
    #[error("the theme already has its colours")]
    RepeatedColors,
    /// Words come before any heading.
    #[error("these words are in no language; put a heading such as \"[en] Fruits\" above them")]
    MissingHeading,
    /// A heading lacks its closing bracket or its title.
    #[error("a heading is a language and then a title, as in \"[en] Fruits\"")]
    BadHeading,
    /// A heading has a code that is no [`Language`]'s.
    #[error("{0:?} is not one of the languages: {codes}", codes = Language::ALL.map(Language::code).join(", "))]
    UnknownLanguage(String),
    /// Two headings have the same language.
    #[error("there is already a heading for [{}]", .0.code())]
    RepeatedLanguage(Language),
    /// A heading has no words under it.
    #[error("this heading has no words under it")]
    NoWords,
    /// A language has too many words.
    #[error("this language is past the limit of {MAX_WORDS} words")]
    TooManyWords,
    /// A word cannot be used.
    #[error("{text:?} cannot be used: {fault}")]
    Word {
        /// The word as written.
        text: String,
        /// What is wrong with it.
        fault: WordFault,
    },
}

impl Theme {
    /// Reads a whole theme, or stops at its first fault. Words are written as in a [`WordList`].
    pub fn parse(text: &str) -> Result<Self, ThemeError> {
        Self::parse_in(text, &Language::ALL)
    }

    /// The same, but sooner: the other languages get their titles and no words.
    pub fn parse_in(text: &str, languages: &[Language]) -> Result<Self, ThemeError> {
        let is_wanted = |(_, language): &(usize, Language)| languages.contains(language);
        let mut theme = Self::default();
        let mut heading = None;
        for (line, text) in lines(text) {
            let at_line = |fault| ThemeError { line, fault };
            let text = without_padding(without_comment(without_padding(&text)));
            if let Some(rest) = text.strip_prefix('[') {
                theme.check_has_words(heading.filter(is_wanted))?;
                heading = Some((line, theme.read_heading(rest).map_err(at_line)?));
            } else if let Some(values) = after_colors_key(text) {
                theme.read_colors(values).map_err(at_line)?;
            } else if !text.is_empty() && heading.as_ref().is_none_or(is_wanted) {
                let language = heading.map(|(_, language)| language);
                theme.read_words(line, text, language).map_err(at_line)?;
            }
        }
        theme.check_has_words(heading.filter(is_wanted))?;
        Ok(theme)
    }

    /// The background's two colours as red, green and blue, if the theme has its own.
    pub fn colors(&self) -> Option<[[u8; 3]; 2]> {
        self.colors
    }

    /// The theme's name in `language`, if it has that language.
    pub fn title(&self, language: Language) -> Option<&str> {
        Some(&self.sections.get(&language)?.title)
    }

    /// The words in `language`: none if the theme lacks it.
    pub fn words(&self, language: Language) -> &[Word] {
        let section = self.sections.get(&language);
        section.map_or(&[], |section| section.list.words())
    }

    /// The languages that have words, in the order of [`Language::ALL`].
    pub fn languages(&self) -> impl Iterator<Item = Language> {
        self.sections.keys().copied()
    }

    fn read_heading(&mut self, after_bracket: &str) -> Result<Language, ThemeFault> {
        let (code, title) = after_bracket
            .split_once(']')
            .ok_or(ThemeFault::BadHeading)?;
        let (code, title) = (code.trim(), single_spaced(without_padding(title)));
        let language = Language::from_code(code);
        let language = language.ok_or_else(|| ThemeFault::UnknownLanguage(code.to_owned()))?;
        if title.is_empty() {
            return Err(ThemeFault::BadHeading);
        }
        let list = WordList::default();
        match self.sections.insert(language, Section { title, list }) {
            Some(_) => Err(ThemeFault::RepeatedLanguage(language)),
            None => Ok(language),
        }
    }

    fn read_colors(&mut self, values: &str) -> Result<(), ThemeFault> {
        let values = values.split(|c: char| !c.is_alphanumeric());
        let colors: Option<Vec<_>> = values.filter(|hex| !hex.is_empty()).map(color).collect();
        let pair = colors.and_then(|colors| colors.try_into().ok());
        match self.colors.replace(pair.ok_or(ThemeFault::BadColors)?) {
            Some(_) => Err(ThemeFault::RepeatedColors),
            None => Ok(()),
        }
    }

    fn read_words(
        &mut self,
        line: usize,
        text: &str,
        language: Option<Language>,
    ) -> Result<(), ThemeFault> {
        let section = language.and_then(|language| self.sections.get_mut(&language));
        let (language, section) = language.zip(section).ok_or(ThemeFault::MissingHeading)?;
        let read = section.list.read_line(line, text, language, MAX_SIDE);
        read.map_err(|_| ThemeFault::TooManyWords)?;
        match section.list.rejected().first().cloned() {
            Some(Rejected { text, fault }) => Err(ThemeFault::Word { text, fault }),
            None => Ok(()),
        }
    }

    fn check_has_words(&self, heading: Option<(usize, Language)>) -> Result<(), ThemeError> {
        let fault = ThemeFault::NoWords;
        match heading {
            Some((line, language)) if self.words(language).is_empty() => {
                Err(ThemeError { line, fault })
            }
            _ => Ok(()),
        }
    }
}

/// Within a line a comment's mark stands alone, which tells it from a colour's.
fn without_comment(line: &str) -> &str {
    let starts_comment = |&at: &usize| {
        let (before, after) = (&line[..at], &line[at + COMMENT.len_utf8()..]);
        let is_alone = before.ends_with(char::is_whitespace)
            && after.chars().next().is_none_or(char::is_whitespace);
        at == 0 || is_alone
    };
    let mut marks = line.match_indices(COMMENT).map(|(at, _)| at);
    marks.find(starts_comment).map_or(line, |at| &line[..at])
}

fn after_colors_key(line: &str) -> Option<&str> {
    let (key, values) = line.split_once([':', '='])?;
    let is_key = |known: &&str| known.eq_ignore_ascii_case(key.trim());
    COLORS_KEYS.iter().any(is_key).then_some(values)
}
