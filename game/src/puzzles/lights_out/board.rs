//! The script on the board: it turns presses into moves, and what happened into light and sound.

use super::{
    Celebration, Difficulty, Sounds,
    button::{Pressed, Show},
    game::LightsOutGame,
    layout::Layout,
    wiring::Changed,
};
use crate::{
    draw::{
        Stamp,
        palette::{mix, rgb},
    },
    kit::{BoardScript, Choice, Fault, MAIN_VARIANT, Outputs, Report, Start, Step},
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
    Cell,
    lights_out::SharedBoard,
    link::{Link, LinkError},
};

/// Runs a game of Lights Out on every [`super::LightButton`] in the scene.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "94e6c0a7-1f58-4b3d-8a29-d7b05f3e61c8")]
#[visit(optional)]
pub struct LightsOutBoard {
    /// Whether the lights are generated level by level, or painted on the buttons.
    pub start: InheritableVariable<Start>,
    /// Scenes with different variants keep separate progress.
    pub variant: InheritableVariable<String>,
    /// The distance from one button to the next.
    #[reflect(min_value = 0.1, max_value = 10.0, step = 0.1)]
    pub spacing: InheritableVariable<f32>,
    /// How hard generated levels are.
    pub difficulty: InheritableVariable<Difficulty>,
    /// Music and effects.
    pub sounds: InheritableVariable<Sounds>,
    /// Milliseconds of vibration for a press.
    #[reflect(min_value = 0.0, max_value = 200.0)]
    pub vibration: InheritableVariable<u32>,
    /// Seconds that a change takes to spread across the board from a press.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.01)]
    pub ripple_seconds: InheritableVariable<f32>,
    /// Seconds that a new or reset board takes to light up.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub sweep_seconds: InheritableVariable<f32>,
    /// Seconds that a hint pulses for.
    #[reflect(min_value = 0.0, max_value = 8.0, step = 0.1)]
    pub hint_seconds: InheritableVariable<f32>,
    /// The colour of the ring around a hinted button.
    pub hint_color: InheritableVariable<Color>,
    /// The wave across a solved board.
    pub celebration: InheritableVariable<Celebration>,
    /// The slab under the buttons, which the camera keeps in view.
    pub base: InheritableVariable<Handle<Node>>,
    /// The shape that marks a hinted button.
    pub hint_ring: InheritableVariable<Handle<Node>>,
    /// The particles of the celebration.
    pub sparks: InheritableVariable<Handle<Node>>,
    #[visit(skip)]
    #[reflect(hidden)]
    game: Option<LightsOutGame>,
}

impl Default for LightsOutBoard {
    fn default() -> Self {
        Self {
            start: Start::default().into(),
            variant: MAIN_VARIANT.to_owned().into(),
            spacing: 1.0.into(),
            difficulty: Difficulty::default().into(),
            sounds: Sounds::default().into(),
            vibration: 15.into(),
            ripple_seconds: 0.14.into(),
            sweep_seconds: 0.35.into(),
            hint_seconds: 2.4.into(),
            hint_color: rgb(0x2ee6ff).into(),
            celebration: Celebration::default().into(),
            base: Handle::NONE.into(),
            hint_ring: Handle::NONE.into(),
            sparks: Handle::NONE.into(),
            game: None,
        }
    }
}

impl LightsOutBoard {
    fn click(&self, game: &LightsOutGame, cell: Cell, out: &Outputs) {
        let sounds = &self.sounds;
        let pitch = if game.board().is_lit(cell) {
            sounds.on_pitch
        } else {
            sounds.off_pitch
        };
        out.services.audio.play(&sounds.click, pitch);
        spread(game, Some(cell), *self.ripple_seconds, out);
    }

    fn celebrate(&self, game: &LightsOutGame, last: Cell, out: &mut Outputs) {
        out.services.audio.play(&self.sounds.win, 1.0);
        let (layout, wave) = (&game.layout, &*self.celebration);
        for (tile, distance) in layout.grid.around(layout.grid.centre(last)) {
            let color = mix(wave.near_color, wave.far_color, distance);
            let delay = *self.ripple_seconds + distance * wave.wave_seconds;
            out.scripts
                .send_to_target(tile.node, Show::Flash { color, delay });
            out.burst(
                *self.sparks,
                layout.face(tile.cell),
                color,
                wave.sparks,
                delay,
            );
        }
    }
}

