//! Drops what only an editor asks of reflection: editing a field, describing it, and printing it.
//!
//! Loading a scene reflects over every field, so the tables of methods have to stay.

use super::{Item, fits};
use anyhow::{Result, ensure};
use std::collections::BTreeSet;

/// Only the inspector, animations and the editor's Revert call these.
const EDITING: &[&str] = &[
    "* as fyrox_core::reflect::Reflect>::field",
    "* as fyrox_core::reflect::Reflect>::field_mut",
    "* as fyrox_core::reflect::Reflect>::set",
    "* as fyrox_core::reflect::Reflect>::set_field",
    "* as fyrox_core::reflect::Reflect>::try_clone_box",
];
/// A message in the engine's log may still call one, so it must not trap.
const PRINTING: &[&str] = &["* as core::fmt::Debug>::fmt"];
/// These give out the doc comments of types and fields.
const DESCRIBING: &[&str] = &[
    "* as fyrox_core::reflect::Reflect>::doc",
    "* as fyrox_core::reflect::Reflect>::fields_mut",
    "* as fyrox_core::reflect::Reflect>::fields_ref",
];

/// Returns the functions that are to print nothing, unless something else keeps them.
pub fn drop_unused(items: &mut [Item], file: &[u8]) -> Result<BTreeSet<usize>> {
    let matching = |patterns| Vec::from_iter(items.iter().map(|item| fits(&item.name, patterns)));
    let [edits, prints, describes] = [EDITING, PRINTING, DESCRIBING].map(matching);
    // A field's own name has no space.
    let is_prose = Vec::from_iter(items.iter().map(|item| {
        item.name.is_empty()
            && item.refers_to.is_empty()
            && str::from_utf8(&file[item.place.clone()]).is_ok_and(|text| {
                text.contains(' ') && !text.contains(|c: char| c.is_control() && c != '\n')
            })
    }));

    let mut silenced = BTreeSet::new();
    for index in 0..items.len() {
        let item = &items[index];
        if item.name.is_empty() && item.refers_to.iter().any(|target| edits[*target]) {
            // It leads to a table for each of its supertraits, such as `Debug`.
            let mut tables = item.refers_to.clone();
            tables.retain(|table| items[*table].name.is_empty());
            for table in tables.into_iter().chain([index]) {
                let methods = &mut items[table].refers_to;
                silenced.extend(methods.iter().filter(|method| prints[**method]));
                methods.retain(|method| !edits[*method] && !prints[*method]);
            }
        } else if describes[index] {
            let mut holders = item.refers_to.clone();
            holders.retain(|holder| items[*holder].name.is_empty());
            for holder in holders.into_iter().chain([index]) {
                items[holder].refers_to.retain(|target| !is_prose[*target]);
            }
        }
    }
    ensure!(
        !silenced.is_empty(),
        "the module has no tables of reflection that {} knows",
        file!()
    );
    Ok(silenced)
}

#[cfg(test)]
mod tests {
    use super::{super::tests::items, *};

    #[test]
    fn a_table_keeps_only_what_loading_needs() -> Result<()> {
        let mut items = items(&[
            ("", &[1, 2, 3]),
            ("<Tile as core::fmt::Debug>::fmt", &[]),
            ("<Tile as fyrox_core::reflect::Reflect>::set", &[]),
            ("<Tile as fyrox_core::reflect::Reflect>::fields_ref", &[4]),
            ("", &[5, 6]),
            ("", &[]),
            ("", &[]),
            // What `unwrap` prints an error through.
            ("", &[1]),
        ]);
        (items[5].place, items[6].place) = (0..3, 3..12);
        assert_eq!(drop_unused(&mut items, b"litIs it on?")?, [1].into());
        let left = [0, 4, 7].map(|index| &items[index].refers_to[..]);
        assert_eq!(left, [[3], [5], [1]]);
        Ok(())
    }
}
