//! Finds the lines that say something, and tells headings from the rest.

use super::{
    marks::{Mark, may_start_pair},
    markup, names,
};
use crate::word_search::entries::{SEPARATORS, lines, without_padding};

/// Guesses look no further, so a long list costs them no more.
const SAMPLED_ROWS: usize = 60;
const SAMPLED_BYTES: usize = 8_000;
/// A quote that stays open for longer is taken for a stray one.
const MOST_LINES_IN_A_CELL: usize = 20;
const RULES: &str = "-=_*~`|:+—─ \t";
pub(super) const COLONS: [char; 2] = [':', '：'];
const ANKI_KEYS: &str = "separator html tags columns notetype deck guid";

/// A line with a letter or a symbol in it, or several that quotes make one.
#[derive(Clone, Default)]
pub(super) struct Line {
    pub number: usize,
    pub text: String,
    /// A heading or a comment.
    pub is_heading: bool,
    pub follows_gap: bool,
    /// Markdown draws a rule under a table's header.
    pub is_underlined: bool,
}

/// A text's lines, and what stands above them.
#[derive(Default)]
pub(super) struct Source {
    pub lines: Vec<Line>,
    /// Anki's `#html:true` or a worksheet's `Name: ____`.
    pub preamble: Vec<Line>,
    pub separator: Option<Mark>,
    /// Those that hold Anki's tags, decks and ids, counted from 0.
    pub unused_columns: Vec<usize>,
}

impl Source {
    pub fn of(text: &str) -> Self {
        let mut source = Self::default();
        let mut raw: Vec<_> = lines(text).collect();
        let is_html = markup::is_html(text);
        let mut follows_gap = false;
        let mut next = 0;
        while next < raw.len() {
            let (number, mut text) = std::mem::take(&mut raw[next]);
            next += 1;
            for (_, more) in &raw[next..][..continuations(&text, &raw[next..])] {
                text.extend([" ", more]);
                next += 1;
            }
            if let Some(separator) = text.trim_matches('"').strip_prefix("sep=") {
                source.separator = separator.chars().next().map(Mark::Separator);
                continue;
            }
            if source.lines.is_empty() && names::is_blank_to_fill(&text) {
                source.preamble.push(Line {
                    number,
                    text,
                    ..Line::default()
                });
                continue;
            }
            let text = markup::plain(text, is_html);
            let bare = without_padding(&text);
            if bare
                .chars()
                .all(|c| !c.is_ascii_alphanumeric() && RULES.contains(c))
                || bare.starts_with("```")
            {
                let is_rule = text.contains("==") || text.contains("--") || text.contains("|-");
                match source.lines.last_mut() {
                    Some(last) if is_rule && !follows_gap => last.is_underlined = true,
                    _ => follows_gap = true,
                }
                continue;
            }
            source.push(Line {
                number,
                is_heading: is_heading(&text),
                text,
                follows_gap: std::mem::take(&mut follows_gap),
                is_underlined: false,
            });
        }
        source.settle_headings();
        source
    }

    fn push(&mut self, mut line: Line) {
        if self.lines.is_empty() && self.read_setting(&line.text).is_some() {
            return self.preamble.push(line);
        }
        if let Some(items) = bracketed_list(&line.text) {
            line.text = items.to_owned();
        }
        let Some(separator) = between_pairs(&line.text).filter(|_| !line.is_heading) else {
            return self.lines.push(line);
        };
        for pair in std::mem::take(&mut line.text).split(separator) {
            let text = pair.to_owned();
            self.lines.push(Line { text, ..line });
            line.follows_gap = false;
        }
    }

    fn read_setting(&mut self, text: &str) -> Option<()> {
        let (key, value) = text.strip_prefix('#')?.split_once(':')?;
        let name = key.strip_suffix(" column").unwrap_or(key);
        ANKI_KEYS.split(' ').find(|&known| known == name)?;
        if name != key {
            let column = value.trim().parse::<usize>().ok()?;
            self.unused_columns.push(column.checked_sub(1)?);
        } else if name == "separator" {
            self.separator = Some(Mark::Separator(
                match value.trim().to_lowercase().as_str() {
                    "tab" | "" => '\t',
                    "comma" | "," => ',',
                    "semicolon" | ";" => ';',
                    "pipe" | "|" => '|',
                    _ => return Some(()),
                },
            ));
        }
        Some(())
    }

