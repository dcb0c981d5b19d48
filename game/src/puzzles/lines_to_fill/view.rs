//! How the board shows what has happened.

use super::{
    FloorTile, LinesToFillBoard, bridges::Bridge, checkpoints::Checkpoint, drawing::Drawing,
    game::LinesToFillGame, tile::Show, tubes::Tubes,
};
use crate::{
    draw::{Stamp, palette::pick, symbols},
    kit::{Outputs, grid::scripted},
    motion::Ease,
};
use fyrox::core::{algebra::Vector3, color::Color};
use quintet_rules::Cell;

/// Sparks from a checkpoint as it is passed.
const CHECKPOINT_SPARKS: u32 = 8;

impl LinesToFillBoard {
    /// Brings in the tiles of a new level and what stands on them, and hides the rest.
    pub(super) fn lay_tiles(&self, game: &mut LinesToFillGame, out: &mut Outputs) {
        for (node, _) in scripted::<FloorTile>(out.graph) {
            out.scripts.send_to_target(node.handle(), Show::Unused);
        }
        let (plan, grid) = (game.session.position().level(), &game.grid);
        let delay = |cell: Cell| {
            *self.wave_seconds * f32::from(cell.row + cell.col)
                / f32::from(plan.rows() + plan.cols())
        };
        let floor = grid.cells().filter(|cell| plan.is_floor(*cell));
        for tile in (floor.chain(plan.inner_walls())).filter_map(|cell| grid.tile(cell)) {
            let (wall, delay) = (!plan.is_floor(tile.cell), delay(tile.cell));
            out.scripts
                .send_to_target(tile.node, Show::Appear { wall, delay });
        }
        let tweens = &mut out.services.tweens;
        let entrance = |cell| Ease::Back.over(*self.wave_seconds).after(delay(cell));
        game.bridges = (plan.bridges())
            .map(|cell| Bridge::new(cell, grid.centre(cell), entrance(cell), tweens))
            .collect();
        game.checkpoints = (plan.checkpoints().iter().enumerate())
            .map(|(place, &cell)| Checkpoint::new(place, grid.centre(cell), entrance(cell), tweens))
            .collect();
        for start in plan.starts() {
            if let Some(tile) = game.grid.tile(start.cell) {
                let color = pick(&game.look.colors, start.color);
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
            // A bridge has two lines, and takes the colour of neither.
            if line != game.shown.line_at(tile.cell) && !board.level().is_bridge(tile.cell) {
                let color = line.map(|line| pick(&game.look.colors, line));
                out.scripts.send_to_target(tile.node, Show::Cover(color));
            }
        }
        let before = std::mem::replace(&mut game.stranded, board.stranded());
        for tile in game.grid.tiles() {
            let is_stranded = game.stranded.contains(&tile.cell);
            if is_stranded != before.contains(&tile.cell) && board.line_at(tile.cell).is_none() {
                out.scripts
                    .send_to_target(tile.node, Show::Strand(is_stranded));
            }
        }
        let tweens = &mut out.services.tweens;
        for pipe in &mut game.pipes {
            let path = board
                .line(pipe.line)
                .iter()
                .map(|cell| game.grid.centre(*cell));
            pipe.follow(path.collect(), &game.look, tweens);
            let held = game
                .drag
                .as_ref()
                .is_some_and(|drag| drag.color() == pipe.line);
            pipe.hold(held, &game.look, tweens);
        }
        for bridge in &mut game.bridges {
            bridge.follow(&board, &self.bridges, tweens);
        }
        for checkpoint in &mut game.checkpoints {
            checkpoint.follow(board.checkpoints_passed(), &self.checkpoints, tweens);
        }
        if tweens.has_ended(&game.pulse) {
            game.pulse = tweens.pulses(4, self.pipes.pulse_seconds);
        }
        game.shown = board;
    }

    /// Throws sparks from the checkpoints that have been passed since the board was last shown.
    pub(super) fn cheer(&self, game: &LinesToFillGame, out: &mut Outputs) {
        let passed = game
            .checkpoints
            .iter()
            .take(game.board().checkpoints_passed());
        for checkpoint in passed.skip(game.shown.checkpoints_passed()) {
            let color = pick(&game.look.colors, game.first_line());
            out.burst(
                *self.sparks,
                checkpoint.centre,
                color,
                CHECKPOINT_SPARKS,
                0.0,
            );
        }
    }

    /// Has a checkpoint turn the held line away, if one bars it from `next`. Says whether that has
    /// just begun or ended.
    pub(super) fn bar(&self, game: &mut LinesToFillGame, next: Cell, out: &mut Outputs) -> bool {
        let drag = game.drag.as_ref();
        let barring = drag.and_then(|drag| drag.board().checkpoint_barring(drag.color(), next));
        let is_news = std::mem::replace(&mut game.barring, barring) != barring;
        let cells = game.session.position().level().checkpoints();
        let mut checkpoints = cells.iter().zip(&mut game.checkpoints);
        if let Some((_, checkpoint)) = checkpoints.find(|(cell, _)| Some(**cell) == barring)
            && is_news
        {
            checkpoint.refuse(&self.checkpoints, &mut out.services.tweens);
            out.services.audio.play(&self.checkpoints.refusal, 1.0);
        }
        is_news
    }

    /// A burst from the head of `line`, which covered the last tile.
    pub(super) fn celebrate(&self, game: &LinesToFillGame, line: u8, out: &mut Outputs) {
        out.services.audio.play(&self.sounds.win, 1.0);
        let head = game.board().line(line).last().copied().unwrap_or_default();
        for (tile, distance) in game.grid.around(game.grid.centre(head)) {
            if let Some(line) = game.board().line_at(tile.cell) {
                let (color, delay) = (pick(&game.look.colors, line), distance * *self.wave_seconds);
                if game.picture.is_none() && !game.board().level().is_bridge(tile.cell) {
                    out.scripts.send_to_target(tile.node, Show::Flood { delay });
                }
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
        let mut drawing = Drawing {
            tweens,
            cell,
            pulse: tweens.pulse(&game.pulse),
            shadow: self.pipes.shadow,
            tubes: Tubes::default(),
            dots: Vec::new(),
        };
        let girth = 1.0 - tweens.value(&game.melted);
        if girth > 0.0 {
            drawing.shadow *= girth;
            self.draw_lines(game, girth, with_symbols, &mut drawing);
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
        // A cross as well as the tile's colour, for those who cannot tell that.
        let crosses = game.stranded.iter().map(|at| game.grid.centre(*at));
        (drawing.dots).extend(
            crosses.flat_map(|at| symbols::stamps(symbols::CROSS, at, 0.3 * cell, 0.07 * cell)),
        );
        let Drawing { tubes, dots, .. } = drawing;
        if let Some(shape) = out.shape(*self.pipe) {
            shape.set_mesh(tubes.0);
        }
        out.stamp(*self.dot, dots);
        out.stamp(*self.hint_ring, rings);
    }

    /// The pipes, bridges and checkpoints, from the ground up.
    fn draw_lines(
        &self,
        game: &LinesToFillGame,
        girth: f32,
        with_symbols: bool,
        drawing: &mut Drawing,
    ) {
        let pipes: Vec<_> = (game.pipes.iter())
            .filter_map(|pipe| pipe.extrude(&game.look, girth, drawing))
            .collect();
        (game.bridges.iter()).for_each(|bridge| bridge.draw_underpass(drawing));
        pipes.iter().for_each(|pipe| pipe.draw_shadow(drawing));
        pipes.iter().for_each(|pipe| pipe.draw(drawing));
        for bridge in &game.bridges {
            bridge.draw_deck(&self.bridges, drawing);
            pipes
                .iter()
                .for_each(|pipe| pipe.draw_over(bridge, drawing));
        }
        for checkpoint in &game.checkpoints {
            let color = pick(&game.look.colors, game.first_line());
            checkpoint.draw(&self.checkpoints, color, drawing);
        }

        let cell = drawing.cell;
        let is_clear = |at: &Vector3<f32>| {
            let bridges = game.bridges.iter().map(|bridge| bridge.centre);
            let checkpoints = game.checkpoints.iter().map(|checkpoint| checkpoint.centre);
            (bridges.chain(checkpoints)).all(|centre| (centre - at).norm() > cell / 2.0)
        };
        if !with_symbols {
            let spots = pipes.iter().flat_map(|pipe| pipe.spots());
            (drawing.dots).extend(spots.filter(|(at, _)| is_clear(at)).map(|(_, spot)| spot));
            return;
        }
        let mut mark = |line: u8, at, width: f32| {
            let (width, stroke) = (
                width * cell * girth,
                (0.27 * width).min(0.065) * cell * girth,
            );
            (drawing.dots).extend(symbols::stamps(line.into(), at, width, stroke));
        };
        for pipe in &game.pipes {
            let covered = pipe.covered(drawing.tweens).iter().enumerate();
            for (step, centre) in covered.filter(|(_, centre)| is_clear(centre)) {
                mark(pipe.line, *centre, if step == 0 { 0.36 } else { 0.24 });
            }
        }
        // A checkpoint's middle is taken, so its line's symbol goes in the corner of its tile.
        for checkpoint in &game.checkpoints {
            let corner = checkpoint.centre + Vector3::new(0.33, 0.0, -0.35) * cell;
            mark(game.first_line(), corner, 0.14);
        }
    }
}
