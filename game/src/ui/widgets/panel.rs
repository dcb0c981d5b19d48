//! The container that screens are laid out with.

use super::{Plate, Wing, Wings, commit, widget};
use fyrox::{
    core::{
        algebra::Vector2, math::Rect, reflect::prelude::*, type_traits::prelude::*,
        visitor::prelude::*,
    },
    gui::{
        Control, Thickness, UiNode, UserInterface,
        draw::{CommandTexture, DrawingContext},
        message::UiMessage,
        widget::Widget,
    },
};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// A plate with children in a row, in a column or on top of each other.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
#[type_uuid(id = "8d2a6b90-47c1-4e3f-a58b-2f7c9e14d0a6")]
pub struct Panel {
    pub widget: Widget,
    /// Names the panel to the game. On a button it is the action.
    pub id: String,
    /// How the children are placed.
    pub flow: Flow,
    /// Makes a row a column, and a column a row, on a screen wider than it is tall.
    pub turns_in_landscape: bool,
    /// It is left out on a screen that is lower than this. Give such a panel no id.
    #[reflect(min_value = 0.0)]
    pub least_screen_height: f32,
    /// In landscape, stands its children in three columns.
    pub wings: Wings,
    /// Which of its parent's three columns it stands in.
    pub wing: Wing,
    /// The space between children.
    #[reflect(min_value = 0.0)]
    pub gap: f32,
    /// The space around the children.
    pub padding: Thickness,
    /// Its share of the space left over in its parent's row or column, within its size limits.
    #[reflect(min_value = 0.0, step = 0.1)]
    pub grow: f32,
    /// What is drawn behind the children.
    pub plate: Plate,
}

/// How a panel places its children.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "e4b1f873-90ad-4c26-8e57-3a6d0b9c72f4")]
pub enum Flow {
    /// Each child gets the whole panel.
    #[default]
    Layers,
    Row,
    Column,
}

widget!(Panel, widget);

impl Panel {
    /// 0 for a row and 1 for a column.
    fn axis(&self, ui: &UserInterface) -> Option<usize> {
        let turned = self.turns_in_landscape && ui.screen_size().x > ui.screen_size().y;
        match self.flow {
            Flow::Layers => None,
            Flow::Row => Some(usize::from(turned)),
            Flow::Column => Some(usize::from(!turned)),
        }
    }

    fn shown<'a>(&self, ui: &'a UserInterface) -> Vec<&'a UiNode> {
        let children = self.children().iter().map(|child| &ui[*child]);
        children.filter(|child| child.visibility()).collect()
    }

    fn has_wings(&self, ui: &UserInterface) -> bool {
        self.wings.aspect > 0.0 && ui.screen_size().x > ui.screen_size().y
    }

    /// Each of the columns within `room`, with the children that stand in it.
    fn columns<'a>(
        &self,
        ui: &'a UserInterface,
        room: Vector2<f32>,
    ) -> [(Rect<f32>, Vec<&'a UiNode>); 4] {
        [Wing::Left, Wing::Middle, Wing::Right, Wing::Nowhere].map(|wing| {
            let wing_of = |child: &UiNode| {
                child
                    .query_component::<Panel>()
                    .map_or(Wing::Middle, |panel| panel.wing)
            };
            let mut children = self.shown(ui);
            children.retain(|child| wing_of(child) == wing);
            (self.wings.column(wing, room), children)
        })
    }

    /// Returns the length of the whole row or column.
    fn measure_line(
        &self,
        ui: &UserInterface,
        children: &[&UiNode],
        axis: usize,
        room: Vector2<f32>,
    ) -> f32 {
        for child in (children.iter()).filter(|child| growth(child, room[axis]) == 0.0) {
            ui.measure_node(child.handle(), with_length(room, axis, f32::INFINITY));
        }
        let lengths = self.lengths(children, axis, room[axis]);
        for (child, length) in children.iter().zip(&lengths) {
            if growth(child, room[axis]) > 0.0 {
                ui.measure_node(child.handle(), with_length(room, axis, *length));
            }
        }
        lengths.iter().sum::<f32>() + self.gaps(children)
    }

    fn arrange_line(
        &self,
        ui: &UserInterface,
        children: &[&UiNode],
        axis: usize,
        mut place: Rect<f32>,
    ) {
        for (child, length) in (children.iter()).zip(self.lengths(children, axis, place.size[axis]))
        {
            place.size[axis] = length;
            ui.arrange_node(child.handle(), &place);
            place.position[axis] += length + self.gap;
        }
    }

    fn gaps(&self, children: &[&UiNode]) -> f32 {
        self.gap * children.len().saturating_sub(1) as f32
    }

    /// The length of each child along `axis`, once those that do not grow have been measured.
    fn lengths(&self, children: &[&UiNode], axis: usize, room: f32) -> Vec<f32> {
        let fixed =
            |child: &&UiNode| (growth(child, room) == 0.0).then(|| child.desired_size()[axis]);
        let mut lengths: Vec<_> = children.iter().map(fixed).collect();
        loop {
            let spare = room - self.gaps(children) - lengths.iter().flatten().sum::<f32>();
            let open = || (0..children.len()).filter(|&index| lengths[index].is_none());
            let weights: f32 = open().map(|index| growth(children[index], room)).sum();
            let share = |index: usize| (spare * growth(children[index], room) / weights).max(0.0);
            let limited = |index: usize| {
                let child = children[index];
                share(index)
                    .min(child.max_size()[axis])
                    .max(child.min_size()[axis])
            };
            // A child that hits a limit keeps that length, and the others share again.
            match open().find(|&index| limited(index) != share(index)) {
                Some(index) => lengths[index] = Some(limited(index)),
                None => {
                    let all = lengths.iter().enumerate();
                    return all
                        .map(|(index, length)| length.unwrap_or_else(|| share(index)))
                        .collect();
                }
            }
        }
    }
}

