//! One level in play: joins the scene, the rules and the saves, and says how things stand.

use super::{FloorTile, LinesToFillBoard, NAME, Part, pipes::Pipe, shared};
use crate::{
    kit::{
        Choice, Fault, Gesture, Grid, Hold, Outcome, Report, Services, Session, Start, Target,
        Tile, levels,
    },
    motion::Tween,
    ui::{Facts, State},
};
use fyrox::{core::algebra::Vector3, scene::graph::Graph};
use quintet_rules::{
    Cell, Phase, Rules,
    lines_to_fill::{Board, Drag, Level, MAX_SIDE, Pack, Stroke, generate},
    save::Saves,
};

/// In cells. A smaller level is not enlarged to fill the screen.
const SMALLEST_VIEW: f32 = 5.0;

#[derive(Clone, Debug)]
pub struct LinesToFillGame {
    /// The scene's tiles, counted from the level's top left.
    pub grid: Grid,
    pub session: Session<Board>,
    pub drag: Option<Drag>,
    /// Whether the keyboard began that drag.
    pub is_keyed: bool,
    pub pipes: Vec<Pipe>,
    /// The position that the tiles and pipes were last told about.
    pub shown: Board,
    /// The cell that a hint points at, and the pulse of its ring. A line is to be drawn on from
    /// there, or pulled back to it.
    pub hint: Option<(Cell, Tween)>,
    /// Whether the player has asked for that ring. A dead end brings it unasked.
    pub is_hint_asked: bool,
    /// Whether the saved position is proven to have no way on.
    pub is_dead_end: bool,
    /// The pulse of the start nodes.
    pub pulse: Tween,
    /// Ends when a won level gives way to the next.
    pub leaving: Option<Tween>,
    pub level: Option<u32>,
    /// Whether another level follows by itself.
    pub leads_on: bool,
}

impl LinesToFillGame {
    /// Opens what is chosen, or the one where play stopped. A painted board has only itself.
    pub fn open(
        script: &LinesToFillBoard,
        pack: Option<&Pack>,
        choice: &Choice,
        graph: &Graph,
        services: &mut Services,
    ) -> Result<Self, Fault> {
        let mut grid = Grid::read::<FloorTile>(graph, *script.spacing, MAX_SIDE)?;
        let (level, plan) = if let Some(plan) = shared::level(&choice.occasion)? {
            (None, plan)
        } else if *script.start == Start::Levels {
            let resumed = || levels::to_resume(&mut services.saves, NAME, &script.variant);
            let number = choice.level.unwrap_or_else(resumed);
            let packed = pack.and_then(|pack| pack.level(number)).cloned();
            (Some(number), packed.unwrap_or_else(|| generate(number)))
        } else {
            (None, painted_level(&mut grid, graph, |number| number)?)
        };
        let slot = (choice.occasion.slot()).unwrap_or_else(|| levels::slot(&script.variant, level));
        check_floor(&plan, &grid)?;
        let start = Board::new(plan);
        Ok(Self {
            grid,
            pipes: start
                .level()
                .starts()
                .iter()
                .map(|start| Pipe::new(start.color))
                .collect(),
            session: Session::open(services, NAME, slot, start.clone()),
            shown: start,
            drag: None,
            hint: None,
            is_hint_asked: false,
            is_dead_end: false,
            pulse: Tween::default(),
            leaving: None,
            is_keyed: false,
            leads_on: choice.occasion.is_usual(),
            level,
        })
    }

    /// The position on screen, with the stroke that is being drawn.
    pub fn board(&self) -> &Board {
        self.drag
            .as_ref()
            .map_or(self.session.position(), Drag::board)
    }

    pub fn is_won(&self) -> bool {
        self.board().phase() == Phase::Won
    }

    /// The free end of the line that the keyboard holds.
    pub fn keyed_head(&self) -> Option<Cell> {
        let drag = self.drag.as_ref().filter(|_| self.is_keyed)?;
        drag.board().line(drag.color()).last().copied()
    }

    /// The pull-back that the ring marks, if it marks one.
    pub fn marked_pull_back(&self) -> Option<Stroke> {
        let (board, (from, _)) = (self.session.position(), self.hint?);
        let color = board.line_at(from)?;
        let cells = Vec::new();
        (board.line(color).last() != Some(&from)).then_some(Stroke { color, from, cells })
    }

    /// Whether `cell` is within the level's rectangle.
    pub fn uses(&self, cell: Cell) -> bool {
        let plan = self.board().level();
        cell.row < plan.rows() && cell.col < plan.cols()
    }

    pub fn commit(&mut self, stroke: Stroke, variant: &str, saves: &mut Saves) {
        self.session.play(saves, stroke);
        if let (true, Some(level)) = (self.is_won(), self.level) {
            // Levels are solved or not; they are not rated.
            saves.record_win(NAME, variant, level, self.session.record(0));
        }
    }

