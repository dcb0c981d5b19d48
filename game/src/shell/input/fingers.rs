//! Decides whether a pointer is on a control or on the board, and follows it until it lifts.

use super::{
    Reach,
    pointer::{PointerEvent, PointerId},
};
use crate::{
    kit::{Drag, Gesture, Target, Touch},
    motion::Tween,
    shell::{
        intent::Intent,
        screens::{Hit, Screen},
    },
    ui::widgets::{Button, List, Role},
};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        pool::Handle,
    },
    event::TouchPhase,
    gui::UiNode,
    scene::node::Node,
    script::ScriptMessagePayload,
};

/// A touch this soon after a tap, and within this many dp of it, makes it a double tap.
const DOUBLE_TAP_SECONDS: f32 = 0.4;
const DOUBLE_TAP_REACH: f32 = 28.0;

#[derive(Default)]
pub struct Fingers {
    grips: Vec<Grip>,
    /// The last tap that may have uncovered a board, and the time left to double it.
    uncovering: Option<(Vector2<f32>, Tween)>,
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
    TextEntry,
    OutsideDialog,
}

impl Fingers {
    pub fn take(&mut self, event: PointerEvent, reach: &mut Reach) {
        match event.phase {
            TouchPhase::Started => self.press(event, reach),
            TouchPhase::Moved => self.slide(event, reach),
            TouchPhase::Cancelled => self.abandon(event.id, reach),
            TouchPhase::Ended => self.lift(event, reach),
        }
    }

    pub fn cancel(&mut self, reach: &mut Reach) {
        for grip in self.grips.drain(..) {
            grip.on.feel(Touch::Abandoned, reach);
        }
    }

    fn press(&mut self, event: PointerEvent, reach: &mut Reach) {
        // The same pointer going down twice means that its lifting was never reported.
        self.abandon(event.id, reach);
        if let Some(board) = reach.travel.board() {
            board.let_go();
        }
        if reach.access.focus().is_shown {
            reach.access.focus_mut().is_shown = false;
        }
        let Some(on) = Spot::at(event.position, reach) else {
            return;
        };
        if on.is_in_play() && self.doubles_tap(event.position, reach) {
            return;
        }
        // One finger owns a drag, as one finger holds a button.
        let taken = |grip: &Grip| {
            grip.on == on || matches!((grip.on, on), (Spot::Draggable(..), Spot::Draggable(..)))
        };
        if !self.grips.iter().any(taken) {
            self.grips.push(Grip {
                pointer: event.id,
                on,
                over: true,
                position: event.position,
            });
            on.feel(Touch::Held, reach);
            on.follow(event.position, Drag::Began, reach);
        }
    }

    fn doubles_tap(&self, position: Vector2<f32>, reach: &Reach) -> bool {
        self.uncovering.is_some_and(|(first, timer)| {
            !reach.tweens.has_ended(&timer)
                && (position - first).norm() <= DOUBLE_TAP_REACH * reach.viewport.pixel_ratio
        })
    }

    fn slide(&mut self, event: PointerEvent, reach: &mut Reach) {
        let Some(grip) = self.grips.iter_mut().find(|grip| grip.pointer == event.id) else {
            return;
        };
        let from = std::mem::replace(&mut grip.position, event.position);
        (grip.on).scroll(
            (from.y - event.position.y) / reach.viewport.ui_scale(),
            reach,
        );
        let over = grip.on.is_under(event.position, reach);
        if std::mem::replace(&mut grip.over, over) != over {
            let touch = if over { Touch::Held } else { Touch::Abandoned };
            grip.on.feel(touch, reach);
        }
        grip.on.follow(event.position, Drag::Moved, reach);
    }

    fn abandon(&mut self, pointer: PointerId, reach: &mut Reach) {
        if let Some(on) = self.release(pointer) {
            on.feel(Touch::Abandoned, reach);
        }
    }

    fn lift(&mut self, event: PointerEvent, reach: &mut Reach) {
        let Some(on) = self.release(event.id) else {
            return;
        };
        if !on.is_under(event.position, reach) {
            return on.feel(Touch::Abandoned, reach);
        }
        on.follow(event.position, Drag::Moved, reach);
        on.feel(Touch::Tapped, reach);
        if !on.is_in_play() {
            self.uncovering = Some((event.position, reach.tweens.timer(DOUBLE_TAP_SECONDS)));
        }
        match on {
            Spot::Button(screen, handle) => {
                if let Some(button) = reach.screens.widget::<Button>(screen, handle) {
                    let value = match button.role {
                        Role::Slider => Some(button.percent_at(event.position).into()),
                        _ => button.value(),
                    };
                    (reach.intents).push(Intent::Press(button.id().to_owned(), value));
                }
            }
            Spot::TextEntry => reach.intents.push(Intent::EditText),
            Spot::OutsideDialog => reach.intents.push(Intent::Close),
            Spot::List(..) | Spot::Target(_) | Spot::Draggable(..) => {}
        }
    }

