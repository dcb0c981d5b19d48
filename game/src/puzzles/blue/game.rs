//! One level in play: joins the scene, the rules, the search and the saves.

use super::{
    BlueLevel, NAME, chapters,
    cue::Cue,
    finale::Finale,
    frame::{Frame, during},
    hand::Hand,
    keyboard::Held,
    looks::Hud,
    reel::{Lead, Reel, Shot},
    set::Set,
    sign::Signs,
    steady::Steady,
};
use crate::{
    kit::{Choice, Framing, MAIN_VARIANT, Occasion, Services, Session, Step, levels},
    motion::{Ease, Tween, Tweens},
    ui::Facts,
};
use fyrox::{core::instant::Instant, scene::graph::Graph};
use quintet_rules::{
    Phase, Rules,
    blue::{Move, Position, Refused, Search, Verdict},
};
use std::time::Duration;

/// How much of a frame the search may take, and how much while a hint waits for it.
const SEARCH_TIME: [Duration; 2] = [Duration::from_millis(4), Duration::from_millis(10)];
/// The moves that it tries between two looks at the clock.
const SEARCH_SLICE: usize = 500;

#[derive(Clone, Debug)]
pub struct BlueGame {
    pub set: Set,
    pub session: Session<Position>,
    pub level: Option<u32>,
    pub search: Search,
    pub reel: Reel,
    pub hand: Hand,
    pub steady: Steady,
    pub held: Option<Held>,
    pub finale: Finale,
    /// The level's nudge, once the bulb has been pressed.
    pub nudge: Option<String>,
    pub hint: Hint,
    pub signs: Signs,
    pub occasion: Occasion,
    /// Counts the times that the player has been urged to go back.
    pub urges: u32,
    /// What the HUD last showed.
    pub hud: Hud,
    /// From 0 to 1 as the shapes appear.
    entrance: Tween,
    /// Ends when an untouched level should show how it is played.
    invitation: Option<Tween>,
    /// How many levels are solved, for the ending.
    pub progress: Facts,
    stir: Tween,
}

#[derive(Clone, Debug, Default)]
pub enum Hint {
    #[default]
    None,
    /// It was asked for before the search had finished.
    Awaited,
    Shown(Cue),
}

impl BlueGame {
    pub fn open(script: &BlueLevel, set: Set, choice: &Choice, services: &mut Services) -> Self {
        let level = choice.level;
        let slot = (choice.occasion.slot()).unwrap_or_else(|| levels::slot(MAIN_VARIANT, level));
        let session = Session::open(services, NAME, slot, set.start.clone());
        Self {
            search: Search::new(&set.start),
            reel: Reel::resting(session.position()),
            invitation: (session.history().moves() == 0).then(|| services.tweens.timer(1.1)),
            progress: super::summary(&mut services.saves),
            set,
            session,
            level,
            hand: Hand::default(),
            steady: Steady::default(),
            held: None,
            finale: Finale::default(),
            nudge: None,
            hint: Hint::default(),
            signs: Signs::default(),
            occasion: choice.occasion.clone(),
            urges: 1,
            hud: Hud::WHOLE,
            entrance: services.tweens.start(
                0.0,
                1.0,
                Ease::Linear.over(script.timing.sweep_seconds * 1.5),
            ),
            stir: services.tweens.pulses(5, 3.0),
        }
    }

    pub fn position(&self) -> &Position {
        self.session.position()
    }

    pub fn is_won(&self) -> bool {
        self.position().phase() == Phase::Won
    }

    pub fn is_dead_end(&self) -> bool {
        self.search.verdict(self.position()) == Verdict::DeadEnd
    }

    /// Makes a move, or shows how far it got and takes that back. Says whether it was allowed.
    pub fn play(
        &mut self,
        mv: Move,
        lead: Lead,
        script: &BlueLevel,
        services: &mut Services,
    ) -> bool {
        let before = self.position().clone();
        let look = self.set.look;
        let shot = |beats: Vec<Position>| {
            let pace = look.pace(&before, beats.last().unwrap_or(&before));
            Shot {
                lead,
                ..Shot::of(mv, &before, beats, pace * script.timing.beat_seconds)
            }
        };
        let played = self.session.play(&mut services.saves, mv);
        let allowed = played.is_some();
        let shots = match played.ok_or_else(|| before.play(&mv).err().unwrap_or_default()) {
            Ok(beats) => vec![shot(beats)],
            Err(Refused { beats }) => match &beats[..] {
                [] => return false,
                [_] => vec![shot(beats.clone()), shot(beats).reversed()],
                [.., last] => vec![
                    shot(beats.clone()),
                    Shot::morph(last, &before, script.timing.sweep_seconds),
                ],
            },
        };
        self.hand = Hand::Empty;
        // Arrows go on swiping a shape for as long as it is there.
        self.held =
            (self.held).filter(|held| !self.is_won() && self.position().grip(held.part).is_some());
        self.show(shots, &mut services.tweens);
        if let (true, Some(level)) = (self.is_won(), self.level) {
            let unfinished = chapters::unfinished(services);
            super::record_win(services, level, self.session.record(0));
            if chapters::unfinished(services) != unfinished {
                self.session.note_record(&mut services.saves);
            }
            self.progress = super::summary(&mut services.saves);
        }
        allowed
    }

