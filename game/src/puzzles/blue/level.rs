//! The script on the level: it turns gestures into moves, and what happened into sound and motion.

use super::{
    Mechanic, Sounds, Timing, arrows, chapters,
    cue::Cue,
    finale::Finale,
    game::{BlueGame, Hint},
    hand::{Hand, Release},
    reel::Lead,
    set::Set,
    shape::{Handled, Jolt},
    shared,
    steady::{Lift, Steady},
};
use crate::{
    draw::{Point, palette::rgb},
    kit::{BoardScript, Choice, Drag, Fault, Keyed, Outputs, Report, Request, Step},
};
use fyrox::{
    core::{
        color::Color, pool::Handle, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    plugin::error::GameResult,
    scene::{graph::Graph, node::Node, sound::SoundBufferResource},
    script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait},
};
use quintet_rules::{
    Rules,
    blue::{Gesture, Move, Role, Verdict},
    link::{Link, LinkError},
};

/// Runs a level of Blue on every [`super::BlueShape`] in the scene.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c5d27a19-8f40-4b6e-93a7-1e84b0f6c2d5")]
#[visit(optional)]
pub struct BlueLevel {
    /// The level's rule.
    pub mechanic: InheritableVariable<Mechanic>,
    /// What the bulb says first: a sentence, or the name of a message in en.ftl.
    pub nudge: InheritableVariable<String>,
    /// The distance from one cell to the next.
    #[reflect(min_value = 0.1, max_value = 10.0, step = 0.1)]
    pub spacing: InheritableVariable<f32>,
    /// How long things take.
    pub timing: InheritableVariable<Timing>,
    /// Music and effects.
    pub sounds: InheritableVariable<Sounds>,
    /// This level's own sound for a move, in place of the block.
    pub voice: InheritableVariable<Option<SoundBufferResource>>,
    /// Notes to play, one for each move, in semitones: 0 3 7. Empty for none.
    pub tune: InheritableVariable<String>,
    /// Milliseconds of vibration for a move.
    #[reflect(min_value = 0.0, max_value = 200.0)]
    pub vibration: InheritableVariable<u32>,
    /// The colours of the confetti.
    pub confetti_colors: InheritableVariable<Vec<Color>>,
    /// How many pieces of confetti are thrown.
    #[reflect(min_value = 0.0, max_value = 512.0)]
    pub confetti_count: InheritableVariable<u32>,
    /// The particles of the confetti.
    pub confetti: InheritableVariable<Handle<Node>>,
    /// The figure that draws beams, strings and payoffs. It stands at cell 0, 0.
    pub canvas: InheritableVariable<Handle<Node>>,
    #[visit(skip)]
    #[reflect(hidden)]
    game: Option<BlueGame>,
}

impl Default for BlueLevel {
    fn default() -> Self {
        Self {
            mechanic: Mechanic::default().into(),
            nudge: String::new().into(),
            spacing: 1.0.into(),
            timing: Timing::default().into(),
            sounds: Sounds::default().into(),
            voice: None.into(),
            tune: String::new().into(),
            vibration: 15.into(),
            confetti_colors: [0x8fb0ff, 0x002499, 0x4d7dff, 0x001566, 0x2e9bff]
                .map(rgb)
                .to_vec()
                .into(),
            confetti_count: 336.into(),
            confetti: Handle::NONE.into(),
            canvas: Handle::NONE.into(),
            game: None,
        }
    }
}

impl BlueLevel {
    fn attempt(&self, game: &mut BlueGame, mv: Move, lead: Lead, out: &mut Outputs) {
        if !game.play(mv, lead, self, out.services) {
            let (from, to) = Cue::path_of(mv, &game.set, game.position());
            return self.refuse(game, mv.part, to.unwrap_or(from), out);
        }
        out.services.vibrate(*self.vibration);
        let voice = if self.voice.is_some() {
            &*self.voice
        } else {
            &self.sounds.block
        };
        out.services.audio.play(voice, 1.0);
        let notes = self
            .tune
            .split([' ', ','])
            .filter_map(|note| note.parse::<f32>().ok());
        if let Some(note) = notes
            .cycle()
            .nth(game.session.history().moves() as usize - 1)
        {
            out.services
                .audio
                .play(&self.sounds.note, (note / 12.0).exp2());
        }
    }

    /// A refused swipe shakes what it would have moved.
    fn refuse(&self, game: &mut BlueGame, part: usize, at: Point, out: &mut Outputs) {
        game.signs.refuse(at, &mut out.services.tweens);
        out.services.audio.play(&self.sounds.refuse, 1.0);
        let position = game.position();
        let shaken: Vec<_> = match position.all(Role::Actor).next() {
            _ if !game.set.is_backdrop(part) => vec![part],
            Some(_) => position.all(Role::Actor).collect(),
            None => position.all(Role::Piece).collect(),
        };
        for part in shaken {
            out.scripts
                .send_to_target(game.set.nodes[part], Jolt::Wobble);
        }
    }

