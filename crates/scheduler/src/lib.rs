//! kube-scheduler's decisions: a pod and a view of the nodes in, a node or a failure out.
//! Internal: it may change in any release.
//!
//! The crate has no clock and no queue. Each plugin lists its objections to a node as an iterator:
//! a decision takes the first, and an explanation takes them all.

pub mod chance;
mod cycle;
mod domains;
mod explain;
pub mod label_keys;
mod node;
mod plan;
pub mod plugins;
mod pod;
mod preemption;
mod rejection;
pub mod resources;
mod room;
mod shape_index;
mod snapshot;

pub use cycle::{Candidate, Decision, Scheduler};
pub use explain::{Assessment, list_in_words};
pub use node::NodeSpec;
pub use plugins::{ClusterEvent, Plugin, PluginSet};
pub use pod::{HostPort, NodeTerm, PREFERRED, PodSpec, PodTerm, REQUIRED, Shape, SpreadConstraint, TermKind};
pub use preemption::{DisruptionAllowance, Preemption};
pub use rejection::Failure;
pub use resources::Resources;
pub use snapshot::{Change, NodeInfo, Resident, Slot, Snapshot};
