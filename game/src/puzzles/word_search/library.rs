//! The themes, read from their text files.

use super::{WordSearchBoard, own};
use crate::kit::{Refusal, Services, read_file, text_files};
use fyrox::{
    asset::io::ResourceIo,
    core::futures::future::{try_join, try_join_all},
};
use quintet_rules::word_search::{Language, RoundName, Shelf, Theme};
use std::sync::Arc;

/// Where the hub, which has no scene to ask, looks for a theme's title.
const USUAL_FOLDER: &str = "data/word-search/themes";

/// Each theme with the name of its file, in the picker's order. It is never empty.
pub type Library = Arc<[(String, Theme)]>;

/// The themes that the board lists, and then any others in its folder.
pub fn read(
    io: Arc<dyn ResourceIo>,
    script: &WordSearchBoard,
) -> impl Future<Output = Result<Library, Refusal>> + use<> {
    let (folder, listed) = ((*script.theme_folder).clone(), (*script.themes).clone());
    let wants_others = *script.other_themes;
    async move {
        let others = async {
            let mut names = match wants_others {
                true => text_files(io.clone(), &folder).await?,
                false => Vec::new(),
            };
            names.retain(|name| !listed.iter().any(|other| other.eq_ignore_ascii_case(name)));
            read_each(&io, &folder, &names).await
        };
        let (first, others) = try_join(read_each(&io, &folder, &listed), others).await?;
        match first.is_empty() && others.is_empty() {
            true => Err(Refusal::file(&folder, "the board lists no themes")),
            false => Ok(first.into_iter().chain(others).collect()),
        }
    }
}

async fn read_each(
    io: &Arc<dyn ResourceIo>,
    folder: &str,
    names: &[String],
) -> Result<Vec<(String, Theme)>, Refusal> {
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

/// A theme by its title, and its language unless that is the interface's. A daily has no theme.
pub fn name_topic(topic: &[String], services: &mut Services) -> Vec<String> {
    let Services {
        lists, text, saves, ..
    } = services;
    let Some((code, theme)) = topic.split_last() else {
        return Vec::new();
    };
    if let Some(name) = theme.first().filter(|theme| own::is_own(theme)) {
        let name = name.parse::<RoundName>().ok();
        let title = name.and_then(|name| Shelf(saves).label(name.list)?.title);
        return vec![own::heading(title.as_deref(), text)];
    }
    let title = |theme: &String| {
        let read = lists.get(format!("{USUAL_FOLDER}/{theme}.txt"), Theme::parse);
        let title = (read.as_ref().zip(Language::from_code(code)))
            .and_then(|(read, language)| read.title(language));
        title.unwrap_or(theme).to_owned()
    };
    let language = Language::from_code(code).filter(|_| code != text.language().code);
    (theme.iter().map(title))
        .chain(language.map(|language| language.own_name().to_owned()))
        .collect()
}
