//! Fill the Gap for the editor. It has no end to reach, so the hint plays some sample games.
//! With a Journey, the search plays each level instead.

use super::{
    BoxSounds, ComboSounds, FillTheGapBoard, JourneySounds, PUZZLE, PieceFamily, Slot, Sounds,
    game::FillTheGapGame, layout::Layout, start,
};
use crate::{
    draw::palette::{faded, pick},
    kit::{Choice, Fault, Services, grid::scripted},
    study::{self, Opened, Picture, Solution, Subject},
};
use fyrox::{
    core::{color::Color, pool::Handle},
    scene::{graph::Graph, node::Node},
};
use quintet_rules::{
    Cell, Phase, Rules,
    fill_the_gap::{BOT_PLAYS, Board, Dealer, Pack},
};
use std::fs;

pub const SUBJECT: Subject = Subject {
    puzzle: &PUZZLE,
    register_editors: |editors| {
        editors.register_inheritable_inspectable::<Sounds>();
        editors.register_inheritable_inspectable::<BoxSounds>();
        editors.register_inheritable_inspectable::<ComboSounds>();
        editors.register_inheritable_inspectable::<JourneySounds>();
        editors.register_inheritable_inspectable::<PieceFamily>();
        editors.register_inheritable_vec_collection::<PieceFamily>();
    },
    preview,
    open,
    suggest: |_, _| None,
};

const GAMES: u32 = 15;
/// A sample game is stopped after this many pieces.
const LONGEST_GAME: usize = 200;

/// Each position of a game in which the hint is always followed.
fn sample_game(dealer: &Dealer, start: Board) -> impl Iterator<Item = Board> {
    let next = |board: &Board| Some(board.play(&dealer.make_move(board, board.hint()?)).ok()?.0);
    std::iter::successors(Some(start), next).take(LONGEST_GAME + 1)
}

/// Shows the block of each slot whose `filled` field is ticked.
fn preview(graph: &mut Graph) {
    let board = scripted::<FillTheGapBoard>(graph).next();
    let colors = board
        .map(|(_, board)| (*board.colors).clone())
        .unwrap_or_default();
    study::light(graph, |slot: &Slot| {
        vec![(
            *slot.block,
            faded(pick(&colors, *slot.color), f32::from(*slot.filled)),
        )]
    });
}

fn open(graph: &mut Graph, node: Handle<Node>, services: &mut Services) -> Opened {
    let script: FillTheGapBoard = study::script(graph, node)?;
    let mut layout = Layout::read(&script, graph)?;
    layout.frame(*script.tray, graph);
    let pack = layout
        .extras
        .journey
        .as_ref()
        .map(|(path, _)| read_pack(path));
    let pack = pack.transpose()?;
    let choice = Choice::default();
    let game = FillTheGapGame::open(
        &script.variant,
        layout.clone(),
        pack.as_ref(),
        &choice,
        services,
    )?;
    if layout.extras.lesson.is_some() && game.board().phase() != Phase::Playing {
        return Err("the lesson: none of its pieces fits".into());
    }
    let slots = layout.grid.scripts::<Slot>(graph);
    let easel = Easel {
        blocks: slots.map(|(cell, slot)| (cell, *slot.block)).collect(),
        colors: (*script.colors).clone(),
    };
    let dealer = game.dealer.clone();
    let solver: study::Solver = match pack {
        Some(pack) => {
            let starts = (1..=pack.last()).map(|number| start::level_start(&pack, number, &layout));
            let starts = starts.collect::<Result<Vec<_>, _>>()?;
            Box::new(move || solve_levels(&starts, &easel))
        }
        None => {
            let start = |seed| dealer.start(&layout.shape, layout.painted.iter().copied(), seed);
            let starts = (0..GAMES).map(|seed| layout.extras.apply(start(seed)));
            let starts = starts.collect::<Result<Vec<_>, _>>()?;
            Box::new(move || play_samples(&dealer, &starts, &easel))
        }
    };
    Ok((game.report(&script), solver))
}

fn read_pack(path: &str) -> Result<Pack, Fault> {
    let text = fs::read_to_string(path)
        .map_err(|error| format!("the pack \"{path}\" could not be read ({error})"))?;
    Ok(Pack::parse(&text).map_err(|error| format!("{path}, {error}"))?)
}

fn play_samples(dealer: &Dealer, starts: &[Board], easel: &Easel) -> Result<Solution, String> {
    let sample = |start: &Board| sample_game(dealer, start.clone());
    let mut lengths: Vec<_> = starts
        .iter()
        .map(|start| sample(start).count() - 1)
        .collect();
    lengths.sort_unstable();
    let summary = match lengths[lengths.len() / 2] {
        0 => {
            return Err("most games are over at once: no piece fits among the filled slots".into());
        }
        LONGEST_GAME => format!("playable; following hints places {LONGEST_GAME} pieces or more"),
        median => format!(
            "playable; following hints places about {}",
            study::count(median, "piece")
        ),
    };
    let step = |board: Board| {
        (
            format!("A sample game: score {}", board.score()),
            easel.picture(&board),
        )
    };
    Ok(Solution {
        summary,
        at_rest: None,
        steps: sample(&starts[0]).map(step).collect(),
    })
}

/// Each step is the start of one level.
fn solve_levels(starts: &[Board], easel: &Easel) -> Result<Solution, String> {
    let mut steps = Vec::new();
    for (number, start) in (1..).zip(starts) {
        let pieces = start
            .prove()
            .map_err(|fault| format!("in level {number}, {fault}"))?;
        let (pieces, wins) = (study::count(pieces, "piece"), start.bot_wins());
        let caption =
            format!("Level {number}: won with {pieces}; the bot wins {wins} of {BOT_PLAYS}");
        steps.push((caption, easel.picture(start)));
    }
    Ok(Solution {
        summary: format!(
            "{}, all won within par",
            study::count(starts.len(), "level")
        ),
        at_rest: starts.first().map(|start| easel.picture(start)),
        steps,
    })
}

/// Paints positions on the slots' blocks.
struct Easel {
    blocks: Vec<(Cell, Handle<Node>)>,
    colors: Vec<Color>,
}

impl Easel {
    /// A gem is a white block, and ice a faint one.
    fn picture(&self, board: &Board) -> Picture {
        let goal = board.goal().unwrap_or_default();
        let color = |cell| match board.color_at(cell) {
            Some(_) if goal.has_gem(cell) => Color::WHITE,
            Some(color) => pick(&self.colors, color),
            None => faded(Color::WHITE, 0.2 * f32::from(goal.layers(cell))),
        };
        let lights = self
            .blocks
            .iter()
            .map(|(cell, block)| (*block, color(*cell)));
        study::picture(lights.collect(), Vec::new())
    }
}
