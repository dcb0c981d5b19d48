//! The inspector's choice between generated and painted boards.

use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Where a board's starting position comes from.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "0a5d3c71-96be-4f82-a4d7-6c18e2b9f035")]
pub enum Start {
    /// Endless numbered levels.
    #[default]
    Levels,
    /// One board, as it is painted on the tiles.
    Painted,
}
