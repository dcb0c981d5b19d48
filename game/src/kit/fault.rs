//! What can be wrong with an address, or with a designer's files.

use fyrox::{asset::io::ResourceIo, core::pool::Handle, scene::node::Node};
use std::{error::Error, fmt::Display, sync::Arc};

/// Why a scene cannot be played. The player sees it as a notice.
pub type Fault = Box<dyn Error>;

/// A fault that lies with one node, which the editor selects.
#[derive(Debug, thiserror::Error)]
#[error("{1}")]
pub struct Blame(pub Handle<Node>, pub String);

/// Why a game does not open, in a form that can be translated.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    /// An address names what this game does not have. The Fluent message takes the `$name`.
    #[error("{message}: {name}")]
    Missing { message: &'static str, name: String },
    /// A file is at fault. The reason is for its designer, and in English.
    #[error("{reason}")]
    File { path: String, reason: String },
}

impl Refusal {
    /// `error` begins with its line.
    pub fn in_text(path: String, error: impl Display) -> Self {
        let reason = format!("{path}, {error}");
        Self::File { path, reason }
    }

    pub fn missing(message: &'static str, name: impl ToString) -> Self {
        let name = name.to_string();
        Self::Missing { message, name }
    }

    pub fn file(path: &str, reason: impl Display) -> Self {
        Self::File {
            path: path.to_owned(),
            reason: format!("{path}: {reason}"),
        }
    }

    pub fn unreadable(path: &str, error: impl Display) -> Self {
        Self::file(path, format!("it could not be read ({error})"))
    }

    /// Blames `scene`, unless the fault knows better.
    pub fn of(fault: Fault, scene: &str) -> Self {
        fault
            .downcast()
            .map_or_else(|other| Self::file(scene, other), |known| *known)
    }
}

/// A designer's text file, as `parse` reads it.
pub async fn read_file<T, E: Display>(
    io: Arc<dyn ResourceIo>,
    path: String,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, Refusal> {
    let bytes = io.load_file(path.as_ref()).await;
    let bytes = bytes.map_err(|error| Refusal::unreadable(&path, error))?;
    parse(&String::from_utf8_lossy(&bytes)).map_err(|error| Refusal::in_text(path, error))
}
