//! The script on `toy.rgs`: the handheld's case, which grows round the board and the HUD's display.

use super::{layout::Layout, wiring::Changed};
use crate::{
    draw::{Stamp, palette::rgb},
    kit::{Outputs, View},
};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        color::Color,
        math::Rect,
        pool::Handle,
        reflect::prelude::*,
        type_traits::prelude::*,
        variable::InheritableVariable,
        visitor::prelude::*,
    },
    plugin::error::GameResult,
    scene::node::Node,
    script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait},
};

/// The HUD's panel that the case surrounds.
pub const DISPLAY: &str = "display";

/// How far the case's mesh reaches from its middle, before it is stretched.
const RADIUS: f32 = 0.5;
/// The case is this much below the tray, and what is moulded into it lies in between.
const DEPTH: f32 = 0.06;
const SLOTS: u8 = 5;
/// In dp, across and along. The display keeps its size when the board shrinks beside a result, so
/// the plastic round it must too.
const LEAST_BEZEL: Vector2<f32> = Vector2::new(16.0, 34.0);

/// Puts a Lights Out board into a case.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a39e07c4-15b8-4d6f-92c1-7e40d8b5f26a")]
#[visit(optional)]
pub struct LightsToy {
    /// The colour of the plastic.
    pub color: InheritableVariable<Color>,
    /// The colour of the speaker's slots.
    pub slot_color: InheritableVariable<Color>,
    /// The colours of the stripes beside them.
    pub stripes: InheritableVariable<Vec<Color>>,
    /// The plastic around the tray and the display.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.05)]
    pub rim: InheritableVariable<f32>,
    /// The further plastic in front of the tray, which holds the speaker.
    #[reflect(min_value = 0.0, max_value = 3.0, step = 0.05)]
    pub chin: InheritableVariable<f32>,
    /// The shape that the case and its mouldings are stamped with.
    pub plastic: InheritableVariable<Handle<Node>>,
    #[visit(skip)]
    #[reflect(hidden)]
    case: Option<Rect<f32>>,
}

impl Default for LightsToy {
    fn default() -> Self {
        Self {
            color: rgb(0x7a35e8).into(),
            slot_color: rgb(0x1d0a40).into(),
            stripes: [0xff3dc8, 0xffb21e, 0x2ee6ff].map(rgb).to_vec().into(),
            rim: 0.26.into(),
            chin: 0.62.into(),
            plastic: Handle::NONE.into(),
            case: None,
        }
    }
}

impl LightsToy {
    /// The least that it takes on the ground, round a board with this `outline`.
    pub(super) fn case(&self, outline: &[Vector3<f32>]) -> Rect<f32> {
        let [low, high] = [Vector2::inf, Vector2::sup].map(|pick| {
            let corners = outline.iter().map(|corner| corner.xz());
            corners.reduce(|a, b| pick(&a, &b)).unwrap_or_default()
        });
        let mut case = Rect::from_points(low, high).inflate(*self.rim, *self.rim);
        case.size.y += *self.chin;
        case
    }

    /// The display, with the plastic that surrounds it.
    fn bezel(&self, view: &View) -> Option<Rect<f32>> {
        let rim = Vector2::new(0.5 * *self.rim, 0.4 + 0.6 * *self.rim);
        let rim = rim.sup(&(LEAST_BEZEL * view.dp));
        Some((*view.landmarks.first()?)?.inflate(rim.x, rim.y))
    }

    pub(super) fn stamps(&self, case: Rect<f32>, bezel: Option<Rect<f32>>) -> Vec<Stamp> {
        let mut body = case;
        if let Some(bezel) = bezel {
            // The same on both sides, for a display that stands beside the board.
            let reach = (bezel.center().x - case.center().x).abs() + bezel.w() / 2.0;
            body.extend_to_contain(Rect::new(
                case.center().x - reach,
                bezel.y(),
                2.0 * reach,
                bezel.h(),
            ));
        }
        let slab = |area: Rect<f32>, height: f32, scale: f32, color| {
            let (centre, size) = (area.center(), area.size);
            let size = Vector3::new(size.x, 0.0, size.y);
            Stamp::filling(Vector3::new(centre.x, height, centre.y), size, scale, color)
        };
        let (front, chin) = (
            case.y() + case.h() - *self.rim - 0.42 * *self.chin,
            *self.chin,
        );
        let moulding = |x: f32, size: Vector2<f32>, color| {
            let area = Rect::new(x, front - size.y / 2.0, size.x, size.y);
            slab(area, -DEPTH / 2.0, size.min() / RADIUS / 2.0, color)
        };
        let (left, right) = (case.x() + 0.75, case.x() + case.w() - 0.75);
        let slots = (0..SLOTS).map(|slot| {
            let x = right - 0.24 * f32::from(slot) - 0.11;
            moulding(x, Vector2::new(0.11, 0.62 * chin), *self.slot_color)
        });
        let stripes = (0u8..).zip(self.stripes.iter()).map(|(stripe, color)| {
            let x = left + 0.56 * f32::from(stripe);
            moulding(x, Vector2::new(0.46, 0.24 * chin), *color)
        });
        // From front to back, so that no pixel is shaded twice.
        (slots.chain(stripes))
            .chain([slab(body, -DEPTH, 1.5, *self.color)])
            .collect()
    }
}

impl ScriptTrait for LightsToy {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        ctx.message_dispatcher.subscribe_to::<Changed>(ctx.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        _: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(Changed {
            layout: Layout { case, .. },
            ..
        }) = message.downcast_ref()
        {
            self.case = *case;
        }
        Ok(())
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let mut out = Outputs::of(ctx);
        let view = out.services.stage.framing.view.as_ref();
        let bezel = view.and_then(|view| self.bezel(view));
        let stamps = self.case.map(|case| self.stamps(case, bezel));
        out.stamp(*self.plastic, stamps.unwrap_or_default());
        Ok(())
    }
}
