//! Lights Out for the editor: a shortest solution, and starts of a chosen par.

use super::{
    Celebration, LightButton, LightsOutBoard, LightsWiring, MarkColors, PUZZLE, Pattern, Sounds,
    Twists, WiringSounds, button::Lamp, game::LightsOutGame, layout::Layout, marks::Marks,
};
use crate::{
    draw::Stamp,
    kit::{Choice, Fault, Services, Start, grid::scripted},
    study::{self, Edit, Offer, Opened, Picture, Solution, Subject, Suggester, Value, count},
};
use fyrox::{
    core::{color::Color, pool::Handle},
    scene::{graph::Graph, node::Node},
};
use quintet_rules::{
    Cell, Rules,
    lights_out::{Board, Difficulty, States, generate},
};

pub const SUBJECT: Subject = Subject {
    puzzle: &PUZZLE,
    register_editors: |editors| {
        editors.register_inheritable_inspectable::<Celebration>();
        editors.register_inheritable_inspectable::<super::Difficulty>();
        editors.register_inheritable_inspectable::<super::HoldPreview>();
        editors.register_inheritable_inspectable::<Sounds>();
        editors.register_inheritable_inspectable::<Twists>();
        editors.register_inheritable_inspectable::<MarkColors>();
        editors.register_inheritable_inspectable::<WiringSounds>();
        editors.register_inheritable_enum::<Pattern, _>();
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
    /// Each button's cell, its cap and halo, and its colours.
    buttons: Vec<(Cell, [Handle<Node>; 2], [Color; 2])>,
    /// The wiring's ink, and its colours.
    marks: Option<(Handle<Node>, MarkColors)>,
    ring: (Handle<Node>, Color),
}

impl Lamps {
    fn read(script: &LightsOutBoard, graph: &Graph) -> Result<Self, Fault> {
        let layout = Layout::read(script, graph)?;
        let buttons = layout.grid.scripts::<LightButton>(graph);
        Ok(Self {
            buttons: buttons
                .map(|(cell, button)| (cell, [*button.cap, *button.halo], button.colors()))
                .collect(),
            marks: scripted::<LightsWiring>(graph)
                .next()
                .map(|(_, wiring)| (*wiring.ink, *wiring.colors)),
            ring: (*script.hint_ring, *script.hint_color),
            layout,
        })
    }

    fn show(&self, board: &Board, next: Option<Cell>) -> Picture {
        let lamps = self
            .buttons
            .iter()
            .map(|&(cell, _, colors)| (cell, Lamp::at_rest(board.light(cell).into(), colors)));
        let lights = (self.buttons.iter().zip(lamps.clone()))
            .flat_map(|((_, shapes, _), (_, lamp))| shapes.map(|shape| (shape, lamp.light())));
        let marks = self.marks.map(|(ink, colors)| {
            (
                ink,
                Marks::new(&self.layout, board.shape(), colors).ink(lamps),
            )
        });
        let (ring, color) = self.ring;
        let stamp =
            next.map(|cell| Stamp::at(self.layout.face(cell), self.layout.grid.spacing(), color));
        let stamps = marks.into_iter().chain([(ring, Vec::from_iter(stamp))]);
        study::picture(lights.collect(), stamps.collect())
    }
}

/// Lights each button as it is painted, and shows any wiring.
fn preview(graph: &mut Graph) {
    study::light(graph, |button: &LightButton| {
        let light = Lamp::at_rest(button.painted_light().into(), button.colors()).light();
        vec![(*button.cap, light), (*button.halo, light)]
    });
    for picture in [wiring_picture(graph), toy_picture(graph)]
        .into_iter()
        .flatten()
    {
        picture(graph);
    }
}

fn toy_picture(graph: &Graph) -> Option<Picture> {
    let (_, toy) = scripted::<super::LightsToy>(graph).next()?;
    let layout = Layout::read(scripted(graph).next()?.1, graph).ok()?;
    let stamps = vec![(*toy.plastic, toy.stamps(layout.case?, None))];
    Some(study::picture(Vec::new(), stamps))
}

fn wiring_picture(graph: &Graph) -> Option<Picture> {
    scripted::<LightsWiring>(graph).next()?;
    let lamps = Lamps::read(scripted(graph).next()?.1, graph).ok()?;
    Some(lamps.show(&lamps.layout.painted().ok()?, None))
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
    let report = game.report(&script);
    let solver = move || {
        let presses = board.shortest_solution().unwrap_or_default();
        let mut summary = format!("solvable, shortest {}", count(presses.len(), "move"));
        if !is_painted {
            let top = script.difficulty.climb_levels.max(2);
            let level = lamps
                .layout
                .level(&script, top)
                .map_err(|fault| fault.to_string())?;
            let par = level.shortest_solution().unwrap_or_default().len();
            summary += &format!(" in level 1 and {par} in level {top}");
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
    Ok((report, Box::new(solver)))
}

fn suggest(graph: &Graph, node: Handle<Node>) -> Option<Suggester> {
    let lamps = Lamps::read(graph[node].try_get_script()?, graph).ok()?;
    let shape = lamps.layout.painted().ok()?.shape().clone();
    let states = shape.wiring().states;
    let range = 1..=lamps.buttons.len() as u32 * u32::from(states.count() - 1);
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
        let fields = [("lit", 1), ("double", 2)].into_iter();
        let fields = fields.take(if states == States::Three { 2 } else { 1 });
        let edits = tiles.flat_map(|tile| {
            fields.clone().map(move |(field, light)| Edit {
                node: tile.node,
                field,
                value: Value::Flag(board.light(tile.cell) == light),
            })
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
