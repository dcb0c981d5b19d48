//! Small levels as text: rows split by `/`, with a digit for each part's value.

use quintet_rules::blue::{Part, Position, Role, Spot};

pub fn part(role: Role, x: i16, y: i16, value: i8, pattern: &str) -> Part {
    Part {
        role,
        at: Spot::new(x, y),
        value,
        pattern: pattern.to_owned(),
    }
}

pub fn parts(layers: &[(Role, &str)]) -> Vec<Part> {
    let mut parts = Vec::new();
    for (role, rows) in layers {
        for (y, row) in (0..).zip(rows.split('/')) {
            let values = (0..)
                .zip(row.chars())
                .filter_map(|(x, mark)| Some((x, mark.to_digit(36)?)));
            parts.extend(values.map(|(x, value)| part(*role, x, y, value as i8, "")));
        }
    }
    parts
}

pub fn level(mechanic: &str, layers: &[(Role, &str)]) -> Position {
    Position::start(mechanic, parts(layers)).unwrap()
}

/// The parts with one of `roles`, as [`parts`] reads them.
pub fn picture(position: &Position, roles: &[Role]) -> String {
    let mut rows: Vec<Vec<char>> = Vec::new();
    for part in roles.iter().flat_map(|role| position.all(*role)) {
        let piece = position[part];
        let [x, y] = [piece.at.x, piece.at.y].map(|along| usize::try_from(along).unwrap());
        rows.resize(rows.len().max(y + 1), Vec::new());
        let row = &mut rows[y];
        row.resize(row.len().max(x + 1), '.');
        row[x] = char::from_digit(piece.value as u32, 36).unwrap();
    }
    rows.iter()
        .map(String::from_iter)
        .collect::<Vec<_>>()
        .join("/")
}