    fn settle_headings(&mut self) {
        // With no line under them they are words, as on a sheet of `word:` to fill in.
        let are_all_headings = self.lines.iter().skip(1).all(|line| line.is_heading);
        let underlined = self.lines.iter().filter(|line| line.is_underlined).count();
        let (count, are_rules_rare) = (self.lines.len(), underlined * 3 <= self.lines.len());
        for line in self.lines.iter_mut().skip(1) {
            line.is_heading &= !are_all_headings || count < 3;
            line.is_underlined &= are_rules_rare;
        }
        if let [first, ..] = &mut self.lines[..] {
            first.is_heading &= !are_all_headings;
        }
        for line in self.lines.iter_mut().filter(|line| line.is_underlined) {
            line.is_heading |= !line.text.contains(SEPARATORS) && !line.text.contains("  ");
        }
    }
}

/// The first lines that are no headings.
pub(super) fn sample(lines: &[Line]) -> Vec<Line> {
    let mut room = SAMPLED_BYTES;
    let rows = lines.iter().filter(|line| !line.is_heading);
    let cut = |line: &Line| {
        let text = line.text[..line.text.floor_char_boundary(room)].to_owned();
        room = room.saturating_sub(line.text.len());
        (!text.is_empty()).then_some(Line { text, ..*line })
    };
    rows.take(SAMPLED_ROWS).map_while(cut).collect()
}

/// A heading without the marks that make it one.
pub(super) fn heading_text(line: &str) -> &str {
    let line = without_padding(line);
    let inside = line.strip_prefix('[').and_then(|l| l.strip_suffix(']'));
    let is_mark = |c: char| c.is_whitespace() || "#/=-*_~:：".contains(c);
    inside.unwrap_or(line).trim_matches(is_mark)
}

fn is_heading(line: &str) -> bool {
    // `#,Word` heads a column of numbers, and `#1` is one.
    let numbers = |c: char| c.is_ascii_digit() || SEPARATORS.contains(&c);
    let bare = without_padding(line);
    if let Some(rest) = bare.strip_prefix('#') {
        return !rest.starts_with(numbers) && !rest.trim_start().starts_with('|');
    }
    let is_between = |open, close| bare.starts_with(open) && bare.ends_with(close);
    let is_marked = bare.ends_with(COLONS)
        || is_between("[", "]") && bare.matches('[').count() == 1
        || is_between("==", "==")
        || is_between("--", "--");
    let has_cells =
        || bare.contains(['\t', '|', ';']) || bare.contains(',') && !bare.ends_with(COLONS);
    bare.starts_with("//") || (is_marked || is_section(bare)) && !has_cells()
}

/// `Week 2` or `Unit 3: Food`, but not `Week 2: cat dog pig hen`.
fn is_section(line: &str) -> bool {
    names::after_section(line).is_some_and(|rest| rest.split_whitespace().count() <= 4)
}

/// The inside of `["cat", "dog"]`.
fn bracketed_list(line: &str) -> Option<&str> {
    let inside = line.trim().strip_prefix('[')?.strip_suffix(']')?;
    (inside.contains(',') && !inside.contains('[')).then_some(inside)
}

/// What parts the pairs of `perro = dog; gato = cat`.
fn between_pairs(line: &str) -> Option<char> {
    line.matches(may_start_pair).nth(1)?;
    let is_pair = |part| Mark::Pair.find(part).is_some();
    let parts_pairs = |&mark: &char| line.contains(mark) && line.split(mark).all(is_pair);
    [';', ','].into_iter().find(parts_pairs)
}

/// How many of the `following` lines belong to a quoted cell that `line` leaves open.
fn continuations(line: &str, following: &[(usize, String)]) -> usize {
    let quotes = |text: &str| text.bytes().filter(|&byte| byte == b'"').count();
    let is_odd = |text: &str| quotes(text) % 2 == 1;
    if !is_odd(line) {
        return 0;
    }
    let opens_cell =
        |(at, _): (usize, &str)| line[..at].trim_end_matches(' ').ends_with(SEPARATORS);
    let is_first_cell = !line.match_indices('"').any(opens_cell);
    let mut candidates = following.iter().take(MOST_LINES_IN_A_CELL);
    let Some(last) = candidates.position(|(_, text)| is_odd(text)) else {
        return 0;
    };
    let text = following[last].1.trim_end();
    let ends_cell = |(at, _): (usize, &str)| text[at + 1..].starts_with(SEPARATORS);
    let has_more_cells = text.match_indices('"').any(ends_cell);
    let is_closed = match is_first_cell {
        true => line.starts_with('"') && has_more_cells,
        false => has_more_cells || text.ends_with('"'),
    };
    if is_closed { last + 1 } else { 0 }
}