/// Brings the scene in line with the rules, in a wave from `press` or else from the first corner.
fn spread(game: &LightsOutGame, press: Option<Cell>, seconds: f32, out: &Outputs) {
    let grid = &game.layout.grid;
    for (tile, distance) in grid.around(grid.centre(press.unwrap_or_default())) {
        let (light, delay) = (game.board().light(tile.cell), distance * seconds);
        out.scripts
            .send_to_target(tile.node, Show::Light { light, delay });
    }
    out.scripts.send_global(Changed {
        layout: game.layout.clone(),
        board: game.board().clone(),
        press,
    });
}

impl BoardScript for LightsOutBoard {
    type Play = LightsOutGame;

    fn play_mut(&mut self) -> &mut Option<LightsOutGame> {
        &mut self.game
    }

    fn music(&self) -> &str {
        &self.sounds.music
    }

    fn open(
        &self,
        choice: Choice,
        previous: Option<LightsOutGame>,
        out: &mut Outputs,
    ) -> Result<LightsOutGame, Fault> {
        let layout = match previous {
            Some(game) => game.layout,
            None => Layout::read(self, out.graph)?,
        };
        let game = LightsOutGame::open(self, layout, &choice, out.services)?;
        spread(&game, None, *self.sweep_seconds, out);
        Ok(game)
    }

    fn hear(
        &self,
        game: &mut LightsOutGame,
        message: &dyn ScriptMessagePayload,
        out: &mut Outputs,
    ) -> bool {
        let Some(Pressed(node)) = message.downcast_ref() else {
            return false;
        };
        let Some(cell) = game.press(*node, &self.variant, &mut out.services.saves) else {
            return false;
        };
        out.services.vibrate(*self.vibration);
        self.click(game, cell, out);
        if game.is_won() {
            self.celebrate(game, cell, out);
        }
        true
    }

    fn step(&self, game: &mut LightsOutGame, step: Step, out: &mut Outputs) {
        let before = game.board().clone();
        if !game.session.step(&mut out.services.saves, step) {
            return;
        }
        game.hint = None;
        let press = before
            .press_that_gives(game.board())
            .filter(|_| step != Step::Reset);
        if let Some(tile) = press.and_then(|cell| game.layout.grid.tile(cell)) {
            out.scripts.send_to_target(tile.node, Show::Dip);
            self.click(game, tile.cell, out);
        } else {
            out.services.audio.play(&self.sounds.reset, 1.0);
            spread(game, None, *self.sweep_seconds, out);
        }
    }

    fn hint(&self, game: &mut LightsOutGame, out: &mut Outputs) {
        let pulse = out.services.tweens.pulses(3, *self.hint_seconds);
        game.session.note_hint(&mut out.services.saves);
        game.hint = game.board().hint().map(|cell| (cell, pulse));
        out.services.audio.play(&self.sounds.hint, 1.0);
    }

    fn share(
        &self,
        game: &LightsOutGame,
        scene: Option<&str>,
        _: &Graph,
    ) -> Result<Link, LinkError> {
        let start = game.session.history().start().clone();
        Link::new(&SharedBoard { start }, scene)
    }

    fn report(&self, game: &LightsOutGame) -> Report {
        game.report(self)
    }
}

impl ScriptTrait for LightsOutBoard {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Pressed>(ctx.handle);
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
        let mut out = Outputs::of(ctx);
        let ring = self.game.as_ref().and_then(|game| {
            let (cell, pulse) = game.hint?;
            let size = *self.spacing * (1.0 + 0.16 * out.services.tweens.pulse(&pulse));
            Some(Stamp::at(game.layout.face(cell), size, *self.hint_color))
        });
        out.stamp(*self.hint_ring, ring);
        Ok(())
    }
}
