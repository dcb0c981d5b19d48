//! Turns a filled level into its picture.

use super::{LinesToFillBoard, game::LinesToFillGame, tile::Show};
use crate::{kit::Outputs, motion::Ease};
use fyrox::core::color::Color;

impl LinesToFillBoard {
    /// The lines melt away, and the colours run down the board. Walls that the picture paints
    /// rise to join it, and the others sink.
    pub(super) fn reveal(&self, game: &mut LinesToFillGame, out: &mut Outputs) {
        let Some(picture) = &game.picture else { return };
        let (start, sweep) = (*self.wave_seconds, *self.reveal_seconds);
        let melting = Ease::InOut.over(sweep / 2.0).after(start);
        game.melted = out.services.tweens.start(0.0, 1.0, melting);
        let rows = f32::from(game.board().level().rows());
        for tile in game.grid.tiles() {
            let color = picture.color(tile.cell);
            let color = color.map(|[red, green, blue]| Color::opaque(red, green, blue));
            let delay = start + sweep * f32::from(tile.cell.row) / rows;
            (out.scripts).send_to_target(tile.node, Show::Paint { color, delay });
        }
    }
}
