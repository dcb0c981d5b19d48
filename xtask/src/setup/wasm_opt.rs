//! Binaryen's `wasm-opt`, which shrinks the web build.

use super::{cross, node::Node};
use crate::process::Run;
use crate::project::Project;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::process::Command;

/// Older versions may not know every WebAssembly feature that Rust turns on.
const OLDEST_VERSION: u32 = 121;

/// A `wasm-opt` that can read Rust's output.
pub struct WasmOpt {
    program: PathBuf,
    pub version: u32,
}

impl WasmOpt {
    /// Prefers a native program. The npm package runs anywhere, but more slowly.
    pub fn set_up(project: &Project) -> Result<Self> {
        let native = [
            "wasm-opt".into(),
            cross::conda_folder()?.join("bin/wasm-opt"),
        ];
        if let Some(found) = native.into_iter().find_map(Self::at) {
            return Ok(found);
        }
        let tool = Node::set_up(project)?.tool("wasm-opt")?;
        Self::at(tool.get_program().into()).with_context(|| {
            format!("npm's wasm-opt does not run; put Binaryen {OLDEST_VERSION} or newer on PATH")
        })
    }

    fn at(program: PathBuf) -> Option<Self> {
        let version = parse_version(&Command::new(&program).arg("--version").ask()?)?;
        (version >= OLDEST_VERSION).then_some(Self { program, version })
    }

    /// Rewrites `module` as small as it can be.
    pub fn shrink(&self, module: &Path) -> Result<()> {
        // The second round finds more. Sorting brings like functions together, for compression.
        for last in ["--debuginfo", "--strip-debug"] {
            Command::new(&self.program)
                .args(["-Oz", "--zero-filled-memory", "--low-memory-unused"])
                .args(["--reorder-functions-by-name", "--strip-producers", last])
                // A browser's optimiser takes far longer over one huge function than over its parts.
                .arg("--one-caller-inline-max-function-size=200")
                .arg(module)
                .arg("-o")
                .arg(module)
                .run()?;
        }
        Ok(())
    }
}

/// Reads 121 from `wasm-opt version 121 (version_121)`.
fn parse_version(text: &str) -> Option<u32> {
    text.split_whitespace().nth(2)?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_version() {
        assert_eq!(parse_version("wasm-opt version 108"), Some(108));
        assert_eq!(
            parse_version("wasm-opt version 132 (version_132)"),
            Some(132)
        );
        assert_eq!(parse_version(""), None);
    }
}
