//! Fill the Gap: solid blocks and glass, over a worn record in E flat major.

use super::{Audio, Recipe};
use crate::arrangement::{Chord, bars, chord, ringing, track};
use crate::instruments::{bass, blip, electric_piano, kick, noise_burst, resonator};
use crate::synth::envelope::{decay, held, ramp};
use crate::synth::notation::{melody, pitch, pitches};
use crate::synth::{Clip, Filter, Loop, Noise, Oscillator, PingPong, Reverb, Wave};

pub const RECIPES: &[Recipe] = &[
    ("pickup", pickup),
    ("place", place),
    ("return", fly_home),
    ("clear", clear),
    ("game-over", game_over),
    ("music", music),
];

/// A suction cup lets go: a puff of air, and a cavity whose pitch leaps as it opens.
fn pickup() -> Audio {
    let mut pop = blip(pitch("Eb4"), pitch("Bb5"), 0.028, 0.011);
    pop.add(0.0, &noise_burst(1400.0, 0.001, 0.003), 0.5);
    Audio::Effect(pop.mastered(-12.0))
}

/// A block lands and seats. A phone cannot play the thud, so the knock and click carry it there.
fn place() -> Audio {
    let modes = [
        (1.0, 1.0, 0.016),
        (1.5, 0.7, 0.012),
        (2.63, 0.5, 0.007),
        (4.4, 0.3, 0.003),
    ];
    let mut place = blip(pitch("Eb4"), pitch("Bb2"), 0.025, 0.02);
    place.add(0.0, &resonator(pitch("Bb4"), 0.14, 0.0006, &modes), 0.8);
    place.add(0.0, &noise_burst(3000.0, 0.0002, 0.0015), 1.2);
    place.add(0.018, &noise_burst(4200.0, 0.0002, 0.001), 1.2);
    Audio::Effect(place.mastered(-6.5))
}

/// Falling air, then a padded bump.
fn fly_home() -> Audio {
    let mut noise = Noise::default();
    let (mut band, mut hiss) = (Filter::default(), Filter::default());
    let mut swish = Clip::render(0.16, |time| {
        let air = band.band_pass(noise.sample(), 1700.0 - 1100.0 * ramp(time, 0.14), 1.8);
        let swell = held(time, 0.001, 0.04, 0.12) * (0.4 + 0.6 * ramp(time, 0.04));
        hiss.low_pass(air, 3000.0) * swell
    });
    swish.add(0.11, &blip(pitch("Bb4"), pitch("Eb4"), 0.03, 0.012), 0.3);
    Audio::Effect(swish.mastered(-18.0))
}

/// The game raises this by a second, a third or a fifth for more lines. It has only E flats and
/// B flats, which stay in the music's key at each of those pitches.
fn clear() -> Audio {
    // 2.32 is a wine glass's first overtone, and the close pair of modes shimmers.
    let modes = [(1.0, 1.0, 0.1), (1.004, 0.35, 0.12), (2.32, 0.18, 0.035)];
    let mut chime = Clip::default();
    for note in melody("Bb5 Eb6 Bb6 Eb7", 0.05) {
        let glass = resonator(note.hz, 0.9 - note.start, 0.001, &modes);
        chime.add(note.start, &glass, 1.0 - 3.0 * note.start);
    }
    Audio::Effect(chime.mastered(-9.0))
}

/// A minor chord loses power: it sinks two octaves, dulls, and flutters ever more slowly.
fn game_over() -> Audio {
    let mut chord = Clip::default();
    for hz in pitches("Eb4 Bb4 Gb5") {
        let mut tone = Oscillator::new(Wave::Saw, hz);
        let mut flutter = Oscillator::new(Wave::Sine, 16.0);
        let mut filter = Filter::default();
        let voice = Clip::render(1.3, |time| {
            let speed = 0.25_f32.powf(ramp(time, 1.3));
            let dulled = filter.low_pass(tone.sample_bent(speed), 2600.0 * speed);
            let tremble = 0.8 + 0.2 * flutter.sample_bent(speed);
            dulled * tremble * held(time, 0.003, 0.6, 0.7) * decay(time, 1.2)
        });
        chord.add(0.0, &voice, 1.0);
    }
    Audio::Effect(chord.mastered(-9.0))
}

