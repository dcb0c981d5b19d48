//! Puts a frame together: the scene's pass, then the screens, the focus and the curtain.

use super::{Screen, Screens};
use crate::{
    draw::{self, lens::Lens},
    motion::{Ease, Tween, Tweens},
    shell::travel::Travel,
    ui::{Composer, Landmark, Viewport},
};
use fyrox::{
    core::{color::Color, math::Rect, pool::Handle},
    graphics::error::FrameworkError,
    gui::UserInterface,
    plugin::PluginContext,
    renderer::Renderer,
};
use std::{any::TypeId, cell::Cell, rc::Rc};

/// Dims whatever is behind a dialog.
const SCRIM: Color = Color::from_rgba(10, 5, 22, 185);

#[derive(Default)]
pub struct Canvas {
    /// The one interface that the engine knows. The screens are composed into it.
    surface: Handle<UserInterface>,
    composer: Composer,
    scrim: Tween,
    /// Shared with the render pass.
    lens: Rc<Cell<Option<Lens>>>,
}

impl Canvas {
    pub fn start(&mut self, ctx: &mut PluginContext) {
        self.surface = ctx.user_interfaces.add(UserInterface::default());
    }

    pub fn install(&self, renderer: &mut Renderer, plugin: TypeId) -> Result<(), FrameworkError> {
        draw::pass::install(renderer, self.lens.clone(), plugin)
    }

    pub fn follow(&mut self, travel: &Travel, has_dialog: bool, tweens: &mut Tweens) {
        self.lens.set(travel.board().and_then(|board| board.lens));
        tweens.steer(&mut self.scrim, has_dialog.into(), Ease::Out.over(0.2));
    }

    pub fn compose(
        &mut self,
        screens: &Screens,
        travel: &Travel,
        focus: Option<Rect<f32>>,
        viewport: &Viewport,
        tweens: &Tweens,
        ctx: &mut PluginContext,
    ) {
        let Ok(surface) = ctx.user_interfaces.try_get_mut(self.surface) else {
            return;
        };
        let composer = &mut self.composer;
        let (curtain_color, curtain) = travel.curtain(tweens);
        // With no scene, the window is already the colour of a closed curtain.
        if curtain == 1.0 && travel.board().is_none() {
            return composer.finish(surface);
        }

        let is_above = |screen: Screen| screen.is_dialog() || screen == Screen::Notice;
        for (_, layer) in screens.layers().filter(|(screen, _)| !is_above(*screen)) {
            layer.draw(composer, viewport, tweens);
        }
        composer.veil(viewport.size, SCRIM, tweens.value(&self.scrim), surface);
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
            composer.ring(area, viewport.ui_scale(), surface);
        }
        composer.veil(viewport.size, curtain_color, curtain, surface);
        composer.finish(surface);
    }
}

/// A focus that covers the window is marked by the board's part of it.
fn ring_area(focus: Rect<f32>, screens: &Screens, viewport: &Viewport) -> Option<Rect<f32>> {
    let board = screens.layer(screens.front()?)?.area(Landmark::Board);
    let covers_window = focus.w() >= viewport.size.x - 1.0;
    Some(board.filter(|_| covers_window).unwrap_or(focus))
}
