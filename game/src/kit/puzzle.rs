//! What the shell needs to know about a puzzle.

use super::{Choice, Fault, Occasion, Services};
use crate::ui::Facts;
use fyrox::{
    scene::{graph::Graph, node::Node},
    script::constructor::ScriptConstructorContainer,
};
use quintet_rules::{
    link::{Link, LinkError},
    order::Order,
    save::{Kind, Saves},
};
use std::fs;

/// One puzzle, as the list of them has it.
#[derive(Debug)]
pub struct Puzzle {
    /// Names the puzzle's route, its save and its folder in `data`.
    pub name: &'static str,
    /// The names of its modes, the default first. A puzzle without modes has numbered levels.
    /// In one with modes and no topics, a listed board may have levels instead.
    pub(crate) modes: &'static [&'static str],
    /// Whether each mode but the first has a scene of its own, named after it.
    pub(crate) scene_per_mode: bool,
    /// Whether each level is a scene in its `levels` folder, in the order of its `levels.txt`.
    pub(crate) scene_per_level: bool,
    /// How many names its route may have before the mode.
    pub(crate) topics: usize,
    /// The ids of the buttons that its board's script answers.
    pub(crate) actions: &'static [&'static str],
    /// Those of them that also open a dialog of its own, whose `.ui` file has the same name.
    pub(crate) dialogs: &'static [OwnDialog],
    /// The ids of the other panels that its report names.
    pub parts: &'static [&'static str],
    pub(crate) register_scripts: fn(&ScriptConstructorContainer),
    /// Whether a node carries the script that runs this puzzle's board.
    pub(crate) is_board: fn(&Node) -> bool,
    /// The figures on its card on the hub, for the variant and the game that the card resumes.
    pub(crate) summary: fn(&mut Saves, &str, &Choice) -> Facts,
    /// The words for the names in a route.
    pub(crate) name_topic: fn(&[String], &mut Services) -> Vec<String>,
    pub(crate) has_daily: bool,
    /// Stands for it on the card that shares a day.
    pub(crate) emoji: &'static str,
    /// All that it has earned towards its looks.
    pub(crate) stars: fn(&mut Saves) -> u32,
    pub(crate) measure: Measure,
    /// The rules that its games in a backup must obey.
    pub(crate) saved: Kind,
    /// Whether a link holds a board that it can play.
    pub(crate) check_link: fn(&Link) -> Result<(), LinkError>,
    /// Rebuilds a scene that has not started yet for the board of a link or a day.
    pub(crate) restage: fn(&mut Graph, &Occasion) -> Result<(), Fault>,
}

/// A dialog that only one puzzle has.
#[derive(Debug)]
pub struct OwnDialog {
    pub name: &'static str,
    /// How many panels its file must have of an id, or something would be out of reach.
    pub needs: &'static [(&'static str, usize)],
    /// Whether text that another app shares goes into its text box.
    pub takes_shared_text: bool,
}

/// What tells one finished game of a puzzle from another, in its statistics.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Measure {
    Moves,
    /// Says of a record's key whether its games can be compared with the rest.
    Time(fn(&str) -> bool),
    /// Likewise.
    Score(fn(&str) -> bool),
}

impl Puzzle {
    /// The scene that the puzzle's route opens at first. For a puzzle with a scene for each level,
    /// that is read from its list in the working folder.
    pub fn scene_path(&self) -> String {
        let first_level = || {
            let list = Order::parse(&fs::read_to_string(self.list_path()).ok()?).ok()?;
            Some(self.listed_path(list.scene(1)?))
        };
        (self.scene_per_level.then(first_level).flatten()).unwrap_or_else(|| self.scene_for(None))
    }

    /// The file that lists its levels, if each is a scene, or else the boards in its menu.
    pub fn list_path(&self) -> String {
        let list = if self.scene_per_level {
            "levels"
        } else {
            "boards"
        };
        format!("data/{}/{list}.txt", self.name)
    }

    /// The file of its colours and looks.
    pub fn looks_path(&self) -> String {
        format!("data/{0}/{0}.looks", self.name)
    }

    /// The scene that has `name` in that list.
    pub fn listed_path(&self, name: &str) -> String {
        let folder = if self.scene_per_level { "levels/" } else { "" };
        format!("data/{}/{folder}{name}.rgs", self.name)
    }

    /// Whether a scene of this name is a board with an address and progress of its own.
    pub fn is_extra_board(&self, name: &str) -> bool {
        !self.scene_per_level && !self.opens_unlisted(name)
    }

    /// Whether `name` stands for the puzzle itself or for one of its modes.
    pub fn opens_unlisted(&self, name: &str) -> bool {
        !self.scene_per_level && (name == self.name || self.mode_named(name).is_some())
    }

    pub(crate) fn scene_for(&self, mode: Option<&str>) -> String {
        let own = mode.filter(|mode| self.scene_per_mode && Some(mode) != self.modes.first());
        format!("data/{}/{}.rgs", self.name, own.unwrap_or(self.name))
    }

    pub(crate) fn mode_named(&self, name: &str) -> Option<&'static str> {
        self.modes
            .iter()
            .copied()
            .find(|mode| mode.eq_ignore_ascii_case(name))
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
