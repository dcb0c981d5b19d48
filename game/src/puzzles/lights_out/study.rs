//! Lights Out for the editor: a shortest solution, and starts of a chosen par.

use super::{
    Celebration, LightButton, LightsOutBoard, PUZZLE, Sounds,
    game::{Layout, LightsOutGame},
};
use crate::{
    draw::{Stamp, palette::faded},
    kit::{Choice, Fault, Services, Start},
    study::{self, Edit, Offer, Opened, Picture, Solution, Subject, Suggester, Value, count},
};
use fyrox::{
    core::{color::Color, pool::Handle},
    scene::{graph::Graph, node::Node},
};
use quintet_rules::{
    Cell, Rules,
    lights_out::{Board, Difficulty, Shape, generate},
};

pub const SUBJECT: Subject = Subject {
    puzzle: &PUZZLE,
    register_editors: |editors| {
        editors.register_inheritable_inspectable::<Celebration>();
        editors.register_inheritable_inspectable::<super::Difficulty>();
        editors.register_inheritable_inspectable::<Sounds>();
    },
    preview,
    open,
    suggest,
};

/// How many boards are made for one round of suggestions.
const CANDIDATES: u32 = 12;

/// What is needed to show any board on the scene's buttons.
#[derive(Clone)]
struct Lamps {
    layout: Layout,
    /// Each button's cell, its cap and halo, and its colour.
    buttons: Vec<(Cell, [Handle<Node>; 2], Color)>,
    ring: (Handle<Node>, Color),
}

impl Lamps {
    fn read(script: &LightsOutBoard, graph: &Graph) -> Result<Self, Fault> {
        let layout = Layout::read(script, graph)?;
        let buttons = layout.grid.scripts::<LightButton>(graph);
        Ok(Self {
            buttons: buttons
                .map(|(cell, button)| (cell, [*button.cap, *button.halo], *button.lit_color))
                .collect(),
            ring: (*script.hint_ring, *script.hint_color),
            layout,
        })
    }

    fn show(&self, board: &Board, next: Option<Cell>) -> Picture {
        let lights = self.buttons.iter().flat_map(|(cell, shapes, color)| {
            shapes.map(|shape| (shape, faded(*color, f32::from(board.is_lit(*cell)))))
        });
        let (ring, color) = self.ring;
        let stamp =
            next.map(|cell| Stamp::at(self.layout.face(cell), self.layout.grid.spacing(), color));
        study::picture(lights.collect(), vec![(ring, Vec::from_iter(stamp))])
    }
}

/// Lights each button whose `lit` field is ticked.
fn preview(graph: &mut Graph) {
    study::light(graph, |button: &LightButton| {
        let light = faded(*button.lit_color, f32::from(*button.lit));
        vec![(*button.cap, light), (*button.halo, light)]
    });
}

fn open(graph: &mut Graph, node: Handle<Node>, services: &mut Services) -> Opened {
    let script: LightsOutBoard = study::script(graph, node)?;
    let lamps = Lamps::read(&script, graph)?;
    let game = LightsOutGame::open(
        &script,
        lamps.layout.clone(),
        &Choice::level(Some(1)),
        services,
    )?;
    let (mut board, is_painted) = (game.board().clone(), *script.start == Start::Painted);
    let (shape, curve) = (
        Shape::new(lamps.layout.grid.cells())?,
        Difficulty::from(&*script.difficulty),
    );
    let solver = move || {
        let presses = board.shortest_solution().unwrap_or_default();
        let mut summary = format!("solvable, shortest {}", count(presses.len(), "move"));
        if !is_painted {
            let top = curve.climb_levels.max(2);
            summary += &format!(
                " in level 1 and {} in level {top}",
                generate(&shape, &curve, top).par
            );
        }
        let mut steps = Vec::new();
        for cell in presses {
            steps.push((
                format!("Press row {}, column {}", cell.row, cell.col),
                lamps.show(&board, Some(cell)),
            ));
            (board, _) = board.play(&cell).map_err(|error| error.to_string())?;
        }
        steps.push(("Solved".into(), lamps.show(&board, None)));
        Ok(Solution {
            summary,
            at_rest: None,
            steps,
        })
    };
    Ok((game.report(&script), Box::new(solver)))
}

fn suggest(graph: &Graph, node: Handle<Node>) -> Option<Suggester> {
    let lamps = Lamps::read(graph[node].try_get_script()?, graph).ok()?;
    let shape = Shape::new(lamps.layout.grid.cells()).ok()?;
    let range = 1..=lamps.buttons.len() as u32;
    let candidates = move |par: u32, seed: u32| {
        let level_ground = Difficulty {
            climb_levels: 0,
            endless_min_par: par,
            endless_max_par: par,
            min_presses: par,
            max_presses: 2 * par,
            ..Difficulty::default()
        };
        let levels = (1..=CANDIDATES).map(|nth| {
            generate(
                &shape,
                &level_ground,
                seed.wrapping_mul(CANDIDATES).wrapping_add(nth),
            )
        });
        levels.map(|level| (level.par, level.board)).collect()
    };
    let offer = move |par, board: &Board| {
        let tiles = lamps.layout.grid.tiles().iter();
        let lit = tiles.clone().filter(|tile| board.is_lit(tile.cell)).count();
        let edits = tiles.map(|tile| Edit {
            node: tile.node,
            field: "lit",
            value: Value::Flag(board.is_lit(tile.cell)),
        });
        Offer {
            caption: format!("Par {par}, {lit} lit"),
            difficulty: par,
            picture: lamps.show(board, None),
            edits: edits.chain([Edit::play_as_painted(node)]).collect(),
        }
    };
    Some(Suggester::new("Par", range, candidates, offer))
}
