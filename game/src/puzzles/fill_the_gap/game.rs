//! One game in play: joins the scene, the rules and the saves, and says how things stand.

use super::{FAIR, FillTheGapBoard, NAME, PUZZLE, Part, STANDARD, layout::Layout, save_name};
use crate::{
    kit::{Choice, Fault, Gesture, Hold, Outcome, Report, Services, Session, Target},
    motion::Tween,
    ui::{Facts, State},
};
use fyrox::{
    core::{algebra::Vector3, pool::Handle, uuid::Uuid},
    scene::node::Node,
};
use quintet_rules::{
    Phase, Rules, daily,
    fill_the_gap::{Board, Dealer, Mode, Piece, Placed, Placement, Preview},
    save::Saves,
};

/// In cells: how far below the last row a piece can be and still land.
const OVERHANG: f32 = 0.7;

#[derive(Clone, Debug)]
pub struct FillTheGapGame {
    pub layout: Layout,
    pub session: Session<Board>,
    /// Where the carried piece would land.
    pub aim: Option<Placement>,
    /// Where the keyboard holds a piece, whether or not it fits there.
    pub held: Option<Placement>,
    /// How many lines the last move cleared.
    pub cleared: u32,
    /// The hinted placement, and its pulse.
    pub hint: Option<(Placement, Tween)>,
    pub dealer: Dealer,
    mode: &'static str,
    /// The best score of each mode when this game was opened.
    bests: Vec<(&'static str, u32)>,
    /// The best of this mode, as it stands.
    best: u32,
    /// A link's board may be a far easier one, and a day's can be learnt, so they set no record.
    sets_records: bool,
}

impl FillTheGapGame {
    pub fn open(
        variant: &str,
        layout: Layout,
        choice: &Choice,
        services: &mut Services,
    ) -> Result<Self, Fault> {
        let shared = choice.occasion.board(daily::fill_the_gap)?;
        let is_fair = (shared.as_ref()).map_or(choice.mode == Some(FAIR), |shared| shared.fair);
        let (mode, dealing) = if is_fair {
            (FAIR, Mode::Fair)
        } else {
            (STANDARD, Mode::Standard)
        };
        let dealer = Dealer {
            set: layout.set.clone(),
            mode: dealing,
        };
        let fresh = match shared {
            Some(shared) => shared.start,
            None if layout.painted.len() == layout.grid.tiles().len() => {
                return Err("every slot is painted filled".into());
            }
            None => {
                let seed = Uuid::new_v4().as_fields().0;
                dealer.start(&layout.shape, layout.painted.iter().copied(), seed)
            }
        };
        let slot = (choice.occasion.slot()).unwrap_or_else(|| save_name(variant, mode));
        let session = Session::open_random(services, NAME, slot, fresh, Board::same_ground);
        let saves = &mut services.saves;
        let sets_records = choice.occasion.is_usual();
        Ok(Self {
            best: saves.best(NAME, &save_name(variant, mode)),
            bests: (PUZZLE.modes.iter())
                .map(|&mode| (mode, saves.best(NAME, &save_name(variant, mode))))
                .collect(),
            layout,
            session,
            aim: None,
            held: None,
            cleared: 0,
            sets_records,
            hint: None,
            dealer,
            mode,
        })
    }

    pub fn board(&self) -> &Board {
        self.session.position()
    }

    /// Where the piece of the place `from` would land with its top left cell over `corner`.
    pub fn nearest_fit(
        &self,
        from: Handle<Node>,
        corner: Vector3<f32>,
        reach: f32,
    ) -> Option<Placement> {
        let grid = &self.layout.grid;
        let place = self
            .layout
            .places
            .iter()
            .position(|place| place.node == from)?;
        let [row, col] = grid.locate(corner);
        let lowest = row + f32::from(self.board().dock()[place]?.piece.rows() - 1);
        // A piece that is being brought back to the dock must not be caught by the last row.
        if lowest > f32::from(grid.cells().last()?.row) + OVERHANG {
            return None;
        }
        self.board().snap(place as u8, row, col, reach)
    }

    /// What would happen if the carried piece were let go.
    pub fn preview(&self) -> Option<Preview> {
        self.board().preview(self.aim?)
    }

