//! Decides whether a pointer is on a control or on the board, and follows it until it lifts.

use super::{
    Shell,
    keys::Key,
    platform::News,
    pointer::{PointerEvent, PointerId, Pointers},
    screens::{Hit, Screen},
    stage::{Drag, Gesture, Touch},
    ui::widgets::{Button, List, Role},
};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        pool::Handle,
    },
    event::{MouseScrollDelta, TouchPhase, WindowEvent},
    gui::UiNode,
    keyboard::ModifiersState,
    plugin::PluginContext,
    scene::node::Node,
    script::ScriptMessagePayload,
};
use std::collections::VecDeque;

/// How far one notch of a mouse wheel scrolls.
const WHEEL_STEP: f32 = 26.0;

#[derive(Default)]
pub struct Input {
    pointers: Pointers,
    pending: VecDeque<Pending>,
    grips: Vec<Grip>,
    modifiers: ModifiersState,
}

enum Pending {
    Pointer(PointerEvent),
    /// The mouse wheel, and how far it moves a list.
    Wheel(Vector2<f32>, f32),
    News(News),
    Interruption,
}

/// A pointer that is down, and what it went down on.
#[derive(Clone, Copy)]
struct Grip {
    pointer: PointerId,
    on: Spot,
    /// False while the pointer has slid off.
    over: bool,
    position: Vector2<f32>,
}

#[derive(Clone, Copy, PartialEq)]
enum Spot {
    Button(Screen, Handle<UiNode>),
    List(Screen, Handle<UiNode>),
    Target(Handle<Node>),
    /// A target that is dragged, and its height.
    Draggable(Handle<Node>, f32),
    OutsideDialog,
}

impl Input {
    pub fn has_pending(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Cancels whatever is held, in its turn among the events already waiting.
    pub fn interrupt(&mut self) {
        self.pending.push_back(Pending::Interruption);
    }
}

impl Shell {
    pub(super) fn queue_input(&mut self, event: &WindowEvent) {
        let pending = match event {
            WindowEvent::MouseWheel { delta, .. } => {
                let distance = match delta {
                    MouseScrollDelta::LineDelta(_, lines) => lines * WHEEL_STEP,
                    MouseScrollDelta::PixelDelta(pixels) => {
                        pixels.y as f32 / self.viewport.ui_scale()
                    }
                };
                Pending::Wheel(self.input.pointers.mouse_position, -distance)
            }
            WindowEvent::Focused(false) => Pending::Interruption,
            WindowEvent::ModifiersChanged(held) => return self.input.modifiers = held.state(),
            WindowEvent::KeyboardInput { event, .. } if event.state.is_pressed() => {
                let key = Key::of(&event.logical_key, event.physical_key, self.input.modifiers);
                match key.filter(|key| key.repeats() || !event.repeat) {
                    Some(key) => Pending::News(News::Key(key)),
                    None => return,
                }
            }
            _ => match self.input.pointers.translate(event) {
                Some(pointer) => Pending::Pointer(pointer),
                None => return,
            },
        };
        // A browser allows sound to start only inside the handler of a finished gesture.
        if matches!(&pending, Pending::Pointer(event) if event.phase == TouchPhase::Ended) {
            self.services.open_audio(true);
        }
        self.input.pending.push_back(pending);
        self.rest.stir();
    }

    pub(super) fn queue_news(&mut self) {
        while let Some(news) = self.services.platform.take_news() {
            // A browser allows sound once a key has been pressed.
            if matches!(news, News::Key(_) | News::Activated(_)) {
                self.services.open_audio(true);
            }
            self.input.pending.push_back(Pending::News(news));
        }
    }

