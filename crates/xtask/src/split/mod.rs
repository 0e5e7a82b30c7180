//! Splits the engine into a starter, which has what the first visit needs, and the rest.
//!
//! The starter is the engine with all other code made to trap, and the data that only that code uses set to zero. So
//! it answers exactly as the whole engine does, or not at all. The rest is the patch that undoes this.

mod layout;
mod patch;
mod reach;
mod rehearsal;

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use layout::{Function, Layout};
use patch::Edit;

const UNREACHABLE: u8 = 0x00;
const END: u8 = 0x0b;

/// The engine in three forms.
pub struct Split {
    pub whole: Vec<u8>,
    pub starter: Vec<u8>,
    pub rest: Vec<u8>,
}

impl Split {
    /// A starter that lacks nothing.
    pub fn none(whole: Vec<u8>) -> Split {
        Split { starter: whole.clone(), rest: patch::undoing(&whole, &[]), whole }
    }
}

/// `linked` is the linker's output, with its relocations, and `bound` is what wasm-bindgen made of it. Both have names.
pub fn split(linked: &[u8], bound: &[u8]) -> Result<Split> {
    let layout = Layout::of(bound)?;
    let whole = bound[..layout.end_of_last_known_section].to_vec();
    let (answers, entered) = rehearsal::trace(&whole, &layout)?;

    let mut edits = layout.with_code_size(layout.functions.iter().flat_map(|each| traps(each, &entered)).collect());
    let (called, uncalled): (Vec<_>, Vec<_>) =
        (0..layout.functions.len()).partition(|&index| entered.contains(&layout.functions[index].stretches[0].start));
    let is_unused = reach::unused_data(linked, &layout.names_of(&uncalled), &layout.names_of(&called))?;
    for segment in &layout.segments {
        let mut offsets = segment.bytes.clone().peekable();
        let is_unused = |offset: &usize| is_unused.get(segment.address + offset - segment.bytes.start) == Some(&true);
        while let Some(start) = offsets.find(is_unused) {
            let length = 1 + std::iter::from_fn(|| offsets.next_if(is_unused)).count();
            edits.push(Edit { range: start..start + length, bytes: vec![0; length] });
        }
    }

    let starter = patch::apply(&whole, &edits);
    ensure!(rehearsal::answers(&starter)? == answers, "the starter does not answer as the whole engine does");
    Ok(Split { starter, rest: patch::undoing(&whole, &edits), whole })
}

/// The edits that put a trap in place of each stretch that was not entered.
fn traps(function: &Function, entered: &BTreeSet<usize>) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for stretch in function.stretches.iter().filter(|stretch| !entered.contains(&stretch.start)) {
        if *stretch == function.stretches[0] {
            // The locals can go too.
            return function.with_size(vec![Edit { range: function.body.clone(), bytes: vec![0, UNREACHABLE, END] }]);
        }
        if edits.last().is_none_or(|outer| outer.range.end <= stretch.start) {
            edits.push(Edit { range: stretch.clone(), bytes: vec![UNREACHABLE] });
        }
    }
    function.with_size(edits)
}
