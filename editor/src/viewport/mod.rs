//! Makes the viewport show a board as a player sees it.

mod lines;
mod true_colours;

pub use true_colours::install;

use fyrox::{
    core::{algebra::Vector3, color::Color},
    scene::{
        Scene,
        camera::{PerspectiveProjection, Projection},
        debug::Line,
        graph::Graph,
    },
};
use fyroxed_base::camera::CameraController;
use quintet_game::study::Phone;
use std::f32::consts::PI;

const SCREEN_COLOR: Color = Color::opaque(255, 178, 30);
const SAFE_AREA_COLOR: Color = Color::opaque(60, 230, 140);

/// Outlines the phone's screen and its safe area, for one frame.
pub fn outline(phone: &Phone, scene: &mut Scene) {
    for (corners, color) in [
        (phone.safe_area(), SAFE_AREA_COLOR),
        (phone.screen(), SCREEN_COLOR),
    ] {
        for (index, begin) in corners.into_iter().enumerate() {
            let end = corners[(index + 1) % corners.len()];
            scene.drawing_context.add_line(Line { begin, end, color });
        }
    }
}

/// Looks from where the game's camera stands, with the whole of the phone's screen in view.
pub fn take_players_view(phone: &Phone, view: &mut CameraController, graph: &mut Graph) {
    let [top_left, top_right, bottom_right, bottom_left] = phone.screen();
    let mut eye = phone.eye;
    // The editor's camera cannot tip past straight down, so it slides to the screen's middle.
    eye.z = eye.z.max((top_left.z + bottom_left.z) / 2.0);
    let pitch_to = |point: Vector3<f32>| (eye.y - point.y).atan2(eye.z - point.z);
    let [far, near] =
        [top_left + top_right, bottom_left + bottom_right].map(|ends| pitch_to(ends / 2.0));
    view.set_yaw(PI);
    view.set_pitch((far + near) / 2.0);
    view.z_offset = 0.0;
    graph[view.pivot].set_position(eye);
    let lens = PerspectiveProjection {
        fov: 1.06 * (near - far).abs(),
        ..Default::default()
    };
    view.set_projection(graph, Projection::Perspective(lens));
}
