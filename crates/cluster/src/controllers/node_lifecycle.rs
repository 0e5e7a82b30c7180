//! The node lifecycle controller: notices silent nodes, and gives failed ones their NoExecute taint.
//!
//! A taint waits for the monitor's next pass and then for its zone's rate limit. A pass is scheduled only when it could
//! find something, so a quiet cluster costs nothing.
//!
//! Upstream: `pkg/controller/nodelifecycle/node_lifecycle_controller.go`.

use std::rc::Rc;

use schedlab_api::compact::{BTreeMap, BTreeSet};
use schedlab_api::release::changes::control_plane::LATE_UNREACHABLE_TAINT;
use schedlab_api::taint::{NOT_READY, UNREACHABLE};
use schedlab_api::{Object, Time};

use super::node_conditions::set_taints;
use super::{Controller, WatchedPods};
use crate::agenda::{Key, WorkQueue, tick_after};
use crate::machine::{HEALTHY, write_condition};
use crate::node::Readiness;
use crate::store::{Change, Store};
use crate::{Node, Pod};

// The controller's keys: the steps of a pass. Each sees what the one before has written.
const FIND_SILENT_NODES: Key = 0;
const ASSESS_ZONES: Key = 1;
const TAINT_FAILED_NODES: Key = 2;

const SOURCE: &str = "node-controller";
const MONITOR_PERIOD: i64 = 5;
const GRACE_PERIOD: i64 = 50;
/// Seconds between NoExecute taints in a zone, and in a large zone that is mostly down.
const TAINT_INTERVAL: i64 = 10;
const SLOW_TAINT_INTERVAL: i64 = 100;
const LARGE_ZONE: i64 = 50;

/// Why a failed node is not getting its NoExecute taint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    /// No node is ready, so the control plane suspects its own connection.
    EveryNodeDown,
    /// At least 55% of a zone of up to 50 nodes is down.
    ZoneMostlyDown,
}

/// Where a node is on its way from silence to eviction.
#[derive(Clone, Debug, PartialEq)]
pub struct NodeHealth {
    pub last_heartbeat: Time,
    /// When it was, or will be, found NotReady.
    pub not_ready_at: Option<Time>,
    /// When it got, or is due to get, the NoExecute taint.
    pub tainted_at: Option<Time>,
    pub hold: Option<Hold>,
}

/// One zone's rate limit.
#[derive(Clone, Copy, Debug)]
struct Limiter {
    /// Seconds between taints.
    interval: Result<i64, Hold>,
    next_token: Time,
}

#[derive(Clone, Default)]
pub(crate) struct NodeLifecycleController {
    /// Since when each node has waited for its NoExecute taint.
    queued: BTreeMap<Rc<str>, Time>,
    limiters: BTreeMap<Rc<str>, Limiter>,
    are_all_down: bool,
    /// When the cluster last came back from that. Every node's grace period starts again then.
    recovered: Option<Time>,
    census: BTreeMap<Rc<str>, Census>,
    /// The nodes that are cut off and not yet known to be, by the pass that saw their last heartbeat.
    silent: BTreeSet<(Time, Rc<str>)>,
    /// The troubled nodes that have changed since the last pass.
    changed: BTreeSet<Rc<str>>,
    /// The nodes that this pass found silent, in a release that leaves their taints to the next.
    postponed: BTreeSet<Rc<str>>,
}

/// One zone's nodes.
#[derive(Clone, Default)]
struct Census {
    nodes: i64,
    /// Of those that are not excluded from the count by their label.
    counted: i64,
    down: i64,
    /// Those that wait for their NoExecute taint, longest first.
    queue: BTreeSet<(Time, Rc<str>)>,
}

impl NodeLifecycleController {
    /// Counts a node in (`sign` 1) or out (-1).
    fn count(&mut self, node: &Node, sign: i64) {
        let census = self.census.entry(node.zone.clone()).or_default();
        census.nodes += sign;
        if node.labels().get("node.kubernetes.io/exclude-disruption").is_none() {
            census.counted += sign;
            census.down += sign * i64::from(!node.is_ready());
        }
        for (set, time) in
            [(&mut census.queue, self.queued.get(node.name()).copied()), (&mut self.silent, last_seen(node))]
        {
            let Some(entry) = time.map(|time| (time, node.spec().name.clone())) else { continue };
            if sign > 0 {
                set.insert(entry)
            } else {
                set.remove(&entry)
            };
        }
        if census.nodes == 0 {
            self.census.remove(&node.zone);
        }
    }

    fn set_queued(&mut self, node: &Node, since: Option<Time>) {
        let name = node.spec().name.clone();
        let queue = &mut self.census.entry(node.zone.clone()).or_default().queue;
        if let Some(earlier) = self.queued.remove(&name) {
            queue.remove(&(earlier, name.clone()));
        }
        queue.extend(since.map(|since| (since, name.clone())));
        self.queued.extend(since.map(|since| (name, since)));
    }

    fn needs_a_look(&self, node: &Node) -> bool {
        is_troubled(node) || self.queued.contains_key(node.name())
    }