    pub fn place(
        &mut self,
        placement: Placement,
        variant: &str,
        saves: &mut Saves,
    ) -> Option<Placed> {
        let mv = self.dealer.make_move(self.board(), placement);
        let placed = self.session.play(saves, mv)?;
        self.hint = None;
        self.cleared = (placed.rows.len() + placed.cols.len()) as u32;
        let (name, score) = (save_name(variant, self.mode), self.board().score());
        if self.sets_records && score > saves.best(NAME, &name) {
            saves.record_best(NAME, &name, score);
            if self.board().phase() != Phase::Playing {
                self.session.note_record(saves);
            }
        }
        self.best = saves.best(NAME, &name);
        Some(placed)
    }

    pub fn report(&self, script: &FillTheGapBoard) -> Report {
        let score = self.board().score();
        let mut facts = self
            .session
            .facts()
            .number("cleared", self.cleared)
            .number("fits", self.aim.is_some())
            .part(Part::Record, State::shown_if(self.sets_records))
            .text("mode", self.mode);
        for &(mode, best) in &self.bests {
            let button = if mode == self.mode {
                let first_game = best == 0;
                facts = facts
                    .number("best", self.best)
                    .number("record", self.session.is_record())
                    .number("first", first_game);
                Facts::from(State::Selected)
            } else {
                Facts::default().number("best", best)
            };
            facts = facts.part(mode, button);
        }
        let held = self.held.and_then(|held| {
            (self.layout.grid.cells())
                .position(|cell| self.placement_on(held.place, cell) == Some(held))
        });
        Report {
            hold: held.map(Hold::at),
            variant: (*script.variant).clone(),
            choice: Choice::mode(Some(self.mode)),
            rated: false,
            outcome: Outcome {
                score: Some(score),
                ..self.session.outcome()
            },
            facts,
            result_delay: *script.card_delay,
            outline: self.layout.outline.clone(),
            targets: self.slot_targets().chain(self.dock_targets()).collect(),
            ..self.session.report()
        }
    }

    fn slot_targets(&self) -> impl Iterator<Item = Target> {
        let cells = |placement: Option<Placement>| {
            let preview = placement.and_then(|placement| self.board().preview(placement));
            preview.map(|preview| preview.cells).unwrap_or_default()
        };
        let (ghost, hinted) = (
            cells(self.aim),
            cells(self.hint.map(|(placement, _)| placement)),
        );
        let grid = &self.layout.grid;
        grid.tiles().iter().map(move |tile| {
            let state = match self.board().color_at(tile.cell) {
                Some(_) => "filled",
                None if ghost.contains(&tile.cell) => "ghost",
                None => "empty",
            };
            let landing = self
                .held
                .and_then(|held| self.placement_on(held.place, tile.cell));
            Target::cell(
                tile,
                grid.spacing(),
                landing.map_or(Gesture::None, |_| Gesture::Key),
                "fill-the-gap-slot",
                state,
            )
            .flag("hint", hinted.contains(&tile.cell))
        })
    }

    fn dock_targets(&self) -> impl Iterator<Item = Target> {
        let dock = (0..).zip(&self.layout.places).zip(self.board().dock());
        dock.filter_map(|((index, place), block)| {
            let piece = block?.piece;
            let target = Target {
                node: place.node,
                gesture: Gesture::Drag,
                centre: place.centre,
                size: place.size,
                message: "fill-the-gap-piece",
                facts: Facts::default()
                    .number("cells", piece.cells().count() as u32)
                    .number("width", piece.cols())
                    .number("height", piece.rows())
                    .number(
                        "solid",
                        piece.cells().count() == usize::from(piece.rows() * piece.cols()),
                    )
                    .text("rows", columns_by_row(piece)),
                data: vec![("piece", piece.to_string()), ("place", index.to_string())],
            };
            let hinted = self
                .hint
                .is_some_and(|(placement, _)| placement.place == index);
            Some(
                target
                    .flag("dimmed", !self.board().can_place(index))
                    .flag("hint", hinted),
            )
        })
    }
}

/// A shape for the ear: a T is `1 2 3; 2`.
fn columns_by_row(piece: Piece) -> String {
    let rows = (0..piece.rows()).map(|row| {
        let cells = piece.cells().filter(|cell| cell.row == row);
        Vec::from_iter(cells.map(|cell| (cell.col + 1).to_string())).join(" ")
    });
    Vec::from_iter(rows).join("; ")
}
