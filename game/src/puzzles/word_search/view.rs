//! How the board shows and sounds what has happened.

use super::{
    WordSearchBoard, game::WordSearchGame, letters::Atlas, spelled::Spelled, tile::Bounce,
};
use crate::{
    draw::{
        Stamp,
        palette::{faded, pick},
        symbols,
    },
    kit::Outputs,
    motion::{Ease, Tween, Tweens},
};
use fyrox::core::{algebra::Vector3, color::Color};
use quintet_rules::{
    Cell,
    word_search::{Board, Span},
};
use std::{collections::BTreeSet, f32::consts::TAU, sync::Arc};

/// Semitones above the tone's own note, for each tile of a selection after the first.
const TONE_SCALE: [f32; 12] = [
    0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0, 12.0, 14.0, 16.0, 17.0, 19.0,
];

/// What is drawn over the tiles, besides the found words.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    pub selection: Option<Selection>,
    /// A letter that was tapped, and waits for the word's other end.
    pub anchor: Option<Cell>,
    /// Whether the keyboard chose that letter.
    pub is_keyed: bool,
    /// From a word's first letter to itself, or to its second; and the pulse.
    pub hint: Option<(Span, Tween)>,
    /// The word last found, and the device pixel that it flies to the list from.
    pub launch: Option<(usize, [i32; 2])>,
    wrong: Option<(Span, Tween)>,
    /// The word last found, and its capsule's swell.
    fresh: Option<(usize, Tween)>,
    /// Runs from 0 to 1 as a new grid's letters appear.
    entrance: Tween,
    /// Every letter on the grid.
    alphabet: Arc<[char]>,
    atlas: Option<Atlas>,
}

impl Marks {
    pub fn new(board: &Board) -> Self {
        let faces = Cell::square(board.side()).map(|cell| board.face(cell));
        Self {
            alphabet: faces.collect::<BTreeSet<_>>().into_iter().collect(),
            ..Self::default()
        }
    }
}

#[derive(Clone, Debug)]
pub struct Selection {
    pub span: Span,
    /// Whether it has ever left its first tile. If not, it is a tap.
    pub stretched: bool,
    /// Where the finger went down.
    pub touched: Vector3<f32>,
    /// Where it is now.
    pub finger: Vector3<f32>,
    /// The X and Z of the capsule's moving end.
    end: [Tween; 2],
}

impl Selection {
    pub fn at(cell: Cell, centre: Vector3<f32>, touched: Vector3<f32>) -> Self {
        Self {
            touched,
            finger: touched,
            span: Span {
                from: cell,
                to: cell,
            },
            stretched: false,
            end: [centre.x, centre.z].map(Tween::resting),
        }
    }
}

impl WordSearchBoard {
    pub(super) fn deal_tiles(&self, game: &mut WordSearchGame, out: &mut Outputs) {
        for (tile, distance) in game
            .layout
            .grid
            .around(game.layout.grid.centre(Cell::default()))
        {
            let delay = distance * *self.wave_seconds;
            out.scripts
                .send_to_target(tile.node, Bounce { from: 0.0, delay });
        }
        game.marks.entrance = out.services.tweens.timer(1.6 * *self.wave_seconds);
        // A look that the player has chosen goes before a theme's colours.
        let themes = game.colors.filter(|_| !out.services.stage.is_dyed);
        if let Some(backdrop) = out.shape(*self.backdrop) {
            let [top, bottom] = themes.unwrap_or([*self.top_color, *self.bottom_color]);
            (*backdrop.color, backdrop.emission) = (top, Some(bottom));
        }
    }

    /// Stretches the selection to `span`, as the finger has reached `finger`.
    pub(super) fn stretch(
        &self,
        game: &mut WordSearchGame,
        span: Span,
        finger: Vector3<f32>,
        out: &mut Outputs,
    ) {
        let Some(selection) = &mut game.marks.selection else {
            return;
        };
        selection.finger = finger;
        if selection.span == span {
            return;
        }
        (selection.span, selection.stretched) = (span, true);
        let end = game.layout.grid.centre(span.to);
        for (tween, to) in selection.end.iter_mut().zip([end.x, end.z]) {
            out.services
                .tweens
                .steer(tween, to, Ease::Out.over(self.capsules.stretch_seconds));
        }
        let semitones = TONE_SCALE[(span.cells().count() - 1).min(TONE_SCALE.len() - 1)];
        out.services
            .audio
            .play(&self.sounds.tone, (semitones / 12.0).exp2());
        out.services.vibrate(*self.vibration);
        bounce(game, span.to, 0.85, out);
    }

