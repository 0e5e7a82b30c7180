//! Findings about a text, and the edits that answer them.

use std::ops::Range;

use schedlab_api::Release;
use schedlab_api::compact::Sort;
use schedlab_api::yaml::{Node, Span, Style};
use schedlab_message::{Message, message};

/// A text gets at most this many diagnostics.
pub(crate) const MOST_DIAGNOSTICS: usize = 100;

/// How much a finding matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// Worth knowing.
    Info,
    /// Kubernetes accepts it, but it is unlikely to do what was meant.
    Warning,
    /// Kubernetes refuses it, or it cannot work.
    Error,
}

/// A finding at a place in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// How much it matters.
    pub severity: Severity,
    /// A lasting name for the sort of finding, such as `unknown-field`.
    pub code: &'static str,
    /// Where it is.
    pub span: Span,
    /// What is wrong, and what to do about it.
    pub message: Message,
    /// Alternative repairs, the likeliest first.
    pub fixes: Vec<Fix>,
    /// A release, with its gates, that would accept the text as it is.
    pub wanted_release: Option<Release>,
}

/// A repair that takes one click.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    /// What it does, in the imperative.
    pub title: Message,
    /// Edits of the text that was checked, which do not overlap.
    pub edits: Vec<TextEdit>,
    /// Whether it is the only thing that the author can have meant.
    pub is_safe: bool,
}

/// A replacement of part of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextEdit {
    /// The bytes to replace; empty to insert.
    pub range: Range<usize>,
    /// What to put there.
    pub text: String,
}

impl Diagnostic {
    pub(crate) fn error(code: &'static str, span: Span, message: Message) -> Diagnostic {
        Diagnostic { severity: Severity::Error, code, span, message, fixes: Vec::new(), wanted_release: None }
    }

    pub(crate) fn warning(code: &'static str, span: Span, message: Message) -> Diagnostic {
        Diagnostic { severity: Severity::Warning, ..Diagnostic::error(code, span, message) }
    }

    pub(crate) fn with_fixes(mut self, fixes: impl IntoIterator<Item = Fix>) -> Diagnostic {
        self.fixes.extend(fixes);
        self
    }
}

impl Fix {
    /// The fix that writes `text` in place of a span.
    pub(crate) fn change_to(span: Span, text: &str, is_safe: bool) -> Fix {
        Fix { title: message!("assist-fix-change-to", text), edits: vec![TextEdit::replacing(span, text)], is_safe }
    }

    /// The text after the repair. An edit that does not fit the text is left out.
    pub fn apply(&self, text: &str) -> String {
        apply(&self.edits, text, 0)
    }
}

impl TextEdit {
    pub(crate) fn replacing(span: Span, text: &str) -> TextEdit {
        TextEdit { range: span.start..span.end, text: text.to_owned() }
    }
}

/// A text after some edits. One that does not fit the text is left out.
pub fn apply_edits(text: &str, edits: &[TextEdit]) -> String {
    apply(edits, text, 0)
}

/// Applies edits to the part of a file that starts at the offset `origin`.
pub(crate) fn apply(edits: &[TextEdit], part: &str, origin: usize) -> String {
    let mut edits: Vec<&TextEdit> = edits.iter().filter(|edit| edit.range.start >= origin).collect();
    edits.order_by_key(|edit| edit.range.start);
    let (mut result, mut done) = (String::new(), 0);
    for edit in edits {
        let (start, end) = (edit.range.start - origin, edit.range.end.saturating_sub(origin));
        if let (Some(kept), Some(_)) = (part.get(done..start), part.get(start..end)) {
            result.push_str(kept);
            result.push_str(&edit.text);
            done = end;
        }
    }
    result + &part[done..]
}

/// What to underline for a node: a short value itself, or else its key, so that a whole block is not marked.
pub(crate) fn mark(node: Node) -> Span {
    let value = node.value_span();
    match node.style() {
        Style::Plain | Style::Quoted | Style::Alias if value.start < value.end => value,
        _ => node.key_span().or_else(|| node.children().next()?.key_span()).unwrap_or(value),
    }
}

/// The text of a span.
pub(crate) fn source(text: &str, span: Span) -> &str {
    text.get(span.start..span.end).unwrap_or("")
}

/// A clause of the parser's or the scheduler's own as a sentence.
pub(crate) fn sentence(clause: &str) -> String {
    let mut sentence = clause.to_owned();
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    if !sentence.ends_with(['.', '?']) {
        sentence.push('.');
    }
    sentence
}
