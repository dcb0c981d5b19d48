//! Finds the engine's functions that `game/src/shell/slim/swaps.rs` has others run in place of.

use super::{Item, Needs};
use anyhow::{Result, bail, ensure};
use std::collections::BTreeMap;

const PREFIX: &str = "QUINTET_SWAP_";

/// Returns each such function with its replacement, which is then all that it refers to.
pub fn make(items: &mut [Item], needs: Needs) -> Result<BTreeMap<usize, usize>> {
    let mut swaps = BTreeMap::new();
    for (pair, item) in items.iter().enumerate() {
        let name = item.name.strip_prefix(PREFIX);
        let Some(name) = name.filter(|name| !is_spared(name, needs)) else {
            continue;
        };
        let [theirs, ours] = item.refers_to[..] else {
            bail!("the swap {name} is not a pair of functions");
        };
        let mut others = (items.iter().enumerate()).filter(|(index, _)| *index != pair);
        ensure!(
            others.any(|(_, other)| other.refers_to.contains(&theirs)),
            "the swap {name} no longer applies: nothing calls {}",
            items[theirs].name,
        );
        swaps.insert(theirs, ours);
    }
    for (theirs, ours) in &swaps {
        items[*theirs].refers_to = vec![*ours];
    }
    Ok(swaps)
}

fn is_spared(name: &str, needs: Needs) -> bool {
    match name {
        "PICTURES" => needs.pictures,
        "SPHERE" => needs.sphere,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::{super::tests::items, *};

    const LINES: &[(&str, &[usize])] = &[
        ("engine::new", &[1]),
        ("engine::decode", &[2]),
        ("png::read", &[]),
        ("game::white", &[]),
        ("QUINTET_SWAP_PICTURES", &[1, 3]),
    ];

    #[test]
    fn the_reader_of_pictures_goes_only_if_there_are_none() -> Result<()> {
        for (pictures, calls) in [(false, 3), (true, 2)] {
            let mut items = items(LINES);
            let swaps = make(
                &mut items,
                Needs {
                    pictures,
                    sphere: true,
                },
            )?;
            assert_eq!(swaps.get(&1), (!pictures).then_some(&3));
            assert_eq!(items[1].refers_to, [calls]);
        }
        Ok(())
    }

    #[test]
    fn a_function_that_was_inlined_stops_the_build() {
        let mut items = items(LINES);
        items[0].refers_to = vec![2];
        let error = make(&mut items, Needs::default()).unwrap_err();
        assert!(error.to_string().contains("engine::decode"));
    }
}
