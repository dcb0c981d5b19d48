//! Takes the engine's default skybox out of the compiled module.
//!
//! Fyrox embeds six photographs, 0.8 MB that do not compress, and has no feature to leave them out.
//! The game never draws a skybox, but the engine decodes them as it starts, so each must remain a
//! valid picture.

use anyhow::{Result, bail};
use memchr::memmem;
use resvg::tiny_skia::Pixmap;
use sha2::{Digest, Sha256};
use std::ops::Range;

/// The SHA-256 of each PNG in `src/scene/skybox` of `fyrox-impl` 1.0.1.
const FACES: [&str; 6] = [
    "69b1b346b89832a695cd8a81d1b72c8c0e15a384e2621ea459f21ed2ca6e7883",
    "13196f6c86fe11021ed840ea696ec01b1823f67d25788ba4879d9c5651d58370",
    "4d794753249ce52157898eb003c2d96bc55d4e2c84e44ffba48b339a786bef21",
    "78d456ac2bd0862069c81790b1791251358fd9e4ac7f590b91aaf1a41a325d50",
    "a5a4c301d3b1fa46cfa7a2790d4cecc79d1f850212277425dde7cf8e171e178d",
    "acbe0a7b9fd1a177fcf6a92ce19ba35eb6fd8a93732ef5ce22d8a0b7b3ae9d57",
];

const PNG_START: &[u8] = b"\x89PNG\r\n\x1a\n";

/// A decoder reads no further than this.
const PNG_END: &[u8] = b"IEND\xae\x42\x60\x82";

/// Overwrites each face with a one-pixel PNG followed by zeros, so that no address moves.
pub fn blank(module: &mut [u8]) -> Result<()> {
    blank_pictures(module, &FACES)
}

fn blank_pictures(module: &mut [u8], digests: &[&str]) -> Result<()> {
    let pixel = Pixmap::new(1, 1).expect("a valid size").encode_png()?;
    let pictures = pictures(module);
    for wanted in digests {
        let mut matches = pictures.iter().filter(|(digest, _)| digest == wanted);
        let (Some((_, place)), None) = (matches.next(), matches.next()) else {
            bail!(
                "the module does not embed the skybox face {wanted} exactly once. \
                 If the engine has changed, update {}",
                file!()
            );
        };
        let face = &mut module[place.clone()];
        face.fill(0);
        face[..pixel.len()].copy_from_slice(&pixel);
    }
    Ok(())
}

/// The SHA-256 and place of whatever starts and ends like a PNG.
fn pictures(module: &[u8]) -> Vec<(String, Range<usize>)> {
    let picture_at = |start| {
        let end = start + memmem::find(&module[start..], PNG_END)? + PNG_END.len();
        Some((hex::encode(Sha256::digest(&module[start..end])), start..end))
    };
    let starts = memmem::find_iter(module, PNG_START);
    starts.filter_map(picture_at).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn png(side: u32) -> Vec<u8> {
        Pixmap::new(side, side).unwrap().encode_png().unwrap()
    }

    #[test]
    fn a_face_shrinks_in_place_and_other_pictures_stay() -> Result<()> {
        let (face, other) = (png(256), png(64));
        let mut module = [PNG_START, &face, &other].concat();

        blank_pictures(&mut module, &[&hex::encode(Sha256::digest(&face))])?;

        let mut blanked = png(1);
        blanked.resize(face.len(), 0);
        assert_eq!(Pixmap::decode_png(&blanked)?.width(), 1);
        assert_eq!(module, [PNG_START, &blanked, &other].concat());
        Ok(())
    }

    #[test]
    fn a_face_that_is_missing_repeated_or_split_fails_the_build() {
        let face = png(256);
        let digest = hex::encode(Sha256::digest(&face));
        let mut split = face.clone();
        split.insert(face.len() / 2, 0xff);
        for mut module in [png(64), face.repeat(2), split] {
            assert!(blank_pictures(&mut module, &[&digest]).is_err());
        }
    }
}