    /// The pass at which a silent node's conditions become Unknown.
    fn deadline(&self, last_seen: Time) -> Time {
        last_seen.max(self.recovered.unwrap_or(last_seen)).plus_seconds(GRACE_PERIOD)
    }
}

/// The pass that saw a node's last heartbeat, while it is cut off and not yet known to be.
fn last_seen(node: &Node) -> Option<Time> {
    let cut_off = node.machine.cut_off.filter(|_| node.readiness != Readiness::Unknown)?;
    Some(tick_after(Time(node.machine.last_heartbeat(cut_off).0 - 1), MONITOR_PERIOD))
}

/// The key of the NoExecute taint that a node's Ready condition calls for.
fn failure_key(node: &Node) -> Option<&'static str> {
    match node.readiness {
        Readiness::False => Some(NOT_READY),
        Readiness::Unknown => Some(UNREACHABLE),
        Readiness::True | Readiness::Unreported => None,
    }
}

/// The keys of the NoExecute taints that a node has for its Ready condition.
fn failure_taints(node: &Node) -> impl Iterator<Item = &str> {
    node.evicting_taints().map(|taint| taint.key.as_str()).filter(|key| [NOT_READY, UNREACHABLE].contains(key))
}

fn is_troubled(node: &Node) -> bool {
    !node.is_connected() || !node.is_ready() || failure_taints(node).next().is_some()
}

impl Controller for NodeLifecycleController {
    fn watched_pods(&self) -> WatchedPods {
        WatchedPods::None
    }

    fn node_changed(&mut self, change: &Change<Node>, store: &Store, queue: &mut WorkQueue) {
        change.old().into_iter().for_each(|node| self.count(node, -1));
        match change.current() {
            Some(node) => {
                self.count(node, 1);
                self.changed.extend(self.needs_a_look(node).then(|| node.spec().name.clone()));
            }
            None => _ = self.queued.remove(change.subject().name()),
        }
        if (!self.limiters.is_empty() && change.alters(|node| &node.zone)) || change.sides().any(is_troubled) {
            queue.no_later_than(FIND_SILENT_NODES, tick_after(store.now, MONITOR_PERIOD));
        }
    }

    fn reconcile(&mut self, step: Key, store: &mut Store, queue: &mut WorkQueue) {
        if step == FIND_SILENT_NODES {
            let overdue = self.silent.iter().take_while(|(seen, _)| self.deadline(*seen) <= store.now);
            for node in nodes_named(overdue.map(|(_, name)| name.clone()).collect(), store) {
                self.postponed.extend(store.release.has(LATE_UNREACHABLE_TAINT).then(|| node.spec().name.clone()));
                declare_silent(Node::clone(&node), store);
            }
            queue.add(ASSESS_ZONES);
        } else if step == ASSESS_ZONES {
            self.review_nodes(store, queue);
            queue.add(TAINT_FAILED_NODES);
        } else {
            self.taint_failed_nodes(store, queue);
        }
    }
}

impl NodeLifecycleController {
    /// Where a node is in the chain from its last heartbeat to its NoExecute taint.
    pub fn health(&self, node: &Node, store: &Store) -> Option<NodeHealth> {
        let conditions = node.object()["status"]["conditions"].items();
        let since = conditions
            .iter()
            .find(|condition| condition["type"] == "Ready")
            .map(|ready| ready["lastTransitionTime"].text());
        let not_ready_at = if node.is_ready() {
            last_seen(node).map(|seen| self.deadline(seen))
        } else {
            since.and_then(Time::from_timestamp).or(Some(store.now))
        };
        let mut health = NodeHealth {
            last_heartbeat: node.machine.last_heartbeat(store.now),
            not_ready_at,
            tainted_at: None,
            hold: None,
        };
        if let Some(key) = failure_taints(node).next() {
            let mut taints = node.object()["spec"]["taints"].items().iter();
            let taint = taints.find(|taint| taint["key"] == key && taint["effect"] == "NoExecute")?;
            health.tainted_at = Time::from_timestamp(taint["timeAdded"].text()).or(Some(store.now));
        } else if let Some(queued) = self.queued.get(node.name()).copied() {
            let limiter = self.limiters.get(&node.zone)?;
            let queue = &self.census.get(&node.zone)?.queue;
            let ahead = queue.range(..(queued, node.spec().name.clone())).count() as i64;
            health.tainted_at =
                limiter.interval.ok().map(|interval| limiter.next_token.max(store.now).plus_seconds(ahead * interval));
            health.hold = limiter.interval.err();
        }
        Some(health)
    }

