//! How far past its meshes a material draws.

use fyrox::{
    core::math::aabb::AxisAlignedBoundingBox,
    graphics::gpu_program::ShaderPropertyKind,
    material::{MaterialProperty, MaterialResource, shader::ShaderResourceKind},
};

const GROUP: &str = "properties";
const NAME: &str = "reach";

/// A material whose shader does not say may draw anywhere.
#[derive(Clone, Copy)]
pub struct Reach(Option<f32>);

impl Reach {
    pub fn of(material: &MaterialResource) -> Self {
        Self(declared(material).map(f32::abs))
    }

    /// Where meshes that are within `bounds` may be drawn, unless that is anywhere.
    pub fn spread(
        self,
        mut bounds: AxisAlignedBoundingBox,
        scale: f32,
    ) -> Option<AxisAlignedBoundingBox> {
        let spread = self.0? * scale;
        let ([low], [high]) = (&mut bounds.min.data.0, &mut bounds.max.data.0);
        (low[0], low[2]) = (low[0] - spread, low[2] - spread);
        (high[0], high[2]) = (high[0] + spread, high[2] + spread);
        Some(bounds)
    }
}

fn declared(material: &MaterialResource) -> Option<f32> {
    let material = material.data_ref();
    let material = material.as_loaded_ref()?;
    let shader = material.shader().data_ref();
    let group = shader
        .as_loaded_ref()?
        .find_property_group_resource(GROUP)?;
    let ShaderResourceKind::PropertyGroup(properties) = &group.kind else {
        return None;
    };
    let declared = (properties.iter()).find(|property| property.name.as_str() == NAME)?;
    let set = (material.property_group_ref(GROUP)).and_then(|group| group.property_ref(NAME));
    match (set, &declared.kind) {
        (Some(MaterialProperty::Float(value)), _) | (_, ShaderPropertyKind::Float { value }) => {
            Some(*value)
        }
        _ => None,
    }
}
