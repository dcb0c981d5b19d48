//! Blanks what the engine embeds and the game never uses.
//!
//! Fyrox has no feature to leave out its skybox, its fonts or its lighting table, and they hardly
//! compress. It decodes them as it starts, so each must remain valid.

use anyhow::{Result, bail, ensure};
use memchr::memmem;
use resvg::tiny_skia::Pixmap;
use sha2::{Digest, Sha256};

#[derive(Clone, Copy, Debug)]
enum Kind {
    Picture,
    Font,
    LightingTable,
}

/// A file's kind, length and SHA-256.
type File<'a> = (Kind, usize, &'a str);

/// From `fyrox-impl` 1.0.1, `src/scene/skybox/*.png` and `src/renderer/*.bin`; from `fyrox-ui`,
/// `src/font/*.ttf`.
#[rustfmt::skip]
const FILES: [File; 11] = [
    (Kind::Picture, 149_898, "69b1b346b89832a695cd8a81d1b72c8c0e15a384e2621ea459f21ed2ca6e7883"),
    (Kind::Picture, 130_104, "13196f6c86fe11021ed840ea696ec01b1823f67d25788ba4879d9c5651d58370"),
    (Kind::Picture, 143_435, "4d794753249ce52157898eb003c2d96bc55d4e2c84e44ffba48b339a786bef21"),
    (Kind::Picture, 143_924, "78d456ac2bd0862069c81790b1791251358fd9e4ac7f590b91aaf1a41a325d50"),
    (Kind::Picture, 145_231, "a5a4c301d3b1fa46cfa7a2790d4cecc79d1f850212277425dde7cf8e171e178d"),
    (Kind::Picture, 105_254, "acbe0a7b9fd1a177fcf6a92ce19ba35eb6fd8a93732ef5ce22d8a0b7b3ae9d57"),
    (Kind::Font, 77_732, "e38611f4c0ff3251a58fe751991c39784d8f9be420b004891e0b9277228ec32f"),
    (Kind::Font, 73_332, "d7f0b7f2570f2f28b504da1181b4d71b1420b10be2c4fd690927f1c8ee3b19c3"),
    (Kind::Font, 75_152, "e82542aed8293f49fc83c4aaea566b1f6b4fc7a9ab5da11e6fb9bc0973b5324b"),
    (Kind::Font, 75_792, "3be26bf6973f49df6a7dfd130041017354342bfbb023e6b9610b42daeba6de34"),
    (Kind::LightingTable, 262_144, "7c1c61edcd9fdbc454df42cc8845616d81acec0931c4a696fb3702388e7c89aa"),
];

impl Kind {
    fn first_bytes(self) -> &'static [u8] {
        match self {
            Self::Picture => b"\x89PNG\r\n\x1a\n",
            // The version of TrueType, and the high byte of the number of tables.
            Self::Font => b"\0\x01\0\0\0",
            Self::LightingTable => b"\xf9\x20\xe8\x3b\xe5\x20\xc9\x3b",
        }
    }

    /// The least that its decoder accepts. Zeros may follow.
    fn stand_in(self) -> Result<Vec<u8>> {
        Ok(match self {
            Self::Picture => Pixmap::new(1, 1).expect("a valid size").encode_png()?,
            Self::Font => {
                let mut font = include_bytes!("../../data/shell/fonts/icons-filled.ttf").to_vec();
                // With no map of its letters, the engine reads no outlines as it starts.
                let tag = memmem::find(&font, b"cmap").expect("every font has that table");
                font[tag..tag + 4].copy_from_slice(b"cma_");
                ensure!(font.len() <= 4096, "the game's FONT swap reads no further");
                font
            }
            Self::LightingTable => Vec::new(),
        })
    }
}

/// Overwrites each file where it is, so that no address moves.
pub fn blank(module: &mut [u8]) -> Result<()> {
    FILES
        .into_iter()
        .try_for_each(|file| blank_file(module, file))
}

fn blank_file(module: &mut [u8], (kind, length, digest): File) -> Result<()> {
    let is_file = |start: &usize| {
        let bytes = module.get(*start..start + length);
        // A font has between 8 and 31 tables, which rules out most runs of zeros before any hashing.
        let is_likely = |bytes: &&[u8]| !matches!(kind, Kind::Font) || (8..32).contains(&bytes[5]);
        bytes
            .filter(is_likely)
            .is_some_and(|bytes| hex::encode(Sha256::digest(bytes)) == digest)
    };
    let found: Vec<_> = memmem::find_iter(module, kind.first_bytes())
        .filter(is_file)
        .collect();
    let [start] = found[..] else {
        bail!(
            "the module does not embed the {kind:?} {digest} exactly once. \
             If the engine has changed, update {}",
            file!()
        );
    };
    let mut stand_in = kind.stand_in()?;
    stand_in.resize(length, 0);
    module[start..start + length].copy_from_slice(&stand_in);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn png(side: u32) -> Vec<u8> {
        Pixmap::new(side, side).unwrap().encode_png().unwrap()
    }

    fn blank_picture(module: &mut [u8], picture: &[u8]) -> Result<()> {
        let digest = hex::encode(Sha256::digest(picture));
        blank_file(module, (Kind::Picture, picture.len(), &digest))
    }

    #[test]
    fn a_face_shrinks_in_place_and_other_pictures_stay() -> Result<()> {
        let (decoy, face, other) = (Kind::Picture.first_bytes(), png(256), png(64));
        let mut module = [decoy, &face, &other].concat();

        blank_picture(&mut module, &face)?;

        let mut blanked = png(1);
        blanked.resize(face.len(), 0);
        assert_eq!(Pixmap::decode_png(&blanked)?.width(), 1);
        assert_eq!(module, [decoy, &blanked, &other].concat());
        Ok(())
    }

    #[test]
    fn a_face_that_is_missing_repeated_or_split_fails_the_build() {
        let face = png(256);
        let mut split = face.clone();
        split.insert(face.len() / 2, 0xff);
        for mut module in [png(64), face.repeat(2), split] {
            assert!(blank_picture(&mut module, &face).is_err());
        }
    }
}
