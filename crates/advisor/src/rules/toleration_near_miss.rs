//! Finds a toleration that misses a node's taint only by the case of its key, by its value or by its effect.
//! With `Gt` or `Lt`, the comparison may be the wrong way round, or the taint's value may be no number.
//!
//! Kubernetes accepts it without a word, and treats the pod as if it had no toleration.

use schedlab_api::taint::number;
use schedlab_api::{Effect, Taint, Toleration, TolerationOperator};
use schedlab_assist::Severity;
use schedlab_message::{Message, message};
use schedlab_scheduler::NodeSpec;
use schedlab_scheduler::plugins::node_affinity;

use super::{Check, Rule};
use crate::change::{Change, child};
use crate::nodes::is_passing;
use crate::report::Report;
use crate::words::node_names;
use crate::workload::{Manner, Workload};
use crate::world::World;

pub(super) const RULE: Rule = Rule {
    name: "toleration-near-miss",
    title: || message!("advice-near-miss-title"),
    severity: Severity::Warning,
    check: Check::Workload(check),
};

fn check(world: &World, workload: &Workload, report: &mut Report) {
    let pod = workload.spec();
    let is_aimed = |toleration: &Toleration| !toleration.key.is_empty() && !is_passing(&toleration.key);
    for (pointer, toleration) in workload.own_tolerations().filter(|(_, toleration)| is_aimed(toleration)) {
        let is_used = world.nodes.taints().any(|(taint, _)| toleration.tolerates(taint));
        let is_missed = |(taint, node): &(&Taint, &NodeSpec)| {
            taint.key.eq_ignore_ascii_case(&toleration.key)
                && pod.toleration_for(taint).is_none()
                && node_affinity::matches(pod, node)
                && is_slip(toleration, is_used, taint, node)
        };
        let Some((taint, _)) = world.nodes.taints().find(is_missed) else { continue };
        let nodes =
            node_names(&world.nodes.those(&|node| node.taints.contains(taint) && node_affinity::matches(pod, node)));
        let differences = differences(toleration, is_used, taint, &pointer);
        let Some((field, cause, _)) = differences.first() else { continue };
        let outcome = message!("advice-near-miss-outcome", effect = taint.effect.as_str(), nodes);
        let is_fatal = workload.needs_scheduling()
            && workload.manner != Manner::Daemon
            && !world.nodes.any(&|node| world.nodes.suits(workload, node));
        let mut text = vec![message!("advice-near-miss", taint = taint.to_string()), cause.clone(), outcome];
        text.extend(is_fatal.then(|| message!("advice-near-miss-fatal")));
        report.add(&child(&pointer, field), &text);
        let changes: Vec<_> = differences.into_iter().map(|(.., change)| change).collect();
        report.severity_if(is_fatal, Severity::Error);
        // Matching this taint would lose the numbers that the toleration matches.
        if !(is_used && is_no_number(toleration, taint)) {
            report.fix(message!("advice-near-miss-fix", taint = taint.to_string()), &changes);
        }
    }
}

/// Whether the mismatch is unlikely to be meant. A toleration that matches some other taint was written for that one,
/// unless the same node also evicts by that key. A timed one is about eviction alone.
fn is_slip(toleration: &Toleration, is_used: bool, taint: &Taint, node: &NodeSpec) -> bool {
    let tolerates_as = |effect| {
        let twin = Taint { effect, ..taint.clone() };
        toleration.tolerates(&twin) && node.taints.contains(&twin)
    };
    match taint.effect {
        effect if is_no_number(toleration, taint) && toleration.effect.is_none_or(|own| own == effect) => true,
        Effect::NoExecute => !is_used || tolerates_as(Effect::NoSchedule),
        _ => !is_used && toleration.seconds.is_none(),
    }
}

fn is_no_number(toleration: &Toleration, taint: &Taint) -> bool {
    toleration.operator.side().is_some() && number(&taint.value).is_none()
}

/// How a `Gt` or `Lt` toleration misses a taint's value: each field to change, the cause, and the field's new text.
fn comparison(toleration: &Toleration, taint: &Taint) -> Vec<(&'static str, Message, String)> {
    let (operator, bound) = (toleration.operator.as_str(), &toleration.value);
    let (opposite, step) = if toleration.operator == TolerationOperator::Gt { ("Lt", -1) } else { ("Gt", 1) };
    match number(&taint.value) {
        None => {
            let cause = message!("advice-near-miss-no-number", operator);
            vec![("operator", cause, "Equal".to_owned()), ("value", Message::default(), taint.value.clone())]
        }
        Some(found) if taint.value == *bound => {
            vec![("value", message!("advice-near-miss-equal", operator, bound), found.saturating_add(step).to_string())]
        }
        Some(_) => vec![("operator", message!("advice-near-miss-reversed", operator, bound), opposite.to_owned())],
    }
}

/// Each field that differs, with the difference in words and the change that removes it.
fn differences(
    toleration: &Toleration,
    is_used: bool,
    taint: &Taint,
    pointer: &str,
) -> Vec<(&'static str, Message, Change)> {
    let set = |field, text: &str| Change::Set(child(pointer, field), text.into());
    let mut differences = Vec::new();
    if toleration.key != taint.key {
        differences.push(("key", message!("advice-near-miss-key", key = toleration.key), set("key", &taint.key)));
    }
    if toleration.operator == TolerationOperator::Equal && toleration.value != taint.value {
        let (field, cause) = match toleration.value.as_str() {
            "" => ("key", message!("advice-near-miss-no-value")),
            value if value.eq_ignore_ascii_case(&taint.value) => {
                ("value", message!("advice-near-miss-value-case", value))
            }
            value => ("value", message!("advice-near-miss-value", value)),
        };
        let change =
            if taint.value.is_empty() { Change::Remove(child(pointer, "value")) } else { set("value", &taint.value) };
        differences.push((field, cause, change));
    }
    if toleration.operator.side().is_some() && !toleration.accepts_value(&taint.value) {
        let misses = comparison(toleration, taint).into_iter();
        differences.extend(misses.map(|(field, cause, text)| (field, cause, set(field, &text))));
    }
    if let Some(effect) = toleration.effect.filter(|effect| *effect != taint.effect) {
        let change =
            if is_used { Change::Remove(child(pointer, "effect")) } else { set("effect", taint.effect.as_str()) };
        differences.push(("effect", message!("advice-near-miss-effect", effect = effect.as_str()), change));
    }
    differences
}
