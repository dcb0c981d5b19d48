//! Reads what the page has to tell the game.

use quintet_game::platform::{Answer, News};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The `News` of `site/quintet.d.ts`.
    pub type PageNews;

    #[wasm_bindgen(method, getter)]
    fn kind(this: &PageNews) -> String;

    #[wasm_bindgen(method, getter)]
    fn text(this: &PageNews) -> String;

    #[wasm_bindgen(method, getter)]
    fn depth(this: &PageNews) -> usize;

    #[wasm_bindgen(method, getter)]
    fn bytes(this: &PageNews) -> Vec<u8>;
}

impl PageNews {
    pub fn read(&self) -> Option<News> {
        Some(match self.kind().as_str() {
            "key" => News::Key(self.text().parse().ok()?),
            "focused" => News::Focused(self.text()),
            "activated" => News::Activated(self.text()),
            "stored" => News::Stored,
            "back" => News::BackTo(self.depth()),
            "copied" => News::Answer(Answer::Copied),
            "pasted" => News::Answer(Answer::Pasted(self.text())),
            "saved" => News::Answer(Answer::Saved),
            "opened" => News::Answer(Answer::Opened(self.bytes())),
            "refused" => News::Answer(Answer::Refused),
            _ => return None,
        })
    }
}
