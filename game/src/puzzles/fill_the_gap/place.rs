//! The script on each place of the dock: it offers a piece, and carries it under the finger.

use crate::{
    draw::{
        Stamp,
        palette::{faded, mix},
    },
    kit::{Drag, Outputs, Services, grid::offset},
    motion::{Ease, Tween, Tweens},
};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        color::Color,
        pool::Handle,
        reflect::prelude::*,
        type_traits::prelude::*,
        variable::InheritableVariable,
        visitor::prelude::*,
    },
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::node::Node,
    script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait},
};
use quintet_rules::{Cell, fill_the_gap::Piece};

/// A carried piece is drawn over the other pieces.
const CARRIED_LAYERS: u8 = 10;
/// In cells. Until the finger has gone this far it is a tap, and aims at nothing.
const SLOP: f32 = 0.6;

/// One of the three places that pieces are dealt to. All of it can be grabbed.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[visit(optional)]
#[type_uuid(id = "c83f61a5-49d7-4e02-a6b8-15e7d0f4392c")]
pub struct DockPlace {
    /// Its width and depth.
    #[reflect(min_value = 1.0, max_value = 16.0, step = 0.1)]
    pub size: InheritableVariable<Vector2<f32>>,
    /// Where it stands on a screen that is wider than it is tall.
    pub landscape_position: InheritableVariable<Vector3<f32>>,
    /// How many cells a carried piece floats above the finger.
    #[reflect(min_value = 0.0, max_value = 4.0, step = 0.1)]
    pub lift: InheritableVariable<f32>,
    /// Seconds that a piece takes to rise and grow to the board's size.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub lift_seconds: InheritableVariable<f32>,
    /// Seconds that a piece takes to fly home, or to appear.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub home_seconds: InheritableVariable<f32>,
    /// What a piece that fits nowhere fades towards. Its alpha says how far.
    pub dimmed_color: InheritableVariable<Color>,
    /// The shape that is stamped once for each cell of the piece.
    pub block: InheritableVariable<Handle<Node>>,
    #[visit(skip)]
    #[reflect(hidden)]
    hand: Hand,
}

#[derive(Clone, Debug, Default)]
struct Hand {
    offer: Option<Offer>,
    resting_layer: u8,
    /// Where the finger went down, while it is down and has not left that spot.
    untravelled: Option<Vector3<f32>>,
    /// The middle of the piece when it is fully lifted.
    carried_to: Vector3<f32>,
    /// From 0 at home to 1 under the finger.
    lifted: Tween,
    size: Tween,
    dimmed: Tween,
}

/// A piece as the board wants it shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Offer {
    pub piece: Piece,
    pub color: Color,
    pub fits: bool,
    /// The side of a cell in the dock, the same in all places.
    pub docked_cell: f32,
    pub board_cell: f32,
}

/// What the board tells a place.
#[derive(Debug, ScriptMessagePayload)]
pub(super) enum Show {
    /// With a `delay`, the piece is a new one and pops in after it.
    Offer {
        offer: Option<Offer>,
        delay: Option<f32>,
    },
    FlyHome,
    /// The keyboard holds the piece, with the top left cell of its box here.
    Hover(Vector3<f32>),
}

/// What the place `.0` tells the board about its piece.
#[derive(Debug, ScriptMessagePayload)]
pub(super) struct Carried(pub Handle<Node>, pub Carry);

#[derive(Clone, Copy, Debug)]
pub(super) enum Carry {
    Taken,
    /// Where the top left cell of its box is now.
    Over(Vector3<f32>),
    Released,
    Cancelled,
}

impl Default for DockPlace {
    fn default() -> Self {
        Self {
            size: Vector2::repeat(3.3).into(),
            landscape_position: Vector3::zeros().into(),
            lift: 1.0.into(),
            lift_seconds: 0.12.into(),
            home_seconds: 0.26.into(),
            dimmed_color: Color::from_rgba(0x3a, 0x4b, 0x5e, 205).into(),
            block: Handle::NONE.into(),
            hand: Hand::default(),
        }
    }
}

/// From a piece's top left cell to its middle, in cells.
fn to_middle(piece: Piece) -> Vector3<f32> {
    offset(Cell::new(piece.rows() - 1, piece.cols() - 1)) / 2.0
}

