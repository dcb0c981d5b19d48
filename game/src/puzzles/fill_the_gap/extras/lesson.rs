//! A first game that is set up to show a rule.

use crate::kit::Fault;
use fyrox::{
    core::{
        reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    script::ScriptTrait,
};
use quintet_rules::fill_the_gap::{Board, Shape, lesson};

/// Starts a board's games from set blocks and pieces, until the board has a best score.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[visit(optional)]
#[type_uuid(id = "57ea71ac-3664-4ab3-b475-07dd920d7324")]
pub struct Lesson {
    /// The board's rows joined by `/`, with `.` for an empty slot and a colour's digit for a block.
    pub rows: InheritableVariable<String>,
    /// The three pieces with spaces between them, each drawn in its colour, as in `222/.2.`.
    pub pieces: InheritableVariable<String>,
}

impl ScriptTrait for Lesson {}

impl Lesson {
    pub(crate) fn start(&self, shape: &Shape, seed: u32) -> Result<Board, Fault> {
        lesson(shape, &self.rows, &self.pieces, seed)
            .map_err(|error| format!("the lesson: {error}").into())
    }
}
