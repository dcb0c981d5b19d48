//! Finds the resources that a scene or a screen waits for as it loads.
//!
//! The engine looks into every field. Most belong to the part that all nodes, or all widgets,
//! share, and few of those can hold a resource.

use fyrox::{
    asset::{Resource, untyped::UntypedResource},
    core::reflect::Reflect,
    fxhash::FxHashSet,
    gui::widget::Widget,
    scene::base::Base,
};

#[expect(clippy::mutable_key_type, reason = "the engine's signature")]
pub fn collect(entity: &dyn Reflect, found: &mut FxHashSet<UntypedResource>) {
    let mut is_done = true;
    entity.as_any(&mut |any| {
        if let Some(resource) = any.downcast_ref::<UntypedResource>() {
            found.insert(resource.clone());
        } else if let Some(base) = any.downcast_ref::<Base>() {
            found.extend(base.resource().map(Resource::into_untyped));
            base.scripts().for_each(|script| collect(script, found));
        } else if let Some(widget) = any.downcast_ref::<Widget>() {
            collect(&widget.material, found);
            collect(&widget.resource, found);
            collect(&widget.style, found);
        } else {
            is_done = false;
        }
    });
    // Not within the call above, which holds the lock of a cell or a mutex.
    if !is_done {
        entity.as_inheritable_variable(&mut |variable| {
            if let Some(variable) = variable {
                collect(variable.inner_value_ref(), found);
                is_done = true;
            }
        });
    }
    if !is_done {
        each_part(entity, &mut |part| collect(part, found));
    }
}

fn each_part(entity: &dyn Reflect, visit: &mut dyn FnMut(&dyn Reflect)) {
    entity.as_array(&mut |array| {
        if let Some(array) = array {
            let items = (0..array.reflect_len()).filter_map(|index| array.reflect_index(index));
            items.for_each(&mut *visit);
        }
    });
    entity.as_hash_map(&mut |map| {
        if let Some(map) = map {
            let pairs = (0..map.reflect_len()).filter_map(|index| map.reflect_get_at(index));
            pairs.flat_map(<[_; 2]>::from).for_each(&mut *visit);
        }
    });
    entity.fields_ref(&mut |fields| {
        let values = fields.iter().map(|field| field.value);
        values.for_each(|value| visit(value.field_value_as_reflect()));
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::{
        asset::collect_used_resources,
        core::{
            reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
            visitor::prelude::*,
        },
        graph::NodeMapping,
        gui::{UserInterface, style::Style, text_box::TextBoxBuilder, widget::WidgetBuilder},
        material::{Material, MaterialResource},
        resource::model::{Model, ModelResourceExtension},
        scene::{Scene, base::BaseBuilder, sprite::SpriteBuilder},
        script::ScriptTrait,
    };
    use std::collections::HashMap;

    #[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
    #[type_uuid(id = "5d0f7c52-3a1e-4b8f-9c47-e2a6b1d80f39")]
    struct Holder {
        listed: InheritableVariable<Vec<Option<MaterialResource>>>,
        named: InheritableVariable<HashMap<String, MaterialResource>>,
    }

    impl ScriptTrait for Holder {}

    fn assert_finds(entity: &dyn Reflect, at_least: usize) {
        let (mut found, mut expected) = Default::default();
        collect(entity, &mut found);
        collect_used_resources(entity, &mut expected);
        assert!(found == expected && found.len() >= at_least);
    }

    #[test]
    fn it_finds_what_the_engine_finds_in_a_scene() {
        let material = || MaterialResource::new_embedded(Material::standard());
        let script = Holder {
            listed: vec![None, Some(material())].into(),
            named: HashMap::from([("glow".to_owned(), material())]).into(),
        };
        let sprite = SpriteBuilder::new(BaseBuilder::new().with_script(script));
        let (mut prefab, mut scene) = (Scene::new(), Scene::new());
        sprite.with_material(material()).build(&mut prefab.graph);
        Resource::new_embedded(Model::new(NodeMapping::UseHandles, prefab)).instantiate(&mut scene);
        assert_finds(&scene, 4);
    }

    #[test]
    fn it_finds_what_the_engine_finds_in_a_screen() {
        let mut ui = UserInterface::default();
        let text_box = TextBoxBuilder::new(WidgetBuilder::new()).build(&mut ui.build_ctx());
        ui[text_box].resource = Some(Resource::new_embedded(UserInterface::default()));
        ui[text_box].style = Some(Resource::new_embedded(Style::default()));
        assert_finds(&ui, 3);
    }
}
