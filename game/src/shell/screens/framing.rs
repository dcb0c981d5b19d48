//! Fits the board into the room that its HUD leaves.

use super::{Screen, Screens};
use crate::{
    draw::lens::{self, Lens},
    kit::{Framing, View},
    shell::travel::OpenBoard,
    ui::{Landmark, Viewport},
};
use fyrox::{core::math::Rect, plugin::PluginContext};

/// Gives `board` its lens, and returns what its scripts are to know of that.
pub fn fit_board(
    board: &mut OpenBoard,
    screens: &Screens,
    viewport: &Viewport,
    ctx: &PluginContext,
) -> Framing {
    let (lens, view) = aim(board, screens, viewport, ctx).unzip();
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
    ctx: &PluginContext,
) -> Option<(Lens, View)> {
    let (report, size) = (board.report.as_ref()?, viewport.size);
    let hud = screens.layer(Screen::Hud(board.puzzle.name))?;
    let camera = lens::camera(&ctx.scenes.try_get(board.scene).ok()?.graph)?;
    let lens = Lens::fit(camera, size, &report.outline, hud.area(Landmark::Board));
    let landmarks = (report.landmarks.iter()).map(|id| Some(lens.ground(hud.area(*id)?)));
    let view = View {
        window: lens.ground(Rect::new(0.0, 0.0, size.x, size.y)),
        dp: viewport.ui_scale() / lens.pixels_per_unit(),
        landmarks: landmarks.collect(),
    };
    Some((lens, view))
}
