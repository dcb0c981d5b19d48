//! Marks out the boxes, and flashes one that clears.

use super::{
    News, follows_the_board,
    tokens::{Token, passing},
};
use crate::{
    draw::{
        Stamp,
        palette::{faded, pick},
    },
    kit::Outputs,
    motion::Tween,
    puzzles::fill_the_gap::marks::area,
};
use fyrox::{
    core::{
        algebra::Vector3, color::Color, pool::Handle, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    scene::{node::Node, sound::SoundBufferResource},
};
use quintet_rules::Cell;
use std::collections::BTreeSet;

/// Makes a full box clear as a row or a column does.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[visit(optional)]
#[type_uuid(id = "1a10743c-45d1-446b-8db4-7def00b3416a")]
pub struct Boxes {
    /// How many slots wide and deep a box is. Boxes are counted from the top left.
    #[reflect(min_value = 2.0, max_value = 8.0)]
    pub side: InheritableVariable<u8>,
    /// The tints that boxes take in turn, like the squares of a chessboard.
    pub tints: InheritableVariable<Vec<Color>>,
    /// The light around a box that has cleared.
    pub flash_color: InheritableVariable<Color>,
    /// Seconds that it lasts.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub flash_seconds: InheritableVariable<f32>,
    /// Its effects.
    pub sounds: InheritableVariable<BoxSounds>,
    /// The shape that is stamped over the slots of each box.
    pub plate: InheritableVariable<Handle<Node>>,
    /// The token shape that the flash is drawn with.
    pub flash: InheritableVariable<Handle<Node>>,
    #[visit(skip)]
    #[reflect(hidden)]
    news: Option<News>,
    #[visit(skip)]
    #[reflect(hidden)]
    cleared: (Vec<Cell>, Tween),
}

/// What boxes sound like.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[visit(optional)]
#[type_uuid(id = "dd788899-547d-4bdb-ad92-fec9b5fc4607")]
pub struct BoxSounds {
    /// A box clearing, under the board's own chime.
    pub clear: Option<SoundBufferResource>,
}

impl Default for Boxes {
    fn default() -> Self {
        let tints = [62, 16].map(|alpha| Color::from_rgba(0xff, 0xd2, 0x9a, alpha));
        Self {
            side: 3.into(),
            tints: tints.to_vec().into(),
            flash_color: Color::opaque(0xff, 0xe9, 0xb8).into(),
            flash_seconds: 0.6.into(),
            sounds: BoxSounds::default().into(),
            plate: Handle::NONE.into(),
            flash: Handle::NONE.into(),
            news: None,
            cleared: Default::default(),
        }
    }
}

follows_the_board!(Boxes);

impl Boxes {
    fn hear(&mut self, news: &News, out: &mut Outputs) {
        if let Some(placed) = news
            .placed
            .as_ref()
            .filter(|placed| !placed.boxes.is_empty())
        {
            out.services.audio.play(&self.sounds.clear, 1.0);
            let timer = out.services.tweens.timer(*self.flash_seconds);
            self.cleared = (placed.boxes.clone(), timer);
        }
    }

    fn draw(&self, news: &News, _: Vector3<f32>, out: &mut Outputs) {
        let (shape, cell) = (news.board.shape(), news.grid.spacing());
        let area_of = |corner| area(&news.grid, shape.box_cells(corner));
        let mut plates = Vec::new();
        if let Some(side) = shape.box_side() {
            let places = shape.cells().map(|cell| (cell.row / side, cell.col / side));
            for (row, col) in BTreeSet::from_iter(places) {
                let (centre, size) = area_of(Cell::new(row * side, col * side));
                let tint = pick(&self.tints, row + col);
                plates.push(Stamp::filling(centre, size, cell, tint));
            }
        }
        let (corners, timer) = &self.cleared;
        let mut flashes = Vec::new();
        if let Some(spent) = passing(timer, 0.3, &out.services.tweens) {
            let color = faded(*self.flash_color, 1.0 - spent * spent);
            for (centre, size) in corners.iter().map(|corner| area_of(*corner)) {
                let size = size.add_scalar((1.0 + spent) * cell);
                flashes.push(Token::Aura.filling(centre, size, 2.0 * cell, color));
            }
        }
        out.stamp(*self.plate, plates);
        out.stamp(*self.flash, flashes);
    }
}
