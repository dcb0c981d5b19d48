//! Hashes that never change, as dailies, slots' names and backups depend on them. They tell
//! accidents apart, and do not resist a forger.

use serde_json::Value;

/// 64-bit FNV-1a.
pub(crate) fn of_text(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

/// Sixteen hex digits that do not depend on how the JSON was laid out, ordered or escaped.
pub(crate) fn of_json(json: &mut Value) -> String {
    // Any crate in the build can make serde_json keep the order of keys.
    json.sort_all_objects();
    format!("{:016x}", of_text(&json.to_string()))
}
