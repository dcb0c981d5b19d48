//! Stands alone, so that the benchmark can print it without compiling the engine.

/// The samples that Linux, macOS and Android mix at a time, for each channel.
pub const NATIVE_BLOCK: usize = 512;
