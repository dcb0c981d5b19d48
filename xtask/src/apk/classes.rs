//! Assembles the app's two small Java classes.

use crate::process::{Run, tool};
use anyhow::{Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

const SOURCES: &str = "executor-android/package/smali";

/// Returns the path of `classes.dex`.
pub fn assemble(root: &Path, work: &Path) -> Result<PathBuf> {
    let output = work.join("classes.dex");
    fs::write(&output, "")?;
    (tool("smali").args(["assemble", "--output"]))
        .args([&output, &root.join(SOURCES)])
        .run()?;
    // It reports a mistake in the source, and then exits as if all were well.
    ensure!(
        fs::metadata(&output)?.len() > 0,
        "{SOURCES} does not assemble"
    );
    Ok(output)
}

/// The functions that Java will look for in the library, one for each `native` method.
pub fn native_methods(root: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(root.join(SOURCES))? {
        let file = entry?.path();
        let class = file.file_stem().unwrap_or_default().to_string_lossy();
        let source = fs::read_to_string(&file)?;
        let methods = source.lines().filter_map(|line| {
            let (_, method) = line.strip_prefix(".method ")?.split_once("native ")?;
            Some(format!(
                "Java_org_quintet_game_{class}_{}",
                method.split('(').next()?
            ))
        });
        names.extend(methods);
    }
    Ok(names)
}
