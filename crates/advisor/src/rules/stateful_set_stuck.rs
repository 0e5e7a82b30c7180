//! Finds an ordered StatefulSet that waits for a Pending pod of an older template.
//!
//! It updates nothing until every pod is ready, so correcting the template never reaches the pod that needs it.

use schedlab_api::Object;
use schedlab_assist::Severity;
use schedlab_cluster::Pod;
use schedlab_message::message;

use super::{Check, Rule};
use crate::report::Report;
use crate::workload::Workload;
use crate::world::World;

pub(crate) const RULE: Rule = Rule {
    name: "stateful-set-stuck",
    title: || message!("advice-stuck-title"),
    severity: Severity::Warning,
    check: Check::Workload(check),
};

fn check(_: &World, workload: &Workload, report: &mut Report) {
    let newest = workload.at("/status/updateRevision").text();
    if newest.is_empty() || workload.at("/spec/podManagementPolicy") != "OrderedReady" {
        return;
    }
    // A pod below the partition would be made again from the old template.
    let partition = workload.at("/spec/updateStrategy/rollingUpdate/partition").int();
    let is_stuck = |pod: &&&Pod| {
        let ordinal = pod.name().rsplit('-').next().and_then(|ordinal| ordinal.parse::<i64>().ok());
        pod.failure().is_some()
            && pod.labels().get("controller-revision-hash") != Some(newest)
            && ordinal >= Some(partition)
    };
    let Some(name) = workload.pods.iter().find(is_stuck).map(|pod| pod.name()) else { return };
    let (text, title) = (message!("advice-stuck", pod = name), message!("advice-stuck-fix", pod = name));
    report.add("/spec/template", &[text]).run_in_namespace(title, &["delete", "pod", name]);
}
