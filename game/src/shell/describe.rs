//! Describes the screen, for the mirror and for the keyboard's focus.

use super::{
    Shell,
    focus::{Stop, Subject},
    mirror::{Element, Lettering, Mirror},
    route::Route,
    screens::Screen,
    stage::{Gesture, Target},
    typing::ENTRY,
    ui::layer::Layer,
};
use fyrox::core::math::Rect;
use quintet_rules::Phase;
use std::collections::{BTreeMap, HashMap};

/// An element, with its area in device pixels, and what it stands for if that can take the focus.
type Entry = (Element, Option<Subject>);

impl Shell {
    /// Called as the frame is drawn, so that the mirror is never ahead of the picture.
    pub(super) fn publish_mirror(&mut self) {
        if let Some(mirror) = self.presenter.unpublished.take() {
            self.services.platform.show_mirror(&mirror);
        }
    }

    pub(super) fn survey(&mut self) -> Mirror {
        let travelling = self.director.is_travelling();
        let entries = if travelling {
            Vec::new()
        } else {
            self.entries()
        };
        let front = self.screens.front().filter(|_| !travelling);
        let stops = entries
            .iter()
            .filter_map(|(element, subject)| Some(stop(element, (*subject)?)));
        self.focus.settle(stops.collect(), front, self.hold());

        let ratio = self.viewport.pixel_ratio;
        let elements = entries.into_iter().map(|(element, _)| Element {
            tabindex: self.focus.tabindex(&element.key),
            ..element.in_dp(ratio)
        });
        let elements: Vec<_> = elements.collect();
        if !travelling {
            self.announce(&elements);
        }
        let puzzle = self.director.puzzle();
        let route = puzzle.map_or(Route::Hub, |puzzle| Route::Puzzle(puzzle, self.choice()));
        let heading = (elements.iter()).rfind(|element| element.role == "heading");
        let name = || {
            self.services
                .text
                .format(puzzle.map_or("title", |puzzle| puzzle.name), &[])
        };
        Mirror {
            address: route.to_string(),
            data: self.main_data(front),
            language: self.services.text.language().code().to_owned(),
            title: heading.map_or_else(name, |heading| heading.label.clone()),
            focus: self.focus.current().map(|stop| stop.key.clone()),
            announcement: self.announcer.latest.clone(),
            lettering: front.map_or(Vec::new(), |front| self.lettering(front)),
            elements,
        }
    }

    pub(super) fn is_playing(&self) -> bool {
        (self.services.stage.report.as_ref()).is_some_and(|report| report.phase == Phase::Playing)
    }

    fn main_data(&self, front: Option<Screen>) -> BTreeMap<String, String> {
        let (report, choice) = (self.services.stage.report.as_ref(), self.choice());
        let travelling = self.director.is_travelling();
        let phase = match report.map(|report| report.phase) {
            _ if travelling => "loading",
            Some(Phase::Won) => "won",
            Some(Phase::Lost) => "lost",
            Some(Phase::Playing) | None => "playing",
        };
        let screen = self.director.puzzle().map_or("hub", |puzzle| puzzle.name);
        let dialog = front.filter(|front| front.is_dialog());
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

    fn entries(&self) -> Vec<Entry> {
        let mut entries = keyed("board", self.board_entries());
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
            let text_entry = layer.area(ENTRY).map(|area| {
                let label = self.services.text.format(ENTRY, &[]);
                let entry = Element::new("textbox", label, area).with_data("id", ENTRY);
                (
                    entry.with_data("text", &self.services.stage.typed),
                    Some(Subject::TextEntry(screen)),
                )
            });
            entries.extend(keyed(screen.name(), widgets.chain(text_entry).collect()));
        }
        entries
    }

    fn board_entries(&self) -> Vec<Entry> {
        let (Some(report), Some(lens)) = (&self.services.stage.report, self.lens.get()) else {
            return Vec::new();
        };
        let entry = |(index, target): (usize, &Target)| {
            let label = self.services.text.format(target.message, &[&target.facts]);
            let is_control = target.gesture != Gesture::None;
            let role = if is_control { "button" } else { "img" };
            let element = Element::new(role, label, lens.area(target));
            let element = (target.data.iter()).fold(element, |element, (name, value)| {
                element.with_data(name, value)
            });
            (
                element,
                (is_control && self.is_playing()).then_some(Subject::Target(index)),
            )
        };
        let targets = report.targets.iter().enumerate();
        targets
            .filter(|(_, target)| !target.message.is_empty())
            .map(entry)
            .collect()
    }
}

/// Gives each element a key from what it is, and from how many like it come before.
fn keyed(screen: &str, mut entries: Vec<Entry>) -> Vec<Entry> {
    let mut counts = HashMap::<String, u32>::new();
    for (element, _) in &mut entries {
        let marks = ["id", "row", "col", "shape", "place", "landing", "word"];
        let marks = marks.iter().filter_map(|name| element.data.get(*name));
        let mut kind = marks.fold(String::new(), |kind, mark| kind + mark + "/");
        if kind.is_empty() {
            kind = format!("{}/", element.role);
        }
        let count = counts.entry(kind.clone()).or_default();
        element.key = format!("{screen}/{kind}{count}");
        *count += 1;
    }
    entries
}

fn stop(element: &Element, subject: Subject) -> Stop {
    let [left, top, width, height] = element.area;
    let is_close = element.data.get("id").is_some_and(|id| id == "close");
    Stop {
        key: element.key.clone(),
        area: Rect::new(left, top, width, height),
        subject,
        in_grid: element.data.contains_key("row"),
        enabled: !element.aria.contains_key("disabled"),
        hinted: element.data.contains_key("hint"),
        rank: match subject {
            Subject::Target(_) | Subject::TextEntry(_) => 0,
            _ if element.aria.contains_key("current") => 1,
            _ if is_close => 3,
            _ => 2,
        },
    }
}
