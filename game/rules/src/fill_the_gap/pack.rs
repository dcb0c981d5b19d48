//! A file of numbered levels. `docs/fill-the-gap.md` describes it.

use super::{
    Block, Board, Goal, MAX_RUN, PaintError, Shape, ShapeError,
    board::DealId,
    painting::{self, Painting},
    run::Run,
    tally::Tally,
};

const MAX_LEVELS: usize = 10_000;

/// One or more levels, numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    levels: Vec<Level>,
}

/// A painted start, a goal and a run of pieces.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Level {
    line: usize,
    painting: Painting,
    blocks: Vec<Block>,
    par: u32,
}

/// Why some text is not a [`Pack`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct PackError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub fault: PackFault,
}

/// What is wrong with a line, or with the level that it begins.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PackFault {
    /// A heading is missing or misnumbered.
    #[error("expected \"level {0}\"")]
    Heading(usize),
    /// There are too many levels.
    #[error("the pack is past the limit of {MAX_LEVELS} levels")]
    TooLong,
    /// A score or a par is no number.
    #[error("{0:?} is not a whole number")]
    Number(String),
    /// There is nothing to do.
    #[error("the level needs a gem, some ice or a score")]
    NoGoal,
    /// There are no pieces, or too many.
    #[error("the level needs 1 to {MAX_RUN} pieces")]
    Pieces,
    /// Par is missing, or past the last piece.
    #[error("the level needs a par from 1 to its number of pieces")]
    Par,
    /// A row or a piece is wrong.
    #[error(transparent)]
    Paint(#[from] PaintError),
    /// There are no rows.
    #[error(transparent)]
    Shape(#[from] ShapeError),
}

impl Pack {
    /// Reads a pack. Whether its levels can be won is for [`Board::plan`] to say.
    pub fn parse(text: &str) -> Result<Self, PackError> {
        let mut pack = Self { levels: Vec::new() };
        for (line, words) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            let words = words.split('#').next().unwrap_or_default().trim();
            if !words.is_empty() {
                (pack.read(line, words)).map_err(|fault| PackError { line, fault })?;
            }
        }
        if pack.levels.is_empty() {
            let fault = PackFault::Heading(1);
            return Err(PackError { line: 1, fault });
        }
        for level @ &Level { line, .. } in &pack.levels {
            level.check().map_err(|fault| PackError { line, fault })?;
        }
        Ok(pack)
    }

    pub(super) fn of_one(
        painting: Painting,
        blocks: Vec<Block>,
        par: u32,
    ) -> Result<Self, PackFault> {
        let level = Level {
            line: 1,
            painting,
            blocks,
            par,
        };
        level.check()?;
        Ok(Self {
            levels: vec![level],
        })
    }

    /// The levels, in order.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// The level with this number, if there is one.
    pub fn level(&self, number: u32) -> Option<&Level> {
        self.levels.get(number.checked_sub(1)? as usize)
    }

    /// The number of the last level.
    pub fn last(&self) -> u32 {
        self.levels.len() as u32
    }

    fn read(&mut self, line: usize, words: &str) -> Result<(), PackFault> {
        let (key, rest) = words.split_once(char::is_whitespace).unwrap_or((words, ""));
        let number = || (rest.trim().parse()).map_err(|_| PackFault::Number(rest.trim().into()));
        let next = self.levels.len() + 1;
        match (key, self.levels.last_mut()) {
            ("level", _) if next > MAX_LEVELS => return Err(PackFault::TooLong),
            ("level", _) if number() == Ok(next as u32) => self.levels.push(Level {
                line,
                ..Level::default()
            }),
            ("level", _) | (_, None) => return Err(PackFault::Heading(next)),
            ("score", Some(level)) => level.painting.goal.score = number()?,
            ("par", Some(level)) => level.par = number()?,
            ("pieces", Some(level)) => level.blocks.extend(painting::blocks(rest)?),
            (_, Some(level)) => level.painting.add_row(words)?,
        }
        Ok(())
    }
}

impl Level {
    /// The line of its heading, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The slots that its rows draw.
    pub fn shape(&self) -> Shape {
        self.painting.shape().expect("it was checked when read")
    }

    /// Its start and its goal, to be dealt other pieces.
    pub fn draft(&self) -> super::Draft {
        super::Draft(self.painting.clone())
    }

    /// Its start on `shape`, which must have those slots and may have boxes.
    pub fn start(&self, shape: &Shape) -> Result<Board, PaintError> {
        self.painting.check_slots(shape)?;
        let run = Run {
            blocks: self.blocks.as_slice().into(),
            par: self.par,
        };
        let tally = Tally {
            goal: Some(self.painting.goal),
            ..Tally::default()
        };
        let (painted, deal) = (self.painting.blocks.clone(), DealId::default());
        Ok(Board::new(shape, painted, run.deal(0), tally, deal).with_run(Some(run)))
    }

    fn check(&self) -> Result<(), PackFault> {
        self.painting.shape()?;
        if self.painting.goal == Goal::default() {
            Err(PackFault::NoGoal)
        } else if !(1..=MAX_RUN).contains(&self.blocks.len()) {
            Err(PackFault::Pieces)
        } else if !(1..=self.blocks.len()).contains(&(self.par as usize)) {
            Err(PackFault::Par)
        } else {
            Ok(())
        }
    }
}
