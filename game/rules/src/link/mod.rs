//! A board as an address that opens it anywhere. `docs/formats.md` describes the format.
//!
//! ```
//! use quintet_rules::{lights_out::SharedBoard, link::{Link, find_address}};
//!
//! let board = SharedBoard { start: ".x./xxx/.x.".parse()? };
//! let message = format!("Try <https://example.org/{}>.", Link::new(&board, None)?);
//! let link = Link::parse(find_address(&message).ok_or("no address")?)?;
//! assert_eq!(link.board::<SharedBoard>()?, board);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod packing;
mod pasted;

use std::{fmt, sync::Arc};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

pub use pasted::find_address;

use crate::digest;

/// The longest link, from its `#` on.
pub const MAX_LINK_BYTES: usize = 8_000;

const ROUTE: &str = "shared";
const VERSIONS: [&str; 2] = ["1", "2"];
const MAX_SCENE_CHARS: usize = 200;

/// All that it takes to start one board of a puzzle. Its serialised form must never change.
pub trait Shared: Serialize + DeserializeOwned {
    /// The puzzle's name in addresses.
    const PUZZLE: &'static str;

    /// Whether this is an unplayed start, within limits that keep the game safe from a stranger.
    fn is_playable(&self) -> bool;

    /// The first version of the format that holds it, so that older releases open all they can.
    fn version(&self) -> u32 {
        1
    }
}

/// Why there is no link, or no board in one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// It is cut short or altered, or its board cannot be played.
    #[error("the link is damaged or incomplete")]
    Damaged,
    /// A newer version of the game made it.
    #[error("the link needs a newer version of the game")]
    Newer,
    /// It is past [`MAX_LINK_BYTES`], or unpacks to too much.
    #[error("the board is too large for a link; the limit is {} KB", MAX_LINK_BYTES / 1000)]
    TooLong,
}

/// An intact link, shown as `#/shared/PUZZLE/VERSION/DATA`. Cloning is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    address: Arc<str>,
    payload: Arc<Payload<Value>>,
}

/// Part of the link format.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Payload<Board> {
    /// Repeats the address, to bring it under the checksum.
    puzzle: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    scene: Option<String>,
    board: Board,
}

impl Link {
    /// The link to `board`, which must be playable. A `scene` that a link cannot hold is left out.
    pub fn new<T: Shared>(board: &T, scene: Option<&str>) -> Result<Self, LinkError> {
        if !board.is_playable() {
            return Err(LinkError::Damaged);
        }
        let payload = Payload {
            puzzle: T::PUZZLE.to_owned(),
            scene: scene.filter(|scene| is_scene(scene)).map(str::to_owned),
            board,
        };
        let json = serde_json::to_vec(&payload).map_err(|_| LinkError::Damaged)?;
        let data = packing::pack(&json);
        Self::parse(&format!("{ROUTE}/{}/{}/{data}", T::PUZZLE, board.version()))
    }

    /// Reads an address, with or without its `#/`, a trailing slash and white space around it.
    pub fn parse(text: &str) -> Result<Self, LinkError> {
        let path = text.trim().trim_start_matches('#').trim_matches('/');
        if "#/".len() + path.len() > MAX_LINK_BYTES {
            return Err(LinkError::TooLong);
        }
        let segments: Vec<&str> = path.split('/').collect();
        let (puzzle, data) = match segments[..] {
            [ROUTE, puzzle, version, data] if VERSIONS.contains(&version) => (puzzle, data),
            [ROUTE, _, version, ..] if is_newer(version) => return Err(LinkError::Newer),
            _ => return Err(LinkError::Damaged),
        };
        let (ending, json) = packing::unpack_mended(data)?;
        let payload: Payload<Value> =
            serde_json::from_slice(&json).map_err(|_| LinkError::Damaged)?;
        if payload.puzzle != puzzle || !payload.scene.as_deref().is_none_or(is_scene) {
            return Err(LinkError::Damaged);
        }
        Ok(Self {
            address: format!("#/{path}{ending}").into(),
            payload: Arc::new(payload),
        })
    }

    /// The name of the puzzle, which may be one that this version does not have.
    pub fn puzzle(&self) -> &str {
        &self.payload.puzzle
    }

    /// The scene that the sharer played in. Compare it with known names; never open it as a path.
    pub fn scene(&self) -> Option<&str> {
        self.payload.scene.as_deref()
    }

    /// The board, if it is one of `T`'s puzzle and playable.
    pub fn board<T: Shared>(&self) -> Result<T, LinkError> {
        let board = T::deserialize(&self.payload.board).ok();
        board
            .filter(|board| self.puzzle() == T::PUZZLE && board.is_playable())
            .ok_or(LinkError::Damaged)
    }

    /// Sixteen hex digits that depend on the board alone, not on the scene or the compressor.
    pub fn fingerprint(&self) -> String {
        digest::of_json(&mut json!([self.puzzle(), self.payload.board]))
    }
}

impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.address)
    }
}

/// Whether a stranger's text is one line of at most `max_chars`.
pub(crate) fn is_short_line(text: &str, max_chars: usize) -> bool {
    text.chars().count() <= max_chars && !text.contains(char::is_control)
}

fn is_scene(text: &str) -> bool {
    is_short_line(text, MAX_SCENE_CHARS)
}

fn is_newer(version: &str) -> bool {
    version
        .parse::<u32>()
        .is_ok_and(|number| number as usize > VERSIONS.len())
}
