//! How a game stands, for the screens.

use super::{FillTheGapBoard, Part, game::FillTheGapGame};
use crate::{
    kit::{Choice, Hold, Outcome, Report},
    ui::{Facts, State},
};
use quintet_rules::{Phase, Rules, fill_the_gap::Figures};

impl FillTheGapGame {
    pub fn report(&self, script: &FillTheGapBoard) -> Report {
        let held = self.held.and_then(|held| {
            (self.layout.grid.cells())
                .position(|cell| self.placement_on(held.place, cell) == Some(held))
        });
        let facts = (self.session.facts())
            .number("cleared", self.cleared)
            .number("fits", self.aim.is_some())
            .number(
                "clears",
                self.preview().map_or(0, |preview| preview.clears() as u32),
            )
            .text("rule", self.rule())
            .and(self.standing())
            .and(self.bests())
            .and(self.ending());
        Report {
            hold: held.map(Hold::at),
            variant: (*script.variant).clone(),
            choice: match self.level {
                Some(_) => Choice::level(self.level),
                None => Choice::mode(Some(self.mode)),
            },
            rated: self.level.is_some(),
            outcome: Outcome {
                score: Some(self.board().score()),
                stars: self.record().map(|record| record.stars),
                ..self.session.outcome()
            },
            facts,
            remark: self.remark(),
            landmarks: const { &[Part::ScoreBox.into_str()] },
            result_delay: *script.card_delay,
            outline: self.layout.outline.clone(),
            targets: self.targets(),
            ..self.session.report()
        }
    }

    /// What is left of a level's goal, and of its pieces.
    pub fn to_do(&self) -> [(&'static str, u32); 4] {
        let (board, goal) = (self.board(), self.board().goal().unwrap_or_default());
        [
            ("gems", goal.gems().count() as u32),
            ("panes", goal.ice().count() as u32),
            ("points", goal.score().saturating_sub(board.score())),
            ("pieces", board.pieces_left().unwrap_or(0)),
        ]
    }

    /// The figures that the extras show in the scene.
    pub fn standing(&self) -> Facts {
        let combo = self.board().combo();
        let facts = Facts::default()
            .number("multiplier", combo.map_or(1, |combo| combo.multiplier))
            .number("chances", combo.map_or(0, |combo| combo.chances));
        (self.to_do().into_iter()).fold(facts, |facts, (name, left)| facts.number(name, left))
    }

    /// The rule that help explains.
    fn rule(&self) -> &'static str {
        let board = self.board();
        match (board.goal(), board.combo(), board.shape().box_side()) {
            (Some(_), ..) => "journey",
            (_, Some(_), _) => "combo",
            (.., Some(_)) => "boxes",
            _ => "none",
        }
    }

    fn remark(&self) -> Option<&'static str> {
        let (board, history) = (self.board(), self.session.history());
        if let Some(goal) = history.start().goal() {
            let wants = (goal.gems().count(), goal.ice().count(), goal.score());
            return Some(match wants {
                _ if self.plan.as_ref().is_some_and(|plan| !plan.wins) => "fill-the-gap-no-win",
                (_, 0, 0) => "fill-the-gap-free",
                (0, _, 0) => "fill-the-gap-crack",
                (0, 0, _) => "fill-the-gap-reach",
                _ => "fill-the-gap-finish",
            });
        }
        let is_first = self.sets_records && self.bests.iter().all(|(_, best)| *best == 0);
        let is_empty = || {
            board
                .shape()
                .cells()
                .all(|cell| board.color_at(cell).is_none())
        };
        match (board.combo(), board.shape().box_side()) {
            (Some(_), _) if history.moves() > 0 && is_empty() => Some("fill-the-gap-emptied"),
            (Some(_), _) if is_first => Some("fill-the-gap-chain"),
            (_, Some(_)) if is_first => Some("fill-the-gap-box"),
            _ => None,
        }
    }

    fn bests(&self) -> Facts {
        let mut facts = Facts::default().text("mode", self.mode);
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
        facts
    }

    /// What sets a level's screens apart from those of an endless game.
    fn ending(&self) -> Facts {
        let board = self.board();
        let (is_level, is_won) = (board.goal().is_some(), board.phase() == Phase::Won);
        let leads_on = is_won && self.has_next;
        let ending = match board.pieces_left() {
            _ if is_won => "won",
            Some(0) => "spent",
            Some(_) => "stuck",
            None => "over",
        };
        // They take a replay, and only the result shows them.
        let figures = match board.phase() {
            Phase::Playing => Figures::default(),
            _ => Figures::of(self.session.history()),
        };
        Facts::default()
            .number("lines", figures.lines)
            .number("top", figures.best_move)
            .text("ending", ending)
            .number("par", board.par().unwrap_or(0))
            .part(Part::Record, State::shown_if(self.sets_records))
            .part(Part::Endless, State::shown_if(!is_level))
            .part(Part::Verdict, State::shown_if(is_level))
            .part(Part::Rating, State::shown_if(is_won))
            .part(Part::Tally, State::shown_if(!is_won))
            .part(Part::Onward, State::shown_if(leads_on))
            .part(Part::Replay, State::shown_if(leads_on))
            .part(Part::Final, State::shown_if(!leads_on))
    }
}
