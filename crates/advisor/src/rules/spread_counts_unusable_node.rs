//! Finds a hard spread constraint that counts a domain in which the pods can use no node.
//!
//! That domain never fills, so `maxSkew` becomes a cap on every other. A control-plane node is the usual cause.

use schedlab_api::compact::Sort;
use schedlab_assist::Severity;
use schedlab_message::message;
use schedlab_scheduler::plugins::pod_topology_spread::{counts, policies_include};
use schedlab_scheduler::plugins::{node_affinity, taint_toleration};
use schedlab_scheduler::{NodeSpec, SpreadConstraint};

use super::{Check, Rule};
use crate::change::{Change, child};
use crate::report::Report;
use crate::words::domain;
use crate::workload::{MOST_ITEMS, Manner, Workload};
use crate::world::World;

pub(super) const RULE: Rule = Rule {
    name: "spread-counts-unusable-node",
    title: || message!("advice-unusable-title"),
    severity: Severity::Warning,
    check: Check::Placement(check),
};

fn check(world: &World, workload: &Workload, report: &mut Report) {
    let pod = &*workload.shape;
    for (index, constraint) in pod.spec.spread.iter().enumerate().take(MOST_ITEMS) {
        if workload.manner != Manner::Replicated || !constraint.is_hard || !counts(&constraint.selector, pod, pod) {
            continue;
        }
        let Some(Domains { open, closed, fewest }) = Domains::new(world, workload, constraint) else { continue };
        let (domain, key, node) = (domain(&constraint.topology_key), &constraint.topology_key, &closed.name);
        let (cause, policy) = if !node_affinity::matches(&pod.spec, closed) {
            (message!("advice-unusable-not-selected", node), Some("nodeAffinityPolicy"))
        } else if let Some(taint) = taint_toleration::blocking(&pod.spec, closed).next() {
            (message!("advice-unusable-tainted", node, taint = taint.to_string()), Some("nodeTaintsPolicy"))
        } else if !workload.reaches(closed) {
            (message!("advice-unusable-out-of-reach", node), None)
        } else {
            (message!("advice-unusable-too-small", node), None)
        };
        let (each, replicas) = (fewest + i64::from(constraint.max_skew), workload.replicas());
        let room = each * open;
        let outcome = if replicas > room {
            message!("advice-unusable-pending", room, replicas)
        } else {
            message!("advice-unusable-not-yet", count = room)
        };
        let pointer = workload.pointer(&format!("topologySpreadConstraints/{index}"));
        let text = [
            cause,
            message!("advice-unusable-counts", domain, key, count = fewest),
            message!("advice-unusable-cap", domain, most = each),
            outcome,
        ];
        report.add(&pointer, &text).severity_if(replicas <= room, Severity::Info);
        // With fewer domains than `minDomains`, the missing ones would count as empty all the same.
        if let Some(policy) = policy.filter(|_| open >= i64::from(constraint.min_domains)) {
            report.fix(
                message!("advice-unusable-fix", field = policy),
                &[Change::Set(child(&pointer, policy), "Honor".into())],
            );
        }
    }
}

/// The domains that a constraint counts, when the pods can use some of them and not others.
struct Domains<'a> {
    /// How many have a node that the pods can use.
    open: i64,
    /// A node of the emptiest domain that has none.
    closed: &'a NodeSpec,
    /// How many matching pods that domain has.
    fewest: i64,
}

impl<'a> Domains<'a> {
    fn new(world: &World<'a>, workload: &Workload, constraint: &SpreadConstraint) -> Option<Self> {
        let pod = &*workload.shape;
        let hard = || pod.spec.spread.iter().take(MOST_ITEMS).filter(|each| each.is_hard);
        let has_keys = |node: &NodeSpec| hard().all(|each| node.labels.get(&each.topology_key).is_some());
        let included = world.nodes.those(&|node| has_keys(node) && policies_include(constraint, pod, node));
        let domain = |node: &'a NodeSpec| node.labels.get(&constraint.topology_key).unwrap_or_default();
        let is_usable = |node: &&&NodeSpec| world.nodes.admits(workload, node);
        included.iter().find(|node| !is_usable(node))?;
        let mut open: Vec<&str> = included.iter().filter(is_usable).map(|node| domain(node)).collect();
        open.order();
        open.dedup();
        let mut closed: Vec<_> = included.iter().map(|node| domain(node)).zip(0..).collect::<Vec<(&str, usize)>>();
        closed.retain(|(name, _)| open.binary_search(name).is_err());
        closed.order();
        let pods_on = |node: &NodeSpec| {
            let here = world.cluster.pods_on(&node.name);
            here.filter(|other| other.is_active() && counts(&constraint.selector, pod, other.shape())).count() as i64
        };
        let tally =
            |nodes: &[(&str, usize)]| (nodes.iter().map(|(_, index)| pods_on(included[*index])).sum(), nodes[0].1);
        let (fewest, index) = closed.chunk_by(|one, other| one.0 == other.0).map(tally).min()?;
        (!open.is_empty()).then(|| Self { open: open.len() as i64, closed: included[index], fewest })
    }
}
