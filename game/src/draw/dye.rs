//! Swaps colours in a loaded scene or screen. The files are untouched.

use super::{Figure, Particles, Shape};
use fyrox::{
    asset::untyped::UntypedResource,
    core::{algebra::Vector3, color::Color, reflect::Reflect},
    graph::SceneGraph,
    graphics::gpu_program::ShaderPropertyKind,
    material::{
        MaterialProperty, MaterialResource, MaterialResourceExtension, shader::ShaderResourceKind,
    },
    scene::{Scene, node::Node},
};
use quintet_rules::looks::Swaps;
use std::{any::TypeId, collections::BTreeMap};

/// Every colour in the fields of `object`, however deep.
pub fn fields(object: &mut dyn Reflect, swaps: &Swaps) {
    let mut swap = |field: &mut dyn Reflect| {
        field.downcast_mut::<Color>(&mut |color| {
            if let Some(color) = color {
                *color = swapped(*color, swaps);
            }
        });
    };
    // A resource is shared with whatever else has loaded it.
    object.apply_recursively_mut(&mut swap, &[TypeId::of::<UntypedResource>()]);
}

/// Its ground, its nodes and their scripts, and copies of their materials.
pub fn scene(scene: &mut Scene, swaps: &Swaps) {
    if swaps.is_empty() {
        return;
    }
    let ground = &mut scene.rendering_options.clear_color;
    *ground = ground.map(|color| swapped(color, swaps));
    // One copy of each, or the nodes that share it would be drawn one by one.
    let mut copies = BTreeMap::new();
    for node in scene.graph.linear_iter_mut() {
        fields(node, swaps);
        if let Some(material) = material_of(node) {
            let copy = copies.entry(material.key());
            *material = copy.or_insert_with(|| dyed(material, swaps)).clone();
        }
    }
}

fn swapped(color: Color, swaps: &Swaps) -> Color {
    let [red, green, blue] = swaps.of([color.r, color.g, color.b]);
    Color::from_rgba(red, green, blue, color.a)
}

fn material_of(node: &mut Node) -> Option<&mut MaterialResource> {
    if node.cast::<Shape>().is_some() {
        Some(&mut node.cast_mut::<Shape>()?.material)
    } else if node.cast::<Figure>().is_some() {
        Some(&mut node.cast_mut::<Figure>()?.material)
    } else {
        Some(&mut node.cast_mut::<Particles>()?.material)
    }
}

/// A property that the material leaves unset has its shader's default.
fn dyed(original: &MaterialResource, swaps: &Swaps) -> MaterialResource {
    if !original.is_ok() || !original.data_ref().shader().is_ok() {
        return original.clone();
    }
    let copy = original.deep_copy_as_embedded();
    let shader = original.data_ref().shader().clone();
    for resource in &shader.data_ref().definition.resources {
        let ShaderResourceKind::PropertyGroup(properties) = &resource.kind else {
            continue;
        };
        for property in properties {
            let default = match property.kind {
                ShaderPropertyKind::Color { r, g, b, a } => Color::from_rgba(r, g, b, a).into(),
                ShaderPropertyKind::Vector3 { value } => value.into(),
                _ => continue,
            };
            let mut material = copy.data_ref();
            let group = material.try_get_or_insert_property_group(resource.name.clone());
            let value = group.property_ref(property.name.clone());
            let value = dyed_property(value.cloned().unwrap_or(default), swaps);
            group.set_property(property.name.clone(), value);
        }
    }
    copy
}

/// Blue's two tones are vectors, from 0 to 1.
fn dyed_property(property: MaterialProperty, swaps: &Swaps) -> MaterialProperty {
    match property {
        MaterialProperty::Color(color) => swapped(color, swaps).into(),
        MaterialProperty::Vector3(tone) => {
            let before = tone.map(|channel| (channel * 255.0).round() as u8);
            let after = Vector3::from(swaps.of(before.into()));
            if after == before {
                tone
            } else {
                after.cast::<f32>() / 255.0
            }
            .into()
        }
        other => other,
    }
}
