//! Renders every piece of music and every sound effect into `data/`.

mod arrangement;
mod export;
mod instruments;
mod recipes;
mod synth;

use std::path::Path;

use anyhow::{Context, Result};

fn main() -> Result<()> {
    let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    for (folder, recipes) in recipes::ALL {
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
