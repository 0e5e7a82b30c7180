//! Help with Kubernetes YAML: diagnostics, repairs, completion and hover. Text goes in and text comes out; all offsets
//! are in bytes. Internal: it may change in any release.

mod caret;
mod check;
mod complete;
mod configuration;
mod content;
mod diagnostic;
mod hover;
mod identity;
mod manifest;
mod repair;
mod surprises;

pub use check::check;
pub use complete::{Completion, Completions, Vocabulary, complete};
pub use diagnostic::{Diagnostic, Fix, Severity, TextEdit};
pub use hover::{Hover, hover};
pub use manifest::{Manifest, manifests};
