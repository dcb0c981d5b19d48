//! Describes the screen for the mirror.

use super::{
    Shell,
    mirror::{Element, Mirror},
    route::Route,
    stage::Gesture,
    typing::ENTRY,
};
use quintet_rules::Phase;

impl Shell {
    /// Called as the frame is drawn, so that the mirror is never ahead of the picture.
    pub(super) fn publish_mirror(&mut self) {
        if !std::mem::replace(&mut self.presenter.mirror_is_fresh, true) {
            let mirror = self.describe();
            self.services.platform.show_mirror(&mirror);
        }
    }

    fn describe(&self) -> Mirror {
        let puzzle = self.director.puzzle();
        let report = self.services.stage.report.as_ref();
        let choice = self.choice();
        let travelling = self.director.is_travelling();
        let phase = match report.map(|report| report.phase) {
            _ if travelling => "loading",
            Some(Phase::Won) => "won",
            Some(Phase::Lost) => "lost",
            Some(Phase::Playing) | None => "playing",
        };
        let data = [
            (
                "screen",
                Some(puzzle.map_or("hub", |puzzle| puzzle.name).to_owned()),
            ),
            ("level", choice.level.map(|level| level.to_string())),
            (
                "variant",
                report.map(|report| choice.mode.unwrap_or(&report.variant).to_owned()),
            ),
            ("board", choice.board.clone()),
            ("phase", Some(phase.to_owned())),
            ("busy", travelling.then(String::new)),
        ];
        let elements = (!travelling)
            .then(|| self.describe_elements())
            .into_iter()
            .flatten();
        let elements = elements
            .map(|element| element.in_dp(self.viewport.pixel_ratio))
            .collect();
        Mirror {
            address: puzzle
                .map_or(Route::Hub, |puzzle| Route::Puzzle(puzzle, choice))
                .to_string(),
            data: (data.into_iter())
                .filter_map(|(name, value)| Some((name.to_owned(), value?)))
                .collect(),
            elements,
        }
    }

    fn describe_elements(&self) -> Vec<Element> {
        let mut elements = Vec::new();
        if let (Some(report), Some(lens)) = (&self.services.stage.report, self.lens.get()) {
            let named = (report.targets.iter()).filter(|target| !target.message.is_empty());
            elements.extend(named.map(|target| {
                let label = self.services.text.format(target.message, &[&target.facts]);
                let role = if target.gesture == Gesture::None {
                    "img"
                } else {
                    "button"
                };
                let element = Element::new(role, label, lens.area(target));
                (target.data.iter()).fold(element, |element, (name, value)| {
                    element.with_data(name, value)
                })
            }));
        }
        for (screen, layer) in self.screens.layers().filter(|(_, layer)| layer.is_open()) {
            if screen.is_dialog() {
                // Controls behind a dialog are out of reach. The state of play is kept, unspoken.
                elements.retain(|element| {
                    ["status", "timer"].contains(&element.role.as_str())
                        || !element.data.contains_key("id")
                });
                for element in &mut elements {
                    element.aria.insert("hidden".into(), "true".into());
                }
            }
            elements.extend(layer.describe());
            elements.extend(layer.area(ENTRY).map(|area| {
                let label = self.services.text.format(ENTRY, &[]);
                let entry = Element::new("textbox", label, area).with_data("id", ENTRY);
                entry.with_data("text", &self.services.stage.typed)
            }));
        }
        elements
    }
}
