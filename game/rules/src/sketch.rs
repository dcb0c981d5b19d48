//! A small picture of a board, which a designer types. `docs/designing.md` describes the format.
//!
//! ```
//! use quintet_rules::sketch::{Form, Sketch};
//!
//! let sketch = Sketch::parse("a = #19dcff disc\n\na-a\n  |\n  a")?;
//! assert_eq!(sketch.size, [2, 2]);
//! assert_eq!(sketch.marks.iter().filter(|mark| mark.form == Form::Pipe).count(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::collections::BTreeMap;

/// The most rows, and the most columns.
pub const MAX_SIDE: usize = 16;

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// A picture on a grid.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sketch {
    /// The colour behind it.
    pub ground: Option<Rgb>,
    /// Rows and columns.
    pub size: [usize; 2],
    /// From back to front.
    pub marks: Vec<Mark>,
}

/// One shape.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    /// As `[row, col]`.
    pub cell: [usize; 2],
    /// Where a pipe leads. Any other form has its own cell here.
    pub to: [usize; 2],
    /// Its shape.
    pub form: Form,
    /// Its colour.
    pub color: Rgb,
    /// Written on it.
    pub text: String,
}

/// The shape of a [`Mark`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A rounded square.
    Tile,
    /// One that glows.
    Light,
    /// A circle.
    Disc,
    /// A line from one cell to the next, or a dot as wide.
    Pipe,
}

/// Why some text is not a [`Sketch`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct SketchError {
    /// Counted from 1.
    pub line: usize,
    fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error(
        "a key is a symbol, a colour and tile, light, disc or pipe, as in \"o = #ffb21e light\""
    )]
    BadKey,
    #[error("{0:?} has no key above it")]
    NoKey(char),
    #[error("{0:?} is out of place: put a space or a - between symbols, and a | under one")]
    Stray(char),
    #[error("the picture is past the limit of {MAX_SIDE}x{MAX_SIDE}")]
    TooLarge,
}

impl SketchError {
    pub(crate) fn reason(&self) -> String {
        self.fault.to_string()
    }
}

