//! Makes the viewport show a board as a designer needs to see it.

use fyrox::{
    core::algebra::Vector3,
    engine::ApplicationLoopController,
    graph::SceneGraph,
    scene::{camera::Camera, graph::Graph},
};
use fyroxed_base::{Editor, camera::CameraController, plugin::EditorPlugin, scene::GameScene};
use quintet_game::puzzles::PUZZLES;
use std::f32::consts::PI;

pub struct Preview;

impl EditorPlugin for Preview {
    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let open = &mut editor.scenes.current_scene_entry_mut().controller;
        let Some(open) = open.downcast_mut::<GameScene>() else {
            return;
        };
        let graph = &mut editor.engine.scenes[open.scene].graph;
        // Scripts do not run in the editor, so nothing else would show what is painted.
        for puzzle in PUZZLES {
            (puzzle.preview)(graph);
        }
        let content = graph.traverse_iter(open.scene_content_root);
        let game_camera = content.filter_map(|(_, node)| node.cast::<Camera>()).next();
        if let Some(position) = game_camera.map(|camera| **camera.local_transform().position()) {
            take_players_view(&mut open.camera_controller, graph, position);
        }
    }
}

/// The editor's first view of a scene is level with the board, from inside it.
fn take_players_view(view: &mut CameraController, graph: &mut Graph, game_camera: Vector3<f32>) {
    if view.pitch() == 0.0 && view.yaw() == 0.0 {
        view.set_yaw(PI);
        view.set_pitch(game_camera.y.atan2(game_camera.z));
        // Nearer, since the editor's lens is much wider than the game's.
        graph[view.pivot].set_position(game_camera * 0.3);
    }
}
