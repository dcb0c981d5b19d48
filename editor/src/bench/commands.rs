//! What the panel does to the open scene.

use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
    script::Script,
};
use fyroxed_base::{
    Editor,
    command::{CommandGroup, SetPropertyCommand},
    message::Message,
    scene::{Selection, commands::GameSceneContext},
    world::selection::GraphSelection,
};
use quintet_game::study::{Edit, Value};

/// All of `edits` as one step of the editor's history.
pub fn together(edits: &[Edit], graph: &Graph) -> CommandGroup {
    let mut group = CommandGroup::default().with_custom_name("Take a suggested start");
    for Edit { node, field, value } in edits.iter().cloned() {
        let has_field = |script: &Script| {
            let mut found = false;
            script.field(field, &mut |field| found = field.is_some());
            found
        };
        let Some(index) = graph
            .try_get_node(node)
            .ok()
            .and_then(|node| node.scripts().position(has_field))
        else {
            continue;
        };
        let value: Box<dyn Reflect> = match value {
            Value::Flag(flag) => Box::new(flag),
            Value::Number(number) => Box::new(number),
            Value::Text(text) => Box::new(text),
            Value::Start(start) => Box::new(start),
        };
        let path = format!("base.scripts[{index}].script.Some@0.{field}");
        group.push(SetPropertyCommand::new(path, value, move |ctx| {
            let graph = &mut ctx.get_mut::<GameSceneContext>().scene.graph;
            Some(graph.try_get_node_mut(node).ok()? as &mut dyn Reflect)
        }));
    }
    group
}

/// Not through a command, which after an undo would throw away all that could be redone.
pub fn select(node: Handle<Node>, editor: &mut Editor) {
    let selection = Selection::new(GraphSelection::single_or_empty(node));
    let old_selection = std::mem::replace(
        &mut editor.scenes.current_scene_entry_mut().selection,
        selection,
    );
    editor
        .message_sender
        .send(Message::SelectionChanged { old_selection });
    editor.message_sender.send(Message::ForceSync);
}
