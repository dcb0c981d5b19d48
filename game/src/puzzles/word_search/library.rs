//! The themes, read from their text files.

use crate::kit::{Refusal, Services, read_file};
use fyrox::{asset::io::ResourceIo, core::futures::future::try_join_all};
use quintet_rules::word_search::{Language, Theme};
use std::sync::Arc;

/// Stands for the player's own words where a theme's name would.
pub const OWN: &str = "own";

/// Where the hub, which has no scene to ask, looks for a theme's title.
const USUAL_FOLDER: &str = "data/word-search/themes";

/// Each theme with the name of its file, in the picker's order. It is never empty.
pub type Library = Arc<[(String, Theme)]>;

/// A browser cannot list a folder, so the themes are those that `names` lists.
pub async fn read(
    io: Arc<dyn ResourceIo>,
    folder: String,
    names: Vec<String>,
) -> Result<Library, Refusal> {
    if names.is_empty() {
        return Err(Refusal::file(&folder, "the board lists no themes"));
    }
    let files = names
        .iter()
        .map(|name| read_file(io.clone(), format!("{folder}/{name}.txt"), Theme::parse));
    let themes = try_join_all(files.collect::<Vec<_>>()).await?;
    Ok(names
        .iter()
        .map(|name| name.to_lowercase())
        .zip(themes)
        .collect())
}

pub fn find<'a>(library: &'a Library, name: &str) -> Option<&'a Theme> {
    library
        .iter()
        .find_map(|(found, theme)| (found == name).then_some(theme))
}

/// Whether `list` is a player's: the present one, or one in particular as in `own-0123abcd`.
pub fn is_own(list: &str) -> bool {
    let is_hash = |hash: &str| hash.len() == 8 && u32::from_str_radix(hash, 16).is_ok();
    list == OWN || list.strip_prefix("own-").is_some_and(is_hash)
}

/// A theme by its title, and its language unless that is the interface's. A daily has no theme.
pub fn name_topic(topic: &[String], Services { titles, text, .. }: &mut Services) -> Vec<String> {
    let Some((code, theme)) = topic.split_last() else {
        return Vec::new();
    };
    let title = |theme: &String| match is_own(theme) {
        true => text.format("own-words", &[]),
        false => (titles.get(format!("{USUAL_FOLDER}/{theme}.txt"), code, title_in))
            .unwrap_or(theme.clone()),
    };
    let language = Language::from_code(code).filter(|_| code != text.language().code);
    (theme.iter().map(title))
        .chain(language.map(|language| language.own_name().to_owned()))
        .collect()
}

fn title_in(theme: &str, code: &str) -> Option<String> {
    Some(
        Theme::parse(theme)
            .ok()?
            .title(Language::from_code(code)?)?
            .to_owned(),
    )
}
