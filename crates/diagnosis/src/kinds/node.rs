//! Nodes: whether they are healthy, and what would hold up their drain.

use schedlab_api::taint::UNREACHABLE;
use schedlab_api::{Effect, Taint, Time};
use schedlab_cluster::{Hold, Node, Pod};
use schedlab_explanation::answer::Subject;
use schedlab_explanation::why::Reason;
use schedlab_message::{Message, message, names};

use crate::case::{Case, workload_of};
use crate::diagnosis::{Diagnosis, Health};
use crate::drain;

const PROBLEMS: [&str; 4] = ["MemoryPressure", "DiskPressure", "PIDPressure", "NetworkUnavailable"];

pub(crate) fn unreachable_taint() -> Taint {
    Taint { key: UNREACHABLE.to_owned(), value: String::new(), effect: Effect::NoExecute }
}

/// Says how far the control plane has come in noticing that a node is gone.
pub(crate) fn silence(case: &Case, node: &str) -> Message {
    let Some(health) = case.cluster.node_health(node) else { return message!("machine-gone", node) };
    let since = health.last_heartbeat.clock();
    match health.not_ready_at.filter(|at| *at > case.now) {
        Some(at) => message!("machine-silent-unnoticed", node, since, time = at.clock()),
        None => message!("machine-silent", node, since),
    }
}

/// The soonest that a failed node gets its NoExecute taint, unless that is being held back.
pub(crate) fn tainted_at(case: &Case, node: &str) -> Option<Time> {
    let health = case.cluster.node_health(node).filter(|health| health.hold.is_none())?;
    health.tainted_at.or(health.not_ready_at.map(|at| at.max(case.now)))
}

/// Says why no pod is evicted from a failed node, if that is so.
pub(crate) fn hold(case: &Case, node: &str) -> Option<Message> {
    Some(match case.cluster.node_health(node)?.hold? {
        Hold::EveryNodeDown => message!("machine-every-node-down"),
        Hold::ZoneMostlyDown => message!("machine-zone-mostly-down"),
    })
}

pub(super) fn diagnose<'a>(case: &Case<'a>, node: &'a Node) -> Diagnosis<'a> {
    let name = node.name();
    let mut found = Diagnosis::new(Subject::new("node", "", name));
    let problems: Vec<&str> = PROBLEMS.into_iter().filter(|condition| node.condition(condition) == "True").collect();
    if !node.is_connected() {
        found.stands(Health::Wrong, silence(case, name));
    } else if !node.is_ready() {
        found.stands(Health::Wrong, message!("machine-not-ready", node = name));
    } else if !problems.is_empty() {
        found.stands(Health::Wrong, message!("machine-has-problems", node = name, conditions = names(problems)));
    } else if !case.is_thorough {
        found.stands(Health::Well, message!("machine-ready", node = name));
        return found;
    }
    found.pods = case.cluster.pods_on(name).filter(|pod| !pod.is_finished()).collect();
    if found.health == Health::Wrong {
        outlook(case, node, &mut found);
    }
    if case.is_thorough {
        drain::report(case, node, &mut found);
        if node.is_cordoned() {
            found.detail(message!("machine-cordoned", node = name));
        }
        if !node.taints().is_empty() {
            let taints = names(node.taints().iter().map(Taint::to_string));
            found.detail(message!("machine-taints", count = node.taints().len(), taints));
        }
    }
    found
}

/// What is about to happen to the pods of a failed node.
fn outlook(case: &Case, node: &Node, found: &mut Diagnosis) {
    let pods: Vec<&Pod> = found.pods.clone();
    let due = || pods.iter().filter_map(|pod| Some(case.cluster.eviction(pod)?.due));
    let tainted_at = tainted_at(case, node.name());
    found.causes.extend(hold(case, node.name()).map(Reason::from));
    if let Some(first) = due().min() {
        found.cause(message!("machine-evictions-due", count = due().count(), time = first.clock()));
    } else if let Some(at) = tainted_at.filter(|at| *at > case.now) {
        found.cause(message!("machine-taint-due", time = at.clock()));
    }
    let lingering: Vec<&str> = pods.iter().filter(|pod| pod.is_terminating()).map(|pod| pod.name()).collect();
    if !node.is_connected() && !lingering.is_empty() {
        found.cause(message!("machine-pods-linger", count = lingering.len(), pods = names(lingering)));
    }
    let movable = pods.iter().filter(|pod| drain::is_evicted(pod));
    movable.for_each(|pod| found.relate(workload_of(pod)));
}
