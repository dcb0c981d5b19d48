//! The dialog that chooses how a list is played.

use crate::{
    puzzles::word_search::Action,
    ui::{Facts, State},
};
use quintet_rules::word_search::{Choices, Directions, Shows, Word};

const DIRECTIONS: [(Directions, &str); 3] = [
    (Directions::Straight, "straight"),
    (Directions::Forward, "forward"),
    (Directions::All, "all"),
];
const SHOWS: [(Shows, &str); 3] = [
    (Shows::Words, "words"),
    (Shows::Clues, "clues"),
    (Shows::Lengths, "lengths"),
];

#[derive(Clone, Debug)]
pub struct Chosen {
    choices: Choices,
    /// Until the player says what the list shows, that is clues if it has any.
    is_shows_chosen: bool,
}

impl Chosen {
    pub fn new(kept: Option<Choices>, side: u8) -> Self {
        let usual = Choices {
            directions: Directions::usual_on(side),
            ..Choices::default()
        };
        Self {
            is_shows_chosen: kept.is_some(),
            choices: kept.unwrap_or(usual),
        }
    }

    pub fn choices(&self, words: &[Word]) -> Choices {
        let mut choices = self.choices;
        choices.style.shows = match (choices.style.shows, has_clues(words)) {
            (_, true) if !self.is_shows_chosen => Shows::Clues,
            (Shows::Clues, false) => Shows::Words,
            (shows, _) => shows,
        };
        choices
    }

    pub(in super::super) fn press(&mut self, action: Action, value: usize) {
        let (choices, (least, most)) = (&mut self.choices, Choices::SIDES.into_inner());
        match action {
            // Growing to fit comes before the smallest side.
            Action::Smaller => choices.side = choices.side.filter(|&s| s > least).map(|s| s - 1),
            Action::Larger => choices.side = Some(choices.side.map_or(least, |s| most.min(s + 1))),
            Action::Directions => choices.directions = DIRECTIONS[value % DIRECTIONS.len()].0,
            Action::Shows => {
                choices.style.shows = SHOWS[value % SHOWS.len()].0;
                self.is_shows_chosen = true;
            }
            Action::LowerCase => choices.style.lower_case ^= true,
            _ => {}
        }
    }

    pub fn facts(&self, words: &[Word]) -> Facts {
        let Choices {
            side,
            directions,
            style,
        } = self.choices(words);
        let button = |state: State, value: u8, kind| {
            Facts::from(state).number("value", value).text("kind", kind)
        };
        let lower_case = Facts::default().number("value", style.lower_case);
        let mut facts = Facts::default()
            .number("chosen", side.unwrap_or(0))
            .part(Action::Smaller, State::enabled_if(side.is_some()))
            .part(
                Action::Larger,
                State::enabled_if(side < Choices::SIDES.last()),
            )
            .part(Action::LowerCase, lower_case);
        for (value, (way, kind)) in (0..).zip(DIRECTIONS) {
            let state = State::selected_if(way == directions);
            facts = facts.part(Action::Directions, button(state, value, kind));
        }
        for (value, (shows, kind)) in (0..).zip(SHOWS) {
            let state = match shows {
                Shows::Clues if !has_clues(words) => State::Disabled,
                _ => State::selected_if(shows == style.shows),
            };
            facts = facts.part(Action::Shows, button(state, value, kind));
        }
        facts
    }
}

fn has_clues(words: &[Word]) -> bool {
    words.iter().any(|word| word.clue.is_some())
}
