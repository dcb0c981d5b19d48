//! Checks that Android's loader will accept the library.
//!
//! It refuses one that imports a symbol which the system lacks, and linking without an NDK does
//! not notice that.

use crate::apk::library::SYSTEM_LIBRARIES;
use crate::apk::{Abi, MIN_SDK, PAGE, classes};
use crate::setup::android::Ndk;
use anyhow::{Context, Result, ensure};
use object::elf::DT_NEEDED;
use object::read::elf::{Dyn, ElfFile64, ElfSymbol64};
use object::{LittleEndian, Object, ObjectSegment, ObjectSymbol};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const KNOWN_SYMBOLS: &str = "executor-android/system-symbols.txt";
/// What `NativeActivity` calls.
const ENTRY: &str = "ANativeActivity_onCreate";

type Elf<'a> = ElfFile64<'a, LittleEndian>;
type Names = BTreeSet<String>;

pub fn check(library: &[u8], abi: Abi, root: &Path, ndk: Option<&Ndk>) -> Result<()> {
    let elf = Elf::parse(library)?;
    ensure!(
        elf.architecture() == abi.architecture(),
        "the library is not for {}",
        abi.name()
    );
    ensure!(
        elf.segments().all(|segment| segment.align() >= PAGE.into()),
        "a segment of the library is aligned to less than {PAGE} bytes"
    );
    let exports = exports(&elf);
    for name in classes::native_methods(root)?
        .into_iter()
        .chain([ENTRY.into()])
    {
        ensure!(exports.contains(&name), "the library lacks {name}");
    }

    let system = Names::from(SYSTEM_LIBRARIES.map(|name| format!("lib{name}.so")));
    let needed = needed(&elf)?;
    ensure!(
        needed == system,
        "the library loads {needed:?} rather than {system:?}"
    );

    let (source, available) = match ndk {
        Some(ndk) => ("the NDK", exported_from(&ndk.libraries, &system)?),
        None => {
            let list = fs::read_to_string(root.join(KNOWN_SYMBOLS))?;
            (KNOWN_SYMBOLS, listed(&list, MIN_SDK)?)
        }
    };
    // The loader leaves a weak symbol null, and the code that uses one tests for that.
    let imports = symbols(&elf, |symbol| symbol.is_undefined() && !symbol.is_weak());
    let missing: Vec<_> = imports.difference(&available).collect();
    ensure!(
        missing.is_empty(),
        "by {source}, API level {MIN_SDK} lacks these imports (see docs/android.md): {missing:?}"
    );
    eprintln!(
        "All {} imports exist at API level {MIN_SDK}, by {source}",
        imports.len()
    );
    Ok(())
}

fn symbols(elf: &Elf, keep: impl Fn(&ElfSymbol64<LittleEndian>) -> bool) -> Names {
    let kept = elf.dynamic_symbols().filter(keep);
    kept.filter_map(|symbol| Some(symbol.name().ok()?.to_owned()))
        .collect()
}

fn exports(elf: &Elf) -> Names {
    symbols(elf, |symbol| !symbol.is_undefined())
}

fn exported_from(folder: &Path, libraries: &Names) -> Result<Names> {
    let mut names = Names::new();
    for library in libraries {
        let bytes = fs::read(folder.join(library));
        let bytes = bytes.with_context(|| format!("the NDK has no {library}"))?;
        names.extend(exports(&Elf::parse(&bytes)?));
    }
    Ok(names)
}

/// The libraries that the loader opens for it.
fn needed(elf: &Elf) -> Result<Names> {
    let sections = elf.elf_section_table();
    let (entries, link) = sections
        .dynamic(LittleEndian, elf.data())?
        .context("the library is not dynamic")?;
    let strings = sections.strings(LittleEndian, elf.data(), link)?;
    entries
        .iter()
        .filter(|entry| entry.tag32(LittleEndian) == Some(DT_NEEDED))
        .map(|entry| Ok(str::from_utf8(entry.string(LittleEndian, strings)?)?.to_owned()))
        .collect()
}

/// The names in `list` that API level `level` has. A heading such as `[libc 23]` dates those
/// under it.
fn listed(list: &str, level: u32) -> Result<Names> {
    let mut names = Names::new();
    let mut since = u32::MAX;
    for line in list.lines().filter(|line| !line.starts_with('#')) {
        if let Some(heading) = line.strip_prefix('[') {
            let number = heading.trim_end().trim_end_matches(']').split_once(' ');
            let number = number.and_then(|(_, number)| number.parse().ok());
            since = number.with_context(|| format!("{line} in {KNOWN_SYMBOLS} has no level"))?;
        } else if since <= level {
            names.extend(line.split_whitespace().map(String::from));
        }
    }
    Ok(names)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_symbols_dated_up_to_the_level_count() -> Result<()> {
        let list = "# note\nundated\n[libc 21]\nopen read\n[libc 31]\nnewer\n[libm 30]\nsin";
        assert_eq!(Vec::from_iter(listed(list, 30)?), ["open", "read", "sin"]);
        assert!(listed("[libc]\nopen", 30).is_err());
        Ok(())
    }
}
