//! What a level's scene holds, and where things are on screen.

use super::{
    BlueLevel, BlueShape,
    canvas::Canvas,
    frame::Frame,
    looks::{Look, around},
};
use crate::{
    draw::{Figure, Mark, Point},
    kit::{Blame, Fault, View, grid::scripted},
};
use fyrox::{
    core::{math::Rect, pool::Handle},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use quintet_rules::blue::{Grip, LayoutError, Part, Position, Role, Spot};

/// The HUD's panels that levels play with, in the order of [`Landmark`].
pub const LANDMARKS: &[&str] = &["number", "hint", "reset"];
/// From one digit of the level's number to the next, in dp.
const DIGIT_WIDTH: f32 = 20.0;
/// The side of the area round a wheel's handle.
const HANDLE: f32 = 0.9;
/// A smaller level is not blown up to fill the screen.
const LEAST_SIDE: f32 = 4.3;

#[derive(Clone, Copy)]
pub enum Landmark {
    Number,
    Bulb,
    Reset,
}

/// The level's shapes. Each list is in the order of the rules' parts.
#[derive(Clone, Debug)]
pub struct Set {
    pub look: &'static dyn Look,
    pub start: Position,
    /// The figure that draws what belongs to no shape.
    level: Handle<Node>,
    pub nodes: Vec<Handle<Node>>,
    /// Unique in the level.
    pub names: Vec<String>,
    /// The figures as they are saved.
    pub figures: Vec<Mark>,
    origin: Point,
    pub spacing: f32,
    /// All that is drawn at the start, which the camera keeps in view.
    pub bounds: Rect<f32>,
    pub view: View,
}

impl Set {
    pub fn read(script: &BlueLevel, graph: &Graph) -> Result<Self, Fault> {
        let look = script.mechanic.look();
        let level = graph
            .try_get_node(*script.canvas)
            .map_err(|_| "the level has no canvas")?;
        let (origin, spacing) = (
            level.global_position().xz(),
            script.spacing.max(f32::EPSILON),
        );
        let (mut nodes, mut names, mut figures, mut parts) = (vec![], vec![], vec![], vec![]);
        for (node, shape) in scripted::<BlueShape>(graph) {
            let figure = node.cast::<Figure>();
            let mark = figure
                .ok_or_else(|| Blame(node.handle(), format!("{} is not a Figure", node.name())))?
                .mark();
            let role = (*shape.role).into();
            let cell = ((mark.at - origin) / spacing).map(|along| match role {
                Role::Control if look.has_controls_amid_cells() => along.floor() as i16,
                _ => along.round() as i16,
            });
            parts.push(Part {
                role,
                at: Spot::new(cell.x, cell.y),
                value: *shape.value,
                pattern: (*shape.pattern).clone(),
            });
            let is_taken = names.contains(&node.name_owned());
            names.push(match is_taken {
                true => format!("{} #{}", node.name(), names.len()),
                false => node.name_owned(),
            });
            nodes.push(node.handle());
            figures.push(mark);
        }
        let start =
            Position::start(script.mechanic.as_ref(), parts).map_err(|error| match error {
                LayoutError::Part(part, fault) => {
                    Fault::from(Blame(nodes[part], format!("{} {fault}", names[part])))
                }
                other => other.into(),
            })?;
        let unfitted = Rect::new(origin.x, origin.y, 0.0, 0.0);
        let mut set = Self {
            look,
            start,
            level: level.handle(),
            nodes,
            names,
            figures,
            origin,
            spacing,
            bounds: unfitted,
            view: View {
                window: unfitted,
                dp: 1.0 / 60.0,
                landmarks: Vec::new(),
            },
        };
        set.bounds = set.measure();
        set.view.window = set.bounds;
        Ok(set)
    }

    pub fn part(&self, part: usize) -> &Part {
        &self.start.layout().parts()[part]
    }

    pub fn part_of(&self, node: Handle<Node>) -> Option<usize> {
        self.nodes.iter().position(|found| *found == node)
    }

    pub fn is_backdrop(&self, part: usize) -> bool {
        self.part(part).role == Role::Backdrop
    }

    /// Where a finger finds `part`. The backdrop takes the whole screen.
    pub fn reach(&self, position: &Position, part: usize) -> Vec<Rect<f32>> {
        if self.is_backdrop(part) {
            return vec![self.view.window];
        }
        let at = self.look.place(self, position, part, position[part].at);
        let mut areas = self.look.reach(self, position, part, at);
        // Hints and the keyboard start from the first area, and a pivot cannot be turned.
        if position.grip(part) == Some(Grip::Turn) && !areas.is_empty() {
            let handle = self.look.wheel(self, position, part).handle;
            areas.insert(0, around(handle, Point::repeat(HANDLE)));
        }
        areas
    }

    /// The shapes that cover `point`, but for the backdrop.
    pub fn shapes_at(&self, position: &Position, point: Point) -> Vec<Handle<Node>> {
        let covers = |part: &usize| {
            self.reach(position, *part)
                .iter()
                .any(|area| area.contains(point))
        };
        let parts = (0..self.nodes.len())
            .filter(|part| !self.is_backdrop(*part) && self.part(*part).role != Role::Tile);
        parts.filter(covers).map(|part| self.nodes[part]).collect()
    }

    /// The middle of a cell of the grid.
    pub fn cell(&self, spot: Spot) -> Point {
        self.origin + self.span(spot)
    }

    /// A step of the grid, on the ground.
    pub fn span(&self, step: Spot) -> Point {
        Point::new(step.x.into(), step.y.into()) * self.spacing
    }

    /// Where a shape with `role` stands at `spot`: exactly where the designer put one, if at all.
    pub fn seat(&self, role: Role, spot: Spot) -> Point {
        let digits = self.start.layout().having(Role::Number);
        if let Some(digit) = self.start.find(Role::Number, spot)
            && let Some(number) = self.landmark(Landmark::Number)
        {
            let before = digits
                .iter()
                .filter(|other| self.part(**other).at.x < self.part(digit).at.x);
            let from_middle = before.count() as f32 - (digits.len() - 1) as f32 / 2.0;
            return number + Point::x() * from_middle * DIGIT_WIDTH * self.view.dp;
        }
        (self.start.find(role, spot)).map_or_else(|| self.cell(spot), |part| self.figures[part].at)
    }

    /// The middle of a part of the HUD. The editor has none.
    pub fn landmark(&self, landmark: Landmark) -> Option<Point> {
        Some((*self.view.landmarks.get(landmark as usize)?)?.center())
    }

    /// Hands each figure its share of `canvas`.
    pub fn show(&self, canvas: Canvas, graph: &mut Graph) {
        let nodes = self.nodes.iter().chain([&self.level]);
        for (node, drawing) in nodes.zip(canvas.into_drawings()) {
            if let Ok(figure) = graph.try_get_mut_of_type::<Figure>(*node) {
                figure.drawing = Some(drawing);
            }
        }
    }

    fn measure(&self) -> Rect<f32> {
        let drawings = Frame::still(self, &self.start).paint().into_drawings();
        let is_number = |part: usize| self.start.layout().having(Role::Number).contains(&part);
        let on_board = drawings.enumerate().filter(|(part, _)| !is_number(*part));
        let marks =
            on_board.flat_map(|(_, (marks, _))| marks.into_iter().map(|mark| mark.bounds()));
        let drawn = marks.reduce(|mut all, one| {
            all.extend_to_contain(one);
            all
        });
        let drawn = drawn.unwrap_or(self.bounds);
        let half = drawn.size.map(|side| (side + 0.1).max(LEAST_SIDE)) / 2.0;
        Rect::from_points(drawn.center() - half, drawn.center() + half)
    }
}
