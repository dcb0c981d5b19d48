//! Voices that any recipe can play. Each renders one note, release included, except the
//! saxophone, which renders a whole line.

use std::f32::consts::TAU;

use crate::synth::envelope::{decay, held, ramp, struck};
use crate::synth::notation::Note;
use crate::synth::{Clip, Filter, Noise, Oscillator, PluckedString, Wave, sine};

/// Two saws a few cents apart, beating slowly under a filter that opens and closes again.
/// Notes that differ in `drift`, from -1 to 1, beat out of step, which makes a pair sound wide.
pub fn pad(hz: f32, length: f32, brightest_hz: f32, drift: f32) -> Clip {
    const RELEASE: f32 = 1.3;
    let detune = 0.0035 + 0.001 * drift;
    let mut sharp =
        Oscillator::new(Wave::Saw, hz * (1.0 + detune)).with_phase(hz / 7.0 + drift / 3.0);
    let mut flat = Oscillator::new(Wave::Saw, hz * (1.0 - detune)).with_phase(hz / 11.0);
    let mut filter = Filter::default();
    Clip::render(length + RELEASE, |time| {
        let openness = held(time, length * 0.6, length * 0.6, length);
        let cutoff = brightest_hz * (0.55 + 0.45 * openness);
        // Unequal levels keep the saws from cancelling each other at the bottom of a beat.
        let saws = sharp.sample() + 0.7 * flat.sample();
        filter.low_pass(saws, cutoff) * held(time, 0.6, length - 0.1, RELEASE)
    })
}

/// A nearly pure tone that takes seconds to swell and to fade. Notes that differ in `drift`, from
/// -1 to 1, are slightly out of tune and breathe out of step.
pub fn glow(hz: f32, length: f32, drift: f32) -> Clip {
    const FADE: f32 = 2.8;
    let mut triangle = Oscillator::new(Wave::Triangle, hz * (1.0 + 0.0012 * drift));
    let mut octave = Oscillator::new(Wave::Sine, 2.0 * hz * (1.0 - 0.001 * drift));
    Clip::render(length + FADE, |time| {
        let breath = 0.3 + 0.2 * sine(0.17 + 0.04 * drift, time + hz);
        (triangle.sample() + breath * octave.sample()) * held(time, FADE, length, FADE)
    })
}

/// A thumb piano's tine, whose high overtone is gone almost at once, over a wooden box.
pub fn kalimba(hz: f32, length: f32) -> Clip {
    let modes = [
        (1.0, 1.0, length / 7.0),
        (2.0, 0.12, length / 14.0),
        (5.9, 0.14, 0.025),
    ];
    let mut tine = resonator(hz, length, 0.003, &modes);
    tine.add(0.0, &noise_burst(900.0, 0.001, 0.005), 0.3);
    tine
}

/// A round bass. The saw's harmonics let a phone speaker imply a note that it cannot play.
pub fn bass(hz: f32, length: f32) -> Clip {
    const RELEASE: f32 = 0.12;
    let mut saw = Oscillator::new(Wave::Saw, hz);
    let mut filter = Filter::default();
    Clip::render(length + RELEASE, |time| {
        let growl = filter.low_pass(saw.sample(), 320.0 + 420.0 * decay(time, 0.12));
        (0.25 * sine(hz, time) + growl) * held(time, 0.02, length, RELEASE) * decay(time, 1.2)
    })
}

/// A double bass, plucked: the finger thumps, the string starts sharp, and its overtones die first.
/// A greater `force`, from 0 to 1, is both louder and brighter.
pub fn upright_bass(hz: f32, length: f32, force: f32, noise: &mut Noise) -> Clip {
    const RELEASE: f32 = 0.07;
    const HARMONICS: [f32; 10] = [1.0, 0.85, 0.55, 0.32, 0.16, 0.17, 0.16, 0.12, 0.07, 0.04];
    let mut note = Clip::render(length + RELEASE, |time| {
        // Running ahead of the clock raises the pitch, by 10 cents at first.
        let stretched = time + 0.00035 * (1.0 - decay(time, 0.04));
        let string: f32 = (1..)
            .zip(HARMONICS)
            .map(|(order, gain)| {
                let order = order as f32;
                // Staggered phases keep the harmonics from all peaking together.
                let wave = sine(order * hz, stretched + 0.1 * order / hz);
                gain * wave * decay(time, 0.5 * force / order.powf(0.65))
            })
            .sum();
        force * string * held(time, 0.008, length, RELEASE)
    });
    note.add(0.0, &varied_burst(160.0, 0.003, 0.016, noise), 3.0 * force);
    note.add(0.0, &varied_burst(1100.0, 0.001, 0.005, noise), 0.8 * force);
    note
}

