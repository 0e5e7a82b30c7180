//! Where a workload's replicas are, and why they stay there.

use schedlab_api::compact::BTreeMap;
use schedlab_cluster::Pod;
use schedlab_explanation::why::Outcome;
use schedlab_message::{Message, list, message, names};

use crate::case::{Case, subject_of};
use crate::diagnosis::Diagnosis;

const ZONE: &str = "topology.kubernetes.io/zone";
const PLACES_LISTED: usize = 4;

/// How many of the pods each place has, by name.
fn tally<'p>(places: impl Iterator<Item = &'p str>) -> BTreeMap<&'p str, usize> {
    let mut counts = BTreeMap::new();
    places.for_each(|place| *counts.entry(place).or_default() += 1);
    counts
}

fn in_words(counts: &BTreeMap<&str, usize>) -> Message {
    let listed = counts.iter().take(PLACES_LISTED);
    let mut items: Vec<Message> =
        listed.map(|(place, count)| Message::verbatim(format!("`{place}` ({count})"))).collect();
    items.extend((counts.len() > PLACES_LISTED).then(|| message!("list-more", count = counts.len() - PLACES_LISTED)));
    list(&items)
}

/// For a workload that is well.
pub(crate) fn report(case: &Case, pods: &[&Pod], found: &mut Diagnosis) {
    let placed: Vec<&Pod> = pods.iter().copied().filter(|pod| pod.is_active() && pod.node().is_some()).collect();
    if !case.is_thorough || placed.is_empty() {
        return;
    }
    let zone_of = |node: &str| case.cluster.node(node)?.labels().get(ZONE);
    let nodes = tally(placed.iter().filter_map(|pod| pod.node()));
    let zones = tally(placed.iter().filter_map(|pod| zone_of(pod.node()?)));
    let fullest =
        placed.iter().copied().max_by_key(|pod| nodes.get(pod.node().unwrap_or_default())).unwrap_or(placed[0]);
    let node = fullest.node().unwrap_or_default();
    found.cause(match nodes.len() {
        1 => message!("workload-on-one-node", count = placed.len(), node),
        count => message!("workload-on-nodes", count, nodes = in_words(&nodes)),
    });
    if zones.len() > 1 {
        found.detail(message!("workload-in-zones", zones = in_words(&zones)));
    }
    for budget in case.inspector.budgets_of(fullest) {
        found.relate(subject_of(budget));
    }
    let Some(explanation) = case.explain(fullest).filter(|_| placed.len() > 1) else { return };
    let open = explanation.now.iter().filter(|verdict| verdict.outcome == Outcome::Feasible && verdict.node != node);
    let open: Vec<&str> = open.map(|verdict| verdict.node.as_str()).collect();
    let has_two_fewer = |other: &&&str| nodes.get(**other).unwrap_or(&0) + 2 <= nodes[node];
    let is_in_new_zone =
        |other: &&&str| zones.len() == 1 && zone_of(other).is_some_and(|zone| !zones.contains_key(zone));
    if let emptier @ [_, ..] = &open.iter().filter(has_two_fewer).collect::<Vec<_>>()[..] {
        found.cause(message!("workload-never-rebalanced", nodes = names(emptier)));
    } else if let elsewhere @ [_, ..] = &open.iter().filter(is_in_new_zone).collect::<Vec<_>>()[..] {
        let zone = zone_of(node).unwrap_or_default();
        found.cause(message!("workload-never-rebalanced-zone", zone, nodes = names(elsewhere)));
    } else if open.is_empty() && nodes.len() == 1 && case.cluster.node_count() > 1 {
        let other = explanation.now.iter().find(|verdict| verdict.node != node);
        if let Some((other, reason)) = other.and_then(|other| Some((&other.node, other.reasons.first()?))) {
            found.cause(message!("workload-fits-nowhere-else", node = other, reason = reason.text));
        }
    }
}
