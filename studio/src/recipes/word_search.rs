//! Word Search: a fingerpicked guitar in G major, and a small audience.

use super::{Audio, Recipe};
use crate::arrangement::{Chord, bars, chord, ringing, swung, track};
use crate::instruments::{bass, blip, brass, guitar, noise_burst, resonator, varied_burst};
use crate::synth::envelope::held;
use crate::synth::notation::{melody, pitch, pitches, rhythm};
use crate::synth::{Clip, Filter, Loop, Noise, Reverb};

pub const RECIPES: &[Recipe] = &[
    ("touch", touch),
    ("tone", tone),
    ("found", found),
    ("wrong", wrong),
    ("win", win),
    ("music", music),
];

/// A fingertip on a tile. It lands on the note from which a drag's scale starts.
fn touch() -> Audio {
    let mut pop = blip(pitch("G5"), pitch("G4"), 0.012, 0.009);
    pop.add(0.0, &noise_burst(1600.0, 0.0005, 0.002), 0.3);
    Audio::Effect(pop.mastered(-13.0))
}

/// The key note. The game plays it up a major scale to three times its pitch, so its overtones
/// are few and brief.
fn tone() -> Audio {
    let modes = [(1.0, 1.0, 0.036), (2.0, 0.22, 0.022), (3.0, 0.05, 0.012)];
    Audio::Effect(resonator(pitch("G4"), 0.22, 0.004, &modes).mastered(-15.0))
}

/// G major, rolled on metal bars.
fn found() -> Audio {
    // A free bar's first overtone is at 2.76, and the close pair of modes shimmers.
    let modes = [
        (1.0, 1.0, 0.13),
        (1.003, 0.3, 0.13),
        (2.0, 0.15, 0.07),
        (2.76, 0.12, 0.025),
    ];
    let mut chime = Clip::default();
    for note in melody("G4 G5 B5 D6 G6", 0.028) {
        let bar = resonator(note.hz, 0.9 - note.start, 0.0015, &modes);
        chime.add(note.start, &bar, 1.0);
    }
    Audio::Effect(chime.mastered(-9.0))
}

/// Two padded bumps that fall a third within the key. The overtones carry them on a phone.
fn wrong() -> Audio {
    let modes = [(1.0, 1.0, 0.02), (2.0, 0.55, 0.016), (3.0, 0.2, 0.011)];
    let mut bumps = resonator(pitch("B3"), 0.14, 0.004, &modes);
    bumps.add(0.1, &resonator(pitch("G3"), 0.14, 0.004, &modes), 0.85);
    Audio::Effect(bumps.mastered(-16.0))
}

/// A call in triplets, then C, D and a long G major, at which the audience joins in.
fn win() -> Audio {
    const STEP: f32 = 0.105;
    const HORNS: [(&str, f32); 4] = [
        ("D4 G4 B4 D5 - B4 E5 - F#5 G5 - - - - - - -", 1.0),
        (".  .  .  B4 - G4 C5 - D5  D5 - - - - - - -", 0.55),
        (".  .  .  G4 - D4 G4 - A4  B4 - - - - - - -", 0.55),
        (".  .  .  G3 - -  C4 - D4  G3 - - - - - - -", 0.65),
    ];
    let mut win = Clip::default();
    for (line, gain) in HORNS {
        for note in melody(line, STEP) {
            win.add(note.start, &brass(note.hz, note.length - 0.05), gain);
        }
    }
    win.add(9.0 * STEP, &applause(2.05), 4.2);
    Audio::Effect(win.mastered(-7.0))
}

