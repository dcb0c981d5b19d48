//! Removes the parts of the engine that the game never runs.
//!
//! The engine registers all that it has, and picks among it as it runs, so the linker must keep it
//! all. [`list`] names the references that are never followed. Whatever can be reached only through
//! those is removed. Anything that is also referred to from elsewhere stays, so a cut cannot take
//! away what the game calls itself.

mod elf;
mod files;
mod list;
mod reflection;
mod swaps;
mod wasm;

pub use elf::{act_as_linker, link_through};
pub use files::Needs;
pub use wasm::cut as cut_module;

use anyhow::{Result, ensure};
use list::{CUTS, Cut};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::ops::Range;
use std::path::Path;

/// A function, or a constant or a static.
#[derive(Default)]
struct Item {
    /// Empty for a string, a vtable, or instructions that the compiler has shared out.
    name: String,
    /// Its bytes in the file.
    place: Range<usize>,
    refers_to: Vec<usize>,
}

fn demangle(symbol: &str) -> String {
    match rustc_demangle::try_demangle(symbol) {
        Ok(name) => format!("{name:#}"),
        Err(_) if fits(symbol, &[".L*", "OUTLINED_FUNCTION_*"]) => String::new(),
        Err(_) => symbol.to_owned(),
    }
}

/// Whether the whole of `name` fits one of `patterns`, in which `*` stands for any text.
fn fits(name: &str, patterns: &[&str]) -> bool {
    patterns.iter().any(|pattern| {
        let Some((head, tail)) = pattern.split_once('*') else {
            return name == *pattern;
        };
        let (middle, last) = tail.rsplit_once('*').unwrap_or(("", tail));
        let rest = name
            .strip_prefix(head)
            .and_then(|rest| rest.strip_suffix(last));
        let mut parts = middle.split('*');
        rest.and_then(|rest| parts.try_fold(rest, |rest, part| Some(rest.split_once(part)?.1)))
            .is_some()
    })
}

impl Cut {
    fn severs(&self, target: &str) -> bool {
        // The compiler merges destructors that are alike, and keeps the name of any one of them.
        const DESTRUCTORS: &[&str] = &["core::ptr::drop_in_place*", "*Drop>::drop"];
        fits(target, self.to) && !fits(target, self.except) && !fits(target, DESTRUCTORS)
    }
}

/// Which of `items` can be reached from `roots` without crossing a cut.
fn reach(items: &[Item], roots: Vec<usize>, cuts: &[Cut]) -> Result<Vec<bool>> {
    let mut unused: BTreeSet<_> = (0..cuts.len()).collect();
    // By item: what it needs whole, and the nameless data of which it needs only the rest.
    let mut severed = BTreeMap::new();
    for (index, item) in items.iter().enumerate() {
        let own = Vec::from_iter((0..cuts.len()).filter(|cut| fits(&item.name, cuts[*cut].from)));
        if own.is_empty() {
            continue;
        }
        // A vtable has no name, so what it holds counts as referred to by its user.
        let (mut targets, mut whole, mut nameless) =
            (item.refers_to.clone(), Vec::new(), BTreeSet::new());
        while let Some(target) = targets.pop() {
            let name = &items[target].name;
            if name.is_empty() {
                if nameless.insert(target) {
                    targets.extend(&items[target].refers_to);
                }
            } else if let Some(cut) = own.iter().find(|cut| cuts[**cut].severs(name)) {
                unused.remove(cut);
            } else {
                whole.push(target);
            }
        }
        severed.insert(index, (whole, nameless));
    }

    let (mut kept, mut followed) = (vec![false; items.len()], vec![false; items.len()]);
    let mut waiting = roots;
    while let Some(index) = waiting.pop() {
        if std::mem::replace(&mut followed[index], true) {
            continue;
        }
        kept[index] = true;
        match severed.get(&index) {
            Some((whole, nameless)) => {
                waiting.extend(whole);
                nameless.iter().for_each(|data| kept[*data] = true);
            }
            None => waiting.extend(&items[index].refers_to),
        }
    }
    let unused = Vec::from_iter(unused.into_iter().map(|cut| cuts[cut].what));
    ensure!(
        unused.is_empty(),
        "these cuts no longer apply: {}. See {}",
        unused.join("; "),
        list::FILE,
    );
    Ok(kept)
}

