//! Describes a screen as a tree, in place of nested widget builders.

use crate::templates::assets::load;
use anyhow::Result;
use fyrox::{
    asset::manager::ResourceManager,
    core::{algebra::Vector2, color::Color, pool::Handle},
    graph::SceneGraphNode,
    gui::{
        BuildContext, HorizontalAlignment, Thickness, UiNode, UserInterface, VerticalAlignment,
        brush::Brush,
        font::FontResource,
        formatted_text::WrapMode,
        screen::ScreenBuilder,
        text_box::{EmptyTextPlaceholder, TextBoxBuilder, TextCommitMode},
        widget::{Widget, WidgetBuilder, WidgetMaterial},
    },
};
use quintet_game::shell::{
    text::Text,
    ui::{
        facts::Facts,
        widgets::{Art, Button, Chart, Flow, Label, List, Panel, Plate, Stars},
    },
};

pub const TEXT_FONT: &str = "data/shell/fonts/text.ttf";
const ICON_FONT: &str = "data/shell/fonts/icons.ttf";
const FILLED_ICON_FONT: &str = "data/shell/fonts/icons-filled.ttf";

/// A widget that is not yet part of a screen.
pub struct Item {
    node: UiNode,
    layout: WidgetBuilder,
    children: Vec<Item>,
}

pub fn item(name: &str, node: UiNode) -> Item {
    Item {
        node,
        layout: WidgetBuilder::new()
            .with_name(name)
            .with_clip_to_bounds(false),
        children: Vec::new(),
    }
}

pub fn layers(children: impl IntoIterator<Item = Item>) -> Item {
    item("Layers", UiNode::new(Panel::default())).holding(children)
}

pub fn row(gap: f32, children: impl IntoIterator<Item = Item>) -> Item {
    layers(children).named("Row").flow(Flow::Row, gap)
}

pub fn column(gap: f32, children: impl IntoIterator<Item = Item>) -> Item {
    layers(children).named("Column").flow(Flow::Column, gap)
}

/// Empty room that takes a share of what is left over.
pub fn spacer(grow: f32) -> Item {
    layers([]).named("Spacer").grow(grow)
}

/// `id` is the action, and `label` the message that names it.
pub fn button(id: &str, label: &str, children: impl IntoIterator<Item = Item>) -> Item {
    let mut button = Button::default();
    button.label = label.into();
    item(id, UiNode::new(button)).id(id).holding(children)
}

pub fn label(message: &str, size: f32, color: Color) -> Item {
    let mut label = Label::default();
    (label.message, label.size, label.color) = (message.into(), size, color);
    item(message, UiNode::new(label))
}

pub fn icon(glyph: char, size: f32, color: Color) -> Item {
    label("", size, color)
        .named("Icon")
        .edit(|label: &mut Label| label.text = glyph.into())
}

impl Item {
    /// Changes the widget, which must be a `T`.
    pub fn edit<T: 'static>(mut self, change: impl FnOnce(&mut T)) -> Self {
        change(self.node.component_mut().expect("a widget of that type"));
        self
    }

    pub fn holding(mut self, children: impl IntoIterator<Item = Item>) -> Self {
        self.children.extend(children);
        self
    }

    /// Gives `ink` to every white label inside it, for a screen with a light ground.
    pub fn inked(mut self, ink: Color) -> Self {
        if let Some(label) = self
            .node
            .cast_mut::<Label>()
            .filter(|label| label.color == Color::WHITE)
        {
            label.color = ink;
        }
        self.children = self
            .children
            .into_iter()
            .map(|child| child.inked(ink))
            .collect();
        self
    }

    pub fn named(self, name: &str) -> Self {
        self.laid_out(|layout| layout.with_name(name))
    }

    pub fn id(self, id: &str) -> Self {
        self.named(id)
            .edit(|panel: &mut Panel| panel.id = id.into())
    }

    pub fn flow(self, flow: Flow, gap: f32) -> Self {
        self.edit(|panel: &mut Panel| (panel.flow, panel.gap) = (flow, gap))
    }

    pub fn turning(self) -> Self {
        self.edit(|panel: &mut Panel| panel.turns_in_landscape = true)
    }

    pub fn grow(self, grow: f32) -> Self {
        self.edit(|panel: &mut Panel| panel.grow = grow)
    }

    pub fn plate(self, plate: Plate) -> Self {
        self.edit(|panel: &mut Panel| panel.plate = plate)
    }

    pub fn padding(self, sides: f32, ends: f32) -> Self {
        self.edit(|panel: &mut Panel| panel.padding = thickness(sides, ends))
    }

    pub fn margin(self, sides: f32, ends: f32) -> Self {
        self.laid_out(|layout| layout.with_margin(thickness(sides, ends)))
    }

    pub fn size(self, width: f32, height: f32) -> Self {
        self.laid_out(|layout| layout.with_width(width).with_height(height))
    }

    pub fn width(self, width: f32) -> Self {
        self.laid_out(|layout| layout.with_width(width))
    }

    pub fn height(self, height: f32) -> Self {
        self.laid_out(|layout| layout.with_height(height))
    }

    pub fn at_least(self, width: f32, height: f32) -> Self {
        self.laid_out(|layout| layout.with_min_size(Vector2::new(width, height)))
    }

    pub fn at_most(self, width: f32, height: f32) -> Self {
        self.laid_out(|layout| layout.with_max_size(Vector2::new(width, height)))
    }

    pub fn across(self, alignment: HorizontalAlignment) -> Self {
        self.laid_out(|layout| layout.with_horizontal_alignment(alignment))
    }

    pub fn down(self, alignment: VerticalAlignment) -> Self {
        self.laid_out(|layout| layout.with_vertical_alignment(alignment))
    }

    pub fn left(self) -> Self {
        self.across(HorizontalAlignment::Left)
    }

    pub fn centred(self) -> Self {
        self.across(HorizontalAlignment::Center)
            .down(VerticalAlignment::Center)
    }

    fn laid_out(mut self, change: impl FnOnce(WidgetBuilder) -> WidgetBuilder) -> Self {
        self.layout = change(self.layout);
        self
    }
}

