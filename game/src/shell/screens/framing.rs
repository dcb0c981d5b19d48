//! Fits the board into the room that its HUD leaves.

use super::{Screen, Screens};
use crate::{
    draw::lens::{self, Lens},
    kit::{Framing, View},
    motion::Tweens,
    shell::travel::OpenBoard,
    ui::{Landmark, Viewport},
};
use fyrox::{core::math::Rect, plugin::PluginContext};
use quintet_rules::Phase;

/// Between the board and a sheet, in dp.
const GAP: f32 = 8.0;

/// Gives `board` its lens, and returns what its scripts are to know of that.
pub fn fit_board(
    board: &mut OpenBoard,
    screens: &Screens,
    viewport: &Viewport,
    tweens: &Tweens,
    ctx: &PluginContext,
) -> Framing {
    let (lens, view) = aim(board, screens, viewport, tweens, ctx).unzip();
    board.lens = lens;
    Framing {
        is_landscape: viewport.is_landscape(),
        pixels_per_unit: lens.map_or(0.0, |lens| lens.pixels_per_unit()),
        view,
    }
}

fn aim(
    board: &OpenBoard,
    screens: &Screens,
    viewport: &Viewport,
    tweens: &Tweens,
    ctx: &PluginContext,
) -> Option<(Lens, View)> {
    let (report, size) = (board.report.as_ref()?, viewport.size);
    let hud = screens.layer(Screen::Hud(board.puzzle.name))?;
    let camera = lens::camera(&ctx.scenes.try_get(board.scene).ok()?.graph)?;
    let mut results = screens.layers().filter(|(screen, _)| screen.is_result());
    // A new game does not wait for the sheet to sink, or its tiles would move from under a finger.
    let sheet = (results.find_map(|(_, result)| result.sheet_area(tweens)))
        .filter(|_| report.phase != Phase::Playing);
    let room = hud.area(Landmark::Board).map(|room| match sheet {
        Some((sheet, risen)) => beside(room, sheet, risen, viewport),
        None => room,
    });
    let lens = Lens::fit(camera, size, &report.outline, room);
    let landmarks = (report.landmarks.iter()).map(|id| Some(lens.ground(hud.area(*id)?)));
    let view = View {
        window: lens.ground(Rect::new(0.0, 0.0, size.x, size.y)),
        dp: viewport.ui_scale() / lens.pixels_per_unit(),
        landmarks: landmarks.collect(),
    };
    Some((lens, view))
}

/// What is left of `room` above a sheet that has `risen`, or to its left in landscape.
fn beside(room: Rect<f32>, sheet: Rect<f32>, risen: f32, viewport: &Viewport) -> Rect<f32> {
    let (axis, gap) = (
        usize::from(!viewport.is_landscape()),
        GAP * viewport.ui_scale(),
    );
    let (start, mut end) = (room.left_top_corner(), room.right_bottom_corner());
    let excess = (end[axis] + gap - sheet.position[axis]).max(0.0);
    end[axis] -= (excess * risen).min(0.8 * room.size[axis]);
    Rect::from_points(start, end)
}
