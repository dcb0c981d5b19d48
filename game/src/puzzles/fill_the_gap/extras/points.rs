//! The points of a clear, which rise from where it was made and fly to the score.

use super::{
    News, follows_the_board,
    tokens::{Token, number, passing},
};
use crate::{
    draw::palette::{faded, rgb},
    kit::Outputs,
    motion::{Ease, Tween},
    puzzles::fill_the_gap::marks::area,
};
use fyrox::{
    core::{
        algebra::Vector3, color::Color, pool::Handle, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    scene::node::Node,
};

/// The share of their time that passes before they fly.
const SHOWN: f32 = 0.45;

/// Shows what each clear has scored.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[visit(optional)]
#[type_uuid(id = "6e0b47a5-93a3-48a4-9d54-08b1dd01e85f")]
pub struct Points {
    /// The size of the figures for one line. More lines make them larger.
    #[reflect(min_value = 0.2, max_value = 4.0, step = 0.05)]
    pub size: InheritableVariable<f32>,
    /// Seconds that they show for.
    #[reflect(min_value = 0.0, max_value = 4.0, step = 0.05)]
    pub seconds: InheritableVariable<f32>,
    /// Their colour when a combo has multiplied them, or several lines have cleared.
    pub rich_color: InheritableVariable<Color>,
    /// The token shape that they are drawn with.
    pub tokens: InheritableVariable<Handle<Node>>,
    #[visit(skip)]
    #[reflect(hidden)]
    news: Option<News>,
    #[visit(skip)]
    #[reflect(hidden)]
    shown: Option<Figure>,
}

#[derive(Clone, Copy, Debug)]
struct Figure {
    points: u32,
    centre: Vector3<f32>,
    size: f32,
    color: Color,
    timer: Tween,
}

impl Default for Points {
    fn default() -> Self {
        Self {
            size: 1.4.into(),
            seconds: 1.2.into(),
            rich_color: rgb(0xffe23b).into(),
            tokens: Handle::NONE.into(),
            news: None,
            shown: None,
        }
    }
}

follows_the_board!(Points);

impl Points {
    fn hear(&mut self, news: &News, out: &mut Outputs) {
        let Some(placed) = &news.placed else {
            self.shown = None;
            return;
        };
        if placed.clears() == 0 {
            return;
        }
        let (middle, board) = news.area();
        let is_event = placed.emptied && news.board.combo().is_some();
        let (size, reach) = match is_event {
            true => (2.0, Vector3::zeros()),
            false => (0.85 + 0.15 * placed.clears().min(4) as f32, board * 0.3),
        };
        let (landing, _) = area(&news.grid, placed.cells.iter().copied());
        let is_rich = placed.multiplier > 1 || placed.clears() > 1;
        self.shown = Some(Figure {
            points: placed.points,
            // Kept from the edges, so that a long number stays on the screen.
            centre: landing.sup(&(middle - reach)).inf(&(middle + reach)),
            size: size * *self.size,
            color: if is_rich {
                *self.rich_color
            } else {
                Color::WHITE
            },
            timer: out.services.tweens.timer(*self.seconds * size.max(1.0)),
        });
    }

    fn draw(&self, _: &News, _: Vector3<f32>, out: &mut Outputs) {
        let stamps = self.shown.and_then(|figure| {
            let spent = passing(&figure.timer, 0.3, &out.services.tweens)?;
            let risen = figure.centre - Vector3::z() * 0.8 * spent;
            let flown = Ease::InOut.at((spent - SHOWN) / (1.0 - SHOWN));
            let view = out.services.stage.framing.view.as_ref();
            let score = view
                .and_then(|view| *view.landmarks.first()?)
                .map(|area| area.center());
            let centre = score.map_or(risen, |to| {
                risen.lerp(&Vector3::new(to.x, risen.y, to.y), flown)
            });
            let size = figure.size * Ease::Back.at(4.0 * spent) * (1.0 - 0.6 * flown);
            let color = faded(figure.color, (10.0 * (1.0 - spent)).min(1.0));
            Some(number(
                Some(Token::Plus),
                figure.points,
                centre,
                size,
                color,
            ))
        });
        out.stamp(*self.tokens, stamps.into_iter().flatten());
    }
}
