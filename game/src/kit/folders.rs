//! Which text files a designer has put in a folder.

use super::{Refusal, read_file};
use fyrox::asset::io::ResourceIo;
use std::{
    convert::Infallible,
    path::{Path, PathBuf},
    sync::Arc,
};

/// The engine lists no folder in a browser or an APK, so `xtask` packs this with the data.
const PACKED_LIST: &str = "data/text-files";

/// Their names without `.txt`, in order.
pub async fn text_files(io: Arc<dyn ResourceIo>, folder: &str) -> Result<Vec<String>, Refusal> {
    let listed = io.read_directory(folder.as_ref()).await;
    let mut paths: Vec<_> = (listed.map_err(|error| Refusal::unreadable(folder, error))?).collect();
    if paths.is_empty() {
        let lines = |text: &str| Ok::<_, Infallible>(text.lines().map(PathBuf::from).collect());
        paths = read_file(io, PACKED_LIST.into(), lines).await?;
    }
    let inside = (paths.iter()).filter(|path| path.parent() == Some(Path::new(folder)));
    let names = inside.filter_map(|path| path.file_name()?.to_str()?.strip_suffix(".txt"));
    // Such as macOS leaves beside each file on a memory stick.
    let names = names.filter(|name| !name.starts_with('.'));
    let mut names: Vec<_> = names.map(str::to_owned).collect();
    names.sort();
    Ok(names)
}
