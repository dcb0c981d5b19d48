//! Blank screens. Each template is a `.ui` file in `editor/templates`.

use crate::{headless::Job, listing::name_of, screen::change};
use anyhow::{Result, ensure};
use fyrox::graph::{SceneGraph, SceneGraphNode};
use quintet_game::ui::widgets::{Button, Label, Panel};
use std::{fs, path::Path};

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
    fs::write(path, template)?;
    let name = name.to_owned();
    Ok(change(path, move |ui, _| {
        let fill = |text: &mut String| *text = text.replace(PLACEHOLDER, &name);
        for node in ui.linear_iter_mut() {
            if let Some(panel) = node.component_mut::<Panel>() {
                fill(&mut panel.id);
            }
            if let Some(button) = node.cast_mut::<Button>() {
                fill(&mut button.label);
            } else if let Some(label) = node.cast_mut::<Label>() {
                fill(&mut label.message);
            }
        }
        Ok(())
    }))
}
