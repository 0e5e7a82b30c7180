//! What the advisor hands back.

use schedlab_api::Release;
use schedlab_api::yaml::Span;
use schedlab_assist::{Diagnostic, Severity, TextEdit};

/// One piece of advice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// A lasting name, such as `eviction-loop`.
    pub rule: &'static str,
    /// How much it matters.
    pub severity: Severity,
    /// A few words, such as "Eviction loop". It is empty for what the API server or the YAML parser would say.
    pub title: &'static str,
    /// What will happen, and what to do about it. Code is in backticks.
    pub text: String,
    /// The object that it is about, such as `deployment/api`. It is empty when the title is.
    pub object: String,
    /// That object's namespace.
    pub namespace: String,
    /// Where it is written, if it is.
    pub place: Option<Place>,
    /// Alternatives, the likeliest first.
    pub fixes: Vec<Fix>,
    /// A release, with its gates, that would accept the text as it is.
    pub wanted_release: Option<Release>,
}

/// A stretch of one of the texts that were given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The text's position among them.
    pub source: usize,
    /// The stretch.
    pub span: Span,
}

/// A cure that takes one click.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    /// What it does, in the imperative.
    pub title: String,
    /// How it is done.
    pub remedy: Remedy,
}

/// How a fix is carried out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// Change the text that the finding's place is in.
    Edit {
        /// They do not overlap.
        edits: Vec<TextEdit>,
        /// The object exists and cannot be changed, so it takes `kubectl replace --force` rather than `apply`.
        needs_replace: bool,
    },
    /// Run the command that has these words.
    Run(Vec<String>),
}

impl Finding {
    pub(crate) fn from_diagnostic(source: usize, diagnostic: Diagnostic) -> Finding {
        let fix = |fix: schedlab_assist::Fix| Fix {
            title: fix.title,
            remedy: Remedy::Edit { edits: fix.edits, needs_replace: false },
        };
        Finding {
            rule: diagnostic.code,
            severity: diagnostic.severity,
            title: "",
            text: diagnostic.message,
            object: String::new(),
            namespace: String::new(),
            place: Some(Place { source, span: diagnostic.span }),
            fixes: diagnostic.fixes.into_iter().map(fix).collect(),
            wanted_release: diagnostic.wanted_release,
        }
    }
}
