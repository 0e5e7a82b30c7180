//! The marks that copying from a web page, a word processor or a chart leaves on YAML.
//!
//! Damaged text often cannot be parsed, or parses as something that was not meant, so this goes by lines.

mod scan;

use std::fmt;

pub(super) use self::scan::scan;
use super::split::Part;
use super::{Span, YamlError};

/// What happened to the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageKind {
    /// A line is indented with tabs.
    Tab,
    /// A non-breaking space, or another character that does not show, stands where YAML needs a space or nothing.
    Invisible(char),
    /// A value is in typographic quotes.
    CurlyQuotes,
    /// A typographic dash, a bullet or a full-width colon stands for `-` or `:`.
    LookAlike(char),
    /// `key:value`.
    MissingSpace,
    /// A line does not line up with the given one, nor fit under it.
    Misaligned {
        /// The line that it nearly lines up with, from 1.
        with_line: usize,
        /// How many spaces deeper it is; negative if it is shallower.
        by: isize,
    },
    /// No line of the document is indented.
    LostIndentation,
    /// The backticks around a block of code in Markdown.
    CodeFence,
    /// `{{ … }}`.
    Template,
}

/// One mark of damage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage {
    /// What happened.
    pub kind: DamageKind,
    /// Where it is. For [`DamageKind::LostIndentation`], the whole document.
    pub span: Span,
    /// What belongs in the span, where the line alone decides that.
    pub replacement: Option<String>,
    /// False if sound YAML can look the same, so that it matters only where there is an error.
    pub is_certain: bool,
}

/// The first certain mark of each kind in a file.
#[derive(Default)]
pub(super) struct Firsts(Vec<Damage>);

impl Firsts {
    pub fn add(&mut self, part: &Part) {
        for damage in scan(part) {
            if damage.is_certain && !self.0.iter().any(|first| first.kind.is_like(damage.kind)) {
                self.0.push(damage);
            }
        }
    }

    pub fn warnings(&self) -> Vec<String> {
        self.0.iter().map(|damage| format!("line {}: {}", damage.span.line, damage.kind)).collect()
    }
}

impl Damage {
    /// Whether this could be the cause of an error on `line` of the same document. A parser notices some damage late.
    pub fn could_cause_error_on(&self, line: usize) -> bool {
        if self.is_certain { self.span.line <= line + 1 } else { self.span.line.abs_diff(line) <= 1 }
    }
}

/// Adds the likeliest cause to the error in a document.
pub(super) fn explain(part: &Part, mut error: YamlError) -> YamlError {
    let causes = scan(part).into_iter().filter(|damage| damage.could_cause_error_on(error.line));
    if let Some(cause) = causes.min_by_key(|damage| (!damage.is_certain, damage.span.line.abs_diff(error.line))) {
        error.message = format!("{} (line {}: {})", error.message, cause.span.line, cause.kind);
    }
    error
}

impl DamageKind {
    /// Whether both are the same sort of damage, whatever their details.
    pub fn is_like(self, other: DamageKind) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}

/// What is wrong and what to do, as a clause that starts in lower case.
impl fmt::Display for DamageKind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            DamageKind::Tab => formatter.write_str("a tab is used to indent, and YAML allows only spaces; replace it"),
            DamageKind::Invisible(character) => {
                let (name, cure) = match character {
                    '\u{a0}' | '\u{202f}' => ("a non-breaking space", "replace it with an ordinary space"),
                    _ if character.is_whitespace() => ("a typographic space", "replace it with an ordinary space"),
                    _ => ("an invisible character", "delete it"),
                };
                write!(formatter, "{name} (U+{:04X}) is read as part of a word; {cure}", u32::from(character))
            }
            DamageKind::CurlyQuotes => {
                formatter.write_str("curly quotes are read as part of the value; use straight quotes")
            }
            DamageKind::LookAlike(character) => {
                let meant = if character == '：' { ':' } else { '-' };
                write!(formatter, "{character} only looks like the {meant} that YAML needs; replace it")
            }
            DamageKind::MissingSpace => {
                formatter.write_str("a colon with no space after it does not end a key; add the space")
            }
            DamageKind::Misaligned { with_line, by } => {
                let amount = if by.abs() == 1 { "one space".to_owned() } else { format!("{} spaces", by.abs()) };
                let direction = if by > 0 { "more" } else { "less" };
                write!(formatter, "this is indented {amount} {direction} than line {with_line}; line them up")
            }
            DamageKind::LostIndentation => formatter
                .write_str("the indentation has been lost, so every field is at the top level; indent it again"),
            DamageKind::CodeFence => formatter.write_str("a Markdown code fence is not part of the YAML; delete it"),
            DamageKind::Template => formatter.write_str(
                "{{ }} is a template that has not been rendered; run helm template, or write the value in its place",
            ),
        }
    }
}
