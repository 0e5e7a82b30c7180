//! A simulated cluster: the API server, the scheduler's queue, controllers and kubelets, on an event clock.
//! Internal: it may change in any release.
//!
//! [`Cluster`] is one value, and a clone of it is a checkpoint. Writes mark work as due, and
//! [`Cluster::advance`] does it.

mod agenda;
mod clock;
mod cluster;
mod controllers;
mod events;
mod explain;
mod import;
mod kubelet;
mod log;
mod names;
mod node;
mod objects;
mod pod;
mod queue;
mod scheduling;
mod selections;
mod server;
mod static_pods;
mod table;

pub use clock::{Budget, OutOfBudget};
pub use cluster::Cluster;
pub use controllers::node_lifecycle::{Hold, NodeHealth};
pub use events::{Event, PodChange, TaintChange};
pub use log::Log;
pub use node::{Node, Usage};
pub use pod::{Cause, Eviction, Phase, Pod, PodState, Workload};
pub use schedlab_scheduler as scheduler;
pub use server::{Cascade, DeleteOptions, Query, WriteOptions, Written};
