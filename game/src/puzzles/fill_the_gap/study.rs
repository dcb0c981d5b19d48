//! Fill the Gap for the editor. It has no end to reach, so the hint plays some sample games.
//! With a Journey, the search plays each level instead.

use super::{
    BoxSounds, ComboSounds, FillTheGapBoard, JourneySounds, PUZZLE, PieceFamily, Slot, Sounds,
    easel::Easel, extras::Readout, game::FillTheGapGame, layout::Layout, start,
};
use crate::{
    kit::{Choice, Fault, Services, grid::scripted},
    study::{self, Edit, Offer, Opened, Picture, Solution, Subject, Suggester, Value},
};
use fyrox::{
    core::pool::Handle,
    scene::{graph::Graph, node::Node},
};
use quintet_rules::{
    Phase, Rules,
    fill_the_gap::{BOT_PLAYS, Board, Dealer, Dealing, Draft, Mode, Pack},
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
    suggest,
};

const GAMES: u32 = 15;
/// How many runs one press of Suggest tries, and the shortest of them.
const RUNS: u32 = 24;
const FEWEST_DEALS: u32 = 3;
/// A sample game is stopped after this many pieces.
const LONGEST_GAME: usize = 200;

/// Each position of a game in which the hint is always followed.
fn sample_game(dealer: &Dealer, start: Board) -> impl Iterator<Item = Board> {
    let next = |board: &Board| Some(board.play(&dealer.make_move(board, board.hint()?)).ok()?.0);
    std::iter::successors(Some(start), next).take(LONGEST_GAME + 1)
}

/// Shows each slot's block, gem or ice.
fn preview(graph: &mut Graph) {
    let board = scripted::<FillTheGapBoard>(graph).next();
    let board = board.map(|(_, board)| board.clone()).unwrap_or_default();
    let easel = Easel::new(&board, graph);
    let paint = scripted::<Slot>(graph).map(|(node, slot)| (node.handle(), slot.paint()));
    easel.show(paint.collect::<Vec<_>>())(graph);
}

fn open(graph: &mut Graph, node: Handle<Node>, services: &mut Services) -> Opened {
    let script: FillTheGapBoard = study::script(graph, node)?;
    let mut layout = Layout::read(&script, graph)?;
    layout.frame(*script.tray, graph);
    let pack = layout.extras.pack_path().map(read_pack).transpose()?;
    let pack = pack.or(start::painted_pack(&layout)?);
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
    let easel = Easel::new(&script, graph);
    let grid = layout.grid.clone();
    let dealer = game.dealer.clone();
    let solver: study::Solver = match pack {
        Some(pack) => {
            let starts = (1..=pack.last()).map(|number| start::level_start(&pack, number, &layout));
            let starts = starts.collect::<Result<Vec<_>, _>>()?;
            Box::new(move || solve_levels(&starts, &|board| easel.picture(board, &grid)))
        }
        None => {
            let start = |seed| dealer.start(&layout.shape, layout.blocks(), seed);
            let starts = (0..GAMES).map(|seed| layout.extras.apply(start(seed)));
            let starts = starts.collect::<Result<Vec<_>, _>>()?;
            Box::new(move || play_samples(&dealer, &starts, &|board| easel.picture(board, &grid)))
        }
    };
    Ok((game.report(&script), solver))
}

fn read_pack(path: &str) -> Result<Pack, Fault> {
    let text = fs::read_to_string(path)
        .map_err(|error| format!("the pack \"{path}\" could not be read ({error})"))?;
    Ok(Pack::parse(&text).map_err(|error| format!("{path}, {error}"))?)
}

fn play_samples(
    dealer: &Dealer,
    starts: &[Board],
    picture: &dyn Fn(&Board) -> Picture,
) -> Result<Solution, String> {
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
            picture(&board),
        )
    };
    Ok(Solution {
        summary,
        at_rest: None,
        steps: sample(&starts[0]).map(step).collect(),
    })
}

/// Each step is the start of one level.
fn solve_levels(starts: &[Board], picture: &dyn Fn(&Board) -> Picture) -> Result<Solution, String> {
    let mut steps = Vec::new();
    for (number, start) in (1..).zip(starts) {
        let pieces = start
            .prove()
            .map_err(|fault| format!("in level {number}, {fault}"))?;
        let (pieces, wins) = (study::count(pieces, "piece"), start.bot_wins());
        let caption =
            format!("Level {number}: won with {pieces}; the bot wins {wins} of {BOT_PLAYS}");
        steps.push((caption, picture(start)));
    }
    Ok(Solution {
        summary: format!(
            "{}, all won within par",
            study::count(starts.len(), "level")
        ),
        at_rest: starts.first().map(|start| picture(start)),
        steps,
    })
}

/// Runs of pieces for a painted level, from the board's own set.
fn suggest(graph: &Graph, node: Handle<Node>) -> Option<Suggester> {
    let layout = Layout::read(graph[node].try_get_script()?, graph).ok()?;
    let (journey, Readout { node, .. }) = layout.extras.journey.clone()?;
    let draft = Draft::new(layout.paint.iter().copied(), *journey.score).ok();
    let draft = draft.filter(|_| layout.extras.pack_path().is_none())?;
    let dealer = Dealer {
        set: layout.set,
        mode: Mode::Standard,
    };
    let candidates = move |_, round: u32| {
        let runs = (0..RUNS).filter_map(|run| {
            let seed = round.wrapping_mul(RUNS).wrapping_add(run);
            draft.deal(&dealer, &layout.shape, FEWEST_DEALS + run % 8, seed)
        });
        (runs.map(|run| (100 - 100 * run.bot_wins / BOT_PLAYS, run))).collect()
    };
    let offer = move |difficulty, Dealing { pieces, par, .. }: &Dealing| {
        let length = study::count(pieces.split(' ').count(), "piece");
        let fields = [
            ("pieces", Value::Text(pieces.clone())),
            ("par", Value::Number(*par as u8)),
        ];
        Offer {
            caption: format!("Loses {difficulty}%, {length}"),
            difficulty,
            picture: study::picture(Vec::new(), Vec::new()),
            edits: fields
                .map(|(field, value)| Edit { node, field, value })
                .into(),
        }
    };
    Some(Suggester::new("Bot loses, %", 0..=100, candidates, offer))
}
