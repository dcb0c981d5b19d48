//! Delay lines, and the echo made from them.

use super::{Filter, Frame, frames};

pub struct DelayLine {
    samples: Vec<f32>,
    position: usize,
}

impl DelayLine {
    pub fn new(seconds: f32) -> Self {
        Self {
            samples: vec![0.0; frames(seconds)],
            position: 0,
        }
    }

    /// The sample that was pushed one delay ago.
    pub fn output(&self) -> f32 {
        self.samples[self.position]
    }

    pub fn push(&mut self, sample: f32) {
        self.samples[self.position] = sample;
        self.position = (self.position + 1) % self.samples.len();
    }
}

/// Echoes that bounce between left and right, duller each time, as on tape.
pub struct PingPong {
    left: DelayLine,
    right: DelayLine,
    tone: Filter,
    feedback: f32,
}

impl PingPong {
    /// Each echo comes `seconds` after the last, and `feedback` times as loud.
    pub fn new(seconds: f32, feedback: f32) -> Self {
        Self {
            left: DelayLine::new(seconds),
            right: DelayLine::new(seconds),
            tone: Filter::default(),
            feedback,
        }
    }

    /// Returns only the echoes.
    pub fn process(&mut self, [left, right]: Frame) -> Frame {
        let echoes = [self.left.output(), self.right.output()];
        let input = (left + right) / 2.0 + echoes[1] * self.feedback;
        self.left.push(self.tone.low_pass(input, 3000.0));
        self.right.push(echoes[0] * self.feedback);
        echoes
    }
}
