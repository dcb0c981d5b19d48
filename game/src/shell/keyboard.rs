//! What keys, and a screen reader's gestures, do to the controls and the board.

use super::{
    Shell,
    focus::{Stop, Subject},
    keys::Key,
    platform::Errand,
    screens::Screen,
    stage::{Command, Gesture, Hold, Keyed, Target, Touch},
    ui::widgets::{Button, List, Role},
};
use fyrox::{core::algebra::Vector2, plugin::PluginContext};

/// How far an arrow scrolls a list, in the screen's units.
const SCROLL_STEP: f32 = 26.0;

impl Shell {
    pub(super) fn take_key(&mut self, key: Key, ctx: &mut PluginContext) {
        if self.is_typing() && !matches!(key, Key::Back | Key::Next | Key::Previous) {
            return;
        }
        // Android's Back is no sign of a keyboard.
        let was_shown = self.focus.is_shown;
        self.focus.is_shown |= key != Key::Back;
        self.focus.follows_hint = key == Key::Hint;
        self.presenter.invalidate();
        match key {
            Key::Back => self.go_back(ctx),
            Key::Paste => self.send(Errand::Paste, "", ctx),
            // A line that is still being drawn is the last thing done.
            Key::Undo if self.hold().is_some_and(|hold| hold.has_changes) => self.let_go(ctx),
            Key::Undo => self.use_tool("undo", ctx),
            Key::Redo => self.use_tool("redo", ctx),
            Key::Hint => self.use_tool("hint", ctx),
            _ if !was_shown => {}
            Key::Press => self.press_focused(ctx),
            Key::Next | Key::Previous => {
                self.focus.tab(key == Key::Next);
                self.tell_of_focus(ctx);
            }
            Key::Up => self.arrow(-Vector2::y(), ctx),
            Key::Down => self.arrow(Vector2::y(), ctx),
            Key::Left => self.arrow(-Vector2::x(), ctx),
            Key::Right => self.arrow(Vector2::x(), ctx),
        }
    }

    /// Follows the page's own focus, and presses what is there if `pressed`.
    pub(super) fn take_focus(&mut self, key: &str, pressed: bool, ctx: &mut PluginContext) {
        if self.focus.move_to(key) {
            (self.focus.is_shown, self.focus.follows_hint) = (true, false);
            self.presenter.invalidate();
            self.tell_of_focus(ctx);
            if pressed {
                self.press_focused(ctx);
            }
        }
    }

    /// Whether keys belong to a text box.
    pub(super) fn is_typing(&self) -> bool {
        let on_entry = |stop: &Stop| matches!(stop.subject, Subject::TextEntry(_));
        self.typing.is_some() && self.focus.current().is_none_or(on_entry)
    }

    pub(super) fn hold(&self) -> Option<Hold> {
        self.services.stage.report.as_ref()?.hold
    }

    pub(super) fn let_go(&self, ctx: &PluginContext) {
        if self.hold().is_some() {
            self.tell_board(Command::Key(Keyed::LetGo), ctx);
        }
    }

    fn use_tool(&mut self, id: &str, ctx: &mut PluginContext) {
        if matches!(self.screens.front(), Some(Screen::Hud(_))) && self.is_playing() {
            self.activate(id, None, ctx);
        }
    }

    fn focused_target(&self) -> Option<&Target> {
        match self.focus.current()?.subject {
            Subject::Target(index) => self.services.stage.report.as_ref()?.targets.get(index),
            _ => None,
        }
    }

    /// What is held follows the focus on the board, and is put back if the focus leaves.
    fn tell_of_focus(&self, ctx: &PluginContext) {
        match self.focused_target().filter(|_| self.hold().is_some()) {
            Some(target) => {
                self.tell_board(Command::Key(Keyed::Visit(target.node, target.centre)), ctx)
            }
            None => self.let_go(ctx),
        }
    }

    fn press_focused(&mut self, ctx: &mut PluginContext) {
        if let Some(target) = self.focused_target() {
            if target.gesture == Gesture::Tap {
                self.let_go(ctx);
                self.tell(target.node, Touch::Tapped, ctx);
            } else {
                self.tell_board(Command::Key(Keyed::Press(target.node, target.centre)), ctx);
            }
        } else if let Some(stop) = self.focus.current().filter(|stop| stop.enabled)
            && let Subject::Widget(screen, handle) = stop.subject
            && let Some(button) = self.screens.widget::<Button>(screen, handle)
        {
            button.hold(true, &mut self.services.tweens);
            button.hold(false, &mut self.services.tweens);
            let (id, value) = (button.id().to_owned(), button.value());
            self.activate(&id, value, ctx);
        }
    }

    fn arrow(&mut self, way: Vector2<i8>, ctx: &PluginContext) {
        let hold = self.hold();
        if hold.is_some_and(|hold| hold.takes_arrows) {
            return self.tell_board(Command::Key(Keyed::Arrow(way)), ctx);
        }
        if self.adjust_widget(way) {
            return;
        }
        let targets =
            (self.services.stage.report.as_ref()).map_or(&[][..], |report| &report.targets);
        let is_landing = |stop: &Stop| match stop.subject {
            Subject::Target(index) => targets
                .get(index)
                .is_some_and(|target| target.gesture == Gesture::Key),
            _ => false,
        };
        let has_landings = targets.iter().any(|target| target.gesture == Gesture::Key);
        let allowed = |stop: &Stop| {
            if has_landings {
                is_landing(stop)
            } else {
                hold.is_none() || stop.is_target()
            }
        };
        self.focus.step(way.cast(), allowed);
        self.tell_of_focus(ctx);
    }

    /// Says whether the focus is on a slider or a list that has used the arrow.
    fn adjust_widget(&mut self, way: Vector2<i8>) -> bool {
        let Some(Subject::Widget(screen, handle)) = self.focus.current().map(|stop| stop.subject)
        else {
            return false;
        };
        if let Some(list) = self.screens.widget::<List>(screen, handle) {
            return list.scroll_by(f32::from(way.y) * SCROLL_STEP);
        }
        let slider = self.screens.widget::<Button>(screen, handle);
        let Some(slider) = slider.filter(|slider| slider.role == Role::Slider && way.x != 0) else {
            return false;
        };
        let (id, percent) = (slider.id().to_owned(), slider.percent_after(way.x));
        self.set_slider(&id, percent);
        true
    }
}
