//! Voices that any recipe can play. Each renders one note, release included.

use std::f32::consts::TAU;

use crate::synth::envelope::{decay, held, ramp, struck};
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
