//! The dialog that takes a list, and shows how it is read before it is played.

use super::{choices::Chosen, heading, preview, rounds};
use crate::{
    kit::{Request, Services},
    puzzles::word_search::{Action, mode_of, source::Topic},
    ui::{Facts, State, Text},
};
use quintet_rules::word_search::{
    Language, ListError, ListId, ListLabel, OwnList, Reading, RoundName, Shelf, Word,
};

/// How many of its words name a list that has no title.
const OPENING_WORDS: usize = 2;

#[derive(Clone, Debug)]
pub struct Editor {
    /// The kept list that this one will replace.
    edited: Option<ListId>,
    text: String,
    /// What the player has said of the text. The rest is guessed.
    reading: Reading,
    list: Result<OwnList, ListError>,
    chosen: Chosen,
    /// The picker's.
    language: Language,
    side: u8,
    page: usize,
    is_asking_to_delete: bool,
}

impl Editor {
    /// Opens a kept list or a new one, with whatever was last typed into it.
    pub fn open(
        edited: Option<ListId>,
        language: Language,
        side: u8,
        services: &mut Services,
    ) -> Self {
        let mut shelf = Shelf(&mut services.saves);
        let label = edited.and_then(|id| shelf.label(id));
        let kept = edited.and_then(|id| shelf.text(id)).unwrap_or_default();
        let text = shelf.draft(edited).unwrap_or_else(|| kept.clone());
        let mut editor = Self {
            edited,
            text: kept,
            reading: label.as_ref().map(|label| label.said).unwrap_or_default(),
            list: Ok(OwnList::default()),
            chosen: Chosen::new(label.as_ref().map(|label| label.choices), side),
            language: (label.filter(|_| edited != Some(ListId::OF_VERSION_1)))
                .map_or(language, |label| label.language),
            side,
            page: 0,
            is_asking_to_delete: false,
        };
        editor.offer(&text, services);
        editor
    }

    /// Puts `text` in the box. What was typed there stays saved until this is edited.
    pub fn offer(&mut self, text: &str, services: &mut Services) {
        if self.read(text) {
            services.stage.ask(Request::FillText(self.text.clone()));
        }
    }

    /// Takes over the options that were chosen before a file was opened.
    pub fn keep_choices_of(&mut self, other: Self) {
        if other.edited.is_none() {
            self.chosen = other.chosen;
        }
    }

    pub fn take_typed(&mut self, text: &str, services: &mut Services) {
        // A list past the limit is refused, and does not replace the draft.
        if self.read(text) {
            Shelf(&mut services.saves).set_draft(self.edited, text);
        }
    }

    /// Takes a button that was showing the number `value`.
    pub(in super::super) fn press(
        &mut self,
        action: Action,
        value: usize,
        services: &mut Services,
    ) {
        let was_asking = std::mem::take(&mut self.is_asking_to_delete);
        match (action, &self.list, self.edited) {
            (Action::DeleteList, _, Some(id)) if was_asking => {
                Shelf(&mut services.saves).remove(id);
                services.stage.ask(Request::CloseDialog);
                services.stage.ask(Request::Remark("list-deleted"));
            }
            (Action::DeleteList, ..) => self.is_asking_to_delete = true,
            (Action::MorePreview, ..) => self.page += 1,
            (Action::StartOwn, Ok(list), _) => self.start(list, services),
            (Action::ReadLayout | Action::ReadFirstLine | Action::ReadLettering, Ok(list), _) => {
                let (read, said) = (list.reading, &mut self.reading);
                match action {
                    Action::ReadLayout => said.layout = after(read.layout, &list.layouts),
                    Action::ReadFirstLine => {
                        said.first_line = after(read.first_line, &list.first_lines);
                    }
                    _ => said.lettering = after(read.lettering, &list.letterings),
                }
                (self.list, self.page) = (OwnList::read(&self.text, self.reading), 0);
            }
            _ => self.chosen.press(action, value),
        }
    }

    pub fn facts(&self, most_words: u8, text: &Text) -> Facts {
        let (words, title) = (self.words(), self.list.as_ref().ok());
        let title = title.and_then(|list| list.title.as_deref());
        let rounds = rounds(words, &self.chosen.choices(words), self.side, most_words);
        let side = rounds.iter().map(|round| round.side).max();
        let delete = Facts::from(State::shown_if(self.edited.is_some()));
        preview::facts(&self.list, self.page, text)
            .and(self.chosen.facts(words))
            .text("title", heading(title, text))
            .number("usable", words.len() as u32)
            .number("rounds", rounds.len() as u32)
            .number("side", side.unwrap_or(self.side))
            .number("asking", self.is_asking_to_delete)
            .part(Action::DeleteList, delete)
            .part(Action::StartOwn, State::enabled_if(!words.is_empty()))
    }

    fn words(&self) -> &[Word] {
        self.list.as_ref().map_or(&[], |list| &list.words)
    }

    /// Says whether `text` is within the limits of a list.
    fn read(&mut self, text: &str) -> bool {
        // With other lines at both ends it is another list, of which nothing has been said.
        let (new, old) = (text.lines(), self.text.lines());
        if new.clone().next() != old.clone().next() && new.last() != old.last() {
            self.reading = Reading::default();
        }
        (self.list, self.page) = (OwnList::read(text, self.reading), 0);
        self.is_asking_to_delete = false;
        if self.list.is_ok() {
            self.text = text.to_owned();
        }
        self.list.is_ok()
    }

    fn start(&self, list: &OwnList, services: &mut Services) {
        let opening = list.words.iter().take(OPENING_WORDS);
        let opening: Vec<_> = opening.map(|word| word.spelling.as_str()).collect();
        let more = if list.words.len() > OPENING_WORDS {
            "…"
        } else {
            ""
        };
        let label = ListLabel {
            title: list.title.clone(),
            opening: opening.join(", ") + more,
            language: self.language,
            reading: list.reading,
            said: self.reading,
            choices: self.chosen.choices(&list.words),
        };
        let mut shelf = Shelf(&mut services.saves);
        let place = self.edited.and_then(|id| shelf.place(id));
        let request = match shelf.keep(&self.text, &label, self.edited) {
            Ok(list) => {
                let is_beside = self
                    .edited
                    .is_some_and(|old| old != list && shelf.label(old).is_some());
                let round = place.filter(|_| !is_beside).unwrap_or_default().round;
                let (theme, language) = (RoundName { list, round }.to_string(), self.language);
                Request::SwitchTo(Topic { theme, language }.choice(mode_of(self.side)))
            }
            Err(_) => Request::Remark("lists-full"),
        };
        services.stage.ask(request);
    }
}

/// The one that follows `present` among `all`, which go round.
fn after<T: Copy + PartialEq>(present: Option<T>, all: &[T]) -> Option<T> {
    let index = all.iter().position(|other| Some(*other) == present)?;
    Some(all[(index + 1) % all.len()])
}
