//! The `.ui` files: loading them, and the stack of those on show.

mod canvas;
mod dyes;
mod framing;
mod more_glyphs;
mod result_card;
mod screen;
mod wanted;

pub use canvas::Canvas;
pub use framing::fit_board;
pub use screen::Screen;
pub use wanted::{backdrop, notice, play_facts};

use self::{dyes::Dyes, more_glyphs::MoreGlyphs, result_card::ResultCard};
use super::{
    intent::Intent,
    slim,
    travel::{Destination, OpenBoard, Travel},
};
use crate::{
    audio::Cue,
    kit::{Action, Puzzle, Refusal, Services},
    platform::Task,
    ui::{Facts, Landmark, Layer, Viewport, widgets::Button},
};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    gui::{Control, UiNode, UserInterface},
    plugin::PluginContext,
};
use std::collections::{BTreeMap, BTreeSet};

/// What the screens have under a point.
pub enum Hit {
    Button(Screen, Handle<UiNode>),
    List(Screen, Handle<UiNode>),
    TextEntry,
    /// A part of a card that does nothing.
    Card,
    OutsideDialog,
    Nothing,
}

/// Dialogs and result cards are loaded when first opened, so that play starts sooner.
pub struct Screens {
    puzzles: &'static [Puzzle],
    layers: BTreeMap<Screen, Layer>,
    loading: BTreeMap<Screen, Task<Result<UserInterface, Refusal>>>,
    /// Those that have taken their copies from the puzzles' cards.
    furnished: BTreeSet<Screen>,
    result: ResultCard,
    glyphs: MoreGlyphs,
    is_incomplete: bool,
    dyes: Dyes,
}

impl Screens {
    pub fn new(puzzles: &'static [Puzzle]) -> Self {
        Self {
            puzzles,
            layers: BTreeMap::new(),
            loading: BTreeMap::new(),
            furnished: BTreeSet::new(),
            result: ResultCard::default(),
            glyphs: MoreGlyphs::default(),
            is_incomplete: false,
            dyes: Default::default(),
        }
    }

    /// Starts loading those that must be there as the curtain opens.
    pub fn prepare(&mut self, destination: Option<Destination>, ctx: &PluginContext) {
        self.load([Screen::Notice], ctx);
        match destination {
            Some(Destination::Hub) => self.load(Screen::hub(self.puzzles), ctx),
            Some(Destination::Puzzle(puzzle)) => self.load([Screen::Hud(puzzle.name)], ctx),
            None => {}
        }
    }

    pub fn is_loading(&self) -> bool {
        !self.loading.is_empty() || self.glyphs.is_loading()
    }

    /// Takes in those that have been read, up to the first that could not be.
    pub fn take_loaded(&mut self) -> Option<Intent> {
        while let Some((screen, read)) =
            (self.loading.iter()).find_map(|(screen, task)| Some((*screen, task.finished()?)))
        {
            match read {
                Ok(ui) => {
                    let layer = self.layers.entry(screen).or_insert(Layer::new(ui));
                    if layer.text_box().is_some() {
                        slim::read_postponed();
                    }
                }
                // It stays among the loading, so that the curtain never opens on half a screen.
                Err(reason) if screen.is_essential() => {
                    return Some(Intent::GiveUp(reason.to_string()));
                }
                Err(reason) => {
                    self.loading.remove(&screen);
                    return Some(Intent::TurnBack(reason));
                }
            }
            self.loading.remove(&screen);
            self.furnish();
        }
        None
    }

    /// Opens the `wanted` screens and closes the rest. Says whether anything changed.
    pub fn show(
        &mut self,
        mut wanted: BTreeMap<Screen, Facts>,
        travel: &Travel,
        viewport: &Viewport,
        services: &mut Services,
        ctx: &PluginContext,
    ) -> bool {
        let shows_result = matches!(self.result, ResultCard::Shown);
        wanted.retain(|screen, _| shows_result || !screen.is_result());
        if !travel.is_under_way() {
            self.load(wanted.keys().copied(), ctx);
        }
        let (text, tweens) = (&services.text, &mut services.tweens);
        let mut changed = false;
        if self.glyphs.take_arrival(ctx) {
            self.layers.values_mut().for_each(Layer::forget_text);
        }
        let mut clear_of_notice = *viewport;
        // From front to back, since the notice pushes aside what lies under the dialogs.
        for (screen, layer) in self.layers.iter_mut().rev() {
            let was_open = layer.is_open();
            let is_new = match wanted.remove(screen) {
                Some(facts) => {
                    if let Some(swaps) = self.dyes.of(*screen) {
                        layer.dye(swaps);
                    }
                    layer.open(facts, screen.is_backdrop(), text, tweens)
                }
                None => layer.close(tweens),
            };
            if is_new && !was_open {
                for (star, seconds) in (0..).zip(layer.star_landings()) {
                    services
                        .audio
                        .cue_at(Cue::Star(star), tweens.timer(seconds));
                }
            }
            if let Some(facts) = layer.facts().filter(|_| is_new) {
                self.glyphs.look_at(facts, ctx);
            }
            changed |= is_new;
            let room = if screen.is_backdrop() {
                &clear_of_notice
            } else {
                viewport
            };
            changed |= layer.update(room, tweens);
            if *screen == Screen::Notice
                && let Some(area) = layer.area(Action::Dismiss).filter(|_| layer.is_open())
            {
                clear_of_notice = viewport.below(area.y() + area.h());
            }
        }
        self.is_incomplete = !wanted.is_empty();
        changed
    }

