//! What the editor can learn about a scene without running it.
//!
//! A [`Study`] opens the board just as the game would, so the two cannot disagree about what is
//! broken. Whatever is slow comes back as a closure, for the editor to run on another thread.

mod phone;
mod sounds;
mod suggest;

pub use phone::{Phone, board_area};
pub use suggest::{Edit, Offer, Suggester, Value};

use crate::{
    draw::{Form, Ink, Shape, Stamp},
    kit::{Blame, Fault, Puzzle, Report, Services, Start, first_broken, grid::scripted},
    ui::widgets,
};
use fyrox::{
    core::{color::Color, math::Rect, pool::Handle},
    graph::SceneGraph,
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    scene::{camera::Camera, graph::Graph, node::Node},
    script::ScriptTrait,
};
use std::path::Path;

/// Shows one moment of a game on a scene's shapes. Nothing that it does is saved.
pub type Picture = Box<dyn Fn(&mut Graph) + Send>;

/// Plays the board to its end, or says why that cannot be done.
pub type Solver = Box<dyn FnOnce() -> Result<Solution, String> + Send>;

/// One thing that is wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// The node at fault. It is the board if no other is, and none if there is no board.
    pub node: Handle<Node>,
    pub text: String,
}

pub struct Solution {
    /// Such as "solvable, shortest 7 moves".
    pub summary: String,
    /// What the board looks like before play, if the scene does not hold that.
    pub at_rest: Option<Picture>,
    /// A caption and a picture for each move, and for the end.
    pub steps: Vec<(String, Picture)>,
}

#[derive(Default)]
pub struct Study {
    pub puzzle: Option<&'static Puzzle>,
    pub board: Handle<Node>,
    pub problems: Vec<Problem>,
    /// The rest is there only if the board opens.
    pub phone: Option<Phone>,
    pub solver: Option<Solver>,
    pub suggester: Option<Suggester>,
}

/// How a board stands as it opens, and its solver.
pub(crate) type Opened = Result<(Report, Solver), Fault>;

/// What the editor knows of one puzzle. Each function gets the node with the board's script.
pub struct Subject {
    pub(crate) puzzle: &'static Puzzle,
    /// Gives the inspector the types of its scripts' fields.
    pub(crate) register_editors: fn(&PropertyEditorDefinitionContainer),
    /// Shows what is painted on the tiles.
    pub(crate) preview: fn(&mut Graph),
    pub(crate) open: fn(&mut Graph, Handle<Node>, &mut Services) -> Opened,
    pub(crate) suggest: fn(&Graph, Handle<Node>) -> Option<Suggester>,
}

impl Study {
    /// Studies what is under `root` in the scene of the file `path`. `area` gives the
    /// [`board_area`] of a puzzle's HUD.
    pub fn of(
        subjects: &[Subject],
        graph: &mut Graph,
        root: Handle<Node>,
        path: Option<&Path>,
        area: impl FnOnce(&Puzzle) -> Option<Rect<f32>>,
    ) -> Self {
        graph.update_hierarchical_data();
        let mut study = Self::default();
        let live = || {
            graph
                .traverse_iter(root)
                .filter(|(_, node)| node.is_globally_enabled())
        };
        let camera = live()
            .find_map(|(_, node)| node.cast::<Camera>().filter(|camera| camera.is_enabled()))
            .cloned();
        let board = live().find_map(|(handle, node)| {
            Some((
                handle,
                subjects
                    .iter()
                    .find(|subject| (subject.puzzle.is_board)(node))?,
            ))
        });
        if let Some(broken) = first_broken(graph) {
            study.blame(broken.into());
        }
        // The engine keeps options beside each prefab.
        let is_prefab = path.is_some_and(|path| path.with_extension("rgs.options").is_file());
        let Some((board, subject)) = board else {
            if camera.is_some() && !is_prefab {
                study.blame("no node has a board script".into());
            }
            return study;
        };
        (study.problems).extend(live().flat_map(|(_, node)| sounds::missing(node)));
        if is_prefab {
            return study;
        }
        let puzzle = subject.puzzle;
        (study.board, study.puzzle) = (board, Some(puzzle));
        study.suggester = (subject.suggest)(graph, board);
        match (
            (subject.open)(graph, board, &mut Services::default()),
            camera,
        ) {
            (Err(fault), _) => study.blame(fault),
            (_, None) => study.blame("it has no camera".into()),
            (Ok((report, solver)), Some(camera)) => {
                let phone = Phone::new(camera, &report, area(puzzle));
                study.problems.extend(phone.too_small(&report, graph));
                study.check_listing(puzzle, &report, path);
                (study.phone, study.solver) = (Some(phone), Some(solver));
            }
        }
        study
    }

