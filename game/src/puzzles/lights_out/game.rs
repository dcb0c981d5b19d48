//! One board in play: joins the rules to the saves, and says how things stand.

use super::{
    LightsOutBoard, NAME, Start,
    layout::{Fault, Layout, Light},
};
use crate::shell::{
    levels,
    session::Session,
    stage::{Report, Target},
    ui::facts::{Facts, State},
};
use quintet_rules::{
    Cell, Phase,
    lights_out::{self as rules, Board},
    save::{LevelRecord, Saves},
};

#[derive(Clone, Debug)]
pub struct Game {
    pub session: Session<Board>,
    pub hint: Option<Cell>,
    level: Option<u32>,
    par: u32,
}

impl Game {
    /// Opens `level`, or the one where play stopped. A painted board has only itself.
    pub fn open(
        script: &LightsOutBoard,
        layout: &Layout,
        level: Option<u32>,
        saves: &mut Saves,
    ) -> Result<Self, Fault> {
        let (level, board, par) = match *script.start {
            Start::Generated => {
                let level =
                    level.unwrap_or_else(|| levels::to_resume(saves, NAME, &script.variant));
                let made = rules::generate(&layout.shape, &(&*script.difficulty).into(), level);
                (Some(level), made.board, made.par)
            }
            Start::Painted => {
                let painted = layout.lights.iter().filter(|light| light.painted);
                let board = Board::new(&layout.shape, painted.map(|light| light.cell));
                match board.shortest_solution().ok_or(Fault::Unsolvable)?.len() {
                    0 => return Err(Fault::NothingLit),
                    par => (None, board, par as u32),
                }
            }
        };
        Ok(Self {
            session: Session::open(saves, NAME, levels::slot(&script.variant, level), board),
            hint: None,
            level,
            par,
        })
    }

    pub fn board(&self) -> &Board {
        self.session.history().current()
    }

    pub fn is_won(&self) -> bool {
        self.session.history().phase() == Phase::Won
    }

    pub fn record_win(&self, variant: &str, saves: &mut Saves) {
        if let Some(level) = self.level {
            saves.record_win(NAME, variant, level, self.result());
        }
    }

    pub fn report(&self, script: &LightsOutBoard, layout: &Layout) -> Report {
        let LevelRecord { stars, moves } = self.result();
        let facts = (self.session.facts())
            .number("par", self.par)
            .number("stars", stars)
            .number("extra", moves.saturating_sub(self.par))
            .part("level-counter", State::shown_if(self.level.is_some()));
        Report {
            variant: (*script.variant).clone(),
            level: self.level,
            phase: self.session.history().phase(),
            facts,
            result_delay: script.celebration.card_delay,
            outline: layout.outline.clone(),
            targets: (layout.lights.iter())
                .map(|light| self.target(light, *script.spacing))
                .collect(),
        }
    }

    fn result(&self) -> LevelRecord {
        let moves = self.session.history().moves();
        LevelRecord {
            stars: rules::stars(moves, self.par),
            moves,
        }
    }

    fn target(&self, light: &Light, side: f32) -> Target {
        let Cell { row, col } = light.cell;
        let state = if self.board().is_lit(light.cell) {
            "on"
        } else {
            "off"
        };
        let hinted = self.hint == Some(light.cell);
        let mut data = vec![
            ("row", row.to_string()),
            ("col", col.to_string()),
            ("state", state.into()),
        ];
        data.extend(hinted.then(|| ("hint", String::new())));
        let facts = Facts::default()
            .number("row", row + 1)
            .number("column", col + 1)
            .number("hinted", hinted)
            .text("state", state);
        Target {
            node: light.node,
            centre: light.face,
            side,
            label: ("lights-out-light", facts),
            data,
        }
    }
}
