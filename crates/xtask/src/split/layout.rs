//! Where a module keeps its functions and its data.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use anyhow::{Result, bail};
use wasmparser::{DataKind, FunctionBody, KnownCustom, Name, Operator, Parser, Payload, TypeRef};

use super::patch::{Edit, leb128};

/// Cutting out less than this saves little, and makes the starter trap on slight departures from the rehearsal.
const SHORTEST_STRETCH: usize = 200;

/// All places are offsets in the file.
#[derive(Default)]
pub struct Layout<'a> {
    /// The code section's contents, which its size comes just before.
    pub code: Range<usize>,
    pub data_start: usize,
    /// Those that have a body here, which are numbered from 0 in this module.
    pub functions: Vec<Function>,
    pub segments: Vec<Segment>,
    /// Only custom sections follow.
    pub end_of_last_known_section: usize,
    names: BTreeMap<usize, &'a str>,
}

pub struct Function {
    /// The body with the size before it.
    pub entry: Range<usize>,
    pub body: Range<usize>,
    /// Runs of instructions that can be entered only at their start, in order. Each lasts until its block ends, so they
    /// nest, and the first is the whole function.
    pub stretches: Vec<Range<usize>>,
}

pub struct Segment {
    pub bytes: Range<usize>,
    /// Where the bytes go in memory.
    pub address: usize,
}

impl<'a> Layout<'a> {
    pub fn of(module: &'a [u8]) -> Result<Self> {
        let (mut layout, mut imported, mut next_entry) = (Self::default(), 0, 0);
        for payload in Parser::new(0).parse_all(module) {
            let payload = payload?;
            if let Some((1.., range)) = payload.as_section() {
                layout.end_of_last_known_section = range.end;
            }
            match payload {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::CodeSectionStart { range, size, .. } => {
                    (next_entry, layout.code) = (range.end - size as usize, range);
                }
                Payload::CodeSectionEntry(function) => {
                    let body = function.range();
                    let entry = std::mem::replace(&mut next_entry, body.end)..body.end;
                    layout.functions.push(Function { entry, body, stretches: stretches(&function)? });
                }
                Payload::DataSection(segments) => {
                    layout.data_start = segments.range().start;
                    for segment in segments {
                        layout.segments.push(Segment::of(&segment?)?);
                    }
                }
                Payload::CustomSection(section) => {
                    let KnownCustom::Name(subsections) = section.as_known() else { continue };
                    for subsection in subsections {
                        let Name::Function(names) = subsection? else { continue };
                        for naming in names {
                            let naming = naming?;
                            let index = (naming.index as usize).checked_sub(imported);
                            layout.names.extend(index.map(|index| (index, naming.name)));
                        }
                    }
                }
                _ => {}
            }
        }
        Ok(layout)
    }

    pub fn name_of(&self, function: usize) -> Option<&'a str> {
        self.names.get(&function).copied()
    }

    pub fn names_of(&self, functions: &[usize]) -> BTreeSet<&'a str> {
        functions.iter().filter_map(|&function| self.name_of(function)).collect()
    }

    /// The edits of functions, after the one that corrects their section's size.
    pub fn with_code_size(&self, edits: Vec<Edit>) -> Vec<Edit> {
        with_size(self.code.start - leb128(self.code.len()).len(), &self.code, edits)
    }
}

impl Function {
    /// The edits of its body, after the one that corrects its size.
    pub fn with_size(&self, edits: Vec<Edit>) -> Vec<Edit> {
        with_size(self.entry.start, &self.body, edits)
    }
}

fn with_size(size_start: usize, contents: &Range<usize>, mut edits: Vec<Edit>) -> Vec<Edit> {
    let size = edits.iter().fold(contents.len(), |size, edit| size + edit.bytes.len() - edit.range.len());
    if !edits.is_empty() {
        edits.insert(0, Edit { range: size_start..contents.start, bytes: leb128(size) });
    }
    edits
}

fn stretches(function: &FunctionBody) -> Result<Vec<Range<usize>>> {
    let mut operators = function.get_operators_reader()?;
    let first = operators.original_position();
    // For each block that is open, where the stretches in it began.
    let (mut open, mut stretches) = (vec![vec![first]], Vec::new());
    while !operators.eof() {
        let (operator, position) = operators.read_with_offset()?;
        if matches!(operator, Operator::Else | Operator::End) {
            stretches.extend(open.pop().into_iter().flatten().map(|start| start..position));
        }
        if matches!(operator, Operator::Block { .. } | Operator::Loop { .. } | Operator::If { .. } | Operator::Else) {
            open.push(Vec::new());
        }
        if matches!(operator, Operator::If { .. } | Operator::Else | Operator::BrIf { .. } | Operator::End) {
            open.last_mut().into_iter().for_each(|starts| starts.push(operators.original_position()));
        }
    }
    stretches.retain(|stretch| stretch.start == first || stretch.len() >= SHORTEST_STRETCH);
    stretches.sort_unstable_by_key(|stretch| stretch.start);
    Ok(stretches)
}

impl Segment {
    fn of(segment: &wasmparser::Data) -> Result<Segment> {
        let DataKind::Active { offset_expr, .. } = &segment.kind else { bail!("a data segment is passive") };
        let Operator::I32Const { value } = offset_expr.get_operators_reader().read()? else {
            bail!("a data segment has no fixed address")
        };
        Ok(Segment { bytes: segment.range.end - segment.data.len()..segment.range.end, address: value.try_into()? })
    }
}
