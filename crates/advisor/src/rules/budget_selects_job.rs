//! Finds a PodDisruptionBudget that selects the pods of a Job, or of a DaemonSet.
//!
//! `maxUnavailable` and percentages need the `replicas` of every selected pod's owner. These owners have none, so one
//! such pod, even a finished one on another node, takes the budget to zero.

use schedlab_api::json;
use schedlab_assist::Severity;

use super::{Check, Rule};
use crate::change::Change;
use crate::report::Report;
use crate::workload::{JOB_NAME, Manner};
use crate::world::{Budget, World};

pub(super) const RULE: Rule = Rule {
    name: "budget-selects-job",
    title: "Budget selects pods that have no scale",
    severity: Severity::Error,
    check: Check::Budget(check),
};

fn check(world: &World, budget: &Budget, report: &mut Report) {
    let selected = world.selected_by(budget);
    let of_manner = |manner| selected.iter().find(|workload| workload.manner == manner);
    let protects_others = of_manner(Manner::Replicated).is_some();
    let Some(culprit) = of_manner(Manner::Batch).or(of_manner(Manner::Daemon)) else { return };
    let (label, is_job) = (culprit.subject.label(), culprit.manner == Manner::Batch);
    if budget.needs_scale() {
        let exists = if is_job { "While one of them exists, even a finished one, the" } else { "The" };
        let text = format!(
            "This selects the pods of `{label}`, which has no `replicas` to count from. {exists} budget will allow no \
             evictions, and a drain of any node with a pod under it will hang."
        );
        report.add("/spec/selector", text);
    } else if is_job && protects_others {
        let text = format!(
            "This also selects the pods of `{label}`. While they run they count as available, so a drain can take more \
             of the other pods than `minAvailable` is meant to allow."
        );
        report.add("/spec/selector", text).severity_if(true, Severity::Warning);
    }
    if is_job && protects_others {
        let exclusion = json!({"key": JOB_NAME, "operator": "DoesNotExist"});
        report.fix(
            "Leave Jobs' pods out".to_owned(),
            &[Change::Append("/spec/selector/matchExpressions".to_owned(), exclusion)],
        );
    }
}
