//! Finds a pod that asks for more than any node open to it has, even when empty.
//!
//! Neither waiting nor preemption can help. Often a unit is missing, or only a tainted node has the resource.

use schedlab_api::{Object, Quantity};
use schedlab_assist::Severity;
use schedlab_message::message;
use schedlab_scheduler::plugins::node_affinity;
use schedlab_scheduler::resources::in_words;

use super::{Check, Rule, toleration_near_miss};
use crate::change::{Change, child};
use crate::fixes;
use crate::nodes::{barrier, permits};
use crate::report::Report;
use crate::workload::Workload;
use crate::world::World;

pub(super) const RULE: Rule = Rule {
    name: "requests-fit-no-node",
    title: || message!("advice-fit-title"),
    severity: Severity::Error,
    check: Check::Placement(check),
};

/// From this many CPUs up, a whole number was probably meant as thousandths.
const SUSPICIOUS_CPUS: i64 = 50;

fn check(world: &World, workload: &Workload, report: &mut Report) {
    let (pod, nodes) = (workload.spec(), &world.nodes);
    if nodes.any(&|node| nodes.suits(workload, node)) {
        return;
    }
    let open = nodes.those(&|node| permits(pod, node) && workload.reaches(node));
    let Some(first) = open.iter().find_map(|node| nodes.lack(pod, node)) else { return };
    let most_of = |resource| open.iter().map(|node| node.allocatable.get(resource)).max().unwrap_or(0);
    let beyond_all = pod.requests.iter().find(|(resource, asked)| *asked > most_of(resource));
    let (resource, asked) = beyond_all.unwrap_or((first.resource, first.asked));
    let (all, amount) = (open.len() == nodes.all.len(), in_words(resource, asked));
    let mut text = vec![match most_of(resource) {
        _ if beyond_all.is_none() => message!("advice-fit-together", all, amount),
        0 => message!("advice-fit-none", all, amount),
        most => message!("advice-fit-too-large", all, amount, most = in_words(resource, most)),
    }];
    let big_enough = nodes
        .all
        .iter()
        .find(|node| node_affinity::matches(pod, node) && workload.reaches(node) && nodes.lack(pod, node).is_none());
    let fenced = big_enough.and_then(|node| Some((node, barrier(pod, node)?)));
    if fenced.is_some() && report.has(&toleration_near_miss::RULE) {
        return;
    }
    text.extend(fenced.map(|(node, taint)| message!("advice-fit-fenced", node = node.name, taint = taint.to_string())));
    let pointer = largest_request(workload, resource);
    report.add(&pointer, &text);
    let whole_cpus = workload.at(&pointer).text().parse::<i64>().ok().filter(|_| resource == "cpu");
    if let Some((node, _)) = fenced {
        fixes::tolerate(workload, node, report);
    } else if let Some(cpus) = whole_cpus.filter(|cpus| (SUSPICIOUS_CPUS..=most_of("cpu")).contains(cpus)) {
        let value = format!("{cpus}m");
        report.fix(message!("advice-fix-change-to", value), &[Change::Set(pointer, value.into())]);
    }
}

/// The pointer to the largest amount of a resource that the pod names. A limit stands in for a missing request.
fn largest_request(workload: &Workload, resource: &str) -> String {
    let containers = ["containers", "initContainers"].into_iter().flat_map(|list| {
        (0..workload.spec().json[list].items().len()).map(move |index| format!("{list}/{index}/resources"))
    });
    let amounts = containers.chain(["resources".to_owned()]).filter_map(|resources| {
        ["requests", "limits"].into_iter().find_map(|side| {
            let pointer = child(&workload.pointer(&format!("{resources}/{side}")), resource);
            Some((Quantity::from_value(workload.at(&pointer))?, pointer))
        })
    });
    amounts.max_by_key(|(amount, _)| *amount).map_or_else(|| workload.pointer("containers"), |(_, pointer)| pointer)
}
