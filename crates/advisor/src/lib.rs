//! Advice on manifests and clusters: what will happen, where it is written, and how to mend it.
//! Internal: it may change in any release.
//!
//! Each rule is a file in `rules`. A rule looks at one workload or budget, asks the scheduler's own plugins about it,
//! and describes its fix as changes to the object. Those become an edit of the text, or else a `kubectl patch`.

mod change;
mod edit;
mod finding;
mod fixes;
mod nodes;
mod report;
mod rules;
mod subject;
mod words;
mod workload;
mod world;

use schedlab_api::yaml::{self, Document};
use schedlab_assist::Diagnostic;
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
    let mut findings = rules::run(&World::of_drafts(&cluster, &written), &written);
    let mut diagnostics = Vec::new();
    for (source, text) in drafts.iter().enumerate() {
        let is_news = |diagnostic: &Diagnostic| !findings.iter().any(|found| restates(found, source, diagnostic));
        let news = schedlab_assist::check(text).into_iter().filter(is_news);
        diagnostics.extend(news.map(|diagnostic| Finding::from_diagnostic(source, diagnostic)));
    }
    findings.append(&mut diagnostics);
    sorted(findings, |finding| finding.place.map_or(0, |place| (place.source as u64) << 32 | place.span.start as u64))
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
fn restates(finding: &Finding, source: usize, diagnostic: &Diagnostic) -> bool {
    let is_same_place = |place: Place| place.source == source && place.span.start == diagnostic.span.start;
    finding.severity >= diagnostic.severity && finding.place.is_some_and(is_same_place)
}

/// A stable sort that moves only numbers, which keeps its code small.
fn sorted(findings: Vec<Finding>, key: fn(&Finding) -> u64) -> Vec<Finding> {
    let mut order: Vec<(u64, u32)> = findings.iter().map(key).zip(0..).collect();
    order.sort_unstable();
    let mut findings: Vec<_> = findings.into_iter().map(Some).collect();
    order.into_iter().filter_map(|(_, index)| findings[index as usize].take()).collect()
}