fn thickness(sides: f32, ends: f32) -> Thickness {
    Thickness {
        left: sides,
        top: ends,
        right: sides,
        bottom: ends,
    }
}

/// A phone-sized screen with `content` in its safe area.
pub fn build(content: Item, resources: &ResourceManager) -> Result<UserInterface> {
    let mut builder = Builder {
        ui: UserInterface::new(Vector2::new(390.0, 844.0)),
        resources,
        text: Text::english(),
        material: WidgetMaterial::default(),
    };
    let safe_area = builder.add(layers([content]).id("safe-area"))?;
    let screen = WidgetBuilder::new()
        .with_name("Screen")
        .with_clip_to_bounds(false);
    ScreenBuilder::new(screen.with_child(safe_area)).build(&mut builder.ui.build_ctx());
    Ok(builder.ui)
}

struct Builder<'a> {
    ui: UserInterface,
    resources: &'a ResourceManager,
    text: Text,
    /// Shared, or the file would hold a copy for every widget.
    material: WidgetMaterial,
}

impl Builder<'_> {
    fn add(
        &mut self,
        Item {
            mut node,
            layout,
            children,
        }: Item,
    ) -> Result<Handle<UiNode>> {
        let children = children.into_iter().map(|child| self.add(child));
        let mut children = children.collect::<Result<Vec<_>>>()?;
        if let Some(label) = node.cast_mut::<Label>() {
            let is_icon = label.message.is_empty();
            label.font = Some(load(
                self.resources,
                if is_icon { ICON_FONT } else { TEXT_FONT },
            )?);
            if !is_icon {
                label.text = self.text.format(&label.message, &[&samples()]);
            }
        } else if let Some(stars) = node.cast_mut::<Stars>() {
            stars.font = Some(load(self.resources, FILLED_ICON_FONT)?);
        }
        if let Some(list) = node.cast_mut::<List>() {
            list.font = Some(load(self.resources, TEXT_FONT)?);
        } else if let Some(chart) = node.cast_mut::<Chart>() {
            chart.font = Some(load(self.resources, TEXT_FONT)?);
        } else if let Some(art) = node.cast_mut::<Art>() {
            art.font = Some(load(self.resources, TEXT_FONT)?);
        }
        let mut ctx = self.ui.build_ctx();
        if node
            .cast::<Panel>()
            .is_some_and(|panel| panel.id == "text-entry")
        {
            children.push(text_box(load(self.resources, TEXT_FONT)?, &mut ctx));
        }
        let widget: &mut Widget = &mut node;
        *widget = (layout
            .with_children(children)
            .with_material(self.material.clone()))
        .build(&ctx);
        Ok(ctx.add_node(node))
    }
}

/// The engine's own text box, for the desktop.
fn text_box(font: FontResource, ctx: &mut BuildContext) -> Handle<UiNode> {
    let widget = WidgetBuilder::new()
        .with_name("TextBox")
        .with_background(Brush::Solid(Color::TRANSPARENT).into())
        .with_foreground(Brush::Solid(Color::WHITE).into());
    TextBoxBuilder::new(widget)
        .with_font(font)
        .with_font_size(17.0.into())
        .with_multiline(true)
        .with_wrap(WrapMode::Word)
        .with_vertical_text_alignment(VerticalAlignment::Top)
        .with_text_commit_mode(TextCommitMode::Immediate)
        .with_empty_text_placeholder(EmptyTextPlaceholder::None)
        .build(ctx)
        .to_base()
}

/// What the editor shows in place of the game's numbers.
fn samples() -> Facts {
    let play = [
        ("level", 1),
        ("moves", 7),
        ("par", 5),
        ("extra", 2),
        ("stars", 2),
    ];
    let scores = [("score", 1240), ("best", 3875), ("record", 0)];
    let picker = [("first", 1), ("last", 20), ("value", 12), ("solved", 7)];
    let words = [
        ("found", 3),
        ("total", 10),
        ("side", 10),
        ("usable", 12),
        ("timed", 1),
        ("played", 1),
    ];
    let days = [("day", 25), ("month", 12), ("weekday", 4), ("current", 1)];
    let journal = [("streak", 3), ("longest", 9), ("done", 2), ("figure", 12)];
    let texts = [
        ("text", "A message to the player."),
        ("mode", "fair"),
        ("title", "Diamond"),
        ("nudge", "Let four mouths meet."),
        ("theme", "Fruits"),
        ("language", "en"),
        ("time", "1:24"),
        ("year", "2026"),
        ("occasion", "daily"),
        ("puzzle", "Lights Out"),
        ("outcome", "7 moves"),
        ("caption", "Solved"),
        ("version", env!("CARGO_PKG_VERSION")),
    ];
    let facts = (texts.into_iter()).fold(Facts::default(), |facts, (name, text)| {
        facts.text(name, text)
    });
    let numbers = play
        .into_iter()
        .chain(scores)
        .chain(picker)
        .chain(words)
        .chain(days)
        .chain(journal);
    numbers.fold(facts, |facts, (name, number)| facts.number(name, number))
}
