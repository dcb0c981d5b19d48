//! What a screen reader is told as things happen.

use super::Sight;
use crate::{
    platform::mirror::Element,
    ui::{Facts, Text},
};

/// Says each of a few topics whenever its words change.
#[derive(Default)]
pub struct Announcer {
    said: [String; TOPICS],
    pub latest: (u32, String),
}

const TOPICS: usize = 6;
const HELD: usize = 1;
const HINT: usize = 3;
const ENDING: usize = 4;
const NOTICE: usize = 5;

impl Announcer {
    pub fn forget_hint(&mut self) {
        self.said[HINT].clear();
    }

    fn update(&mut self, now: [String; TOPICS], text: &Text) {
        let mut before = std::mem::replace(&mut self.said, now);
        // A card that has to load first would cut off the notice that came with it.
        if before[ENDING].is_empty() && !self.said[ENDING].is_empty() {
            before[NOTICE].clear();
        }
        let changed = (self.said.iter().zip(&before))
            .filter(|(now, before)| now != before && !now.is_empty());
        let news: Vec<_> = changed.map(|(now, _)| now.trim_end_matches('.')).collect();
        if !news.is_empty() {
            self.latest = (self.latest.0 + 1, news.join(". "));
        } else if self.said[HELD] != before[HELD] {
            self.latest = (self.latest.0 + 1, text.format("let-go", &[]));
        }
    }

    pub fn follow(&mut self, sight: &Sight, elements: &[Element]) {
        let (text, report) = (sight.text, sight.report());
        let play = sight.travel.puzzle().zip(report);
        let about_play = |topic: &str| {
            play.and_then(|(puzzle, report)| {
                text.find(
                    &format!("{}-{topic}", puzzle.name),
                    &[&report.facts, &report.outcome.facts()],
                )
            })
        };
        let hinted = elements
            .iter()
            .filter(|element| element.data.contains_key("hint"));
        let places: Vec<_> = hinted.map(|element| place(element, text)).collect();
        let hint = |places| text.format("hint-spoken", &[&places]);
        let nudge = (report.and_then(|report| report.nudge.as_ref()))
            .map(|nudge| hint(Facts::default().message("places", nudge)));
        let places =
            (!places.is_empty()).then(|| hint(Facts::default().text("places", places.join("; "))));
        let card = sight.screens.result().map(|card| card.describe());
        let ending = card.iter().flatten().map(|(_, element)| element);
        // A game with no card describes its end on the board.
        let remarks = elements
            .iter()
            .filter(|element| element.data.contains_key("ending"));
        let ending: Vec<_> = ending
            .chain(remarks)
            .filter(|element| element.role != "button")
            .map(|element| element.label.trim_end_matches('.'))
            .collect();
        let now = [
            about_play("news"),
            sight.hold().and_then(|_| about_play("held")),
            nudge,
            places,
            Some(ending.join(". ")),
            sight.notice.clone(),
        ];
        self.update(now.map(Option::unwrap_or_default), text);
    }
}

/// A cell goes by its row and column alone, which stay the same while a piece is moved over it.
fn place(element: &Element, text: &Text) -> String {
    let counted = |name| Some(element.data.get(name)?.parse::<u32>().ok()? + 1);
    match counted("row").zip(counted("col")) {
        Some((row, column)) => text.format(
            "cell",
            &[&Facts::default().number("row", row).number("column", column)],
        ),
        None => element.label.clone(),
    }
}
