//! Finds a PodDisruptionBudget that can spare no pod even when all of them are healthy.
//!
//! Every drain of their nodes then hangs, and with it every upgrade and every scale-down of the cluster.

use schedlab_api::Object;
use schedlab_api::object::scaled;
use schedlab_assist::Severity;
use schedlab_message::message;

use super::{Check, Rule};
use crate::change::Change;
use crate::report::Report;
use crate::workload::{Manner, Workload};
use crate::world::{Budget, World, controller};

pub(super) const RULE: Rule = Rule {
    name: "budget-blocks-eviction",
    title: || message!("advice-blocks-title"),
    severity: Severity::Warning,
    check: Check::Budget(check),
};

const MIN_AVAILABLE: &str = "/spec/minAvailable";
const MAX_UNAVAILABLE: &str = "/spec/maxUnavailable";

fn check(world: &World, budget: &Budget, report: &mut Report) {
    let (least, most) = (&budget.spec()["minAvailable"], &budget.spec()["maxUnavailable"]);
    let selected = world.selected_by(budget);
    let is_countable = selected.iter().all(|workload| matches!(workload.manner, Manner::Replicated | Manner::Single));
    let count = |workload: &&Workload| match workload.manner {
        // One pod may stand for several whose controller is not simulated.
        Manner::Single => workload.pods.len().max(1) as i64,
        _ => workload.replicas(),
    };
    let pods: i64 = selected.iter().map(count).sum();
    let has_scale = selected.iter().all(|workload| workload.manner == Manner::Replicated);
    let is_bare =
        |workload: &&Workload| workload.manner == Manner::Single && controller(&workload.subject.object).is_none();
    let (pointer, mut text) = if !most.is_null() && scaled(most, 100, true) == 0 {
        (MAX_UNAVAILABLE, vec![message!("advice-blocks-none-unavailable")])
    } else if least == "100%" {
        (MIN_AVAILABLE, vec![message!("advice-blocks-all-available")])
    } else if pods > 0 && budget.needs_scale() && selected.iter().all(is_bare) {
        (if most.is_null() { MIN_AVAILABLE } else { MAX_UNAVAILABLE }, vec![message!("advice-blocks-no-controller")])
    } else if is_countable && pods > 0 && !least.is_null() && scaled(least, pods, true) >= pods {
        let needed = match least.text() {
            "" => message!("advice-blocks-needs", count = least.int()),
            percentage => message!("advice-blocks-rounded", percentage, count = pods),
        };
        (MIN_AVAILABLE, vec![needed, message!("advice-blocks-pods", count = pods)])
    } else {
        return;
    };
    text.push(message!("advice-blocks-outcome"));
    report.add(pointer, &text);
    if has_scale {
        report.fix(
            message!("advice-blocks-fix-allow"),
            &[Change::Exchange(pointer.to_owned(), "maxUnavailable", 1.into())],
        );
    } else if is_countable && pods > 1 {
        report.fix(
            message!("advice-blocks-fix-need", count = pods - 1),
            &[Change::Exchange(pointer.to_owned(), "minAvailable", (pods - 1).into())],
        );
    }
}
