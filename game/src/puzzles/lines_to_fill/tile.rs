//! The script on each tile: it is floor, wall or unused, and passes on the drags that start on it.

use crate::{
    draw::{
        Pose,
        palette::{mix, rgb},
    },
    kit::{Drag, Services},
    motion::{Ease, Tween, Tweens},
};
use fyrox::{
    core::{
        color::Color, pool::Handle, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    plugin::error::GameResult,
    scene::node::Node,
    script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait},
};
use quintet_rules::lines_to_fill::{BRIDGE, FIRST_CHECKPOINT, MAX_CHECKPOINTS};

/// A picture's tiles grow to this size, which nearly closes the gaps between them.
const PAINTED_SIZE: f32 = 1.07;

/// One cell of a Lines to Fill board. Its place in the scene decides its row and column.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[visit(optional)]
#[type_uuid(id = "8e1c5b70-3fa2-4968-b4d9-67a0c2e85f3d")]
pub struct FloorTile {
    /// What it is when the board's start is Painted: 0 a wall, 1 empty, 2 to 7 a line's start.
    #[reflect(min_value = 0.0, max_value = 7.0)]
    pub painted: InheritableVariable<u8>,
    /// Makes an empty painted tile a bridge, which lines cross once each way.
    pub bridge: InheritableVariable<bool>,
    /// Makes an empty painted tile the checkpoint with this number. 0 is none.
    #[reflect(min_value = 0.0, max_value = 9.0)]
    pub checkpoint: InheritableVariable<u8>,
    /// Its colour where a line can go.
    pub floor_color: InheritableVariable<Color>,
    /// Its colour as a wall.
    pub wall_color: InheritableVariable<Color>,
    /// Its colour while no line can reach it.
    pub stranded_color: InheritableVariable<Color>,
    /// How strongly it takes the colour of a line on it.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.01)]
    pub stain: InheritableVariable<f32>,
    /// Seconds that it takes to appear, to bounce or to change colour.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub seconds: InheritableVariable<f32>,
    /// Its shape.
    pub slab: InheritableVariable<Handle<Node>>,
    #[visit(skip)]
    #[reflect(hidden)]
    pose: Pose,
}

/// What the board tells a tile to do. Delays are in seconds.
#[derive(Clone, Copy, Debug, ScriptMessagePayload)]
pub(super) enum Show {
    Unused,
    Appear {
        wall: bool,
        delay: f32,
    },
    /// A line of this colour is on it now, or none is.
    Cover(Option<Color>),
    /// No line can reach it now, or one can again.
    Strand(bool),
    /// Takes more of its line's colour, as the level is won.
    Flood {
        delay: f32,
    },
    /// Becomes part of the level's picture, or leaves if it has no colour there.
    Paint {
        color: Option<Color>,
        delay: f32,
    },
}

/// A drag that began on some tile, for the board.
#[derive(Debug, ScriptMessagePayload)]
pub(super) struct Dragged(pub Drag);

impl Default for FloorTile {
    fn default() -> Self {
        Self {
            painted: 1.into(),
            bridge: false.into(),
            checkpoint: 0.into(),
            floor_color: rgb(0xc9d4dd).into(),
            wall_color: rgb(0x172027).into(),
            stranded_color: rgb(0xf08d8d).into(),
            stain: 0.3.into(),
            seconds: 0.28.into(),
            slab: Handle::NONE.into(),
            pose: Pose::default(),
        }
    }
}

impl FloorTile {
    /// What it is painted as, in a level's array.
    pub(super) fn number(&self) -> u8 {
        match (*self.painted, *self.bridge, *self.checkpoint) {
            (1, true, _) => BRIDGE,
            (1, _, place @ 1..=MAX_CHECKPOINTS) => FIRST_CHECKPOINT + place - 1,
            (number, ..) => number,
        }
    }

    fn show(&mut self, show: Show, tweens: &mut Tweens) {
        let (pose, seconds) = (&mut self.pose, *self.seconds);
        match show {
            Show::Unused => *pose = Pose::default(),
            Show::Appear { wall, delay } => {
                pose.color = if wall {
                    *self.wall_color
                } else {
                    *self.floor_color
                };
                pose.size = tweens.start(0.0, 1.0, Ease::Back.over(seconds).after(delay));
                pose.tint = Tween::default();
            }
            Show::Cover(line) => {
                pose.tint_color = line.unwrap_or(pose.tint_color);
                let stain = line.map_or(0.0, |_| *self.stain);
                tweens.steer(&mut pose.tint, stain, Ease::Out.over(seconds));
                if line.is_some() && tweens.has_ended(&pose.size) {
                    pose.size = tweens.start(0.86, 1.0, Ease::Back.over(seconds));
                }
            }
            Show::Strand(is_stranded) => {
                pose.tint_color = *self.stranded_color;
                tweens.steer(&mut pose.tint, is_stranded.into(), Ease::Out.over(seconds));
                if is_stranded && tweens.has_ended(&pose.size) {
                    pose.size = tweens.start(0.8, 1.0, Ease::Spring.over(2.0 * seconds));
                }
            }
            Show::Flood { delay } => {
                tweens.steer(
                    &mut pose.tint,
                    (2.0 * *self.stain).min(1.0),
                    Ease::Out.over(seconds).after(delay),
                );
            }
            Show::Paint { color: None, delay } => {
                tweens.steer(&mut pose.size, 0.0, Ease::Out.over(seconds).after(delay));
            }
            Show::Paint {
                color: Some(color),
                delay,
            } => {
                pose.color = mix(pose.color, pose.tint_color, pose.tint.target());
                pose.tint_color = color;
                pose.tint = tweens.start(0.0, 1.0, Ease::Out.over(seconds).after(delay));
                let growth = Ease::Back.over(seconds).after(delay);
                pose.size = tweens.start(pose.size.target(), PAINTED_SIZE, growth);
            }
        }
    }
}

impl ScriptTrait for FloorTile {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Drag>(ctx.handle);
        ctx.message_dispatcher.subscribe_to::<Show>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(show) = message.downcast_ref() {
            self.show(*show, &mut Services::of(&mut ctx.plugins).tweens);
        } else if let Some(drag) = message.downcast_ref() {
            ctx.message_sender.send_global(Dragged(*drag));
        }
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let tweens = &Services::of(&mut ctx.plugins).tweens;
        self.pose.apply(*self.slab, &mut ctx.scene.graph, tweens)
    }
}
