//! Finds a toleration with no key and no time limit, on a pod that is not tied to one node as a DaemonSet's is.
//!
//! Cordons and node failures are taints too. Such a pod returns to a drained node, and is never moved off a dead one.

use schedlab_api::{Effect, Taint};
use schedlab_assist::Severity;
use schedlab_message::message;
use schedlab_scheduler::plugins::node_affinity;

use super::{Check, Rule};
use crate::change::{Change, child};
use crate::nodes::is_passing;
use crate::report::Report;
use crate::workload::{Manner, Workload};
use crate::world::World;
use crate::world::controller;

pub(super) const RULE: Rule = Rule {
    name: "tolerates-everything",
    title: || message!("advice-everything-title"),
    severity: Severity::Warning,
    check: Check::Workload(check),
};

/// How many taints' keys are offered in its place.
const KEYS_OFFERED: usize = 2;

fn check(world: &World, workload: &Workload, report: &mut Report) {
    let belongs_to_node = |owner: &schedlab_api::Value| owner["kind"] == "Node" || owner["kind"] == "DaemonSet";
    if workload.manner == Manner::Daemon || controller(&workload.subject.object).is_some_and(belongs_to_node) {
        return;
    }
    let pod = workload.spec();
    for (pointer, toleration) in workload.own_tolerations() {
        let text = match toleration.effect {
            _ if !toleration.key.is_empty() || toleration.seconds.is_some() => continue,
            None => message!("advice-everything"),
            Some(Effect::NoSchedule) => message!("advice-everything-no-schedule"),
            Some(Effect::NoExecute) => message!("advice-everything-no-execute"),
            Some(Effect::PreferNoSchedule) => continue,
        };
        report.add(&pointer, &[text, message!("advice-everything-name-them")]);
        let relies_on = |taint: &Taint| !is_passing(&taint.key) && toleration.tolerates(taint);
        let mut keys: Vec<&str> = Vec::new();
        for (taint, node) in world.nodes.taints().filter(|(taint, _)| relies_on(taint)) {
            if keys.len() < KEYS_OFFERED && !keys.contains(&&*taint.key) && node_affinity::matches(pod, node) {
                keys.push(&taint.key);
            }
        }
        for key in &keys {
            report.fix(
                message!("advice-everything-fix-narrow", key),
                &[Change::Set(child(&pointer, "key"), (*key).into())],
            );
        }
        if keys.is_empty()
            || world.nodes.any(&|node| world.nodes.suits(workload, node) && !node.taints.iter().any(relies_on))
        {
            report.fix(message!("advice-everything-fix-remove"), &[Change::Remove(pointer)]);
        }
    }
}
