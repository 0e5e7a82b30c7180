//! The Why tab: an explanation whose fields are traced to lines of YAML.

use schedlab_api::Time;
use schedlab_cluster::Cluster;
use schedlab_protocol::why::{Explanation, NodeGroup, NodeVerdict, Reason, groups};
use schedlab_protocol::{Sentence, Subject, Viewport, WhyRow, WhyView};

use super::pod;
use super::short_names::ShortNames;
use crate::convert::{count, pod_name, slice};
use crate::files::{Files, Manifest};

const MOST_OTHERS_NAMED: usize = 2;

pub(super) fn view(explanation: &Explanation, cluster: &Cluster, files: &Files, viewport: &Viewport) -> WhyView {
    let names = ShortNames::of(cluster);
    let manifest = files.manifest(&explanation.source, &explanation.namespace, &viewport.drafts);
    let sentences = |reasons: &[Reason]| reasons.iter().map(|reason| sentence(reason, manifest.as_ref())).collect();
    let attempt = explanation.attempt.as_ref();
    let table = |verdicts: &[NodeVerdict], chosen: Option<&String>| {
        slice(&grouped(verdicts, chosen), viewport.panel.rows, |NodeGroup { nodes, reasons }| {
            let (first, others) = (nodes[0], nodes[1..].iter().take(MOST_OTHERS_NAMED));
            WhyRow {
                node: first.node.clone(),
                short_name: names.shorten(&first.node),
                others: others.map(|other| (other.node.clone(), names.shorten(&other.node))).collect(),
                unnamed: count(nodes.len().saturating_sub(MOST_OTHERS_NAMED + 1)),
                outcome: first.outcome,
                chosen: chosen == Some(&first.node),
                reasons: sentences(reasons),
                scores: first.scores.clone(),
                total: first.total,
            }
        })
    };
    let source = Subject::new(&explanation.source.kind, &explanation.namespace, &explanation.source.name);
    let pod = cluster.pod(&explanation.namespace, &explanation.pod);
    let node = pod.and_then(|pod| pod.node()).map(|node| Subject::new("node", "", node));
    WhyView {
        is_unready: pod.is_some_and(|pod| pod.is_active() && !pod.is_ready()),
        lead_length: count(explanation.lead.len()),
        related: Some(source)
            .filter(|source| source.kind != "pod" && source.kind != "node")
            .into_iter()
            .chain(node)
            .collect(),
        pod: pod_name(&explanation.namespace, &explanation.pod),
        gone: pod.is_none(),
        details: pod.map(|pod| pod::details(cluster, pod)).unwrap_or_default(),
        summary: sentences(&explanation.summary),
        attempt_clock: attempt.map(|attempt| Time((attempt.seconds * 1000.0).round() as i64).clock()),
        then: attempt.map(|attempt| table(&attempt.nodes, attempt.node.as_ref())).unwrap_or_default(),
        now: table(&explanation.now, None),
        tied: attempt.filter(|it| !it.tied_with.is_empty()).map_or(0, |it| count(it.tied_with.len() + 1)),
        replaced_by: explanation.replaced_by.as_ref().map(|name| pod_name(&explanation.namespace, name)),
    }
}

/// The chosen node has a row to itself, before those that it was tied with.
fn grouped<'a>(verdicts: &'a [NodeVerdict], chosen: Option<&String>) -> Vec<NodeGroup<'a>> {
    let mut all = groups(verdicts);
    let is_chosen = |verdict: &&NodeVerdict| Some(&verdict.node) == chosen;
    if let Some(index) = all.iter().position(|group| group.nodes.len() > 1 && group.nodes.iter().any(is_chosen)) {
        let (own, others) = all[index].nodes.iter().copied().partition(is_chosen);
        all[index].nodes = others;
        all.insert(index, NodeGroup { nodes: own, reasons: all[index].reasons.clone() });
    }
    all
}

pub(super) fn sentence(reason: &Reason, manifest: Option<&Manifest>) -> Sentence {
    Sentence {
        text: reason.text.clone(),
        place: manifest.zip(reason.field.as_ref()).map(|(manifest, field)| manifest.place(field)),
        taint: reason.taint.clone(),
        label: reason.label.clone(),
        pod: reason.pod.as_ref().and_then(|pod| pod.split_once('/')).map(|(namespace, name)| pod_name(namespace, name)),
    }
}
