//! Bytes as text that is short, checksummed and safe in an address.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::{CompressionLevel, compress_to_vec_zlib},
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};

use super::LinkError;

/// Several times the largest real board, and far below the 6 MB that a full link can inflate to.
const MAX_UNPACKED_BYTES: usize = 100_000;

pub(super) fn pack(bytes: &[u8]) -> String {
    let level = CompressionLevel::BestCompression as u8;
    URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(bytes, level))
}

pub(super) fn unpack(data: &str) -> Result<Vec<u8>, LinkError> {
    let packed = URL_SAFE_NO_PAD
        .decode(data)
        .map_err(|_| LinkError::Damaged)?;
    decompress_to_vec_zlib_with_limit(&packed, MAX_UNPACKED_BYTES).map_err(|why| match why.status {
        TINFLStatus::HasMoreOutput => LinkError::TooLong,
        _ => LinkError::Damaged,
    })
}