impl Sketch {
    /// Reads keys, and then layers with blank lines between them.
    pub fn parse(text: &str) -> Result<Self, SketchError> {
        let (mut sketch, mut keys) = (Self::default(), BTreeMap::new());
        let mut rows = 0;
        let mut layer_start = 0;
        for (line, text) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            let text = text.trim_end();
            let read = if text.starts_with("# ") {
                Ok(())
            } else if let Some((symbol, value)) = text.split_once('=') {
                sketch.read_key(symbol.trim(), value, &mut keys)
            } else if text.is_empty() {
                (rows, layer_start) = (0, sketch.marks.len());
                Ok(())
            } else if text.trim_start().starts_with('|') {
                sketch.read_pipes(text, rows, layer_start)
            } else {
                rows += 1;
                sketch.read_row(text, rows - 1, &keys)
            };
            read.map_err(|fault| SketchError { line, fault })?;
        }
        Ok(sketch)
    }

    fn read_key(
        &mut self,
        symbol: &str,
        value: &str,
        keys: &mut BTreeMap<char, Mark>,
    ) -> Result<(), Fault> {
        let mut words = value.split_whitespace();
        let hex = words.next().and_then(|word| word.strip_prefix('#'));
        let color = hex.and_then(color).ok_or(Fault::BadKey)?;
        if symbol == "ground" {
            self.ground = Some(color);
            return Ok(());
        }
        let form = match words.next() {
            Some("tile") => Form::Tile,
            Some("light") => Form::Light,
            Some("disc") => Form::Disc,
            Some("pipe") => Form::Pipe,
            _ => return Err(Fault::BadKey),
        };
        let mark = Mark {
            cell: [0; 2],
            to: [0; 2],
            form,
            color,
            text: words.collect(),
        };
        keys.insert(symbol.parse().map_err(|_| Fault::BadKey)?, mark);
        Ok(())
    }

    fn read_row(
        &mut self,
        text: &str,
        row: usize,
        keys: &BTreeMap<char, Mark>,
    ) -> Result<(), Fault> {
        let start = self.marks.len();
        for (at, symbol) in text.chars().enumerate() {
            let cell = [row, at / 2];
            match (at % 2, symbol) {
                _ if row.max(at / 2) >= MAX_SIDE => return Err(Fault::TooLarge),
                (_, ' ') | (0, '_') => {}
                (0, _) => self.marks.push(Mark {
                    cell,
                    to: cell,
                    ..keys.get(&symbol).ok_or(Fault::NoKey(symbol))?.clone()
                }),
                (_, '-') => self.join(start, cell, [row, at / 2 + 1], symbol)?,
                _ => return Err(Fault::Stray(symbol)),
            }
            self.size = [0, 1].map(|axis| self.size[axis].max(cell[axis] + 1));
        }
        Ok(())
    }

    fn read_pipes(&mut self, text: &str, rows: usize, layer_start: usize) -> Result<(), Fault> {
        let mut symbols = text
            .chars()
            .enumerate()
            .filter(|(_, symbol)| *symbol != ' ');
        symbols.try_for_each(|(at, symbol)| match (at % 2, symbol, rows) {
            (0, '|', 1..) => self.join(layer_start, [rows - 1, at / 2], [rows, at / 2], symbol),
            _ => Err(Fault::Stray(symbol)),
        })
    }

    /// Lays a pipe from the mark at `cell`, in its colour, under the marks from `start` on.
    fn join(
        &mut self,
        start: usize,
        cell: [usize; 2],
        to: [usize; 2],
        symbol: char,
    ) -> Result<(), Fault> {
        let from = self.marks[start..].iter().find(|mark| mark.cell == cell);
        let pipe = Mark {
            to,
            form: Form::Pipe,
            text: String::new(),
            ..*from.ok_or(Fault::Stray(symbol))?
        };
        self.marks.insert(start, pipe);
        Ok(())
    }
}

/// Six hex digits.
pub(crate) fn color(hex: &str) -> Option<Rgb> {
    let [_, red, green, blue] = u32::from_str_radix(hex, 16).ok()?.to_be_bytes();
    (hex.len() == 6).then_some([red, green, blue])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn layers_lie_on_each_other_and_pipes_under_their_ends() {
        let text = "\u{feff}# A comment.\r\nground = #010203\r\n. = #ffffff tile\r\n\
            a = #ff0000 disc 1\r\n\r\n. _ .\r\n. . .\r\n\r\n_ a-a\r\n    |\r\n_ _ a\r\n";
        let sketch = Sketch::parse(text).unwrap();
        assert_eq!((sketch.ground, sketch.size), (Some([1, 2, 3]), [2, 3]));
        let upper = sketch.marks[5..].iter();
        assert_eq!(
            Vec::from_iter(upper.map(|mark| (mark.cell, mark.to, &*mark.text))),
            [
                ([0, 2], [1, 2], ""),
                ([0, 1], [0, 2], ""),
                ([0, 1], [0, 1], "1"),
                ([0, 2], [0, 2], "1"),
                ([1, 2], [1, 2], "1"),
            ]
        );
    }

    #[test]
    fn a_fault_is_named_with_its_line() {
        for (rest, fault) in [
            ("b = red tile", "a key is"),
            ("b = #ff0000 star", "a key is"),
            ("a b", "'b' has no key"),
            ("aa", "'a' is out of place"),
            ("_-a", "'-' is out of place"),
            ("|", "'|' is out of place"),
            (&"a ".repeat(17), "limit of 16x16"),
        ] {
            let error = Sketch::parse(&format!("a = #ff0000 tile\n{rest}")).unwrap_err();
            assert!(
                error.line == 2 && error.to_string().contains(fault),
                "{error}"
            );
        }
    }
}
