//! How the board shows and sounds what has happened.

use super::{FloorTile, LinesToFillBoard, game::LinesToFillGame, pipes::Drawing, tile::Show};
use crate::{
    draw::{Stamp, palette::pick, symbols},
    kit::{Outputs, grid::scripted},
};
use fyrox::core::color::Color;
use quintet_rules::Cell;

/// Semitones above the pop's own note: it climbs this scale as a line goes from short to long.
const POP_SCALE: [f32; 13] = [
    -5.0, -3.0, -1.0, 0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0, 12.0, 14.0, 16.0,
];

impl LinesToFillBoard {
    /// Brings in the tiles of a new level, and hides the rest.
    pub(super) fn lay_tiles(&self, game: &LinesToFillGame, out: &Outputs) {
        for (node, _) in scripted::<FloorTile>(out.graph) {
            out.scripts.send_to_target(node.handle(), Show::Unused);
        }
        let plan = game.board().level();
        for tile in game.grid.tiles().iter().filter(|tile| game.uses(tile.cell)) {
            let share =
                f32::from(tile.cell.row + tile.cell.col) / f32::from(plan.rows() + plan.cols());
            let (wall, delay) = (!plan.is_floor(tile.cell), share * *self.wave_seconds);
            out.scripts
                .send_to_target(tile.node, Show::Appear { wall, delay });
        }
        for start in plan.starts() {
            if let Some(tile) = game.grid.tile(start.cell) {
                let color = pick(&self.pipes.colors, start.color);
                out.scripts
                    .send_to_target(tile.node, Show::Cover(Some(color)));
            }
        }
    }

    /// Brings the tiles and the pipes in line with the rules.
    pub(super) fn show(&self, game: &mut LinesToFillGame, out: &mut Outputs) {
        let board = game.board().clone();
        for tile in game
            .grid
            .tiles()
            .iter()
            .filter(|tile| board.level().is_floor(tile.cell))
        {
            let line = board.line_at(tile.cell);
            if line != game.shown.line_at(tile.cell) {
                let color = line.map(|line| pick(&self.pipes.colors, line));
                out.scripts.send_to_target(tile.node, Show::Cover(color));
            }
        }
        let tweens = &mut out.services.tweens;
        for pipe in &mut game.pipes {
            let path = board
                .line(pipe.line)
                .iter()
                .map(|cell| game.grid.centre(*cell));
            pipe.follow(path.collect(), &self.pipes, tweens);
            let held = game
                .drag
                .as_ref()
                .is_some_and(|drag| drag.color() == pipe.line);
            pipe.hold(held, &self.pipes, tweens);
        }
        if tweens.has_ended(&game.pulse) {
            game.pulse = tweens.pulses(4, self.pipes.pulse_seconds);
        }
        game.shown = board;
    }

    /// Sounds what has changed since the board was last shown. Returns how many tiles were entered.
    pub(super) fn sound(&self, game: &LinesToFillGame, out: &Outputs) -> usize {
        let (board, audio) = (game.board(), &out.services.audio);
        let mut entered = 0;
        for line in game.pipes.iter().map(|pipe| pipe.line) {
            let (old, new) = (game.shown.line(line), board.line(line));
            let kept = old
                .iter()
                .zip(new)
                .take_while(|(old, new)| old == new)
                .count();
            if kept < new.len() {
                entered += new.len() - kept;
                let longest = board.tiles() as f32 / game.pipes.len() as f32;
                let rung = (new.len() - 1) as f32 * (POP_SCALE.len() as f32 / longest).min(1.0);
                let semitones = POP_SCALE[(rung as usize).min(POP_SCALE.len() - 1)];
                audio.play(&self.sounds.pop, (semitones / 12.0).exp2());
                if board.is_stuck(line) && !game.is_won() {
                    audio.play(&self.sounds.chord, 1.0);
                }
            } else if kept < old.len() {
                audio.play(&self.sounds.slurp, 1.0);
            }
        }
        entered
    }

    /// A burst from the head of `line`, which covered the last tile.
    pub(super) fn celebrate(&self, game: &LinesToFillGame, line: u8, out: &mut Outputs) {
        out.services.audio.play(&self.sounds.win, 1.0);
        let head = game.board().line(line).last().copied().unwrap_or_default();
        for (tile, distance) in game.grid.around(game.grid.centre(head)) {
            if let Some(line) = game.board().line_at(tile.cell) {
                let (color, delay) = (
                    pick(&self.pipes.colors, line),
                    distance * *self.wave_seconds,
                );
                out.scripts.send_to_target(tile.node, Show::Flood { delay });
                out.burst(
                    *self.sparks,
                    tile.centre,
                    color,
                    *self.sparks_per_tile,
                    delay,
                );
            }
        }
    }

    pub(super) fn draw(&self, game: &LinesToFillGame, out: &mut Outputs) {
        let with_symbols = out.services.shows_symbols();
        let (tweens, cell) = (&out.services.tweens, game.grid.spacing());
        let mut drawing = Drawing::default();
        for pipe in &game.pipes {
            pipe.draw(
                &self.pipes,
                cell,
                tweens.pulse(&game.pulse),
                tweens,
                &mut drawing,
            );
        }
        if with_symbols {
            drawing.dots.clear();
            for pipe in &game.pipes {
                for (step, centre) in pipe.covered(tweens).iter().enumerate() {
                    let width = cell * if step == 0 { 0.36 } else { 0.24 };
                    drawing.dots.extend(symbols::stamps(
                        pipe.line.into(),
                        *centre,
                        width,
                        0.065 * cell,
                    ));
                }
            }
        }
        let mut rings = Vec::new();
        if let Some((target, pulse)) = game.hint {
            let size = cell * (1.0 + 0.18 * tweens.pulse(&pulse));
            rings.push(Stamp::at(game.grid.centre(target), size, Color::WHITE));
            // What must be given up is dotted, from the ring to the head.
            let line = game
                .board()
                .line_at(target)
                .map_or(&[][..], |line| game.board().line(line));
            let surplus = line.iter().skip_while(|cell| **cell != target).skip(1);
            let dot = |at: &Cell| Stamp::at(game.grid.centre(*at), 0.2 * size, Color::WHITE);
            drawing.dots.extend(surplus.map(dot));
        }
        out.stamp(*self.pipe, drawing.pipes);
        out.stamp(*self.dot, drawing.dots);
        out.stamp(*self.hint_ring, rings);
    }
}
