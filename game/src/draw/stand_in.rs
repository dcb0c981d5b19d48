//! What the published game loads in place of a node that it lacks.

use super::scene_node;
use fyrox::{
    core::{
        math::aabb::AxisAlignedBoundingBox, reflect::prelude::*, type_traits::prelude::*,
        visitor::prelude::*,
    },
    scene::{
        base::Base,
        node::{Node, NodeTrait},
    },
};

/// It has the node's name, place, children and scripts, and does nothing itself.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "0c6b1f5e-7d24-4a93-b8e0-52f9a3d7c614")]
#[visit(optional)]
pub struct StandIn {
    base: Base,
}

scene_node!(StandIn);

impl NodeTrait for StandIn {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.local_bounding_box()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.world_bounding_box()
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }
}
