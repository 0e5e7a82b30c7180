//! Help while typing. Offsets count UTF-16 units, as the editor does; lines and columns count from 1.

use schedlab_message::Message;
use serde::{Deserialize, Serialize};

use crate::Offer;

/// Where some text is being typed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Document {
    /// A YAML or JSON file, by name.
    File(String),
    Script,
    Terminal,
}

/// How much a message matters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Severity {
    #[default]
    Info,
    Warning,
    Error,
}

/// What is wrong with a text, and where its pods would fit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Checked {
    /// Errors, repairs and advice: the worst first, and at most a hundred.
    pub diagnostics: Vec<Diagnostic>,
    /// Such as "Fits 2 of 4 nodes".
    pub fit: Option<Message>,
}

/// A finding at a place in the checked text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Diagnostic {
    pub from: u32,
    pub to: u32,
    /// Zero if it is about the whole text.
    pub line: u32,
    pub column: u32,
    pub finding: Finding,
}

/// An error or a piece of advice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub severity: Severity,
    /// A few words, such as "Eviction loop". It may be empty.
    pub title: Message,
    pub text: Message,
    pub offers: Vec<Offer>,
}

/// Words that could replace the text between `from` and the caret.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Completions {
    pub from: u32,
    pub options: Vec<Completion>,
}

/// One such word.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Completion {
    pub label: String,
    /// A short description. It may be empty.
    pub detail: Message,
}

/// A line of one of the scenario's files.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub file: String,
    pub line: u32,
}
