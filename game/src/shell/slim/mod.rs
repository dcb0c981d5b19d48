//! The engine's nodes and widgets that the published game has.
//!
//! The build cuts the engine's own list of constructors (see `xtask/src/cuts`), so what is not
//! named here is not downloaded. It loads as something inert, which keeps its children.

mod resources;
mod shaders;
mod swaps;

pub(super) use shaders::read_postponed;

use crate::{draw::StandIn, ui::widgets::Panel};
use fyrox::{
    core::{type_traits::TypeUuidProvider, uuid::Uuid},
    engine::Engine,
    graph::constructor::{GraphNodeConstructor, GraphNodeConstructorContainer},
    gui::{
        UiNode, UserInterface, canvas::Canvas, constructor::WidgetConstructor, screen::Screen,
        text_box::TextBox,
    },
    scene::{
        camera::Camera,
        graph::Graph,
        light::{directional::DirectionalLight, point::PointLight, spot::SpotLight},
        mesh::Mesh,
        node::{Node, constructor::NodeConstructor},
        pivot::Pivot,
        sprite::Sprite,
    },
};

type Kept<N, C> = Vec<(Uuid, GraphNodeConstructor<N, C>)>;

macro_rules! kept {
    ($($kind:ty),+) => {
        vec![$((<$kind>::type_uuid(), GraphNodeConstructor::new::<$kind>())),+]
    };
}

fn nodes() -> Kept<Node, Graph> {
    kept![
        Camera,
        DirectionalLight,
        Mesh,
        Pivot,
        PointLight,
        SpotLight,
        Sprite
    ]
}

fn widgets() -> Kept<UiNode, UserInterface> {
    kept![Canvas, Screen, TextBox]
}

/// Call it before the game registers its own.
pub(super) fn apply(engine: &Engine) {
    let all_nodes = &engine.serialization_context.node_constructors;
    replace(all_nodes, nodes(), NodeConstructor::new::<StandIn>);
    let all_widgets = &engine.widget_constructors;
    replace(all_widgets, widgets(), WidgetConstructor::new::<Panel>);
}

fn replace<N, C>(
    all: &GraphNodeConstructorContainer<N, C>,
    kept: Kept<N, C>,
    stand_in: fn() -> GraphNodeConstructor<N, C>,
) {
    let mut all = all.map();
    all.values_mut().for_each(|known| *known = stand_in());
    all.extend(kept);
}

/// Whether the published game lacks a node or a widget of the type `id`.
#[cfg(feature = "study")]
pub fn is_left_out(id: Uuid) -> bool {
    use fyrox::{
        gui::constructor::new_widget_constructor_container,
        scene::node::constructor::new_node_constructor_container,
    };
    use std::{collections::BTreeSet, sync::LazyLock};

    fn others<N, C>(all: GraphNodeConstructorContainer<N, C>, kept: Kept<N, C>) -> Vec<Uuid> {
        kept.iter().for_each(|(id, _)| all.remove(*id));
        all.map().keys().copied().collect()
    }
    static LEFT_OUT: LazyLock<BTreeSet<Uuid>> = LazyLock::new(|| {
        let nodes = others(new_node_constructor_container(), nodes());
        let widgets = others(new_widget_constructor_container(), widgets());
        nodes.into_iter().chain(widgets).collect()
    });
    LEFT_OUT.contains(&id)
}
