//! Music written as text. Scores are source code, so a mistake in one panics.

#[derive(Debug, PartialEq)]
pub struct Note {
    pub hz: f32,
    pub start: f32,
    pub length: f32,
}

/// The frequency of a note such as `A4`, `F#3` or `Bb5`.
pub fn pitch(name: &str) -> f32 {
    let semitones = semitones_above_a4(name).unwrap_or_else(|| panic!("`{name}` is not a note"));
    440.0 * (semitones as f32 / 12.0).exp2()
}

fn semitones_above_a4(name: &str) -> Option<i32> {
    let (letter, rest) = name.split_at_checked(1)?;
    let above_c = "C D EF G A B".find(letter)? as i32;
    let (accidental, octave) = match rest.split_at_checked(1)? {
        ("#", octave) => (1, octave),
        ("b", octave) => (-1, octave),
        _ => (0, rest),
    };
    Some(above_c + accidental - 9 + 12 * (octave.parse::<i32>().ok()? - 4))
}

/// The frequencies of a chord such as `C4 E4 G4`.
pub fn pitches(names: &str) -> Vec<f32> {
    names.split_whitespace().map(pitch).collect()
}

/// Reads a line such as `C4 - E4 . | G4`, one word every `step` seconds: a name starts a note,
/// `-` holds it and `.` rests. Bar lines take no time.
pub fn melody(line: &str, step: f32) -> Vec<Note> {
    let words: Vec<_> = line
        .split_whitespace()
        .filter(|&word| word != "|")
        .collect();
    words
        .iter()
        .enumerate()
        .filter(|(_, word)| !matches!(**word, "-" | "."))
        .map(|(index, name)| {
            let holds = words[index + 1..]
                .iter()
                .take_while(|&&word| word == "-")
                .count();
            Note {
                hz: pitch(name),
                start: index as f32 * step,
                length: (1 + holds) as f32 * step,
            }
        })
        .collect()
}

/// Reads a rhythm such as `X..x`, one character every `step` seconds, as each hit's start and
/// gain: `X` is strong, `x` is soft and `.` rests.
pub fn rhythm(pattern: &str, step: f32) -> impl Iterator<Item = (f32, f32)> {
    pattern
        .chars()
        .enumerate()
        .filter_map(move |(index, mark)| {
            let gain = match mark {
                'X' => 1.0,
                'x' => 0.55,
                '.' => return None,
                _ => panic!("`{mark}` is not a hit or a rest"),
            };
            Some((index as f32 * step, gain))
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_give_concert_pitch() {
        assert_eq!(pitches("A4 A1"), [440.0, 55.0]);
        assert!((pitch("C4") - 261.63).abs() < 0.01);
        assert_eq!(pitch("F#3"), pitch("Gb3"));
        assert_eq!(pitch("B#3"), pitch("C4"));
    }

    #[test]
    #[should_panic(expected = "`H4` is not a note")]
    fn a_misspelt_note_is_named() {
        pitch("H4");
    }

    #[test]
    fn holds_cross_bar_lines_and_rests_take_time() {
        let note = |hz, start, length| Note { hz, start, length };
        assert_eq!(
            melody("A4 - | - . A3", 0.5),
            [note(440.0, 0.0, 1.5), note(220.0, 2.0, 0.5)]
        );
    }
}