/// A hollow pluck that dulls as it fades.
pub fn pluck(hz: f32) -> Clip {
    let mut pulse = Oscillator::new(Wave::Pulse(0.35), hz);
    let mut filter = Filter::default();
    Clip::render(0.8, |time| {
        let cutoff = hz + 2400.0 * decay(time, 0.07);
        filter.low_pass(pulse.sample(), cutoff) * struck(time, 0.008, 0.09)
    })
}

/// An acoustic guitar's string, plucked with a fingertip and damped after `length`. A greater
/// `force`, from 0 to 1, is both louder and brighter. `noise` makes each pluck a little different.
pub fn guitar(hz: f32, length: f32, force: f32, noise: &mut Noise) -> Clip {
    const RELEASE: f32 = 0.15;
    /// The air in the box, then the modes of its top: `(hz, q, gain)`.
    const BODY: [(f32, f32, f32); 4] = [
        (104.0, 8.0, 0.6),
        (208.0, 7.0, 0.7),
        (415.0, 5.0, 0.5),
        (2300.0, 1.5, 0.5),
    ];
    // A string pulled aside this far along its length presses on the bridge in a pulse as wide.
    let position = 0.28 + 0.03 * noise.sample();
    let mut pulse = Oscillator::new(Wave::Pulse(position), hz).with_phase(hz / 7.0);
    let mut string = PluckedString::new(hz, 10.0 / hz.sqrt());
    let (mut fingertip, mut rumble) = (Filter::default(), Filter::default());
    let mut body: [Filter; BODY.len()] = Default::default();
    Clip::render(length + RELEASE, |time| {
        let push = if time < 1.0 / hz {
            pulse.sample() + 0.4 * noise.sample()
        } else {
            0.0
        };
        let ring = string.process(fingertip.low_pass(push, 900.0 + 2200.0 * force));
        let bridge = rumble.high_pass(ring, 0.6 * hz) * held(time, 0.003, length, RELEASE);
        let resonance: f32 = body
            .iter_mut()
            .zip(BODY)
            .map(|(mode, (centre, q, gain))| gain * mode.band_pass(bridge, centre, q))
            .sum();
        force * (bridge + resonance)
    })
}

/// A horn: the lips scoop up to the note, and it brightens as the breath builds.
pub fn brass(hz: f32, length: f32) -> Clip {
    const RELEASE: f32 = 0.09;
    let mut first = Oscillator::new(Wave::Saw, hz);
    let mut second = Oscillator::new(Wave::Saw, hz * 1.004);
    let mut filter = Filter::default();
    Clip::render(length + RELEASE, |time| {
        let vibrato = 0.004 * sine(5.5, time) * ramp(time - 0.2, 0.3);
        let bend = 1.0 - 0.03 * decay(time, 0.012) + vibrato;
        let breath = held(time, 0.035, length, RELEASE) * (0.7 + 0.3 * decay(time, 0.1));
        let saws = first.sample_bent(bend) + 0.35 * second.sample_bent(bend);
        let tone = filter.low_pass(saws, 1.5 * hz + 3200.0 * breath);
        tone * held(time, 0.0015, length, RELEASE) * (0.4 + 0.6 * breath)
    })
}

