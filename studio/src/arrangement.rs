//! What every score is built from: chords, bars and sections.

use crate::synth::Loop;
use crate::synth::notation::rhythm;

pub struct Chord {
    pub bass: &'static str,
    /// Low to high.
    pub voicing: &'static str,
    pub bars: usize,
}

pub const fn chord(bass: &'static str, voicing: &'static str, bars: usize) -> Chord {
    Chord {
        bass,
        voicing,
        bars,
    }
}

/// Each bar's start and chord, for bars that last `bar` seconds.
pub fn bars(chords: &[Chord], start: f32, bar: f32) -> impl Iterator<Item = (f32, &Chord)> {
    chords
        .iter()
        .flat_map(|chord| std::iter::repeat_n(chord, chord.bars))
        .enumerate()
        .map(move |(index, chord)| (start + index as f32 * bar, chord))
}

/// One instrument's track through sections that each last `seconds`. `play` is given each section
/// and the time at which it starts.
pub fn track<S>(sections: &[S], seconds: f32, play: fn(&mut Loop, &S, f32)) -> Loop {
    let mut track = Loop::silent(sections.len() as f32 * seconds);
    for (index, section) in sections.iter().enumerate() {
        play(&mut track, section, index as f32 * seconds);
    }
    track
}

/// Delays a `time` that falls on the second of a pair of steps by `lateness` of a step.
pub fn swung(time: f32, step: f32, lateness: f32) -> f32 {
    time + (time / step).round() % 2.0 * lateness * step
}

/// Each hit of a rhythm that lasts `bar` seconds, swung by `lateness`: its start, the time to the
/// next hit or the bar's end, and its gain.
pub fn ringing(pattern: &str, step: f32, lateness: f32, bar: f32) -> Vec<(f32, f32, f32)> {
    let hits: Vec<_> = rhythm(pattern, step)
        .map(|(time, gain)| (swung(time, step, lateness), gain))
        .collect();
    let ends = hits.iter().skip(1).map(|&(time, _)| time).chain([bar]);
    hits.iter()
        .zip(ends)
        .map(|(&(time, gain), end)| (time, end - time, gain))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn swing_delays_only_the_off_beats() {
        let times = [0.0, 0.5, 1.0, 1.5].map(|time| swung(time, 0.5, 0.25));
        assert_eq!(times, [0.0, 0.625, 1.0, 1.625]);
    }

    #[test]
    fn a_hit_rings_until_the_next_or_the_end_of_the_bar() {
        let hits = ringing("Xx..", 0.5, 0.25, 2.0);
        assert_eq!(hits, [(0.0, 0.625, 1.0), (0.625, 1.375, 0.55)]);
    }
}