/// People who each clap at a pace and pitch of their own, and tire before `length` is up.
fn applause(length: f32) -> Clip {
    const PEOPLE: usize = 16;
    let mut noise = Noise::default();
    let mut crowd = Clip::render(length, |_| 0.0);
    for _ in 0..PEOPLE {
        let hands_hz = 1400.0 * (0.8 * noise.sample()).exp2();
        let pace = 0.21 + 0.05 * noise.sample();
        let nearness = 0.7 + 0.3 * noise.sample();
        let mut time = 0.2 + 0.2 * noise.sample();
        while time < length - 0.25 {
            let centre = hands_hz * (1.0 + 0.1 * noise.sample());
            let gain = nearness * held(time + 0.2, 0.9, 0.7 * length, 0.5 * length);
            let smack = varied_burst(centre, 0.0004, 0.005, &mut noise);
            let room = varied_burst(centre, 0.01, 0.022, &mut noise);
            crowd.add(time, &smack, gain);
            crowd.add(time + 0.008, &room, 0.2 * gain);
            time += pace * (1.0 + 0.12 * noise.sample());
        }
    }
    crowd
}

/// 84 beats a minute.
const BEAT: f32 = 60.0 / 84.0;
const EIGHTH: f32 = BEAT / 2.0;
const BAR: f32 = 4.0 * BEAT;
const SECTION: f32 = 4.0 * BAR;
/// How late every second eighth falls, as a fraction of one.
const SWING: f32 = 0.1;
/// Puts the loop point just before the first downbeat, where the step across it is small.
const LEAD_IN: f32 = 0.01;

/// Gadd9, D/F#, Em7, Cadd9: the bass walks down under a held D.
const A_CHORDS: &[Chord] = &[
    chord("G2", "D3 A3 B3 D4", 1),
    chord("F#2", "D3 A3 D4 F#4", 1),
    chord("E2", "E3 G3 B3 D4", 1),
    chord("C3", "E3 G3 D4 E4", 1),
];

