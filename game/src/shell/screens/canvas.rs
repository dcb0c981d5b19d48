//! Puts together what is drawn over the scene: the screens, the focus and the curtain.

use super::{Screen, Screens};
use crate::{
    draw::overlay::Picture,
    motion::{Ease, Tween, Tweens},
    shell::travel::Travel,
    ui::{self, Landmark, Viewport},
};
use fyrox::core::{color::Color, math::Rect};

/// Dims whatever is behind a dialog.
const SCRIM: Color = Color::from_rgba(10, 5, 22, 185);

#[derive(Default)]
pub struct Canvas {
    picture: Picture,
    scrim: Tween,
    composed: Option<Recipe>,
}

/// All that the picture is made from.
#[derive(PartialEq)]
struct Recipe {
    layers: Vec<(Screen, bool, (u64, f32))>,
    scrim: f32,
    ring: Option<Rect<f32>>,
    curtain: (Color, f32),
    is_covered: bool,
    viewport: Viewport,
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
    ) -> &Picture {
        let layers = (screens.layers())
            .map(|(screen, layer)| (screen, layer.is_open(), layer.appearance(tweens)));
        let recipe = Recipe {
            layers: layers.collect(),
            scrim: tweens.value(&self.scrim),
            ring: focus.and_then(|area| ring_area(area, screens, viewport)),
            curtain: travel.curtain(tweens),
            is_covered: travel.closed_curtain(tweens).is_some(),
            viewport: *viewport,
        };
        if self.composed.as_ref() != Some(&recipe) {
            self.picture.clear();
            self.picture.curtain = recipe.is_covered.then_some(recipe.curtain.0);
            if !recipe.is_covered {
                stack(&recipe, screens, tweens, &mut self.picture);
            }
            self.composed = Some(recipe);
        }
        &self.picture
    }
}

fn stack(recipe: &Recipe, screens: &Screens, tweens: &Tweens, picture: &mut Picture) {
    let viewport = &recipe.viewport;
    let veil = |picture: &mut Picture, (color, opacity)| {
        if opacity > 0.0 {
            picture.add(&ui::veil(viewport.size, color), opacity, 0.0);
        }
    };
    let is_above = |screen: Screen| screen.is_dialog() || screen == Screen::Notice;
    for (_, layer) in screens.layers().filter(|(screen, _)| !is_above(*screen)) {
        layer.draw(picture, viewport, tweens);
    }
    veil(picture, (SCRIM, recipe.scrim));
    // A dialog that is fading goes under the one that takes its place.
    for place in [(false, false), (false, true), (true, false), (true, true)] {
        for (screen, layer) in screens.layers().filter(|(screen, _)| is_above(*screen)) {
            if (screen == Screen::Notice, layer.is_open()) == place {
                layer.draw(picture, viewport, tweens);
            }
        }
    }
    if let Some(area) = recipe.ring {
        picture.add(&ui::ring(area, viewport.ui_scale()), 1.0, 0.0);
    }
    veil(picture, recipe.curtain);
}

/// A focus that covers the window is marked by the board's part of it.
fn ring_area(focus: Rect<f32>, screens: &Screens, viewport: &Viewport) -> Option<Rect<f32>> {
    let board = screens.layer(screens.front()?)?.area(Landmark::Board);
    let covers_window = focus.w() >= viewport.size.x - 1.0;
    Some(board.filter(|_| covers_window).unwrap_or(focus))
}
