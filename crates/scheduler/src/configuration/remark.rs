//! What there is to say about one place in a configuration.

use schedlab_api::decode::Problem;
use schedlab_api::error::quoted;
use schedlab_api::{FieldError, Release, names};

use crate::plugins;

/// A fault or a warning.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    /// Where it is written, such as `profiles[0].plugins.score.enabled[1].name`.
    pub path: String,
    /// In kube-scheduler's words, where it has any.
    pub message: String,
    /// What to do about it, as a clause that starts in lower case. kube-scheduler says none of this.
    pub hint: Option<String>,
    /// The details, if the field could not be read.
    pub problem: Option<Problem>,
}

impl Remark {
    pub(super) fn new(path: &str, message: String) -> Remark {
        Remark { path: path.to_owned(), message, hint: None, problem: None }
    }

    pub(super) fn with_hint(self, hint: &str) -> Remark {
        Remark { hint: Some(hint.to_owned()), ..self }
    }

    /// Adds the plugin that `name` is a slip for, or else says which plugins there are.
    pub(super) fn suggesting_plugin(self, name: &str, release: Release) -> Remark {
        if let Some(first) = Release::all().find(|other| plugins::find(name, *other).is_some()) {
            return self.with_hint(&format!("it came with Kubernetes {}", first.name()));
        }
        match names::nearest(name, plugins::all(release).map(|plugin| plugin.name)) {
            Some(meant) => self.with_hint(&format!("did you mean {}?", quoted(meant))),
            None => self.with_hint("only the plugins that come with kube-scheduler are simulated"),
        }
    }
}

impl From<FieldError> for Remark {
    fn from(error: FieldError) -> Remark {
        Remark::new(&error.path, error.to_string())
    }
}
