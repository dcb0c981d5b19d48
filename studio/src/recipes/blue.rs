//! Blue: a jazz quartet in G minor, late at night.

use super::{Audio, Recipe};
use crate::arrangement::{ringing, swung, track};
use crate::instruments::{
    noise_burst, resonator, ride_cymbal, saxophone, upright_bass, varied_burst, vibraphone,
};
use crate::synth::envelope::{held, struck};
use crate::synth::notation::{Note, melody, pitch, pitches, rhythm};
use crate::synth::{Clip, Filter, Loop, Noise, Reverb, sine};

pub const RECIPES: &[Recipe] = &[
    ("block", block),
    ("refuse", refuse),
    ("pop", pop),
    ("rasp", rasp),
    ("ratchet", ratchet),
    ("pluck", pluck),
    ("puff", puff),
    ("drip", drip),
    ("note", key_note),
    ("riff", riff),
    ("music", music),
];

/// A hard stick on a wood block that is tuned to the key's fifth.
fn block() -> Audio {
    let modes = [(1.0, 1.0, 0.0065), (1.58, 0.35, 0.004), (2.71, 0.3, 0.0022)];
    let mut block = resonator(pitch("D6"), 0.048, 0.0003, &modes);
    block.add(0.0, &noise_burst(3400.0, 0.0002, 0.001), 1.0);
    Audio::Effect(block.mastered(-9.0))
}

/// A knuckle on a padded door. The overtones carry it on a phone.
fn refuse() -> Audio {
    let modes = [(1.0, 1.0, 0.012), (1.9, 0.6, 0.009), (3.1, 0.35, 0.006)];
    Audio::Effect(resonator(pitch("G3"), 0.065, 0.003, &modes).mastered(-13.0))
}

/// A cork leaving a small bottle.
fn pop() -> Audio {
    let mut pop = resonator(
        pitch("G5"),
        0.09,
        0.0005,
        &[(1.0, 1.0, 0.012), (0.5, 0.6, 0.016)],
    );
    pop.add(0.0, &noise_burst(1800.0, 0.0003, 0.004), 1.5);
    Audio::Effect(pop.mastered(-10.0))
}

/// A few teeth of a zip, each a little brighter.
fn rasp() -> Audio {
    let (mut rasp, mut noise) = (Clip::render(0.12, |_| 0.0), Noise::default());
    for tooth in (0..7u8).map(f32::from) {
        let click = varied_burst(1700.0 + 220.0 * tooth, 0.0005, 0.003, &mut noise);
        rasp.add(0.012 * tooth, &click, 1.0);
    }
    Audio::Effect(rasp.mastered(-10.0))
}

/// A pawl that lifts and then drops.
fn ratchet() -> Audio {
    let click = |note| {
        resonator(
            pitch(note),
            0.04,
            0.0002,
            &[(1.0, 1.0, 0.005), (2.4, 0.5, 0.003)],
        )
    };
    let mut ratchet = Clip::render(0.08, |_| 0.0);
    ratchet.add(0.0, &click("G6"), 0.6);
    ratchet.add(0.035, &click("D6"), 1.0);
    Audio::Effect(ratchet.mastered(-9.0))
}

/// A short, tight string.
fn pluck() -> Audio {
    let modes = [
        (1.0, 1.0, 0.025),
        (2.0, 0.6, 0.018),
        (3.0, 0.4, 0.012),
        (4.0, 0.2, 0.008),
    ];
    Audio::Effect(resonator(pitch("D4"), 0.18, 0.001, &modes).mastered(-12.0))
}

/// A breath.
fn puff() -> Audio {
    Audio::Effect(noise_burst(900.0, 0.02, 0.018).mastered(-11.0))
}

/// A drop in a basin, whose bubble rises in pitch.
fn drip() -> Audio {
    let bubble =
        |time: f32| sine(pitch("D5") * (1.0 + 7.0 * time), time) * struck(time, 0.002, 0.016);
    Audio::Effect(Clip::render(0.13, bubble).mastered(-13.0))
}

/// The key note on the vibraphone. The game plays the tune with it, from a fourth below to a
/// seventh above. A real bar has no octave, but a phone needs one for the lowest of those.
fn key_note() -> Audio {
    let modes = [(1.0, 1.0, 0.08), (2.0, 0.25, 0.06), (4.0, 0.3, 0.03)];
    Audio::CompactEffect(resonator(pitch("G4"), 0.35, 0.002, &modes).mastered(-12.0))
}

/// Up the minor chord, through the blue fifth, to a long key note.
fn riff() -> Audio {
    let notes = melody("D4 G4 Bb4 Db5 D5 - F5 D5 G5 - - - - - - -", 0.082);
    Audio::CompactEffect(saxophone(&notes, 1.0).mastered(-10.0))
}

/// 100 beats a minute.
const BEAT: f32 = 60.0 / 100.0;
const EIGHTH: f32 = BEAT / 2.0;
const BAR: f32 = 4.0 * BEAT;
const SECTION: f32 = 4.0 * BAR;
/// How late every second eighth falls, as a fraction of one: nearly a triplet.
const SWING: f32 = 0.31;
/// Puts the loop point just before the first downbeat, where the step across it is small.
const LEAD_IN: f32 = 0.03;