/// 72 beats a minute.
const BEAT: f32 = 60.0 / 72.0;
const EIGHTH: f32 = BEAT / 2.0;
const SIXTEENTH: f32 = BEAT / 4.0;
const BAR: f32 = 4.0 * BEAT;
const SECTION: f32 = 4.0 * BAR;
/// How late every second sixteenth falls, as a fraction of one.
const SWING: f32 = 0.26;
/// Puts the loop point just before the first downbeat, where the step across it is small.
const LEAD_IN: f32 = 0.05;

/// Fm9, Bb13, Ebmaj9, Cm7: round the circle of fifths, with the roots left to the bass.
const A_CHORDS: &[Chord] = &[
    chord("F2", "Ab3 C4 Eb4 G4", 1),
    chord("Bb2", "Ab3 C4 D4 G4", 1),
    chord("Eb2", "G3 Bb3 D4 F4", 1),
    chord("C2", "G3 Bb3 Eb4 G4", 1),
];

/// Abmaj9, Gm7, Fm9, Ebmaj9: home by step.
const B_CHORDS: &[Chord] = &[
    chord("Ab2", "C4 Eb4 G4 Bb4", 1),
    chord("G2", "Bb3 D4 F4 Bb4", 1),
    chord("F2", "Ab3 C4 Eb4 G4", 1),
    chord("Eb2", "G3 Bb3 D4 F4", 1),
];

/// Abmaj9, Db9, Gm7, C7b9: two chords from outside the key turn back towards F minor.
const TURNAROUND_CHORDS: &[Chord] = &[
    chord("Ab2", "C4 Eb4 G4 Bb4", 1),
    chord("Db2", "Cb4 Eb4 F4 Ab4", 1),
    chord("G2", "Bb3 D4 F4 G4", 1),
    chord("C2", "Bb3 Db4 E4 G4", 1),
];

/// Four bars. The rhythms are one bar of swung sixteenths, repeated.
struct Section {
    chords: &'static [Chord],
    /// In eighths.
    melody: &'static str,
    keys: &'static str,
    bass: &'static str,
    kick: &'static str,
    snare: &'static str,
    hat: &'static str,
}

/// The full band, which the other sections vary.
const GROOVE: Section = Section {
    chords: A_CHORDS,
    melody: "",
    keys: "X......x........",
    bass: "X......x..X.....",
    kick: "X......x..X.....",
    snare: "....X.......X...",
    hat: "X.x.X.xxX.x.X.xx",
};

const SCORE: [Section; 5] = [
    // The piano, almost alone.
    Section {
        keys: "X.........x.....",
        bass: "X...............",
        kick: "",
        snare: "",
        hat: "....x.......x..x",
        ..GROOVE
    },
    // The drums come in under a question...
    Section {
        melody: ". . C5 Eb5 G5 - - - | . F5 - D5 - - . . | . . Bb4 D5 F5 - G5 - | - - . . . . . .",
        ..GROOVE
    },
    // ...and its answer.
    Section {
        melody: ". . C5 Eb5 G5 - Ab5 - | G5 - F5 - - - . . | . . G5 F5 D5 - Bb4 - | C5 - - - . . . .",
        ..GROOVE
    },
    // The tune starts from its top and follows the bass down.
    Section {
        chords: B_CHORDS,
        melody: ". G5 Bb5 C6 - - - . | . F5 G5 Bb5 - - - . | . Eb5 G5 Ab5 - - G5 - | F5 - G5 - - - . .",
        keys: "X.....x....x....",
        kick: "X..x......X..x..",
        hat: "X.xxX.x.X.xxX.xx",
        ..GROOVE
    },
    // The band thins out on the way back.
    Section {
        chords: TURNAROUND_CHORDS,
        melody: ". Eb5 G5 Bb5 - - - . | Ab5 - - F5 - - Eb5 - | D5 - - - . . Bb4 D5 | E5 - - - G5 - - .",
        kick: "X.........x.....",
        hat: "X.x.X.x.X.x.X..x",
        ..GROOVE
    },
];

