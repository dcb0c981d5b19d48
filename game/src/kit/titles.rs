//! The titles that designers' files give to boards and themes, for screens that have no scene.

use super::read_file;
use crate::platform::Task;
use fyrox::plugin::PluginContext;
use std::collections::BTreeMap;

/// Finds the title for a name in a file's text.
type Find = fn(text: &str, name: &str) -> Option<String>;

/// By path and name. Saves hold only names, so a title follows its file.
#[derive(Default)]
pub struct Titles(BTreeMap<(String, String), Title>);

enum Title {
    Wanted(Find),
    Reading(Task<Option<String>>),
    Read(Option<String>),
}

impl Titles {
    /// Nothing until the file has been read, or if it has no such title.
    pub fn get(&mut self, path: String, name: &str, find: Find) -> Option<String> {
        match (self.0.entry((path, name.to_owned()))).or_insert(Title::Wanted(find)) {
            Title::Read(title) => title.clone(),
            _ => None,
        }
    }

    /// The whole of a file, once it has been read.
    pub fn text(&mut self, path: String) -> Option<String> {
        self.get(path, "", |text, _| Some(text.to_owned()))
    }

    pub fn is_loading(&self) -> bool {
        (self.0.values()).any(|title| !matches!(title, Title::Read(_)))
    }

    pub fn update(&mut self, ctx: &PluginContext) {
        for (key, title) in &mut self.0 {
            match title {
                Title::Wanted(find) => {
                    let (io, find, (path, name)) =
                        (ctx.resource_manager.resource_io(), *find, key.clone());
                    let read = async move {
                        let parse = |text: &str| find(text, &name).ok_or("no such title");
                        read_file(io, path, parse).await.ok()
                    };
                    *title = Title::Reading(Task::spawn(read, ctx));
                }
                Title::Reading(task) => {
                    if let Some(read) = task.finished() {
                        *title = Title::Read(read);
                    }
                }
                Title::Read(_) => {}
            }
        }
    }
}
