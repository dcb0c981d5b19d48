//! Bytes as text that is short, checksummed and safe in an address.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::{CompressionLevel, compress_to_vec_zlib},
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};

use super::LinkError;

/// Several times the largest real board, and far below the 6 MB that a full link can inflate to.
const MAX_UNPACKED_BYTES: usize = 100_000;

/// About one link in a million ends with more of those marks.
const MOST_TRIMMED: u32 = 3;

pub(super) fn pack(bytes: &[u8]) -> String {
    let level = CompressionLevel::BestCompression as u8;
    URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(bytes, level))
}

/// Chat apps leave a closing `-` or `_` out of a link. The checksum tells which were there, so
/// this also returns the ending that `data` had lost.
pub(super) fn unpack_mended(data: &str) -> Result<(String, Vec<u8>), LinkError> {
    let endings = (0..=MOST_TRIMMED).flat_map(|length| {
        let mark = |marks: u32, place| if marks >> place & 1 == 0 { '-' } else { '_' };
        (0..1 << length).map(move |marks| (0..length).map(|place| mark(marks, place)).collect())
    });
    endings
        .map(|ending: String| unpack(&format!("{data}{ending}")).map(|bytes| (ending, bytes)))
        .find(|unpacked| *unpacked != Err(LinkError::Damaged))
        .unwrap_or(Err(LinkError::Damaged))
}

fn unpack(data: &str) -> Result<Vec<u8>, LinkError> {
    let packed = URL_SAFE_NO_PAD
        .decode(data)
        .map_err(|_| LinkError::Damaged)?;
    decompress_to_vec_zlib_with_limit(&packed, MAX_UNPACKED_BYTES).map_err(|why| match why.status {
        TINFLStatus::HasMoreOutput => LinkError::TooLong,
        _ => LinkError::Damaged,
    })
}
