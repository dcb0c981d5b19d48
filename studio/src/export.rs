//! Turns rendered audio into the WAV and Ogg Vorbis files that the game loads.

use std::io::{Cursor, ErrorKind, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{fs, thread};

use anyhow::{Context, Result, bail, ensure};

use crate::recipes::Audio;
use crate::synth::{Clip, Loop, SAMPLE_RATE, frames, level};

/// Shorter effects stay WAV: Vorbis would smear their attack, and its headers alone take 4 KB.
const SHORTEST_OGG_SECONDS: f32 = 0.25;
/// Lossy coding is least exact at a file's edges, so the file runs on past the loop point.
const LOOP_OVERRUN_SECONDS: f32 = 0.2;
/// Leaves room for the game to play several sounds at once.
const PEAK_LIMIT_DB: f32 = -6.0;
const EFFECT_QUALITY: &str = "6";
const MUSIC_QUALITY: &str = "2";

pub struct SoundFile {
    pub extension: &'static str,
    pub bytes: Vec<u8>,
}

impl SoundFile {
    pub fn save(&self, path: &Path) -> std::io::Result<()> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        fs::write(path, &self.bytes)
    }
}

pub fn encode(audio: Audio) -> Result<SoundFile> {
    match audio {
        Audio::Effect(clip) => encode_effect(&clip, EFFECT_QUALITY),
        Audio::CompactEffect(clip) => encode_effect(&clip, MUSIC_QUALITY),
        Audio::Music(music) => encode_music(&music),
    }
}

fn encode_effect(clip: &Clip, quality: &str) -> Result<SoundFile> {
    let file = wav(clip.samples(), 1)?;
    if clip.samples().len() < frames(SHORTEST_OGG_SECONDS) {
        return Ok(file);
    }
    ogg(&file, &["--quality", quality])
}

fn encode_music(music: &Loop) -> Result<SoundFile> {
    let length = music.frames().len();
    let overrun = &music.frames()[..frames(LOOP_OVERRUN_SECONDS)];
    let file = wav([music.frames(), overrun].concat().as_flattened(), 2)?;
    let comment = format!("LOOPLENGTH={length}");
    ogg(&file, &["--quality", MUSIC_QUALITY, "--comment", &comment])
}

fn wav(interleaved: &[f32], channels: u16) -> Result<SoundFile> {
    let peak_db = level::decibels(level::peak(interleaved));
    ensure!(
        peak_db <= PEAK_LIMIT_DB,
        "it peaks at {peak_db:.1} dBFS, over the limit of {PEAK_LIMIT_DB} dBFS"
    );
    let spec = hound::WavSpec {
        channels,
        sample_rate: SAMPLE_RATE as u32,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut bytes = Vec::new();
    let mut writer = hound::WavWriter::new(Cursor::new(&mut bytes), spec)?;
    for sample in interleaved {
        writer.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
    }
    writer.finalize()?;
    Ok(SoundFile {
        extension: "wav",
        bytes,
    })
}

fn ogg(wav: &SoundFile, options: &[&str]) -> Result<SoundFile> {
    let spawned = Command::new("oggenc")
        // The default serial number is random, which would change every file on every run.
        .args(["--quiet", "--serial", "1"])
        .args(options)
        .arg("-")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn();
    let mut oggenc = match spawned {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            bail!("oggenc is missing; install it with `sudo apt-get install vorbis-tools`")
        }
        other => other.context("cannot start oggenc")?,
    };
    let mut input = oggenc.stdin.take().context("oggenc has no input")?;
    // Feed and drain at the same time, or both pipes fill and each side waits for the other.
    let (fed, output) = thread::scope(|scope| {
        let feeder = scope.spawn(move || input.write_all(&wav.bytes));
        let output = oggenc.wait_with_output();
        (
            feeder.join().expect("writing to a pipe does not panic"),
            output,
        )
    });
    let output = output?;
    ensure!(output.status.success(), "oggenc failed: {}", output.status);
    fed.context("cannot send audio to oggenc")?;
    Ok(SoundFile {
        extension: "ogg",
        bytes: output.stdout,
    })
}
