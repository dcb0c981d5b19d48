//! What a restless player might do next.

use fyrox::{
    dpi::PhysicalSize,
    event::{TouchPhase, WindowEvent},
};
use quintet_game::platform::{
    Key, News,
    mirror::{Element, Mirror},
};
use quintet_harness::{Device, Dice, Screen, tap_at, touch};

const SIZES: [(u32, u32); 5] = [(390, 844), (320, 568), (844, 390), (820, 1180), (1280, 720)];
const KEYS: [Key; 12] = [
    Key::Up,
    Key::Right,
    Key::Down,
    Key::Left,
    Key::Press,
    Key::Press,
    Key::Press,
    Key::Next,
    Key::Back,
    Key::Undo,
    Key::Redo,
    Key::Hint,
];
pub const FINGERS: u64 = 3;

pub struct Whims {
    pub dice: Dice,
    /// The addresses to jump to.
    pub places: Vec<String>,
    /// How many events there have been.
    pub count: u32,
}

impl Whims {
    /// One gesture, or a part of one. Keys and addresses go through `device`.
    pub fn next(&mut self, screen: &Mirror, device: &Device) -> Vec<WindowEvent> {
        let finger = self.dice.roll(FINGERS as usize) as u64;
        let events = match self.dice.roll(200) {
            0..50 => self.drag(finger, screen),
            50..80 => tap_at(self.on_board(screen)).to_vec(),
            80..100 => self.follow_hint(screen),
            100..120 => {
                let id = ["undo", "undo", "redo", "hint", "hint", "reset"][self.dice.roll(6)];
                screen
                    .find(id)
                    .map_or(Vec::new(), |tool| tap_at(tool.centre()).to_vec())
            }
            120..130 => tap_at(self.on(&screen.having("id"))).to_vec(),
            130..160 => {
                use TouchPhase::*;
                let phase = [Started, Started, Moved, Moved, Ended, Cancelled][self.dice.roll(6)];
                vec![touch(finger, phase, self.on_board(screen))]
            }
            160..192 => {
                device.report(News::Key(KEYS[self.dice.roll(KEYS.len())]));
                Vec::new()
            }
            192..195 => {
                let (width, height) = SIZES[self.dice.roll(SIZES.len())];
                vec![WindowEvent::Resized(PhysicalSize::new(width, height))]
            }
            195..197 => vec![WindowEvent::Focused(false)],
            197 => vec![WindowEvent::Occluded(true), WindowEvent::Occluded(false)],
            _ => {
                device.ask_for(self.dice.pick(&self.places).unwrap());
                Vec::new()
            }
        };
        self.count += events.len().max(1) as u32;
        events
    }

    /// It wanders from a part of the board, and now and then is never lifted.
    fn drag(&mut self, finger: u64, screen: &Mirror) -> Vec<WindowEvent> {
        let grips = [screen.having("head"), screen.having("piece")].concat();
        let mut point = if grips.is_empty() {
            self.on_board(screen)
        } else {
            self.on(&grips)
        };
        let mut events = vec![touch(finger, TouchPhase::Started, point)];
        for _ in 0..=self.dice.roll(3) {
            point = self.on_board(screen);
            events.push(touch(finger, TouchPhase::Moved, point));
        }
        match self.dice.roll(10) {
            0 => {}
            1 => events.push(touch(finger, TouchPhase::Cancelled, point)),
            _ => events.push(touch(finger, TouchPhase::Ended, point)),
        }
        events
    }

    /// Chance alone would never find a word, or finish a level.
    fn follow_hint(&mut self, screen: &Mirror) -> Vec<WindowEvent> {
        let word = self
            .dice
            .pick(&screen.having("word"))
            .map(|word| screen.cells_of(&word.data["word"]));
        let path: Vec<_> = match word {
            Some(cells) => cells
                .iter()
                .map(|cell| screen.cell(*cell).centre())
                .collect(),
            None => screen
                .having("hint")
                .iter()
                .map(|end| end.centre())
                .collect(),
        };
        let (Some(first), Some(last)) = (path.first(), path.last()) else {
            return Vec::new();
        };
        vec![
            touch(0, TouchPhase::Started, *first),
            touch(0, TouchPhase::Moved, *last),
            touch(0, TouchPhase::Ended, *last),
        ]
    }

    fn on_board(&mut self, screen: &Mirror) -> [f32; 2] {
        self.on(&screen.having("state"))
    }

    /// Somewhere on one of `elements`, or anywhere if there are none.
    fn on(&mut self, elements: &[&Element]) -> [f32; 2] {
        let [left, top, width, height] = self
            .dice
            .pick(elements)
            .map_or([0.0, 0.0, 900.0, 900.0], |element| element.area);
        [
            self.dice.between(left, left + width),
            self.dice.between(top, top + height),
        ]
    }
}