    /// Has the screens take the colours of `board`. One that has others is loaded again.
    pub fn dress(&mut self, board: Option<&OpenBoard>, ctx: &PluginContext) {
        self.dyes = board.map_or(Dyes::default(), |board| Dyes::new(&board.outfit));
        (self.layers).retain(|screen, layer| {
            self.dyes
                .of(*screen)
                .is_none_or(|swaps| layer.can_take(swaps))
        });
        self.furnished
            .retain(|screen| self.layers.contains_key(screen));
        self.load(board.map(|board| Screen::Hud(board.puzzle.name)), ctx);
    }

    /// The result that is on show.
    pub fn result(&self) -> Option<&Layer> {
        let mut open = self.layers().filter(|(_, layer)| layer.is_open());
        Some(open.find(|(screen, _)| screen.is_result())?.1)
    }

    /// Says whether [`show`](Self::show) will show a result in this frame.
    pub fn follow_result(&mut self, travel: &Travel, services: &mut Services) -> bool {
        let report = travel.board().and_then(|board| board.report.as_ref());
        self.result.follow(report, services)
    }

    pub fn is_result_aside(&self) -> bool {
        matches!(self.result, ResultCard::Aside)
    }

    pub fn put_result_aside(&mut self, is_aside: bool) {
        self.result.put_aside(is_aside);
    }

    /// Whether a screen that should be open has yet to arrive.
    pub fn is_incomplete(&self) -> bool {
        self.is_incomplete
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
            let is_on = |landmark| {
                layer
                    .area(landmark)
                    .is_some_and(|area| area.contains(position))
            };
            if let Some(control) = layer.control_at(position) {
                let hit = if control.cast::<Button>().is_some() {
                    Hit::Button
                } else {
                    Hit::List
                };
                return hit(screen, control.handle());
            } else if is_on(Landmark::TextEntry) {
                return Hit::TextEntry;
            } else if is_on(Landmark::Card) {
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

    fn load(&mut self, screens: impl IntoIterator<Item = Screen>, ctx: &PluginContext) {
        for screen in screens {
            if !self.layers.contains_key(&screen) {
                (self.loading.entry(screen)).or_insert_with(|| read(screen.path(), ctx));
            }
        }
    }

    /// The hub and the list of dailies show the puzzles that exist by copying from their cards.
    fn furnish(&mut self) {
        let has_card = |puzzle: &Puzzle| self.layers.contains_key(&Screen::Card(puzzle.name));
        if !self.puzzles.iter().all(has_card) {
            return;
        }
        for screen in self.layers.keys().copied().collect::<Vec<_>>() {
            if matches!(screen, Screen::Hub | Screen::Dialog(_))
                && self.furnished.insert(screen)
                && let Some(mut layer) = self.layers.remove(&screen)
            {
                for puzzle in self.puzzles {
                    layer.adopt(&self.layers[&Screen::Card(puzzle.name)], puzzle.name);
                }
                self.layers.insert(screen, layer);
            }
        }
    }
}

fn read(path: String, ctx: &PluginContext) -> Task<Result<UserInterface, Refusal>> {
    let reading = UserInterface::load_from_file(
        path.clone(),
        ctx.widget_constructors.clone(),
        ctx.dyn_type_constructors.clone(),
        ctx.resource_manager.clone(),
    );
    let read = async move {
        let ui = reading.await.map(|(ui, _)| ui);
        ui.map_err(|error| Refusal::unreadable(&path, error))
    };
    Task::spawn(read, ctx)
}
