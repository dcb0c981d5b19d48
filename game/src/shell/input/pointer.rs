//! Turns the mouse and touches into one kind of event.

use fyrox::{
    core::algebra::Vector2,
    dpi::PhysicalPosition,
    event::{ElementState, MouseButton, TouchPhase, WindowEvent},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PointerId {
    Mouse,
    Finger(u64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PointerEvent {
    pub id: PointerId,
    pub phase: TouchPhase,
    /// In device pixels from the top left.
    pub position: Vector2<f32>,
}

#[derive(Default)]
pub struct Pointers {
    /// A click does not say where it happened.
    pub mouse_position: Vector2<f32>,
    mouse_down: bool,
}

impl Pointers {
    pub fn translate(&mut self, event: &WindowEvent) -> Option<PointerEvent> {
        let phase = match event {
            WindowEvent::Touch(touch) => {
                return Some(PointerEvent {
                    id: PointerId::Finger(touch.id),
                    phase: touch.phase,
                    position: to_vector(touch.location),
                });
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.mouse_position = to_vector(*position);
                // A hovering mouse changes nothing, so it does not wake the game.
                self.mouse_down.then_some(TouchPhase::Moved)?
            }
            WindowEvent::MouseInput {
                state,
                button: MouseButton::Left,
                ..
            } => {
                self.mouse_down = state.is_pressed();
                match state {
                    ElementState::Pressed => TouchPhase::Started,
                    ElementState::Released => TouchPhase::Ended,
                }
            }
            _ => return None,
        };
        Some(PointerEvent {
            id: PointerId::Mouse,
            phase,
            position: self.mouse_position,
        })
    }
}

fn to_vector(position: PhysicalPosition<f64>) -> Vector2<f32> {
    Vector2::new(position.x as f32, position.y as f32)
}
