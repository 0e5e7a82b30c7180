//! The Why tab: an explanation whose fields are traced to lines of YAML.

use schedlab_api::Time;
use schedlab_cluster::Cluster;
use schedlab_protocol::why::{Explanation, NodeVerdict, Reason};
use schedlab_protocol::{Sentence, Viewport, WhyRow, WhyView};

use super::pod;
use super::short_names::ShortNames;
use crate::convert::{pod_name, slice};
use crate::files::{Files, Manifest};

pub(super) fn view(explanation: &Explanation, cluster: &Cluster, files: &Files, viewport: &Viewport) -> WhyView {
    let names = ShortNames::of(cluster);
    let manifest = files.manifest(&explanation.source, &explanation.namespace, &viewport.drafts);
    let sentences = |reasons: &[Reason]| reasons.iter().map(|reason| sentence(reason, manifest.as_ref())).collect();
    let attempt = explanation.attempt.as_ref();
    let table = |verdicts: &[NodeVerdict], chosen: Option<&String>| {
        slice(verdicts, viewport.panel.rows, |verdict| WhyRow {
            node: verdict.node.clone(),
            short_name: names.shorten(&verdict.node),
            outcome: verdict.outcome,
            chosen: chosen == Some(&verdict.node),
            reasons: sentences(&verdict.reasons),
            scores: verdict.scores.clone(),
            total: verdict.total,
        })
    };
    let pod = cluster.pod(&explanation.namespace, &explanation.pod);
    WhyView {
        pod: pod_name(&explanation.namespace, &explanation.pod),
        gone: pod.is_none(),
        details: pod.map(|pod| pod::details(cluster, pod)).unwrap_or_default(),
        summary: sentences(&explanation.summary),
        attempt_clock: attempt.map(|attempt| Time((attempt.seconds * 1000.0).round() as i64).clock()),
        then: attempt.map(|attempt| table(&attempt.nodes, attempt.node.as_ref())).unwrap_or_default(),
        now: table(&explanation.now, None),
        tie: attempt.is_some_and(|attempt| !attempt.tied_with.is_empty()),
        replaced_by: explanation.replaced_by.as_ref().map(|name| pod_name(&explanation.namespace, name)),
    }
}

fn sentence(reason: &Reason, manifest: Option<&Manifest>) -> Sentence {
    Sentence {
        text: reason.text.clone(),
        place: manifest.zip(reason.field.as_ref()).map(|(manifest, field)| manifest.place(field)),
        taint: reason.taint.clone(),
        label: reason.label.clone(),
        pod: reason.pod.as_ref().and_then(|pod| pod.split_once('/')).map(|(namespace, name)| pod_name(namespace, name)),
    }
}
