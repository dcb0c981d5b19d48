//! The few widgets that the bench's windows are made of. Each is known by its name.

use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{
        BuildContext, Orientation, Thickness, UiNode, UserInterface, VerticalAlignment,
        button::{ButtonBuilder, ButtonMessage},
        formatted_text::WrapMode,
        message::UiMessage,
        numeric::{NumericUpDown, NumericUpDownBuilder},
        stack_panel::StackPanelBuilder,
        text::TextBuilder,
        utils::make_simple_tooltip,
        widget::{WidgetBuilder, WidgetMessage},
    },
};
use std::ops::RangeInclusive;

pub type Widget = Handle<UiNode>;

pub fn spaced() -> WidgetBuilder {
    WidgetBuilder::new().with_margin(Thickness::uniform(3.0))
}

pub fn text(layout: WidgetBuilder, words: &str, ctx: &mut BuildContext) -> Widget {
    let text = TextBuilder::new(layout)
        .with_text(words)
        .with_wrap(WrapMode::Word);
    text.with_vertical_text_alignment(VerticalAlignment::Center)
        .build(ctx)
        .to_base()
}

pub fn button(name: &str, content: Widget, tip: &str, ctx: &mut BuildContext) -> Widget {
    let layout = spaced()
        .with_name(name)
        .with_tooltip(make_simple_tooltip(ctx, tip));
    ButtonBuilder::new(layout)
        .with_content(content)
        .build(ctx)
        .to_base()
}

/// Words that stay on one line.
pub fn label(words: &str, ctx: &mut BuildContext) -> Widget {
    let layout = spaced()
        .with_margin(Thickness::left_right(6.0))
        .with_height(22.0);
    let label = TextBuilder::new(layout).with_text(words);
    label
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(ctx)
        .to_base()
}

/// A button that shows its own name.
pub fn plain_button(name: &str, tip: &str, ctx: &mut BuildContext) -> Widget {
    button(name, label(name, ctx), tip, ctx)
}

pub fn number(
    name: &str,
    value: u32,
    range: &RangeInclusive<u32>,
    ctx: &mut BuildContext,
) -> Handle<NumericUpDown<u32>> {
    NumericUpDownBuilder::new(spaced().with_name(name).with_width(64.0).with_height(22.0))
        .with_min_value(*range.start())
        .with_max_value(*range.end())
        .with_step(1)
        .with_value(value.clamp(*range.start(), *range.end()))
        .build(ctx)
}

pub fn row(children: impl IntoIterator<Item = Widget>, ctx: &mut BuildContext) -> Widget {
    let row = StackPanelBuilder::new(WidgetBuilder::new().with_children(children));
    row.with_orientation(Orientation::Horizontal)
        .build(ctx)
        .to_base()
}

pub fn column(children: impl IntoIterator<Item = Widget>, ctx: &mut BuildContext) -> Widget {
    StackPanelBuilder::new(WidgetBuilder::new().with_children(children))
        .build(ctx)
        .to_base()
}

/// Replaces all that is in `parent`, at once, so that a second refill finds what the first put in.
pub fn refill(parent: Widget, children: Vec<Widget>, ui: &mut UserInterface) {
    for old in ui[parent].children().to_vec() {
        ui.unlink_node(old);
        ui[old].set_visibility(false);
        ui.send(old, WidgetMessage::Remove);
    }
    for child in children {
        ui.link_nodes(child, parent, false);
    }
    ui[parent].invalidate_layout();
}

/// The name of the button inside `window` that `message` says was clicked.
pub fn clicked(message: &UiMessage, window: Widget, ui: &UserInterface) -> Option<String> {
    let button = ui.try_get_node(message.destination()).ok()?;
    let is_ours = matches!(message.data(), Some(ButtonMessage::Click))
        && ui.is_node_child_of(message.destination(), window);
    is_ours.then(|| button.name().to_owned())
}
