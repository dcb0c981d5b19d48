//! Lines to Fill: bubbles in a pipe and a kalimba, in D major with no drums.

use super::{Audio, Recipe};
use crate::arrangement::{Chord, chord, track};
use crate::instruments::{blip, glow, kalimba, resonator};
use crate::synth::envelope::{held, ramp};
use crate::synth::notation::{melody, pitch, pitches};
use crate::synth::{Clip, Filter, Loop, Noise, Oscillator, PingPong, Reverb, Wave, sine};

pub const RECIPES: &[Recipe] = &[
    ("pop", pop),
    ("slurp", slurp),
    ("chord", line_end),
    ("cross", cross),
    ("checkpoint", checkpoint),
    ("barred", barred),
    ("win", win),
    ("picture", picture),
    ("music", music),
];

/// A bubble. It is heard many times a second and up to an octave higher, so it is short and has
/// no overtones to turn shrill.
fn pop() -> Audio {
    Audio::Effect(blip(pitch("A4"), pitch("D5"), 0.016, 0.01).mastered(-12.0))
}

/// The bubble backwards: it swells as it sinks, with a little air, and stops short.
fn slurp() -> Audio {
    let mut bubble = Oscillator::new(Wave::Sine, pitch("A5"));
    let mut noise = Noise::default();
    let (mut band, mut hiss) = (Filter::default(), Filter::default());
    let slurp = Clip::render(0.12, |time| {
        let sink = 1.0 - 0.5 * ramp(time, 0.11);
        let gurgle = bubble.sample_bent(sink * (1.0 + 0.06 * sine(45.0, time)));
        let air = band.band_pass(noise.sample(), 2200.0 * sink, 3.0);
        let swell = held(time, 0.001, 0.08, 0.03) * (0.2 + 0.8 * ramp(time, 0.08));
        hiss.low_pass(gurgle + 2.0 * air, 3000.0) * swell
    });
    Audio::Effect(slurp.mastered(-21.0))
}

/// Dsus2, lightly rolled. With no third it stays open, since the level may not be won.
fn line_end() -> Audio {
    Audio::Effect(rolled("D4 A4 D5 E5 A5", 0.018, 0.8).mastered(-9.0))
}

/// Three wooden planks, each higher than the last, as a line runs over a bridge.
fn cross() -> Audio {
    let modes = [(1.0, 1.0, 0.02), (3.9, 0.25, 0.006)];
    let mut planks = Clip::default();
    for note in melody("D4 A4 D5", 0.04) {
        planks.add(note.start, &resonator(note.hz, 0.15, 0.001, &modes), 1.0);
    }
    Audio::Effect(planks.mastered(-13.0))
}

/// One bell, which the game tunes to the checkpoint's number.
fn checkpoint() -> Audio {
    Audio::Effect(bell(pitch("D5"), 0.6).mastered(-15.0))
}

/// Two low bubbles that sink, like a shake of the head.
fn barred() -> Audio {
    let mut shake = blip(pitch("A4"), pitch("E4"), 0.02, 0.01);
    shake.add(0.09, &blip(pitch("F#4"), pitch("C#4"), 0.02, 0.01), 1.0);
    Audio::Effect(shake.mastered(-15.0))
}

/// The win, and then bells that run down with the picture's colours.
fn picture() -> Audio {
    let mut reveal = rolled("D4 F#4 A4 D5 F#5 A5", 0.06, 1.2);
    for note in melody("A6 F#6 E6 D6 B5 A5", 0.1) {
        reveal.add(0.4 + note.start, &bell(note.hz, 0.7), 0.5);
    }
    reveal.add(1.0, &rolled("D4 A4 D5 F#5 D6", 0.012, 1.0), 0.9);
    Audio::Effect(reveal.mastered(-7.0))
}

/// D major climbs two octaves, and the whole chord rings under its top note.
fn win() -> Audio {
    const STEP: f32 = 0.075;
    let mut win = rolled("D4 F#4 A4 D5 F#5 A5", STEP, 1.2);
    let landing = 6.0 * STEP;
    win.add(landing, &rolled("D6 A5 F#5 D5", 0.006, 1.2 - landing), 0.6);
    win.add(landing, &bell(pitch("D6"), 1.2 - landing), 0.7);
    Audio::Effect(win.mastered(-7.0))
}

/// Kalimba notes that start `step` apart and have all died away by `length`.
fn rolled(notes: &str, step: f32, length: f32) -> Clip {
    let mut roll = Clip::default();
    for note in melody(notes, step) {
        roll.add(note.start, &kalimba(note.hz, length - note.start), 1.0);
    }
    roll
}

/// A small bowl struck with felt.
fn bell(hz: f32, length: f32) -> Clip {
    let modes = [
        (1.0, 1.0, length / 6.0),
        (1.003, 0.4, length / 6.0),
        (2.0, 0.15, length / 10.0),
        (3.0, 0.06, length / 16.0),
    ];
    resonator(hz, length, 0.012, &modes)
}

/// 48 beats a minute, three to the bar.
const BEAT: f32 = 60.0 / 48.0;
const EIGHTH: f32 = BEAT / 2.0;
const BAR: f32 = 3.0 * BEAT;
const SECTION: f32 = 4.0 * BAR;
/// Puts the loop point just before the first note, where the step across it is small.
const LEAD_IN: f32 = 0.12;

