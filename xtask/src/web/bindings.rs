//! Turns the compiler's output into a module that a page can import.

use super::site::remove_folder;
use crate::process::step;
use crate::setup::wasm_opt::WasmOpt;
use crate::{cuts, unused};
use anyhow::{Context, Result};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use wasm_bindgen_cli_support::Bindgen;

/// The WebAssembly file that `quintet.js` loads.
pub const MODULE: &str = "quintet_bg.wasm";

/// Fills `folder` with `quintet.js` and [`MODULE`], unless it was last filled from the same input.
pub fn update(
    compiled: &Path,
    root: &Path,
    folder: &Path,
    wasm_opt: Option<&WasmOpt>,
) -> Result<()> {
    let mut input =
        fs::read(compiled).with_context(|| format!("could not read {}", compiled.display()))?;
    unused::blank(&mut input)?;
    // The cuts name functions as link-time optimisation leaves them, and a quick build has none.
    if wasm_opt.is_some() {
        input = cuts::cut_module(&input, cuts::Needs::of(root)?)?;
    }

    let mut hasher = DefaultHasher::new();
    // These files are inputs too, since they hold the options.
    let recipe = [
        include_str!("bindings.rs"),
        include_str!("../setup/wasm_opt.rs"),
    ];
    (&input, recipe, wasm_opt.map(|tool| tool.version)).hash(&mut hasher);
    let fingerprint = hasher.finish().to_string();

    let stamp = folder.with_extension("fingerprint");
    let unchanged = fs::read_to_string(&stamp).is_ok_and(|last| last == fingerprint);
    if unchanged && folder.join(MODULE).is_file() {
        step("The module has not changed; keeping its bindings");
        return Ok(());
    }
    // The stamp is emptied first and filled last, so that an interrupted run is never reused.
    remove_folder(folder)?;
    fs::create_dir_all(folder)?;
    fs::write(&stamp, "")?;

    step("Generating the JavaScript bindings");
    Bindgen::new()
        .input_bytes("quintet", input)
        .web(true)?
        .omit_default_module_path(false)
        .generate(folder)?;

    if let Some(wasm_opt) = wasm_opt {
        step("Shrinking the module (this takes minutes; --quick skips it)");
        wasm_opt.shrink(&folder.join(MODULE))?;
    }
    Ok(fs::write(stamp, fingerprint)?)
}
