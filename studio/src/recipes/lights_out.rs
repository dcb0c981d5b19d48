//! Lights Out: a plastic toy under neon. The music is in A minor and leans towards its relative
//! major, C, where the win lands.

use super::{Audio, Recipe};
use crate::arrangement::{Chord, bars, chord, track};
use crate::instruments::{
    bass, blip, chip, kick, lead, noise_burst, pad, plastic_knock, pluck, resonator,
};
use crate::synth::notation::{melody, pitch, pitches, rhythm};
use crate::synth::{Clip, Loop, PingPong, Reverb, Wave, sine};

pub const RECIPES: &[Recipe] = &[
    ("click", click),
    ("step", step),
    ("wrap", wrap),
    ("pattern", pattern),
    ("win", win),
    ("music", music),
];

/// The game shifts this two semitones each way. From A that gives B for on and G for off, both
/// in the music's key.
fn click() -> Audio {
    let mut click = plastic_knock(pitch("A5"));
    // The spring latches just after the button lands.
    click.add(0.014, &noise_burst(5200.0, 0.0002, 0.001), 0.7);
    Audio::Effect(click.mastered(-6.5))
}

/// A console's beep behind the click. The game plays it a fifth up for a double light, and a fifth
/// down for one that goes off.
fn step() -> Audio {
    let mut step = Clip::default();
    step.add(0.02, &chip(Wave::Triangle, pitch("A5"), 0.08), 1.0);
    step.add(0.11, &chip(Wave::Triangle, pitch("A5"), 0.06), 0.3);
    Audio::Effect(step.mastered(-17.0))
}

/// Up and away over one edge, and down again from the other.
fn wrap() -> Audio {
    let mut wrap = Clip::default();
    wrap.add(0.01, &blip(pitch("A4"), pitch("A6"), 0.07, 0.02), 1.0);
    wrap.add(0.1, &blip(pitch("A6"), pitch("E5"), 0.04, 0.016), 0.7);
    Audio::Effect(wrap.mastered(-12.0))
}

/// A small glass bell, which the game tunes to a note for each pattern.
fn pattern() -> Audio {
    let modes = [(1.0, 1.0, 0.04), (2.0, 0.3, 0.025), (4.2, 0.15, 0.01)];
    let mut bell = Clip::default();
    bell.add(0.015, &resonator(pitch("A5"), 0.22, 0.002, &modes), 1.0);
    Audio::Effect(bell.mastered(-14.0))
}

/// Three console channels climb through F and G to C major.
fn win() -> Audio {
    const STEP: f32 = 0.07;
    let channels = [
        (
            Wave::Pulse(0.25),
            1.0,
            "F4 A4 C5 F5 | G4 B4 D5 G5 | E5 G5 C6 - - - - - - - - -",
        ),
        (
            Wave::Pulse(0.5),
            0.5,
            "C4 F4 A4 C5 | D4 G4 B4 D5 | C5 E5 E5 - - - - - - - - -",
        ),
        (
            Wave::Triangle,
            0.9,
            "F3 -  -  -  | G3 -  -  -  | C4 -  C4 - - - - - - - - -",
        ),
    ];
    let mut win = Clip::default();
    for (wave, gain, line) in channels {
        for note in melody(line, STEP) {
            win.add(note.start, &chip(wave, note.hz, note.length), gain);
        }
    }
    Audio::Effect(win.mastered(-8.0))
}

/// 90 beats a minute, which makes every sixteenth a whole number of frames.
const BEAT: f32 = 60.0 / 90.0;
const EIGHTH: f32 = BEAT / 2.0;
const SIXTEENTH: f32 = BEAT / 4.0;
const BAR: f32 = 4.0 * BEAT;
const BARS_PER_SECTION: usize = 8;
const SECTION: f32 = BARS_PER_SECTION as f32 * BAR;
/// Puts the loop point in the lull before the first downbeat. Vorbis codes the two sides of it
/// separately, so after changing the score, try a few values and keep the smallest step.
const LEAD_IN: f32 = 0.02;

/// Am7, Fmaj7, Cadd9, G6, Em7: slow, and only a note or two moves at a time.
const A_CHORDS: &[Chord] = &[
    chord("A2", "A3 C4 E4 G4", 2),
    chord("F2", "A3 C4 E4 A4", 2),
    chord("C2", "G3 D4 E4 G4", 2),
    chord("G2", "G3 B3 D4 E4", 1),
    chord("E2", "G3 B3 D4 G4", 1),
];

/// Dm7, Em7, Fmaj7, G, Dm7, C/E, Fadd9, G: the bass climbs twice, and falls short of C each time.
const B_CHORDS: &[Chord] = &[
    chord("D2", "A3 C4 F4 A4", 1),
    chord("E2", "B3 D4 E4 G4", 1),
    chord("F2", "A3 C4 E4 A4", 1),
    chord("G2", "B3 D4 G4 B4", 1),
    chord("D2", "A3 C4 F4 A4", 1),
    chord("E2", "G3 C4 E4 G4", 1),
    chord("F2", "A3 C4 F4 G4", 1),
    chord("G2", "G3 B3 D4 G4", 1),
];

/// Eight bars. The rhythms are one bar of sixteenths, repeated.
struct Section {
    /// Four notes each. The pad holds them and the arpeggio plays them an octave up.
    chords: &'static [Chord],
    pad_brightest_hz: f32,
    /// Indices into the chord's voicing, spread evenly over each bar.
    arpeggio: &'static [usize],
    /// In eighths.
    melody: &'static str,
    bass: &'static str,
    kick: &'static str,
    snare: &'static str,
    hat: &'static str,
}