impl DockPlace {
    fn drag(&mut self, drag: Drag, tweens: &mut Tweens) -> Option<Carry> {
        let hand = &mut self.hand;
        let Offer {
            piece, board_cell, ..
        } = hand.offer?;
        let above = Vector3::z() * (f32::from(piece.rows()) / 2.0 + *self.lift) * board_cell;
        match drag {
            Drag::Began(finger) => {
                (hand.untravelled, hand.carried_to) = (Some(finger), finger - above);
                hand.size = Tween::resting(1.0);
                tweens.steer(&mut hand.lifted, 1.0, Ease::Out.over(*self.lift_seconds));
                Some(Carry::Taken)
            }
            Drag::Moved(finger) => {
                hand.carried_to = finger - above;
                hand.untravelled
                    .take_if(|start| (finger - *start).norm() > SLOP * board_cell);
                let corner = hand.carried_to - to_middle(piece) * board_cell;
                hand.untravelled.is_none().then_some(Carry::Over(corner))
            }
            Drag::Released => Some(Carry::Released),
            Drag::Cancelled => Some(Carry::Cancelled),
        }
    }

    fn show(&mut self, show: &Show, tweens: &mut Tweens) {
        let (hand, seconds) = (&mut self.hand, *self.home_seconds);
        match *show {
            Show::FlyHome => tweens.steer(&mut hand.lifted, 0.0, Ease::Out.over(seconds)),
            Show::Hover(corner) => {
                let middle = hand
                    .offer
                    .map(|offer| to_middle(offer.piece) * offer.board_cell);
                hand.carried_to = corner + middle.unwrap_or_default();
                tweens.steer(&mut hand.lifted, 1.0, Ease::Out.over(*self.lift_seconds));
            }
            Show::Offer { offer, delay } => {
                hand.offer = offer;
                let dimmed = f32::from(offer.is_some_and(|offer| !offer.fits));
                if let Some(delay) = delay {
                    (hand.lifted, hand.dimmed) = (Tween::default(), Tween::resting(dimmed));
                    hand.size = tweens.start(0.0, 1.0, Ease::Back.over(seconds).after(delay));
                }
                tweens.steer(&mut hand.dimmed, dimmed, Ease::Out.over(seconds));
            }
        }
    }

    fn stamps(&self, offer: Offer, home: Vector3<f32>, tweens: &Tweens) -> Vec<Stamp> {
        let hand = &self.hand;
        let lifted = tweens.value(&hand.lifted);
        let middle = home.lerp(&hand.carried_to, lifted);
        let side = offer.docked_cell + (offer.board_cell - offer.docked_cell) * lifted;
        let side = side * tweens.value(&hand.size);
        let dimming = faded(*self.dimmed_color, tweens.value(&hand.dimmed));
        let color = mix(
            offer.color,
            dimming.to_opaque(),
            f32::from(dimming.a) / 255.0,
        );
        // Its blocks part a little in the air, which lets the ghost show between them.
        let block = side * (1.0 - 0.08 * lifted);
        let stamp = |cell| {
            Stamp::at(
                middle + (offset(cell) - to_middle(offer.piece)) * side,
                block,
                color,
            )
        };
        offer.piece.cells().map(stamp).collect()
    }
}

impl ScriptTrait for DockPlace {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Drag>(ctx.handle);
        ctx.message_dispatcher.subscribe_to::<Show>(ctx.handle);
        self.hand.resting_layer = Outputs::of(ctx)
            .shape(*self.block)
            .map_or(0, |block| *block.layer);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        ctx: &mut ScriptMessageContext,
    ) -> GameResult {
        let tweens = &mut Services::of(&mut ctx.plugins).tweens;
        if let Some(show) = message.downcast_ref() {
            self.show(show, tweens);
        } else if let Some(carry) = message
            .downcast_ref()
            .and_then(|drag| self.drag(*drag, tweens))
        {
            ctx.message_sender.send_global(Carried(ctx.handle, carry));
        }
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let home = ctx.scene.graph.try_get_node(ctx.handle)?.global_position();
        let mut out = Outputs::of(ctx);
        let tweens = &out.services.tweens;
        let stamps = self
            .hand
            .offer
            .map(|offer| self.stamps(offer, home, tweens));
        let rise = if tweens.value(&self.hand.lifted) > 0.0 {
            CARRIED_LAYERS
        } else {
            0
        };
        out.stamp(*self.block, stamps.into_iter().flatten());
        if let Some(block) = out.shape(*self.block) {
            *block.layer = self.hand.resting_layer.saturating_add(rise);
        }
        Ok(())
    }
}
