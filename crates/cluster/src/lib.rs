//! A simulated cluster: the API server, the scheduler's queue, controllers and kubelets, on an event clock.
//! Internal: it may change in any release.
//!
//! [`Cluster`] is one value, and a clone of it is a checkpoint. Writes go to a store that logs them, controllers
//! watch that log and queue work, and [`Cluster::advance`] does the work.

mod admission;
mod agenda;
mod bootstrap;
mod caveats;
mod clock;
mod cluster;
mod control_plane;
mod controllers;
mod events;
mod explain;
mod images;
mod import;
mod inspect;
mod log;
mod machine;
mod names;
mod node;
mod object;
mod pairs;
mod pod;
mod quota;
mod server;
mod storage;
mod store;
mod table;
mod typed;
mod usage;

pub use caveats::{Caveats, resource_claims_caveat};
pub use clock::{Budget, OutOfBudget};
pub use cluster::Cluster;
pub use controllers::job::JobBackoff;
pub use controllers::journal::Bookmark;
pub use controllers::missing::MissingPods;
pub use controllers::node_lifecycle::{Hold, NodeHealth};
pub use events::{Event, PodChange, TaintChange};
pub use explain::PodVolume;
pub use images::ImageFault;
pub use import::ImportReport;
pub use inspect::{Inspected, Inspector};
pub use log::Log;
pub use node::{Node, Usage};
pub use pod::{Cause, Eviction, Phase, Pod, PodState, Workload};
pub use schedlab_scheduler as scheduler;
pub use server::{Cascade, DeleteOptions, Query, WriteOptions, Written};
pub use usage::Pressure;
