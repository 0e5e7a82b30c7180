//! YAML and JSON, read and written as kubectl does.

mod build;
pub mod damage;
mod document;
mod scalar;
mod simple;
mod split;
mod write;

use std::fmt;

pub use self::document::{Document, Node, Span, Style};
use self::split::Part;
pub use self::split::lines;
pub use self::write::{inline, to_string};
use crate::limits::MAX_FILE_BYTES;

/// Why a text cannot be read, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct YamlError {
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    /// In bytes from the start of the text.
    pub offset: usize,
    /// What is wrong, without the place.
    pub message: String,
}

impl YamlError {
    fn at(span: Span, message: String) -> YamlError {
        YamlError { line: span.line, column: span.column, offset: span.start, message }
    }
}

impl fmt::Display for YamlError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "line {}, column {}: {}", self.line, self.column, self.message)
    }
}

impl std::error::Error for YamlError {}

/// Reads every document that is not empty. A `List` stays one document.
pub fn load(text: &str) -> Result<Vec<Document>, YamlError> {
    match load_prefix(text) {
        (documents, None) => Ok(documents),
        (_, Some(error)) => Err(error),
    }
}

/// Reads the documents before the first that is broken, and says what is wrong with that one. If it shows signs of
/// [`damage`] from copying, the error names them.
pub fn load_prefix(text: &str) -> (Vec<Document>, Option<YamlError>) {
    load_until_broken(text, &mut |_| {})
}

/// As [`load_prefix`], with warnings if the text loads, but not as its author can have meant: one for the first of
/// each kind of [`damage`], with its line.
pub fn load_with_warnings(text: &str) -> (Vec<Document>, Option<YamlError>, Vec<String>) {
    let mut found = damage::Firsts::default();
    let (documents, error) = load_until_broken(text, &mut |part| found.add(part));
    let warnings = if error.is_none() { found.warnings() } else { Vec::new() };
    (documents, error, warnings)
}

/// `check` is given each part that loads and may be damaged.
fn load_until_broken(text: &str, check: &mut dyn FnMut(&Part)) -> (Vec<Document>, Option<YamlError>) {
    let mut documents = Vec::new();
    for Loaded { part, document, is_sound } in load_parts(text) {
        match document {
            Ok(document) => documents.extend(document),
            Err(error) => return (documents, Some(damage::explain(&part, error))),
        }
        if !is_sound {
            check(&part);
        }
    }
    (documents, None)
}

/// The text between two separators, and all that is known about it.
pub struct Examined {
    /// Where it is, without the separators.
    pub span: Span,
    /// The document, unless it is empty; or the parser's error, with no cause added.
    pub loaded: Result<Option<Document>, YamlError>,
    /// The marks of damage from copying.
    pub damage: Vec<damage::Damage>,
}

/// Reads the documents one at a time, going on after one that is broken, and looks for damage in each.
pub fn examine(text: &str) -> impl Iterator<Item = Examined> {
    load_parts(text).map(|Loaded { part, document, .. }| Examined {
        span: part.origin,
        loaded: document,
        damage: damage::scan(&part),
    })
}

struct Loaded<'a> {
    part: Part<'a>,
    document: Result<Option<Document>, YamlError>,
    /// Whether it is known to have no certain mark of damage.
    is_sound: bool,
}

fn load_parts(text: &str) -> impl Iterator<Item = Loaded<'_>> {
    let refusal = (text.len() > MAX_FILE_BYTES).then(|| {
        let origin = Span { start: 0, end: 0, line: 1, column: 1 };
        let message = format!("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
        Loaded { part: Part { text: "", origin }, document: Err(YamlError::at(origin, message)), is_sound: false }
    });
    let text = if refusal.is_some() { "" } else { text };
    let mut allowance = build::CopyAllowance::for_text(text);
    refusal.into_iter().chain(split::parts(text).map(move |part| {
        let simple = simple::document(&part);
        let is_sound = simple.is_some();
        let document = if is_sound { Ok(simple) } else { build::document(&part, &mut allowance) };
        Loaded { part, document, is_sound }
    }))
}

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark as PowerShell writes it.
///
/// The decoder is large, so this is for native programs. A browser's `FileReader` does the same.
pub fn text_from_bytes(bytes: &[u8]) -> Result<String, String> {
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        let line = text.split('\u{fffd}').next().unwrap_or("").matches('\n').count() + 1;
        return Err(format!("line {line} is not valid {}; save the file as UTF-8", encoding.name()));
    }
    Ok(text.into_owned())
}
