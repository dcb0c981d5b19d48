//! How the board shows and sounds what has happened.

use super::{
    FillTheGapBoard,
    extras::News,
    game::FillTheGapGame,
    marks,
    place::{self, Offer},
    slot::Show,
};
use crate::{
    draw::palette::{mix, pick},
    kit::Outputs,
};
use fyrox::core::color::Color;
use quintet_rules::{
    Cell, Phase, Rules,
    fill_the_gap::{Board, Placed, Placement},
};

/// The chime for one, two, three and more lines: notes of the music's scale.
const CLEAR_PITCHES: [f32; 4] = [1.0, 1.125, 1.25, 1.5];

impl FillTheGapBoard {
    /// Moves the ghost, and lights the lines that it would clear. Says whether it moved.
    pub(super) fn aim(
        &self,
        game: &mut FillTheGapGame,
        aim: Option<Placement>,
        out: &Outputs,
    ) -> bool {
        if game.aim == aim {
            return false;
        }
        let light = |game: &FillTheGapGame, color| {
            let lines = game.preview().map(|preview| marks::lines(game, &preview));
            for cell in lines.into_iter().flatten().flatten() {
                tell(game, cell, Show::Tint { color, delay: 0.0 }, out);
            }
        };
        light(game, Color::TRANSPARENT);
        game.aim = aim;
        if let Some(color) = aim.and_then(|aim| marks::color_of(self, game, aim)) {
            light(game, mix(color, Color::WHITE, 0.3));
        }
        true
    }

    pub(super) fn show_move(&self, game: &FillTheGapGame, placed: &Placed, out: &mut Outputs) {
        let grid = &game.layout.grid;
        out.services.vibrate(*self.vibration);
        out.services.audio.play(&self.sounds.place, 1.0);
        for &cell in &placed.cells {
            tell(
                game,
                cell,
                Show::Land(pick(&self.colors, placed.block.color)),
                out,
            );
        }
        let landing = grid.centre(placed.cells[placed.cells.len() / 2]);
        for (tile, distance) in grid.around(landing) {
            let delay = distance * *self.wave_seconds;
            if let Some((_, color)) = placed.cleared.iter().find(|(cell, _)| *cell == tile.cell) {
                tell(game, tile.cell, Show::Clear { delay }, out);
                let color = pick(&self.colors, *color);
                out.burst(
                    *self.cubes,
                    tile.centre,
                    color,
                    *self.cubes_per_block,
                    delay + 0.06,
                );
            } else if game.board().phase() == Phase::Lost {
                let (color, delay) = (*self.game_over_color, 2.0 * delay + *self.wave_seconds);
                tell(game, tile.cell, Show::Tint { color, delay }, out);
            }
        }
        if let Some(pitch) = CLEAR_PITCHES.iter().take(placed.clears()).next_back() {
            out.services.audio.play(&self.sounds.clear, *pitch);
        }
        if game.board().phase() == Phase::Lost {
            out.services.audio.play(&self.sounds.game_over, 1.0);
        }
        self.tell_extras(game, Some(placed), out);
    }

    fn tell_extras(&self, game: &FillTheGapGame, placed: Option<&Placed>, out: &Outputs) {
        out.scripts.send_global(News {
            start: game.session.history().start().clone(),
            board: game.board().clone(),
            placed: placed.cloned(),
            grid: game.layout.grid.clone(),
            colors: (*self.colors).clone(),
        });
    }

    /// Brings the slots in line with the rules, in a wave from the top left.
    pub(super) fn show_slots(&self, game: &FillTheGapGame, seconds: f32, out: &Outputs) {
        self.tell_extras(game, None, out);
        let grid = &game.layout.grid;
        for (tile, distance) in grid.around(grid.centre(Cell::default())) {
            let block = game
                .board()
                .color_at(tile.cell)
                .map(|color| pick(&self.colors, color));
            tell(
                game,
                tile.cell,
                Show::Become {
                    block,
                    delay: distance * seconds,
                },
                out,
            );
            if game.board().phase() == Phase::Lost {
                let (color, delay) = (*self.game_over_color, 2.0 * seconds);
                tell(game, tile.cell, Show::Tint { color, delay }, out);
            }
        }
    }

    /// Pieces pop in unless the dock of `kept` had them already.
    pub(super) fn show_dock(&self, game: &FillTheGapGame, kept: Option<&Board>, out: &Outputs) {
        let (board, layout) = (game.board(), &game.layout);
        for ((index, place), block) in (0..).zip(&layout.places).zip(board.dock()) {
            let offer = block.map(|block| Offer {
                piece: block.piece,
                color: pick(&self.colors, block.color),
                fits: board.can_place(index),
                docked_cell: layout.docked_cell,
                board_cell: layout.grid.spacing(),
            });
            let is_new = kept.is_none_or(|kept| kept.dock()[usize::from(index)] != block);
            let delay = is_new.then(|| f32::from(index) * *self.wave_seconds / 5.0);
            out.scripts
                .send_to_target(place.node, place::Show::Offer { offer, delay });
        }
    }
}

fn tell(game: &FillTheGapGame, cell: Cell, show: Show, out: &Outputs) {
    if let Some(tile) = game.layout.grid.tile(cell) {
        out.scripts.send_to_target(tile.node, show);
    }
}
