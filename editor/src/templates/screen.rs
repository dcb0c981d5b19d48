//! Blank screens. Each template is a `.ui` file in `editor/templates`.

use crate::{headless::Job, listing::name_of, rooms::load_screen};
use anyhow::{Result, ensure};
use fyrox::{graph::SceneGraph, gui::UiNode};
use fyroxed_base::message::Message;
use quintet_game::ui::widgets::{Button, Label};
use std::{fs, path::Path};
use tempfile::NamedTempFile;

/// Stands in a template's ids and messages for the name of the puzzle, or of the dialog.
const PLACEHOLDER: &str = "NAME";

pub fn plan(path: &Path) -> Result<Job> {
    ensure!(
        !path.exists(),
        "{} exists, and is the only source of that screen. Change it in the editor or with \
         `editor screen`, or delete it first",
        path.display()
    );
    let folder = path.parent().unwrap_or(path);
    let (template, name): (&[u8], _) = match name_of(path) {
        "card" => (include_bytes!("../../templates/card.ui"), name_of(folder)),
        "hud" => (include_bytes!("../../templates/hud.ui"), name_of(folder)),
        "menu" => (include_bytes!("../../templates/menu.ui"), name_of(folder)),
        "result" => (include_bytes!("../../templates/result.ui"), name_of(folder)),
        dialog => (include_bytes!("../../templates/dialog.ui"), dialog),
    };
    fs::create_dir_all(folder)?;
    // The engine reads a screen only from a file.
    let blank = NamedTempFile::new()?;
    fs::write(&blank, template)?;
    let (path, name) = (path.to_owned(), name.to_owned());
    let made = Job::default().open_with(path.clone(), move |editor| {
        let mut ui = load_screen(blank.path(), &editor.engine)?;
        ui.linear_iter_mut().for_each(|node| fill_in(node, &name));
        Ok(Message::AddUiScene { ui, path })
    });
    Ok(made.save())
}

fn fill_in(node: &mut UiNode, name: &str) {
    let fill = |text: &mut String| *text = text.replace(PLACEHOLDER, name);
    if let Some(button) = node.cast_mut::<Button>() {
        fill(&mut button.panel.id);
        fill(&mut button.label);
    } else if let Some(label) = node.cast_mut::<Label>() {
        fill(&mut label.message);
    }
}
