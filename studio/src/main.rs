//! Renders every piece of music and every sound effect into `data/`, or only those of the
//! folder named on the command line.

mod arrangement;
mod export;
mod instruments;
mod recipes;
mod synth;

use std::path::Path;

use anyhow::{Context, Result, ensure};

fn main() -> Result<()> {
    let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let only = std::env::args().nth(1);
    let chosen: Vec<_> = recipes::ALL
        .iter()
        .filter(|(folder, _)| only.as_ref().is_none_or(|only| only == folder))
        .collect();
    ensure!(
        !chosen.is_empty(),
        "no recipes for `{}`; name a folder listed in studio/src/recipes/mod.rs",
        only.unwrap_or_default()
    );
    for (folder, recipes) in chosen {
        for (name, recipe) in *recipes {
            let file = export::encode(recipe())
                .with_context(|| format!("cannot encode {name} for {folder}"))?;
            let path = format!("data/{folder}/sounds/{name}.{}", file.extension);
            file.save(&repository.join(&path))
                .with_context(|| format!("cannot write {path}"))?;
            println!("{path} ({} bytes)", file.bytes.len());
        }
    }
    Ok(())
}
