//! Gives the page its sentences in each language, from the game's Fluent files.

use super::release::fill_in;
use anyhow::{Context, Result, bail};
use fluent_syntax::ast::{Entry, PatternElement};
use serde_json::json;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

const SCRIPT: &str = "splash-text.js";
const PLACEHOLDER: &str = "{/* The build fills this in, from data/shell/text. */}";
/// Begins the name of each message that is the page's.
const PREFIX: &str = "page-";

/// `release` is the folder that holds the page's scripts and `data`.
pub fn write(release: &Path) -> Result<()> {
    let mut languages = BTreeMap::new();
    for entry in fs::read_dir(release.join("data/shell/text"))? {
        let file = entry?.path();
        if let Some(code) = file
            .file_name()
            .and_then(|name| name.to_str()?.strip_suffix(".ftl"))
        {
            let sentences = sentences(&fs::read_to_string(&file)?);
            languages.insert(
                code.to_owned(),
                sentences.with_context(|| format!("in {code}.ftl"))?,
            );
        }
    }
    fill_in(
        &release.join(SCRIPT),
        &[(PLACEHOLDER, &json!(languages).to_string())],
    )
    .map(drop)
}

/// Like the game, this leaves out a line that does not parse.
fn sentences(source: &str) -> Result<BTreeMap<String, String>> {
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(rest, _)| rest);
    let mut sentences = BTreeMap::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry
            && let Some(name) = message.id.name.strip_prefix(PREFIX)
        {
            let elements = message.value.map(|pattern| pattern.elements);
            let Some([PatternElement::TextElement { value }]) = elements.as_deref() else {
                bail!("{PREFIX}{name} must be one line of plain text");
            };
            sentences.insert(name.to_owned(), (*value).to_owned());
        }
    }
    Ok(sentences)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_repeats_the_english() {
        let page = include_str!("../../../executor-wasm/site/index.html");
        let english = sentences(include_str!("../../../data/shell/text/en.ftl")).unwrap();
        assert!(!english.is_empty());
        for sentence in english.values() {
            assert!(page.contains(sentence), "{sentence}");
        }
    }

    #[test]
    fn only_the_pages_plain_messages_are_taken() {
        let found = sentences("title = Quintet\r\npage-retry = Erneut \"so\"\r\n").unwrap();
        assert_eq!(json!(found), json!({ "retry": "Erneut \"so\"" }));
        let error = sentences("page-retry = { title }").unwrap_err();
        assert!(error.to_string().starts_with("page-retry must be"));
    }
}
