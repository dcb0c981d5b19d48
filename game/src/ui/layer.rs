//! One loaded screen.
//!
//! Screens are kept out of the engine's container. It would lay out the closed ones too, feed them
//! input that knows no cancelled touch, and draw them in the order that they happened to load.

use super::{
    Facts, Language, State, Text, Viewport,
    drawings::Drawings,
    text_box::TextBox,
    widgets::{self, Art, Binding, Button, List, Panel, Sheet, Stars},
};
use crate::{
    draw::{dye, overlay::Picture},
    motion::{Ease, Tween, Tweens},
    platform::mirror::{Element, Lettering},
};
use fyrox::{
    core::{
        algebra::{Matrix3, Vector2},
        log::Log,
        math::Rect,
        pool::Handle,
    },
    graph::SceneGraph,
    gui::{Control, Thickness, UiNode, UserInterface, widget::WidgetBuilder},
};
use quintet_rules::looks::Swaps;
use std::collections::HashMap;
use strum_macros::{IntoStaticStr, VariantNames};

/// How far a card rises as it appears.
const RISE: f32 = 28.0;

/// The ids of the panels that the game looks for.
#[derive(Clone, Copy, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Landmark {
    /// Gets the device's insets.
    SafeArea,
    /// Where the scene is fitted.
    Board,
    /// The part of a dialog that a tap does not close.
    Card,
    /// Takes each puzzle's card.
    Cards,
    /// Takes the picture on each puzzle's card.
    Emblems,
    /// Takes typing.
    TextEntry,
}

pub struct Layer {
    ui: UserInterface,
    /// What it shows, while it is open.
    facts: Option<Facts>,
    /// From 0, gone, to 1.
    presence: Tween,
    fitted_to: Option<Viewport>,
    /// That of its words, once they are set.
    language: Option<&'static Language>,
    dyed: Swaps,
    drawings: Drawings,
    /// As it was last drawn, for each widget.
    were_shown: Vec<bool>,
    times_drawn: u64,
}

impl Layer {
    pub fn new(ui: UserInterface) -> Self {
        Self {
            ui,
            facts: None,
            presence: Tween::default(),
            fitted_to: None,
            language: None,
            dyed: Swaps::default(),
            drawings: Drawings::default(),
            were_shown: Vec::new(),
            times_drawn: 0,
        }
    }

    pub fn is_open(&self) -> bool {
        self.facts.is_some()
    }

    pub fn facts(&self) -> Option<&Facts> {
        self.facts.as_ref()
    }

    /// Has its words set and laid out again, as the font has changed.
    pub fn forget_text(&mut self) {
        (self.language, self.fitted_to) = (None, None);
    }

    /// Shows `facts`, and says whether they are new.
    pub fn open(&mut self, facts: Facts, at_once: bool, text: &Text, tweens: &mut Tweens) -> bool {
        if self.language == Some(text.language()) && self.facts.as_ref() == Some(&facts) {
            return false;
        }
        self.language = Some(text.language());
        if at_once {
            self.presence = Tween::resting(1.0);
        }
        let shown = facts.clone().paged(&|id| self.panels(id).count());
        let mut binding = Binding {
            scopes: vec![&shown],
            text,
            tweens,
            opening: !self.is_open(),
        };
        self.bind(self.ui.root(), &mut binding, &mut HashMap::new());
        // Each widget says if it has changed. This is for one that is disabled or enabled.
        self.ui[self.ui.root()].invalidate_visual();
        self.facts = Some(facts);
        let seconds = self.sheet().map_or(0.3, |sheet| sheet.rise_seconds);
        tweens.steer(&mut self.presence, 1.0, Ease::Out.over(seconds));
        true
    }

    /// Says whether it was open.
    pub fn close(&mut self, tweens: &mut Tweens) -> bool {
        tweens.steer(&mut self.presence, 0.0, Ease::Out.over(0.15));
        self.facts.take().is_some()
    }

    pub fn vanish(&mut self) {
        self.facts = None;
        self.presence = Tween::default();
    }

    /// The screen as its file has it, laid out for `viewport` with no game running.
    #[cfg(feature = "study")]
    pub fn as_saved(ui: UserInterface, viewport: &Viewport) -> Self {
        let mut layer = Self::new(ui);
        layer.facts = Some(Facts::default());
        layer.update(viewport, &Tweens::default());
        layer
    }