    fn release(&self, game: &mut BlueGame, out: &mut Outputs) {
        let (set, position) = (&game.set, game.session.position());
        match game.hand.release(set, position, &mut out.services.tweens) {
            Release::Move(mv, pull) => self.attempt(game, mv, Lead::pulled(Some(pull)), out),
            Release::Miss(part, point) => self.refuse(game, part, point, out),
            Release::Tap(part, point) => {
                if let Some(gesture) = arrows::tapped(set, position, part, point) {
                    return self.attempt(game, Move { part, gesture }, Lead::default(), out);
                }
                out.services.audio.play(&self.sounds.block, 0.6);
                let touched = set.shapes_at(position, point);
                if !self.invite(game, Some(part), out) {
                    self.refuse(game, part, point, out);
                } else if game.set.is_backdrop(part) {
                    touched
                        .iter()
                        .for_each(|node| out.scripts.send_to_target(*node, Jolt::Wobble));
                }
            }
            Release::Nothing => {}
        }
    }

    /// Passes on what a finger does to a shape that is held, turned or traced.
    fn steer(&self, game: &mut BlueGame, drag: Drag, out: &mut Outputs) {
        let tweens = &mut out.services.tweens;
        match drag {
            Drag::Began(_) => {}
            Drag::Moved(point) => {
                game.steady
                    .follow(point.xz(), &game.set, game.session.position())
            }
            Drag::Released => match game.steady.lift(tweens) {
                Lift::Move(mv, shown) => self.attempt(game, mv, Lead::previewed(shown), out),
                Lift::Short(part, point) => {
                    out.services.audio.play(&self.sounds.block, 0.6);
                    if !self.invite(game, Some(part), out) {
                        self.refuse(game, part, point, out);
                    }
                }
                Lift::Nothing => {}
            },
            Drag::Cancelled => {
                for _ in 0..game.steady.cancel(tweens) {
                    game.step(Step::Undo, self, out.services);
                }
            }
        }
    }

    /// Makes each move whose end a steady finger has reached. Says whether there was any.
    fn keep_up(&self, game: &mut BlueGame, out: &mut Outputs) -> bool {
        let mut has_moved = false;
        while let Some((mv, shown)) =
            game.steady
                .take_move(&game.set, game.session.position(), &out.services.tweens)
        {
            self.attempt(game, mv, Lead::previewed(shown), out);
            has_moved = true;
        }
        has_moved
    }

    /// Shows with no words how `part`, or the level, is played. Says whether there is a move to show.
    fn invite(&self, game: &mut BlueGame, part: Option<usize>, out: &mut Outputs) -> bool {
        let position = game.session.position();
        let mut moves = position.moves();
        moves.retain(|mv| part.is_none_or(|part| part == mv.part));
        // Where the level's number is a piece, the player must notice that alone.
        moves.sort_by_key(|mv| game.set.part(mv.part).role == Role::Number);
        let Some(&mv) = moves.iter().find(|mv| position.play(mv).is_ok()) else {
            return false;
        };
        game.signs.invite(mv);
        if Steady::takes(position.grip(mv.part)) {
            game.steady.tease(mv, position, &mut out.services.tweens);
            return true;
        }
        if mv.gesture != Gesture::Tap {
            game.hand = Hand::tease(&game.set, position, mv, &mut out.services.tweens);
            return true;
        }
        for (order, mv) in (0u8..).zip(&moves) {
            let delay = 0.5 * f32::from(order) / moves.len() as f32;
            out.scripts
                .send_to_target(game.set.nodes[mv.part], Jolt::Dip(delay));
        }
        true
    }

    fn point_the_way(&self, game: &mut BlueGame, out: &mut Outputs) {
        game.hint = Hint::None;
        match game.search.verdict(game.position()) {
            Verdict::Pending => game.hint = Hint::Awaited,
            Verdict::DeadEnd => game.back_out(self, out.services),
            Verdict::Unknown => out.services.stage.ask(Request::Remark("blue-no-hint")),
            Verdict::Solvable(_) => {
                if let Some(mv) = game.search.next_move(game.position()) {
                    let pulses = out.services.tweens.pulses(3, self.timing.hint_seconds);
                    game.hint = Hint::Shown(Cue { mv, pulses });
                }
            }
        }
    }

    /// Says whether the report has changed.
    fn animate(&self, game: &mut BlueGame, out: &mut Outputs) -> bool {
        let mut changed = game.follow_view(&out.services.stage.framing) | self.keep_up(game, out);
        if game.think(&mut out.services.tweens) {
            changed = true;
            if game.search.verdict(&game.set.start) == Verdict::DeadEnd {
                out.services.stage.refuse(super::UNSOLVABLE);
            } else if matches!(game.hint, Hint::Awaited) {
                self.point_the_way(game, out);
            }
        }
        if game.take_invitation(&out.services.tweens) {
            self.invite(game, None, out);
        }
        if let Some(beat) = game
            .reel
            .advance(&mut out.services.tweens)
            .filter(|_| game.set.look.is_chain())
        {
            out.services
                .audio
                .play(&self.sounds.block, (beat as f32 / 12.0).exp2());
        }
        if game.is_won() && game.reel.is_still(&out.services.tweens) {
            let before = std::mem::discriminant(&game.finale);
            let completes_chapter = game.session.is_record();
            game.finale
                .advance(self, &game.set, game.level, completes_chapter, out);
            changed |= before != std::mem::discriminant(&game.finale);
        }
        changed | game.paint(&out.services.tweens, out.graph)
    }
}

