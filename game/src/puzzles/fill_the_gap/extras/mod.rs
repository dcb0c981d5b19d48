//! What a designer can add to a board. Each is a script in a prefab of its own, so that a board
//! loads only the shapes and sounds of those that it has.
//!
//! The board reads their settings as it opens, and from then on sends them [`News`].

mod boxes;
mod combo;
mod journey;
mod lesson;
mod points;
mod tokens;

pub use boxes::{BoxSounds, Boxes};
pub use combo::{ComboMeter, ComboSounds};
pub use journey::{Journey, JourneySounds};
pub use lesson::Lesson;
pub use points::Points;

use crate::kit::{Fault, Grid, grid::scripted};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        color::Color,
        pool::Handle,
    },
    scene::{graph::Graph, node::Node},
    script::{ScriptMessagePayload, ScriptTrait},
};
use quintet_rules::fill_the_gap::{Board, ComboRule, Placed};

/// The room that a read-out takes around its node.
pub const READOUT_SIZE: Vector2<f32> = Vector2::new(5.0, 1.5);

/// What the board tells the extras whenever the position changes.
#[derive(Clone, Debug, ScriptMessagePayload)]
pub struct News {
    pub start: Board,
    pub board: Board,
    /// The move that led here. None after an undo, a redo, a reset or an opening.
    pub placed: Option<Placed>,
    pub grid: Grid,
    pub colors: Vec<Color>,
}

/// The settings of the extras that a scene has.
#[derive(Clone, Debug)]
pub struct Extras {
    pub box_side: Option<u8>,
    pub combo: Option<(ComboRule, Readout)>,
    pub journey: Option<(Journey, Readout)>,
    pub lesson: Option<Lesson>,
}

/// Where an extra shows its figures.
#[derive(Clone, Copy, Debug)]
pub struct Readout {
    pub node: Handle<Node>,
    pub centre: Vector3<f32>,
}

impl Extras {
    pub fn read(graph: &Graph) -> Self {
        Self {
            box_side: first::<Boxes>(graph).map(|(boxes, _)| *boxes.side),
            combo: first::<ComboMeter>(graph).map(|(meter, at)| (meter.rule(), at)),
            journey: first::<Journey>(graph).map(|(journey, at)| (journey.clone(), at)),
            lesson: first::<Lesson>(graph).map(|(lesson, _)| lesson.clone()),
        }
    }

    /// The file of the Journey's levels, unless its one level is painted.
    pub fn pack_path(&self) -> Option<&str> {
        let (journey, _) = self.journey.as_ref()?;
        Some(journey.pack.trim()).filter(|path| !path.is_empty())
    }

    pub fn readouts(&self) -> impl Iterator<Item = Readout> {
        let journey = self.journey.as_ref().map(|(_, readout)| *readout);
        (self.combo.map(|(_, readout)| readout).into_iter()).chain(journey)
    }

    /// `start` with the scene's combo, if it has one.
    pub fn apply(&self, start: Board) -> Result<Board, Fault> {
        Ok(match self.combo {
            Some((rule, _)) => start.with_combo(rule)?,
            None => start,
        })
    }

    /// A link brings its rules, and they would be unfair if they could not be seen.
    pub fn check_shows(&self, board: &Board) -> Result<(), Fault> {
        let needs = [
            (
                "Boxes",
                board.shape().box_side().is_some(),
                self.box_side.is_some(),
            ),
            ("Combo", board.combo().is_some(), self.combo.is_some()),
            ("Journey", board.goal().is_some(), self.journey.is_some()),
        ];
        match needs.iter().find(|(_, needed, has)| *needed && !has) {
            Some((name, ..)) => Err(format!("the shared board needs a scene with {name}").into()),
            None => Ok(()),
        }
    }
}

impl News {
    /// The middle of the slots, and their width and depth.
    fn area(&self) -> (Vector3<f32>, Vector3<f32>) {
        super::marks::area(&self.grid, self.grid.cells())
    }
}

fn first<S: ScriptTrait>(graph: &Graph) -> Option<(&S, Readout)> {
    let (node, script) = scripted::<S>(graph).next()?;
    let (node, centre) = (node.handle(), node.global_position());
    Some((script, Readout { node, centre }))
}

/// Implements [`ScriptTrait`] for an extra that has `hear` and `draw`.
macro_rules! follows_the_board {
    ($extra:ty) => {
        impl fyrox::script::ScriptTrait for $extra {
            fn on_start(
                &mut self,
                ctx: &mut fyrox::script::ScriptContext,
            ) -> fyrox::plugin::error::GameResult {
                ctx.message_dispatcher.subscribe_to::<News>(ctx.handle);
                Ok(())
            }

            fn on_message(
                &mut self,
                message: &mut dyn fyrox::script::ScriptMessagePayload,
                ctx: &mut fyrox::script::ScriptMessageContext,
            ) -> fyrox::plugin::error::GameResult {
                if let Some(news) = message.downcast_ref::<News>() {
                    let out = &mut Outputs {
                        services: crate::kit::Services::of(&mut ctx.plugins),
                        graph: &mut ctx.scene.graph,
                        scripts: ctx.message_sender,
                    };
                    self.hear(news, out);
                    self.news = Some(news.clone());
                }
                Ok(())
            }

            fn on_update(
                &mut self,
                ctx: &mut fyrox::script::ScriptContext,
            ) -> fyrox::plugin::error::GameResult {
                let home = ctx.scene.graph[ctx.handle].global_position();
                if let Some(news) = &self.news {
                    self.draw(news, home, &mut Outputs::of(ctx));
                }
                Ok(())
            }
        }
    };
}
use follows_the_board;
