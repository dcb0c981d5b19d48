//! One board in play: joins the scene, the rules and the saves, and says how things stand.

use super::{LightsOutBoard, NAME, describe, intro::Intro, layout::Layout, shared, toy};
use crate::{
    kit::{Choice, Fault, Outcome, Report, Services, Session, Start, levels},
    motion::Tween,
    ui::State,
};
use fyrox::{core::pool::Handle, scene::node::Node};
use quintet_rules::{
    Cell, Phase, Rules,
    lights_out::{self as rules, Board},
    save::{LevelRecord, Saves},
};

/// The HUD's panel for the level and the moves.
pub const COUNTERS: &str = "counters";

#[derive(Clone, Debug)]
pub struct LightsOutGame {
    pub layout: Layout,
    pub session: Session<Board>,
    /// The hinted button, and the pulse of its ring.
    pub hint: Option<(Cell, Tween)>,
    /// The button under a finger, and how far the preview of its press has come in.
    pub held: Option<(Cell, Tween)>,
    pub intro: Option<Intro>,
    level: Option<u32>,
    par: u32,
}

impl LightsOutGame {
    /// Opens what is chosen, or the one where play stopped. A painted board has only itself.
    pub fn open(
        script: &LightsOutBoard,
        layout: Layout,
        choice: &Choice,
        services: &mut Services,
    ) -> Result<Self, Fault> {
        let (level, board) = if let Some(start) = shared::board(&choice.occasion)? {
            (None, start)
        } else if *script.start == Start::Levels {
            let resumed = || levels::to_resume(&mut services.saves, NAME, &script.variant);
            let level = choice.level.unwrap_or_else(resumed);
            (Some(level), layout.level(script, level)?)
        } else {
            (None, layout.painted()?)
        };
        if layout.twists.is_none() && !board.shape().wiring().is_classic() {
            return Err("the board's rules need a scene with wiring.rgs".into());
        }
        let solution = board.shortest_solution();
        let par = solution
            .ok_or("no presses turn the painted lights off")?
            .len() as u32;
        if par == 0 {
            return Err("the start is painted, but no button is lit".into());
        }
        let slot = (choice.occasion.slot()).unwrap_or_else(|| levels::slot(&script.variant, level));
        let is_first = choice.is_first && level == Some(1);
        Ok(Self {
            intro: is_first
                .then(|| Intro::before(&board, &mut services.saves))
                .flatten(),
            held: None,
            layout,
            session: Session::open(services, NAME, slot, board),
            hint: None,
            level,
            par,
        })
    }

    pub fn board(&self) -> &Board {
        (self.intro.as_ref()).map_or(self.session.position(), |intro| &intro.board)
    }

    pub fn is_won(&self) -> bool {
        self.board().phase() == Phase::Won
    }

    /// Presses the button `node`. Returns its cell, unless the rules refuse.
    pub fn press(&mut self, node: Handle<Node>, variant: &str, saves: &mut Saves) -> Option<Cell> {
        let tile = self.layout.grid.tile_of(node)?;
        if let Some(intro) = &mut self.intro {
            return intro.press(tile.cell).then_some(tile.cell);
        }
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
            let target = describe::light(tile, self.board(), &self.layout);
            target.flag("hint", self.hint.is_some_and(|(cell, _)| cell == tile.cell))
        });
        let is_lesson = self.level.is_some_and(|level| self.layout.is_lesson(level));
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
                .part(COUNTERS, State::shown_if(self.intro.is_none()))
                .text("rule", describe::rule(self.board()))
                .number("lit", self.board().lit_count())
                .number("perfect", moves <= self.par && !self.session.is_hinted()),
            remark: match &self.intro {
                Some(intro) if intro.leaving.is_some() => Some("lights-out-intro-done"),
                Some(_) => Some("lights-out-intro"),
                None => is_lesson.then_some("lights-out-lesson"),
            },
            is_introduction: self.intro.is_some(),
            landmarks: &[toy::DISPLAY],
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
