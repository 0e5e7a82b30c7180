//! What the engine says about a cluster, as plain data. Internal: it may change in any release.

pub mod answer;
mod blocker;
pub mod drill;
mod dump;
mod group;
mod pod_state;
pub mod why;

pub use pod_state::PodState;
