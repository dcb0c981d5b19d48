//! Lines to Fill for the editor: a solution, and starts that the casual bot finds as hard as asked.

use super::{
    BridgeLook, CheckpointLook, FloorTile, LinesToFillBoard, PUZZLE, PipeLook, Sounds,
    game::{LinesToFillGame, check_floor, painted_level},
    numerals,
};
use crate::{
    draw::{
        Stamp,
        palette::{mix, pick},
        symbols::INK,
    },
    kit::{Choice, Grid, Services, Start, grid::scripted, read_file},
    study::{self, Edit, Offer, Opened, Picture, Solution, Subject, Suggester, Value, count},
};
use fyrox::{
    asset::io::FsResourceIo,
    core::{algebra::Vector3, color::Color, futures::executor::block_on, pool::Handle},
    scene::{graph::Graph, node::Node},
};
use quintet_rules::{
    Cell,
    lines_to_fill::{
        BRIDGE, FIRST_CHECKPOINT, Level, LineOrder, MAX_LINES, MAX_SIDE, Pack, Solving, casual_wins,
    },
};
use std::sync::Arc;

pub const SUBJECT: Subject = Subject {
    puzzle: &PUZZLE,
    register_editors: |editors| {
        editors.register_inheritable_inspectable::<PipeLook>();
        editors.register_inheritable_inspectable::<BridgeLook>();
        editors.register_inheritable_inspectable::<CheckpointLook>();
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
    dot: Handle<Node>,
    look: PipeLook,
    rails: Color,
}

impl Floor {
    fn read(script: &LinesToFillBoard, grid: Grid, graph: &Graph) -> Self {
        let tiles = grid.scripts::<FloorTile>(graph);
        Self {
            slabs: tiles
                .map(|(cell, tile)| (cell, *tile.slab, [*tile.floor_color, *tile.wall_color]))
                .collect(),
            dot: *script.dot,
            rails: script.bridges.rails,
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
        stamps.extend(self.marks(level));
        study::picture(lights.collect(), vec![(self.dot, stamps)])
    }

    /// The rails of each bridge, and the number of each checkpoint.
    fn marks(&self, level: &Level) -> Vec<Stamp> {
        let (side, mut stamps) = (self.grid.spacing(), Vec::new());
        for centre in level.bridges().map(|cell| self.grid.centre(cell)) {
            stamps.extend([-0.36, 0.36].map(|z| {
                let [from, to] = [-0.45, 0.45].map(|x| centre + Vector3::new(x, 0.0, z) * side);
                Stamp::between(from, to, 0.12 * side, self.rails)
            }));
        }
        for (place, cell) in level.checkpoints().iter().enumerate() {
            let centre = self.grid.centre(*cell);
            stamps.push(Stamp::at(centre, 0.66 * side, Color::WHITE));
            stamps.extend(numerals::stamps(place, centre, 0.32 * side, INK));
        }
        stamps
    }
}

/// A board may leave out the sounds of a rule that `level` does not use.
fn check_sounds(script: &LinesToFillBoard, level: &Level) -> Result<(), String> {
    let (bridges, checkpoints) = (level.bridges().count(), level.checkpoints().len());
    let sounds = [
        ("bridges.sound", bridges, &script.bridges.sound),
        ("checkpoints.sound", checkpoints, &script.checkpoints.sound),
        (
            "checkpoints.refusal",
            checkpoints,
            &script.checkpoints.refusal,
        ),
    ];
    for (name, uses, sound) in sounds {
        if uses > 0 && !sound.as_ref().is_some_and(|sound| sound.is_ok()) {
            return Err(format!(
                "the sound {name} is not set, or its file is missing"
            ));
        }
    }
    Ok(())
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
    let (colors, deck) = board
        .map(|(_, board)| (board.pipes.colors.clone(), board.bridges.deck))
        .unwrap_or_default();
    study::light(graph, |tile: &FloorTile| {
        let color = match tile.number() {
            0 => *tile.wall_color,
            1 => *tile.floor_color,
            BRIDGE => deck,
            FIRST_CHECKPOINT.. => mix(*tile.floor_color, pick(&colors, 0), 0.4),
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
    for level in pack.iter().flat_map(Pack::levels).chain([&level]) {
        check_sounds(&script, level)?;
    }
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
    let renumber = |number| match number {
        BRIDGE.. => number,
        _ => numbers.next().unwrap_or(1),
    };
    let outline = painted_level(&mut grid, graph, renumber).ok()?;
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
        let number = |cell: Cell| rows[usize::from(cell.row)][usize::from(cell.col)];
        let tiles = (floor.grid.tiles().iter())
            .filter(|tile| level.is_floor(tile.cell) && number(tile.cell) < BRIDGE);
        let edits = tiles.map(|tile| Edit {
            node: tile.node,
            field: "painted",
            value: Value::Number(number(tile.cell)),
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
