//! Finds a PodDisruptionBudget that selects the pods of a Job, or of a DaemonSet.
//!
//! `maxUnavailable` and percentages need the `replicas` of every selected pod's owner. These owners have none, so one
//! such pod, even a finished one on another node, takes the budget to zero.

use schedlab_api::json;
use schedlab_assist::Severity;
use schedlab_message::message;

use super::{Check, Rule};
use crate::change::Change;
use crate::report::Report;
use crate::workload::{JOB_NAME, Manner};
use crate::world::{Budget, World};

pub(super) const RULE: Rule = Rule {
    name: "budget-selects-job",
    title: || message!("advice-unscaled-title"),
    severity: Severity::Error,
    check: Check::Budget(check),
};

fn check(world: &World, budget: &Budget, report: &mut Report) {
    let selected = world.selected_by(budget);
    let of_manner = |manner| selected.iter().find(|workload| workload.manner == manner);
    let protects_others = of_manner(Manner::Replicated).is_some();
    let Some(culprit) = of_manner(Manner::Batch).or(of_manner(Manner::Daemon)) else { return };
    let (workload, is_job) = (culprit.subject.label(), culprit.manner == Manner::Batch);
    if budget.needs_scale() {
        let text = if is_job {
            message!("advice-unscaled-job", workload)
        } else {
            message!("advice-unscaled-daemon", workload)
        };
        report.add("/spec/selector", &[text]);
    } else if is_job && protects_others {
        report
            .add("/spec/selector", &[message!("advice-unscaled-padded", workload)])
            .severity_if(true, Severity::Warning);
    }
    if is_job && protects_others {
        let exclusion = json!({"key": JOB_NAME, "operator": "DoesNotExist"});
        report.fix(
            message!("advice-unscaled-fix"),
            &[Change::Append("/spec/selector/matchExpressions".to_owned(), exclusion)],
        );
    }
}
