//! The screen for those who do not point at it: the mirror, the keyboard's focus and speech.

mod announcer;
mod board_elements;
mod focus;
mod survey;

pub use focus::{Focus, Stop, Subject};
pub use survey::Sight;

use self::{announcer::Announcer, board_elements::BoardElements};
use super::device::Device;
use crate::platform::mirror::{Element, Mirror};

#[derive(Default)]
pub struct Access {
    focus: Focus,
    announcer: Announcer,
    board: BoardElements,
    is_fresh: bool,
    was_travelling: bool,
    was_moving: bool,
    /// The description of the frame that is about to be drawn.
    unpublished: Option<Mirror>,
}

impl Access {
    pub fn focus(&self) -> &Focus {
        &self.focus
    }

    pub fn focus_mut(&mut self) -> &mut Focus {
        self.invalidate();
        &mut self.focus
    }

    /// Something has changed that the mirror shows.
    pub fn invalidate(&mut self) {
        self.is_fresh = false;
    }

    /// The next hint is spoken even if it is the same.
    pub fn expect_hint(&mut self) {
        self.announcer.forget_hint();
    }

    /// Describes the screen again, if it may have changed.
    pub fn follow(&mut self, sight: &Sight, moving: bool) {
        let travelling = sight.travel.is_under_way();
        // Something may have come to rest in a new place, such as a list that was flicked.
        let has_stopped = std::mem::replace(&mut self.was_moving, moving) && !moving;
        if std::mem::replace(&mut self.was_travelling, travelling) != travelling || has_stopped {
            self.invalidate();
        }
        // Between two dialogs, a reader would be sent to the board and back.
        let awaits_dialog =
            sight.dialogs > 0 && sight.front().is_some_and(|front| !front.is_dialog());
        if !awaits_dialog && !std::mem::replace(&mut self.is_fresh, true) {
            self.unpublished = Some(self.describe(sight));
        }
    }

    /// Called as the frame is drawn, so that the mirror is never ahead of the picture.
    pub fn publish(&mut self, device: &mut Device) {
        if let Some(mirror) = self.unpublished.take() {
            device.platform.show_mirror(&mirror);
        }
    }

    fn describe(&mut self, sight: &Sight) -> Mirror {
        let entries = sight.entries(&mut self.board);
        let stops =
            (entries.iter()).filter_map(|(element, subject)| Some(Stop::of(element, (*subject)?)));
        self.focus
            .settle(stops.collect(), sight.front(), sight.hold());

        let elements = entries.into_iter().map(|(element, _)| Element {
            tabindex: self.focus.tabindex(&element.key),
            ..element.in_dp(sight.viewport.pixel_ratio)
        });
        let elements: Vec<_> = elements.collect();
        if !sight.travel.is_under_way() {
            self.announcer.follow(sight, &elements);
        }
        Mirror {
            focus: self.focus.current().map(|stop| stop.key.clone()),
            announcement: self.announcer.latest.clone(),
            ..sight.mirror(elements)
        }
    }
}
