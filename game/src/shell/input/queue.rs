//! Input that is waiting for its turn.

use super::pointer::{PointerEvent, Pointers};
use crate::{
    audio::Audio,
    platform::{Key, News},
    shell::device::Device,
    ui::Viewport,
};
use fyrox::{
    core::algebra::Vector2,
    event::{MouseScrollDelta, TouchPhase, WindowEvent},
    keyboard::ModifiersState,
};
use std::collections::VecDeque;

/// How far one notch of a mouse wheel scrolls.
const WHEEL_STEP: f32 = 26.0;

#[derive(Default)]
pub struct Queue {
    pending: VecDeque<Pending>,
    pointers: Pointers,
    modifiers: ModifiersState,
}

pub enum Pending {
    Pointer(PointerEvent),
    /// The mouse wheel, and how far it moves a list.
    Wheel(Vector2<f32>, f32),
    News(News),
    Interruption,
}

impl Queue {
    pub fn is_empty(&self) -> bool {
        self.pending.is_empty()
    }

    pub(super) fn pop(&mut self) -> Option<Pending> {
        self.pending.pop_front()
    }

    /// Cancels whatever is held, in its turn among the events already waiting.
    pub fn interrupt(&mut self) {
        self.pending.push_back(Pending::Interruption);
    }

    /// Says whether `event` means anything to the game.
    pub fn take_event(
        &mut self,
        event: &WindowEvent,
        viewport: &Viewport,
        device: &Device,
        audio: &mut Audio,
    ) -> bool {
        let Some(pending) = self.translate(event, viewport) else {
            return false;
        };
        // A browser allows sound to start only inside the handler of a finished gesture.
        if matches!(&pending, Pending::Pointer(event) if event.phase == TouchPhase::Ended) {
            device.open_audio(true, audio);
        }
        self.pending.push_back(pending);
        true
    }

    pub fn take_news(&mut self, device: &mut Device, audio: &mut Audio) {
        while let Some(news) = device.platform.take_news() {
            // A browser allows sound once a key has been pressed.
            if matches!(news, News::Key(_) | News::Activated(_)) {
                device.open_audio(true, audio);
            }
            self.pending.push_back(Pending::News(news));
        }
    }

    fn translate(&mut self, event: &WindowEvent, viewport: &Viewport) -> Option<Pending> {
        match event {
            WindowEvent::MouseWheel { delta, .. } => {
                let distance = match delta {
                    MouseScrollDelta::LineDelta(_, lines) => lines * WHEEL_STEP,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / viewport.ui_scale(),
                };
                Some(Pending::Wheel(self.pointers.mouse_position, -distance))
            }
            WindowEvent::Focused(false) => Some(Pending::Interruption),
            WindowEvent::ModifiersChanged(held) => {
                self.modifiers = held.state();
                None
            }
            WindowEvent::KeyboardInput { event, .. } if event.state.is_pressed() => {
                let key = Key::of(&event.logical_key, event.physical_key, self.modifiers)?;
                (key.repeats() || !event.repeat).then_some(Pending::News(News::Key(key)))
            }
            _ => self.pointers.translate(event).map(Pending::Pointer),
        }
    }
}
