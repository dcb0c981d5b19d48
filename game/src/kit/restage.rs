//! Rebuilds a scene's tiles for a board that a link or a day has brought.

use super::{
    Fault, Grid,
    grid::{offset, scripted},
};
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};
use quintet_rules::Cell;

/// Puts `count` copies of the first node that carries an `S` in place of all that do. They are
/// children of the root, and are returned in the order that the scene lists them.
pub fn replace<S: ScriptTrait>(
    graph: &mut Graph,
    count: usize,
) -> Result<Vec<Handle<Node>>, Fault> {
    let old: Vec<_> = scripted::<S>(graph)
        .map(|(node, _)| node.handle())
        .collect();
    let model = *old.first().ok_or("its scene has no tile to copy")?;
    let copy = |from: &Graph, node, to: &mut Graph| {
        from.copy_node(
            node,
            to,
            false,
            &mut |_, _| true,
            &mut |_, _| {},
            &mut |_, _, _| {},
        )
        .0
    };
    // By way of another graph, because `copy_node_inplace` copies each child twice.
    let mut shelf = Graph::new();
    let model = copy(graph, model, &mut shelf);
    let mut copies: Vec<_> = (0..count).map(|_| copy(&shelf, model, graph)).collect();
    for node in old {
        if graph.is_valid_handle(node) {
            graph.remove_node(node);
        }
    }
    copies.sort_by_key(|copy| copy.index());
    Ok(copies)
}

/// Makes the tiles that carry a `T` cover `cells`, scaled to the room that the old ones took, and
/// sets the `spacing` of the board `B` to match. Returns how much the board has grown, which is
/// never above zero.
pub fn lay_tiles<T: ScriptTrait, B: ScriptTrait>(
    graph: &mut Graph,
    spacing_of: fn(&mut B) -> &mut f32,
    cells: &[Cell],
) -> Result<Vector3<f32>, Fault> {
    let spacing = *spacing_of(script_mut(graph)?);
    // A board of a few cells is not blown up.
    let (scale, growth) = relay_tiles::<T>(graph, spacing, cells, 1.25)?;
    *spacing_of(script_mut(graph)?) *= scale;
    Ok(growth)
}

/// The same for a board that keeps its spacing itself. Also returns how much that is scaled.
pub fn relay_tiles<T: ScriptTrait>(
    graph: &mut Graph,
    spacing: f32,
    cells: &[Cell],
    most_scale: f32,
) -> Result<(f32, Vector3<f32>), Fault> {
    let old = Grid::read::<T>(graph, spacing, u8::MAX)?;
    let old_cells: Vec<_> = old.cells().collect();
    if old_cells == cells {
        return Ok((1.0, Vector3::zeros()));
    }
    let (room, needed) = (extent(&old_cells), extent(cells));
    let scale = room.xz().component_div(&needed.xz()).min().min(most_scale);
    let to_middle = |extent: Vector3<f32>| (extent - offset(Cell::new(1, 1))) * spacing / 2.0;
    let corner = old.centre(Cell::default()) + to_middle(room) - to_middle(needed) * scale;
    for (tile, cell) in replace::<T>(graph, cells.len())?.into_iter().zip(cells) {
        let transform = graph[tile].local_transform_mut();
        let size = **transform.scale() * scale;
        transform
            .set_position(corner + offset(*cell) * spacing * scale)
            .set_scale(size);
    }
    graph.update_hierarchical_data();
    Ok((scale, (needed * scale - room) * spacing))
}

/// The first script of one kind in a scene.
pub fn script_mut<S: ScriptTrait>(graph: &mut Graph) -> Result<&mut S, Fault> {
    let node = scripted::<S>(graph).next().map(|(node, _)| node.handle());
    let script = node.and_then(|node| graph[node].try_get_script_mut());
    Ok(script.ok_or("its scene has no board script")?)
}

/// Columns along X and rows along Z.
fn extent(cells: &[Cell]) -> Vector3<f32> {
    let far_corners = cells
        .iter()
        .map(|cell| offset(*cell) + offset(Cell::new(1, 1)));
    far_corners.fold(Vector3::zeros(), |extent, corner| extent.sup(&corner))
}
