//! Lines to Fill for the editor: a solution, and starts that the casual bot finds as hard as asked.

use super::{
    FloorTile, LinesToFillBoard, PUZZLE, PipeLook, Sounds,
    game::{LinesToFillGame, check_floor, painted_level},
};
use crate::{
    draw::{Stamp, palette::pick},
    kit::{Choice, Grid, Services, Start, grid::scripted, read_file},
    study::{self, Edit, Offer, Opened, Picture, Solution, Subject, Suggester, Value, count},
};
use fyrox::{
    asset::io::FsResourceIo,
    core::{color::Color, futures::executor::block_on, pool::Handle},
    scene::{graph::Graph, node::Node},
};
use quintet_rules::{
    Cell,
    lines_to_fill::{Level, LineOrder, MAX_LINES, MAX_SIDE, Pack, Solving, casual_wins},
};
use std::sync::Arc;

pub const SUBJECT: Subject = Subject {
    puzzle: &PUZZLE,
    register_editors: |editors| {
        editors.register_inheritable_inspectable::<PipeLook>();
        editors.register_inheritable_inspectable::<Sounds>();
    },
    preview,
    open,
    suggest,
};

/// The bot's plays of a level, in each line order.
const PLAYS: u32 = 100;
/// How many starts are measured for one round of suggestions.
const CANDIDATES: usize = 120;

/// What is needed to show any level on the scene's tiles.
#[derive(Clone)]
struct Floor {
    grid: Grid,
    /// Each tile's cell and shape, and its colours as floor and as wall.
    slabs: Vec<(Cell, Handle<Node>, [Color; 2])>,
    pipe: Handle<Node>,
    look: super::PipeLook,
}

impl Floor {
    fn read(script: &LinesToFillBoard, grid: Grid, graph: &Graph) -> Self {
        let tiles = grid.scripts::<FloorTile>(graph);
        Self {
            slabs: tiles
                .map(|(cell, tile)| (cell, *tile.slab, [*tile.floor_color, *tile.wall_color]))
                .collect(),
            pipe: *script.pipe,
            look: (*script.pipes).clone(),
            grid,
        }
    }

    /// `lines` are in the order of the level's starts.
    fn show(&self, level: &Level, lines: &[Vec<Cell>]) -> Picture {
        let lights = (self.slabs.iter()).map(|(cell, slab, [floor, wall])| {
            (*slab, if level.is_floor(*cell) { *floor } else { *wall })
        });
        let mut stamps = Vec::new();
        for (index, start) in level.starts().iter().enumerate() {
            let (color, side) = (pick(&self.look.colors, start.color), self.grid.spacing());
            for ends in lines
                .get(index)
                .into_iter()
                .flat_map(|line| line.windows(2))
            {
                stamps.push(Stamp::between(
                    self.grid.centre(ends[0]),
                    self.grid.centre(ends[1]),
                    self.look.width * side,
                    color,
                ));
            }
            stamps.push(Stamp::at(
                self.grid.centre(start.cell),
                self.look.start_width * side,
                color,
            ));
        }
        study::picture(lights.collect(), vec![(self.pipe, stamps)])
    }
}

/// How many plays in a hundred the casual bot loses.
fn difficulty(level: &Level) -> u32 {
    let wins: u32 = LineOrder::ALL
        .map(|order| casual_wins(level, order, PLAYS, 0))
        .iter()
        .sum();
    100 - wins * 100 / (2 * PLAYS)
}

/// Shows each tile as it is painted.
fn preview(graph: &mut Graph) {
    let board = scripted::<LinesToFillBoard>(graph).next();
    let colors = board
        .map(|(_, board)| board.pipes.colors.clone())
        .unwrap_or_default();
    study::light(graph, |tile: &FloorTile| {
        let color = match *tile.painted {
            0 => *tile.wall_color,
            1 => *tile.floor_color,
            start => pick(&colors, start - 2),
        };
        vec![(*tile.slab, color)]
    });
}

