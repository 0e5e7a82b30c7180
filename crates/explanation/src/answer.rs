//! Why anything in a cluster is as it is: a workload, a budget, a claim, a node or a pod.

use std::fmt;

use schedlab_message::Message;
use serde::{Deserialize, Serialize};

use crate::why::Reason;

/// What a question is about.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Subject {
    /// In lower case, as kubectl takes it: `pod`, `deployment`, `node`, `pdb`, `pvc`.
    pub kind: String,
    /// Empty for a node.
    pub namespace: String,
    pub name: String,
}

impl Subject {
    /// `kind` may also be spelt as in a manifest, such as `StatefulSet` or `PodDisruptionBudget`.
    pub fn new(kind: &str, namespace: &str, name: &str) -> Subject {
        let kind = match kind {
            "PodDisruptionBudget" => "pdb".to_owned(),
            "PersistentVolumeClaim" => "pvc".to_owned(),
            other => other.to_ascii_lowercase(),
        };
        let namespace = if kind == "node" { "" } else { namespace };
        Subject { kind, namespace: namespace.to_owned(), name: name.to_owned() }
    }
}

/// Such as `deployment/web`.
impl fmt::Display for Subject {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}/{}", self.kind, self.name)
    }
}

/// A change that was made on a copy of the cluster, where it cured the problem and caused no other.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TriedFix {
    /// What it does, in the imperative.
    pub title: Message,
    /// The words of each command, in order.
    pub commands: Vec<Vec<String>>,
}

/// Everything that is known about one subject.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Answer {
    pub subject: Subject,
    /// It is not as its owner wants it, and is not simply on its way there.
    pub is_wrong: bool,
    /// At most three lines that stand alone: how it is, and why.
    pub lead: Vec<Reason>,
    /// What else bears on it, the most pressing first.
    pub details: Vec<Reason>,
    /// What bears on the answer and is not simulated.
    pub caveats: Vec<Reason>,
    /// Alternatives, the likeliest first. Empty until they have been tried.
    pub fixes: Vec<TriedFix>,
    /// The name of the waiting pod that the chain of causes leads to. Its own explanation has every node's verdict.
    pub waiting_pod: Option<String>,
    /// What to ask about next.
    pub related: Vec<Subject>,
}
