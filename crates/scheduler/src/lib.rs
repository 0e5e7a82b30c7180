//! kube-scheduler's decisions: a pod and a view of the nodes in, a node or a failure out.
//! Internal: it may change in any release.
//!
//! The crate has no clock and no queue. A [`Profile`] lists the plugins, and the same list decides and explains.

mod allocation;
mod batch;
pub mod chance;
pub mod configuration;
mod cycle;
mod diagnosis;
mod distance;
mod domains;
mod explain;
mod framework;
mod hints;
mod known_taint;
pub mod label_keys;
mod node;
mod node_term;
mod plan;
pub mod plugins;
mod pod;
mod profile;
mod registration;
pub mod resources;
mod search;
mod shape_index;
mod snapshot;
pub mod storage;
mod tenants;

pub use configuration::Configuration;
pub use cycle::{Candidate, Decision, Scheduler};
pub use diagnosis::{BudgetUse, Failure, Nomination};
pub use distance::distance;
pub use explain::Assessment;
pub use hints::{ClusterEvent, PluginSet};
pub use known_taint::KnownTaint;
pub use node::NodeSpec;
pub use node_term::NodeTerm;
pub use pod::{HostPort, PREFERRED, PodSpec, PodTerm, REQUIRED, Shape, SpreadConstraint, TermKind};
pub use profile::{DEFAULT_SCHEDULER, Enabled, Profile};
pub use registration::{ArgsError, Configured, Point, Registration};
pub use resources::Resources;
pub use snapshot::{AssignedPod, Change, NodeInfo, Slot, Snapshot};
pub use tenants::{Budgets, DisruptionAllowance};
