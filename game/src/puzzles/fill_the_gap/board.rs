//! The script on the board: its settings, and how drags and commands become moves.

use super::{
    PieceFamily, Sounds,
    extras::Extras,
    game::FillTheGapGame,
    layout::Layout,
    marks,
    place::{self, Carried, Carry},
    sweep::Sweep,
};
use crate::{
    draw::palette::{pick, rgb},
    kit::{BoardScript, Choice, Fault, Keyed, MAIN_VARIANT, Outputs, Report, Step, read_file},
};
use fyrox::{
    core::{
        color::Color, pool::Handle, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    plugin::error::GameResult,
    scene::{graph::Graph, node::Node},
    script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait},
};
use quintet_rules::{
    fill_the_gap::{Mode, Pack, Placement, SharedBoard, standard_families},
    link::{Link, LinkError},
};

/// Runs a game of Fill the Gap on every [`super::Slot`] and [`super::DockPlace`] in the scene.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[visit(optional)]
#[type_uuid(id = "36b9e2d4-f07a-4851-bd63-9c24a8e5f710")]
pub struct FillTheGapBoard {
    /// Scenes with different variants keep separate games and best scores.
    pub variant: InheritableVariable<String>,
    /// The distance from one slot to the next.
    #[reflect(min_value = 0.1, max_value = 10.0, step = 0.1)]
    pub spacing: InheritableVariable<f32>,
    /// The pieces that are dealt.
    pub pieces: InheritableVariable<Vec<PieceFamily>>,
    /// The colours of blocks.
    pub colors: InheritableVariable<Vec<Color>>,
    /// What blocks turn to when the game is over.
    pub game_over_color: InheritableVariable<Color>,
    /// How many cells from a legal place a dropped piece still snaps to it.
    #[reflect(min_value = 0.5, max_value = 3.0, step = 0.05)]
    pub snap_reach: InheritableVariable<f32>,
    /// Music and effects.
    pub sounds: InheritableVariable<Sounds>,
    /// Milliseconds of vibration for a placement or a clear.
    #[reflect(min_value = 0.0, max_value = 200.0)]
    pub vibration: InheritableVariable<u32>,
    /// Seconds that a clear, or any other change, takes to cross the board.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub wave_seconds: InheritableVariable<f32>,
    /// Seconds that the light along a cleared line lasts.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub sweep_seconds: InheritableVariable<f32>,
    /// How many cubes each cleared block bursts into.
    #[reflect(min_value = 0.0, max_value = 12.0)]
    pub cubes_per_block: InheritableVariable<u32>,
    /// Seconds that a hint pulses for.
    #[reflect(min_value = 0.0, max_value = 8.0, step = 0.1)]
    pub hint_seconds: InheritableVariable<f32>,
    /// Seconds from the last move to the Game Over card.
    #[reflect(min_value = 0.0, max_value = 5.0, step = 0.05)]
    pub card_delay: InheritableVariable<f32>,
    /// The plate under the slots, which the camera keeps in view.
    pub tray: InheritableVariable<Handle<Node>>,
    /// The shape that is stamped where a piece would land.
    pub ghost: InheritableVariable<Handle<Node>>,
    /// The shape that is drawn around a line that would clear, and around a hinted piece.
    pub frame: InheritableVariable<Handle<Node>>,
    /// The shape that sweeps along a cleared line.
    pub beam: InheritableVariable<Handle<Node>>,
    /// The particles of a clear.
    pub cubes: InheritableVariable<Handle<Node>>,
    #[visit(skip)]
    #[reflect(hidden)]
    pack: Option<Pack>,
    #[visit(skip)]
    #[reflect(hidden)]
    game: Option<FillTheGapGame>,
}

impl Default for FillTheGapBoard {
    fn default() -> Self {
        let pieces: Vec<_> = standard_families()
            .into_iter()
            .map(PieceFamily::from)
            .collect();
        let colors = [0xffe23b, 0x22e0ff, 0xff3d9a, 0x8bf23c, 0xff9130, 0xb377ff].map(rgb);
        Self {
            variant: MAIN_VARIANT.to_owned().into(),
            spacing: 1.0.into(),
            pieces: pieces.into(),
            colors: colors.to_vec().into(),
            game_over_color: Color::from_rgba(0x56, 0x67, 0x7a, 225).into(),
            snap_reach: 1.2.into(),
            sounds: Sounds::default().into(),
            vibration: 20.into(),
            wave_seconds: 0.3.into(),
            sweep_seconds: 0.5.into(),
            cubes_per_block: 4.into(),
            hint_seconds: 2.4.into(),
            card_delay: 1.3.into(),
            tray: Handle::NONE.into(),
            ghost: Handle::NONE.into(),
            frame: Handle::NONE.into(),
            beam: Handle::NONE.into(),
            cubes: Handle::NONE.into(),
            pack: None,
            game: None,
        }
    }
}

