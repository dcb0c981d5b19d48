//! Lists what is on screen.

use super::{Subject, board_elements::BoardElements};
use crate::{
    kit::{Hold, Report},
    platform::mirror::{Element, Lettering, Mirror},
    shell::{
        screens::{Screen, Screens},
        travel::{Route, Travel},
    },
    ui::{Landmark, Layer, Text, Viewport},
};
use quintet_rules::Phase;
use std::collections::{BTreeMap, HashMap};

/// An element, with its area in device pixels, and what it stands for if that can take the focus.
pub(super) type Entry = (Element, Option<Subject>);

/// All that there is to describe.
pub struct Sight<'a> {
    pub travel: &'a Travel,
    pub screens: &'a Screens,
    pub viewport: &'a Viewport,
    pub text: &'a Text,
    /// What a text box holds.
    pub typed: &'a str,
    pub fills: u32,
    /// Whether that is only there to be copied.
    pub is_read_only: bool,
    /// How many dialogs are open, one over another.
    pub dialogs: usize,
    pub notice: Option<String>,
}

impl Sight<'_> {
    pub(super) fn front(&self) -> Option<Screen> {
        self.screens.front().filter(|_| !self.travel.is_under_way())
    }

    pub(super) fn report(&self) -> Option<&Report> {
        self.travel.board()?.report.as_ref()
    }

    pub(super) fn hold(&self) -> Option<Hold> {
        self.report()?.hold
    }

    /// With no focus and nothing to say.
    pub(super) fn mirror(&self, elements: Vec<Element>) -> Mirror {
        let puzzle = self.travel.puzzle();
        let route = puzzle.map_or(Route::Hub, |puzzle| {
            Route::Puzzle(puzzle, self.travel.choice())
        });
        let heading = (elements.iter()).rfind(|element| element.role == "heading");
        let name = || (self.text).format(puzzle.map_or("title", |puzzle| puzzle.name), &[]);
        Mirror {
            address: route.to_string(),
            depth: usize::from(!self.travel.is_bound_for_hub()) + self.dialogs,
            data: self.main_data(),
            language: self.text.language().code.to_owned(),
            title: heading.map_or_else(name, |heading| heading.label.clone()),
            lettering: (self.front()).map_or(Vec::new(), |front| self.lettering(front)),
            elements,
            pixel_ratio: self.viewport.pixel_ratio,
            ..Mirror::default()
        }
    }

    fn main_data(&self) -> BTreeMap<String, String> {
        let (report, choice) = (self.report(), self.travel.choice());
        let travelling = self.travel.is_under_way();
        let phase = match report.map(|report| report.phase) {
            _ if travelling => "loading",
            Some(Phase::Won) => "won",
            Some(Phase::Lost) => "lost",
            Some(Phase::Playing) | None => "playing",
        };
        let screen = self.travel.puzzle().map_or("hub", |puzzle| puzzle.name);
        let dialog = self.front().filter(|front| front.is_dialog());
        let data = [
            ("screen", Some(screen.to_owned())),
            ("level", choice.level.map(|level| level.to_string())),
            (
                "variant",
                report.map(|report| choice.mode.unwrap_or(&report.variant).to_owned()),
            ),
            ("board", choice.board.clone()),
            ("daily", choice.occasion.day().map(|day| day.to_string())),
            ("shared", choice.occasion.link().map(|_| String::new())),
            ("dialog", dialog.map(|dialog| dialog.name().to_owned())),
            ("holding", self.hold().map(|_| String::new())),
            ("phase", Some(phase.to_owned())),
            ("busy", travelling.then(String::new)),
        ];
        (data.into_iter())
            .filter_map(|(name, value)| Some((name.to_owned(), value?)))
            .collect()
    }

    fn lettering(&self, front: Screen) -> Vec<Lettering> {
        // A notice may cover any of the rest.
        let notice = self
            .screens
            .layer(Screen::Notice)
            .filter(|notice| notice.is_open());
        let mut runs = notice
            .or(self.screens.layer(front))
            .map_or(Vec::new(), Layer::lettering);
        for run in &mut runs {
            run.area = run.area.map(|length| length / self.viewport.pixel_ratio);
        }
        runs
    }

    pub(super) fn entries(&self, board: &mut BoardElements) -> Vec<Entry> {
        if self.travel.is_under_way() {
            return Vec::new();
        }
        let mut entries = board.follow(self.travel.board(), self.text);
        for (screen, layer) in self.screens.layers().filter(|(_, layer)| layer.is_open()) {
            if screen.is_dialog() {
                // Controls behind a dialog are out of reach. The state of play is kept, unspoken.
                entries.retain(|(element, _)| {
                    ["status", "timer"].contains(&element.role.as_str())
                        || !element.data.contains_key("id")
                });
                for (element, subject) in &mut entries {
                    element.aria.insert("hidden".into(), "true".into());
                    *subject = None;
                }
            }
            let widgets = layer.describe().into_iter().map(|(handle, element)| {
                let subject = element.tabindex.map(|_| Subject::Widget(screen, handle));
                (element, subject)
            });
            let text_entry = layer.area(Landmark::TextEntry).map(|area| {
                let entry = Element::new("textbox", screen.text_entry_label(self.text), area)
                    .with_data("id", <&str>::from(Landmark::TextEntry))
                    .with_aria("readonly", self.is_read_only);
                (
                    entry
                        .with_data("text", self.typed)
                        .with_data("fills", self.fills),
                    Some(Subject::TextEntry(screen)),
                )
            });
            let mut widgets: Vec<_> = widgets.collect();
            if let Some(entry) = text_entry {
                // In reading order, so that Tab leads on from it to the button that uses the text.
                let is_below = |(other, _): &Entry| other.area[1] > entry.0.area[1];
                widgets.insert(
                    widgets.iter().position(is_below).unwrap_or(widgets.len()),
                    entry,
                );
            }
            entries.extend(keyed(screen.name(), widgets));
        }
        entries
    }
}

/// Gives each element a key from what it is, and from how many like it come before.
pub(super) fn keyed(screen: &str, mut entries: Vec<Entry>) -> Vec<Entry> {
    let mut counts = HashMap::<String, u32>::new();
    for (element, _) in &mut entries {
        let kind = kind_of(element);
        let count = counts.entry(kind.clone()).or_default();
        element.key = format!("{screen}/{kind}{count}");
        *count += 1;
    }
    entries
}

pub(super) fn kind_of(element: &Element) -> String {
    let marks = ["id", "row", "col", "shape", "place", "landing", "word"];
    let marks = marks.iter().filter_map(|name| element.data.get(*name));
    let kind = marks.fold(String::new(), |kind, mark| kind + mark + "/");
    if kind.is_empty() {
        format!("{}/", element.role)
    } else {
        kind
    }
}