fn music() -> Audio {
    let part = |play| track(&SCORE, SECTION, play);
    let mut tune = part(play_melody).with_rms(-29.5);
    let mut echo = PingPong::new(3.0 * SIXTEENTH, 0.35);
    tune.mix(&tune.through(|frame| echo.process(frame)), -9.0);

    let mut keys = part(play_keys).with_rms(-25.0);
    keys.mix(&tune, 0.0);
    // 37 turns in the loop is a record at 33 rpm, and 0.3% is five cents.
    let mut mix = keys.with_wow(37, 0.003);
    mix.mix(&part(play_snare).with_rms(-38.0), 0.0);
    mix.mix(&part(play_hat).with_rms(-47.0), 0.0);
    let mut room = Reverb::new(1.5);
    mix.mix(&mix.through(|frame| room.process(frame)), -7.0);

    mix.mix(&part(play_bass).with_rms(-28.0), 0.0);
    mix.mix(&part(play_kick).with_rms(-34.0), 0.0);
    mix.mix(&vinyl(&mix).with_rms(-56.0), 0.0);
    let mut wear: [Filter; 2] = Default::default();
    let worn = mix.through(|frame| [0, 1].map(|side| wear[side].low_pass(frame[side], 6000.0)));
    Audio::Music(worn.with_rms(-22.0).with_lead_in(LEAD_IN))
}

/// Hiss and specks of dust, for as long as `record` plays.
fn vinyl(record: &Loop) -> Loop {
    let mut noise = Noise::default();
    let mut needle = Filter::default();
    record.through(|_| {
        // About seven specks a second, most of them small.
        let is_speck = noise.sample() > 0.9997;
        let size = noise.sample();
        let groove = if is_speck { 70.0 * size.powi(3) } else { size };
        [needle.band_pass(groove, 2200.0, 0.7); 2]
    })
}

/// Each hit of `pattern` through the section: its start, the time to the next hit or the bar's
/// end, its gain and its chord.
fn hits(section: &Section, pattern: &str, start: f32) -> Vec<(f32, f32, f32, &'static Chord)> {
    let bar = ringing(pattern, SIXTEENTH, SWING, BAR);
    let mut hits = Vec::new();
    for (bar_start, chord) in bars(section.chords, start, BAR) {
        for &(time, length, gain) in &bar {
            hits.push((bar_start + time, length, gain, chord));
        }
    }
    hits
}

fn play_keys(track: &mut Loop, section: &Section, start: f32) {
    for (time, length, gain, chord) in hits(section, section.keys, start) {
        // The hand rolls up the chord, and the notes spread from left to right.
        for (finger, hz) in pitches(chord.voicing).into_iter().enumerate() {
            let finger = finger as f32;
            let note = electric_piano(hz, length - 0.15, 0.3 + 0.5 * gain);
            track.add(time + 0.02 * finger, &note, 1.0, 0.3 * finger - 0.45);
        }
    }
}

fn play_melody(track: &mut Loop, section: &Section, start: f32) {
    for note in melody(section.melody, EIGHTH) {
        // Behind the beat, and lighter on the passing notes.
        let force = if note.length > EIGHTH { 0.65 } else { 0.5 };
        let key = electric_piano(note.hz, note.length - 0.05, force);
        track.add(start + note.start + 0.025, &key, 1.0, 0.1);
    }
}

fn play_bass(track: &mut Loop, section: &Section, start: f32) {
    for (time, length, gain, chord) in hits(section, section.bass, start) {
        // Soft notes step up to the fifth.
        let interval = if gain < 1.0 { 1.5 } else { 1.0 };
        let note = bass(pitch(chord.bass) * interval, length - 0.15);
        track.add(time, &note, gain, 0.0);
    }
}

fn play_kick(track: &mut Loop, section: &Section, start: f32) {
    let kick = kick();
    for (time, _, gain, _) in hits(section, section.kick, start) {
        track.add(time, &kick, gain, 0.0);
    }
}

fn play_snare(track: &mut Loop, section: &Section, start: f32) {
    let mut snare = noise_burst(1900.0, 0.002, 0.035);
    snare.add(0.0, &blip(260.0, 185.0, 0.02, 0.02), 0.3);
    for (time, _, gain, _) in hits(section, section.snare, start) {
        // The drummer drags the backbeat.
        track.add(time + 0.018, &snare, gain, -0.1);
    }
}

fn play_hat(track: &mut Loop, section: &Section, start: f32) {
    let hat = noise_burst(6000.0, 0.002, 0.014);
    for (time, _, gain, _) in hits(section, section.hat, start) {
        track.add(time, &hat, gain, 0.25);
    }
}