// The voicings leave the roots to the bass.
const G_MINOR_9: &str = "F3 A3 Bb3 D4";
const G_MINOR_6_9: &str = "E3 A3 Bb3 D4";
const A_FLAT_13: &str = "Gb3 Bb3 C4 F4";
const A_HALF_DIMINISHED: &str = "G3 C4 Eb4";
const B_FLAT_13: &str = "Ab3 C4 D4 G4";
const C_MINOR_9: &str = "G3 Bb3 D4 Eb4";
const D_7_FLAT_9: &str = "F#3 C4 Eb4";
const E_FLAT_9: &str = "G3 Db4 F4";
const E_FLAT_MAJOR_9: &str = "G3 Bb3 D4 F4";
const F_MINOR_9: &str = "Ab3 C4 Eb4 G4";

/// Four bars. The bass is in beats, and the rest in swung eighths.
struct Section {
    /// One to a bar.
    chords: [&'static str; 4],
    saxophone: &'static str,
    vibraphone: &'static str,
    bass: &'static str,
    /// When the vibraphone strikes each bar's chord.
    comping: [&'static str; 4],
    /// One bar, repeated.
    ride: &'static str,
    /// Two bars, repeated.
    snare: &'static str,
}

/// The tune's answer, which comes home by way of a blue note. The other sections vary this.
const ANSWER: Section = Section {
    chords: [G_MINOR_9, E_FLAT_9, D_7_FLAT_9, G_MINOR_6_9],
    saxophone: ". D4 F4 A4 - - Bb4 D5 | F5 - - Db5 - - - . | . . C5 Bb4 F#4 - A4 G4 | - - - - - . . .",
    vibraphone: ". . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . D5 E5 A5",
    bass: "G2 F2 D2 E2 | Eb2 G2 Bb2 Eb2 | D2 A2 D3 F#2 | G2 Bb2 G2 Gb2",
    comping: ["X.......", ".x......", "X.......", "x..X...."],
    ride: "x.Xxx.Xx",
    snare: "..X...X...X..xX.",
};

const SCORE: [Section; 5] = [
    // A question, left hanging on the leading note.
    Section {
        chords: [G_MINOR_9, C_MINOR_9, A_HALF_DIMINISHED, D_7_FLAT_9],
        saxophone: ". D4 F4 A4 - - Bb4 A4 | G4 - - D5 - - - . | . . C5 Eb5 D5 C5 G4 - | F#4 - - - - . . .",
        vibraphone: ". . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . Eb5 C5 A4",
        bass: "G1 Bb1 D2 Db2 | C2 Eb2 G2 Bb2 | A2 G2 Eb2 C2 | D2 F#2 A2 Ab2",
        ride: "x.X.x.Xx",
        ..ANSWER
    },
    ANSWER,
    // The bridge visits E flat major, with one figure played twice, the second time a step lower.
    Section {
        chords: [F_MINOR_9, B_FLAT_13, E_FLAT_MAJOR_9, A_FLAT_13],
        saxophone: ". G4 Ab4 C5 Eb5 - - D5 | - - C5 G4 - - - . | . F4 G4 Bb4 D5 - - C5 | - - Bb4 F4 - - - .",
        vibraphone: "",
        bass: "F2 Ab2 C3 B2 | Bb2 Ab2 F2 D2 | Eb2 G2 Bb2 A2 | Ab2 Eb2 C2 Ab1",
        comping: ["X.......", "x....X..", "X.......", "x....X.."],
        snare: "..X...Xx..X..xXx",
        ..ANSWER
    },
    // The answer again: it reaches the tune's top, tumbles down, and rests on the ninth.
    Section {
        saxophone: ". D4 F4 A4 - - D5 F5 | G5 - - F5 Db5 - Bb4 C5 | - - Bb4 F#4 Eb4 - D4 A4 | - - - - - - . .",
        vibraphone: "",
        bass: "G1 Bb1 D2 F2 | Eb2 Bb2 G2 Eb2 | D2 F#2 A2 F#2 | G2 E2 D2 B1",
        ..ANSWER
    },
    // The saxophone sits out, and the vibraphone leads back to the opening.
    Section {
        chords: [C_MINOR_9, G_MINOR_9, E_FLAT_9, D_7_FLAT_9],
        saxophone: "",
        vibraphone: ". G4 Bb4 D5 - - Eb5 D5 | - - Bb4 A4 - - - . | . G4 Bb4 Db5 - - F5 Eb5 | - - C5 Bb4 F#4 - - .",
        bass: "C2 D2 Eb2 F#2 | G2 Bb2 A2 F2 | Eb2 G2 Bb2 Eb2 | D2 C2 A1 Ab1",
        comping: ["X.......", "X.......", "X.......", "X......."],
        ride: "x.X.x.X.",
        ..ANSWER
    },
];

fn music() -> Audio {
    let part = |play| track(&SCORE, SECTION, play);
    let mut mix = part(play_saxophone).with_rms(-26.5);
    mix.mix(&part(play_vibraphone).with_rms(-34.0), 0.0);
    mix.mix(&part(play_comping).with_rms(-32.5), 0.0);
    mix.mix(&part(play_swirl).with_rms(-47.0), 0.0);
    mix.mix(&part(play_snare).with_rms(-44.0), 0.0);
    mix.mix(&part(play_ride).with_rms(-45.0), 0.0);
    let mut club = Reverb::new(1.5);
    mix.mix(&mix.through(|frame| club.process(frame)), -8.0);

    mix.mix(&part(play_bass).with_rms(-27.0), 0.0);
    let mut tone: [Filter; 2] = Default::default();
    let warm = mix.through(|frame| [0, 1].map(|side| tone[side].low_pass(frame[side], 9000.0)));
    // As tape would, this rounds off the few peaks where the whole band lands together.
    let rounded = warm
        .with_rms(-21.9)
        .through(|frame| frame.map(|sample| 0.75 * (sample / 0.75).tanh()));
    Audio::Music(rounded.with_lead_in(LEAD_IN))
}

/// A line of eighths, with both ends of each note swung.
fn swung_melody(line: &str) -> Vec<Note> {
    let swing = |note: Note| {
        let [start, end] =
            [note.start, note.start + note.length].map(|time| swung(time, EIGHTH, SWING));
        Note {
            start,
            length: end - start,
            ..note
        }
    };
    melody(line, EIGHTH).into_iter().map(swing).collect()
}

fn play_saxophone(track: &mut Loop, section: &Section, start: f32) {
    let line = saxophone(&swung_melody(section.saxophone), 0.6);
    // A little behind the beat.
    track.add(start + 0.015, &line, 1.0, 0.1);
}

fn play_vibraphone(track: &mut Loop, section: &Section, start: f32) {
    for note in swung_melody(section.vibraphone) {
        let force = if note.length > BEAT { 0.9 } else { 0.7 };
        let bar = vibraphone(note.hz, note.length, force);
        track.add(start + note.start + 0.01, &bar, 1.0, -0.3);
    }
}

fn play_comping(track: &mut Loop, section: &Section, start: f32) {
    for (bar, (chord, pattern)) in section.chords.iter().zip(section.comping).enumerate() {
        for (time, length, gain) in ringing(pattern, EIGHTH, SWING, BAR) {
            // The mallets roll up the chord, and the notes spread from the left.
            for (mallet, hz) in pitches(chord).into_iter().enumerate() {
                let mallet = mallet as f32;
                let note = vibraphone(hz, length - 0.25, 0.35 + 0.35 * gain);
                let time = start + bar as f32 * BAR + time + 0.014 * mallet;
                track.add(time, &note, 1.0, 0.15 * mallet - 0.55);
            }
        }
    }
}

fn play_bass(track: &mut Loop, section: &Section, start: f32) {
    let mut noise = Noise::default();
    for (beat, note) in melody(section.bass, BEAT).into_iter().enumerate() {
        // The player leans on two and four, and is never quite even.
        let force = 0.8 + 0.08 * (beat % 2) as f32 + 0.05 * noise.sample();
        let string = upright_bass(note.hz, note.length - 0.05, force, &mut noise);
        track.add(start + note.start, &string, 1.0, 0.0);
    }
}

/// The left hand's brush circles the snare drum, and is brightest where it moves fastest.
fn play_swirl(track: &mut Loop, _: &Section, start: f32) {
    let mut noise = Noise::default();
    for (time, gain) in rhythm(&"Xx".repeat(8), BEAT) {
        let (mut wires, mut fizz) = (Filter::default(), Filter::default());
        let sweep = Clip::render(1.5 * BEAT, |time| {
            let speed = held(time, 0.8 * BEAT, 0.8 * BEAT, 0.7 * BEAT);
            let hiss = wires.band_pass(noise.sample(), 2200.0 + 1600.0 * speed, 0.8);
            fizz.low_pass(hiss, 7000.0) * speed
        });
        track.add(start + time, &sweep, gain, 0.2);
    }
}

fn play_snare(track: &mut Loop, section: &Section, start: f32) {
    let mut noise = Noise::default();
    let skin = resonator(190.0, 0.12, 0.003, &[(1.0, 1.0, 0.018), (1.6, 0.5, 0.012)]);
    for (time, gain) in rhythm(&section.snare.repeat(2), EIGHTH) {
        let mut slap = varied_burst(2800.0, 0.005, 0.03, &mut noise);
        slap.add(0.0, &skin, 0.12);
        let force = gain * (1.0 + 0.12 * noise.sample());
        track.add(start + swung(time, EIGHTH, SWING), &slap, force, 0.2);
    }
}

fn play_ride(track: &mut Loop, section: &Section, start: f32) {
    let mut noise = Noise::default();
    for (time, gain) in rhythm(&section.ride.repeat(4), EIGHTH) {
        let cymbal = ride_cymbal(&mut noise);
        let force = 0.3 + 0.7 * gain + 0.08 * noise.sample();
        track.add(start + swung(time, EIGHTH, SWING), &cymbal, force, 0.4);
    }
}
