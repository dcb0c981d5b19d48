//! The files that templates refer to.

use anyhow::{Result, anyhow};
use fyrox::{
    asset::{Resource, TypedResourceData, manager::ResourceManager},
    core::futures::executor::block_on,
    material::{Material, MaterialResource},
    scene::mesh::surface::{SurfaceData, SurfaceResource},
};
use std::{fs, path::Path};

pub fn load<T: TypedResourceData>(resources: &ResourceManager, path: &str) -> Result<Resource<T>> {
    block_on(resources.request::<T>(path)).map_err(|error| anyhow!("{path}: {error}"))
}

/// The mesh at `path`, which is written only if it is missing.
pub fn mesh(
    resources: &ResourceManager,
    path: &str,
    make: impl FnOnce() -> SurfaceData,
) -> Result<SurfaceResource> {
    load_or_make(resources, path, || Ok(make()))
}

/// The material at `path`, which is written only if it is missing.
pub fn material(
    resources: &ResourceManager,
    path: &str,
    shader: &str,
    properties: &[(&str, f32)],
) -> Result<MaterialResource> {
    load_or_make(resources, path, || {
        let mut material = Material::from_shader(load(resources, shader)?);
        for &(name, value) in properties {
            material.set_property(name, value);
        }
        Ok(material)
    })
}

fn load_or_make<T: TypedResourceData>(
    resources: &ResourceManager,
    path: &str,
    make: impl FnOnce() -> Result<T>,
) -> Result<Resource<T>> {
    let file = Path::new(path);
    if !file.exists() {
        file.parent().map_or(Ok(()), fs::create_dir_all)?;
        make()?
            .save(file)
            .map_err(|error| anyhow!("{path}: {error}"))?;
        resources.update_or_load_registry();
    }
    load(resources, path)
}