    pub(super) fn show_found(&self, game: &mut WordSearchGame, word: usize, out: &mut Outputs) {
        let sound = if game.is_won() {
            &self.sounds.win
        } else {
            &self.sounds.found
        };
        out.services.audio.play(sound, 1.0);
        swell(game, word, out);
        let (framing, span) = (&out.services.stage.framing, game.board().words()[word].span);
        let [from, to] = [span.from, span.to].map(|cell| game.layout.grid.centre(cell).xz());
        game.marks.launch = framing.view.as_ref().map(|view| {
            let pixel = ((from + to) / 2.0 - view.window.position) * framing.pixels_per_unit;
            (word, [pixel.x as i32, pixel.y as i32])
        });
        let words = game.board().words().iter().enumerate();
        // The last word sets off all the others.
        for (index, hidden) in words.filter(|(index, _)| *index == word || game.is_won()) {
            let color = self.color_of(index).to_opaque();
            for (step, cell) in (0u8..).zip(hidden.span.cells()) {
                let delay = f32::from(step) * 0.03
                    + if index == word {
                        0.0
                    } else {
                        *self.wave_seconds
                    };
                out.burst(
                    *self.confetti,
                    game.layout.grid.centre(cell),
                    color,
                    *self.confetti_per_letter,
                    delay,
                );
                bounce(game, cell, 0.7, out);
            }
        }
    }

    pub(super) fn show_found_before(
        &self,
        game: &mut WordSearchGame,
        word: usize,
        out: &mut Outputs,
    ) {
        out.services.audio.play(&self.sounds.touch, 1.0);
        swell(game, word, out);
    }

    pub(super) fn show_wrong(&self, game: &mut WordSearchGame, span: Span, out: &mut Outputs) {
        out.services.audio.play(&self.sounds.wrong, 1.0);
        game.marks.wrong = Some((span, out.services.tweens.timer(self.capsules.shake_seconds)));
    }

    pub(super) fn draw(&self, game: &mut WordSearchGame, out: &mut Outputs) {
        let spelled = Spelled::of(game, &out.services.stage.framing);
        self.draw_letters(game, spelled.as_ref(), out);
        let with_symbols = out.services.shows_symbols();
        let (tweens, side) = (&out.services.tweens, game.layout.grid.spacing());
        let held = self.held_capsule(game, tweens);
        let mut capsules = self.resting_capsules(game, tweens);
        if with_symbols {
            capsules = outlined(capsules, side);
            capsules.extend(symbols_along_found_words(game));
        }
        capsules.extend(held);
        capsules.extend(spelled.map(|spelled| {
            let [first, last] = spelled.ends;
            Stamp::between(first, last, spelled.plate_size(), *self.letter_color)
        }));
        let hint = game.marks.hint.map(|(span, pulse)| {
            let size = side * (1.0 + 0.2 * tweens.pulse(&pulse));
            Stamp::between(
                game.layout.grid.centre(span.from),
                game.layout.grid.centre(span.to),
                size,
                self.capsules.hint,
            )
        });
        out.stamp(*self.capsule, capsules);
        out.stamp(*self.glow, held);
        out.stamp(*self.hint_ring, hint);
    }

    fn held_capsule(&self, game: &WordSearchGame, tweens: &Tweens) -> Option<Stamp> {
        let selection = game.marks.selection.as_ref()?;
        let from = game.layout.grid.centre(selection.span.from);
        let [x, z] = selection.end.map(|tween| tweens.value(&tween));
        Some(Stamp::between(
            from,
            Vector3::new(x, from.y, z),
            game.layout.grid.spacing(),
            self.capsules.selecting,
        ))
    }