    /// A board that shared its variant with another would share its progress too.
    fn check_listing(&mut self, puzzle: &Puzzle, report: &Report, path: Option<&Path>) {
        let name = path
            .and_then(|path| path.file_stem()?.to_str())
            .unwrap_or(puzzle.name);
        if puzzle.is_extra_board(name) && !report.variant.eq_ignore_ascii_case(name) {
            self.blame(
                format!("set the board's variant to {name}, so that it keeps its own progress")
                    .into(),
            );
        }
    }

    fn blame(&mut self, fault: Fault) {
        self.problems.push(Problem {
            node: fault
                .downcast_ref()
                .map_or(self.board, |Blame(node, _)| *node),
            text: fault.to_string(),
        });
    }
}

/// Shows what is painted on a scene, and nothing of any [`Picture`].
pub fn preview(subjects: &[Subject], graph: &mut Graph) {
    graph
        .linear_iter_mut()
        .filter_map(|node| node.cast_mut::<Shape>())
        .for_each(Shape::restore);
    for subject in subjects {
        (subject.preview)(graph);
    }
}

/// Gives the inspector every type of ours that it may meet.
pub fn register_editors(subjects: &[Subject], editors: &PropertyEditorDefinitionContainer) {
    widgets::register_editors(editors);
    editors.register_inheritable_enum::<Start, _>();
    editors.register_inheritable_enum::<Form, _>();
    editors.register_inheritable_enum::<Ink, _>();
    editors.register_inheritable_vec_collection::<Color>();
    for subject in subjects {
        (subject.register_editors)(editors);
    }
}

/// Scripts do not run in the editor. This gives shapes the light that `lights` lists for each
/// script of one kind. That light is not saved with the scene.
pub(crate) fn light<S: ScriptTrait>(
    graph: &mut Graph,
    lights: impl Fn(&S) -> Vec<(Handle<Node>, Color)>,
) {
    let lights = scripted::<S>(graph).flat_map(|(_, script)| lights(script));
    picture(lights.collect(), Vec::new())(graph);
}

/// A copy of the script `S` on `node`, so that the graph stays free.
pub(crate) fn script<S: ScriptTrait + Clone>(
    graph: &Graph,
    node: Handle<Node>,
) -> Result<S, Fault> {
    Ok(graph[node]
        .try_get_script::<S>()
        .ok_or("the board has no script")?
        .clone())
}

/// A picture that gives shapes these lights, and draws others at these stamps.
pub(crate) fn picture(
    lights: Vec<(Handle<Node>, Color)>,
    stamps: Vec<(Handle<Node>, Vec<Stamp>)>,
) -> Picture {
    Box::new(move |graph| {
        for (node, light) in &lights {
            if let Ok(shape) = graph.try_get_mut_of_type::<Shape>(*node) {
                shape.emission = Some(*light);
            }
        }
        for (node, stamps) in &stamps {
            if let Ok(shape) = graph.try_get_mut_of_type::<Shape>(*node) {
                shape.set_stamps(stamps.clone());
            }
        }
    })
}

/// Such as "1 move" or "7 moves".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