/// An alto saxophone. One reed plays the whole `line`, so notes that touch are slurred. Long notes
/// are scooped from below and gain vibrato late. A greater `force`, from 0 to 1, is brighter and
/// less breathy.
pub fn saxophone(line: &[Note], force: f32) -> Clip {
    const RELEASE: f32 = 0.09;
    const SHORTEST_SCOOPED: f32 = 0.5;
    /// The horn's resonances: `(hz, q, gain)`.
    const FORMANTS: [(f32, f32, f32); 3] =
        [(850.0, 2.0, 1.1), (1700.0, 3.0, 1.2), (2900.0, 3.5, 1.0)];
    let Some(last) = line.last() else {
        return Clip::default();
    };
    // Bending down from the top note cannot alias.
    let top_hz = line.iter().map(|note| note.hz).fold(0.0, f32::max);
    let mut cone = Oscillator::new(Wave::Saw, top_hz);
    let mut reed = Oscillator::new(Wave::Pulse(0.3), top_hz);
    let mut noise = Noise::default();
    let [mut lungs, mut waver, mut air, mut tone, mut bell]: [Filter; 5] = Default::default();
    let mut formants: [Filter; FORMANTS.len()] = Default::default();
    let touch = |first: &Note, second: &Note| second.start - first.start - first.length < 0.01;
    Clip::render(last.start + last.length + RELEASE, |time| {
        let index = line
            .iter()
            .rposition(|note| note.start <= time)
            .unwrap_or(0);
        let note = &line[index];
        let age = time - note.start;
        let before = line[..index].last().filter(|before| touch(before, note));
        let ends_phrase = line.get(index + 1).is_none_or(|next| !touch(note, next));
        let is_long = note.length >= SHORTEST_SCOOPED;

        let vibrato = sine(5.1, age) * ramp(age - 0.24, 0.4 * note.length);
        let scoop = if is_long || before.is_none() {
            0.05
        } else {
            0.008
        };
        let lip = 1.0 - scoop * (1.0 - ramp(age, 0.1_f32.min(0.5 * note.length)));
        let slur = before.map_or(1.0, |before| {
            (before.hz / (note.hz * lip)).powf(1.0 - ramp(age, 0.022))
        });
        let unsteadiness = 0.08 * waver.low_pass(noise.sample(), 9.0);
        let bend = note.hz / top_hz * lip * slur * (1.0 + 0.011 * vibrato + unsteadiness);

        // The breath dips as the keys move, swells into a long note and tapers off it.
        let onset = match before {
            Some(_) => 0.55 + 0.45 * ramp(age, 0.045),
            None => ramp(age, 0.03),
        };
        let swell = if is_long {
            0.8 + 0.25 * held(age, 0.25, 0.3, 1.6 * note.length)
        } else {
            0.82
        };
        let ending = if ends_phrase {
            let taper = 0.3 * note.length;
            1.0 - ramp(age - note.length + taper, taper + RELEASE)
        } else {
            1.0
        };
        let breath = lungs.low_pass(onset * swell * ending * (1.0 + 0.07 * vibrato), 45.0);

        let opening = reed.sample_bent(bend);
        let buzz = cone.sample_bent(bend) + 0.4 * opening;
        let brightness = 1.5 * note.hz + (600.0 + 2600.0 * force) * breath * breath;
        // Air passes while the reed is open, which binds the hiss to the note. It outlasts the tone.
        let hiss = air.band_pass(noise.sample(), 2200.0, 0.7) * (1.0 + 0.6 * opening);
        let puff = (0.34 - 0.24 * force) * (1.0 + decay(age.abs(), 0.04)) * breath.abs().sqrt();
        let bore = tone.low_pass(buzz, brightness) * breath + hiss * puff;
        let resonance: f32 = formants
            .iter_mut()
            .zip(FORMANTS)
            .map(|(formant, (centre, q, gain))| gain * formant.band_pass(bore, centre, q))
            .sum();
        bell.low_pass(0.7 * bore + resonance, 6000.0)
    })
}

/// A vibraphone's bar, damped after `length`. Its overtones are tuned to 4 and 10 times the note,
/// and a fan makes it throb. A greater `force`, from 0 to 1, is both louder and brighter.
pub fn vibraphone(hz: f32, length: f32, force: f32) -> Clip {
    const RELEASE: f32 = 0.3;
    Clip::render(length + RELEASE, |time| {
        let fan = 1.0 + 0.22 * sine(4.2, time);
        let bar = fan * sine(hz, time) * decay(time, 1.0)
            + 0.4 * force * sine(4.0 * hz, time) * decay(time, 0.2)
            + 0.07 * force * sine(10.0 * hz, time) * decay(time, 0.035);
        force * bar * held(time, 0.003, length, RELEASE)
    })
}

/// A mellow solo voice whose vibrato comes in late, as a singer's does.
pub fn lead(hz: f32, length: f32) -> Clip {
    const RELEASE: f32 = 0.35;
    let mut triangle = Oscillator::new(Wave::Triangle, hz);
    let mut saw = Oscillator::new(Wave::Saw, hz);
    let mut filter = Filter::default();
    Clip::render(length + RELEASE, |time| {
        let vibrato = 1.0 + 0.005 * sine(5.0, time) * ramp(time - 0.25, 0.6);
        let tone = triangle.sample_bent(vibrato) + 0.5 * saw.sample_bent(vibrato);
        filter.low_pass(tone, 2400.0) * held(time, 0.04, length - 0.05, RELEASE) * decay(time, 1.6)
    })
}

