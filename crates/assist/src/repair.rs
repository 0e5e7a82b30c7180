//! Repairs that take judgement. Each proposes readings of a damaged document; every reading is tried against the parser
//! and the schema; and a repair is called safe only if one reading beats all the others.

mod fragment;
mod reindent;
mod shift;

use schedlab_api::yaml::damage::DamageKind;
use schedlab_api::yaml::{self, Span};
use schedlab_api::{Release, Value};

pub(crate) use self::fragment::fragment;
pub(crate) use self::reindent::{lost_indentation, partly_lost_indentation};
pub(crate) use self::shift::{misaligned, misplaced, tabs};
use crate::content;
use crate::diagnostic::{Fix, Severity, TextEdit, apply};

/// A choice among more readings than this helps nobody.
const MOST_READINGS_OFFERED: usize = 4;

/// A document that needs repair.
pub(crate) struct Patient<'a> {
    pub text: &'a str,
    /// Where it is in its file.
    pub span: Span,
    pub release: Release,
}

/// A line of a [`Patient`] that is neither blank nor a comment.
struct Line<'a> {
    /// In the file, from 1.
    number: usize,
    /// The offset of its first byte in the file.
    start: usize,
    indent: usize,
    /// Without the indentation and the line ending.
    content: &'a str,
}

impl<'a> Patient<'a> {
    fn lines(&self) -> Vec<Line<'a>> {
        let mut start = self.span.start;
        let mut lines = Vec::new();
        for (index, line) in yaml::lines(self.text).enumerate() {
            let content = line.trim_start_matches(' ');
            if !content.trim().is_empty() && !content.starts_with('#') {
                let indent = line.len() - content.len();
                lines.push(Line { number: self.span.line + index, start, indent, content: content.trim_end() });
            }
            start += line.len();
        }
        lines
    }

    /// The first line that says something.
    pub fn first_line(&self) -> Span {
        self.lines().first().map_or(self.span, |line| {
            let start = line.start + line.indent;
            Span { start, end: start + line.content.len(), line: line.number, column: line.indent + 1 }
        })
    }
}

impl Line<'_> {
    fn indented_to(&self, indent: usize) -> TextEdit {
        TextEdit { range: self.start..self.start + self.indent, text: " ".repeat(indent) }
    }

    fn is_item(&self) -> bool {
        self.content == "-" || self.content.starts_with("- ")
    }
}

/// How far a text is from being accepted. Less is better, and the fields count in order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Faults {
    /// Zero if it parses. Otherwise, the earlier the error, the more.
    unparsed: usize,
    misaligned: usize,
    unreadable: usize,
    invalid: usize,
    doubtful: usize,
}

/// How many more bytes may be parsed to try readings out. It keeps a large damaged file from stalling the editor.
pub(crate) struct Trials(usize);

impl Default for Trials {
    fn default() -> Trials {
        Trials(1 << 20)
    }
}

impl Trials {
    /// For a check that needs only the faults.
    pub fn none() -> Trials {
        Trials(0)
    }

    fn can_afford(&self, patient: &Patient) -> bool {
        patient.text.len() < self.0
    }

    /// The faults and the meaning of a document after some edits, or `None` if the allowance is spent.
    fn judge(&mut self, patient: &Patient, edits: &[TextEdit]) -> Option<(Faults, Vec<Value>)> {
        // Each document also costs a little whatever its size.
        self.0 = self.0.saturating_sub(patient.text.len() + 200);
        if self.0 == 0 {
            return None;
        }
        let edited = apply(edits, patient.text, patient.span.start);
        // Damage that has a repair of its own must not count against this one.
        let certain = yaml::examine(&edited).flat_map(|examined| examined.damage).filter(|damage| damage.is_certain);
        let others: Vec<TextEdit> =
            certain.filter_map(|damage| Some(TextEdit::replacing(damage.span, &damage.replacement?))).collect();
        let text = apply(&others, &edited, 0);
        let (mut faults, mut meaning) = (Faults::default(), Vec::new());
        for examined in yaml::examine(&text) {
            faults.misaligned +=
                examined.damage.iter().filter(|damage| matches!(damage.kind, DamageKind::Misaligned { .. })).count();
            match examined.loaded {
                Ok(Some(document)) => {
                    for found in content::check(&text, &document, patient.release) {
                        match (found.severity, found.code) {
                            (Severity::Error, content::INVALID_VALUE) => faults.invalid += 1,
                            (Severity::Error, _) => faults.unreadable += 1,
                            _ => faults.doubtful += 1,
                        }
                    }
                    meaning.push(document.value);
                }
                Ok(None) => {}
                Err(error) => faults.unparsed = faults.unparsed.max(usize::MAX - error.line),
            }
        }
        Some((faults, meaning))
    }

    /// Whether every line has a place in the schema after some edits.
    fn is_readable(&mut self, patient: &Patient, edits: &[TextEdit]) -> bool {
        self.judge(patient, edits).is_some_and(|(faults, _)| faults < Faults { unreadable: 1, ..Faults::default() })
    }

    /// The proposals that leave the fewest faults, one for each distinct meaning, if they improve on the document.
    fn best(&mut self, patient: &Patient, proposals: Vec<Fix>) -> Vec<Fix> {
        let Some((mut to_beat, _)) = self.judge(patient, &[]) else { return Vec::new() };
        let mut best: Vec<(Fix, Vec<Value>)> = Vec::new();
        for proposal in proposals {
            // Without trying them all, nothing can be said to be the best.
            let Some((faults, meaning)) = self.judge(patient, &proposal.edits) else { return Vec::new() };
            if faults < to_beat {
                (to_beat, best) = (faults, vec![(proposal, meaning)]);
            } else if faults == to_beat && !best.is_empty() && best.iter().all(|(_, known)| *known != meaning) {
                best.push((proposal, meaning));
            }
        }
        let is_safe = best.len() == 1 && to_beat.unparsed == 0 && to_beat.misaligned == 0;
        best.into_iter()
            .take(MOST_READINGS_OFFERED)
            .map(|(fix, _)| Fix { is_safe: is_safe && fix.is_safe, ..fix })
            .collect()
    }
}
