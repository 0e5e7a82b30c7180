//! Tries a repair by checking the repaired text. It must cure its fault, and cause no other.
//!
//! A text is checked in stages, and a fault hides those of later stages. One that a repair only brings to light was
//! there all along, and does not count against it.

use std::ops::Range;

use schedlab_api::Release;
use schedlab_api::yaml::{self, Span};

use crate::check::find_faults;
use crate::content::{INVALID_VALUE, UNKNOWN_FIELD};
use crate::diagnostic::{Diagnostic, Severity, TextEdit, apply};
use crate::repair::Trials;

/// How many bytes may be checked again, besides a few times the text's own length.
const ALLOWANCE: usize = 1 << 20;

/// In the order in which the faults of a document show.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stage {
    Damage,
    Syntax,
    Object,
    Kind,
    Fields,
    Values,
}

fn stage(diagnostic: &Diagnostic) -> Stage {
    match diagnostic.code {
        "syntax" => Stage::Syntax,
        "not-an-object" => Stage::Object,
        "unknown-kind" => Stage::Kind,
        UNKNOWN_FIELD | "wrong-type" => Stage::Fields,
        INVALID_VALUE | "api-warning" | "scheduler-warning" | "repeated-key" | "boolean-key" | "octal-number" => {
            Stage::Values
        }
        _ => Stage::Damage,
    }
}

/// Whether the edits cure the fault that starts where `span` does, and cause no other.
pub fn is_repair(text: &str, release: Release, span: Span, edits: &[TextEdit]) -> bool {
    Recheck::new(text, release).passes(span.start, None, edits)
}

/// Drops the repairs that fail, and those that there is no time to try.
pub(crate) fn keep_sound_repairs(text: &str, release: Release, found: &mut [Diagnostic]) {
    // These were chosen by trying one reading after another.
    let is_tried = |code| matches!(code, "tab" | "misaligned" | "lost-indentation" | "fragment");
    let mut recheck = None;
    for diagnostic in found.iter_mut().filter(|found| !found.fixes.is_empty() && !is_tried(found.code)) {
        let recheck = recheck.get_or_insert_with(|| Recheck::new(text, release));
        diagnostic.fixes.retain(|fix| recheck.passes(diagnostic.span.start, Some(diagnostic.code), &fix.edits));
    }
}

struct Recheck<'a> {
    text: &'a str,
    release: Release,
    documents: Vec<Span>,
    allowance: usize,
    /// The documents that were last looked at, and their faults. Offsets count from their start.
    last: (Range<usize>, Vec<Diagnostic>),
}

impl<'a> Recheck<'a> {
    fn new(text: &'a str, release: Release) -> Self {
        let documents = yaml::examine(text).map(|examined| examined.span).collect();
        Recheck { text, release, documents, allowance: ALLOWANCE + 4 * text.len(), last: (0..0, Vec::new()) }
    }

    fn faults(&mut self, text: &str) -> Option<Vec<Diagnostic>> {
        self.allowance = self.allowance.checked_sub(text.len())?;
        Some(find_faults(text, self.release, Trials::none()))
    }

    /// The whole documents that hold an offset and some edits.
    fn part(&self, offset: usize, edits: &[TextEdit]) -> Range<usize> {
        let (first, last) = edits
            .iter()
            .fold((offset, offset), |(first, last), edit| (first.min(edit.range.start), last.max(edit.range.end)));
        let start = self.documents.iter().rev().find(|document| document.start <= first).map_or(0, |each| each.start);
        let end = self.documents.iter().find(|document| document.end >= last && document.end > first);
        start..end.map_or(self.text.len(), |document| document.end)
    }

    fn passes(&mut self, offset: usize, code: Option<&str>, edits: &[TextEdit]) -> bool {
        let range = self.part(offset, edits);
        let (origin, Some(part)) = (range.start, self.text.get(range.clone())) else { return false };
        if self.last.0 != range {
            let Some(before) = self.faults(part) else { return false };
            self.last = (range, before);
        }
        let Some(after) = self.faults(&apply(edits, part, origin)) else { return false };
        let before = &self.last.1;
        let is_own =
            |fault: &&Diagnostic| fault.span.start + origin == offset && code.is_none_or(|code| code == fault.code);
        let Some(own) = before.iter().find(is_own) else { return false };

        // Faults are matched by their code and their place, which the edits may have moved.
        let place = |offset: usize| moved(offset, edits) - origin;
        let earlier =
            |code, at| before.iter().filter(|each| each.code == code && place(each.span.start + origin) == at).count();
        let later = |code, at| after.iter().filter(|each| each.code == code && each.span.start == at).count();
        let had_no_error = before.iter().all(|fault| fault.severity < Severity::Error);
        let is_caused = |fault: &Diagnostic| {
            let at = fault.span.start;
            if fault.severity < own.severity || later(fault.code, at) <= earlier(fault.code, at) {
                return false;
            }
            if had_no_error || stage(own) == Stage::Damage {
                return had_no_error && fault.severity == Severity::Error;
            }
            let is_rewritten = edits.iter().any(|edit| {
                let start = place(edit.range.start);
                !edit.range.is_empty() && fault.span.start < start + edit.text.len() && start < fault.span.end
            });
            // Another kind or version asks for other fields, so there only a plain slip is surely the author's own.
            let was_hidden = !fault.fixes.is_empty() || (stage(fault) > stage(own) && stage(own) != Stage::Kind);
            is_rewritten || !was_hidden
        };
        later(own.code, place(offset)) < earlier(own.code, place(offset)) && !after.iter().any(is_caused)
    }
}

/// Where an offset is after the edits. One inside an edit goes to its start.
fn moved(offset: usize, edits: &[TextEdit]) -> usize {
    let (mut added, mut removed) = (0, 0);
    for edit in edits.iter().filter(|edit| edit.range.start <= offset) {
        removed += edit.range.end.min(offset) - edit.range.start;
        added += if edit.range.end <= offset { edit.text.len() } else { 0 };
    }
    (offset + added).saturating_sub(removed)
}
