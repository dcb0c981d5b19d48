//! Puts a level into a link, and builds one out of a link or a day, shape by shape.

use super::{BlueLevel, BlueShape, set::Set};
use crate::{
    draw::{Figure, Point},
    kit::{
        Fault, Occasion,
        restage::{replace, script_mut},
    },
};
use fyrox::{
    core::algebra::{UnitQuaternion, Vector3},
    graph::SceneGraph,
    scene::graph::Graph,
};
use quintet_rules::{
    blue::{SharedBoard, SharedFigure, Spot},
    daily,
};

/// Thousandths are finer than any screen, and keep the link short.
fn rounded(length: f32) -> f32 {
    (length * 1000.0).round() / 1000.0
}

pub fn describe(script: &BlueLevel, set: &Set, graph: &Graph) -> SharedBoard {
    let origin = set.cell(Spot::default());
    let shapes = set.nodes.iter().zip(&set.names).zip(&set.figures);
    let figures = shapes.filter_map(|((node, name), mark)| {
        let figure = graph[*node].cast::<Figure>()?;
        Some(SharedFigure {
            name: name.clone(),
            form: figure.form.as_ref().to_owned(),
            ink: figure.ink.as_ref().to_owned(),
            at: (mark.at - origin).map(rounded).into(),
            size: mark.size.map(rounded).into(),
            angle: rounded(mark.angle),
        })
    });
    SharedBoard {
        start: set.start.clone(),
        figures: figures.collect(),
        spacing: set.spacing,
        nudge: (*script.nudge).clone(),
        tune: (*script.tune).clone(),
        beat_seconds: script.timing.beat_seconds,
        payoff_seconds: script.timing.payoff_seconds,
    }
}

pub fn restage(graph: &mut Graph, occasion: &Occasion) -> Result<(), Fault> {
    let Some(level) = occasion.board(daily::blue)? else {
        return Ok(());
    };
    let script = script_mut::<BlueLevel>(graph)?;
    *script.mechanic = level.start.layout().name().parse()?;
    (*script.spacing, *script.nudge, *script.tune) = (level.spacing, level.nudge, level.tune);
    script.timing.beat_seconds = level.beat_seconds;
    script.timing.payoff_seconds = level.payoff_seconds;
    let canvas = *script.canvas;
    let origin = graph.try_get_node(canvas)?.global_position();

    let parts = level.start.layout().parts();
    let nodes = replace::<BlueShape>(graph, parts.len())?;
    for ((node, part), drawn) in nodes.into_iter().zip(parts).zip(&level.figures) {
        let figure: &mut Figure = graph.try_get_mut_of_type(node)?;
        (*figure.form, *figure.ink) = (drawn.form.parse()?, drawn.ink.parse()?);
        *figure.size = Point::from(drawn.size);
        figure.set_name(&drawn.name);
        (figure.local_transform_mut())
            .set_position(origin + Vector3::new(drawn.at[0], 0.0, drawn.at[1]))
            .set_rotation(UnitQuaternion::from_axis_angle(
                &Vector3::y_axis(),
                -drawn.angle,
            ))
            .set_scale(Vector3::repeat(1.0));
        if let Some(shape) = figure.try_get_script_mut::<BlueShape>() {
            (*shape.role, *shape.value) = (part.role.into(), part.value);
            shape
                .pattern
                .set_value_and_mark_modified(part.pattern.clone());
        }
    }
    graph.update_hierarchical_data();
    Ok(())
}