/// Four bars. The lines are in eighths.
struct Section {
    chords: &'static [Chord],
    /// How strongly the pad plays, which gives the piece its one long rise and fall.
    swell: f32,
    kalimba: &'static str,
    bells: &'static str,
}

const SCORE: [Section; 4] = [
    // Dmaj9, Gmaj9: a rising figure, and room after it.
    Section {
        chords: &[
            chord("D3", "A3 E4 F#4 C#5", 2),
            chord("G2", "B3 D4 F#4 A4", 2),
        ],
        swell: 0.75,
        kalimba: "A4 E5 F#5 . . . | . . . E5 . . | B4 D5 A5 . . . | . . F#5 . . .",
        bells: "",
    },
    // Bm11, A6sus: the figure turns downwards, and the bells answer.
    Section {
        chords: &[
            chord("B2", "A3 D4 F#4 E5", 2),
            chord("A2", "A3 D4 E4 B4", 2),
        ],
        swell: 0.85,
        kalimba: "F#5 E5 B4 . . D5 | . . . . . . | E5 D5 A4 . . B4 | . . . . D5 E5",
        bells: ". . . . . . | . A5 . F#5 . . | . . . . . . | . F#5 . . . .",
    },
    // Em9, F#m7, Gmaj9, A6: the bass climbs, and the figure climbs with it.
    Section {
        chords: &[
            chord("E3", "B3 D4 G4 F#5", 1),
            chord("F#3", "C#4 E4 A4 E5", 1),
            chord("G3", "D4 F#4 B4 D5", 1),
            chord("A3", "E4 F#4 C#5 E5", 1),
        ],
        swell: 1.0,
        kalimba: "B4 E5 F#5 . G5 . | C#5 E5 A5 . . F#5 | D5 F#5 B5 . A5 B5 | C#6 . A5 . E5 .",
        bells: ". . . B5 . . | . . . C#6 . . | . . . D6 . . | . . . E6 . .",
    },
    // Gmaj9, Em7, Asus: it settles, and leaves the suspension for the opening to resolve.
    Section {
        chords: &[
            chord("G2", "B3 D4 F#4 A4", 2),
            chord("E3", "B3 D4 G4 B4", 1),
            chord("A2", "A3 D4 E4 B4", 1),
        ],
        swell: 0.8,
        kalimba: "B5 A5 F#5 . . D5 | . . . . . . | G5 . E5 . B4 . | D5 . . . . .",
        bells: "D6 . . . . . | . . A5 . . . | . . . . . . | . . E5 . . .",
    },
];

fn music() -> Audio {
    let part = |play| track(&SCORE, SECTION, play);
    let mut voices = part(play_kalimba).with_rms(-30.0);
    voices.mix(&part(play_bells).with_rms(-36.0), 0.0);
    let mut echo = PingPong::new(1.5 * EIGHTH, 0.45);
    voices.mix(&voices.through(|frame| echo.process(frame)), -8.0);

    let mut mix = part(play_pads).with_rms(-26.0);
    mix.mix(&voices, 0.0);
    let mut hall = Reverb::new(5.5);
    mix.mix(&mix.through(|frame| hall.process(frame)), -4.0);
    mix.mix(&part(play_bass).with_rms(-31.0), 0.0);
    Audio::Music(mix.with_rms(-22.0).with_lead_in(LEAD_IN))
}

/// Each chord's start and length. It starts early, so as to be half-way up its swell at the bar
/// line.
fn swells(section: &Section, start: f32) -> impl Iterator<Item = (f32, f32, &Chord)> {
    // A whole turn of the loop is added, because a start cannot be negative.
    let mut next = start - BEAT + SCORE.len() as f32 * SECTION;
    section.chords.iter().map(move |chord| {
        let (start, length) = (next, chord.bars as f32 * BAR);
        next += length;
        (start, length, chord)
    })
}

fn play_pads(track: &mut Loop, section: &Section, start: f32) {
    for (time, length, chord) in swells(section, start) {
        for (voice, hz) in pitches(chord.voicing).into_iter().enumerate() {
            // The upper voices are softer, to leave their register to the kalimba.
            let gain = section.swell * (1.0 - 0.2 * voice as f32);
            // An unequal pair does not cancel when a phone's one speaker adds the sides together.
            let side = [-1.0, 1.0][voice % 2];
            for (side, share) in [(side, 1.0), (-side, 0.4)] {
                let note = glow(hz, length - 0.5, side);
                track.add(time, &note, gain * share, 0.6 * side);
            }
        }
    }
}

fn play_bass(track: &mut Loop, section: &Section, start: f32) {
    for (time, length, chord) in swells(section, start) {
        track.add(time, &glow(pitch(chord.bass), length - 0.8, 0.0), 1.0, 0.0);
    }
}

fn play_kalimba(track: &mut Loop, section: &Section, start: f32) {
    for (index, note) in melody(section.kalimba, EIGHTH).iter().enumerate() {
        // The thumbs take turns, and the right is the lighter and a little late.
        let (delay, gain, pan) = [(0.0, 1.0, -0.25), (0.025, 0.75, 0.25)][index % 2];
        let tine = kalimba(note.hz, 2.6);
        track.add(start + note.start + delay, &tine, gain, pan);
    }
}

fn play_bells(track: &mut Loop, section: &Section, start: f32) {
    for note in melody(section.bells, EIGHTH) {
        let time = start + note.start;
        track.add(time, &bell(note.hz, 5.0), 1.0, 0.6 * sine(0.1, time));
    }
}
