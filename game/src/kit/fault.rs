//! What can be wrong with a designer's files.

use fyrox::{asset::io::ResourceIo, core::pool::Handle, scene::node::Node};
use std::{error::Error, fmt::Display, sync::Arc};

/// Why a scene cannot be played. The player sees it as a notice.
pub type Fault = Box<dyn Error>;

/// A fault that lies with one node, which the editor selects.
#[derive(Debug, thiserror::Error)]
#[error("{1}")]
pub struct Blame(pub Handle<Node>, pub String);

/// A designer's text file, as `parse` reads it. An error names the file.
pub async fn read_file<T, E: Display>(
    io: Arc<dyn ResourceIo>,
    path: String,
    parse: fn(&str) -> Result<T, E>,
) -> Result<T, String> {
    let bytes = io.load_file(path.as_ref()).await;
    let bytes = bytes.map_err(|error| format!("{path}: it could not be read ({error})"))?;
    parse(&String::from_utf8_lossy(&bytes)).map_err(|error| format!("{path}, {error}"))
}
