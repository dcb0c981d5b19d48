//! Plays any game to its end.

use crate::{Player, Screen};
use quintet_game::platform::{Key, News};

impl Player {
    /// With the keys, and as a screen reader would where they are slow.
    pub fn finish(&self) {
        let start = self.screen();
        let activate = |key: &str| self.report(News::Activated(key.to_owned()));
        for _ in 0..400 {
            let screen = self.screen();
            if screen.data["phase"] != "playing" || screen.address != start.address {
                return;
            }
            match screen.data["screen"].as_str() {
                "word-search" => {
                    let mut words = screen.having("word").into_iter();
                    let word = words.find(|word| word.data["state"] == "open").unwrap();
                    let cells = screen.cells_of(&word.data["word"]);
                    activate(&screen.cell(cells[0]).key);
                    activate(&screen.cell(cells[cells.len() - 1]).key);
                }
                "fill-the-gap" => {
                    let mut pieces = screen.having("piece").into_iter();
                    activate(
                        &pieces
                            .find(|piece| !piece.data.contains_key("dimmed"))
                            .unwrap()
                            .key,
                    );
                    self.press(&[Key::Press]);
                }
                "lines-to-fill" => self.press(&[Key::Hint]),
                _ => {
                    self.press(&[Key::Hint]);
                    if !self.screen().having("hint").is_empty() {
                        self.press(&[Key::Press]);
                    }
                    if self.screen().data.contains_key("holding") {
                        self.press(&[Key::Press]);
                    }
                }
            }
        }
        panic!("{} is not coming to an end", start.address);
    }
}