    fn release(&mut self, pointer: PointerId) -> Option<Spot> {
        let index = self.grips.iter().position(|grip| grip.pointer == pointer)?;
        Some(self.grips.remove(index).on)
    }
}

/// The mouse wheel scrolls the list that is under it.
pub fn roll(position: Vector2<f32>, distance: f32, reach: &mut Reach) {
    if let Some(spot) = Spot::at(position, reach) {
        spot.scroll(distance, reach);
    }
}

impl Spot {
    fn at(position: Vector2<f32>, reach: &Reach) -> Option<Self> {
        match reach.screens.hit(position) {
            Hit::Button(screen, handle) => Some(Self::Button(screen, handle)),
            Hit::List(screen, handle) => Some(Self::List(screen, handle)),
            Hit::OutsideDialog => Some(Self::OutsideDialog),
            Hit::TextEntry => Some(Self::TextEntry),
            Hit::Card => None,
            Hit::Nothing => {
                let board = reach.travel.board().filter(|board| board.is_playing())?;
                let target = Target::pick(board.targets(), position, &board.lens?)?;
                Some(match target.gesture {
                    Gesture::Drag => Self::Draggable(target.node, target.centre.y),
                    _ => Self::Target(target.node),
                })
            }
        }
    }

    /// Whether it is on the board or its HUD, rather than on what covers them.
    fn is_in_play(self) -> bool {
        match self {
            Self::Button(screen, _) | Self::List(screen, _) => matches!(screen, Screen::Hud(_)),
            Self::Target(_) | Self::Draggable(..) => true,
            Self::TextEntry | Self::OutsideDialog => false,
        }
    }

    /// Fingers roll as they lift, so what is held reaches a little past its edge. A drag goes
    /// wherever its finger does.
    fn is_under(self, position: Vector2<f32>, reach: &Reach) -> bool {
        const SLACK: f32 = 10.0;
        if matches!(self, Self::Draggable(..) | Self::List(..)) {
            return true;
        }
        let slack = SLACK * reach.viewport.pixel_ratio;
        [
            (0.0, 0.0),
            (slack, 0.0),
            (-slack, 0.0),
            (0.0, slack),
            (0.0, -slack),
        ]
        .into_iter()
        .any(|(x, y)| Self::at(position + Vector2::new(x, y), reach) == Some(self))
    }

    fn feel(self, touch: Touch, reach: &mut Reach) {
        match self {
            Self::Button(screen, handle) => {
                if let Some(button) = reach.screens.widget::<Button>(screen, handle) {
                    button.hold(touch == Touch::Held, reach.tweens);
                }
            }
            Self::List(screen, handle) => {
                if let Some(list) = reach.screens.widget::<List>(screen, handle) {
                    match touch {
                        Touch::Held => _ = list.scroll_by(0.0),
                        _ => list.release(reach.tweens),
                    }
                }
            }
            Self::Target(node) => tell(node, touch, reach),
            Self::Draggable(node, _) => match touch {
                Touch::Held => {}
                Touch::Abandoned => tell(node, Drag::Cancelled, reach),
                Touch::Tapped => tell(node, Drag::Released, reach),
            },
            Self::TextEntry | Self::OutsideDialog => {}
        }
    }

    /// Passes the pointer's position to a slider or a dragged target.
    fn follow(self, position: Vector2<f32>, drag: fn(Vector3<f32>) -> Drag, reach: &mut Reach) {
        let lens = reach.travel.board().and_then(|board| board.lens);
        if let (Self::Draggable(node, height), Some(lens)) = (self, lens) {
            tell(node, drag(lens.point(position, height)), reach);
        } else if let Self::Button(screen, handle) = self
            && let Some(button) = reach.screens.widget::<Button>(screen, handle)
            && button.role == Role::Slider
        {
            let slide = Intent::Slide(button.id().to_owned(), button.percent_at(position));
            reach.intents.push(slide);
        }
    }

    fn scroll(self, distance: f32, reach: &mut Reach) {
        if let Self::List(screen, handle) = self
            && let Some(list) = reach.screens.widget::<List>(screen, handle)
        {
            list.scroll_by(distance);
            reach.access.invalidate();
        }
    }
}

fn tell(node: Handle<Node>, message: impl ScriptMessagePayload, reach: &Reach) {
    if let Some(board) = reach.travel.board() {
        board.tell(node, message);
    }
}
