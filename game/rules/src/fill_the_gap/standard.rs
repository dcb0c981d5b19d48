//! The piece set of every daily, which must not change. A scene has a copy of its own to tune.

use super::Family;

/// Piece, weight out of 100 and colour. Shape matters more than size: squares and bars pack
/// well, so they carry the weight, and crooked pieces are rare. `docs/performance.md` has the
/// measurements.
const FAMILIES: [(&str, u32, u8); 14] = [
    ("##/##", 24, 0),
    ("####", 22, 1),
    ("#../###", 18, 2),
    ("###/.#.", 9, 3),
    (".##/##.", 5, 4),
    ("#####", 6, 5),
    ("###/##.", 6, 4),
    ("#../#../###", 3, 5),
    ("#.../####", 2, 3),
    ("#.#/###", 1, 5),
    ("###/.#./.#.", 1, 4),
    (".#../####", 1, 5),
    ("##../.###", 1, 3),
    ("#../##./.##", 1, 4),
];

/// All five tetrominoes and nine pentominoes, in every orientation, with colours from 0 to 5.
pub fn standard_families() -> Vec<Family> {
    let family = |(text, weight, color): (&str, u32, u8)| Family {
        piece: text.parse().expect("the standard pieces are valid"),
        weight,
        turns: true,
        color,
    };
    FAMILIES.map(family).into()
}
