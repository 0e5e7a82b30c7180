//! What the advisor hands back.

use schedlab_api::Release;
use schedlab_api::yaml::Span;
use schedlab_assist::{Diagnostic, Severity, TextEdit};
use schedlab_message::{Argument, Message};

/// One piece of advice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// A lasting name, such as `eviction-loop`.
    pub rule: &'static str,
    /// How much it matters.
    pub severity: Severity,
    /// A few words, such as "Eviction loop". It is empty for what the API server or the YAML parser would say.
    pub title: Message,
    /// What will happen, and what to do about it. Code is in backticks.
    pub text: Message,
    /// The object that it is about, such as `deployment/api`. It is empty when the title is.
    pub object: String,
    /// That object's namespace.
    pub namespace: String,
    /// Where it is written, if it is.
    pub place: Option<Place>,
    /// Alternatives that have passed their trial, the likeliest first.
    pub fixes: Vec<Fix>,
    /// The alternatives that are still to be tried. Each is one idea, in the forms that it can take, plainest first.
    pub(crate) proposals: Vec<Vec<Fix>>,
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
    pub title: Message,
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
    /// Run these commands, one after another. Each is given as its words.
    Run(Vec<Vec<String>>),
}

impl Finding {
    /// The lasting name of its first sentence, which tells the cases of one rule apart. Where the words are not the
    /// catalogue's, as the API server's are not, it is the rule's name.
    pub fn code(&self) -> &str {
        let mut lead = &self.text;
        while let ("list-sentences", Some(Argument::Message(first))) = (lead.code(), lead.argument("first")) {
            lead = first;
        }
        if lead.code().is_empty() { self.rule } else { lead.code() }
    }

    /// Whether a fix is held back because it has not been tried.
    pub fn has_untried_fixes(&self) -> bool {
        !self.proposals.is_empty()
    }

    /// Those fixes, for a caller that tries them in its own way. They must not be offered as they are.
    pub fn untried_fixes(&self) -> impl Iterator<Item = &Fix> {
        self.proposals.iter().flatten()
    }

    /// Whether both come from one rule and are about one object.
    pub(crate) fn is_like(&self, other: &Finding) -> bool {
        self.rule == other.rule && self.is_about_same(other)
    }

    pub(crate) fn is_about_same(&self, other: &Finding) -> bool {
        self.object == other.object && self.namespace == other.namespace
    }

    pub(crate) fn from_diagnostic(source: usize, diagnostic: Diagnostic) -> Finding {
        let fix = |fix: schedlab_assist::Fix| Fix {
            title: fix.title,
            remedy: Remedy::Edit { edits: fix.edits, needs_replace: false },
        };
        Finding {
            rule: diagnostic.code,
            severity: diagnostic.severity,
            title: Message::default(),
            text: diagnostic.message,
            object: String::new(),
            namespace: String::new(),
            place: Some(Place { source, span: diagnostic.span }),
            fixes: diagnostic.fixes.into_iter().map(fix).collect(),
            proposals: Vec::new(),
            wanted_release: diagnostic.wanted_release,
        }
    }
}
