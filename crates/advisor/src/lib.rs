//! Advice on manifests and clusters: what will happen, where it is written, and how to fix it.
//! Internal: it may change in any release.
//!
//! Each rule is a file in `rules`. A rule looks at one workload or budget, asks the scheduler's own plugins about it,
//! and describes its fix as changes to the object. Those become an edit of the text, or else a `kubectl patch`.

mod change;
mod claims;
mod edit;
mod finding;
mod fixes;
mod nodes;
mod report;
mod rules;
mod subject;
pub mod trial;
mod words;
mod workload;
mod world;

use schedlab_api::yaml::{self, Document};
use schedlab_cluster::Cluster;

pub use finding::{Finding, Fix, Place, Remedy};
pub use schedlab_assist::{Severity, TextEdit};

use subject::Written;
use world::World;

/// The names of all the rules.
pub fn rule_names() -> impl Iterator<Item = &'static str> {
    rules::ALL.iter().map(|rule| rule.name)
}

/// What would happen if these texts were applied to the cluster now, with the API server's objections to them.
///
/// Nodes, namespaces and classes in the texts count as part of the cluster. Every finding has a place, and they come
/// in the order of the texts.
pub fn review(cluster: &Cluster, drafts: &[&str]) -> Vec<Finding> {
    let documents = load(drafts);
    let written = Written::all(drafts, &documents);
    let cluster = world::with_setting(cluster, &written);
    let mut diagnostics = Vec::new();
    for (source, text) in drafts.iter().enumerate() {
        diagnostics.extend(
            schedlab_assist::check(text, cluster.release())
                .into_iter()
                .map(|found| Finding::from_diagnostic(source, found)),
        );
    }
    let mut world = World::of_drafts(&cluster, &written);
    world.is_whole = diagnostics.iter().all(|diagnostic| diagnostic.severity != Severity::Error);
    let mut findings = rules::run(&world, &written);
    diagnostics.retain(|diagnostic| !findings.iter().any(|finding| restates(finding, diagnostic)));
    findings.append(&mut diagnostics);
    sorted(findings, position)
}

/// What will happen to the objects that are in the cluster, the worst first.
///
/// A finding has a place if one of the files still says what the object does.
pub fn advise(cluster: &Cluster, files: &[&str]) -> Vec<Finding> {
    let documents = load(files);
    let written = Written::all(files, &documents);
    let findings = rules::run(&World::of_cluster(cluster, &written), &written);
    sorted(findings, |finding| Severity::Error as u64 - finding.severity as u64)
}

/// The documents that parse. A broken one does not silence the advice on its neighbours.
fn load(texts: &[&str]) -> Vec<Vec<Document>> {
    texts.iter().map(|text| yaml::examine(text).filter_map(|examined| examined.loaded.ok()?).collect()).collect()
}

/// Whether a finding says more about the same thing as one of the API server's remarks.
fn restates(finding: &Finding, diagnostic: &Finding) -> bool {
    finding.severity >= diagnostic.severity && position(finding) == position(diagnostic)
}

/// A number that orders findings by text, and then by where they start in it.
fn position(finding: &Finding) -> u64 {
    finding.place.map_or(0, |place| (place.source as u64) << 32 | place.span.start as u64)
}

/// A stable sort that moves only numbers, which keeps its code small.
fn sorted(findings: Vec<Finding>, key: fn(&Finding) -> u64) -> Vec<Finding> {
    let mut order: Vec<(u64, u32)> = findings.iter().map(key).zip(0..).collect();
    order.sort_unstable();
    let mut findings: Vec<_> = findings.into_iter().map(Some).collect();
    order.into_iter().filter_map(|(_, index)| findings[index as usize].take()).collect()
}