impl BoardScript for BlueLevel {
    type Play = BlueGame;

    fn play_mut(&mut self) -> &mut Option<BlueGame> {
        &mut self.game
    }

    fn music(&self) -> &str {
        &self.sounds.music
    }

    fn open(
        &self,
        choice: Choice,
        _: Option<BlueGame>,
        out: &mut Outputs,
    ) -> Result<BlueGame, Fault> {
        Ok(BlueGame::open(
            self,
            Set::read(self, out.graph)?,
            &choice,
            out.services,
        ))
    }

    fn hear(
        &self,
        game: &mut BlueGame,
        message: &dyn ScriptMessagePayload,
        out: &mut Outputs,
    ) -> bool {
        match message.downcast_ref() {
            Some(Handled::Tapped(node)) => {
                if let Some(part) = game.set.part_of(*node) {
                    self.attempt(
                        game,
                        Move {
                            part,
                            gesture: Gesture::Tap,
                        },
                        Lead::default(),
                        out,
                    );
                    // It only looks like a control, so the real ones show themselves.
                    if game.set.start.grip(part).is_none() {
                        self.invite(game, None, out);
                    }
                }
                return true;
            }
            Some(Handled::Dragged(node, Drag::Began(point))) => {
                let part = game.set.part_of(*node);
                let (position, tweens) = (game.session.position(), &mut out.services.tweens);
                game.hand = Hand::Empty;
                match part {
                    Some(part) if Steady::takes(position.grip(part)) => {
                        game.steady.press(part, point.xz(), position, tweens)
                    }
                    Some(part) => game.hand = Hand::grab(part, point.xz()),
                    None => {}
                }
                game.stir(&mut out.services.tweens);
            }
            Some(Handled::Dragged(_, drag)) if game.steady.is_down() => {
                self.steer(game, *drag, out);
                return self.keep_up(game, out) || !game.steady.is_down();
            }
            Some(Handled::Dragged(_, Drag::Moved(point))) => {
                game.hand
                    .follow(point.xz(), &game.set, game.session.position());
            }
            Some(Handled::Dragged(_, Drag::Released)) => {
                self.release(game, out);
                return true;
            }
            Some(Handled::Dragged(_, Drag::Cancelled)) => {
                game.hand.cancel(&mut out.services.tweens)
            }
            None => {}
        }
        false
    }

    fn key(&self, game: &mut BlueGame, key: Keyed, out: &mut Outputs) {
        if let Some(mv) = game.take_key(key, &mut out.services.tweens) {
            let pull = game.hand.pull(&out.services.tweens);
            game.hand.cancel(&mut out.services.tweens);
            self.attempt(game, mv, Lead::pulled(pull), out);
        }
    }

    fn press(&self, game: &mut BlueGame, id: &str, _: Option<i64>, out: &mut Outputs) {
        if let (chapters::ONWARD, Finale::Ending(level @ Some(_))) = (id, &game.finale) {
            out.services
                .stage
                .ask(Request::SwitchTo(Choice::level(*level)));
        }
    }

    fn share(&self, game: &BlueGame, _: Option<&str>, graph: &Graph) -> Result<Link, LinkError> {
        Link::new(&shared::describe(self, &game.set, graph), None)
    }

    fn step(&self, game: &mut BlueGame, step: Step, out: &mut Outputs) {
        if game.step(step, self, out.services) {
            match step {
                Step::Reset => out.services.audio.play(&self.sounds.reset, 1.0),
                Step::Undo => out.services.audio.play(&self.sounds.block, 0.8),
                Step::Redo => out.services.audio.play(&self.sounds.block, 1.0),
            }
        }
    }

    fn hint(&self, game: &mut BlueGame, out: &mut Outputs) {
        out.services.audio.play(&self.sounds.hint, 1.0);
        game.session.note_hint(&mut out.services.saves);
        if game.nudge.is_none() && !self.nudge.trim().is_empty() && !game.is_dead_end() {
            game.nudge = Some(self.nudge.trim().to_owned());
            self.invite(game, None, out);
        } else {
            self.point_the_way(game, out);
        }
    }

    fn report(&self, game: &BlueGame) -> Report {
        game.report()
    }
}

impl ScriptTrait for BlueLevel {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Handled>(ctx.handle);
        self.begin(ctx);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        self.receive(message, ctx);
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        self.change(&mut Outputs::of(ctx), Self::animate);
        Ok(())
    }
}
