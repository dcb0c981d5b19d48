//! Shows in the viewport what scripts would, since they do not run in the editor.

use fyrox::{engine::ApplicationLoopController, graph::SceneGraph};
use fyroxed_base::{Editor, plugin::EditorPlugin, scene::GameScene};
use quintet_game::{puzzles::lights_out::LightButton, shell::draw::Shape};

/// Lights each button whose `lit` field is ticked. The light is not saved with the scene.
pub struct PaintedLights;

impl EditorPlugin for PaintedLights {
    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let open = editor.scenes.current_scene_controller_ref();
        let Some(open) = open.downcast_ref::<GameScene>() else {
            return;
        };
        let graph = &mut editor.engine.scenes[open.scene].graph;
        let lights: Vec<_> = (graph.linear_iter())
            .filter_map(|node| node.try_get_script::<LightButton>())
            .map(LightButton::painted_light)
            .collect();
        for (shapes, light) in lights {
            for shape in shapes {
                if let Ok(shape) = graph.try_get_mut_of_type::<Shape>(shape) {
                    shape.emission = Some(light);
                }
            }
        }
    }
}
