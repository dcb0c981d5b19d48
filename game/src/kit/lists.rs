//! Designers' text files, for screens that have no scene to read them: titles, packs and looks.

use super::read_file;
use crate::platform::Task;
use fyrox::plugin::PluginContext;
use std::{any::Any, collections::BTreeMap, convert::Infallible, rc::Rc};

/// By path. Each is read once, when it is first asked for.
#[derive(Default)]
pub struct Lists(BTreeMap<String, File>);

enum File {
    Wanted,
    Reading(Task<Option<String>>),
    Missing,
    /// With an `Option<Rc<T>>` for each type that it has been parsed as.
    Read(String, Vec<Box<dyn Any>>),
}

impl Lists {
    /// Nothing until the file has been read, or if it does not parse.
    pub fn get<T: 'static, E>(
        &mut self,
        path: String,
        parse: fn(&str) -> Result<T, E>,
    ) -> Option<Rc<T>> {
        let File::Read(text, parsed) = self.0.entry(path).or_insert(File::Wanted) else {
            return None;
        };
        if let Some(known) = (parsed.iter()).find_map(|value| value.downcast_ref::<Option<Rc<T>>>())
        {
            return known.clone();
        }
        let value = parse(text).ok().map(Rc::new);
        parsed.push(Box::new(value.clone()));
        value
    }

    /// The whole of a file, once it has been read.
    pub fn text(&mut self, path: String) -> Option<String> {
        self.get(path, whole).map(Rc::unwrap_or_clone)
    }

    pub fn is_loading(&self) -> bool {
        (self.0.values()).any(|file| matches!(file, File::Wanted | File::Reading(_)))
    }

    pub fn update(&mut self, ctx: &PluginContext) {
        for (path, file) in &mut self.0 {
            match file {
                File::Wanted => {
                    let read = read_file(ctx.resource_manager.resource_io(), path.clone(), whole);
                    *file = File::Reading(Task::spawn(async { read.await.ok() }, ctx));
                }
                File::Reading(task) => {
                    if let Some(text) = task.finished() {
                        *file = text.map_or(File::Missing, |text| File::Read(text, Vec::new()));
                    }
                }
                File::Missing | File::Read(..) => {}
            }
        }
    }
}

fn whole(text: &str) -> Result<String, Infallible> {
    Ok(text.to_owned())
}
