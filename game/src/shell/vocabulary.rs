//! Checks the names in a `.ui` file against those that the game uses, for the editor.

use super::{buttons, daily, dialogs::Kind, screens::Screen};
use crate::{
    kit::{CardPart, PlayPart, Puzzle},
    ui::{
        Landmark, Text,
        widgets::{Button, Label, Panel},
    },
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{UiNode, UserInterface},
};
use std::path::Path;
use strum::VariantNames;

/// Each button id, part and message of `ui` that the game does not know, with its widget. Also
/// any panel that the game needs and `ui` lacks. `path` says whose screen it is.
pub fn unknown_names(
    ui: &UserInterface,
    path: &Path,
    puzzles: &'static [Puzzle],
) -> Vec<(Handle<UiNode>, String)> {
    let is_in = |folder| path.parent().is_some_and(|parent| parent.ends_with(folder));
    let owner = puzzles.iter().find(|puzzle| is_in(puzzle.name));
    let name = path.file_stem().and_then(|name| name.to_str());
    let dialog = name.and_then(Kind::named).filter(|_| is_in("shell"));
    let is_action = |id: &str| buttons::meaning(id, puzzles, owner, dialog).is_some();
    let mut parts = Landmark::VARIANTS.to_vec();
    parts.extend(dialog.into_iter().flat_map(|dialog| dialog.parts));
    parts.extend(owner.into_iter().flat_map(|puzzle| {
        puzzle
            .parts
            .iter()
            .chain(PlayPart::VARIANTS)
            .chain(CardPart::VARIANTS)
    }));

    if is_in("shell") && name == Some(Screen::DailyResult.name()) {
        parts.extend(daily::Part::VARIANTS);
    }
    let text = Text::english();
    let mut faults = Vec::new();
    for (handle, node) in ui.traverse_iter(ui.root()) {
        let id = node
            .query_component::<Panel>()
            .map_or("", |panel| &panel.id);
        if node.cast::<Button>().is_some() {
            if !is_action(id) {
                faults.push((handle, format!("no action is named {id:?}")));
            }
        } else if !(id.is_empty() || parts.contains(&id) || is_action(id)) {
            faults.push((handle, format!("no part of this screen is named {id:?}")));
        }
        for message in messages(node).iter().filter(|message| !text.has(message)) {
            faults.push((handle, format!("en.ftl has no message named {message:?}")));
        }
    }
    let own = owner.and_then(|puzzle| puzzle.dialogs.iter().find(|own| Some(own.name) == name));
    let needs = (dialog.map(|dialog| dialog.needs)).or(own.map(|own| own.needs));
    for (id, least) in needs.unwrap_or_default() {
        let panels = ui
            .linear_iter()
            .filter_map(|node| node.query_component::<Panel>());
        let count = panels.filter(|panel| panel.id == *id).count();
        if count < *least {
            faults.push((
                Handle::NONE,
                format!("it has {count} of {id:?}, and needs {least}"),
            ));
        }
    }
    faults
}

fn messages(node: &UiNode) -> Vec<String> {
    match (node.cast::<Button>(), node.cast::<Label>()) {
        (Some(button), _) => vec![button.label.clone()],
        (_, Some(label)) if label.message.is_empty() => Vec::new(),
        (_, Some(label)) if label.readout.is_empty() => vec![label.message.clone()],
        (_, Some(label)) => vec![label.message.clone(), format!("{}-spoken", label.readout)],
        _ => Vec::new(),
    }
}
