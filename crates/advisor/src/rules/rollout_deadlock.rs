//! Finds a Deployment that fills every node or zone open to it, and may not stop a pod before its successor is up.
//!
//! It runs well until its first update. Then the new pod has nowhere to go, and no old pod ever makes way.

use schedlab_api::object::scaled;
use schedlab_api::{Kind, Object};
use schedlab_assist::Severity;

use super::anti_affinity_caps_replicas::{self, names_template_hash, tightest_term};
use super::{Check, Rule, host_port_clash};
use crate::change::Change;
use crate::fixes::MAX_UNAVAILABLE;
use crate::report::Report;
use crate::words::{counted, domain_noun};
use crate::workload::Workload;
use crate::world::World;

pub(super) const RULE: Rule = Rule {
    name: "rollout-deadlock",
    title: "Rollout will deadlock",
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
        (workload.pointer_for(&term.field()), "Anti-affinity".to_owned(), domain_noun(&term.topology_key), room)
    });
    let by_port = pod.host_ports.first().map(|port| {
        let room = world.nodes.those(&|node| world.nodes.suits(workload, node)).len() as i64;
        (workload.port_pointer(port), format!("Host port {}", port.port), "node".to_owned(), room)
    });
    let Some((pointer, cause, noun, room)) =
        by_term.into_iter().chain(by_port).find(|(.., room)| *room == replicas && replicas > 0)
    else {
        return;
    };
    let strictness = match limit.text() {
        "" => "`maxUnavailable` is 0".to_owned(),
        percentage => format!("`maxUnavailable`, {percentage} of {replicas}, rounds down to 0"),
    };
    let text = format!(
        "{cause} gives each replica a {noun} to itself, and they can use only {}. In an update the new pod will stay \
         Pending, and no old pod will make way, because {strictness}.",
        counted(room, &noun)
    );
    report.add(&pointer, text);
    report.fix("Set `maxUnavailable: 1`".to_owned(), &[Change::Set(MAX_UNAVAILABLE.to_owned(), 1.into())]);
}
