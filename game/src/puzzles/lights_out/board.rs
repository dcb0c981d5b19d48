//! The script on the board: it turns presses into moves, and what happened into light and sound.

use super::{
    Celebration, Difficulty, HoldPreview, Sounds,
    button::{Held, Pressed, Show},
    game::LightsOutGame,
    layout::Layout,
    wiring::Changed,
};
use crate::{
    draw::{
        Stamp,
        palette::{faded, mix, rgb},
    },
    kit::{BoardScript, Choice, Fault, MAIN_VARIANT, Outputs, Report, Start, Step},
    motion::{Ease, Tweens},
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
    Cell, Rules,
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
    /// What a button that is held down shows of its press.
    pub preview: InheritableVariable<HoldPreview>,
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
            preview: HoldPreview::default().into(),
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

    /// Has the lights that the button `node` would flip lean towards that, and all others back.
    fn hold(&self, game: &mut LightsOutGame, node: Option<Handle<Node>>, out: &mut Outputs) {
        let (grid, board, delay) = (&game.layout.grid, game.board(), self.preview.delay);
        let cell = node
            .and_then(|node| grid.tile_of(node))
            .map(|tile| tile.cell);
        let after = cell.and_then(|cell| board.play(&cell).ok());
        let after = after.as_ref().map_or(board, |(after, _)| after);
        for tile in grid.tiles() {
            let change = f32::from(after.light(tile.cell)) - f32::from(board.light(tile.cell));
            let by = change.clamp(-1.0, 1.0) * self.preview.share;
            let delay = if cell.is_some() { delay } else { 0.0 };
            out.scripts
                .send_to_target(tile.node, Show::Lean { by, delay });
        }
        let entrance = Ease::Out.over(*self.ripple_seconds).after(delay);
        game.held = cell.map(|cell| (cell, out.services.tweens.start(0.0, 1.0, entrance)));
    }

    /// In the introduction, the ring always marks the next press.
    fn lead(&self, game: &mut LightsOutGame, out: &mut Outputs) {
        let is_won = game.is_won();
        if let Some(intro) = &mut game.intro {
            let tweens = &mut out.services.tweens;
            game.hint = intro
                .board
                .hint()
                .map(|cell| (cell, tweens.pulses(3, *self.hint_seconds)));
            let pause = 2.0 * self.celebration.card_delay;
            intro.leaving = intro
                .leaving
                .or_else(|| is_won.then(|| tweens.timer(pause)));
        }
    }

    fn rings(&self, game: &LightsOutGame, tweens: &Tweens) -> Vec<Stamp> {
        let ring =
            |cell, size: f32, color| Stamp::at(game.layout.face(cell), *self.spacing * size, color);
        let hint = game
            .hint
            .map(|(cell, pulse)| ring(cell, 1.0 + 0.16 * tweens.pulse(&pulse), *self.hint_color));
        let flipped = game.held.into_iter().flat_map(|(cell, entrance)| {
            let color = faded(self.preview.color, tweens.value(&entrance));
            let pressed = game.board().play(&cell).into_iter();
            pressed
                .flat_map(|(_, pressed)| pressed.toggled)
                .map(move |cell| ring(cell, 0.94, color))
        });
        flipped.chain(hint).collect()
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
        let mut game = LightsOutGame::open(self, layout, &choice, out.services)?;
        self.lead(&mut game, out);
        spread(&game, None, *self.sweep_seconds, out);
        Ok(game)
    }

    fn hear(
        &self,
        game: &mut LightsOutGame,
        message: &dyn ScriptMessagePayload,
        out: &mut Outputs,
    ) -> bool {
        if let Some(Held(node)) = message.downcast_ref() {
            self.hold(game, *node, out);
        }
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
        self.lead(game, out);
        true
    }

    fn skip(&self, game: &mut LightsOutGame, out: &mut Outputs) {
        if let Some(intro) = game.intro.take() {
            intro.end(&mut out.services.saves);
            game.hint = None;
            spread(game, None, *self.sweep_seconds, out);
        }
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
        if game.intro.is_some() {
            return self.lead(game, out);
        }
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
        ctx.message_dispatcher.subscribe_to::<Held>(ctx.handle);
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
        self.change(&mut Outputs::of(ctx), |script, game, out| {
            let leaving = game.intro.as_ref().and_then(|intro| intro.leaving);
            let is_over = leaving.is_some_and(|timer| out.services.tweens.has_ended(&timer));
            if is_over {
                script.skip(game, out);
            }
            out.stamp(*script.hint_ring, script.rings(game, &out.services.tweens));
            is_over
        });
        Ok(())
    }
}