/// Stops if the cuts are not safe for the project in `root`.
pub fn check(root: &Path) -> Result<()> {
    check_versions(&fs::read_to_string(root.join("Cargo.lock"))?)?;
    files::check(root)
}

/// Stops if `lock`, the text of `Cargo.lock`, has other code than the cuts were worked out for.
fn check_versions(lock: &str) -> Result<()> {
    let lock = lock.replace('\r', "");
    for (name, version) in list::AUDITED {
        ensure!(
            lock.contains(&format!("name = \"{name}\"\nversion = \"{version}\"\n")),
            "the cuts are known to be safe only with {name} {version}. \
             Check each against the new source, and update {}",
            list::FILE,
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const PHYSICS: Cut = Cut {
        what: "physics",
        from: &["engine::new"],
        to: &["*physics*"],
        except: &["physics::settings"],
    };

    /// Each line is a name and the numbers of the lines that it refers to. The first is the root.
    pub(super) fn items(lines: &[(&str, &[usize])]) -> Vec<Item> {
        Vec::from_iter(lines.iter().map(|(name, refers_to)| Item {
            name: (*name).into(),
            refers_to: refers_to.to_vec(),
            ..Item::default()
        }))
    }

    fn kept(lines: &[(&str, &[usize])]) -> Result<Vec<usize>> {
        let items = items(lines);
        let kept = reach(&items, vec![0], &[PHYSICS])?;
        Ok((0..items.len()).filter(|index| kept[*index]).collect())
    }

    #[test]
    fn what_lies_only_behind_a_cut_goes_even_through_a_vtable() -> Result<()> {
        let lines: &[(&str, &[usize])] = &[
            ("engine::new", &[1, 4]),
            ("", &[2, 5]),
            ("physics::step", &[3]),
            ("solver", &[]),
            ("physics::settings", &[]),
            ("core::ptr::drop_in_place::<physics::World>", &[]),
        ];
        assert_eq!(kept(lines)?, [0, 1, 4, 5]);
        Ok(())
    }

    #[test]
    fn what_the_game_refers_to_stays() -> Result<()> {
        for game in [[1, 4], [4, 1]] {
            let lines: &[(&str, &[usize])] = &[
                ("main", &game),
                ("engine::new", &[2]),
                ("", &[3]),
                ("physics::step", &[]),
                ("game::start", &[2]),
            ];
            assert_eq!(kept(lines)?, [0, 1, 2, 3, 4]);
        }
        Ok(())
    }

    #[test]
    fn a_cut_that_finds_nothing_stops_the_build() {
        let error = kept(&[("engine::new", &[1]), ("rigid::step", &[])]).unwrap_err();
        assert!(error.to_string().contains("physics"));
    }

    #[test]
    fn another_engine_stops_the_build() {
        let lock = include_str!("../../../Cargo.lock");
        assert!(check_versions(lock).is_ok());
        assert!(check_versions(&lock.replace("\"1.0.1\"", "\"1.0.2\"")).is_err());
    }

    #[test]
    fn a_star_stands_for_any_text() {
        for (name, pattern, expected) in [
            ("a::b", "a::b", true),
            ("a::bc", "a::b", false),
            ("a::b", "a*", true),
            ("a", "a*a", false),
            ("<a as b>::c", "<a*b*::c", true),
            ("<a as b>::c", "*b*as*", false),
        ] {
            assert_eq!(fits(name, &[pattern]), expected, "{name} {pattern}");
        }
    }
}