    fn review_nodes(&mut self, store: &mut Store, queue: &mut WorkQueue) {
        let were_all_down = self.are_all_down;
        self.assess_zones(store);
        let changed = std::mem::take(&mut self.changed);
        let nodes = match were_all_down == self.are_all_down {
            true => nodes_named(changed, store),
            false => store.nodes().values().cloned().collect(),
        };
        store.charge(1 + (nodes.len() + self.census.len()) / 2);
        self.changed = std::mem::take(&mut self.postponed);
        for node in &nodes {
            if !self.needs_a_look(node) || self.changed.contains(node.name()) {
                continue;
            }
            let (key, is_tainted) = (failure_key(node), failure_taints(node).next().is_some());
            // A node that already has one failure taint gets the other without waiting.
            if is_tainted {
                self.set_failure_taint(node, key.filter(|_| !self.are_all_down), store);
            }
            let waits = key.is_some() && (!is_tainted || self.are_all_down);
            if self.queued.contains_key(node.name()) != waits {
                self.set_queued(node, waits.then_some(store.now));
            }
        }
        if let Some((seen, _)) = self.silent.first() {
            queue.no_later_than(FIND_SILENT_NODES, self.deadline(*seen));
        }
    }

    /// Sets each zone's rate limit by how much of it, and of the cluster, is down.
    fn assess_zones(&mut self, store: &Store) {
        let zones = || self.census.values();
        let are_all_down = zones().any(|zone| zone.down > 0) && zones().all(|zone| zone.counted == zone.down);
        if std::mem::replace(&mut self.are_all_down, are_all_down) && !are_all_down {
            self.recovered = Some(store.now);
        }
        for (zone, &Census { counted: total, down, .. }) in &self.census {
            let is_mostly_down = down < total && down > 2 && down * 100 >= total * 55;
            let interval = match is_mostly_down {
                _ if are_all_down => Err(Hold::EveryNodeDown),
                true if total > LARGE_ZONE => Ok(SLOW_TAINT_INTERVAL),
                true => Err(Hold::ZoneMostlyDown),
                false => Ok(TAINT_INTERVAL),
            };
            let limiter = self
                .limiters
                .entry(zone.clone())
                .or_insert(Limiter { interval: Ok(TAINT_INTERVAL), next_token: store.now });
            if limiter.interval != interval {
                // A new limiter starts empty unless the old one had a token.
                let had_token = limiter.interval.is_ok() && limiter.next_token <= store.now;
                *limiter = Limiter {
                    interval,
                    next_token: store.now.plus_seconds(if had_token { 0 } else { interval.unwrap_or(0) }),
                };
            }
        }
    }

    /// Gives the node that has waited longest in each zone its NoExecute taint, if the zone's limit allows.
    fn taint_failed_nodes(&mut self, store: &mut Store, queue: &mut WorkQueue) {
        store.charge(self.census.len() / 4);
        // The first of a zone may get its taint, and the second then sets the timer.
        let front = self.census.values().flat_map(|zone| {
            let has_failed =
                |(_, name): &&(Time, Rc<str>)| store.nodes().get(name).and_then(|node| failure_key(node)).is_some();
            zone.queue.iter().filter(has_failed).take(2).cloned()
        });
        for (_, name) in front.collect::<BTreeSet<_>>() {
            let Some(node) = store.nodes().get(&name).cloned() else { continue };
            let Some(key) = failure_key(&node) else { continue };
            let Some(limiter) = self.limiters.get_mut(&node.zone) else { continue };
            let Ok(interval) = limiter.interval else { continue };
            if limiter.next_token <= store.now {
                limiter.next_token = store.now.plus_seconds(interval);
                self.set_failure_taint(&node, Some(key), store);
            } else {
                queue.no_later_than(TAINT_FAILED_NODES, limiter.next_token);
            }
        }
    }

    fn set_failure_taint(&mut self, node: &Node, key: Option<&str>, store: &mut Store) {
        if !failure_taints(node).eq(key) {
            let mut node = node.clone();
            set_taints(
                &mut node,
                "NoExecute",
                &|key| [NOT_READY, UNREACHABLE].contains(&key),
                key.as_slice(),
                store.now,
            );
            self.set_queued(&node, None);
            store.put_node(node);
        }
    }
}

fn nodes_named(names: BTreeSet<Rc<str>>, store: &Store) -> Vec<Rc<Node>> {
    names.iter().filter_map(|name| store.nodes().get(name)).cloned().collect()
}

fn declare_silent(mut node: Node, store: &mut Store) {
    let (name, was_ready, last_heard) =
        (node.spec().name.clone(), node.is_ready(), node.machine.last_heartbeat(store.now));
    for (kind, _) in HEALTHY {
        if let Some(position) = write_condition(&mut node, kind, "Unknown", store.now) {
            let condition = &mut node.object_mut()["status"]["conditions"][position];
            condition["reason"] = "NodeStatusUnknown".into();
            condition["message"] = "Kubelet stopped posting node status.".into();
            condition["lastHeartbeatTime"] = last_heard.timestamp().into();
        }
    }
    if was_ready {
        store.report((&node).into(), SOURCE, "NodeNotReady", format!("Node {name} status is now: NodeNotReady").into());
        for mut pod in store.pods_on(&name).filter(|pod| pod.ready).map(|pod| Pod::clone(pod)).collect::<Vec<_>>() {
            pod.set_ready(false, store.now);
            store.warn((&pod).into(), SOURCE, "NodeNotReady", "Node is not ready".into());
            store.put_pod(pod);
        }
    }
    store.put_node(node);
}
