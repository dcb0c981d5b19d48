//! Keeps the designer's point of view out of saved scenes.

use fyrox::{graph::SceneGraph, scene::sound::listener::Listener};
use fyroxed_base::{Editor, plugin::EditorPlugin, scene::GameScene};

/// The editor's camera carries a listener, whose position the engine saves with the scene. Merely
/// looking round would then change the file.
pub struct SteadySaves;

impl EditorPlugin for SteadySaves {
    fn on_scene_changed(&mut self, editor: &mut Editor) {
        let Some(open) = editor
            .scenes
            .current_scene_controller_ref()
            .downcast_ref::<GameScene>()
        else {
            return;
        };
        let graph = &mut editor.engine.scenes[open.scene].graph;
        let camera = open.camera_controller.camera;
        if let Some((listener, _)) =
            graph.find(camera, &mut |node| node.cast::<Listener>().is_some())
        {
            graph.remove_node(listener);
        }
    }
}
