//! Fill the Gap for the editor. It has no end to reach, so the hint plays some sample games.

use super::{
    FillTheGapBoard, PUZZLE, PieceFamily, Slot, Sounds, game::FillTheGapGame, layout::Layout,
};
use crate::{
    draw::palette::{faded, pick},
    kit::{Choice, Services, grid::scripted},
    study::{self, Opened, Solution, Subject},
};
use fyrox::{
    core::{color::Color, pool::Handle},
    scene::{graph::Graph, node::Node},
};
use quintet_rules::{
    Rules,
    fill_the_gap::{Board, Dealer},
};

pub const SUBJECT: Subject = Subject {
    puzzle: &PUZZLE,
    register_editors: |editors| {
        editors.register_inheritable_inspectable::<Sounds>();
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
    let blocks: Vec<_> = layout
        .grid
        .scripts::<Slot>(graph)
        .map(|(cell, slot)| (cell, *slot.block))
        .collect();
    let game = FillTheGapGame::open(
        &script.variant,
        layout.clone(),
        &Choice::default(),
        services,
    )?;
    let (dealer, colors) = (game.dealer.clone(), (*script.colors).clone());
    let solver = move || {
        let sample = |seed| {
            sample_game(
                &dealer,
                dealer.start(&layout.shape, layout.painted.iter().copied(), seed),
            )
        };
        let mut lengths: Vec<_> = (0..GAMES).map(|seed| sample(seed).count() - 1).collect();
        lengths.sort_unstable();
        let summary = match lengths[lengths.len() / 2] {
            0 => {
                return Err(
                    "most games are over at once: no piece fits among the filled slots".into(),
                );
            }
            LONGEST_GAME => {
                format!("playable; following hints places {LONGEST_GAME} pieces or more")
            }
            median => format!(
                "playable; following hints places about {}",
                study::count(median, "piece")
            ),
        };
        let steps = sample(0).map(|board| {
            let color = |cell| {
                board
                    .color_at(cell)
                    .map_or(Color::TRANSPARENT, |color| pick(&colors, color))
            };
            let lights = blocks.iter().map(|(cell, block)| (*block, color(*cell)));
            (
                format!("A sample game: score {}", board.score()),
                study::picture(lights.collect(), Vec::new()),
            )
        });
        Ok(Solution {
            summary,
            at_rest: None,
            steps: steps.collect(),
        })
    };
    Ok((game.report(&script), Box::new(solver)))
}