    /// Takes a step through the history, if there is one. A move is shown again, or backwards.
    pub fn step(&mut self, step: Step, script: &BlueLevel, services: &mut Services) -> bool {
        let before = self.position().clone();
        self.steady.cancel(&mut services.tweens);
        if !self.session.step(&mut services.saves, step) {
            return false;
        }
        let shot_between = |from: &Position, to: &Position| {
            from.moves().into_iter().find_map(|mv| {
                let (_, beats) = from.play(&mv).ok().filter(|(next, _)| next == to)?;
                Some(Shot::of(mv, from, beats, script.timing.beat_seconds))
            })
        };
        let shot = match step {
            Step::Undo => shot_between(self.position(), &before).map(Shot::reversed),
            Step::Redo => shot_between(&before, self.position()),
            Step::Reset => None,
        };
        let morph = || Shot::morph(&before, self.position(), script.timing.sweep_seconds);
        let shot = shot.unwrap_or_else(morph);
        self.hand = Hand::Empty;
        self.show(vec![shot], &mut services.tweens);
        true
    }

    /// Undoes as few moves as lead out of a dead end.
    pub fn back_out(&mut self, script: &BlueLevel, services: &mut Services) {
        let (before, search) = (self.position().clone(), &self.search);
        (self.session).rewind(&mut services.saves, |position| {
            search.verdict(position) != Verdict::DeadEnd
        });
        self.steady.cancel(&mut services.tweens);
        self.hand = Hand::Empty;
        let shot = Shot::morph(&before, self.position(), script.timing.sweep_seconds);
        self.show(vec![shot], &mut services.tweens);
    }

    /// Gives the search its share of this frame. Says whether that finished it.
    pub fn think(&mut self, tweens: &mut Tweens) -> bool {
        if self.search.is_finished() {
            return false;
        }
        let deadline =
            Instant::now() + SEARCH_TIME[usize::from(matches!(self.hint, Hint::Awaited))];
        while !self.search.is_finished() && Instant::now() < deadline {
            self.search.advance(SEARCH_SLICE);
        }
        // Keeps the game from resting.
        tweens.timer(0.01);
        self.search.is_finished()
    }

    /// Says whether the screen has changed size or shape.
    pub fn follow_view(&mut self, framing: &Framing) -> bool {
        let view = framing
            .view
            .as_ref()
            .filter(|view| **view != self.set.view)
            .cloned();
        view.map(|view| self.set.view = view).is_some()
    }

    /// Says, once, that the player has looked for a moment and has touched nothing.
    pub fn take_invitation(&mut self, tweens: &Tweens) -> bool {
        let due = self.invitation.take_if(|timer| tweens.has_ended(timer));
        due.is_some()
            && !self.steady.is_down()
            && matches!((&self.hand, &self.hint), (Hand::Empty, Hint::None))
    }

    /// Draws this moment. Says whether the HUD must change with it.
    pub fn paint(&mut self, tweens: &Tweens, graph: &mut Graph) -> bool {
        let preview = self
            .steady
            .frame(&self.set, self.session.position(), tweens);
        let frame = (preview.filter(|_| self.reel.is_still(tweens)))
            .unwrap_or_else(|| self.reel.frame(&self.set, tweens));
        let frame = Frame {
            pulls: [self.hand.pull(tweens), frame.pulls[1]],
            held: self.hand.held(),
            stir: tweens.pulse(&self.stir),
            payoff: self.finale.payoff(tweens),
            ..frame
        };
        let mut canvas = frame.paint();
        let entrance = tweens.value(&self.entrance);
        if entrance < 1.0 {
            let (centre, far) = (frame.centre(), self.set.bounds.size.norm() / 2.0);
            canvas.warp(|mark| {
                let delay = 0.4 * ((mark.at - centre).norm() / far).min(1.0);
                mark.scaled(during(entrance, delay, delay + 0.6))
            });
        }
        if let Some((finger, share)) = self.steady.wait(tweens) {
            canvas.wait(finger, share, self.set.view.dp);
        } else if let (Hint::Shown(cue), None) = (&self.hint, frame.held) {
            cue.paint(&self.set, self.position(), tweens, &mut canvas);
        } else if tweens.is_calm() && frame.held.is_none() && !self.steady.is_down() {
            self.signs
                .paint(&self.set, self.position(), tweens, &mut canvas);
        }
        let hud = self.set.look.hud(&frame);
        self.set.show(canvas, graph);
        std::mem::replace(&mut self.hud, hud) != hud
    }

    /// Sets what draws the eye moving for a few more seconds, from wherever it is.
    pub fn stir(&mut self, tweens: &mut Tweens) {
        if tweens.is_calm() {
            return;
        }
        let swung = tweens.value(&self.stir).fract();
        self.stir = tweens.start(swung, 6.0, Ease::Linear.over(0.6 * (6.0 - swung)));
    }

    fn show(&mut self, shots: Vec<Shot>, tweens: &mut Tweens) {
        self.reel.play(shots, tweens);
        self.steady.forget(self.session.position());
        (self.hint, self.invitation) = (Hint::None, None);
        self.signs = Signs::default();
        self.urges += 1;
        self.stir(tweens);
    }
}