const SCORE: [Section; 3] = [
    // A, bare: a rest for the ear after B.
    Section {
        chords: A_CHORDS,
        pad_brightest_hz: 1500.0,
        arpeggio: &[0, 2, 1, 3, 0, 2, 3, 1],
        melody: "",
        bass: "X.........x.....",
        kick: "",
        snare: "",
        hat: "....x.......x...",
    },
    // A again, with a pulse and a tune.
    Section {
        chords: A_CHORDS,
        pad_brightest_hz: 1800.0,
        arpeggio: &[0, 2, 1, 3, 0, 2, 3, 1],
        melody: ". . E5 - - - D5 E5 | G5 - - - E5 - - - | . . C5 - - - D5 E5 | A4 - - - - - . . |
                 . . E5 - - - G5 A5 | G5 - - - E5 - - - | D5 - - - - - B4 - | - - - - . . . .",
        bass: "X.....x...X.....",
        kick: "X.........x.....",
        snare: "",
        hat: "..X...x...X...x.",
    },
    // B: brighter, the chords move twice as fast, and the tune reaches its top.
    Section {
        chords: B_CHORDS,
        pad_brightest_hz: 2400.0,
        arpeggio: &[0, 1, 2, 3, 1, 2, 3, 2],
        melody: "F5 - - - - - E5 F5 | G5 - - - - - . . | A5 - - - - - G5 A5 | B5 - - - G5 - - - |
                 . . C6 - - - A5 -  | G5 - - - E5 - - - | . . F5 - E5 - C5 - | D5 - - - - - . .",
        bass: "X.x.X.x.X.x.X.x.",
        kick: "X.......X.....x.",
        snare: "....X.......X...",
        hat: "x.X.x.X.x.X.x.Xx",
    },
];

fn music() -> Audio {
    let part = |play| track(&SCORE, SECTION, play);
    // Each part is brought to a set RMS level, so these figures are the balance of the mix.
    let pads = part(play_pads).with_rms(-25.0);
    let mut voices = part(play_arpeggio).with_rms(-31.0);
    voices.mix(&part(play_melody).with_rms(-30.0), 0.0);

    // Echoes a dotted eighth apart fall between the arpeggio's notes.
    let mut echo = PingPong::new(3.0 * SIXTEENTH, 0.5);
    voices.mix(&voices.through(|frame| echo.process(frame)), -6.0);

    let mut mix = pads;
    mix.mix(&voices, 0.0);
    mix.mix(&part(play_snare_and_hat).with_rms(-43.0), 0.0);
    let mut hall = Reverb::new(3.2);
    mix.mix(&mix.through(|frame| hall.process(frame)), -4.0);

    // The low end stays dry, so that it stays clear.
    mix.mix(&part(play_bass).with_rms(-29.0), 0.0);
    mix.mix(&part(play_kick).with_rms(-36.0), 0.0);
    Audio::Music(mix.with_rms(-22.0).with_lead_in(LEAD_IN))
}

fn play_pads(track: &mut Loop, section: &Section, mut start: f32) {
    for chord in section.chords {
        let length = chord.bars as f32 * BAR;
        for hz in pitches(chord.voicing) {
            for side in [-1.0, 1.0] {
                let note = pad(hz, length, section.pad_brightest_hz, side);
                track.add(start, &note, 1.0, 0.7 * side);
            }
        }
        start += length;
    }
}

fn play_arpeggio(track: &mut Loop, section: &Section, start: f32) {
    let step = BAR / section.arpeggio.len() as f32;
    for (bar_start, chord) in bars(section.chords, start, BAR) {
        let voicing = pitches(chord.voicing);
        for (index, &voice) in section.arpeggio.iter().enumerate() {
            let time = bar_start + index as f32 * step;
            // Accents in threes pull against the bar, and the part wanders from side to side.
            let gain = if index % 3 == 0 { 1.0 } else { 0.65 };
            let pan = 0.4 * sine(2.0 / SECTION, time);
            track.add(time, &pluck(2.0 * voicing[voice]), gain, pan);
        }
    }
}

fn play_melody(track: &mut Loop, section: &Section, start: f32) {
    for note in melody(section.melody, EIGHTH) {
        track.add(start + note.start, &lead(note.hz, note.length), 1.0, 0.0);
    }
}

fn play_bass(track: &mut Loop, section: &Section, start: f32) {
    let hits: Vec<_> = rhythm(section.bass, SIXTEENTH).collect();
    for (bar_start, chord) in bars(section.chords, start, BAR) {
        for (index, &(time, gain)) in hits.iter().enumerate() {
            let next = hits.get(index + 1).map_or(BAR, |&(time, _)| time);
            // Letting go early gives each note time to fade before the next.
            let note = bass(pitch(chord.bass), next - time - 0.1);
            track.add(bar_start + time, &note, gain, 0.0);
        }
    }
}

fn play_kick(track: &mut Loop, section: &Section, start: f32) {
    play_drum(track, start, section.kick, &kick(), 1.0, 0.0);
}

fn play_snare_and_hat(track: &mut Loop, section: &Section, start: f32) {
    let snare = noise_burst(1700.0, 0.003, 0.04);
    let hat = noise_burst(7500.0, 0.002, 0.012);
    play_drum(track, start, section.snare, &snare, 1.0, -0.1);
    play_drum(track, start, section.hat, &hat, 0.4, 0.3);
}

fn play_drum(track: &mut Loop, start: f32, pattern: &str, drum: &Clip, gain: f32, pan: f32) {
    for bar in 0..BARS_PER_SECTION {
        for (time, accent) in rhythm(pattern, SIXTEENTH) {
            track.add(start + bar as f32 * BAR + time, drum, gain * accent, pan);
        }
    }
}
