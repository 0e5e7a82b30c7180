//! The Nodes region: which nodes are shown, in which groups, and the Pending tray.

use std::cell::LazyCell;
use std::collections::BTreeMap;

use schedlab_cluster::{Cluster, Node, Pod};
use schedlab_protocol::why::Outcome;
use schedlab_protocol::{MAX_CARDS, NodeFilter, NodeGroup, NodeQuery, NodesView, Slice, Viewport};
use schedlab_session::Session;

use super::card::{Painter, is_evicting};
use super::labels::{HOSTNAME, KeysInUse};
use super::owners::Owners;
use super::short_names::ShortNames;
use super::spotlight::{Spotlight, Verdicts};
use super::workloads::Workloads;
use super::{Memo, Stamp, missing};
use crate::convert::{Search, count, pod_name, slice};
use crate::default_class;

pub(super) fn view(
    session: &Session,
    stamp: &Stamp,
    viewport: &Viewport,
    spotlight: &mut Spotlight,
    owners: &mut Owners,
    workloads: &mut Memo<Stamp, Workloads>,
) -> NodesView {
    let cluster = session.run().cluster();
    let query = &viewport.nodes;
    let search = Search::new(&query.search);
    let lit = spotlight.lit(cluster, stamp, viewport);
    let selected = viewport.selected.as_ref().and_then(|pod| cluster.pod(&pod.namespace, &pod.name));
    let find_keys = || KeysInUse::of(session);
    let mut painter = Painter {
        cluster,
        verdicts: Verdicts::of(lit.as_deref()),
        selected: selected.map(Pod::uid),
        owners,
        search: &search,
        names: ShortNames::of(cluster),
        keys_in_use: LazyCell::new(&find_keys),
    };

    let is_wanted = |node: &&Node| passes(node, query.filter, &painter) && is_found(node, &search, cluster);
    let matching: Vec<&Node> = cluster.nodes().filter(is_wanted).collect();
    let opened = query.opened.as_deref().filter(|_| matching.len() > MAX_CARDS).and_then(|name| cluster.node(name));

    // A pod whose node has been deleted waits here too, or it would be nowhere on the page.
    let is_homeless = |pod: &&Pod| cluster.node_of(pod).is_none();
    let mut pending: Vec<&Pod> = cluster.pods().filter(is_homeless).collect();
    let pending_count = count(pending.len());
    pending.retain(|pod| search.finds_pod(pod));
    let hinted = selected.filter(is_homeless).or(pending.first().copied());

    NodesView {
        node_count: count(cluster.node_count()),
        pod_count: count(cluster.pod_count()),
        matching: count(matching.len()),
        label_keys: label_keys(cluster),
        lit_for: lit.as_ref().map(|lit| lit.pod.clone()),
        groups: groups(&matching, query, &mut painter),
        opened: opened.map(|node| painter.card(node, usize::MAX)),
        workloads: query.workloads.map_or_else(Slice::default, |window| {
            workloads.get(stamp.clone(), || Workloads::of(cluster)).rows(window, &mut painter)
        }),
        pending_count,
        pending: slice(&pending, query.pending, |pod| painter.chip(pod)),
        pending_hint: hinted.and_then(|pod| spotlight.hint(cluster, stamp, pod_name(pod.namespace(), pod.name()))),
        pending_offers: hinted.map(|pod| default_class::offers(cluster, pod)).unwrap_or_default(),
        missing: missing::rows(&mut painter),
    }
}

fn passes(node: &Node, filter: NodeFilter, painter: &Painter) -> bool {
    match filter {
        NodeFilter::All => true,
        NodeFilter::Unhealthy => !node.is_ready() || !node.is_connected(),
        NodeFilter::Tainted => !node.taints().is_empty(),
        NodeFilter::Cordoned => node.is_cordoned(),
        NodeFilter::Evicting => is_evicting(painter.cluster, node),
        NodeFilter::Feasible => {
            painter.verdicts.on(node.name()).is_none_or(|verdict| verdict.outcome == Outcome::Feasible)
        }
    }
}

fn is_found(node: &Node, search: &Search, cluster: &Cluster) -> bool {
    search.finds(node.name())
        || node.labels().iter().any(|(key, value)| search.finds(&format!("{key}={value}")))
        || node.taints().iter().any(|taint| search.finds(&taint.to_string()))
        || cluster.pods_on(node.name()).any(|pod| search.finds_pod(pod))
}

fn label_keys(cluster: &Cluster) -> Vec<String> {
    let mut keys: Vec<&str> = Vec::new();
    for node in cluster.nodes() {
        // Most nodes have the same keys, in the same order.
        let mut next = 0;
        for (key, _) in node.labels().iter() {
            if keys.get(next) != Some(&key) {
                next = keys.binary_search(&key).unwrap_or_else(|position| {
                    keys.insert(position, key);
                    position
                });
            }
            next += 1;
        }
    }
    keys.into_iter().filter(|key| *key != HOSTNAME).map(str::to_owned).collect()
}

fn groups(matching: &[&Node], query: &NodeQuery, painter: &mut Painter) -> Slice<NodeGroup> {
    let mut labelled: BTreeMap<&str, Vec<&Node>> = BTreeMap::new();
    let mut unlabelled = Vec::new();
    for &node in matching {
        match query.group_by.as_ref().and_then(|key| node.labels().get(key)) {
            Some(value) => labelled.entry(value).or_default().push(node),
            None => unlabelled.push(node),
        }
    }
    let mut groups: Vec<_> = labelled.into_iter().map(|(value, members)| (Some(value), members)).collect();
    groups.extend((!unlabelled.is_empty()).then_some((None, unlabelled)));
    slice(&groups, query.groups, |(value, members)| {
        let cut_off = members.iter().all(|node| !node.is_connected());
        let mut group = NodeGroup { value: value.map(str::to_owned), cut_off, ..NodeGroup::default() };
        for node in members {
            if matching.len() > MAX_CARDS {
                group.tiles.push(painter.tile(node));
            } else {
                let is_opened = query.opened.as_deref() == Some(node.name());
                group.cards.push(painter.card(node, if is_opened { usize::MAX } else { query.pods_per_card as usize }));
            }
        }
        group
    })
}
