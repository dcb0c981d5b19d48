//! How levels 26 to 50 start out. Their looks draw pictures, so a figure gives only a size.

use super::TUNE;
use quintet_game::{
    draw::{Form, Ink},
    puzzles::blue::{BlueLevel, Mechanic},
};
use quintet_rules::blue::{Part, Role};

pub struct Outfit {
    pub spacing: f32,
    beat_seconds: f32,
    payoff_seconds: f32,
    pub voice: Option<&'static str>,
    tune: &'static str,
    sides: &'static [(Role, f32)],
}

pub fn outfit(mechanic: Mechanic) -> Option<Outfit> {
    use {Mechanic::*, Role::*};
    let outfit = |spacing, beat_seconds, voice, sides: &'static [(Role, f32)]| Outfit {
        spacing,
        beat_seconds,
        payoff_seconds: 1.9,
        voice,
        tune: "",
        sides,
    };
    Some(match mechanic {
        Balloon => outfit(0.25, 0.45, Some("pop.wav"), &[(Piece, 1.3), (Wall, 0.9)]),
        Zip => outfit(
            0.5,
            0.26,
            Some("rasp.wav"),
            &[(Actor, 1.0), (Wall, 0.8), (Tile, 0.8)],
        ),
        Rewind => outfit(
            0.25,
            0.26,
            Some("ratchet.wav"),
            &[(Control, 2.3), (Actor, 2.2), (Piece, 1.0)],
        ),
        Daisy => outfit(
            0.25,
            0.4,
            Some("pluck.wav"),
            &[(Piece, 1.35), (Control, 1.2), (Actor, 1.7)],
        ),
        Dive => outfit(0.125, 0.6, Some("puff.wav"), &[(Piece, 2.1), (Actor, 5.3)]),
        Screws => outfit(1.0, 0.4, Some("ratchet.wav"), &[(Control, 1.0)]),
        Sling => outfit(1.0, 0.4, Some("pluck.wav"), &[(Actor, 0.75), (Piece, 1.3)]),
        Sleuth => outfit(1.05, 0.26, None, &[(Actor, 2.9), (Tile, 0.62)]),
        Chimes => Outfit {
            tune: "3 0 5 10 7 3 0",
            ..outfit(0.25, 0.4, None, &[(Control, 0.85), (Piece, 0.55)])
        },
        Leaks => outfit(
            0.85,
            0.45,
            Some("drip.wav"),
            &[(Piece, 0.85), (Socket, 0.7)],
        ),
        Airbed => outfit(
            1.25,
            0.5,
            Some("puff.wav"),
            &[(Piece, 1.1), (Actor, 1.1), (Socket, 0.9)],
        ),
        Mixup => outfit(0.8, 0.34, None, &[(Piece, 1.6), (Socket, 0.8)]),
        Flock => outfit(
            1.2,
            0.26,
            Some("puff.wav"),
            &[(Piece, 1.0), (Actor, 1.0), (Tile, 0.14)],
        ),
        Odd => outfit(1.9, 0.5, Some("pop.wav"), &[(Piece, 1.35)]),
        Thaw => outfit(1.0, 0.5, Some("drip.wav"), &[(Piece, 1.3), (Actor, 1.5)]),
        Gears => outfit(
            0.25,
            0.3,
            Some("ratchet.wav"),
            &[(Piece, 1.0), (Control, 2.0), (Socket, 0.34)],
        ),
        Dial => outfit(
            0.125,
            0.5,
            Some("ratchet.wav"),
            &[(Control, 1.05), (Actor, 5.0), (Wall, 0.8)],
        ),
        Tickle => outfit(1.4, 0.26, Some("rasp.wav"), &[(Actor, 1.3), (Socket, 5.0)]),
        Blackout => outfit(
            0.6,
            0.3,
            None,
            &[
                (Piece, 0.88),
                (Actor, 1.9),
                (Wall, 1.0),
                (Socket, 0.9),
                (Tile, 0.9),
            ],
        ),
        Fuse => outfit(1.05, 0.4, Some("rasp.wav"), &[(Actor, 1.3), (Socket, 1.0)]),
        Tiptoe => outfit(
            0.9,
            0.7,
            Some("puff.wav"),
            &[(Control, 1.45), (Piece, 1.05)],
        ),
        Stride => outfit(1.7, 0.3, Some("drip.wav"), &[(Piece, 0.85), (Tile, 1.1)]),
        Lasso => outfit(
            0.75,
            0.22,
            Some("pluck.wav"),
            &[(Actor, 0.8), (Piece, 0.95), (Wall, 0.9), (Tile, 0.24)],
        ),
        Safe => outfit(0.75, 0.22, Some("ratchet.wav"), &[(Control, 5.0)]),
        Fifty => Outfit {
            tune: TUNE,
            payoff_seconds: 6.0,
            ..outfit(
                0.25,
                0.26,
                None,
                &[(Actor, 0.95), (Control, 4.0), (Piece, 2.8), (Tile, 0.85)],
            )
        },
        _ => return None,
    })
}

impl Outfit {
    pub fn tune(&self, script: &mut BlueLevel) {
        (*script.spacing, *script.tune) = (self.spacing, self.tune.into());
        script.timing.beat_seconds = self.beat_seconds;
        script.timing.payoff_seconds = self.payoff_seconds;
    }

    pub fn dress(&self, part: &Part) -> (Form, f32, f32, Ink) {
        let listed = self.sides.iter().find(|(role, _)| *role == part.role);
        let side = listed.map_or(0.6, |(_, side)| *side);
        (Form::Round, side, side, Ink::White)
    }
}