    /// Says whether it was laid out for a new viewport.
    pub fn update(&mut self, viewport: &Viewport, tweens: &Tweens) -> bool {
        if !self.is_open() && tweens.value(&self.presence) == 0.0 {
            return false;
        }
        let refitted = self.fitted_to.replace(*viewport) != Some(*viewport);
        if refitted {
            self.fit(viewport);
        }
        for widget in self.ui.linear_iter_mut().filter_map(widgets::as_live_mut) {
            widget.animate(tweens);
        }
        let mut is_stale = refitted;
        while self.ui.poll_message().is_some() {
            is_stale = true;
        }
        self.drawings.forget_changed(&self.ui);
        self.ui.update_layout(viewport.size);
        // A widget that is hidden does not ask for its ancestors to be drawn again.
        let shown = self.ui.linear_iter().map(|node| node.is_globally_visible());
        let has_same_widgets = shown.eq(self.were_shown.iter().copied());
        if !is_stale && has_same_widgets && self.ui[self.ui.root()].visual_valid.get() {
            return false;
        }
        // The first may have left work for another, such as a widget that has come into view.
        self.ui.update_layout(viewport.size);
        let live = self.ui.linear_iter_mut().filter_map(widgets::as_live_mut);
        if live.fold(false, |any, widget| widget.fit() | any) {
            self.ui.update_layout(viewport.size);
        }
        self.drawings.draw(&self.ui);
        let shown = self.ui.linear_iter().map(|node| node.is_globally_visible());
        self.were_shown = shown.collect();
        self.times_drawn += 1;
        refitted
    }

    /// While this stays the same, so does what [`draw`](Self::draw) adds.
    pub fn appearance(&self, tweens: &Tweens) -> (u64, f32) {
        (self.times_drawn, tweens.value(&self.presence))
    }

    pub fn draw(&self, picture: &mut Picture, viewport: &Viewport, tweens: &Tweens) {
        let presence = tweens.value(&self.presence);
        if presence > 0.0 {
            let (opacity, rise) = match self.sheet_area(tweens) {
                Some((area, _)) => (1.0, viewport.size.y - area.y()),
                None => (presence, RISE * viewport.ui_scale()),
            };
            picture.add(self.drawings.patches(), opacity, (1.0 - presence) * rise);
        }
    }

    pub fn sheet(&self) -> Option<&Sheet> {
        self.shown().find_map(|node| node.cast())
    }

    /// Where its sheet comes to rest, and how far it has risen.
    pub fn sheet_area(&self, tweens: &Tweens) -> Option<(Rect<f32>, f32)> {
        let risen = Some(tweens.value(&self.presence)).filter(|risen| *risen > 0.0)?;
        Some((self.area_of(&self.ui[self.sheet()?.handle()]), risen))
    }

    /// Seconds from its opening until each star lands.
    pub fn star_landings(&self) -> impl Iterator<Item = f32> {
        let stars = self.shown().filter_map(|node| node.cast::<Stars>());
        stars.flat_map(Stars::landings)
    }

    /// A screen can be dyed only once.
    pub fn can_take(&self, swaps: &Swaps) -> bool {
        self.dyed.is_empty() || self.dyed == *swaps
    }

    pub fn dye(&mut self, swaps: &Swaps) {
        if self.dyed.is_empty() && !swaps.is_empty() {
            self.dyed = swaps.clone();
            self.fitted_to = None;
            (self.ui.linear_iter_mut()).for_each(|widget| dye::fields(widget, swaps));
        }
    }

    /// Where the panel with this id is, in device pixels. Of several, one that is shown.
    pub fn area(&self, id: impl Into<&'static str>) -> Option<Rect<f32>> {
        let is_shown = |panel: &&UiNode| self.ancestors(panel).all(|node| node.visibility());
        let mut panels = self
            .panels(id.into())
            .map(|panel| &self.ui[panel])
            .peekable();
        let first = *panels.peek()?;
        Some(self.area_of(panels.find(is_shown).unwrap_or(first)))
    }

