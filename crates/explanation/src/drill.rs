//! What a fault does to each workload: the data behind `schedlab drill` and the page's What if tab.

use std::fmt;

use schedlab_message::Message;
use serde::{Deserialize, Serialize};

use crate::answer::Subject;

/// Something that happens to a cluster.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Fault {
    LoseNode(String),
    /// Every node with this label is lost at once, as in a zone's outage.
    LoseGroup {
        label: String,
        value: String,
    },
    Drain(String),
    /// Each node in turn is drained and uncordoned.
    Upgrade,
}

impl Fault {
    /// Whether nodes die, as opposed to being drained.
    pub fn is_loss(&self) -> bool {
        matches!(self, Fault::LoseNode(_) | Fault::LoseGroup { .. })
    }
}

/// Its name in the table and in JSON, such as `lose node/a1`.
impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Fault::LoseNode(node) => write!(formatter, "lose node/{node}"),
            Fault::LoseGroup { label, value } => write!(formatter, "lose {label}={value}"),
            Fault::Drain(node) => write!(formatter, "drain node/{node}"),
            Fault::Upgrade => formatter.write_str("upgrade"),
        }
    }
}

/// How a workload fares, from the mildest to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Verdict {
    /// Some replicas stay, and all return.
    Degraded,
    /// It has none for a time, and all return.
    Outage,
    /// It holds up a drain for ever.
    Blocks,
    /// Not all return.
    Stuck,
}

impl Verdict {
    /// Its name in the table and in JSON.
    pub fn as_str(self) -> &'static str {
        match self {
            Verdict::Degraded => "degraded",
            Verdict::Outage => "outage",
            Verdict::Blocks => "blocks",
            Verdict::Stuck => "stuck",
        }
    }
}

/// What a fault does to one workload. Times are in milliseconds, and `None` if they never end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub workload: Subject,
    pub verdict: Verdict,
    /// How many of its pods served before.
    pub ready_before: u32,
    pub lowest_ready: u32,
    /// How long no pod of it serves, in all.
    pub down: Option<i64>,
    /// From the start of the fault until all its pods serve again, for the last time.
    pub recovered: Option<i64>,
    /// Whole sentences, to be read in order.
    pub cause: Vec<Message>,
    /// The moment on the scenario's clock that shows it best.
    pub hurts_at: i64,
}

/// A change that was tried by running the fault again. It cured a row, and made no other row of that fault worse.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fix {
    /// What it does, in the imperative.
    pub title: Message,
    /// The words of each command, in order.
    pub commands: Vec<Vec<String>>,
    /// It is done once the fault has happened, and not in advance.
    pub is_after_fault: bool,
    /// The row's verdict with the fix. `None` if the fault then leaves the workload alone.
    pub verdict: Option<Verdict>,
    /// How many other workloads had a fix of their own in the same trial.
    pub tried_with: u32,
}
