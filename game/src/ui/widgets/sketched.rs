//! Turns a designer's sketch into the pieces of an [`Art`](super::Art).

use super::{Piece, Plate};
use crate::draw::palette::{faded, mix};
use fyrox::core::{algebra::Vector2, color::Color};
use quintet_rules::sketch::{Form, Mark, Rgb, Sketch};

/// The share of the canvas that the grid may take.
const FILL: f32 = 0.84;

pub(super) fn pieces(sketch: &Sketch, canvas: Vector2<f32>) -> Vec<Piece> {
    let [rows, cols] = sketch.size;
    let cells = Vector2::new(cols, rows).cast::<f32>();
    let cell = FILL * canvas.component_div(&cells).min();
    let corner = (canvas - cells * cell) / 2.0;
    let place =
        |[row, col]: [usize; 2]| corner + Vector2::new(col, row).cast().add_scalar(0.5) * cell;
    let ground = sketch.ground.map(|ground| Piece {
        centre: canvas / 2.0,
        size: canvas,
        plate: Plate::flat(color(ground), 0.12 * canvas.min()),
        text: String::new(),
    });
    let marks = sketch.marks.iter().flat_map(|mark| {
        let (from, to) = (place(mark.cell), place(mark.to));
        let (side, plate) = look(mark, cell);
        let shape = Piece {
            centre: (from + to) / 2.0,
            size: (to - from).add_scalar(side),
            plate,
            text: String::new(),
        };
        let text = (!mark.text.is_empty()).then(|| Piece {
            centre: from,
            size: Vector2::repeat(0.66 * cell),
            plate: Plate::default(),
            text: mark.text.clone(),
        });
        [shape].into_iter().chain(text)
    });
    ground.into_iter().chain(marks).collect()
}

/// How wide a mark is, and its plate.
fn look(mark: &Mark, cell: f32) -> (f32, Plate) {
    let color = color(mark.color);
    let lit = |radius| Plate {
        top: mix(color, Color::WHITE, 0.14),
        ..Plate::flat(color, radius)
    };
    match mark.form {
        Form::Tile => (0.88 * cell, lit(0.2 * cell)),
        Form::Light => {
            let plate = Plate {
                glow: faded(color, 0.5),
                glow_size: 0.35 * cell,
                ..lit(0.2 * cell)
            };
            (0.88 * cell, plate)
        }
        Form::Disc => (0.76 * cell, lit(cell)),
        Form::Pipe => (0.5 * cell, Plate::flat(color, cell)),
    }
}

fn color([red, green, blue]: Rgb) -> Color {
    Color::opaque(red, green, blue)
}