    /// Stops after anything that may commit, so that scripts have applied one move before the
    /// next is aimed. The rest waits a frame, and nothing is dropped.
    pub(super) fn dispatch_input(&mut self, ctx: &mut PluginContext) {
        // What is meant for a dialog must not reach the board behind it.
        if self.screens.is_incomplete() && !self.director.is_travelling() {
            return;
        }
        while let Some(pending) = self.input.pending.pop_front() {
            self.rest.stir();
            match pending {
                Pending::Interruption => self.cancel_grips(ctx),
                Pending::News(News::Answer(answer)) => return self.take_answer(answer, ctx),
                _ if self.director.is_travelling() => {}
                Pending::Wheel(position, distance) => {
                    if let Some(spot) = self.spot_at(position) {
                        self.scroll(spot, distance);
                    }
                }
                Pending::News(News::Key(key)) => return self.take_key(key, ctx),
                Pending::News(News::Focused(key)) => return self.take_focus(&key, false, ctx),
                Pending::News(News::Activated(key)) => return self.take_focus(&key, true, ctx),
                Pending::Pointer(event) => match event.phase {
                    TouchPhase::Started => self.press(event, ctx),
                    TouchPhase::Moved => self.slide(event, ctx),
                    TouchPhase::Cancelled => self.abandon(event.id, ctx),
                    TouchPhase::Ended => return self.lift(event, ctx),
                },
            }
        }
    }

    pub(super) fn cancel_grips(&mut self, ctx: &PluginContext) {
        for grip in std::mem::take(&mut self.input.grips) {
            self.feel(grip.on, Touch::Abandoned, ctx);
        }
    }

    fn press(&mut self, event: PointerEvent, ctx: &PluginContext) {
        // The same pointer going down twice means that its lifting was never reported.
        self.abandon(event.id, ctx);
        self.let_go(ctx);
        if std::mem::take(&mut self.focus.is_shown) {
            self.presenter.invalidate();
        }
        let Some(on) = self.spot_at(event.position) else {
            return;
        };
        // One finger owns a drag, as one finger holds a button.
        let taken = |grip: &Grip| {
            grip.on == on || matches!((grip.on, on), (Spot::Draggable(..), Spot::Draggable(..)))
        };
        if !self.input.grips.iter().any(taken) {
            self.input.grips.push(Grip {
                pointer: event.id,
                on,
                over: true,
                position: event.position,
            });
            self.feel(on, Touch::Held, ctx);
            self.follow(on, event.position, Drag::Began, ctx);
        }
    }

    fn slide(&mut self, event: PointerEvent, ctx: &PluginContext) {
        let Some(index) = self.grip_index(event.id) else {
            return;
        };
        let grip = self.input.grips[index];
        self.input.grips[index].position = event.position;
        self.scroll(
            grip.on,
            (grip.position.y - event.position.y) / self.viewport.ui_scale(),
        );
        let over = self.is_over(grip.on, event.position);
        if over != grip.over {
            self.input.grips[index].over = over;
            let touch = if over { Touch::Held } else { Touch::Abandoned };
            self.feel(grip.on, touch, ctx);
        }
        self.follow(grip.on, event.position, Drag::Moved, ctx);
    }

    fn abandon(&mut self, pointer: PointerId, ctx: &PluginContext) {
        if let Some(index) = self.grip_index(pointer) {
            let grip = self.input.grips.remove(index);
            self.feel(grip.on, Touch::Abandoned, ctx);
        }
    }

    fn lift(&mut self, event: PointerEvent, ctx: &mut PluginContext) {
        let Some(index) = self.grip_index(event.id) else {
            return;
        };
        let on = self.input.grips.remove(index).on;
        if !self.is_over(on, event.position) {
            return self.feel(on, Touch::Abandoned, ctx);
        }
        self.follow(on, event.position, Drag::Moved, ctx);
        self.feel(on, Touch::Tapped, ctx);
        match on {
            Spot::Button(screen, handle) => {
                if let Some(button) = self.screens.widget::<Button>(screen, handle) {
                    let (id, value) = (button.id().to_owned(), button.value());
                    self.activate(&id, value, ctx);
                }
            }
            Spot::OutsideDialog => self.open_dialog(None, ctx),
            Spot::List(..) | Spot::Target(_) | Spot::Draggable(..) => {}
        }
    }