    fn resting_capsules(&self, game: &WordSearchGame, tweens: &Tweens) -> Vec<Stamp> {
        let (board, marks, side) = (game.board(), &game.marks, game.layout.grid.spacing());
        let ends = |span: Span| [span.from, span.to].map(|cell| game.layout.grid.centre(cell));
        let found = board
            .words()
            .iter()
            .enumerate()
            .filter(|(index, _)| board.is_found(*index));
        let mut capsules: Vec<_> = found
            .map(|(index, word)| {
                let swell = marks.fresh.filter(|(fresh, _)| *fresh == index);
                let size = side * swell.map_or(1.0, |(_, swell)| tweens.value(&swell));
                let [from, to] = ends(word.span);
                Stamp::between(
                    from,
                    to,
                    size,
                    faded(self.color_of(index), tweens.value(&marks.entrance)),
                )
            })
            .collect();
        if let Some((span, timer)) = marks.wrong.filter(|(_, timer)| !tweens.has_ended(timer)) {
            let spent = if tweens.is_calm() {
                0.0
            } else {
                tweens.value(&timer)
            };
            let [from, to] = ends(span);
            let sideways = (to - from).cross(&Vector3::y()).normalize();
            let shake = sideways * side * 0.16 * (3.0 * TAU * spent).sin() * (1.0 - spent);
            capsules.push(Stamp::between(
                from + shake,
                to + shake,
                side,
                faded(self.capsules.wrong, 1.0 - spent * spent),
            ));
        }
        capsules.extend(
            marks.anchor.map(|cell| {
                Stamp::at(game.layout.grid.centre(cell), side, self.capsules.selecting)
            }),
        );
        capsules
    }

    fn draw_letters(
        &self,
        game: &mut WordSearchGame,
        spelled: Option<&Spelled>,
        out: &mut Outputs,
    ) {
        let Some(font) = &*self.font else {
            return;
        };
        let (grid, side) = (&game.layout.grid, game.layout.letter_size());
        let pixels = side * out.services.stage.framing.pixels_per_unit;
        let atlas = Atlas::new(game.marks.alphabet.clone(), font, pixels);
        if game.marks.atlas.as_ref() != Some(&atlas)
            && let Some(shape) = out.shape(*self.letter)
        {
            atlas.paint(font, shape);
            game.marks.atlas = Some(atlas.clone());
        }
        let entrance = out.services.tweens.value(&game.marks.entrance);
        let tiles = (grid.around(grid.centre(Cell::default())))
            .filter(|(tile, _)| !spelled.is_some_and(|spelled| spelled.covers(tile.centre, side)));
        let letters = tiles.filter_map(|(tile, distance)| {
            let size = side * ((1.6 * entrance - distance) / 0.6).clamp(0.0, 1.0);
            let letter = game.board().face(tile.cell);
            atlas.stamp(letter, tile.centre, size, *self.letter_color)
        });
        let enlarged = spelled.into_iter().flat_map(|spelled| {
            let letters = spelled.letters.iter();
            letters.filter_map(|&(letter, at)| {
                atlas.stamp(letter, at, spelled.letter_size, Color::WHITE)
            })
        });
        out.stamp(*self.letter, letters.chain(enlarged));
    }

    pub(super) fn color_of(&self, word: usize) -> Color {
        pick(&self.capsules.found, word as u8)
    }
}

fn swell(game: &mut WordSearchGame, word: usize, out: &mut Outputs) {
    let size = out.services.tweens.start(1.35, 1.0, Ease::Back.over(0.35));
    game.marks.fresh = Some((word, size));
}

/// Each capsule over a larger dark one.
fn outlined(capsules: Vec<Stamp>, side: f32) -> Vec<Stamp> {
    let pairs = capsules
        .into_iter()
        .map(|capsule| capsule.edged(0.14 * side, symbols::INK));
    pairs.flatten().collect()
}

/// A word's symbol stands between each of its letters and the next.
fn symbols_along_found_words(game: &WordSearchGame) -> Vec<Stamp> {
    let (board, side) = (game.board(), game.layout.grid.spacing());
    let mut stamps = Vec::new();
    for (index, word) in board
        .words()
        .iter()
        .enumerate()
        .filter(|(index, _)| board.is_found(*index))
    {
        let centres: Vec<_> = word
            .span
            .cells()
            .map(|cell| game.layout.grid.centre(cell))
            .collect();
        for pair in centres.windows(2) {
            stamps.extend(symbols::stamps(
                index,
                (pair[0] + pair[1]) / 2.0,
                0.22 * side,
                0.07 * side,
            ));
        }
    }
    stamps
}

pub fn bounce(game: &WordSearchGame, cell: Cell, from: f32, out: &Outputs) {
    if let Some(tile) = game.layout.grid.tile(cell) {
        out.scripts
            .send_to_target(tile.node, Bounce { from, delay: 0.0 });
    }
}
