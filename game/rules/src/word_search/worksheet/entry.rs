//! What a page lists for one word.

use super::text::{Measure, escaped};
use crate::word_search::{Board, Hidden, Prompt};

// In ems, as in worksheet.css.
const MARK: f32 = 2.0;
const LINE: f32 = 1.25;
const GAP: f32 = 0.45;
const BLANK: f32 = 1.5;
const LINE_OF_BLANKS: f32 = 1.7;
const BETWEEN_PARTS: f32 = 0.9;

/// Narrower than this, wrapped text is hard to read.
const NARROWEST_PARAGRAPH: f32 = 17.0;

pub struct Entry {
    /// An `<li>`.
    pub html: String,
    measure: Measure,
    line: f32,
}

impl Entry {
    /// What the pupil is given.
    pub fn prompts(board: &Board) -> Vec<Self> {
        let prompt = |(index, word): (usize, &Hidden)| match board.prompt(index) {
            Prompt::Word(spelling) => {
                let text = format!(r#"<span dir="auto">{}</span>"#, escaped(&spelling));
                let measure = Measure::of(&spelling, Measure::PLAIN);
                Self::new(r#"<span class="tick"></span>"#, &text, measure)
            }
            Prompt::Clue(clue) => Self::clue(index, clue, &word.lengths()),
            Prompt::Lengths(lengths) => Self::blanks(index, &lengths),
        };
        board.words().iter().enumerate().map(prompt).collect()
    }

    /// Each word with its clue, numbered if its prompt is.
    pub fn answers(board: &Board) -> Vec<Self> {
        let answer = |(index, word): (usize, &Hidden)| {
            let (mark, spelling) = match board.prompt(index) {
                Prompt::Word(spelling) => (String::new(), spelling),
                _ => (number(index), word.spelling.clone()),
            };
            let clue = word.clue.as_deref().unwrap_or_default();
            let measure = Measure::of(&spelling, Measure::BOLD).and(clue, Measure::PLAIN);
            let mut text = format!(r#"<b dir="auto">{}</b>"#, escaped(&spelling));
            if !clue.is_empty() {
                text += &format!(" <bdi>{}</bdi>", escaped(clue));
            }
            Self::new(&mark, &format!("<span>{text}</span>"), measure)
        };
        board.words().iter().enumerate().map(answer).collect()
    }

    /// In ems, in a column of that many.
    pub fn height(&self, column: f32) -> f32 {
        self.measure.lines(column - MARK) * self.line + GAP
    }

    /// The narrowest column that suits it, in ems.
    pub fn least_width(&self) -> f32 {
        let paragraph = self.measure.on_one_line().min(NARROWEST_PARAGRAPH);
        MARK + paragraph.max(self.measure.widest_run())
    }

    fn new(mark: &str, text: &str, measure: Measure) -> Self {
        Self {
            html: format!("<li>{mark}{text}</li>"),
            measure,
            line: LINE,
        }
    }

    fn clue(index: usize, clue: &str, lengths: &[usize]) -> Self {
        let lengths: Vec<_> = lengths.iter().map(usize::to_string).collect();
        let lengths = format!("({})", lengths.join(",\u{a0}"));
        let text = format!(
            r#"<span dir="auto">{}&nbsp;<bdi class="lengths">{lengths}</bdi></span>"#,
            escaped(clue)
        );
        let measure = Measure::of(&format!("{clue}\u{a0}{lengths}"), Measure::PLAIN);
        Self::new(&number(index), &text, measure)
    }

    fn blanks(index: usize, lengths: &[usize]) -> Self {
        let part = |&length: &usize| format!("<span>{}</span>", "<i></i>".repeat(length));
        let parts: String = lengths.iter().map(part).collect();
        let text = format!(r#"<span class="blanks">{parts}</span>"#);
        let width = |&length: &usize| length as f32 * BLANK + BETWEEN_PARTS;
        let measure = Measure::of_runs(lengths.iter().map(width).collect());
        Self {
            line: LINE_OF_BLANKS,
            ..Self::new(&number(index), &text, measure)
        }
    }
}

fn number(index: usize) -> String {
    format!(r#"<b class="number">{}</b>"#, index + 1)
}
