//! The player's own lists: editing one, and making a grid of one.

mod choices;
mod editor;
mod preview;

pub use editor::Editor;

use super::{
    NAME, SIDES, WordSearchBoard,
    source::{Source, Topic, new_seed, slot},
};
use crate::{
    kit::{Fault, Opening, Refusal, Services},
    ui::Text,
};
use quintet_rules::{
    Phase,
    word_search::{
        Board, Choices, Directions, ListId, OwnList, Round, RoundName, SharedBoard, Shelf, Word,
        foreign_script, hide_all,
    },
};

/// Stands for the list last played, where a theme's name would.
pub const OWN: &str = "own";

/// The round in play.
#[derive(Clone, Copy, Debug)]
pub struct Playing {
    pub name: RoundName,
    pub rounds: usize,
}

impl Playing {
    /// The first follows the last.
    pub fn next(self) -> RoundName {
        RoundName {
            round: (self.name.round + 1) % self.rounds,
            ..self.name
        }
    }
}

/// Whether a route's or a record's theme is a player's list.
pub fn is_own(theme: &str) -> bool {
    theme == OWN || theme.parse::<RoundName>().is_ok()
}

/// `title` if the font can draw it, and otherwise "Your words".
pub fn heading(title: Option<&str>, text: &Text) -> String {
    let title = title.filter(|title| !title.is_empty() && foreign_script(title).is_none());
    title.map_or_else(|| text.format("own-words", &[]), str::to_owned)
}

/// The grid of the round that `topic` names, in a scene of this `side`.
pub fn source(
    script: &WordSearchBoard,
    mut topic: Topic,
    side: u8,
    services: &mut Services,
) -> Result<Source, Fault> {
    let alias = Shelf(&mut services.saves).alias_of_version_1(topic.language, side);
    let mut asked = topic.theme.parse::<RoundName>().ok();
    if let Some(name) = asked.as_mut().filter(|name| Some(name.list) == alias) {
        name.list = ListId::OF_VERSION_1;
    }
    if asked.is_some_and(|name| Shelf(&mut services.saves).label(name.list).is_none()) {
        match left_over(script, &topic, side, services) {
            Some(Left::Game(source)) => return Ok(*source),
            Some(Left::Finished) => asked = None,
            None => return Err(missing().into()),
        }
    }

    let mut shelf = Shelf(&mut services.saves);
    let mut name = asked.or_else(|| shelf.last()).ok_or_else(missing)?;
    let kept = shelf.label(name.list).zip(shelf.text(name.list));
    let (mut label, text) = kept.ok_or_else(missing)?;
    let alias = alias.filter(|_| name.list == ListId::OF_VERSION_1);
    if alias.is_some() {
        label.language = topic.language;
        label.choices.directions = Directions::with_backwards(*script.backwards);
    }
    let list = OwnList::read(&text, label.reading)?;
    let rounds = rounds(&list.words, &label.choices, side, *script.own_words);
    name.round = name.round.min(rounds.len().saturating_sub(1));
    let round = rounds.get(name.round).ok_or_else(missing)?;
    let (words, choices) = (&list.words[round.words.clone()], label.choices);
    let start = hide_all(
        words,
        list.language,
        round.side,
        choices.directions,
        new_seed(),
    )?;

    let records = (ListId::of_round(words, &choices, round.side).first()).to_string();
    let (list, side) = alias.map_or((name.list, round.side), |alias| (alias, side));
    (topic.theme, topic.language) = (OWN.into(), label.language);
    Ok(Source {
        grid: SharedBoard {
            start: start.styled(choices.style),
            title: label.title,
        },
        slot: slot(
            script,
            &RoundName { list, ..name }.to_string(),
            label.language,
            side,
        ),
        records,
        topic,
        list: Some(Playing {
            name,
            rounds: rounds.len(),
        }),
    })
}

/// The hub resumes a side that has no scene in the main one, so none grows to less than that.
fn rounds(words: &[Word], choices: &Choices, side: u8, most_words: u8) -> Vec<Round> {
    let mut rounds = choices.rounds(words, side, most_words);
    let has_grown = |round: &&mut Round| choices.side.is_none() && round.side > side;
    for round in rounds.iter_mut().filter(has_grown) {
        round.side = round.side.max(SIDES[0]);
    }
    rounds
}

fn missing() -> Refusal {
    Refusal::missing("missing-list", "")
}

enum Left {
    Game(Box<Source>),
    Finished,
}

/// What the saves have of a list that has since been changed or deleted. A game outlives its list.
fn left_over(
    script: &WordSearchBoard,
    topic: &Topic,
    side: u8,
    Services { saves, stage, .. }: &mut Services,
) -> Option<Left> {
    let slots = [side].into_iter().chain(Choices::SIDES);
    let mut slots = slots.map(|side| slot(script, &topic.theme, topic.language, side));
    let (saved, slot) =
        slots.find_map(|slot| Some((saves.resume_if(NAME, &slot, |_: &Board| true)?, slot)))?;
    if saved.phase() != Phase::Playing && stage.opening != Opening::First {
        return Some(Left::Finished);
    }
    Some(Left::Game(Box::new(Source {
        grid: SharedBoard {
            start: saved.start().clone(),
            title: None,
        },
        topic: topic.clone(),
        records: topic.theme.clone(),
        slot,
        list: None,
    })))
}
