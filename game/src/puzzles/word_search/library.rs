//! The themes, read from their text files.

use super::{WordSearchBoard, own};
use crate::kit::{Refusal, Services, read_file, text_files};
use fyrox::{
    asset::io::ResourceIo,
    core::futures::future::{try_join, try_join_all},
};
use quintet_rules::word_search::{Language, RoundName, Shelf, Theme, ThemeError, Word};
use std::sync::Arc;

/// Where the hub, which has no scene to ask, looks for a theme's title.
const USUAL_FOLDER: &str = "data/word-search/themes";

/// Each theme with the name of its file, in the picker's order. It is never empty.
pub type Library = Arc<[(String, ThemeFile)]>;

/// Its words are read only when they are played, since all of them would hold up the first frame.
#[derive(Debug)]
pub struct ThemeFile {
    /// Its titles and colours.
    pub outline: Theme,
    path: String,
    text: String,
}

impl ThemeFile {
    pub fn words(&self, language: Language) -> Result<Vec<Word>, Refusal> {
        let theme = Theme::parse_in(&self.text, &[language]);
        let theme = theme.map_err(|error| Refusal::in_text(self.path.clone(), error))?;
        Ok(theme.words(language).to_vec())
    }
}

fn outline(text: &str) -> Result<Theme, ThemeError> {
    Theme::parse_in(text, &[])
}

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
) -> Result<Vec<(String, ThemeFile)>, Refusal> {
    let is_editable = io.can_write();
    let files = names.iter().map(|name| {
        let path = format!("{folder}/{name}.txt");
        read_file(io.clone(), path.clone(), move |text| {
            // A designer hears of a fault in any theme at once.
            if is_editable {
                Theme::parse(text)?;
            }
            outline(text).map(|outline| ThemeFile {
                outline,
                path,
                text: text.to_owned(),
            })
        })
    });
    let themes = try_join_all(files.collect::<Vec<_>>()).await?;
    Ok(names
        .iter()
        .map(|name| name.to_lowercase())
        .zip(themes)
        .collect())
}

pub fn find<'a>(library: &'a Library, name: &str) -> Option<&'a ThemeFile> {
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
        let read = lists.get(format!("{USUAL_FOLDER}/{theme}.txt"), outline);
        let title = (read.as_ref().zip(Language::from_code(code)))
            .and_then(|(read, language)| read.title(language));
        title.unwrap_or(theme).to_owned()
    };
    let language = Language::from_code(code).filter(|_| code != text.language().code);
    (theme.iter().map(title))
        .chain(language.map(|language| language.own_name().to_owned()))
        .collect()
}
