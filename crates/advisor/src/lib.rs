//! Advice on manifests and clusters: what will happen, where it is written, and how to fix it.
//! Internal: it may change in any release.
//!
//! Each rule is a file in `rules`. A rule looks at one workload or budget, asks the scheduler's own plugins about it,
//! and proposes a fix as changes to the object. Those become an edit of the text, or else a `kubectl patch`.
//! [`Advice`] tries a proposal on a copy of the cluster, and only one that passes becomes a [`Fix`].

mod advice;
mod change;
mod claims;
mod finding;
mod fixes;
mod nodes;
mod rehearsal;
mod report;
mod rules;
mod subject;
mod survey;
pub mod trial;
mod words;
mod workload;
mod world;

use schedlab_cluster::Cluster;

pub use advice::{Advice, Effort};
pub use finding::{Finding, Fix, Place, Remedy};
pub use schedlab_assist::{Severity, TextEdit};

/// The names of all the rules.
pub fn rule_names() -> impl Iterator<Item = &'static str> {
    rules::ALL.iter().map(|rule| rule.name)
}

/// The findings of [`Advice::on_drafts`], with their fixes.
pub fn review(cluster: &Cluster, drafts: &[&str]) -> Vec<Finding> {
    Advice::on_drafts(cluster, drafts).with_all_fixes()
}

/// The findings of [`Advice::on_cluster`], with their fixes.
pub fn advise(cluster: &Cluster, files: &[&str]) -> Vec<Finding> {
    Advice::on_cluster(cluster, files).with_all_fixes()
}
