//! Finds a Deployment that fills every node or zone open to it, and may not stop a pod before its successor is up.
//!
//! It runs well until its first update. Then the new pod has nowhere to go, and no old pod ever makes way.

use schedlab_api::object::scaled;
use schedlab_api::{Kind, Object};
use schedlab_assist::Severity;
use schedlab_message::message;

use super::anti_affinity_caps_replicas::{self, names_template_hash, tightest_term};
use super::{Check, Rule, host_port_clash};
use crate::change::Change;
use crate::fixes::MAX_UNAVAILABLE;
use crate::report::Report;
use crate::words::domain;
use crate::workload::Workload;
use crate::world::World;

pub(super) const RULE: Rule = Rule {
    name: "rollout-deadlock",
    title: || message!("advice-deadlock-title"),
    severity: Severity::Warning,
    check: Check::Placement(check),
};

fn check(world: &World, workload: &Workload, report: &mut Report) {
    let (pod, replicas) = (workload.spec(), workload.replicas());
    let is_rolling = workload.subject.kind == Kind::DEPLOYMENT && workload.at("/spec/strategy/type") == "RollingUpdate";
    if !is_rolling || report.has(&anti_affinity_caps_replicas::RULE) || report.has(&host_port_clash::RULE) {
        return;
    }
    let limit = workload.at(MAX_UNAVAILABLE);
    // When both limits come to zero, the controller lets one pod be unavailable.
    if scaled(limit, replicas, false) > 0
        || scaled(workload.at("/spec/strategy/rollingUpdate/maxSurge"), replicas, true) == 0
    {
        return;
    }
    let by_term = tightest_term(world, workload, &|term| !names_template_hash(workload, term, "matchLabelKeys"));
    let by_term = by_term.map(|(term, room)| {
        let (domain, key) = (domain(&term.topology_key), &term.topology_key);
        (workload.pointer_for(&term.field()), message!("advice-deadlock-anti-affinity", domain, key), domain, room)
    });
    let by_port = pod.host_ports.first().map(|port| {
        let room = world.nodes.those(&|node| world.nodes.suits(workload, node)).len() as i64;
        (workload.port_pointer(port), message!("advice-deadlock-port", port = port.port), "node", room)
    });
    let Some((pointer, cause, domain, room)) =
        by_term.into_iter().chain(by_port).find(|(.., room)| *room == replicas && replicas > 0)
    else {
        return;
    };
    let outcome = match limit.text() {
        "" => message!("advice-deadlock-zero"),
        percentage => message!("advice-deadlock-rounded", percentage, replicas),
    };
    report.add(&pointer, &[cause, message!("advice-usable-domains", domain, count = room), outcome]);
    report.fix(message!("advice-deadlock-fix"), &[Change::Set(MAX_UNAVAILABLE.to_owned(), 1.into())]);
}
