//! Help with Kubernetes YAML: diagnostics, repairs, completion and hover. Text goes in and text comes out; all offsets
//! are in bytes. Internal: it may change in any release.

mod caret;
pub mod change;
mod check;
mod complete;
mod configuration;
mod content;
mod diagnostic;
mod edit;
mod hover;
mod identity;
mod manifest;
mod recheck;
mod repair;
mod retired;
mod surprises;
mod wording;

pub use check::check;
pub use complete::{Completion, Completions, Vocabulary, complete};
pub use diagnostic::{Diagnostic, Fix, Severity, TextEdit, apply_edits};
pub use hover::{Hover, hover};
pub use manifest::{Manifest, manifests};
pub use recheck::is_repair;
