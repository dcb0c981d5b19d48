//! Puts together what is drawn over the scene: the screens, the focus and the curtain.

use super::{Screen, Screens};
use crate::{
    motion::{Ease, Tween, Tweens},
    shell::travel::Travel,
    ui::{Composer, Landmark, Viewport},
};
use fyrox::{
    core::{color::Color, math::Rect},
    gui::draw::DrawingContext,
};

/// Dims whatever is behind a dialog.
const SCRIM: Color = Color::from_rgba(10, 5, 22, 185);

#[derive(Default)]
pub struct Canvas {
    composer: Composer,
    scrim: Tween,
}

impl Canvas {
    pub fn follow(&mut self, has_dialog: bool, tweens: &mut Tweens) {
        tweens.steer(&mut self.scrim, has_dialog.into(), Ease::Out.over(0.2));
    }

    pub fn compose(
        &mut self,
        screens: &Screens,
        travel: &Travel,
        focus: Option<Rect<f32>>,
        viewport: &Viewport,
        tweens: &Tweens,
    ) -> &mut DrawingContext {
        let composer = &mut self.composer;
        let (curtain_color, curtain) = travel.curtain(tweens);
        // With no scene, the window is already the colour of a closed curtain.
        if curtain == 1.0 && travel.board().is_none() {
            return composer.finish();
        }

        let is_above = |screen: Screen| screen.is_dialog() || screen == Screen::Notice;
        for (_, layer) in screens.layers().filter(|(screen, _)| !is_above(*screen)) {
            layer.draw(composer, viewport, tweens);
        }
        composer.veil(viewport.size, SCRIM, tweens.value(&self.scrim));
        // A dialog that is fading goes under the one that takes its place.
        let mut above: Vec<_> = screens
            .layers()
            .filter(|(screen, _)| is_above(*screen))
            .collect();
        above.sort_by_key(|(screen, layer)| (*screen == Screen::Notice, layer.is_open()));
        for (_, layer) in above {
            layer.draw(composer, viewport, tweens);
        }
        if let Some(area) = focus.and_then(|area| ring_area(area, screens, viewport)) {
            composer.ring(area, viewport.ui_scale());
        }
        composer.veil(viewport.size, curtain_color, curtain);
        composer.finish()
    }
}

/// A focus that covers the window is marked by the board's part of it.
fn ring_area(focus: Rect<f32>, screens: &Screens, viewport: &Viewport) -> Option<Rect<f32>> {
    let board = screens.layer(screens.front()?)?.area(Landmark::Board);
    let covers_window = focus.w() >= viewport.size.x - 1.0;
    Some(board.filter(|_| covers_window).unwrap_or(focus))
}
