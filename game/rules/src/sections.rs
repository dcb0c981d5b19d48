//! Text files that are divided by headings such as `[21] Neon`.

/// A heading, and the lines under it.
pub(crate) struct Section<'a> {
    /// That of the heading, from 1.
    pub line: usize,
    pub number: u32,
    pub title: &'a str,
    pub lines: Vec<&'a str>,
}

/// What is wrong with such a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct SectionError {
    /// Counted from 1.
    pub line: usize,
    /// In words, for a designer.
    pub fault: String,
}

/// The most headings in a file.
pub const MAX_SECTIONS: usize = 1000;

pub(crate) fn fault(line: usize, fault: impl ToString) -> SectionError {
    let fault = fault.to_string();
    SectionError { line, fault }
}

/// Whether a line is blank or a comment. A colour begins with `#` too, but has no space after it.
pub(crate) fn is_remark(line: &str) -> bool {
    matches!(line.trim(), "" | "#") || line.trim().starts_with("# ")
}

/// What stands above the first heading, and then each section. Their numbers must rise.
pub(crate) fn split(text: &str) -> Result<(Vec<&str>, Vec<Section<'_>>), SectionError> {
    let (mut opening, mut sections) = (Vec::new(), Vec::<Section>::new());
    let lines = text.trim_start_matches('\u{feff}').lines();
    for (line, text) in (1..).zip(lines.flat_map(|line| line.split('\r'))) {
        let Some(heading) = text.trim_start().strip_prefix('[') else {
            let last = sections.last_mut();
            last.map_or(&mut opening, |last| &mut last.lines).push(text);
            continue;
        };
        let (number, title) = (heading.split_once(']'))
            .and_then(|(number, title)| Some((number.trim().parse().ok()?, title.trim())))
            .filter(|(_, title)| !title.is_empty())
            .ok_or_else(|| fault(line, "a heading is a number and a title, as in [21] Neon"))?;
        if sections.last().is_some_and(|last| last.number >= number) {
            return Err(fault(
                line,
                "each number must be higher than the one before",
            ));
        }
        if sections.len() == MAX_SECTIONS {
            return Err(fault(line, format!("the limit is {MAX_SECTIONS} headings")));
        }
        sections.push(Section {
            line,
            number,
            title,
            lines: Vec::new(),
        });
    }
    Ok((opening, sections))
}
