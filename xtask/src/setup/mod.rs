//! Getting what a chore needs onto this computer.
//!
//! Everything here does nothing if the thing is already present, installs it if it may, and
//! otherwise fails with the command that the user should run.

pub mod android;
pub mod cross;
pub mod node;
pub mod system;
pub mod wasm_opt;
