//! Makes the cuts in a WebAssembly module that was linked with `--emit-relocs`.

use super::{CUTS, Item, Needs, demangle, reach, reflection, swaps};
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use wasm_encoder::{CodeSection, Module, RawSection};
use wasmparser::{
    ExternalKind, KnownCustom, Linking, Parser, Payload, RelocationType, SymbolInfo, TypeRef,
};

/// No locals, `unreachable`, `end`.
const TRAP: [u8; 3] = [0x00, 0x00, 0x0b];
/// No locals, `i32.const 0`, `end`: a formatter's `Ok`.
const PRINT_NOTHING: [u8; 4] = [0x00, 0x41, 0x00, 0x0b];

/// A module's functions, by their index, and then its data.
#[derive(Default)]
struct Contents {
    items: Vec<Item>,
    imports: usize,
    functions: usize,
    exports: Vec<usize>,
}

/// A function that is removed becomes a trap, and data becomes zeros. No address moves, and
/// `wasm-opt` then drops both.
pub fn cut(module: &[u8], needs: Needs) -> Result<Vec<u8>> {
    let Contents {
        mut items,
        imports,
        functions,
        exports,
    } = read(module).context("could not read the module's relocations")?;
    let swaps = swaps::make(&mut items, needs)?;
    let silenced = reflection::drop_unused(&mut items, module)?;
    let kept = reach(&items, exports, CUTS)?;

    let mut bytes = module.to_vec();
    let data = || items.iter().zip(&kept).skip(functions);
    for (item, _) in data().filter(|(_, is_kept)| !**is_kept) {
        bytes[item.place.clone()].fill(0);
    }
    // One string may be the end of another.
    for (Item { place, .. }, _) in data().filter(|(_, is_kept)| **is_kept) {
        bytes[place.clone()].copy_from_slice(&module[place.clone()]);
    }

    let mut code = CodeSection::new();
    for index in imports..functions {
        let body = &module[items[*swaps.get(&index).unwrap_or(&index)].place.clone()];
        code.raw(match (kept[index], silenced.contains(&index)) {
            (true, _) => body,
            (false, true) => &PRINT_NOTHING,
            (false, false) => &TRAP,
        });
    }
    let mut output = Module::new();
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::CodeSectionStart { .. } => _ = output.section(&code),
            Payload::CustomSection(section)
                if matches!(
                    section.as_known(),
                    KnownCustom::Linking(_) | KnownCustom::Reloc(_)
                ) => {}
            other => {
                if let Some((id, range)) = other.as_section() {
                    let data = &bytes[range];
                    output.section(&RawSection { id, data });
                }
            }
        }
    }
    Ok(output.finish())
}

fn read(module: &[u8]) -> Result<Contents> {
    let mut contents = Contents::default();
    let items = &mut contents.items;
    // Where each section and each segment of data starts, and the item of each symbol.
    let (mut sections, mut segments, mut symbols) = (Vec::new(), Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(module) {
        let payload = payload?;
        sections.extend(payload.as_section().map(|(_, range)| range.start));
        match payload {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    items.extend(matches!(import?.ty, TypeRef::Func(_)).then(Item::default));
                }
                contents.imports = items.len();
            }
            Payload::ExportSection(exports) => {
                for export in exports {
                    let export = export?;
                    let is_function = export.kind == ExternalKind::Func;
                    (contents.exports).extend(is_function.then_some(export.index as usize));
                }
            }
            Payload::CodeSectionEntry(body) => {
                items.push(Item {
                    place: body.range(),
                    ..Item::default()
                });
                contents.functions = items.len();
            }
            Payload::DataSection(data) => {
                for segment in data {
                    let segment = segment?;
                    segments.push(segment.range.end - segment.data.len());
                }
            }
            Payload::CustomSection(section) => match section.as_known() {
                KnownCustom::Linking(subsections) => {
                    for subsection in subsections {
                        if let Linking::SymbolTable(table) = subsection? {
                            for symbol in table {
                                symbols.push(item_of(symbol?, &segments, items));
                            }
                        }
                    }
                }
                KnownCustom::Reloc(relocations) => {
                    let starts: BTreeMap<_, _> = (items.iter().enumerate())
                        .map(|(index, item)| ((item.place.start, item.place.end), index))
                        .collect();
                    let section = sections[relocations.section_index() as usize];
                    for entry in relocations.entries() {
                        let entry = entry?;
                        if entry.ty == RelocationType::TypeIndexLeb {
                            continue;
                        }
                        let at = section + entry.offset as usize;
                        let holder = starts.range(..=(at, usize::MAX)).next_back();
                        let (_, holder) = (holder.filter(|((_, end), _)| at < *end))
                            .context("a relocation belongs to no symbol")?;
                        (items[*holder].refers_to).extend(symbols[entry.index as usize]);
                    }
                }
                _ => {}
            },
            _ => {}
        }
    }
    Ok(contents)
}

/// Names a function's item, or adds one for data.
fn item_of(symbol: SymbolInfo, segments: &[usize], items: &mut Vec<Item>) -> Option<usize> {
    match symbol {
        SymbolInfo::Func { index, name, .. } => {
            items[index as usize].name = demangle(name.unwrap_or("import"));
            Some(index as usize)
        }
        SymbolInfo::Data { name, symbol, .. } => {
            let symbol = symbol.filter(|symbol| symbol.size > 0)?;
            let start = segments.get(symbol.index as usize)? + symbol.offset as usize;
            items.push(Item {
                name: demangle(name),
                place: start..start + symbol.size as usize,
                refers_to: Vec::new(),
            });
            Some(items.len() - 1)
        }
        _ => None,
    }
}