fn open(graph: &mut Graph, node: Handle<Node>, services: &mut Services) -> Opened {
    let script: LinesToFillBoard = study::script(graph, node)?;
    let pack = match *script.start {
        Start::Levels => Some(block_on(read_file(
            Arc::new(FsResourceIo),
            (*script.pack).clone(),
            Pack::parse,
        ))?),
        Start::Painted => None,
    };
    let game = LinesToFillGame::open(
        &script,
        pack.as_ref(),
        &Choice::level(Some(1)),
        graph,
        services,
    )?;
    let (level, floor) = (
        game.board().level().clone(),
        Floor::read(&script, game.grid.clone(), graph),
    );
    let solver = move || {
        let solved = |level: &Level| match level.solve() {
            Solving::Solved(lines) => check_floor(level, &floor.grid).map(|()| lines),
            Solving::Impossible => Err("no lines can cover every tile".to_owned()),
            Solving::GaveUp => Err("the solver gave up, so there would be no hints".to_owned()),
        };
        for (number, level) in (1..).zip(pack.iter().flat_map(Pack::levels)) {
            solved(level).map_err(|fault| format!("level {number} of the pack: {fault}"))?;
        }
        let lines = solved(&level)?;
        let summary = match &pack {
            Some(pack) => format!("solvable, {} in the pack", count(pack.len(), "level")),
            None => format!(
                "solvable with {}; a casual bot loses {}%",
                count(lines.iter().filter(|line| line.len() > 1).count(), "line"),
                difficulty(&level)
            ),
        };
        let mut drawn: Vec<_> = lines.iter().map(|line| line[..1].to_vec()).collect();
        let mut steps = vec![("The start".to_owned(), floor.show(&level, &drawn))];
        for (index, line) in lines.iter().enumerate() {
            for cell in &line[1..] {
                drawn[index].push(*cell);
                steps.push((
                    format!(
                        "Line {} to row {}, column {}",
                        index + 1,
                        cell.row,
                        cell.col
                    ),
                    floor.show(&level, &drawn),
                ));
            }
        }
        Ok(Solution {
            summary,
            at_rest: None,
            steps,
        })
    };
    Ok((game.report(&script), Box::new(solver)))
}

fn suggest(graph: &Graph, node: Handle<Node>) -> Option<Suggester> {
    let script: &LinesToFillBoard = graph[node].try_get_script()?;
    let mut grid = Grid::read::<FloorTile>(graph, *script.spacing, MAX_SIDE).ok()?;
    let starts = grid
        .scripts::<FloorTile>(graph)
        .filter(|(_, tile)| *tile.painted > 1)
        .count();
    // The outline may have no starts yet, or two of one number. One stand-in makes it a level.
    let mut numbers = [2].into_iter().chain(std::iter::repeat(1));
    let outline = painted_level(&mut grid, graph, |_| numbers.next().unwrap_or(1)).ok()?;
    let floor = Floor::read(script, grid, graph);
    let candidates = move |_, seed| {
        // As many lines as are painted, or else the fewest that this floor allows.
        let tried = [starts as u8]
            .into_iter()
            .filter(|lines| *lines > 0)
            .chain(1..=MAX_LINES);
        let mut found = tried.map(|lines| {
            outline
                .restarts(lines, seed)
                .take(CANDIDATES)
                .collect::<Vec<_>>()
        });
        let levels = found.find(|levels| !levels.is_empty()).unwrap_or_default();
        levels
            .into_iter()
            .map(|level| (difficulty(&level), level))
            .collect()
    };
    let offer = move |difficulty, level: &Level| {
        let rows = level.to_rows();
        let tiles = floor
            .grid
            .tiles()
            .iter()
            .filter(|tile| level.is_floor(tile.cell));
        let edits = tiles.map(|tile| Edit {
            node: tile.node,
            field: "painted",
            value: Value::Number(rows[usize::from(tile.cell.row)][usize::from(tile.cell.col)]),
        });
        Offer {
            caption: format!(
                "Loses {difficulty}%, {}",
                count(level.starts().len(), "line")
            ),
            difficulty,
            picture: floor.show(level, &[]),
            edits: edits.chain([Edit::play_as_painted(node)]).collect(),
        }
    };
    Some(Suggester::new(
        "Casual bot loses, %",
        0..=100,
        candidates,
        offer,
    ))
}
