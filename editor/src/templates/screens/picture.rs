//! Pictures of small boards, for cards and help.

use super::kit::{Item, item};
use fyrox::{core::algebra::Vector2, gui::UiNode};
use quintet_game::shell::ui::widgets::{Art, Piece, Plate};

/// A square picture in which a cell is one unit wide, and the first one's centre is the origin.
pub struct Picture {
    cells: f32,
    border: f32,
    pieces: Vec<Piece>,
}

/// The centre of each character of `rows`, with the character.
pub fn cells<'a>(rows: &'a [&str]) -> impl Iterator<Item = (Vector2<f32>, char)> + 'a {
    (0u8..).zip(rows).flat_map(|(row, line)| {
        (0u8..)
            .zip(line.chars())
            .map(move |(col, mark)| (Vector2::new(col, row).cast(), mark))
    })
}

impl Picture {
    /// `border` is how much wider than the cells a backing is.
    pub fn new(rows: &[&str], border: f32) -> Self {
        Self {
            cells: rows.len() as f32,
            border,
            pieces: Vec::new(),
        }
    }

    /// A plate behind all the cells, moved down by `drop`.
    pub fn backing(&mut self, plate: Plate, drop: f32) {
        let middle = Vector2::repeat((self.cells - 1.0) / 2.0);
        self.add(
            middle + Vector2::y() * drop,
            self.cells + self.border,
            plate,
        );
    }

    pub fn add(&mut self, centre: Vector2<f32>, side: f32, plate: Plate) {
        self.add_oblong(centre, Vector2::repeat(side), plate);
    }

    pub fn add_oblong(&mut self, centre: Vector2<f32>, size: Vector2<f32>, plate: Plate) {
        let centre = centre.add_scalar(0.5 + self.border / 2.0);
        self.pieces.push(Piece {
            centre,
            size,
            plate,
            text: String::new(),
        });
    }

    /// A letter that suits a cell.
    pub fn write(&mut self, centre: Vector2<f32>, letter: char) {
        self.add(centre, 0.56, Plate::default());
        if let Some(piece) = self.pieces.last_mut() {
            piece.text = letter.into();
        }
    }
}

impl From<Picture> for Item {
    fn from(picture: Picture) -> Self {
        let mut art = Art::default();
        (art.canvas, art.pieces) = (
            Vector2::repeat(picture.cells + picture.border),
            picture.pieces,
        );
        item("Picture", UiNode::new(art))
    }
}