/// Four bars. The melody and rhythms are in eighths, and the rhythms are one bar, repeated.
struct Section {
    chords: &'static [Chord],
    melody: &'static str,
    /// A rhythm for the chord's bass note, then one for each note of its voicing.
    picking: [&'static str; 5],
    bass: &'static str,
    shaker: &'static str,
}

/// The thumb alternates on the beat and the fingers fall between. The other sections vary this.
const VERSE: Section = Section {
    chords: A_CHORDS,
    melody: "",
    picking: ["X...x...", "..x...x.", "...x...x", ".x......", ".....x.."],
    bass: "X...x...",
    shaker: "x.Xxx.Xx",
};

const SCORE: [Section; 5] = [
    // The picking, almost alone, and two notes that lead into the tune.
    Section {
        melody: ". . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . G4 A4",
        picking: ["X...x...", "..x...x.", ".....x..", "...X...x", "X......."],
        bass: "X.......",
        shaker: "......x.",
        ..VERSE
    },
    // A question...
    Section {
        melody: "B4 - - D5 - B4 A4 G4 | A4 - - - - . F#4 A4 | G4 - - B4 - G4 F#4 D4 | E4 - - - - . G4 A4",
        ..VERSE
    },
    // ...and its answer over G, Bm7, Cmaj7, D, which turns upwards.
    Section {
        chords: &[
            chord("G2", "D3 A3 B3 D4", 1),
            chord("B2", "F#3 A3 D4 F#4", 1),
            chord("C3", "E3 G3 B3 E4", 1),
            chord("D3", "F#3 A3 D4 F#4", 1),
        ],
        melody: "B4 - - D5 - B4 A4 B4 | D5 - - - - . B4 A4 | G4 - - E4 - G4 B4 C5 | A4 - - - - A4 B4 D5",
        ..VERSE
    },
    // Em7, Cadd9, G/B, A7: the hand rolls, the tune reaches its top, and a C sharp brightens it.
    Section {
        chords: &[
            chord("E2", "E3 B3 D4 G4", 1),
            chord("C3", "G3 C4 D4 G4", 1),
            chord("B2", "G3 B3 D4 G4", 1),
            chord("A2", "E3 G3 C#4 E4", 1),
        ],
        melody: "E5 - - - - D5 E5 F#5 | G5 - - E5 - - D5 E5 | D5 - - B4 - G4 B4 D5 | C#5 - - A4 - - . B4",
        picking: ["X.......", ".x..X...", "..x..x..", "...X...x", "......X."],
        bass: "X..x..x.",
        shaker: "xxXxxxXx",
    },
    // Am7, G/B, Cm6, D7sus: it settles through a borrowed minor chord, and waits for the opening.
    Section {
        chords: &[
            chord("A2", "E3 G3 C4 E4", 1),
            chord("B2", "D3 G3 B3 D4", 1),
            chord("C3", "G3 A3 C4 Eb4", 1),
            chord("D3", "G3 A3 C4 D4", 1),
        ],
        melody: "C5 - - E5 - C5 B4 A4 | B4 - - - - . D4 G4 | A4 - - G4 - - Eb4 G4 | A4 - - - - - G4 -",
        shaker: "..X...Xx",
        ..VERSE
    },
];

fn music() -> Audio {
    let part = |play| track(&SCORE, SECTION, play);
    let mut mix = part(play_picking).with_rms(-26.0);
    mix.mix(&part(play_melody).with_rms(-27.5), 0.0);
    mix.mix(&part(play_shaker).with_rms(-49.0), 0.0);
    let mut room = Reverb::new(1.7);
    mix.mix(&mix.through(|frame| room.process(frame)), -6.0);

    mix.mix(&part(play_bass).with_rms(-30.0), 0.0);
    let mut tone: [Filter; 2] = Default::default();
    let warm = mix.through(|frame| [0, 1].map(|side| tone[side].low_pass(frame[side], 7000.0)));
    // As tape would, this takes about a decibel off the few peaks where plucks coincide.
    let rounded = warm
        .with_rms(-22.0)
        .through(|frame| frame.map(|sample| 0.75 * (sample / 0.75).tanh()));
    Audio::Music(rounded.with_lead_in(LEAD_IN))
}

fn play_picking(track: &mut Loop, section: &Section, start: f32) {
    let mut noise = Noise::default();
    for (bar, chord) in bars(section.chords, start, BAR) {
        let strings = [vec![pitch(chord.bass)], pitches(chord.voicing)].concat();
        for (string, (hz, pattern)) in strings.into_iter().zip(section.picking).enumerate() {
            let pan = -0.05 - 0.08 * string as f32;
            for (time, length, gain) in ringing(pattern, EIGHTH, SWING, BAR) {
                // No hand is quite even, in time or in touch.
                let lateness = 0.008 + 0.006 * noise.sample();
                let force = 0.35 + 0.3 * gain + 0.06 * noise.sample();
                let note = guitar(hz, length, force, &mut noise);
                track.add(bar + time + lateness, &note, 1.0, pan);
            }
        }
    }
}

fn play_melody(track: &mut Loop, section: &Section, start: f32) {
    let mut noise = Noise::default();
    for note in melody(section.melody, EIGHTH) {
        // Behind the beat, and lighter on the passing notes.
        let time = start + swung(note.start, EIGHTH, SWING) + 0.022;
        let force = if note.length > EIGHTH { 0.75 } else { 0.6 };
        let string = guitar(note.hz, note.length, force, &mut noise);
        track.add(time, &string, 1.0, 0.25);
    }
}

fn play_bass(track: &mut Loop, section: &Section, start: f32) {
    for (bar, chord) in bars(section.chords, start, BAR) {
        for (time, length, gain) in ringing(section.bass, EIGHTH, SWING, BAR) {
            // An octave under the thumb, where the two cannot cancel each other.
            let note = bass(pitch(chord.bass) / 2.0, length - 0.1);
            track.add(bar + time, &note, gain, 0.0);
        }
    }
}

fn play_shaker(track: &mut Loop, section: &Section, start: f32) {
    let mut noise = Noise::default();
    for (bar, _) in bars(section.chords, start, BAR) {
        for (time, gain) in rhythm(section.shaker, EIGHTH) {
            let seeds = varied_burst(4500.0 + 1500.0 * gain, 0.025, 0.02, &mut noise);
            track.add(bar + swung(time, EIGHTH, SWING), &seeds, gain, 0.45);
        }
    }
}
