//! A screen's widgets as numbered lines, and the ways to name one.

use anyhow::{Result, bail};
use fyrox::{
    core::{pool::Handle, reflect::Reflect},
    gui::{UiNode, UserInterface},
};
use quintet_game::ui::widgets::{Label, Panel};

pub fn of(ui: &UserInterface) -> String {
    let line = |(number, (widget, depth)): (usize, (Handle<UiNode>, usize))| {
        let node = &ui[widget];
        let kind = Reflect::type_name(&*node.0)
            .rsplit("::")
            .next()
            .unwrap_or_default();
        let key = match key(node) {
            "" => format!("({})", node.name()),
            key => key.to_owned(),
        };
        format!("{number:>4} {}{kind} {key}\n", "  ".repeat(depth))
    };
    widgets(ui).into_iter().enumerate().map(line).collect()
}

pub fn find(ui: &UserInterface, name: &str) -> Result<Handle<UiNode>> {
    let all = widgets(ui);
    let numbers = |is_it: &dyn Fn(&UiNode) -> bool| -> Vec<usize> {
        (0..all.len())
            .filter(|number| is_it(&ui[all[*number].0]))
            .collect()
    };
    // A button and the label on it often share a name, and the button is the likelier.
    let ways = [
        name.parse()
            .into_iter()
            .filter(|number| *number < all.len())
            .collect(),
        numbers(&|node| node.query_component::<Panel>().is_some() && key(node) == name),
        numbers(&|node| key(node) == name),
        numbers(&|node| node.name() == name),
    ];
    match ways
        .iter()
        .find(|found| !found.is_empty())
        .map(Vec::as_slice)
    {
        Some([number]) => Ok(all[*number].0),
        Some(several) => bail!("{name} could be any of {several:?}: give its number"),
        None => bail!("no widget is called {name}"),
    }
}

/// Its id or its message.
fn key(node: &UiNode) -> &str {
    let id = node.query_component::<Panel>().map(|panel| &panel.id);
    id.or(node.cast::<Label>().map(|label| &label.message))
        .map_or("", String::as_str)
}

/// In reading order, each with its depth.
fn widgets(ui: &UserInterface) -> Vec<(Handle<UiNode>, usize)> {
    let children = |parent: Handle<UiNode>, depth| {
        ui[parent]
            .children()
            .iter()
            .rev()
            .map(move |child| (*child, depth))
    };
    let (mut all, mut stack) = (Vec::new(), Vec::from_iter(children(ui.root(), 0)));
    while let Some((widget, depth)) = stack.pop() {
        all.push((widget, depth));
        stack.extend(children(widget, depth + 1));
    }
    all
}
