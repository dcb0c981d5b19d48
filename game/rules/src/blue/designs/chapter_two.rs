//! The designs of levels 26 to 50.

use super::{part, patterned, values};
use crate::blue::{
    Part,
    Role::{self, Actor, Control, Piece, Socket, Tile, Wall},
};

pub fn layers(name: &str) -> Option<Vec<Vec<Part>>> {
    let one = |role, x, y, value| vec![part(role, x, y, value)];
    let listing = |role, x, y, value, numbers| {
        vec![Part {
            value,
            ..patterned(role, x, y, numbers)
        }]
    };
    Some(match name {
        "balloon" => vec![
            alike(Piece, &[[7, 21], [14, 17], [5, 11], [13, 2]], 0),
            one(Wall, 1, 24, 0),
        ],
        "zip" => vec![
            numbered(
                Tile,
                &[[0, 0], [0, 3], [2, 5], [5, 6], [6, 9], [4, 11], [1, 12]],
            ),
            one(Actor, 0, 0, 0),
            one(Wall, 5, 6, 0),
        ],
        "rewind" => vec![
            one(Control, 14, 7, 6),
            one(Actor, 3, 1, 0),
            alike(
                Piece,
                &[[8, 21], [17, 24], [11, 25], [4, 25], [0, 23], [1, 19]],
                0,
            ),
        ],
        "daisy" => vec![
            alike(
                Piece,
                &[[6, 0], [3, 5], [-3, 5], [-6, 0], [-3, -5], [3, -5]],
                0,
            ),
            alike(Control, &[[-4, 13], [4, 16]], 0),
            one(Actor, 0, 0, 0),
        ],
        "dive" => vec![
            numbered(Piece, &[[0, -11], [10, 6], [-10, 6]]),
            listing(Actor, 0, 0, 0, "2 1 3"),
        ],
        "screws" => [
            (0, 0, "3"),
            (4, 2, "3"),
            (2, 1, "2"),
            (0, 5, "2"),
            (1, 3, "1"),
            (4, 5, "1"),
        ]
        .map(|(x, y, plank)| listing(Control, x, y, 2, plank))
        .to_vec(),
        "sling" => vec![one(Actor, 2, 4, 0), values(Piece, "0.0//..0.0")],
        "sleuth" => vec![values(Tile, "..67/..5/.34/.2/.1"), one(Actor, 0, 4, 0)],
        "chimes" => vec![
            (0..)
                .zip([2, 1, 3, 5, 4, 2, 1])
                .map(|(x, pitch)| part(Piece, 3 * x, 12 - 2 * i16::from(pitch), pitch))
                .collect(),
            numbered(Control, &[[1, 20], [5, 20], [9, 20], [13, 20], [17, 20]]),
        ],
        "leaks" => vec![
            values(Socket, "/...0/.0/....0/..0"),
            values(Piece, "//////.000"),
        ],
        "airbed" => vec![
            values(Piece, "///1012"),
            one(Socket, 4, 3, 0),
            one(Actor, 1, 0, 0),
        ],
        "mixup" => vec![
            values(Piece, "...2//...1//...0"),
            values(Socket, "//////0.1.2.3"),
        ],
        "flock" => vec![
            values(Tile, "..0/0000/0000/0000/0000"),
            values(Socket, "..0"),
            values(Piece, "//.00/..0"),
            one(Actor, 0, 4, 0),
        ],
        "odd" => vec![values(Piece, "030/501/204")],
        "thaw" => vec![values(Piece, "/2/1..4/4..3"), one(Actor, 1, 0, 0)],
        "gears" => vec![
            alike(Socket, &[[17, 7], [17, 13], [12, 18]], 0),
            vec![
                part(Piece, 3, 30, 4),
                part(Piece, 10, 26, 2),
                part(Piece, 18, 30, 5),
            ],
            listing(Control, 3, 18, 0, "4"),
            listing(Actor, 17, 0, 3, "3"),
        ],
        "dial" => vec![
            numbered(Control, &[[12, -7], [5, -13], [-5, -13], [-12, -7]]),
            listing(Actor, 0, 0, 0, "4 2"),
            one(Wall, 14, 2, 0),
        ],
        "tickle" => vec![
            values(Tile, "000/000/000"),
            one(Socket, 1, 1, 3),
            one(Actor, 2, 2, 0),
        ],
        "blackout" => vec![
            one(Actor, 4, 0, 9),
            numbered(Wall, &[[1, 6], [5, 6], [7, 6], [3, 6]]),
            alike(Tile, &[[1, 9], [3, 9], [5, 9], [7, 9]], 0),
            alike(Socket, &[[1, 12], [3, 12], [5, 12]], 0),
            vec![
                part(Piece, 1, 12, 1),
                part(Piece, 5, 9, 2),
                part(Piece, 7, 9, 3),
                part(Piece, 3, 9, 4),
            ],
        ],
        "fuse" => vec![
            [
                (1, 1, "1 -1"),
                (3, 1, "1 1"),
                (2, 2, "2 0"),
                (1, 3, "1 1"),
                (3, 3, "1 -1"),
                (1, 5, "1 -1"),
                (3, 5, "1 1"),
                (2, 6, "2 0"),
            ]
            .map(|(x, y, half)| patterned(Tile, x, y, half))
            .to_vec(),
            one(Actor, 0, 2, 0),
            one(Socket, 4, 2, 0),
            one(Wall, 2, 1, 0),
        ],
        "tiptoe" => vec![values(Control, "0.0.0"), values(Piece, "///1/....3//..3")],
        "stride" => vec![values(Tile, "0.0/..0//0"), values(Piece, "///.00")],
        "lasso" => vec![
            values(Tile, "0.0.0.0//0.0.0.0//0.0.0.0//0.0.0.0"),
            values(Piece, "/.0//.....0//...0"),
            values(Wall, "/...0////.0...0"),
            one(Actor, 2, 6, 0),
        ],
        "safe" => vec![
            one(Control, 0, 0, 5),
            vec![part(Piece, 0, 2, 6), part(Piece, 0, 1, 7)],
        ],
        "fifty" => vec![
            numbered(
                Tile,
                &[
                    [0, 16],
                    [5, 16],
                    [8, 13],
                    [8, 9],
                    [5, 6],
                    [0, 6],
                    [0, 0],
                    [8, 0],
                    [13, -3],
                    [17, 0],
                ],
            ),
            one(Actor, 8, 0, 0),
            one(Control, 17, 8, 4),
            one(Piece, 17, 8, 0),
        ],
        _ => return None,
    })
}

fn alike(role: Role, cells: &[[i16; 2]], value: i8) -> Vec<Part> {
    cells
        .iter()
        .map(|[x, y]| part(role, *x, *y, value))
        .collect()
}

/// Their values count from 1.
fn numbered(role: Role, cells: &[[i16; 2]]) -> Vec<Part> {
    (1..)
        .zip(cells)
        .map(|(value, [x, y])| part(role, *x, *y, value))
        .collect()
}
