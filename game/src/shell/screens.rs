//! The `.ui` files: loading them, and the stack of those on show.

use super::{
    services::Services,
    ui::{facts::Facts, layer::Layer, widgets::Button},
    viewport::Viewport,
};
use crate::{Game, puzzles::PUZZLES};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    gui::{Control, UiNode, UserInterface},
    plugin::PluginContext,
};
use std::collections::{BTreeMap, BTreeSet};

/// One `.ui` file. They are drawn in this order. A name is a puzzle's.
///
/// Dialogs and result cards are loaded when first opened, so that play starts sooner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Screen {
    Hub,
    /// Never shown itself: the hub gets a copy.
    Card(&'static str),
    Hud(&'static str),
    Result(&'static str),
    Menu(&'static str),
    Help(&'static str),
    /// A dialog that only one puzzle has, and its file's name.
    Own(&'static str, &'static str),
    Levels,
    Boards,
    Settings,
    /// One of the shell's other dialogs, by its file's name.
    Extra(&'static str),
    Notice,
}

impl Screen {
    pub fn hub() -> impl Iterator<Item = Self> {
        let cards = PUZZLES.iter().map(|puzzle| Self::Card(puzzle.name));
        cards.chain([Self::Hub])
    }

    pub fn is_dialog(self) -> bool {
        matches!(
            self,
            Self::Menu(_)
                | Self::Help(_)
                | Self::Own(..)
                | Self::Levels
                | Self::Boards
                | Self::Settings
                | Self::Extra(_)
        )
    }

    /// Whether it appears behind the curtain, with no entrance of its own.
    pub fn is_backdrop(self) -> bool {
        matches!(self, Self::Hub | Self::Hud(_))
    }

    /// The name of its file.
    pub fn name(self) -> &'static str {
        self.place().1
    }

    fn path(self) -> String {
        let (folder, name) = self.place();
        format!("data/{folder}/{name}.ui")
    }

    fn place(self) -> (&'static str, &'static str) {
        match self {
            Self::Hub => ("shell", "hub"),
            Self::Card(puzzle) => (puzzle, "card"),
            Self::Hud(puzzle) => (puzzle, "hud"),
            Self::Result(puzzle) => (puzzle, "result"),
            Self::Menu(puzzle) => (puzzle, "menu"),
            Self::Help(puzzle) => (puzzle, "help"),
            Self::Own(puzzle, name) => (puzzle, name),
            Self::Levels => ("shell", "levels"),
            Self::Boards => ("shell", "boards"),
            Self::Settings => ("shell", "settings"),
            Self::Extra(name) => ("shell", name),
            Self::Notice => ("shell", "notice"),
        }
    }
}

/// What the screens have under a point.
pub enum Hit {
    Button(Screen, Handle<UiNode>),
    List(Screen, Handle<UiNode>),
    /// A part of a card that does nothing.
    Card,
    OutsideDialog,
    Nothing,
}

#[derive(Default)]
pub struct Screens {
    layers: BTreeMap<Screen, Layer>,
    loading: BTreeSet<Screen>,
    hub_is_filled: bool,
    is_incomplete: bool,
}

impl Screens {
    /// Starts loading those that are missing, and says whether any is still to come.
    pub fn load(
        &mut self,
        screens: impl IntoIterator<Item = Screen>,
        ctx: &mut PluginContext,
    ) -> bool {
        for screen in screens {
            if self.layers.contains_key(&screen) || !self.loading.insert(screen) {
                continue;
            }
            ctx.load_ui(screen.path(), move |loaded, game: &mut Game, ctx| {
                let shell = &mut game.shell;
                match loaded {
                    Ok(loaded) => shell.screens.add(screen, loaded.payload),
                    Err(error) => {
                        let reason = format!("{}: it could not be read ({error})", screen.path());
                        if Screen::hub()
                            .chain([Screen::Notice])
                            .any(|own| own == screen)
                        {
                            shell.services.platform.give_up(&reason);
                        } else {
                            shell.screens.loading.remove(&screen);
                            shell.turn_back(&reason, ctx);
                        }
                    }
                }
                Ok(())
            });
        }
        self.is_loading()
    }

    pub fn is_loading(&self) -> bool {
        !self.loading.is_empty()
    }

    /// Opens the `wanted` screens and closes the rest. Says whether anything changed.
    pub fn show(
        &mut self,
        mut wanted: BTreeMap<Screen, Facts>,
        viewport: &Viewport,
        services: &mut Services,
    ) -> bool {
        let mut changed = false;
        for (screen, layer) in &mut self.layers {
            changed |= match wanted.remove(screen) {
                Some(facts) => layer.open(facts, screen.is_backdrop(), services),
                None => layer.close(&mut services.tweens),
            };
            changed |= layer.update(viewport, &services.tweens);
        }
        self.is_incomplete = !wanted.is_empty();
        changed
    }

    /// Whether a screen that should be open has yet to arrive.
    pub fn is_incomplete(&self) -> bool {
        self.is_incomplete
    }

    /// Has every screen put its facts into words again.
    pub fn reword(&mut self) {
        self.layers.values_mut().for_each(Layer::reword);
    }

    /// The open screen that is in front, but for a notice.
    pub fn front(&self) -> Option<Screen> {
        let mut open = self.layers().filter(|(_, layer)| layer.is_open());
        open.rfind(|(screen, _)| *screen != Screen::Notice)
            .map(|(screen, _)| screen)
    }

    /// Closes every screen at once.
    pub fn clear(&mut self) {
        self.layers.values_mut().for_each(Layer::vanish);
    }

    /// Every loaded screen, from back to front.
    pub fn layers(&self) -> impl DoubleEndedIterator<Item = (Screen, &Layer)> {
        self.layers.iter().map(|(screen, layer)| (*screen, layer))
    }

    pub fn layer(&self, screen: Screen) -> Option<&Layer> {
        self.layers.get(&screen)
    }

    pub fn hit(&self, position: Vector2<f32>) -> Hit {
        for (screen, layer) in self.layers().rev().filter(|(_, layer)| layer.is_open()) {
            if let Some(control) = layer.control_at(position) {
                let hit = if control.cast::<Button>().is_some() {
                    Hit::Button
                } else {
                    Hit::List
                };
                return hit(screen, control.handle());
            } else if layer
                .area("card")
                .is_some_and(|card| card.contains(position))
            {
                return Hit::Card;
            } else if screen.is_dialog() {
                return Hit::OutsideDialog;
            }
        }
        Hit::Nothing
    }

    pub fn layer_mut(&mut self, screen: Screen) -> Option<&mut Layer> {
        self.layers.get_mut(&screen)
    }

    pub fn widget<T: Control>(&mut self, screen: Screen, handle: Handle<UiNode>) -> Option<&mut T> {
        self.layer_mut(screen)?.widget_mut(handle)
    }

    fn add(&mut self, screen: Screen, ui: UserInterface) {
        self.loading.remove(&screen);
        self.layers.insert(screen, Layer::new(ui));
        if !self.hub_is_filled && Screen::hub().all(|part| self.layers.contains_key(&part)) {
            self.fill_hub();
        }
    }

    /// The hub lists the puzzles that exist by taking a card from each.
    fn fill_hub(&mut self) {
        if let Some(mut hub) = self.layers.remove(&Screen::Hub) {
            for puzzle in PUZZLES {
                hub.adopt(
                    "cards",
                    &self.layers[&Screen::Card(puzzle.name)],
                    puzzle.name,
                );
            }
            self.layers.insert(Screen::Hub, hub);
            self.hub_is_filled = true;
        }
    }
}
