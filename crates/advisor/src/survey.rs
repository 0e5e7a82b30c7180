//! One pass of all the rules over some drafts, or over a cluster.

use schedlab_api::compact::Sort;
use schedlab_api::yaml::{self, Document};
use schedlab_api::{Kind, Value};
use schedlab_assist::{Diagnostic, Severity};
use schedlab_cluster::Cluster;

use crate::subject::Written;
use crate::world::{self, World};
use crate::{Finding, rules};

/// What reading and admitting one object is counted as, in the cluster's units of work.
const OBJECT_WORK: usize = 60;

/// What the rules found. No fix has been tried.
pub(crate) struct Survey {
    pub findings: Vec<Finding>,
    /// The workloads and budgets among the drafts, as they were written.
    pub drafts: Vec<(Kind, Value)>,
    /// About how much work the pass took.
    pub work: u64,
}

/// The cluster with the nodes, namespaces, classes and claims of the drafts in it.
pub(crate) fn setting(cluster: &Cluster, drafts: &[&str]) -> Cluster {
    world::with_setting(cluster, &Written::all(drafts, &load(drafts))).into_owned()
}

impl Survey {
    /// The findings come in the order of the texts. `has_setting` says that the cluster comes from [`setting`], and
    /// `diagnose` gives the objections to a text by its position.
    pub fn of_drafts(
        cluster: &Cluster,
        has_setting: bool,
        drafts: &[&str],
        diagnose: &dyn Fn(usize) -> Vec<Diagnostic>,
    ) -> Survey {
        let documents = load(drafts);
        let written = Written::all(drafts, &documents);
        let cluster = world::with_setting(cluster, if has_setting { &[] } else { &written });
        let mut diagnostics = Vec::new();
        for source in 0..drafts.len() {
            diagnostics.extend(diagnose(source).into_iter().map(|found| Finding::from_diagnostic(source, found)));
        }
        let mut world = World::of_drafts(&cluster, &written);
        world.is_whole = diagnostics.iter().all(|diagnostic| diagnostic.severity != Severity::Error);
        let mut findings = rules::run(&world, &written);
        diagnostics.retain(|diagnostic| !findings.iter().any(|finding| restates(finding, diagnostic)));
        findings.append(&mut diagnostics);
        let objects =
            world.drafts().filter_map(|subject| Some((subject.kind.clone(), subject.written?.manifest.value.clone())));
        Survey { findings: sorted(findings, position), drafts: objects.collect(), work: work(&world, drafts) }
    }

    /// The worst finding comes first.
    pub fn of_cluster(cluster: &Cluster, files: &[&str]) -> Survey {
        let documents = load(files);
        let written = Written::all(files, &documents);
        let world = World::of_cluster(cluster, &written);
        let findings = sorted(rules::run(&world, &written), |finding| Severity::Error as u64 - finding.severity as u64);
        Survey { findings, drafts: Vec::new(), work: work(&world, files) }
    }
}

fn work(world: &World, texts: &[&str]) -> u64 {
    let (workloads, budgets) = world.subjects();
    let bytes: usize = texts.iter().map(|text| text.len()).sum();
    let each = OBJECT_WORK + world.nodes.all.len() / 8;
    ((workloads.len() + budgets.len() + 1) * each + world.cluster.pod_count() / 16 + bytes / 8) as u64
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
    order.order();
    let mut findings: Vec<_> = findings.into_iter().map(Some).collect();
    order.into_iter().filter_map(|(_, index)| findings[index as usize].take()).collect()
}
