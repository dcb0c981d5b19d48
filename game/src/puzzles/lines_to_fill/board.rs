//! The script on the board: its settings, and how drags and commands become strokes.

use super::{
    BridgeLook, CheckpointLook, PipeLook, Sounds, game::LinesToFillGame, keyboard, tile::Dragged,
};
use crate::kit::{
    BoardScript, Choice, Drag, Fault, Keyed, MAIN_VARIANT, Opening, Outputs, Report, Request,
    Start, Step, read_file,
};
use fyrox::{
    core::{
        pool::Handle, reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    plugin::error::GameResult,
    scene::{graph::Graph, node::Node},
    script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait},
};
use quintet_rules::{
    Cell,
    lines_to_fill::{self as rules, Hint, Pack, SharedBoard},
    link::{Link, LinkError},
};

/// Runs Lines to Fill on every [`super::FloorTile`] in the scene.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[visit(optional)]
#[type_uuid(id = "d2c7f419-85e3-4b6a-90f8-a3416e0b7d52")]
pub struct LinesToFillBoard {
    /// Whether levels come from the pack and then the generator, or one is painted on the tiles.
    pub start: InheritableVariable<Start>,
    /// The path of the level pack.
    pub pack: InheritableVariable<String>,
    /// Whether generated levels follow the pack's last, or the board ends there.
    pub endless: InheritableVariable<bool>,
    /// Scenes with different variants keep separate progress.
    pub variant: InheritableVariable<String>,
    /// The distance from one tile to the next.
    #[reflect(min_value = 0.1, max_value = 10.0, step = 0.1)]
    pub spacing: InheritableVariable<f32>,
    /// How lines are drawn.
    pub pipes: InheritableVariable<PipeLook>,
    /// How bridges look and sound.
    pub bridges: InheritableVariable<BridgeLook>,
    /// How checkpoints look and sound.
    pub checkpoints: InheritableVariable<CheckpointLook>,
    /// Music and effects.
    pub sounds: InheritableVariable<Sounds>,
    /// Milliseconds of vibration for each tile that a line enters.
    #[reflect(min_value = 0.0, max_value = 200.0)]
    pub vibration: InheritableVariable<u32>,
    /// Seconds that a new level, or the burst of a won one, takes to cross the board.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub wave_seconds: InheritableVariable<f32>,
    /// Seconds that a picture's colours take to run down a filled level.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub reveal_seconds: InheritableVariable<f32>,
    /// Seconds that "Complete" shows before the next level.
    #[reflect(min_value = 0.0, max_value = 5.0, step = 0.05)]
    pub complete_seconds: InheritableVariable<f32>,
    /// How many sparks each tile throws when the level is won.
    #[reflect(min_value = 0.0, max_value = 12.0)]
    pub sparks_per_tile: InheritableVariable<u32>,
    /// Seconds that a hint pulses for.
    #[reflect(min_value = 0.0, max_value = 8.0, step = 0.1)]
    pub hint_seconds: InheritableVariable<f32>,
    /// The shape that is stamped along each line.
    pub pipe: InheritableVariable<Handle<Node>>,
    /// The shape that is stamped on starts and heads.
    pub dot: InheritableVariable<Handle<Node>>,
    /// The shape that marks where a hint points.
    pub hint_ring: InheritableVariable<Handle<Node>>,
    /// The particles of a win.
    pub sparks: InheritableVariable<Handle<Node>>,
    #[visit(skip)]
    #[reflect(hidden)]
    levels: Option<Pack>,
    #[visit(skip)]
    #[reflect(hidden)]
    game: Option<LinesToFillGame>,
}

