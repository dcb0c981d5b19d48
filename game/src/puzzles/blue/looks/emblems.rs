//! A tiny picture of each level, for the last one.

use crate::draw::{Ink, Mark, Point};
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI};

const LINE: f32 = 0.1;

/// The emblem of `level`, about one unit across and centred on the origin.
pub fn of(level: i8) -> Vec<Mark> {
    let at = Point::new;
    let disc = |x, y, diameter| Mark::disc(at(x, y), diameter);
    let ring = |x, y, diameter| Mark::ring(at(x, y), diameter, LINE);
    let block = |x, y, width, height| Mark::block(at(x, y), width, height).rounded(0.3);
    let hollow = |mark: Mark| mark.inked(Ink::Hollow).lined(LINE);
    let line = |x, y, to_x, to_y| Mark::stroke(at(x, y), at(to_x, to_y), LINE);
    let dart = |x, y, side| Mark::triangle(at(x, y), side, side);
    let quarters = |mark: Mark| {
        [0.0, 1.0, 2.0, 3.0]
            .map(|turn| mark.about(Point::zeros(), turn * FRAC_PI_2, 1.0))
            .to_vec()
    };
    match (level - 1).rem_euclid(24) + 1 {
        1 => quarters(
            disc(-0.27, -0.27, 0.46)
                .gaping(FRAC_PI_2)
                .turned(3.0 * FRAC_PI_4),
        ),
        2 => [
            quarters(block(0.0, -0.35, 0.29, 0.29)),
            vec![block(0.0, 0.0, 0.29, 0.29)],
        ]
        .concat(),
        3 => vec![dart(0.0, 0.0, 0.8).turned(FRAC_PI_2)],
        4 => vec![ring(0.18, 0.0, 0.62), block(-0.33, 0.0, 0.3, 0.62)],
        5 => vec![disc(0.17, -0.1, 0.66), disc(-0.32, 0.3, 0.36)],
        6 => quarters(line(-0.42, -0.19, 0.42, -0.19)),
        7 => vec![
            line(-0.45, 0.15, 0.1, 0.15),
            line(0.1, 0.15, 0.1, -0.45),
            block(0.17, 0.22, 0.65, 0.16).turned(-FRAC_PI_4),
        ],
        8 => vec![
            block(0.0, -0.3, 0.35, 0.22),
            block(0.0, 0.0, 0.65, 0.22),
            block(0.0, 0.3, 0.95, 0.22),
        ],
        9 => [0.0, 2.1, 4.2]
            .map(|angle| Mark::wedge(at(0.0, 0.05), 1.0, angle, 1.0))
            .to_vec(),
        10 => vec![
            line(-0.33, -0.32, -0.33, 0.32),
            hollow(block(0.17, 0.0, 0.52, 0.76).rounded(1.0)),
        ],
        11 => vec![
            disc(0.0, 0.12, 0.66),
            Mark::square(at(0.0, -0.11), 0.33).turned(FRAC_PI_4),
        ],
        12 => vec![
            ring(-0.37, 0.0, 0.3),
            disc(0.0, 0.0, 0.36),
            ring(0.37, 0.0, 0.3),
        ],
        13 => vec![
            hollow(block(0.0, 0.0, 0.84, 0.84)),
            block(-0.2, 0.0, 0.42, 0.84),
        ],
        14 => vec![
            block(0.1, 0.1, 0.4, 0.4).turned(0.35),
            line(-0.45, 0.18, 0.38, 0.48),
            line(-0.45, -0.2, -0.25, -0.13),
        ],
        15 => vec![block(-0.26, 0.0, 0.32, 0.84), block(0.0, 0.26, 0.84, 0.32)],
        16 => vec![
            disc(-0.31, 0.0, 0.36),
            disc(0.31, 0.0, 0.36),
            line(0.0, -0.4, 0.0, 0.4),
        ],
        17 => vec![
            line(0.0, -0.42, 0.0, 0.45),
            Mark::wedge(at(0.0, -0.18), 0.6, FRAC_PI_2, PI),
            Mark::wedge(at(0.0, 0.1), 0.6, -FRAC_PI_2, PI),
        ],
        18 => vec![line(-0.45, -0.05, 0.45, -0.25), dart(0.0, 0.17, 0.48)],
        19 => vec![
            ring(-0.25, 0.0, 0.48),
            line(0.0, 0.0, 0.45, 0.0),
            line(0.38, 0.0, 0.38, 0.22),
        ],
        20 => vec![
            disc(0.0, 0.0, 0.86),
            disc(0.2, -0.12, 0.68).inked(Ink::Blue),
        ],
        21 => vec![
            line(-0.33, -0.33, 0.33, 0.33),
            line(0.33, -0.33, -0.33, 0.33),
        ]
        .into_iter()
        .chain(quarters(disc(0.33, 0.33, 0.28)))
        .collect(),
        22 => quarters(Mark::wedge(at(0.0, 0.0), 0.92, 0.0, 0.9)),
        23 => vec![
            ring(-0.25, -0.25, 0.44),
            ring(-0.25, 0.25, 0.44),
            ring(0.25, 0.25, 0.44),
        ],
        _ => vec![
            dart(-0.24, 0.0, 0.52).turned(FRAC_PI_2),
            hollow(dart(0.24, 0.0, 0.52).turned(-FRAC_PI_2)),
        ],
    }
}
