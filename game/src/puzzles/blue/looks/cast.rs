//! The creatures and things of the second chapter, each about one unit across.

use crate::puzzles::blue::pen::Pen;
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI, TAU};

/// It smiles at a `mood` of 1, and frowns at -1.
pub fn mouth(pen: &mut Pen, [x, y]: [f32; 2], width: f32, mood: f32) {
    let point = |step: i8| {
        let along = f32::from(step) / 4.0;
        [
            x + along * width / 2.0,
            y + mood * width * 0.26 * (0.5 - along * along),
        ]
    };
    for step in -4..4 {
        pen.bar(point(step), point(step + 1), 0.15 * width);
    }
}

/// A disc with `points` that are `width` wide at their feet.
pub fn star(pen: &mut Pen, points: u8, width: f32) {
    pen.disc([0.0; 2], 0.42);
    for point in 0..points {
        let angle = TAU * f32::from(point) / f32::from(points);
        pen.peak(
            [0.3 * angle.sin(), -0.3 * angle.cos()],
            [width, 0.44],
            angle,
        );
    }
}

pub fn hen(pen: &mut Pen) {
    pen.wedge([0.0, -0.04], 0.9, PI, PI)
        .peak([-0.36, -0.16], [0.24, 0.36], -0.3);
    pen.slab([0.26, -0.16], [0.38, 0.56], 1.0)
        .peak([0.51, -0.24], [0.14, 0.16], FRAC_PI_2);
    pen.disc([0.17, -0.47], 0.13)
        .disc([0.27, -0.5], 0.15)
        .disc([0.36, -0.46], 0.11);
    pen.pair(|pen| pen.bar([0.12, 0.35], [0.12, 0.52], 0.05));
    pen.blue()
        .disc([0.31, -0.27], 0.07)
        .arc([-0.04, 0.03], 0.19, [1.7, 4.4], 0.045);
}

pub fn sheep(pen: &mut Pen) {
    for curl in (0..8u8).map(|curl| FRAC_PI_4 * f32::from(curl)) {
        pen.disc([0.3 * curl.sin(), -0.05 + 0.24 * curl.cos()], 0.32);
    }
    pen.disc([0.0, -0.05], 0.6)
        .pair(|pen| pen.bar([0.15, 0.3], [0.15, 0.44], 0.1));
    pen.blue()
        .slab([0.0; 2], [0.3, 0.4], 1.0)
        .pair(|pen| pen.bar([0.12, -0.12], [0.25, -0.07], 0.1));
    pen.white().pair(|pen| pen.disc([0.065, -0.04], 0.08));
}

pub fn dog(pen: &mut Pen) {
    pen.slab([0.0, -0.05], [0.62, 0.62], 0.7).pair(|pen| {
        pen.blue()
            .bar([0.27, -0.32], [0.41, 0.02], 0.3)
            .white()
            .bar([0.27, -0.32], [0.41, 0.02], 0.21)
    });
    pen.slab([0.0, 0.33], [0.17, 0.26], 1.0)
        .blue()
        .slab([0.0, 0.17], [0.5, 0.34], 1.0)
        .white()
        .slab([0.0, 0.15], [0.44, 0.3], 1.0);
    pen.blue()
        .slab([0.0, 0.1], [0.19, 0.13], 1.0)
        .pair(|pen| pen.disc([0.11, -0.12], 0.1));
}

/// How an owl differs from the usual one. Each goes from 0 to 1.
#[derive(Clone, Copy, Default)]
pub struct Quirks {
    pub asleep: f32,
    pub earless: f32,
    pub glancing: f32,
    pub hopping: f32,
}

pub fn owl(pen: &mut Pen, quirks: Quirks) {
    pen.slab([0.0; 2], [0.84, 0.96], 0.85);
    pen.pair(|pen| pen.peak([0.29, -0.45 + 0.25 * quirks.earless], [0.24, 0.28], 0.35));
    pen.bar([-0.14, 0.4], [-0.14, 0.55], 0.09).bar(
        [0.14, 0.4],
        [0.14, 0.55 - 0.15 * quirks.hopping],
        0.09,
    );
    for x in [-0.18, 0.18] {
        pen.blue()
            .slab([x, -0.14], [0.33, 0.33 - 0.27 * quirks.asleep], 1.0);
        pen.white().disc(
            [x + 0.07 * quirks.glancing, -0.14],
            0.13 * (1.0 - quirks.asleep),
        );
    }
    pen.blue().peak([0.0, 0.11], [0.15, 0.17], PI);
}

pub fn cat(pen: &mut Pen, asleep: f32) {
    pen.slab([0.0; 2], [1.0, 0.8], 0.9)
        .pair(|pen| pen.peak([0.32, -0.42], [0.34, 0.38], 0.35));
    pen.blue().peak([0.0, 0.2], [0.14, 0.1], PI);
    pen.pair(|pen| {
        pen.slab([0.22, 0.02], [0.28, 0.28 - 0.23 * asleep], 1.0)
            .white()
            .slab([0.22, 0.04], [0.08, 0.19 * (1.0 - asleep)], 1.0)
    });
}

/// It faces right.
pub fn mouse(pen: &mut Pen) {
    pen.wedge([-0.05, 0.2], 0.66, 0.0, PI)
        .peak([0.34, 0.08], [0.25, 0.34], FRAC_PI_2 + 0.3)
        .disc([0.17, -0.16], 0.26);
    pen.arc([-0.36, 0.0], 0.17, [PI, TAU], 0.055)
        .bar([-0.18, 0.2], [-0.22, 0.28], 0.06)
        .bar([0.12, 0.2], [0.16, 0.28], 0.06);
    pen.blue()
        .disc([0.28, 0.04], 0.07)
        .disc([0.17, -0.17], 0.12);
}

/// Its wings are up at an `alarm` of 1.
pub fn penguin(pen: &mut Pen, alarm: f32) {
    pen.pair(|pen| {
        pen.bar([0.28, -0.05], [0.43 + 0.1 * alarm, 0.2 - 0.5 * alarm], 0.13)
            .slab([0.16, 0.47], [0.24, 0.09], 1.0)
    });
    pen.slab([0.0; 2], [0.7, 0.98], 1.0)
        .blue()
        .slab([0.0; 2], [0.61, 0.89], 1.0);
    pen.white()
        .slab([0.0, 0.16], [0.46, 0.54], 1.0)
        .pair(|pen| pen.disc([0.1, -0.18], 0.26));
    pen.blue()
        .pair(|pen| pen.disc([0.1, -0.19], 0.07 + 0.04 * alarm))
        .peak([0.0, -0.05], [0.14, 0.12], PI);
}

pub fn ghost(pen: &mut Pen) {
    pen.disc([0.0, -0.12], 0.8)
        .slab([0.0, 0.13], [0.8, 0.5], 0.0);
    for x in [-0.3, -0.1, 0.1, 0.3] {
        pen.disc([x, 0.38], 0.2);
    }
    pen.blue()
        .pair(|pen| pen.slab([0.15, -0.15], [0.13, 0.2], 1.0))
        .disc([0.0, 0.1], 0.15);
}
