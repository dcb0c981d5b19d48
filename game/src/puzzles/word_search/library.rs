//! The themes, read from their text files.

use crate::kit::read_file;
use fyrox::{asset::io::ResourceIo, core::futures::future::try_join_all};
use quintet_rules::word_search::Theme;
use std::sync::Arc;

/// Stands for the player's own words where a theme's name would.
pub const OWN: &str = "own";

/// Each theme with the name of its file, in the picker's order. It is never empty.
pub type Library = Arc<[(String, Theme)]>;

/// A browser cannot list a folder, so the themes are those that `names` lists.
pub async fn read(
    io: Arc<dyn ResourceIo>,
    folder: String,
    names: Vec<String>,
) -> Result<Library, String> {
    if names.is_empty() {
        return Err("the board lists no themes".into());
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
