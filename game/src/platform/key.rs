//! What the keys mean.

use fyrox::keyboard::{self, KeyCode, ModifiersState, NamedKey, PhysicalKey};
use strum_macros::EnumString;

/// A key, by its meaning. It parses from its name in kebab case.
#[derive(Clone, Copy, Debug, PartialEq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Key {
    Up,
    Right,
    Down,
    Left,
    /// Enter or Space.
    Press,
    /// Escape, or Android's Back.
    Back,
    /// Tab.
    Next,
    /// Shift+Tab.
    Previous,
    Undo,
    Redo,
    Hint,
    Paste,
}

impl Key {
    pub(crate) fn of(
        logical: &keyboard::Key,
        physical: PhysicalKey,
        held: ModifiersState,
    ) -> Option<Self> {
        if held.alt_key() {
            return None;
        }
        let typed = match logical {
            keyboard::Key::Named(named) => return Self::named(*named, held.shift_key()),
            keyboard::Key::Character(typed) => typed.to_ascii_lowercase(),
            _ => return None,
        };
        // A layout with no Latin letters goes by where they would be.
        let letter = match physical {
            _ if typed.is_ascii() => &typed,
            PhysicalKey::Code(KeyCode::KeyH) => "h",
            PhysicalKey::Code(KeyCode::KeyV) => "v",
            PhysicalKey::Code(KeyCode::KeyY) => "y",
            PhysicalKey::Code(KeyCode::KeyZ) => "z",
            _ => return None,
        };
        match (held.control_key() || held.super_key(), letter) {
            (false, "h") => Some(Self::Hint),
            (true, "v") => Some(Self::Paste),
            (true, "y") => Some(Self::Redo),
            (true, "z") if held.shift_key() => Some(Self::Redo),
            (true, "z") => Some(Self::Undo),
            _ => None,
        }
    }

    /// Whether it goes on acting while it is held down.
    pub(crate) fn repeats(self) -> bool {
        !matches!(self, Self::Press | Self::Back | Self::Hint | Self::Paste)
    }

    fn named(key: NamedKey, shift: bool) -> Option<Self> {
        Some(match key {
            NamedKey::ArrowUp => Self::Up,
            NamedKey::ArrowRight => Self::Right,
            NamedKey::ArrowDown => Self::Down,
            NamedKey::ArrowLeft => Self::Left,
            NamedKey::Enter | NamedKey::Space => Self::Press,
            NamedKey::Escape | NamedKey::BrowserBack => Self::Back,
            NamedKey::Tab if shift => Self::Previous,
            NamedKey::Tab => Self::Next,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_are_found_on_any_layout() {
        let (plain, control) = (ModifiersState::empty(), ModifiersState::CONTROL);
        for (typed, place, held, meant) in [
            ("h", KeyCode::KeyH, plain, Some(Key::Hint)),
            ("H", KeyCode::KeyH, plain, Some(Key::Hint)),
            ("р", KeyCode::KeyH, plain, Some(Key::Hint)),
            ("h", KeyCode::KeyH, control, None),
            ("z", KeyCode::KeyZ, plain, None),
            ("z", KeyCode::KeyY, control, Some(Key::Undo)),
            ("я", KeyCode::KeyZ, control, Some(Key::Undo)),
            ("y", KeyCode::KeyZ, ModifiersState::SUPER, Some(Key::Redo)),
            (
                "Z",
                KeyCode::KeyZ,
                control | ModifiersState::SHIFT,
                Some(Key::Redo),
            ),
            ("z", KeyCode::KeyZ, control | ModifiersState::ALT, None),
        ] {
            let logical = keyboard::Key::Character(typed.into());
            assert_eq!(
                Key::of(&logical, place.into(), held),
                meant,
                "{typed} {held:?}"
            );
        }
    }
}