impl Default for LinesToFillBoard {
    fn default() -> Self {
        Self {
            start: Start::default().into(),
            pack: String::new().into(),
            endless: true.into(),
            variant: MAIN_VARIANT.to_owned().into(),
            spacing: 1.0.into(),
            pipes: PipeLook::default().into(),
            bridges: BridgeLook::default().into(),
            checkpoints: CheckpointLook::default().into(),
            sounds: Sounds::default().into(),
            vibration: 10.into(),
            wave_seconds: 0.3.into(),
            reveal_seconds: 0.7.into(),
            complete_seconds: 1.0.into(),
            sparks_per_tile: 5.into(),
            hint_seconds: 2.4.into(),
            pipe: Handle::NONE.into(),
            dot: Handle::NONE.into(),
            hint_ring: Handle::NONE.into(),
            sparks: Handle::NONE.into(),
            levels: None,
            game: None,
        }
    }
}

impl LinesToFillBoard {
    /// Sounds and shows what `drag` has done to the held line.
    fn follow_drag(&self, game: &mut LinesToFillGame, drag: Drag, out: &mut Outputs) {
        if drag == Drag::Cancelled {
            game.drag = None;
        } else {
            for _ in 0..self.sound(game, out) {
                out.services.vibrate(*self.vibration);
            }
            self.cheer(game, out);
        }
        // The last tile wins at once, without waiting for the finger to lift.
        if drag == Drag::Released || game.is_won() {
            let tapped = game.drag.as_ref().and_then(rules::Drag::touched);
            // A tap changes nothing, unless it is on the ring that asks for a pull-back.
            let stroke = (game.drag.as_ref().and_then(rules::Drag::stroke)).or(game
                .marked_pull_back()
                .filter(|back| Some(back.from) == tapped));
            self.commit(game, stroke, out);
        }
        self.show(game, out);
    }

    /// Ends the drag, if any, with `stroke`.
    fn commit(&self, game: &mut LinesToFillGame, stroke: Option<rules::Stroke>, out: &mut Outputs) {
        (game.drag, game.barring) = (None, None);
        let Some(stroke) = stroke else { return };
        let line = stroke.color;
        game.commit(stroke, &self.variant, &mut out.services.saves);
        self.take_stock(game, out);
        if game.is_won() {
            self.show(game, out);
            self.celebrate(game, line, out);
            self.reveal(game, out);
        }
    }

    /// After any change of position: leads on from a win, and out of a dead end.
    fn take_stock(&self, game: &mut LinesToFillGame, out: &mut Outputs) {
        (game.hint, game.is_hint_asked) = (None, false);
        game.is_dead_end = game.board().is_dead_end();
        if game.is_dead_end {
            self.mark(game, game.board().way_back(), out);
        } else if game.is_won() && game.leads_on {
            let reveal = game.picture.as_ref().map_or(0.0, |_| *self.reveal_seconds);
            let pause = *self.wave_seconds + reveal + *self.complete_seconds;
            game.leaving = Some(out.services.tweens.timer(pause));
        }
    }

    /// Rings the cell from which `hint` is carried out.
    fn mark(&self, game: &mut LinesToFillGame, hint: Option<Hint>, out: &mut Outputs) {
        let pulse = out.services.tweens.pulses(3, *self.hint_seconds);
        game.hint = hint.map(|hint| (hint.stroke(game.board()).from, pulse));
    }
}

impl BoardScript for LinesToFillBoard {
    type Play = LinesToFillGame;

    fn play_mut(&mut self) -> &mut Option<LinesToFillGame> {
        &mut self.game
    }

    fn music(&self) -> &str {
        &self.sounds.music
    }

    fn open(
        &self,
        choice: Choice,
        _: Option<LinesToFillGame>,
        out: &mut Outputs,
    ) -> Result<LinesToFillGame, Fault> {
        let pack = self.levels.as_ref();
        let mut game = LinesToFillGame::open(self, pack, &choice, out.graph, out.services)?;
        self.take_stock(&mut game, out);
        self.lay_tiles(&mut game, out);
        self.show(&mut game, out);
        if game.is_won() {
            self.reveal(&mut game, out);
        }
        Ok(game)
    }

