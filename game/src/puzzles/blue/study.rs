//! Blue for the editor: the game's own search, run to its end.

use super::{
    BlueLevel, Mechanic, PUZZLE, Role, Sounds, Timing, cue::Cue, frame::Frame, game::BlueGame,
    set::Set,
};
use crate::{
    draw::Figure,
    kit::{Choice, Services, grid::scripted},
    motion::{Tween, Tweens},
    study::{self, Opened, Picture, Solution, Subject, count},
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use quintet_rules::{
    Rules,
    blue::{Direction, Gesture, Grip, Move, Position, Search, Verdict},
};
use std::sync::Arc;

pub const SUBJECT: Subject = Subject {
    puzzle: &PUZZLE,
    register_editors: |editors| {
        editors.register_inheritable_enum::<Mechanic, _>();
        editors.register_inheritable_enum::<Role, _>();
        editors.register_inheritable_inspectable::<Sounds>();
        editors.register_inheritable_inspectable::<Timing>();
    },
    preview,
    open,
    suggest: |_, _| None,
};

/// Shows in the editor what the player first sees. While the level is at fault, its shapes show
/// as they are saved.
fn preview(graph: &mut Graph) {
    let Some((_, level)) = scripted::<BlueLevel>(graph).next() else {
        return;
    };
    match Set::read(level, graph) {
        Ok(set) => set.show(Frame::still(&set, &set.start).paint(), graph),
        Err(_) => {
            let figures = graph
                .linear_iter_mut()
                .filter_map(|node| node.cast_mut::<Figure>());
            figures.for_each(|figure| figure.drawing = None);
        }
    }
}

fn open(graph: &mut Graph, node: Handle<Node>, services: &mut Services) -> Opened {
    let script: BlueLevel = study::script(graph, node)?;
    let set = Arc::new(Set::read(&script, graph)?);
    let report = BlueGame::open(&script, (*set).clone(), &Choice::default(), services).report();
    let solver = move || {
        let (search, mut position) = (Search::completed(&set.start), set.start.clone());
        let shortest = match search.verdict(&position) {
            Verdict::Solvable(moves) => count(moves as usize, "move"),
            Verdict::DeadEnd => return Err(super::UNSOLVABLE.into()),
            _ => {
                return Err(
                    "it has too many positions to search, so there would be no hints".into(),
                );
            }
        };
        let mut steps = Vec::new();
        while let Some(mv) = search.next_move(&position) {
            let name = &set.names[mv.part];
            let caption = match mv.gesture {
                Gesture::Tap if position.grip(mv.part) == Some(Grip::Hold) => {
                    format!("Hold {name}")
                }
                Gesture::Swipe(way) if position.grip(mv.part) == Some(Grip::Turn) => match way {
                    Direction::Right => format!("Turn {name} clockwise"),
                    _ => format!("Turn {name} anticlockwise"),
                },
                Gesture::Tap => format!("Tap {name}"),
                Gesture::Swipe(way) => {
                    format!("Swipe {name} {}", format!("{way:?}").to_lowercase())
                }
                Gesture::Drop(_) => format!("Drag {name}"),
            };
            steps.push((caption, picture(&set, &position, Some(mv))));
            (position, _) = position.play(&mv).map_err(|error| error.to_string())?;
        }
        steps.push(("Solved".into(), picture(&set, &position, None)));
        let positions = count(search.states().iter().sum(), "position");
        Ok(Solution {
            summary: format!(
                "solvable, shortest {shortest}; {positions}, {}",
                count(search.dead_ends(), "dead end")
            ),
            at_rest: None,
            steps,
        })
    };
    Ok((report, Box::new(solver)))
}

fn picture(set: &Arc<Set>, position: &Position, next: Option<Move>) -> Picture {
    let (set, position) = (set.clone(), position.clone());
    Box::new(move |graph| {
        let mut canvas = Frame::still(&set, &position).paint();
        if let Some(mv) = next {
            let pulses = Tween::default();
            Cue { mv, pulses }.paint(&set, &position, &Tweens::default(), &mut canvas);
        }
        set.show(canvas, graph);
    })
}
