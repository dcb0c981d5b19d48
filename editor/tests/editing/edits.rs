//! A designer's edits, made with the editor's own commands.

use anyhow::Context;
use editor::headless::Job;
use fyrox::{
    core::{pool::Handle, reflect::Reflect},
    graph::SceneGraph,
    scene::node::Node,
};
use fyroxed_base::{
    Editor,
    command::{Command, SetPropertyCommand},
    message::Message,
    scene::{
        GameScene,
        commands::{GameSceneContext, graph::DeleteSubGraphCommand},
    },
};
use quintet_harness::{Device, Player, Screen};

pub const POSITION: &str = "base.local_transform.local_position";

/// Opening `address` gives the hub, and a notice that holds `reason`.
pub fn assert_refused(address: &str, reason: &str) {
    let screen = Player::start(&Device::default(), address).screen();
    assert_eq!(screen.data["screen"], "hub");
    assert!(
        screen.notice().unwrap().contains(reason),
        "{:?}",
        screen.notice()
    );
}

pub trait Edits {
    fn delete(self, node: &str) -> Self;

    /// Sets a property of a node, as the inspector does.
    fn set(self, node: &str, path: &str, value: impl Reflect + Send) -> Self;

    /// Sets a field of a node's script.
    fn set_field(self, node: &str, field: &str, value: impl Reflect + Send) -> Self;
}

impl Edits for Job {
    fn delete(self, node: &str) -> Self {
        let name = node.to_owned();
        self.send(move |editor| {
            let delete = DeleteSubGraphCommand::new(find(editor, &name)?);
            Ok(Message::DoCommand(Command::new(delete)))
        })
    }

    fn set(self, node: &str, path: &str, value: impl Reflect + Send) -> Self {
        let (name, path) = (node.to_owned(), path.to_owned());
        self.send(move |editor| {
            let handle = find(editor, &name)?;
            let set = SetPropertyCommand::new(path, Box::new(value), move |ctx| {
                let graph = &mut ctx.get_mut::<GameSceneContext>().scene.graph;
                Some(graph.try_get_node_mut(handle).ok()? as &mut dyn Reflect)
            });
            Ok(Message::DoCommand(Command::new(set)))
        })
    }

    fn set_field(self, node: &str, field: &str, value: impl Reflect + Send) -> Self {
        self.set(
            node,
            &format!("base.scripts[0].script.Some@0.{field}"),
            value,
        )
    }
}

pub fn find(editor: &Editor, name: &str) -> anyhow::Result<Handle<Node>> {
    let open = editor.scenes.current_scene_controller_ref();
    let scene = open
        .downcast_ref::<GameScene>()
        .context("no scene is open")?
        .scene;
    let found = editor.engine.scenes[scene]
        .graph
        .find_by_name_from_root(name);
    Ok(found.with_context(|| format!("no node is named {name}"))?.0)
}
