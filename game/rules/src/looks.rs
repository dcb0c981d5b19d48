//! A puzzle's colours for the shared screens, and the looks that its stars earn.
//!
//! ```text
//! # The puzzle's own colours, in place of those that the shared screens have.
//! #292640 = #3a1673
//!
//! [0] Classic
//!
//! [10] Glacier
//! #ff960a = #35d6ff   lit buttons
//! ```

use crate::{
    sections::{self, SectionError, fault},
    sketch::{self, Rgb},
};

/// Colours that take the place of others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Swaps(Vec<(Rgb, Rgb)>);

/// One way that a puzzle can be coloured.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Look {
    /// Also its name in a save.
    pub title: String,
    /// How many of the puzzle's stars earn it. They are not spent.
    pub stars: u32,
    /// For the puzzle's scenes and screens.
    pub swaps: Swaps,
}

/// What a `.looks` file holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Looks {
    /// For the screens that all puzzles share.
    pub screens: Swaps,
    /// In the order that they are earned.
    pub looks: Vec<Look>,
}

impl Swaps {
    /// Whether it changes nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// What `color` becomes.
    pub fn of(&self, color: Rgb) -> Rgb {
        let swap = self.0.iter().find(|(from, _)| *from == color);
        swap.map_or(color, |(_, to)| *to)
    }

    /// These, and `later` on what comes of them.
    pub fn then(&self, later: &Self) -> Self {
        let chained = self.0.iter().map(|(from, to)| (*from, later.of(*to)));
        Self(chained.chain(later.0.iter().copied()).collect())
    }

    /// `text` with each `#rrggbb` in it swapped.
    pub fn in_text(&self, text: &str) -> String {
        let pieces = text.split('#').map(|piece| {
            match piece
                .get(..6)
                .and_then(sketch::color)
                .map(|rgb| self.of(rgb))
            {
                Some([red, green, blue]) => {
                    format!("{red:02x}{green:02x}{blue:02x}{}", &piece[6..])
                }
                None => piece.to_owned(),
            }
        });
        Vec::from_iter(pieces).join("#")
    }

    /// `lines` follow line number `above`.
    fn read(lines: &[&str], above: usize) -> Result<Self, SectionError> {
        let color = |side: &str| sketch::color(side.split_whitespace().next()?.strip_prefix('#')?);
        let mut swaps = Self::default();
        for (line, text) in (above + 1..).zip(lines) {
            if sections::is_remark(text) {
                continue;
            }
            let (from, to) = (text.split_once('='))
                .and_then(|(from, to)| color(from).zip(color(to)))
                .ok_or_else(|| fault(line, "a swap is two colours, as in #ff960a = #35d6ff"))?;
            if swaps.0.iter().any(|(known, _)| *known == from) {
                return Err(fault(line, "that colour is swapped already"));
            }
            swaps.0.push((from, to));
        }
        Ok(swaps)
    }
}

impl Looks {
    /// Reads a file, or names its first faulty line.
    pub fn parse(text: &str) -> Result<Self, SectionError> {
        let (opening, sections) = sections::split(text)?;
        let mut file = Self {
            screens: Swaps::read(&opening, 0)?,
            looks: Vec::new(),
        };
        for section in sections {
            if file.named(section.title).is_some() {
                return Err(fault(section.line, "another look has that title"));
            }
            if file.looks.is_empty() && section.number > 0 {
                return Err(fault(section.line, "the first look must need 0 stars"));
            }
            file.looks.push(Look {
                title: section.title.to_owned(),
                stars: section.number,
                swaps: Swaps::read(&section.lines, section.line)?,
            });
        }
        Ok(file)
    }

    /// The look that a player has `chosen`, or the first if that is there no more.
    pub fn worn(&self, chosen: Option<&str>) -> Option<&Look> {
        chosen
            .and_then(|title| self.named(title))
            .or(self.looks.first())
    }

    /// The next look that `stars` have yet to earn.
    pub fn next(&self, stars: u32) -> Option<&Look> {
        self.looks.iter().find(|look| look.stars > stars)
    }

    fn named(&self, title: &str) -> Option<&Look> {
        (self.looks.iter()).find(|look| look.title.eq_ignore_ascii_case(title))
    }
}
