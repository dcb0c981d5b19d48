//! Starts that the game's generators offer for the outline in a scene.

use super::Picture;
use crate::kit::Start;
use fyrox::{core::pool::Handle, scene::node::Node};
use std::{ops::RangeInclusive, sync::Arc};

#[derive(Clone)]
pub struct Suggester {
    /// What the designer's number means, such as "Par".
    pub measure: &'static str,
    pub range: RangeInclusive<u32>,
    /// Takes that number and a seed, and gives offers, the nearest first. It can be slow.
    pub offers: Arc<dyn Fn(u32, u32) -> Vec<Offer> + Send + Sync>,
}

pub struct Offer {
    pub caption: String,
    /// What it scores by the suggester's measure.
    pub difficulty: u32,
    pub picture: Picture,
    /// All that makes it the scene's start.
    pub edits: Vec<Edit>,
}

/// A new value for a field of a node's script.
#[derive(Clone, Debug)]
pub struct Edit {
    pub node: Handle<Node>,
    pub field: &'static str,
    pub value: Value,
}

#[derive(Clone, Debug)]
pub enum Value {
    Flag(bool),
    Number(u8),
    Text(String),
    Start(Start),
}

impl Suggester {
    /// `candidates` gives, for a difficulty and a seed, a start's measure with a way to offer it.
    pub(crate) fn new<T: PartialEq>(
        measure: &'static str,
        range: RangeInclusive<u32>,
        candidates: impl Fn(u32, u32) -> Vec<(u32, T)> + Send + Sync + 'static,
        offer: impl Fn(u32, &T) -> Offer + Send + Sync + 'static,
    ) -> Self {
        const OFFERS: usize = 4;
        let offers = move |wanted: u32, seed| {
            let mut found = candidates(wanted, seed);
            found.sort_by_key(|(difficulty, _)| difficulty.abs_diff(wanted));
            let is_first = |index: &usize| {
                !found[..*index]
                    .iter()
                    .any(|(_, other)| *other == found[*index].1)
            };
            let best = (0..found.len()).filter(is_first).take(OFFERS);
            best.map(|index| offer(found[index].0, &found[index].1))
                .collect()
        };
        Self {
            measure,
            range,
            offers: Arc::new(offers),
        }
    }
}

impl Edit {
    /// Makes `board` play what is painted on its tiles.
    pub(crate) fn play_as_painted(board: Handle<Node>) -> Self {
        Self {
            node: board,
            field: "start",
            value: Value::Start(Start::Painted),
        }
    }
}
