//! Makes the cuts in Android's library, by standing between the compiler and the linker.
//!
//! Link-time optimisation leaves one object, with a section for each function and each constant.
//! Every reference to one that is cut is turned to `abort`, and the linker then drops it.

use super::{CUTS, Item, Needs, demangle, fits, reach, swaps};
use crate::process::Run;
use anyhow::{Context, Result};
use object::elf::{FileHeader64, SHF_ALLOC, SHT_INIT_ARRAY, SHT_SYMTAB, STT_FUNC, STT_OBJECT};
use object::read::elf::{FileHeader, SectionHeader, Sym};
use object::{LittleEndian as LE, SymbolIndex};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::process::Command;
use std::{env, fs, path::Path};

/// Set while this program is the linker. It names the real one.
const LINKER: &str = "QUINTET_LINKER";
/// Set along with it, to the project's folder.
const ROOT: &str = "QUINTET_ROOT";

/// A relocation is an offset, a type, a symbol and an addend.
const ENTRY_BYTES: usize = 24;
const SYMBOL_AT: usize = 12;

/// Has the `cargo rustc` in `cargo` link through this program, and then `linker`.
pub fn link_through(cargo: &mut Command, linker: &Path, root: &Path) -> Result<()> {
    // Cargo would not otherwise know to link again when a cut changes.
    let mut hasher = DefaultHasher::new();
    (
        include_str!("list.rs"),
        include_str!("elf.rs"),
        Needs::of(root)?,
    )
        .hash(&mut hasher);
    cargo
        .env(LINKER, linker)
        .env(ROOT, root)
        .arg(format!("-Clinker={}", env::current_exe()?.display()))
        .arg(format!("--cfg=cuts_{}", hasher.finish()));
    Ok(())
}

/// Nothing, unless the compiler has started this program as its linker.
pub fn act_as_linker() -> Option<Result<()>> {
    env::var_os(LINKER).map(link)
}

fn link(linker: OsString) -> Result<()> {
    let args = Vec::from_iter(env::args_os().skip(1));
    let objects = args
        .iter()
        .filter(|arg| arg.as_encoded_bytes().ends_with(b".o"));
    let game = objects.max_by_key(|path| fs::metadata(path).map_or(0, |file| file.len()));
    let game = game.context("the linker was given no object")?;
    let root = env::var_os(ROOT).context("the linker was given no project")?;
    fs::write(game, cut(&fs::read(game)?, Needs::of(root.as_ref())?)?)?;
    Command::new(linker).args(&args).run()
}

fn cut(object: &[u8], needs: Needs) -> Result<Vec<u8>> {
    let sections = FileHeader64::<LE>::parse(object)?.sections(LE, object)?;
    let symbols = sections.symbols(LE, object, SHT_SYMTAB)?;
    let mut items = Vec::from_iter(sections.iter().map(|_| Item::default()));
    let starters = sections
        .enumerate()
        .filter(|(_, section)| section.sh_type(LE) == SHT_INIT_ARRAY);
    let mut roots = Vec::from_iter(starters.map(|(index, _)| index.0));
    let (mut homes, mut names, mut abort) = (Vec::new(), BTreeMap::new(), None);
    for (index, symbol) in symbols.iter().enumerate() {
        let home = symbols
            .symbol_section(LE, symbol, SymbolIndex(index))?
            .map(|home| home.0);
        homes.push(home);
        if let Some(home) = home.filter(|_| [STT_FUNC, STT_OBJECT].contains(&symbol.st_type())) {
            let name = demangle(str::from_utf8(symbols.symbol_name(LE, symbol)?)?);
            abort = abort.or(fits(&name, &["std::process::abort"]).then_some(index as u32));
            items[home].name = name;
            names.insert(home, index as u32);
            roots.extend((!symbol.is_local()).then_some(home));
        }
    }

    // Each is the section that refers, the one referred to, and where the relocation is.
    let mut references = Vec::new();
    for table in sections.iter() {
        let Some((entries, _)) = table.rela(LE, object)? else {
            continue;
        };
        let from = table.info_link(LE);
        if sections.section(from)?.sh_flags(LE) & u64::from(SHF_ALLOC) != 0 {
            let places = (table.sh_offset(LE) as usize..).step_by(ENTRY_BYTES);
            references.extend(entries.iter().zip(places).filter_map(|(entry, place)| {
                Some((from.0, homes[entry.r_sym(LE, false) as usize]?, place))
            }));
        }
    }
    for (from, to, _) in &references {
        items[*from].refers_to.push(*to);
    }

    let swaps = swaps::make(&mut items, needs)?;
    let kept = reach(&items, roots, CUTS)?;
    let abort = abort.context("the object has no std::process::abort")?;
    let mut output = object.to_vec();
    for (_, to, place) in references.iter().filter(|(from, ..)| kept[*from]) {
        let symbol = match swaps.get(to) {
            Some(ours) => names[ours],
            None if kept[*to] => continue,
            None => abort,
        };
        output[place + SYMBOL_AT..][..4].copy_from_slice(&symbol.to_le_bytes());
    }
    Ok(output)
}