    fn grip_index(&self, pointer: PointerId) -> Option<usize> {
        let grips = &self.input.grips;
        grips.iter().position(|grip| grip.pointer == pointer)
    }

    fn spot_at(&self, position: Vector2<f32>) -> Option<Spot> {
        match self.screens.hit(position) {
            Hit::Button(screen, handle) => Some(Spot::Button(screen, handle)),
            Hit::List(screen, handle) => Some(Spot::List(screen, handle)),
            Hit::OutsideDialog => Some(Spot::OutsideDialog),
            Hit::Card => None,
            Hit::Nothing => {
                let report = self.services.stage.report.as_ref()?;
                let target = self.lens.get()?.pick(position, &report.targets)?;
                self.is_playing().then_some(match target.gesture {
                    Gesture::Drag => Spot::Draggable(target.node, target.centre.y),
                    _ => Spot::Target(target.node),
                })
            }
        }
    }

    /// Fingers roll as they lift, so what is held reaches a little past its edge. A drag goes
    /// wherever its finger does.
    fn is_over(&self, held: Spot, position: Vector2<f32>) -> bool {
        const SLACK: f32 = 10.0;
        if matches!(held, Spot::Draggable(..) | Spot::List(..)) {
            return true;
        }
        let slack = SLACK * self.viewport.pixel_ratio;
        [
            (0.0, 0.0),
            (slack, 0.0),
            (-slack, 0.0),
            (0.0, slack),
            (0.0, -slack),
        ]
        .into_iter()
        .any(|(x, y)| self.spot_at(position + Vector2::new(x, y)) == Some(held))
    }

    fn feel(&mut self, spot: Spot, touch: Touch, ctx: &PluginContext) {
        match spot {
            Spot::Button(screen, handle) => {
                if let Some(button) = self.screens.widget::<Button>(screen, handle) {
                    button.hold(touch == Touch::Held, &mut self.services.tweens);
                }
            }
            Spot::List(screen, handle) => {
                if let Some(list) = self.screens.widget::<List>(screen, handle) {
                    match touch {
                        Touch::Held => _ = list.scroll_by(0.0),
                        _ => list.release(&mut self.services.tweens),
                    }
                }
            }
            Spot::Target(node) => self.tell(node, touch, ctx),
            Spot::Draggable(node, _) => match touch {
                Touch::Held => {}
                Touch::Abandoned => self.tell(node, Drag::Cancelled, ctx),
                Touch::Tapped => self.tell(node, Drag::Released, ctx),
            },
            Spot::OutsideDialog => {}
        }
    }

    /// Passes the pointer's position to a slider or a dragged target.
    fn follow(
        &mut self,
        spot: Spot,
        position: Vector2<f32>,
        drag: fn(Vector3<f32>) -> Drag,
        ctx: &PluginContext,
    ) {
        if let (Spot::Draggable(node, height), Some(lens)) = (spot, self.lens.get()) {
            self.tell(node, drag(lens.point(position, height)), ctx);
        } else if let Spot::Button(screen, handle) = spot
            && let Some(button) = self.screens.widget::<Button>(screen, handle)
            && button.role == Role::Slider
        {
            let (id, percent) = (button.id().to_owned(), button.percent_at(position));
            self.set_slider(&id, percent);
        }
    }

    fn scroll(&mut self, spot: Spot, distance: f32) {
        if let Spot::List(screen, handle) = spot
            && let Some(list) = self.screens.widget::<List>(screen, handle)
        {
            list.scroll_by(distance);
            self.presenter.invalidate();
        }
    }

    pub(super) fn tell(
        &self,
        node: Handle<Node>,
        message: impl ScriptMessagePayload,
        ctx: &PluginContext,
    ) {
        if let Some(scripts) = self.director.scripts(ctx) {
            scripts.send_to_target(node, message);
        }
    }
}
