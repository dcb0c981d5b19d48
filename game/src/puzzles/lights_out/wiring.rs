//! The script on `wiring.rgs`. A scene with that prefab can change the rules, and shows them.

use super::{LightButton, MarkColors, Twists, WiringSounds, layout::Layout, marks::Marks};
use crate::{
    kit::{Outputs, Services},
    motion::{Ease, Tween},
};
use fyrox::{
    core::{
        pool::Handle, reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    plugin::error::GameResult,
    scene::node::Node,
    script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait},
};
use quintet_rules::{
    Cell,
    lights_out::{Board, Pattern, States},
};

/// Gives a Lights Out board three states, wrapping edges or patterns.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5d1c8e3a-72b9-4f06-a4e1-c93b60d7f258")]
#[visit(optional)]
pub struct LightsWiring {
    /// The rules that differ from the classic game's.
    pub twists: InheritableVariable<Twists>,
    /// The colours of the marks that show them.
    pub colors: InheritableVariable<MarkColors>,
    /// What they add to a press's click.
    pub sounds: InheritableVariable<WiringSounds>,
    /// Seconds that a pulse takes from a pressed button to the lights that it flips.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub pulse_seconds: InheritableVariable<f32>,
    /// The shape that digits, patterns and arrows are drawn with.
    pub ink: InheritableVariable<Handle<Node>>,
    /// The shape that a pulse is drawn with.
    pub pulse: InheritableVariable<Handle<Node>>,
    #[visit(skip)]
    #[reflect(hidden)]
    latest: Option<(Changed, Tween)>,
}

/// Tells the wiring how the board stands, and which press led there.
#[derive(Clone, Debug, ScriptMessagePayload)]
pub(super) struct Changed {
    pub layout: Layout,
    pub board: Board,
    pub press: Option<Cell>,
}

/// A minor pentatonic scale, as the music has, with a note for each pattern.
const PATTERN_PITCHES: [f32; Pattern::ALL.len()] = [1.0, 1.189, 1.335, 1.498, 1.782];
/// By what the pressed light has become: off, on or double.
const LIGHT_PITCHES: [f32; 3] = [0.667, 1.0, 1.498];

impl Default for LightsWiring {
    fn default() -> Self {
        Self {
            twists: Twists::default().into(),
            colors: MarkColors::default().into(),
            sounds: WiringSounds::default().into(),
            pulse_seconds: 0.34.into(),
            ink: Handle::NONE.into(),
            pulse: Handle::NONE.into(),
            latest: None,
        }
    }
}

impl LightsWiring {
    fn sound(&self, board: &Board, press: Cell, services: &Services) {
        let (audio, wiring) = (&services.audio, board.shape().wiring());
        if wiring.states == States::Three {
            audio.play(
                &self.sounds.step,
                LIGHT_PITCHES[usize::from(board.light(press))],
            );
        }
        if board.shape().wraps_at(press) {
            audio.play(&self.sounds.wrap, 1.0);
        }
        if !wiring.patterns.is_empty() {
            audio.play(
                &self.sounds.pattern,
                PATTERN_PITCHES[wiring.pattern(press) as usize],
            );
        }
    }
}

impl ScriptTrait for LightsWiring {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Changed>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(changed) = message.downcast_ref::<Changed>() {
            let services = Services::of(&mut ctx.plugins);
            if let Some(press) = changed.press {
                self.sound(&changed.board, press, services);
            }
            let travel = Ease::Linear.over(*self.pulse_seconds);
            self.latest = Some((changed.clone(), services.tweens.start(0.0, 1.0, travel)));
        }
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Some((
            Changed {
                layout,
                board,
                press,
            },
            travel,
        )) = &self.latest
        else {
            return Ok(());
        };
        let mut out = Outputs::of(ctx);
        let tweens = &out.services.tweens;
        let marks = Marks::new(layout, board.shape(), *self.colors);
        let buttons = layout.grid.scripts::<LightButton>(out.graph);
        let ink = marks.ink(buttons.map(|(cell, button)| (cell, button.lamp(tweens))));
        let pulses = press.map(|press| marks.pulses(press, tweens.value(travel)));
        out.stamp(*self.ink, ink);
        out.stamp(*self.pulse, pulses.unwrap_or_default());
        Ok(())
    }
}
