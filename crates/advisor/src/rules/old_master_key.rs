//! Finds a toleration for `node-role.kubernetes.io/master` without one for `node-role.kubernetes.io/control-plane`.
//!
//! kubeadm has not set the old taint since 1.25, so the pod no longer reaches the nodes that it was meant for.

use schedlab_api::taint::CONTROL_PLANE;
use schedlab_api::{Effect, Taint};
use schedlab_assist::Severity;
use schedlab_message::message;

use super::{Check, Rule};
use crate::change::{Change, child};
use crate::report::Report;
use crate::workload::Workload;
use crate::world::World;

pub(super) const RULE: Rule = Rule {
    name: "old-master-key",
    title: || message!("advice-master-title"),
    severity: Severity::Warning,
    check: Check::Workload(check),
};

pub(super) const MASTER: &str = "node-role.kubernetes.io/master";

fn check(world: &World, workload: &Workload, report: &mut Report) {
    let Some((pointer, toleration)) = workload.own_tolerations().find(|(_, toleration)| toleration.key == MASTER)
    else {
        return;
    };
    let current = Taint { key: CONTROL_PLANE.to_owned(), value: String::new(), effect: Effect::NoSchedule };
    if workload.spec().toleration_for(&current).is_some() || world.nodes.taints().any(|(taint, _)| taint.key == MASTER)
    {
        return;
    }
    let key = child(&pointer, "key");
    report.add(&key, &[message!("advice-master", key = CONTROL_PLANE)]);
    if toleration.tolerates(&Taint { key: MASTER.to_owned(), ..current }) {
        report.fix(
            message!("advice-fix-change-to", value = "…/control-plane"),
            &[Change::Set(key, CONTROL_PLANE.into())],
        );
    }
}
