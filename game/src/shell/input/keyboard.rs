//! What keys, and a screen reader's gestures, do to the controls and the board.

use super::Reach;
use crate::{
    kit::{Command, Gesture, Keyed, Target, Tool, Touch},
    platform::Key,
    shell::{
        access::{Stop, Subject},
        buttons::Meaning,
        intent::Intent,
        screens::Screen,
        travel::OpenBoard,
    },
    ui::widgets::{Button, List, Role},
};
use fyrox::core::algebra::Vector2;

/// How far an arrow scrolls a list, in the screen's units.
const SCROLL_STEP: f32 = 26.0;

pub fn take_key(key: Key, is_typing: bool, reach: &mut Reach) {
    if is_typing && !matches!(key, Key::Back | Key::Next | Key::Previous) {
        return;
    }
    let focus = reach.access.focus_mut();
    let was_shown = focus.is_shown;
    // Android's Back is no sign of a keyboard.
    focus.is_shown |= key != Key::Back;
    focus.follows_hint = key == Key::Hint;
    let has_changes = |board: &&OpenBoard| board.hold().is_some_and(|hold| hold.has_changes);
    match key {
        Key::Back => reach.intents.push(Intent::Back),
        Key::Paste => reach.intents.push(Intent::paste()),
        // A line that is still being drawn is the last thing done.
        Key::Undo => match reach.travel.board().filter(has_changes) {
            Some(board) => board.let_go(),
            None => use_tool(Tool::Undo, reach),
        },
        Key::Redo => use_tool(Tool::Redo, reach),
        Key::Hint => use_tool(Tool::Hint, reach),
        _ if !was_shown => {}
        Key::Press => press_focused(reach),
        Key::Next | Key::Previous => {
            focus.tab(key == Key::Next);
            tell_of_focus(reach);
        }
        Key::Up => arrow(-Vector2::y(), reach),
        Key::Down => arrow(Vector2::y(), reach),
        Key::Left => arrow(-Vector2::x(), reach),
        Key::Right => arrow(Vector2::x(), reach),
    }
}

/// Follows the page's own focus, and presses what is there if `pressed`.
pub fn take_focus(key: &str, pressed: bool, reach: &mut Reach) {
    if reach.access.focus().has_stop(key) {
        let focus = reach.access.focus_mut();
        focus.move_to(key);
        (focus.is_shown, focus.follows_hint) = (true, false);
        tell_of_focus(reach);
        if pressed {
            press_focused(reach);
        }
    }
}

fn use_tool(tool: Tool, reach: &mut Reach) {
    let is_playing = reach.travel.board().is_some_and(OpenBoard::is_playing);
    if is_playing && matches!(reach.screens.front(), Some(Screen::Hud(_))) {
        reach.intents.push(Intent::Act(Meaning::Tool(tool), None));
    }
}

fn target_of<'a>(stop: &Stop, board: &'a OpenBoard) -> Option<&'a Target> {
    match stop.subject {
        Subject::Target(index) => board.targets().get(index),
        _ => None,
    }
}

/// What is held follows the focus on the board, and is put back if the focus leaves.
fn tell_of_focus(reach: &Reach) {
    if let Some(board) = reach.travel.board().filter(|board| board.hold().is_some()) {
        match (reach.access.focus().current()).and_then(|stop| target_of(stop, board)) {
            Some(target) => board.command(Command::Key(Keyed::Visit(target.node, target.centre))),
            None => board.let_go(),
        }
    }
}

fn press_focused(reach: &mut Reach) {
    let Some(stop) = reach.access.focus().current() else {
        return;
    };
    if let Some(board) = reach.travel.board()
        && let Some(target) = target_of(stop, board)
    {
        if target.gesture == Gesture::Tap {
            board.let_go();
            board.tell(target.node, Touch::Tapped);
        } else {
            board.command(Command::Key(Keyed::Press(target.node, target.centre)));
        }
    } else if let Subject::TextEntry(_) = stop.subject {
        reach.intents.push(Intent::EditText);
    } else if let (Subject::Widget(screen, handle), true) = (stop.subject, stop.enabled)
        && let Some(button) = reach.screens.widget::<Button>(screen, handle)
    {
        button.hold(true, reach.tweens);
        button.hold(false, reach.tweens);
        (reach.intents).push(Intent::Press(button.id().to_owned(), button.value()));
    }
}

fn arrow(way: Vector2<i8>, reach: &mut Reach) {
    let board = reach.travel.board();
    let hold = board.and_then(OpenBoard::hold);
    if let Some(board) = board.filter(|_| hold.is_some_and(|hold| hold.takes_arrows)) {
        return board.command(Command::Key(Keyed::Arrow(way)));
    }
    if adjust_widget(way, reach) {
        return;
    }
    let is_landing = |target: &Target| target.gesture == Gesture::Key;
    let with_landings = board.filter(|board| board.targets().iter().any(is_landing));
    let allowed = |stop: &Stop| match with_landings {
        Some(board) => target_of(stop, board).is_some_and(is_landing),
        None => hold.is_none() || stop.is_target(),
    };
    reach.access.focus_mut().step(way.cast(), allowed);
    tell_of_focus(reach);
}

/// Says whether the focus is on a slider or a list that has used the arrow.
fn adjust_widget(way: Vector2<i8>, reach: &mut Reach) -> bool {
    let subject = reach.access.focus().current().map(|stop| stop.subject);
    let Some(Subject::Widget(screen, handle)) = subject else {
        return false;
    };
    if let Some(list) = reach.screens.widget::<List>(screen, handle) {
        return list.scroll_by(f32::from(way.y) * SCROLL_STEP);
    }
    let slider = reach.screens.widget::<Button>(screen, handle);
    let Some(slider) = slider.filter(|slider| slider.role == Role::Slider && way.x != 0) else {
        return false;
    };
    let slide = Intent::Slide(slider.id().to_owned(), slider.percent_after(way.x));
    reach.intents.push(slide);
    true
}
