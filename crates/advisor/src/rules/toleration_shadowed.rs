//! Finds a toleration whose time never counts, because an earlier one matches every `NoExecute` taint that it does.
//!
//! The first match sets the timer: not the closest match, nor the shortest or the longest time.

use schedlab_api::taint::number;
use schedlab_api::{Effect, Taint, Toleration, TolerationOperator};
use schedlab_assist::Severity;
use schedlab_message::message;

use super::{Check, Rule};
use crate::change::Change;
use crate::report::Report;
use crate::workload::Workload;
use crate::world::World;

pub(super) const RULE: Rule = Rule {
    name: "toleration-shadowed",
    title: || message!("advice-shadowed-title"),
    severity: Severity::Warning,
    check: Check::Workload(check),
};

fn check(_: &World, workload: &Workload, report: &mut Report) {
    for (pointer, later) in workload.own_tolerations() {
        let [taint, farthest] = typical_taints(later);
        let Some((position, earlier)) = workload.spec().toleration_for(&taint) else { continue };
        if !later.tolerates(&taint) || !earlier.tolerates(&farthest) || earlier.seconds == later.seconds {
            continue;
        }
        let is_mutual = typical_taints(earlier).iter().all(|taint| later.tolerates(taint));
        // After a timed toleration, the same one without an effect is how to tolerate NoSchedule as well.
        if is_mutual && later.effect.is_none() {
            continue;
        }
        let (number, time) = (position + 1, |toleration: &Toleration| toleration.seconds.map(|seconds| seconds.max(0)));
        let outcome = match (time(earlier), time(later)) {
            (Some(actual), Some(meant)) => message!("advice-shadowed-other-time", actual, meant),
            (Some(actual), None) => message!("advice-shadowed-timed", actual),
            (None, meant) => message!("advice-shadowed-for-ever", meant = meant.unwrap_or_default()),
        };
        report.add(&pointer, &[message!("advice-shadowed", number), outcome]);
        if is_mutual && earlier.effect.is_some() {
            let earlier = workload.pointer(&format!("tolerations/{position}"));
            report.fix(message!("advice-shadowed-fix-remove", number), &[Change::Remove(earlier)]);
        } else {
            report.fix(message!("advice-shadowed-fix-move", number), &[Change::MoveUp(pointer, position)]);
        }
    }
}

/// The NoExecute taints at the two ends of all that a toleration matches. `*` is no valid key or value, so only a
/// toleration that takes any matches it.
fn typical_taints(toleration: &Toleration) -> [Taint; 2] {
    let key = if toleration.key.is_empty() { "*" } else { &toleration.key };
    let bound = number(&toleration.value).unwrap_or_default();
    let values = match toleration.operator {
        TolerationOperator::Equal => [&*toleration.value; 2].map(str::to_owned),
        TolerationOperator::Exists => ["*"; 2].map(str::to_owned),
        TolerationOperator::Gt => [bound.saturating_add(1), i64::MAX].map(|end| end.to_string()),
        TolerationOperator::Lt => [bound.saturating_sub(1), i64::MIN].map(|end| end.to_string()),
    };
    values.map(|value| Taint { key: key.to_owned(), value, effect: Effect::NoExecute })
}
