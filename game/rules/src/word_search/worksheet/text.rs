//! Text as markup, as a file's name, and as room on a page.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Safe between tags and in a quoted attribute.
pub fn escaped(text: &str) -> String {
    let mut markup = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => markup.push_str("&amp;"),
            '<' => markup.push_str("&lt;"),
            '>' => markup.push_str("&gt;"),
            '"' => markup.push_str("&quot;"),
            '\'' => markup.push_str("&#39;"),
            _ if character.is_control() => markup.push(' '),
            _ => markup.push(character),
        }
    }
    markup
}

/// Its words, joined by hyphens. The prefix keeps it from being empty, or a device on Windows.
pub fn file_stem(title: &str, most_chars: usize) -> String {
    let title: String = title.nfc().take(most_chars).collect();
    let words = title.split(|part: char| !part.is_alphanumeric() && !is_combining_mark(part));
    let words = words.filter(|word| !word.is_empty());
    words.fold("quintet".to_owned(), |stem, word| stem + "-" + word)
}

/// A guess at the width of some text, in ems. The fonts are the reader's, so it cannot be exact.
#[derive(Default)]
pub struct Measure {
    /// Of each run that a line cannot break, with the space after it.
    runs: Vec<f32>,
}

impl Measure {
    const SPACE: f32 = 0.28;
    pub const PLAIN: f32 = 1.0;
    pub const BOLD: f32 = 1.1;

    pub fn of(text: &str, weight: f32) -> Self {
        Self::default().and(text, weight)
    }

    pub fn of_runs(runs: Vec<f32>) -> Self {
        Self { runs }
    }

    pub fn and(mut self, text: &str, weight: f32) -> Self {
        for word in text.split_ascii_whitespace() {
            for run in word.split_inclusive(is_full_width) {
                self.runs.push(weight * run.chars().map(ems).sum::<f32>());
            }
            if let Some(last) = self.runs.last_mut() {
                *last += Self::SPACE;
            }
        }
        self
    }

    pub fn on_one_line(&self) -> f32 {
        self.runs.iter().sum()
    }

    pub fn widest_run(&self) -> f32 {
        self.runs.iter().copied().fold(0.0, f32::max)
    }

    pub fn lines(&self, width: f32) -> f32 {
        let (mut lines, mut used) = (1.0, 0.0);
        for run in &self.runs {
            if used > 0.0 && used + run > width {
                (lines, used) = (lines + 1.0, 0.0);
            }
            used += run;
            while used > width {
                (lines, used) = (lines + 1.0, used - width);
            }
        }
        lines
    }
}

/// East Asian scripts and emoji, between which a line can break.
fn is_full_width(character: char) -> bool {
    character >= '\u{2e80}'
}

/// A little over Helvetica's.
fn ems(character: char) -> f32 {
    match character {
        'i' | 'j' | 'l' | 'f' | 't' | 'r' | 'I' | '.' | ',' | '\'' | '(' | ')' | '-' => 0.3,
        'm' | 'w' | 'M' | 'W' => 0.88,
        _ if is_full_width(character) => 1.0,
        _ if character.is_uppercase() => 0.73,
        _ => 0.58,
    }
}
