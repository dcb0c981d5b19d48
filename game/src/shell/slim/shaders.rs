//! Reads a shader as the engine does, but for the line numbers of its messages. To find those,
//! the engine needs half a megabyte of regular expressions.

use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedLoaderFuture, LoaderPayload},
        state::LoadError,
    },
    graphics::gpu_program::{ShaderProperty as Property, ShaderResourceKind},
    material::shader::{
        Shader, ShaderDefinition, ShaderError, ShaderResource, ShaderResourceExtension,
    },
};
use std::{path::PathBuf, sync::Arc};

pub fn parse(text: &str) -> Result<Shader, ShaderError> {
    let mut definition: ShaderDefinition = ron::from_str(text)?;
    for resource in &mut definition.resources {
        if let ShaderResourceKind::PropertyGroup(properties) = &mut resource.kind
            && let Some(supplied) = supplied_by_engine(&resource.name)
        {
            *properties = supplied;
        }
    }
    Ok(Shader {
        definition,
        cache_index: Arc::default(),
    })
}

fn parse_bytes(bytes: &[u8]) -> Result<Shader, ShaderError> {
    parse(&String::from_utf8_lossy(bytes))
}

/// Stands in for one of the engine's own, which it reads as it starts although few scenes use any.
pub fn postpone(_: &[u8]) -> Result<Shader, ShaderError> {
    Ok(Shader::default())
}

/// Call it before one of the engine's nodes or widgets is drawn.
pub fn read_postponed() {
    for built_in in ShaderResource::standard_shaders() {
        let mut shader = built_in.resource.data_ref();
        if let Some(source) = &built_in.data_source
            && shader.definition.passes.is_empty()
        {
            *shader = parse_bytes(&source.bytes).expect("a valid built-in shader");
        }
    }
}

pub fn load(path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
    Box::pin(async move {
        let bytes = io.load_file(&path).await.map_err(LoadError::new)?;
        let shader = parse_bytes(&bytes).map_err(LoadError::new)?;
        Ok(LoaderPayload::new(shader))
    })
}

type Make = fn(&'static str) -> Property;

/// The fields of a block that a shader only names, in the order that the engine writes them.
fn supplied_by_engine(block: &str) -> Option<Vec<Property>> {
    const STOPS: usize = ShaderDefinition::MAX_GRADIENT_VALUE_COUNT;
    const LIGHTS: usize = ShaderDefinition::MAX_LIGHTS;
    const WEIGHTS: usize = ShaderDefinition::MAX_BLEND_SHAPE_WEIGHT_GROUPS;
    const BONES: usize = ShaderDefinition::MAX_BONE_MATRICES;
    let runs: &[(Make, &str)] = match block.strip_prefix("fyrox_")? {
        "widgetData" => &[
            (Property::new_matrix4, "projectionMatrix"),
            (Property::new_matrix3, "worldMatrix"),
            (Property::new_color, "solidColor"),
            (
                |name| Property::new_vec4_f32_array(name, STOPS),
                "gradientColors",
            ),
            (|name| Property::new_f32_array(name, STOPS), "gradientStops"),
            (
                Property::new_vector2,
                "gradientOrigin gradientEnd resolution boundsMin boundsMax",
            ),
            (Property::new_bool, "isFont"),
            (Property::new_float, "opacity"),
            (Property::new_int, "brushType gradientPointCount"),
        ],
        "cameraData" => &[
            (Property::new_matrix4, "viewProjectionMatrix"),
            (Property::new_vector3, "position upVector sideVector"),
            (Property::new_float, "zNear zFar zRange"),
        ],
        "lightData" => &[
            (Property::new_vector3, "lightPosition"),
            (Property::new_vector4, "ambientLightColor"),
        ],
        "graphicsSettings" => &[(Property::new_bool, "usePOM")],
        "lightsBlock" => &[
            (Property::new_int, "lightCount"),
            (
                |name| Property::new_vec4_f32_array(name, LIGHTS),
                "lightsColorRadius",
            ),
            (
                |name| Property::new_vec2_f32_array(name, LIGHTS),
                "lightsParameters",
            ),
            (
                |name| Property::new_vec3_f32_array(name, LIGHTS),
                "lightsPosition lightsDirection",
            ),
        ],
        "instanceData" => &[
            (Property::new_matrix4, "worldMatrix worldViewProjection"),
            (Property::new_int, "blendShapesCount"),
            (Property::new_bool, "useSkeletalAnimation"),
            (
                |name| Property::new_vec4_f32_array(name, WEIGHTS),
                "blendShapesWeights",
            ),
        ],
        "boneMatrices" => &[(|name| Property::new_mat4_f32_array(name, BONES), "matrices")],
        _ => return None,
    };
    let fields = (runs.iter()).flat_map(|(make, names)| names.split(' ').map(make));
    Some(fields.collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Between them, these name every block.
    #[test]
    fn the_engines_shaders_read_as_the_engine_reads_them() {
        for shader in ShaderResource::standard_shaders() {
            let mut expected = shader.resource.data_ref().definition.clone();
            for pass in &mut expected.passes {
                (pass.vertex_shader_line, pass.fragment_shader_line) = (0, 0);
            }
            let read = parse_bytes(&shader.data_source.as_ref().unwrap().bytes).unwrap();
            assert!(read.definition == expected, "{}", expected.name);
        }
    }
}
