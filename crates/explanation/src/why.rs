//! Why a pod is where it is: the one structure behind the page's Why tab and `lab why`.
//!
//! Sentences are plain text in which `backticks` mark names. Field paths are relative to a Pod
//! (`spec.tolerations[0]`); in a workload's file they lie under its template.

use schedlab_message::Message;
use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

pub use crate::blocker::{Blockage, Blocker, Holder, Obstacle, Origin};
pub use crate::group::{NodeGroup, groups};

/// Everything that is known about one pod's placement.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Explanation {
    pub pod: String,
    pub namespace: String,
    /// What the user wrote to get this pod: the top of its owner chain, or the pod itself.
    pub source: Source,
    /// At most three lines that can be pasted into a chat, with the root cause. They are the start of `summary`.
    pub lead: Vec<Reason>,
    /// The whole answer, the most pressing first.
    pub summary: Vec<Reason>,
    /// The scheduler's latest attempt, with the cluster as it was then.
    pub attempt: Option<Attempt>,
    /// Where this pod could go if it were scheduled now. Empty for a pod that is gone.
    pub now: Vec<NodeVerdict>,
    /// The pod that its controller made in its place.
    pub replaced_by: Option<String>,
    /// What keeps a Pending pod off the closest node, if the filters do.
    #[serde(skip)]
    pub blockage: Option<Blockage>,
}

/// Names the manifest that a pod came from. It shares the pod's namespace.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub kind: String,
    pub name: String,
}

/// One scheduling cycle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Attempt {
    /// Simulated seconds since the scenario began.
    pub seconds: f64,
    /// The scheduler profile that ran it.
    pub profile: String,
    /// The node that won.
    pub node: Option<String>,
    /// The other nodes with the winner's total. Only the seed chose between them.
    pub tied_with: Vec<String>,
    /// The FailedScheduling message, when no node fitted.
    pub message: Option<String>,
    /// Every node: the feasible ones by falling total, then the blocked ones, closest first.
    pub nodes: Vec<NodeVerdict>,
}

/// What the scheduler makes of one node for one pod.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct NodeVerdict {
    pub node: String,
    pub outcome: Outcome,
    /// A short line for the node's card, such as "Tolerated for 30 s", or its first objection.
    pub headline: Message,
    /// Every reason that blocks the node, not only the first.
    pub reasons: Vec<Reason>,
    /// Each of the node's taints against the pod's tolerations.
    pub taints: Vec<TaintVerdict>,
    /// Weighted scores. Empty unless the node was ranked against another.
    pub scores: Vec<Score>,
    pub total: i32,
}

/// How a node fared in the filters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    Feasible,
    Blocked,
    /// The scheduler stopped looking before it reached this node.
    #[default]
    NotExamined,
}

/// A sentence, and the things that it is about.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Reason {
    pub text: Message,
    /// Upstream's name for the plugin that raised it.
    pub plugin: Option<String>,
    /// The field of the pod that it concerns.
    pub field: Option<String>,
    /// The node's taint, as `key=value:Effect`.
    pub taint: Option<String>,
    /// The key of the node's label.
    pub label: Option<String>,
    /// Another pod, as `namespace/name`.
    pub pod: Option<String>,
    /// For an objection to a node: what kind it is.
    #[serde(skip)]
    pub obstacle: Obstacle,
    /// For an objection that is too long for a node's card: a short form.
    #[serde(skip)]
    pub headline: Option<Box<Message>>,
}

impl From<Message> for Reason {
    fn from(text: Message) -> Reason {
        Reason { text, ..Reason::default() }
    }
}

/// As JSON: the English, the message's `code`, and only the links that it has.
impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Reason { text, plugin, field, taint, label, pod, .. } = self;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("code", text.code())?;
        map.serialize_entry("text", text.english())?;
        for (key, link) in [("plugin", plugin), ("field", field), ("taint", taint), ("label", label), ("pod", pod)] {
            link.iter().try_for_each(|link| map.serialize_entry(key, link.as_str()))?;
        }
        map.end()
    }
}

/// One taint against a pod's tolerations.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TaintVerdict {
    /// As `key=value:Effect`.
    pub taint: String,
    /// The field of the first toleration that matches, if one does.
    pub tolerated_by: Option<String>,
    /// That toleration's `tolerationSeconds`.
    pub seconds: Option<f64>,
    /// Its effect is PreferNoSchedule.
    #[serde(skip)]
    pub is_soft: bool,
}

/// One plugin's score for one node, with its weight applied.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub plugin: String,
    pub score: i32,
    /// The most that this plugin can give.
    pub max: i32,
}
