//! The widgets of the game's `.ui` files.
//!
//! The engine's own are made for a mouse and for whole pixels. These have smooth edges and even
//! text at any density, and take their content from [`Facts`].

mod art;
mod button;
mod chart;
mod flight;
mod gauge;
mod glyphs;
mod label;
mod list;
mod panel;
mod plate;
mod sheet;
mod sketched;
mod stars;
mod wings;

pub use art::{Art, Piece};
pub use button::{Button, Role};
pub use chart::Chart;
pub use gauge::Gauge;
pub(crate) use glyphs::with_glyph;
pub use label::Label;
pub use list::List;
pub use panel::{Flow, Panel};
pub use plate::Plate;
pub(super) use plate::paint_focus;
pub use sheet::Sheet;
pub use stars::Stars;
pub use wings::{Wing, Wings};

use super::{Facts, Text, drawings::UNCLIPPED};
use crate::{
    motion::Tweens,
    platform::mirror::{Element, Lettering},
};
use fyrox::{
    core::{color::Color, math::Rect},
    gui::{
        UiNode,
        brush::Brush,
        constructor::WidgetConstructorContainer,
        draw::{CommandTexture, DrawingContext},
        widget::Widget,
    },
};

/// A widget that follows the game.
pub(super) trait Live {
    /// Takes in new facts, and invalidates its visual if they change its look.
    fn bind(&mut self, binding: &mut Binding);

    /// Runs after each layout. Says whether it must be drawn again for the room that it got.
    fn fit(&mut self) -> bool {
        false
    }

    /// Runs every frame.
    fn animate(&mut self, _tweens: &Tweens) {}

    /// Its entries in the mirror, given where it is.
    fn describe(&self, _area: Rect<f32>) -> Vec<Element> {
        Vec::new()
    }

    /// The words that it draws, with their areas in its own units.
    fn lettering(&self) -> Vec<Lettering> {
        Vec::new()
    }
}

pub(super) struct Binding<'facts, 'shell> {
    /// The screen's facts, then those of each part that the widget is inside.
    pub scopes: Vec<&'facts Facts>,
    pub text: &'shell Text,
    pub tweens: &'shell mut Tweens,
    /// Whether the screen was closed until now.
    pub opening: bool,
}

impl Binding<'_, '_> {
    fn number(&self, name: &str) -> Option<i64> {
        self.scopes.iter().rev().find_map(|facts| facts.get(name))
    }

    fn format(&self, message: &str) -> String {
        self.text.format(message, &self.scopes)
    }
}

pub(crate) fn register(constructors: &WidgetConstructorContainer) {
    constructors.add::<Art>();
    constructors.add::<Button>();
    constructors.add::<Chart>();
    constructors.add::<Gauge>();
    constructors.add::<Label>();
    constructors.add::<List>();
    constructors.add::<Panel>();
    constructors.add::<Sheet>();
    constructors.add::<Stars>();
}

#[cfg(feature = "study")]
pub(crate) fn register_editors(
    editors: &fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer,
) {
    editors.register_inheritable_enum::<Flow, _>();
    editors.register_inheritable_enum::<Role, _>();
    editors.register_inheritable_enum::<Wing, _>();
    editors.register_inheritable_inspectable::<Wings>();
    editors.register_inheritable_inspectable::<Panel>();
    editors.register_inheritable_inspectable::<Plate>();
    editors.register_inheritable_inspectable::<Piece>();
    editors.register_inheritable_vec_collection::<Piece>();
}

macro_rules! live_widgets {
    ($($widget:ty),+) => {
        pub(super) fn as_live(node: &UiNode) -> Option<&dyn Live> {
            $(if let Some(widget) = node.cast::<$widget>() {
                return Some(widget);
            })+
            None
        }

        pub(super) fn as_live_mut(node: &mut UiNode) -> Option<&mut dyn Live> {
            $(if node.cast::<$widget>().is_some() {
                return Some(node.cast_mut::<$widget>()?);
            })+
            None
        }
    };
}
live_widgets!(Art, Button, Chart, Gauge, Label, List, Stars);

/// Gives a widget its [`std::ops::Deref`] to `field` and its entry in the editor's Create menu.
macro_rules! widget {
    ($widget:ident, $($field:ident).+) => {
        impl std::ops::Deref for $widget {
            type Target = fyrox::gui::widget::Widget;

            fn deref(&self) -> &Self::Target {
                &self.$($field).+
            }
        }

        impl std::ops::DerefMut for $widget {
            fn deref_mut(&mut self) -> &mut Self::Target {
                &mut self.$($field).+
            }
        }

        impl fyrox::graph::constructor::ConstructorProvider<UiNode, UserInterface> for $widget {
            fn constructor() -> fyrox::gui::constructor::WidgetConstructor {
                fyrox::gui::constructor::WidgetConstructor::new::<Self>()
                    .with_variant(stringify!($widget), |ui| {
                        let mut ctx = ui.build_ctx();
                        let mut made = Self::default();
                        *made = fyrox::gui::widget::WidgetBuilder::new()
                            .with_name(stringify!($widget))
                            .build(&ctx);
                        ctx.add_node(UiNode::new(made)).into()
                    })
                    .with_group("Quintet")
            }
        }
    };
}
use widget;

/// Device pixels in one unit of the screen being drawn: the scale of its root.
fn pixel_scale(ctx: &DrawingContext) -> f32 {
    let transforms = ctx.transform_stack.content();
    transforms.get(1).map_or(1.0, |root| root.m11)
}

/// Ends a run of triangles that carry their own colours.
fn commit(ctx: &mut DrawingContext, widget: &Widget, texture: CommandTexture) {
    commit_within(UNCLIPPED, ctx, widget, texture);
}

fn commit_within(
    clip: Rect<f32>,
    ctx: &mut DrawingContext,
    widget: &Widget,
    texture: CommandTexture,
) {
    ctx.commit(
        clip,
        Brush::Solid(Color::WHITE),
        texture,
        &widget.material,
        None,
    );
}