    pub fn report(&self, script: &LinesToFillBoard) -> Report {
        let board = self.board();
        let starts = board.level().starts().len() as u32;
        let percent = 100 * (board.filled() - starts) / (board.tiles() - starts);
        let floor = self
            .grid
            .tiles()
            .iter()
            .filter(|tile| board.level().is_floor(tile.cell));
        let head = self.keyed_head();
        let held = floor.clone().position(|tile| Some(tile.cell) == head);
        Report {
            hold: held.map(|target| Hold {
                target,
                takes_arrows: true,
                has_changes: board != self.session.position(),
            }),
            variant: (*script.variant).clone(),
            choice: Choice::level(self.level),
            rated: false,
            phase: board.phase(),
            outcome: Outcome {
                par: Some(starts),
                ..self.session.outcome()
            },
            facts: self
                .session
                .facts()
                .number("covered", board.filled())
                .number("tiles", board.tiles())
                .number("stuck", self.is_dead_end)
                .number(
                    "line",
                    self.drag.as_ref().map_or(0, |drag| drag.color() + 1),
                )
                .part(Part::Onward, State::shown_if(self.leads_on))
                .part(Part::Final, State::shown_if(!self.leads_on))
                .part(Part::Progress, Facts::default().number("value", percent)),
            remark: self.is_dead_end.then_some("lines-to-fill-lost"),
            result_delay: *script.wave_seconds,
            outline: self.outline(),
            targets: floor.map(|tile| self.target(tile)).collect(),
            ..self.session.report()
        }
    }

    fn outline(&self) -> Vec<Vector3<f32>> {
        let plan = self.board().level();
        let last = Cell::new(plan.rows() - 1, plan.cols() - 1);
        let middle = (self.grid.centre(Cell::default()) + self.grid.centre(last)) / 2.0;
        let cells = Vector3::new(plan.cols(), 0, plan.rows()).cast::<f32>();
        let half =
            cells.sup(&Vector3::new(SMALLEST_VIEW, 0.0, SMALLEST_VIEW)) * self.grid.spacing() / 2.0;
        vec![middle - half, middle + half]
    }

    fn target(&self, tile: &Tile) -> Target {
        let board = self.board();
        let line = board.line_at(tile.cell);
        let state = line.map_or("empty".into(), |line| format!("line-{}", line + 1));
        let cells = line.map_or(&[][..], |line| board.line(line));
        let mut target = Target::cell(
            tile,
            self.grid.spacing(),
            Gesture::Drag,
            "lines-to-fill-tile",
            &state,
        );
        target.facts = target.facts.number("line", line.map_or(0, |line| line + 1));
        target
            .flag("start", cells.first() == Some(&tile.cell))
            .flag("head", cells.last() == Some(&tile.cell))
            .flag("hint", self.hint.is_some_and(|(cell, _)| cell == tile.cell))
    }
}

/// Fails if the scene lacks a tile that `plan` needs.
pub fn check_floor(plan: &Level, grid: &Grid) -> Result<(), String> {
    let mut cells =
        (0..plan.rows()).flat_map(|row| (0..plan.cols()).map(move |col| Cell::new(row, col)));
    match cells.find(|&cell| plan.is_floor(cell) && grid.tile(cell).is_none()) {
        Some(Cell { row, col }) => {
            Err(format!("the level needs a tile at row {row}, column {col}"))
        }
        None => Ok(()),
    }
}

/// The level on the tiles, without the walls around it. `grid` is recounted to match.
/// `renumber` may change the number of each tile that is no wall.
pub fn painted_level(
    grid: &mut Grid,
    graph: &Graph,
    mut renumber: impl FnMut(u8) -> u8,
) -> Result<Level, Fault> {
    let painted = grid
        .scripts::<FloorTile>(graph)
        .map(|(cell, tile)| (cell, *tile.painted));
    let floor: Vec<_> = painted.filter(|(_, number)| *number > 0).collect();
    let span = |part: fn(&Cell) -> u8| {
        let places = || floor.iter().map(|(cell, _)| part(cell));
        (places().min().unwrap_or(0), places().max().unwrap_or(0))
    };
    let ((top, bottom), (left, right)) = (span(|cell| cell.row), span(|cell| cell.col));
    let mut rows = vec![vec![0; usize::from(right - left) + 1]; usize::from(bottom - top) + 1];
    for (cell, number) in &floor {
        rows[usize::from(cell.row - top)][usize::from(cell.col - left)] = renumber(*number);
    }
    grid.count_from(Cell::new(top, left));
    Ok(Level::new(&rows)?)
}
