//! One worked level for each mechanic. The editor's templates start from these, and the tests
//! hold them to known figures. The game plays its scenes, and never these.

mod chapter_two;

use super::{
    Part,
    Role::{self, Actor, Backdrop, Control, Number, Piece, Socket, Tile, Wall},
    Spot,
};

/// The parts of the level for the mechanic `name`.
pub fn parts(name: &str) -> Option<Vec<Part>> {
    let layers = match name {
        "inward" => vec![
            values(Piece, "1201/0232/1130/3332"),
            values(Control, "0.0/.../0.0"),
        ],
        "cross" => vec![values(Tile, "110/101/011")],
        "darts" => vec![values(Piece, "112/231/003")],
        "roller" => vec![
            values(Tile, ".1111/10111/11111/1.1.1/111.1"),
            values(Wall, "0///.0.0/...0"),
            vec![part(Actor, 1, 1, 0), part(Backdrop, 2, 2, 0)],
        ],
        "merge" => vec![values(Piece, "133/122/.11")],
        "weave" => vec![
            values(Piece, "/.0100/.1110/.0000/.0110"),
            values(Control, ".0000/0....0/0....0/0....0/0....0/.0000"),
        ],
        "beam" => vec![
            values(Control, "..0.0/0/0.0.0/0001/.0.1"),
            values(Piece, "...0/.0000/.0.0//..0"),
            vec![part(Actor, -1, 2, 1)],
        ],
        "stack" => vec![values(Piece, "3/6/1/5/2/7/4")],
        "fans" => vec![vec![
            patterned(Socket, 2, 2, "12 4 7"),
            patterned(Control, 0, 6, "1 5 7"),
            patterned(Control, 2, 6, "12 7 10"),
            patterned(Control, 4, 6, "12 8 11"),
        ]],
        "ten" => vec![values(Number, ".10"), values(Piece, "/.1.1/1011/00/0010")],
        "burst" => vec![values(Piece, "13333/31221/32..1/..1/.3.32")],
        "pinch" => vec![
            values(Piece, ".0.1/.1111/..111/1111/.1000"),
            values(Socket, "0.0.0/0/00/....0/0"),
        ],
        "fold" => vec![
            values(Piece, "...2//.0.3//..1/.....3/1..20"),
            vec![
                part(Control, 2, 7, 0),
                part(Control, -1, 3, 1),
                part(Control, 2, -1, 2),
                part(Control, 6, 3, 3),
            ],
        ],
        "tilt" => vec![
            values(Tile, "0.000/00000/00000/0.000/0..0"),
            values(Wall, ".0///.0/.00.0"),
            values(Piece, "...1/12.0/.2/...0"),
            vec![part(Backdrop, 2, 2, 0)],
        ],
        "whiteout" => vec![
            values(Socket, "00000/00000/00000/00000/000"),
            vec![
                patterned(Piece, 0, 7, "#../###"),
                patterned(Piece, 2, 7, ".#/##/#."),
                patterned(Piece, 4, 7, "##/#."),
                patterned(Piece, 0, 9, "#./##/#."),
                patterned(Piece, 2, 9, "..#/###"),
                patterned(Piece, 4, 9, "##/#./#."),
                part(Control, 5, 5, 0),
                part(Backdrop, 2, 2, 0),
            ],
        ],
        "twins" => vec![
            values(Tile, "00000/.00000/0000.0/0..000/00.000/00000"),
            values(Wall, ".....0/0/....0/.00/..0/.....0"),
            values(Socket, "//...0/0"),
            values(Actor, "/....0/.....1"),
            vec![part(Backdrop, 2, 2, 0)],
        ],
        "sprout" => vec![
            values(Tile, "111.1/1.111/..111/.1.1/11.11/11111"),
            values(Actor, "...0/.0/00/0.0.0/..0"),
        ],
        "scales" => vec![
            values(Control, "...0///...0///...0"),
            values(Piece, "/..5..7///3....1///.2..4.6"),
        ],
        "keys" => vec![
            values(Tile, "1100/0011/0110/1100"),
            vec![
                patterned(Control, 0, 5, "##/##"),
                patterned(Control, 1, 5, ".#."),
                patterned(Control, 3, 5, "#/./."),
            ],
        ],
        "eclipse" => vec![vec![
            part(Backdrop, 0, 0, 0),
            part(Piece, -12, -11, 1),
            part(Piece, 6, -1, 2),
            part(Piece, -9, 14, 3),
            part(Socket, -9, -13, 1),
            part(Socket, 12, -5, 2),
            part(Socket, 0, 8, 3),
        ]],
        "knot" => vec![
            [
                (1, -2, 1, "2 4"),
                (2, -1, 5, "6 7"),
                (2, 1, 2, "3"),
                (1, 2, 8, "1"),
                (-1, 2, 3, "4"),
                (-2, 1, 7, "8"),
                (-2, -1, 4, "5 7"),
                (-1, -2, 6, "7"),
            ]
            .map(|(x, y, value, ties)| Part {
                value,
                ..patterned(Piece, x, y, ties)
            })
            .to_vec(),
        ],
        "hubs" => vec![
            values(Tile, ".00/0..0/0..0/.00"),
            values(Socket, "0..0/.00/.00/0..0"),
            values(Piece, "00/00/..00/..00"),
            values(Control, "0.0/.0/0.0"),
        ],
        "ruler" => vec![
            values(Tile, "000000/001100/011100/000110/000110/000000/000000"),
            values(Piece, "///.0/.1...9/.2...8/.34567"),
        ],
        "twist" => vec![
            values(Piece, ".1001/.0110/.0110/.1001"),
            values(Control, "0....0/0....0/0....0/0....0"),
        ],
        "feast" => {
            let mut emblems = values(Piece, "/0000/00..0/00..0/0000/00..0/00..0/0000");
            (1..)
                .zip(&mut emblems)
                .for_each(|(level, emblem)| emblem.value = level);
            let others = [
                part(Number, 2, 0, 0),
                part(Actor, 4, 7, 0),
                part(Backdrop, 2, 4, 0),
            ];
            vec![emblems, others.to_vec()]
        }
        _ => chapter_two::layers(name)?,
    };
    Some(layers.concat())
}

/// A part for each digit in `rows`, which is its value.
fn values(role: Role, rows: &str) -> Vec<Part> {
    let marks = (0..)
        .zip(rows.split('/'))
        .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, mark)| (x, y, mark)));
    marks
        .filter_map(|(x, y, mark)| Some(part(role, x, y, mark.to_digit(10)? as i8)))
        .collect()
}

fn part(role: Role, x: i16, y: i16, value: i8) -> Part {
    Part {
        role,
        at: Spot::new(x, y),
        value,
        pattern: String::new(),
    }
}

fn patterned(role: Role, x: i16, y: i16, pattern: &str) -> Part {
    Part {
        pattern: pattern.to_owned(),
        ..part(role, x, y, 0)
    }
}