    /// The button or the list under `position`.
    pub fn control_at(&self, position: Vector2<f32>) -> Option<&UiNode> {
        let hit = self.shown().filter(|node| {
            let is_control = node.cast::<Button>().is_some() || node.cast::<List>().is_some();
            is_control && node.enabled() && self.area_of(node).contains(position)
        });
        hit.last()
    }

    pub fn widget_mut<T: Control>(&mut self, handle: Handle<UiNode>) -> Option<&mut T> {
        self.ui.try_get_node_mut(handle).ok()?.cast_mut()
    }

    pub fn text_box(&mut self) -> Option<TextBox<'_>> {
        TextBox::find(&mut self.ui)
    }

    /// Copies what this screen has a place for from the `card` of the puzzle `name`: the card's
    /// button, or its picture. Each copy has that name as its id.
    pub fn adopt(&mut self, card: &Layer, name: &str) {
        for place in self.panels(Landmark::Cards.into()).collect::<Vec<_>>() {
            match card.panel(name) {
                Some(button) => _ = self.copy_in(card, button, place),
                None => Log::err(format!("The card of {name} has no button with that id")),
            }
        }
        let picture = card.shown().find(|node| node.cast::<Art>().is_some());
        for place in self.panels(Landmark::Emblems.into()).collect::<Vec<_>>() {
            let mut ctx = self.ui.build_ctx();
            let frame = ctx.add_node(UiNode::new(Panel {
                widget: WidgetBuilder::new().with_clip_to_bounds(false).build(&ctx),
                id: name.to_owned(),
                ..Panel::default()
            }));
            self.ui.link_nodes(frame, place, false);
            if let Some(picture) = picture {
                let copy = self.copy_in(card, picture.handle(), frame);
                self.ui[copy].set_margin(Thickness::zero());
                if let Some(emblem) = self.widget_mut::<Art>(copy) {
                    emblem.bleeds = false;
                }
            }
        }
    }

    fn copy_in(
        &mut self,
        other: &Layer,
        original: Handle<UiNode>,
        parent: Handle<UiNode>,
    ) -> Handle<UiNode> {
        let (copy, _) = (other.ui).copy_node_to(original, &mut self.ui, &mut |_, _, _| {});
        self.ui.link_nodes(copy, parent, false);
        self.fitted_to = None;
        copy
    }

    pub fn describe(&self) -> Vec<(Handle<UiNode>, Element)> {
        // A button's label speaks for all that is inside it.
        let outside_buttons = self.shown().filter(|node| {
            !(self.ancestors(node).skip(1)).any(|ancestor| ancestor.cast::<Button>().is_some())
        });
        outside_buttons
            .filter_map(|node| {
                let elements = widgets::as_live(node)?.describe(self.area_of(node));
                Some(elements.into_iter().map(|element| (node.handle(), element)))
            })
            .flatten()
            .collect()
    }

    /// Its words, with their areas in device pixels.
    pub fn lettering(&self) -> Vec<Lettering> {
        let Some(viewport) = self.fitted_to else {
            return Vec::new();
        };
        let window = Rect::new(0.0, 0.0, viewport.size.x, viewport.size.y);
        let place = |node: &UiNode, run: Lettering| {
            let [left, top, width, height] = run.area.map(|length| length * viewport.ui_scale());
            let area = Rect::new(left, top, width, height).translate(self.area_of(node).position);
            let panels = self
                .ancestors(node)
                .filter(|node| node.query_component::<Panel>().is_some());
            let holds = |holder: Rect<f32>| {
                let holder = holder.inflate(2.0 * viewport.ui_scale(), 2.0 * viewport.ui_scale());
                holder.contains(area.left_top_corner())
                    && holder.contains(area.right_bottom_corner())
            };
            Lettering {
                area: [area.x(), area.y(), area.w(), area.h()],
                spills: run.spills
                    || !panels
                        .map(|panel| self.area_of(panel))
                        .chain([window])
                        .all(holds),
                disabled: self.ancestors(node).any(|node| !node.enabled()),
                ..run
            }
        };
        let live = self
            .shown()
            .filter_map(|node| Some((node, widgets::as_live(node)?.lettering())));
        live.flat_map(|(node, runs)| runs.into_iter().map(move |run| place(node, run)))
            .collect()
    }

    fn bind<'a>(
        &mut self,
        handle: Handle<UiNode>,
        binding: &mut Binding<'a, '_>,
        seen: &mut HashMap<String, usize>,
    ) {
        let node = &mut self.ui[handle];
        let part = node.query_component::<Panel>().and_then(|panel| {
            let count = seen.entry(panel.id.clone()).or_default();
            *count += 1;
            let mut scopes = binding.scopes.iter().rev();
            scopes.find_map(|facts| facts.parts(&panel.id).nth(*count - 1))
        });
        if let Some(part) = part {
            node.set_visibility(part.state() != State::Hidden);
            node.set_enabled(part.state() != State::Disabled);
            if part.state() == State::Hidden {
                return;
            }
            binding.scopes.push(part);
        }
        if let Some(widget) = widgets::as_live_mut(node) {
            widget.bind(binding);
        }
        if let Some(facts) = binding.scopes.last() {
            self.repeat_last_child(handle, facts);
        }
        // Panels that share an id are counted afresh inside each part.
        let seen = if part.is_some() {
            &mut HashMap::new()
        } else {
            seen
        };
        for child in self.ui[handle].children().to_vec() {
            self.bind(child, binding, seen);
        }
        if part.is_some() {
            binding.scopes.pop();
        }
    }

    fn repeat_last_child(&mut self, parent: Handle<UiNode>, facts: &Facts) {
        let children = self.ui[parent].children().iter();
        let mut panels = children.filter_map(|child| self.ui[*child].query_component::<Panel>());
        if let Some(last) = panels.next_back()
            && let Some(wanted) = facts.repeats(&last.id)
        {
            let (count, last) = (
                1 + panels.filter(|other| other.id == last.id).count(),
                last.handle(),
            );
            for _ in count..wanted {
                let copy = self.ui.copy_node(last);
                self.ui.link_nodes(copy, parent, false);
            }
        }
    }

    /// The engine lays out in device pixels. Scaling the root lets the files use points.
    fn fit(&mut self, viewport: &Viewport) {
        self.drawings.forget_all();
        let root = self.ui.root();
        self.ui[root].set_render_transform(Matrix3::new_scaling(viewport.ui_scale()));
        self.ui[root].clip_to_bounds.set_value_silent(false);
        if let Some(panel) = self.panel(Landmark::SafeArea.into()) {
            self.ui[panel].set_margin(viewport.safe_margin());
        }
        for node in self.ui.linear_iter_mut() {
            let least = node.cast::<Panel>().map(|panel| panel.least_screen_height);
            if let Some(least) = least.filter(|least| *least > 0.0) {
                node.set_visibility(viewport.size.y >= least * viewport.ui_scale());
            }
        }
        // The first pass carries the scale down the tree; only then can it be measured.
        self.ui.update_layout(viewport.size);
        self.ui
            .linear_iter()
            .for_each(|node| node.invalidate_layout());
    }

    fn panel(&self, id: &str) -> Option<Handle<UiNode>> {
        self.panels(id).next()
    }

    fn panels(&self, id: &str) -> impl Iterator<Item = Handle<UiNode>> {
        let panels = (self.ui.linear_iter()).filter_map(|node| node.query_component::<Panel>());
        panels
            .filter(move |panel| panel.id == id)
            .map(|panel| panel.handle())
    }

    /// The visible widgets, in reading order.
    fn shown(&self) -> impl Iterator<Item = &UiNode> {
        let mut stack = vec![self.ui.root()];
        std::iter::from_fn(move || {
            let node = &self.ui[stack.pop()?];
            let children = node.children().iter().rev();
            stack.extend(children.filter(|child| self.ui[**child].visibility()));
            Some(node)
        })
    }

    fn ancestors<'a>(&'a self, node: &'a UiNode) -> impl Iterator<Item = &'a UiNode> {
        std::iter::successors(Some(node), |node| self.ui.try_get_node(node.parent()).ok())
    }

    /// Unlike `screen_bounds`, this stays put while a button is squeezed.
    fn area_of(&self, node: &UiNode) -> Rect<f32> {
        let scale = self.fitted_to.map_or(1.0, |viewport| viewport.ui_scale());
        let offsets = self
            .ancestors(node)
            .map(|node| node.actual_local_position());
        Rect {
            position: offsets.sum::<Vector2<f32>>() * scale,
            size: node.actual_local_size() * scale,
        }
    }
}
