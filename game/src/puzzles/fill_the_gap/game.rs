//! One game in play: joins the scene, the rules and the saves.

use super::{FAIR, NAME, PUZZLE, STANDARD, layout::Layout, save_name, start};
use crate::{
    kit::{Choice, Fault, Services, Session},
    motion::Tween,
};
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    scene::node::Node,
};
use quintet_rules::{
    Phase, Rules, daily,
    fill_the_gap::{Board, Dealer, Mode, Pack, Placed, Placement, Plan, Preview},
    save::{LevelRecord, Saves},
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
    /// How many lines and boxes the last move cleared.
    pub cleared: u32,
    pub sweep: Option<super::sweep::Sweep>,
    /// The hinted placement, and its pulse.
    pub hint: Option<(Placement, Tween)>,
    /// The rest of what the last hint found, for as long as it is followed.
    pub plan: Option<Plan>,
    pub dealer: Dealer,
    pub level: Option<u32>,
    /// Whether another level follows it.
    pub has_next: bool,
    pub mode: &'static str,
    /// The best score of each mode when this game was opened.
    pub bests: Vec<(&'static str, u32)>,
    /// The best of this mode, as it stands.
    pub best: u32,
    /// A link's board may be a far easier one, and a day's can be learnt, so they set no record.
    pub sets_records: bool,
}

impl FillTheGapGame {
    pub fn open(
        variant: &str,
        layout: Layout,
        pack: Option<&Pack>,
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
        let slot = (choice.occasion.slot()).unwrap_or_else(|| save_name(variant, mode));
        let painted = (shared.is_none() && pack.is_none()).then(|| start::painted_pack(&layout));
        let painted = painted.transpose()?.flatten();
        let pack = pack.or(painted.as_ref());
        let (level, session) = match (shared, pack) {
            (Some(shared), _) => {
                layout.extras.check_shows(&shared.start)?;
                let alike = Board::same_ground;
                (
                    None,
                    Session::open_random(services, NAME, slot, shared.start, alike),
                )
            }
            (None, Some(pack)) => {
                let (level, session) =
                    start::level(variant, choice.level, pack, &layout, services)?;
                (Some(level), session)
            }
            (None, None) => (
                None,
                start::endless(variant, slot, &layout, &dealer, services)?,
            ),
        };
        let saves = &mut services.saves;
        let sets_records = choice.occasion.is_usual() && level.is_none();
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
            sweep: None,
            sets_records,
            hint: None,
            plan: None,
            level,
            has_next: level
                .zip(pack)
                .is_some_and(|(level, pack)| level < pack.last()),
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

    /// What a level has earned, once it is won.
    pub fn record(&self) -> Option<LevelRecord> {
        let stars = self.board().stars(self.session.history().moves())?;
        Some(self.session.record(stars))
    }

    /// The placement to hint. A plan is kept, since a new search might not find its win again.
    pub fn advice(&mut self) -> Option<Placement> {
        let board = self.session.position();
        let plan = self.plan.get_or_insert_with(|| board.plan());
        plan.placements.first().copied()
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
        self.cleared = placed.clears() as u32;
        self.plan = self.plan.take().and_then(|plan| plan.after(placement));
        if let Some((level, record)) = self.level.zip(self.record()) {
            saves.record_win(NAME, variant, level, record);
        }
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
}