    fn hear(
        &self,
        game: &mut LinesToFillGame,
        message: &dyn ScriptMessagePayload,
        out: &mut Outputs,
    ) -> bool {
        let Some(&Dragged(drag)) = message.downcast_ref() else {
            return false;
        };
        match (drag, &mut game.drag) {
            (Drag::Began(point), _) => {
                let (point, ring) = (game.grid.locate(point), game.hint.map(|(cell, _)| cell));
                game.drag = rules::Drag::begin(game.session.position(), point, ring);
                (game.is_keyed, game.barring) = (false, None);
            }
            (Drag::Moved(point), Some(drawing)) => {
                let place = game.grid.locate(point);
                drawing.follow(place);
                let [row, col] = place.map(|along| along.round() as u8);
                let is_news = self.bar(game, Cell::new(row, col), out);
                if *game.board() == game.shown {
                    return is_news;
                }
            }
            (Drag::Cancelled, _) | (Drag::Released, Some(_)) => {}
            (Drag::Moved(_) | Drag::Released, None) => return false,
        }
        self.follow_drag(game, drag, out);
        true
    }

    fn key(&self, game: &mut LinesToFillGame, key: Keyed, out: &mut Outputs) {
        game.barring = None;
        if let Some(next) = keyboard::aim(game, key) {
            self.bar(game, next, out);
        }
        if let Some(drag) = keyboard::take(game, key) {
            self.follow_drag(game, drag, out);
        }
    }

    fn share(
        &self,
        game: &LinesToFillGame,
        scene: Option<&str>,
        _: &Graph,
    ) -> Result<Link, LinkError> {
        let start = game.session.history().start().clone();
        Link::new(&SharedBoard { start }, scene)
    }

    fn step(&self, game: &mut LinesToFillGame, step: Step, out: &mut Outputs) {
        game.drag = None;
        if game.session.step(&mut out.services.saves, step) {
            self.take_stock(game, out);
            if step == Step::Reset {
                out.services.audio.play(&self.sounds.reset, 1.0);
            } else {
                self.sound(game, out);
            }
            self.show(game, out);
        }
    }

    fn hint(&self, game: &mut LinesToFillGame, out: &mut Outputs) {
        // A command outruns the news that it has cancelled a drag, which comes by way of a tile.
        game.drag = None;
        let Some(hint) = game.board().hint() else {
            return out
                .services
                .stage
                .ask(Request::Remark("lines-to-fill-no-hint"));
        };
        game.session.note_hint(&mut out.services.saves);
        out.services.audio.play(&self.sounds.hint, 1.0);
        // A pull-back takes the player's work away, so it is shown before it is made.
        if matches!(hint, Hint::Extend { .. }) || game.is_hint_asked {
            self.commit(game, Some(hint.stroke(game.board())), out);
            self.cheer(game, out);
            self.mark(game, game.board().hint(), out);
        } else {
            self.mark(game, Some(hint), out);
        }
        game.is_hint_asked = game.marked_pull_back().is_some();
        self.show(game, out);
    }

    fn report(&self, game: &LinesToFillGame) -> Report {
        game.report(self)
    }
}

impl ScriptTrait for LinesToFillBoard {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Dragged>(ctx.handle);
        if *self.start == Start::Levels && !self.pack.is_empty() {
            let pack = read_file(
                ctx.resource_manager.resource_io(),
                (*self.pack).clone(),
                Pack::parse,
            );
            Self::begin_after(pack, |script, pack| script.levels = Some(pack), ctx);
        } else {
            self.begin(ctx);
        }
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
        let out = &mut Outputs::of(ctx);
        if let Some(game) = &self.game
            && game
                .leaving
                .is_some_and(|timer| out.services.tweens.has_ended(&timer))
        {
            let choice = Choice {
                level: game.level,
                ..out.services.stage.choice.clone()
            };
            self.reopen(choice.next_level(), Opening::Later, out);
        }
        let language = out.services.text.language().code;
        if (self.game.as_ref()).is_some_and(|game| game.language != language) {
            self.change(out, |_, game, _| {
                game.language = language;
                game.picture.is_some()
            });
        }
        if let Some(game) = &self.game {
            self.draw(game, out);
        }
        Ok(())
    }
}