/// Nothing grows into endless room.
fn growth(child: &UiNode, room: f32) -> f32 {
    let panel = child
        .query_component::<Panel>()
        .filter(|_| room.is_finite());
    panel.map_or(0.0, |panel| panel.grow)
}

fn with_length(mut size: Vector2<f32>, axis: usize, length: f32) -> Vector2<f32> {
    size[axis] = length;
    size
}

impl Control for Panel {
    fn measure_override(&self, ui: &UserInterface, available: Vector2<f32>) -> Vector2<f32> {
        let padding = self.padding.axes_margin();
        let room = (available - padding).map(|length| length.max(0.0));
        if self.has_wings(ui) {
            for (column, children) in self.columns(ui, room) {
                self.measure_line(ui, &children, 1, column.size);
            }
            return available;
        }
        let children = self.shown(ui);
        let largest = || {
            (children.iter()).fold(Vector2::zeros(), |size, child| {
                size.sup(&child.desired_size())
            })
        };
        let Some(axis) = self.axis(ui) else {
            for child in &children {
                ui.measure_node(child.handle(), room);
            }
            return largest() + padding;
        };
        let length = self.measure_line(ui, &children, axis, room);
        with_length(largest(), axis, length) + padding
    }

    fn arrange_override(&self, ui: &UserInterface, size: Vector2<f32>) -> Vector2<f32> {
        let place = Rect {
            position: self.padding.offset(),
            size: (size - self.padding.axes_margin()).map(|length| length.max(0.0)),
        };
        if self.has_wings(ui) {
            for (mut column, children) in self.columns(ui, place.size) {
                let lengths = self.lengths(&children, 1, column.h());
                let length = lengths.iter().sum::<f32>() + self.gaps(&children);
                // Level with the middle of the board, if that is clear of the corner.
                column.position.y = ((place.h() - length) / 2.0).round().max(column.y());
                self.arrange_line(ui, &children, 1, column.translate(place.position));
            }
        } else if let Some(axis) = self.axis(ui) {
            self.arrange_line(ui, &self.shown(ui), axis, place);
        } else {
            for child in self.shown(ui) {
                ui.arrange_node(child.handle(), &place);
            }
        }
        size
    }

    fn draw(&self, ctx: &mut DrawingContext) {
        self.plate.paint(ctx, self.bounding_rect());
        commit(ctx, self, CommandTexture::None);
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
