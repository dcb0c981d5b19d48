//! The card that ends a game.

use super::{Panel, widget};
use fyrox::{
    core::{algebra::Vector2, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    gui::{Control, UiNode, UserInterface, draw::DrawingContext, message::UiMessage},
};

/// A panel that rises from the bottom of the screen. The board makes room for it.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
#[type_uuid(id = "e8a35c17-46d0-4b92-8f7e-1c9b20d6a574")]
pub struct Sheet {
    #[component(include)]
    pub panel: Panel,
    /// Seconds that it takes to rise.
    #[reflect(min_value = 0.0, max_value = 3.0, step = 0.05)]
    pub rise_seconds: f32,
    /// After a daily, seconds from its opening until the streak goes up.
    #[reflect(min_value = 0.0, max_value = 5.0, step = 0.05)]
    pub streak_seconds: f32,
}

widget!(Sheet, panel.widget);

impl Control for Sheet {
    fn measure_override(&self, ui: &UserInterface, available: Vector2<f32>) -> Vector2<f32> {
        self.panel.measure_override(ui, available)
    }

    fn arrange_override(&self, ui: &UserInterface, size: Vector2<f32>) -> Vector2<f32> {
        self.panel.arrange_override(ui, size)
    }

    fn draw(&self, ctx: &mut DrawingContext) {
        self.panel.draw(ctx);
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.panel.handle_routed_message(ui, message);
    }
}
