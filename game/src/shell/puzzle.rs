//! What the shell needs to know about a puzzle.

use super::ui::facts::Facts;
use fyrox::{
    gui::inspector::editors::PropertyEditorDefinitionContainer, scene::node::Node,
    script::constructor::ScriptConstructorContainer,
};
use quintet_rules::save::Saves;

/// One entry of [`crate::puzzles::PUZZLES`].
#[derive(Debug)]
pub struct Puzzle {
    /// Names the puzzle's route, its save and its folder in `data`.
    pub name: &'static str,
    pub(crate) register_scripts: fn(&ScriptConstructorContainer),
    pub(crate) register_editors: fn(&PropertyEditorDefinitionContainer),
    /// Whether a node carries the script that runs this puzzle's board.
    pub(crate) is_board: fn(&Node) -> bool,
    /// What the puzzle's card on the hub shows.
    pub(crate) summary: fn(&mut Saves) -> Facts,
}

impl Puzzle {
    /// The scene that the puzzle's route opens.
    pub fn scene_path(&self) -> String {
        format!("data/{0}/{0}.rgs", self.name)
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