/// A tine piano: one sine bends another's phase, so a note barks when struck and then mellows.
/// A greater `force`, from 0 to 1, is both louder and brighter.
pub fn electric_piano(hz: f32, length: f32, force: f32) -> Clip {
    const RELEASE: f32 = 0.25;
    Clip::render(length + RELEASE, |time| {
        let bark = force * (0.7 + 1.2 * decay(time, 0.25));
        let body = (TAU * (hz * time).fract() + bark * sine(hz, time)).sin();
        let tine = 0.08 * force * sine(7.0 * hz, time) * decay(time, 0.04);
        force * (body + tine) * held(time, 0.005, length, RELEASE) * decay(time, 1.1)
    })
}

/// An 8-bit console's channel: a bare wave that fades over the note.
pub fn chip(wave: Wave, hz: f32, length: f32) -> Clip {
    let mut oscillator = Oscillator::new(wave, hz);
    let mut filter = Filter::default();
    Clip::render(length, |time| {
        let vibrato = 1.0 + 0.007 * sine(7.0, time) * ramp(time - 0.12, 0.2);
        filter.low_pass(oscillator.sample_bent(vibrato), 6500.0) * struck(time, 0.002, 0.22)
    })
}

/// A struck object, given as its modes: `(multiple of hz, gain, half-life)`.
pub fn resonator(hz: f32, length: f32, attack: f32, modes: &[(f32, f32, f32)]) -> Clip {
    Clip::render(length, |time| {
        modes
            .iter()
            .map(|&(ratio, gain, half_life)| {
                gain * sine(hz * ratio, time) * struck(time, attack, half_life)
            })
            .sum()
    })
}

/// A burst of noise around `centre_hz`: a hi-hat, a brushed snare or the snap of a switch.
pub fn noise_burst(centre_hz: f32, attack: f32, half_life: f32) -> Clip {
    varied_burst(centre_hz, attack, half_life, &mut Noise::default())
}

/// A [`noise_burst`] drawn from `noise`, so that no two are alike: a clap or a shaker.
pub fn varied_burst(centre_hz: f32, attack: f32, half_life: f32, noise: &mut Noise) -> Clip {
    let (mut band, mut fizz) = (Filter::default(), Filter::default());
    Clip::render(0.01 + 10.0 * half_life, |time| {
        let burst = band.band_pass(noise.sample(), centre_hz, 1.2);
        fizz.low_pass(burst, 10_000.0) * struck(time, attack, half_life)
    })
}

/// A brush on a ride cymbal: a tick, then a wash over many unrelated modes. `noise` makes each
/// stroke a little different.
pub fn ride_cymbal(noise: &mut Noise) -> Clip {
    // The same cymbal every time, so its modes have a generator of their own.
    let mut metal = Noise::default();
    let modes: Vec<_> = (0..36)
        .map(|_| {
            let ratio = (0.85 * metal.sample()).exp2();
            (ratio, noise.sample(), 0.17 / ratio)
        })
        .collect();
    let mut cymbal = varied_burst(6500.0, 0.002, 0.016, noise);
    cymbal.add(0.0, &varied_burst(6000.0, 0.01, 0.15, noise), 0.3);
    cymbal.add(0.0, &resonator(5200.0, 1.5, 0.002, &modes), 0.03);
    cymbal
}

/// A sine that slides from one pitch to another as it dies away: a bubble, a pop or a thud.
pub fn blip(from_hz: f32, to_hz: f32, slide: f32, half_life: f32) -> Clip {
    let mut tone = Oscillator::new(Wave::Sine, from_hz);
    Clip::render(9.0 * half_life, |time| {
        let bend = (to_hz / from_hz).powf(ramp(time, slide));
        tone.sample_bent(bend) * struck(time, 0.002, half_life)
    })
}

/// A soft kick drum: a sine that drops fast to its resting pitch.
pub fn kick() -> Clip {
    let mut skin = Oscillator::new(Wave::Sine, 52.0);
    Clip::render(0.4, |time| {
        skin.sample_bent(1.0 + 3.0 * decay(time, 0.014)) * struck(time, 0.003, 0.05)
    })
}

/// The snap of contact, then the ring of a small hollow case.
pub fn plastic_knock(hz: f32) -> Clip {
    let modes = [
        (1.0, 1.0, 0.011),
        (0.5, 0.3, 0.007),
        (2.32, 0.45, 0.004),
        (3.87, 0.3, 0.002),
    ];
    let mut knock = resonator(hz, 0.11, 0.0004, &modes);
    knock.add(0.0, &noise_burst(4000.0, 0.0002, 0.0015), 1.6);
    knock
}
