//! Finds the sounds that a board would not play.

use super::Problem;
use fyrox::{
    core::reflect::prelude::*,
    scene::{node::Node, sound::SoundBufferResource},
};
use std::path::Path;

/// Goes by the fields' types, so that a new sound is checked with no more code.
pub fn missing(board: &Node) -> Vec<Problem> {
    let mut texts = Vec::new();
    let mut check = |field: &FieldRef| {
        field.value.field_value_as_reflect().as_any(&mut |value| {
            let name = field.name;
            match (
                value.downcast_ref::<Option<SoundBufferResource>>(),
                value.downcast_ref::<String>(),
            ) {
                (Some(None), _) => texts.push(format!("the sound {name} is not set")),
                (Some(Some(sound)), _) if !sound.is_ok() => {
                    texts.push(format!(
                        "the file of the sound {name} is missing or damaged"
                    ));
                }
                (_, Some(path)) if name == "music" && !Path::new(path).is_file() => {
                    texts.push(format!("the music \"{path}\" is no file"));
                }
                _ => {}
            }
        });
    };
    for script in board.scripts() {
        script.field("sounds", &mut |sounds| {
            if let Some(sounds) = sounds {
                sounds.fields_ref(&mut |fields| fields.iter().for_each(&mut check));
            }
        });
    }
    let node = board.handle();
    texts
        .into_iter()
        .map(|text| Problem { node, text })
        .collect()
}