impl FillTheGapBoard {
    pub(super) fn release(
        &self,
        game: &mut FillTheGapGame,
        aim: Option<Placement>,
        from: Handle<Node>,
        out: &mut Outputs,
    ) {
        let before = game.board().clone();
        let preview = aim.and_then(|aim| before.preview(aim));
        match aim.and_then(|aim| game.place(aim, &self.variant, &mut out.services.saves)) {
            Some(placed) => {
                game.sweep = preview
                    .filter(|_| placed.clears() > 0)
                    .map(|preview| Sweep {
                        lines: marks::lines(game, &preview),
                        landing: marks::area(&game.layout.grid, placed.cells.iter().copied()).0,
                        color: pick(&self.colors, placed.block.color),
                        timer: out.services.tweens.timer(*self.sweep_seconds),
                    });
                self.show_move(game, &placed, out);
                self.show_dock(game, (!placed.dealt).then_some(&before), out);
            }
            None => {
                out.services.audio.play(&self.sounds.put_back, 1.0);
                out.scripts.send_to_target(from, place::Show::FlyHome);
            }
        }
    }
}

impl BoardScript for FillTheGapBoard {
    type Play = FillTheGapGame;

    fn play_mut(&mut self) -> &mut Option<FillTheGapGame> {
        &mut self.game
    }

    fn music(&self) -> &str {
        &self.sounds.music
    }

    fn open(
        &self,
        choice: Choice,
        previous: Option<FillTheGapGame>,
        out: &mut Outputs,
    ) -> Result<FillTheGapGame, Fault> {
        let mut layout = match previous {
            Some(game) => game.layout,
            None => Layout::read(self, out.graph)?,
        };
        layout.turn(
            out.services.stage.framing.is_landscape,
            *self.tray,
            out.graph,
        );
        let pack = self.pack.as_ref();
        let game = FillTheGapGame::open(&self.variant, layout, pack, &choice, out.services)?;
        self.show_slots(&game, *self.wave_seconds, out);
        self.show_dock(&game, None, out);
        Ok(game)
    }

    fn hear(
        &self,
        game: &mut FillTheGapGame,
        message: &dyn ScriptMessagePayload,
        out: &mut Outputs,
    ) -> bool {
        let Some(&Carried(from, carry)) = message.downcast_ref() else {
            return false;
        };
        match carry {
            Carry::Taken => {
                out.services.audio.play(&self.sounds.pickup, 1.0);
                false
            }
            Carry::Over(corner) => {
                let aim = game.nearest_fit(from, corner, *self.snap_reach);
                self.aim(game, aim, out)
            }
            Carry::Released | Carry::Cancelled => {
                let aim = game.aim.filter(|_| matches!(carry, Carry::Released));
                let had_ghost = self.aim(game, None, out);
                self.release(game, aim, from, out);
                had_ghost
            }
        }
    }

    fn key(&self, game: &mut FillTheGapGame, key: Keyed, out: &mut Outputs) {
        self.take_key(game, key, out);
    }

    fn share(
        &self,
        game: &FillTheGapGame,
        scene: Option<&str>,
        _: &Graph,
    ) -> Result<Link, LinkError> {
        let board = SharedBoard {
            start: game.session.history().start().clone(),
            families: (self.pieces.iter())
                .filter_map(|family| family.to_rules().ok())
                .collect(),
            fair: game.dealer.mode == Mode::Fair,
        };
        Link::new(&board, scene)
    }

    fn step(&self, game: &mut FillTheGapGame, step: Step, out: &mut Outputs) {
        let before = game.board().clone();
        if !game.session.step(&mut out.services.saves, step) {
            return;
        }
        (game.hint, game.plan, game.cleared) = (None, None, 0);
        let (sound, seconds) = match step {
            Step::Undo => (&self.sounds.put_back, 0.0),
            Step::Redo => (&self.sounds.place, 0.0),
            Step::Reset => (&self.sounds.reset, *self.wave_seconds),
        };
        out.services.audio.play(sound, 1.0);
        self.show_slots(game, seconds, out);
        self.show_dock(game, Some(&before), out);
    }

    fn hint(&self, game: &mut FillTheGapGame, out: &mut Outputs) {
        let pulse = out.services.tweens.pulses(3, *self.hint_seconds);
        game.session.note_hint(&mut out.services.saves);
        game.hint = game.advice().map(|placement| (placement, pulse));
        out.services.audio.play(&self.sounds.hint, 1.0);
    }

    fn report(&self, game: &FillTheGapGame) -> Report {
        game.report(self)
    }
}

impl ScriptTrait for FillTheGapBoard {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Carried>(ctx.handle);
        match Extras::read(&ctx.scene.graph)
            .pack_path()
            .map(str::to_owned)
        {
            Some(path) => {
                let pack = read_file(ctx.resource_manager.resource_io(), path, Pack::parse);
                Self::begin_after(pack, |script, pack| script.pack = Some(pack), ctx);
            }
            None => self.begin(ctx),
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
        self.change(&mut Outputs::of(ctx), |script, game, out| {
            marks::draw(script, game, out);
            let landscape = out.services.stage.framing.is_landscape;
            let turned = game.layout.landscape != landscape;
            if turned {
                game.layout.turn(landscape, *script.tray, out.graph);
            }
            turned
        });
        Ok(())
    }
}
