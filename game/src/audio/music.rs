//! An Ogg Vorbis file as an endless stream of samples.
//!
//! `fyrox-sound` would play the file's padding at the loop point, and decodes a second at a time,
//! which in a browser stalls a frame. A [`Track`] cuts the loop at its exact length and is decoded
//! a little with every block, so that the second is ready when the mixer asks for it.

use fyrox::core::parking_lot::Mutex;
use fyrox_sound::buffer::{RawStreamingDataSource, streaming::StreamingBuffer};
use std::{fmt, io::Cursor, sync::Arc, vec};
use symphonia::{
    core::{
        audio::SampleBuffer,
        codecs::{Decoder, DecoderOptions},
        errors::Error,
        formats::{FormatOptions, FormatReader},
        io::{MediaSourceStream, MediaSourceStreamOptions},
    },
    default::{codecs::VorbisDecoder, formats::OggReader},
};

pub struct Track {
    file: Arc<[u8]>,
    reader: OggReader,
    decoder: VorbisDecoder,
    channels: usize,
    sample_rate: usize,
    /// In frames: the file's `LOOPLENGTH` comment, or else all of it.
    length: usize,
    position: usize,
    decoded: Vec<f32>,
}

impl Track {
    pub fn open(file: Vec<u8>) -> Result<Self, Error> {
        let file = Arc::from(file);
        let mut reader = read_from_start(&file)?;
        let stated_length = reader.metadata().current().and_then(|metadata| {
            let tag = metadata.tags().iter().find(|tag| tag.key == "LOOPLENGTH")?;
            tag.value.to_string().parse::<u64>().ok()
        });
        let format = &(reader.default_track())
            .ok_or(Error::DecodeError("the file has no audio"))?
            .codec_params;
        let decoder = VorbisDecoder::try_new(format, &DecoderOptions::default())?;
        let channels = format.channels.map_or(0, |channels| channels.count());
        let length = stated_length.into_iter().chain(format.n_frames).min();
        let (1..=2, Some(sample_rate), Some(length @ 1..)) = (channels, format.sample_rate, length)
        else {
            return Err(Error::Unsupported(
                "music must be mono or stereo, and not empty",
            ));
        };
        Ok(Self {
            file,
            reader,
            decoder,
            channels,
            sample_rate: sample_rate as usize,
            length: length as usize,
            position: 0,
            decoded: Vec::new(),
        })
    }

    /// Decodes about `frames` more, unless the mixer's next helping is already waiting.
    /// Says whether it is.
    pub fn decode_ahead(&mut self, frames: usize) -> Result<bool, Error> {
        let helping = StreamingBuffer::STREAM_SAMPLE_COUNT * self.channels;
        let goal = helping.min(self.decoded.len() + frames * self.channels);
        while self.decoded.len() < goal {
            self.decode_packet()?;
        }
        Ok(self.decoded.len() >= helping)
    }

    fn decode_packet(&mut self) -> Result<(), Error> {
        if self.position == self.length {
            self.reader = read_from_start(&self.file)?;
            self.decoder.reset();
            self.position = 0;
        }
        let audio = self.decoder.decode(&self.reader.next_packet()?)?;
        let frames = audio.frames().min(self.length - self.position);
        if frames > 0 {
            let mut samples = SampleBuffer::new(audio.frames() as u64, *audio.spec());
            samples.copy_interleaved_ref(audio);
            self.decoded
                .extend_from_slice(&samples.samples()[..frames * self.channels]);
            self.position += frames;
        }
        Ok(())
    }
}

fn read_from_start(file: &Arc<[u8]>) -> Result<OggReader, Error> {
    let bytes = Box::new(Cursor::new(file.clone()));
    let source = MediaSourceStream::new(bytes, MediaSourceStreamOptions::default());
    OggReader::try_new(source, &FormatOptions::default())
}

/// The end of a [`Track`] that `fyrox-sound` reads.
pub struct Feed {
    track: Arc<Mutex<Track>>,
    taken: vec::IntoIter<f32>,
}

impl Feed {
    pub fn new(track: Arc<Mutex<Track>>) -> Self {
        Self {
            track,
            taken: vec::IntoIter::default(),
        }
    }
}

impl Iterator for Feed {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.taken.len() == 0 {
            let mut track = self.track.lock();
            // The mixer stops a track that fails; until then it gets silence, never an end.
            let _ = track.decode_ahead(1);
            self.taken = std::mem::take(&mut track.decoded).into_iter();
        }
        Some(self.taken.next().unwrap_or(0.0))
    }
}

impl RawStreamingDataSource for Feed {
    fn sample_rate(&self) -> usize {
        self.track.lock().sample_rate
    }

    fn channel_count(&self) -> usize {
        self.track.lock().channels
    }

    fn channel_duration_in_samples(&self) -> usize {
        self.track.lock().length
    }
}

impl fmt::Debug for Feed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Feed").finish_non_exhaustive()
    }
}
