//! One board in play: joins the scene, the rules and the saves, and says how things stand.

use super::{LightButton, LightsOutBoard, NAME, shared};
use crate::{
    kit::{
        Blame, Choice, Fault, Gesture, Grid, Outcome, Report, Services, Session, Start, Target,
        levels,
    },
    motion::Tween,
};
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use quintet_rules::{
    Cell, Phase, Rules,
    lights_out::{self as rules, Board, MAX_SIDE, Shape},
    save::{LevelRecord, Saves},
};

/// What the scene holds.
#[derive(Clone, Debug)]
pub struct Layout {
    pub grid: Grid,
    painted: Vec<Cell>,
    /// How far above the board the buttons' faces are, which is where a finger aims.
    face_height: f32,
    outline: Vec<Vector3<f32>>,
}

#[derive(Clone, Debug)]
pub struct LightsOutGame {
    pub layout: Layout,
    pub session: Session<Board>,
    /// The hinted button, and the pulse of its ring.
    pub hint: Option<(Cell, Tween)>,
    level: Option<u32>,
    par: u32,
}

impl Layout {
    pub fn read(script: &LightsOutBoard, graph: &Graph) -> Result<Self, Fault> {
        let grid = Grid::read::<LightButton>(graph, *script.spacing, MAX_SIDE)?;
        let bounds = |node| Some(graph.try_get_node(node).ok()?.world_bounding_box());
        // Its own corners, since the upright box round a turned base is much larger than it is.
        let corners = |base: &Node| {
            let in_world = |corner: Vector3<f32>| {
                base.global_transform()
                    .transform_point(&corner.into())
                    .coords
            };
            base.local_bounding_box().corners().map(in_world)
        };
        let mut outline = graph
            .try_get_node(*script.base)
            .map_or(Vec::new(), |base| corners(base).to_vec());
        let (mut painted, mut face_height) = (Vec::new(), 0.0);
        for (tile, (cell, button)) in grid.tiles().iter().zip(grid.scripts::<LightButton>(graph)) {
            let capless = || Blame(tile.node, format!("{} has no cap", graph[tile.node].name()));
            let cap = bounds(*button.cap).ok_or_else(capless)?;
            outline.extend([cap.min, cap.max]);
            face_height = cap.half_extents().y * 1.5;
            painted.extend(button.lit.then_some(cell));
        }
        Ok(Self {
            grid,
            painted,
            face_height,
            outline,
        })
    }

    pub fn face(&self, cell: Cell) -> Vector3<f32> {
        self.grid.centre(cell) + Vector3::y() * self.face_height
    }
}

impl LightsOutGame {
    /// Opens what is chosen, or the one where play stopped. A painted board has only itself.
    pub fn open(
        script: &LightsOutBoard,
        layout: Layout,
        choice: &Choice,
        services: &mut Services,
    ) -> Result<Self, Fault> {
        let shape = Shape::new(layout.grid.cells())?;
        let (level, board) = if let Some(start) = shared::board(&choice.occasion)? {
            (None, start)
        } else if *script.start == Start::Levels {
            let resumed = || levels::to_resume(&mut services.saves, NAME, &script.variant);
            let level = choice.level.unwrap_or_else(resumed);
            (
                Some(level),
                rules::generate(&shape, &(&*script.difficulty).into(), level).board,
            )
        } else {
            (None, Board::new(&shape, layout.painted.iter().copied()))
        };
        let solution = board.shortest_solution();
        let par = solution
            .ok_or("no presses turn the painted lights off")?
            .len() as u32;
        if par == 0 {
            return Err("the start is Painted, but no button is lit".into());
        }
        let slot = (choice.occasion.slot()).unwrap_or_else(|| levels::slot(&script.variant, level));
        Ok(Self {
            layout,
            session: Session::open(services, NAME, slot, board),
            hint: None,
            level,
            par,
        })
    }

    pub fn board(&self) -> &Board {
        self.session.position()
    }

    pub fn is_won(&self) -> bool {
        self.board().phase() == Phase::Won
    }

    /// Presses the button `node`. Returns its cell, unless the rules refuse.
    pub fn press(&mut self, node: Handle<Node>, variant: &str, saves: &mut Saves) -> Option<Cell> {
        let tile = self.layout.grid.tile_of(node)?;
        let pressed = self.session.play(saves, tile.cell)?;
        self.hint = None;
        if let (true, Some(level)) = (self.is_won(), self.level) {
            saves.record_win(NAME, variant, level, self.result());
        }
        Some(pressed.cell)
    }

    pub fn report(&self, script: &LightsOutBoard) -> Report {
        let (stars, moves) = (self.result().stars, self.session.history().moves());
        let targets = self.layout.grid.tiles().iter().map(|tile| {
            let state = if self.board().is_lit(tile.cell) {
                "on"
            } else {
                "off"
            };
            let target = Target {
                centre: self.layout.face(tile.cell),
                ..Target::cell(
                    tile,
                    *script.spacing,
                    Gesture::Tap,
                    "lights-out-light",
                    state,
                )
            };
            target.flag("hint", self.hint.is_some_and(|(cell, _)| cell == tile.cell))
        });
        Report {
            variant: (*script.variant).clone(),
            choice: Choice::level(self.level),
            rated: true,
            outcome: Outcome {
                par: Some(self.par),
                stars: Some(stars),
                ..self.session.outcome()
            },
            facts: (self.session.facts())
                .number("lit", self.board().lit_count())
                .number("perfect", moves <= self.par && !self.session.is_hinted()),
            result_delay: script.celebration.card_delay,
            outline: self.layout.outline.clone(),
            targets: targets.collect(),
            ..self.session.report()
        }
    }

    fn result(&self) -> LevelRecord {
        let moves = self.session.history().moves();
        self.session.record(rules::stars(moves, self.par))
    }
}
