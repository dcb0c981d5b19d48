//! The text of a file that a player opens or shares.

/// Nothing unless it is UTF-8, or UTF-16 with a byte order mark.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    (!is_malformed).then(|| text.into_owned())
}
