//! Which data a set of functions can never read. This is the linker's own rule for dropping data, with fewer roots.

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::{Context, Result, ensure};
use wasmparser::{KnownCustom, Linking, Parser, Payload, RelocationType, SymbolInfo};

use super::layout::Layout;

/// By address: whether the byte is of use only to the `dropped` functions. A name in both sets counts as `kept`, and so
/// does a name in neither.
pub fn unused_data(linked: &[u8], dropped: &BTreeSet<&str>, kept: &BTreeSet<&str>) -> Result<Vec<bool>> {
    let layout = Layout::of(linked)?;
    let Links { symbols, from_code, from_data } = Links::of(linked, &layout)?;
    let mut to_visit = Vec::new();
    for (offset, symbol) in from_code {
        let name = layout.name_of(layout.functions.partition_point(|function| function.body.end <= offset));
        if name.is_none_or(|name| kept.contains(name) || !dropped.contains(name)) {
            to_visit.push(symbol);
        }
    }
    let mut reached = BTreeSet::new();
    while let Some(symbol) = to_visit.pop() {
        if let Some(range) = symbols[symbol].as_ref().filter(|_| reached.insert(symbol)) {
            to_visit.extend(from_data.range((range.start, 0)..(range.end, 0)).map(|(_, target)| *target));
        }
    }
    // Strings share their tails, so symbols overlap, and those that are reached must have the last word.
    let mut is_unused = vec![false; symbols.iter().flatten().map(|range| range.end).max().unwrap_or(0)];
    symbols.iter().flatten().for_each(|range| is_unused[range.clone()].fill(true));
    reached.iter().flat_map(|&symbol| &symbols[symbol]).for_each(|range| is_unused[range.clone()].fill(false));
    Ok(is_unused)
}

#[derive(Default)]
struct Links {
    /// By symbol: its addresses, if it is data.
    symbols: Vec<Option<Range<usize>>>,
    /// Offsets in the file, and the symbols that they refer to.
    from_code: Vec<(usize, usize)>,
    /// Addresses, and the symbols that they point to.
    from_data: BTreeSet<(usize, usize)>,
}

impl Links {
    fn of(linked: &[u8], layout: &Layout) -> Result<Links> {
        let mut links = Links::default();
        for payload in Parser::new(0).parse_all(linked) {
            let Payload::CustomSection(section) = payload? else { continue };
            match section.as_known() {
                KnownCustom::Linking(subsections) => {
                    for subsection in subsections {
                        let Linking::SymbolTable(symbols) = subsection? else { continue };
                        for symbol in symbols {
                            links.symbols.push(addresses(&symbol?, layout));
                        }
                    }
                }
                KnownCustom::Reloc(relocations) => {
                    for relocation in relocations.entries() {
                        let relocation = relocation?;
                        let (offset, symbol) = (relocation.offset as usize, relocation.index as usize);
                        match section.name() {
                            // This is the one kind whose index is not a symbol's.
                            _ if relocation.ty == RelocationType::TypeIndexLeb => {}
                            "reloc.CODE" => links.from_code.push((layout.code.start + offset, symbol)),
                            "reloc.DATA" => _ = links.from_data.insert((address_at(offset, layout)?, symbol)),
                            _ => {}
                        }
                    }
                }
                _ => {}
            }
        }
        ensure!(!links.from_code.is_empty() && !links.from_data.is_empty(), "the module has no relocations");
        Ok(links)
    }
}

/// Data that starts as zeros has no segment in the file, and nothing to lose.
fn addresses(symbol: &SymbolInfo, layout: &Layout) -> Option<Range<usize>> {
    let SymbolInfo::Data { symbol: Some(data), .. } = symbol else { return None };
    let start = layout.segments.get(data.index as usize)?.address.checked_add(data.offset as usize)?;
    Some(start..start + data.size as usize).filter(|range| !range.is_empty())
}

fn address_at(offset_in_section: usize, layout: &Layout) -> Result<usize> {
    let offset = layout.data_start + offset_in_section;
    let segment = layout.segments.iter().find(|segment| segment.bytes.contains(&offset));
    segment.map(|segment| segment.address + offset - segment.bytes.start).context("a relocation lies outside the data")
}
