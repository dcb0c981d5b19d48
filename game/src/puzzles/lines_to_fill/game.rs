//! One level in play: joins the scene, the rules and the saves, and says how things stand.

use super::{
    FloorTile, LinesToFillBoard, NAME, Part, PipeLook, bridges::Bridge, checkpoints::Checkpoint,
    pipes::Pipe, progress, shared, targets,
};
use crate::{
    kit::{
        Choice, Fault, Grid, Hold, Outcome, Refusal, Report, Services, Session, Start,
        levels::{self, OpenLevels},
    },
    motion::Tween,
    ui::{Facts, State},
};
use fyrox::{core::algebra::Vector3, scene::graph::Graph};
use quintet_rules::{
    Cell, Phase, Rules,
    lines_to_fill::{Board, Drag, Level, MAX_SIDE, Pack, Picture, Stroke, generate},
    save::Saves,
};

/// In cells. A smaller level is not enlarged to fill the screen.
const SMALLEST_VIEW: f32 = 5.0;

/// Up to this level, the rule of bridges or of checkpoints is on show.
const LAST_LESSON: u32 = 3;

#[derive(Clone, Debug)]
pub struct LinesToFillGame {
    /// The scene's tiles, counted from the level's top left.
    pub grid: Grid,
    pub session: Session<Board>,
    pub drag: Option<Drag>,
    /// Whether the keyboard began that drag.
    pub is_keyed: bool,
    /// The board's, with the colours in this level's order.
    pub look: PipeLook,
    pub pipes: Vec<Pipe>,
    /// The empty tiles that no line can reach.
    pub stranded: Vec<Cell>,
    pub bridges: Vec<Bridge>,
    pub checkpoints: Vec<Checkpoint>,
    /// The checkpoint that the held line is pressing against, out of its turn.
    pub barring: Option<Cell>,
    /// What the level turns into when it is filled.
    pub picture: Option<Picture>,
    /// Goes to 1 as the lines give way to that picture.
    pub melted: Tween,
    /// The code of the language that the picture is named in.
    pub language: &'static str,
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
    /// All the levels of this board, if it has any.
    levels: Option<OpenLevels>,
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
        let packed = pack.map_or(0, |pack| pack.len() as u32);
        let last = pack.filter(|_| !*script.endless).map(|_| packed);
        let (level, plan) = if let Some(plan) = shared::level(&choice.occasion)? {
            (None, plan)
        } else if *script.start == Start::Levels {
            let resumed = || progress::to_resume(&mut services.saves, &script.variant, last);
            let number = choice.level.unwrap_or_else(resumed);
            if let Some(last) = last.filter(|last| number > *last) {
                return Err(Refusal::missing("missing-level", last).into());
            }
            let plan = pack.and_then(|pack| pack.level(number)).cloned();
            (Some(number), plan.unwrap_or_else(|| generate(number)))
        } else {
            (None, painted_level(&mut grid, graph, |number| number)?)
        };
        let slot = (choice.occasion.slot()).unwrap_or_else(|| levels::slot(&script.variant, level));
        check_floor(&plan, &grid)?;
        // A link holds no picture, but the pack may have its level.
        let picture = pack.and_then(|pack| {
            let found = || (1..=packed).find(|number| pack.level(*number) == Some(&plan));
            pack.picture(level.or_else(found)?).cloned()
        });
        let start = Board::new(plan);
        let mut look = (*script.pipes).clone();
        if start.level().starts().len() == 1 {
            let turn = level.map_or(start.tiles(), |level| level - 1) as usize;
            let count = look.colors.len().max(1);
            look.colors.rotate_left(turn % count);
        }
        Ok(Self {
            grid,
            look,
            stranded: Vec::new(),
            pipes: start
                .level()
                .starts()
                .iter()
                .map(|start| Pipe::new(start.color))
                .collect(),
            session: Session::open(services, NAME, slot, start.clone()),
            shown: start,
            bridges: Vec::new(),
            checkpoints: Vec::new(),
            barring: None,
            picture,
            melted: Tween::default(),
            language: services.text.language().code,
            drag: None,
            hint: None,
            is_hint_asked: false,
            is_dead_end: false,
            pulse: Tween::default(),
            leaving: None,
            is_keyed: false,
            leads_on: choice.occasion.is_usual() && (last.is_none() || level != last),
            levels: level.map(|_| OpenLevels { packed, last }),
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

    /// The line that any checkpoints belong to.
    pub fn first_line(&self) -> u8 {
        self.pipes.first().map_or(0, |pipe| pipe.line)
    }

    pub fn commit(&mut self, stroke: Stroke, variant: &str, saves: &mut Saves) {
        self.session.play(saves, stroke);
        if let (true, Some(level)) = (self.is_won(), self.level) {
            // Levels are solved or not; they are not rated.
            saves.record_win(NAME, variant, level, self.session.record(0));
            progress::note_last(saves, variant, self.levels.and_then(|levels| levels.last));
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
        let picture = self.picture.as_ref().filter(|_| self.is_won());
        // A caption leaves a picture in view, but the final card must wait for it to be seen.
        let viewing = if self.leads_on {
            0.0
        } else {
            *script.complete_seconds
        };
        let reveal_seconds = picture.map_or(0.0, |_| *script.reveal_seconds + viewing);
        let target = |tile| {
            let target = targets::target(tile, self.grid.spacing(), board);
            (target.flag("hint", self.hint.is_some_and(|(cell, _)| cell == tile.cell)))
                .flag("stranded", self.stranded.contains(&tile.cell))
        };
        Report {
            hold: held.map(|target| Hold {
                target,
                takes_arrows: true,
                has_changes: board != self.session.position(),
            }),
            variant: (*script.variant).clone(),
            choice: Choice::level(self.level),
            rated: false,
            open_levels: self.levels,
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
                .number("bridges", board.level().bridges().count() as u32)
                .number("checkpoints", board.level().checkpoints().len() as u32)
                .number("named", picture.is_some())
                .text(
                    "picture",
                    picture.map_or("", |picture| picture.name(self.language)),
                )
                .number(
                    "line",
                    self.drag.as_ref().map_or(0, |drag| drag.color() + 1),
                )
                .part(
                    Part::Onward,
                    State::shown_if(self.leads_on && picture.is_none()),
                )
                .part(
                    Part::Caption,
                    State::shown_if(self.leads_on && picture.is_some()),
                )
                .part(Part::Final, State::shown_if(!self.leads_on))
                .part(Part::Progress, Facts::default().number("value", percent)),
            remark: self.remark(),
            result_delay: *script.wave_seconds + reveal_seconds,
            outline: self.outline(),
            targets: floor.map(target).collect(),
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

    fn remark(&self) -> Option<&'static str> {
        let plan = self.board().level();
        let is_lesson = self.level.is_none_or(|level| level <= LAST_LESSON);
        if let (Some(drag), Some(_)) = (&self.drag, self.barring) {
            Some(match drag.color() == self.first_line() {
                true => "lines-to-fill-checkpoints",
                false => "lines-to-fill-other-line",
            })
        } else if self.is_dead_end {
            Some("lines-to-fill-lost")
        } else if is_lesson && !plan.checkpoints().is_empty() {
            Some("lines-to-fill-checkpoints")
        } else {
            (is_lesson && plan.bridges().next().is_some()).then_some("lines-to-fill-bridges")
        }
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
        .map(|(cell, tile)| (cell, tile.number()));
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
