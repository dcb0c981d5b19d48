//! The grid, as SVG.

use super::text::escaped;
use crate::{
    Cell,
    word_search::{Board, Span},
};

// In the picture's units, as in worksheet.css.
const CELL: i32 = 100;
const CAPSULE_RADIUS: i32 = 39;
const PADDING: i32 = 20;
/// Room for the frame's line.
const MARGIN: i32 = 6;

pub fn unsolved(board: &Board) -> String {
    picture(board, "", |_| "")
}

/// With a capsule round each word, and the other letters faint.
pub fn solved(board: &Board) -> String {
    let spans = || board.words().iter().map(|word| word.span);
    let capsules: String = spans().map(capsule).collect();
    let in_words: Vec<_> = spans().flat_map(Span::cells).collect();
    picture(board, &capsules, |cell| match in_words.contains(&cell) {
        true => "",
        false => r#" class="filler""#,
    })
}

fn picture(board: &Board, capsules: &str, class: impl Fn(Cell) -> &'static str) -> String {
    let frame = i32::from(board.side()) * CELL + 2 * PADDING;
    let (corner, whole) = (-PADDING - MARGIN, frame + 2 * MARGIN);
    // This leaves the middle of a capital, or of a small letter, in the middle of its cell.
    let baseline = if board.style().lower_case { 18 } else { 22 };
    let mut svg = format!(
        r#"<svg viewBox="{corner} {corner} {whole} {whole}"><rect class="frame" x="-{PADDING}" y="-{PADDING}" width="{frame}" height="{frame}" rx="36"/>{capsules}"#
    );
    for row in 0..board.side() {
        svg.push('\n');
        for cell in (0..board.side()).map(|col| Cell::new(row, col)) {
            let ([x, y], class) = (centre(cell), class(cell));
            let letter = escaped(&board.face(cell).to_string());
            svg += &format!(
                r#"<text x="{x}" y="{}"{class}>{letter}</text>"#,
                y + baseline
            );
        }
    }
    svg + "</svg>"
}

fn capsule(span: Span) -> String {
    let ([x, y], [to_x, to_y]) = (centre(span.from), centre(span.to));
    let (across, down) = (f64::from(to_x - x), f64::from(to_y - y));
    let thickness = 2 * CAPSULE_RADIUS;
    format!(
        r#"<rect class="capsule" x="-{CAPSULE_RADIUS}" y="-{CAPSULE_RADIUS}" width="{:.0}" height="{thickness}" rx="{CAPSULE_RADIUS}" transform="translate({x} {y}) rotate({:.0})"/>"#,
        across.hypot(down) + f64::from(thickness),
        down.atan2(across).to_degrees(),
    )
}

fn centre(cell: Cell) -> [i32; 2] {
    [cell.col, cell.row].map(|index| i32::from(index) * CELL + CELL / 2)
}
