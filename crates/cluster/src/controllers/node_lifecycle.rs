//! The node lifecycle controller: notices silent nodes, and turns nodes' conditions into taints.
//!
//! NoSchedule taints follow conditions at once. NoExecute taints wait for the monitor's next pass and then for their
//! zone's rate limit. A pass is scheduled only when it could find something, so a quiet cluster costs nothing.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use schedlab_api::taint::{NOT_READY, UNREACHABLE, UNSCHEDULABLE};
use schedlab_api::{Object, Time, Value, json};

use crate::agenda::{Work, tick_after};
use crate::kubelet::{HEALTHY, write_condition};
use crate::node::Readiness;
use crate::server::append;
use crate::{Cluster, Node};

const SOURCE: &str = "node-controller";
const MONITOR_PERIOD: i64 = 5;
const GRACE_PERIOD: i64 = 50;
/// Seconds between NoExecute taints in a zone, and in a large zone that is mostly down.
const TAINT_INTERVAL: i64 = 10;
const SLOW_TAINT_INTERVAL: i64 = 100;
const LARGE_ZONE: i64 = 50;

/// The NoSchedule taint that each condition brings.
const CONDITION_TAINTS: [(&str, &str, &str); 6] = [
    ("MemoryPressure", "True", "node.kubernetes.io/memory-pressure"),
    ("DiskPressure", "True", "node.kubernetes.io/disk-pressure"),
    ("PIDPressure", "True", "node.kubernetes.io/pid-pressure"),
    ("Ready", "False", NOT_READY),
    ("Ready", "Unknown", UNREACHABLE),
    ("NetworkUnavailable", "True", "node.kubernetes.io/network-unavailable"),
];

/// What the controller remembers of one node.
#[derive(Clone, Debug, Default)]
pub(crate) struct Watch {
    /// Since when it has waited for its NoExecute taint.
    queued: Option<Time>,
}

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
pub(crate) struct Zones {
    limiters: BTreeMap<Rc<str>, Limiter>,
    are_all_down: bool,
    /// When the cluster last came back from that. Every node's grace period starts again then.
    recovered: Option<Time>,
    census: BTreeMap<Rc<str>, Census>,
    /// The nodes that are cut off and not yet known to be, by the pass that saw their last heartbeat.
    silent: BTreeSet<(Time, Rc<str>)>,
    /// The troubled nodes that have changed since the last pass.
    changed: BTreeSet<Rc<str>>,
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

impl Zones {
    /// Counts a node in (`sign` 1) or out (-1).
    fn count(&mut self, node: &Node, sign: i64) {
        let census = self.census.entry(node.zone.clone()).or_default();
        census.nodes += sign;
        if node.labels().get("node.kubernetes.io/exclude-disruption").is_none() {
            census.counted += sign;
            census.down += sign * i64::from(!node.is_ready());
        }
        for (set, time) in [(&mut census.queue, node.watch.queued), (&mut self.silent, last_seen(node))] {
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

    /// The pass at which a silent node's conditions become Unknown.
    fn deadline(&self, last_seen: Time) -> Time {
        last_seen.max(self.recovered.unwrap_or(last_seen)).plus_seconds(GRACE_PERIOD)
    }
}

/// The pass that saw a node's last heartbeat, while it is cut off and not yet known to be.
fn last_seen(node: &Node) -> Option<Time> {
    let cut_off = node.kubelet.cut_off.filter(|_| node.readiness != Readiness::Unknown)?;
    Some(tick_after(Time(node.kubelet.last_heartbeat(cut_off).0 - 1), MONITOR_PERIOD))
}

fn needs_a_look(node: &Node) -> bool {
    is_troubled(node) || node.watch.queued.is_some()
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

/// Among the taints with this effect and one of the `managed` keys, leaves the node with exactly the `wanted` ones.
fn set_taints(node: &mut Node, effect: &str, managed: &dyn Fn(&str) -> bool, wanted: &[&str], now: Time) {
    let current = node.object()["spec"]["taints"].items();
    let is_stale = |taint: &Value| {
        taint["effect"] == effect && managed(taint["key"].text()) && !wanted.contains(&taint["key"].text())
    };
    let is_missing = |key: &&&str| !current.iter().any(|taint| taint["effect"] == effect && taint["key"] == **key);
    if !current.iter().any(is_stale) && !wanted.iter().any(|key| is_missing(&key)) {
        return;
    }
    let mut taints: Value = current.iter().filter(|taint| !is_stale(taint)).cloned().collect();
    for key in wanted.iter().filter(is_missing) {
        append(&mut taints, json!({"key": key, "effect": effect, "timeAdded": now.timestamp()}));
    }
    let spec = &mut node.object_mut()["spec"];
    match spec.as_object_mut().filter(|_| taints.items().is_empty()) {
        Some(spec) => _ = spec.remove("taints"),
        None => spec["taints"] = taints,
    }
}

/// What the controller does to a node as soon as it changes: NoSchedule taints, and the old spellings of two labels.
pub(crate) fn reconcile(node: &mut Node, now: Time) {
    let earned =
        CONDITION_TAINTS.iter().filter(|(kind, status, _)| node.condition(kind) == *status).map(|(.., key)| *key);
    let wanted: Vec<_> = earned.chain(node.object()["spec"]["unschedulable"].flag().then_some(UNSCHEDULABLE)).collect();
    let managed = |key: &str| key == UNSCHEDULABLE || CONDITION_TAINTS.iter().any(|(.., managed)| *managed == key);
    set_taints(node, "NoSchedule", &managed, &wanted, now);
    for key in ["kubernetes.io/os", "kubernetes.io/arch"] {
        if let Some(value) = node.object()["metadata"]["labels"].get(key).cloned() {
            node.object_mut()["metadata"]["labels"][format!("beta.{key}")] = value;
        }
    }
}

impl Cluster {
    /// Where a node is in the chain from its last heartbeat to its NoExecute taint.
    pub fn node_health(&self, name: &str) -> Option<NodeHealth> {
        let node = self.node(name)?;
        let conditions = node.object()["status"]["conditions"].items();
        let since = conditions
            .iter()
            .find(|condition| condition["type"] == "Ready")
            .map(|ready| ready["lastTransitionTime"].text());
        let not_ready_at = if node.is_ready() {
            last_seen(node).map(|seen| self.zones.deadline(seen))
        } else {
            since.and_then(Time::from_timestamp).or(Some(self.now))
        };
        let mut health = NodeHealth {
            last_heartbeat: node.kubelet.last_heartbeat(self.now),
            not_ready_at,
            tainted_at: None,
            hold: None,
        };
        if let Some(key) = failure_taints(node).next() {
            let mut taints = node.object()["spec"]["taints"].items().iter();
            let taint = taints.find(|taint| taint["key"] == key && taint["effect"] == "NoExecute")?;
            health.tainted_at = Time::from_timestamp(taint["timeAdded"].text()).or(Some(self.now));
        } else if let Some(queued) = node.watch.queued {
            let limiter = self.zones.limiters.get(&node.zone)?;
            let queue = &self.zones.census.get(&node.zone)?.queue;
            let ahead = queue.range(..(queued, node.spec().name.clone())).count() as i64;
            health.tainted_at =
                limiter.interval.ok().map(|interval| limiter.next_token.max(self.now).plus_seconds(ahead * interval));
            health.hold = limiter.interval.err();
        }
        Some(health)
    }

    pub(crate) fn show_node_monitor(&mut self, old: Option<&Node>, new: Option<&Node>) {
        old.into_iter().for_each(|node| self.zones.count(node, -1));
        new.into_iter().for_each(|node| self.zones.count(node, 1));
        self.zones.changed.extend(new.filter(|node| needs_a_look(node)).map(|node| node.spec().name.clone()));
        let changes_zones = !self.zones.limiters.is_empty() && old.map(|node| &node.zone) != new.map(|node| &node.zone);
        if changes_zones || old.into_iter().chain(new).any(is_troubled) {
            self.agenda.no_later_than(Work::MonitorNodes.everywhere(), tick_after(self.now, MONITOR_PERIOD));
        }
    }

    pub(crate) fn monitor_nodes(&mut self) {
        let overdue = self.zones.silent.iter().take_while(|(seen, _)| self.zones.deadline(*seen) <= self.now);
        for node in self.nodes_named(overdue.map(|(_, name)| name.clone()).collect()) {
            self.declare_silent(Node::clone(&node));
        }
        let were_all_down = self.zones.are_all_down;
        self.assess_zones();
        let changed = std::mem::take(&mut self.zones.changed);
        let nodes = match were_all_down == self.zones.are_all_down {
            true => self.nodes_named(changed),
            false => self.nodes.values().cloned().collect(),
        };
        self.work += 1 + (nodes.len() + self.zones.census.len()) as u64 / 2;
        for node in nodes.iter().filter(|node| needs_a_look(node)) {
            let (key, is_tainted) = (failure_key(node), failure_taints(node).next().is_some());
            // A node that already has one failure taint gets the other without waiting.
            if is_tainted {
                self.set_failure_taint(node, key.filter(|_| !self.zones.are_all_down));
            }
            let waits = key.is_some() && (!is_tainted || self.zones.are_all_down);
            if let Some(node) = self.nodes.get_mut(node.name()).filter(|node| node.watch.queued.is_some() != waits) {
                self.zones.count(node, -1);
                Rc::make_mut(node).watch.queued = waits.then_some(self.now);
                self.zones.count(node, 1);
            }
        }
        if let Some((seen, _)) = self.zones.silent.first() {
            self.agenda.no_later_than(Work::MonitorNodes.everywhere(), self.zones.deadline(*seen));
        }
        self.taint_failed_nodes();
    }

    fn nodes_named(&self, names: BTreeSet<Rc<str>>) -> Vec<Rc<Node>> {
        names.iter().filter_map(|name| self.nodes.get(name)).cloned().collect()
    }

    fn declare_silent(&mut self, mut node: Node) {
        let (name, was_ready, last_heard) =
            (node.spec().name.clone(), node.is_ready(), node.kubelet.last_heartbeat(self.now));
        for (kind, _) in HEALTHY {
            if let Some(position) = write_condition(&mut node, kind, "Unknown", self.now) {
                let condition = &mut node.object_mut()["status"]["conditions"][position];
                condition["reason"] = "NodeStatusUnknown".into();
                condition["message"] = "Kubelet stopped posting node status.".into();
                condition["lastHeartbeatTime"] = last_heard.timestamp().into();
            }
        }
        if was_ready {
            self.report(
                (&node).into(),
                SOURCE,
                "NodeNotReady",
                format!("Node {name} status is now: NodeNotReady").into(),
            );
            for mut pod in self.pods_on(&name).filter(|pod| pod.ready).cloned().collect::<Vec<_>>() {
                pod.set_ready(false, self.now);
                self.report((&pod).into(), SOURCE, "NodeNotReady", "Node is not ready".into());
                self.put_pod(pod);
            }
        }
        self.put_node(node);
    }

    /// Sets each zone's rate limit by how much of it, and of the cluster, is down.
    fn assess_zones(&mut self) {
        let zones = || self.zones.census.values();
        let are_all_down = zones().any(|zone| zone.down > 0) && zones().all(|zone| zone.counted == zone.down);
        if std::mem::replace(&mut self.zones.are_all_down, are_all_down) && !are_all_down {
            self.zones.recovered = Some(self.now);
        }
        for (zone, &Census { counted: total, down, .. }) in &self.zones.census {
            let is_mostly_down = down < total && down > 2 && down * 100 >= total * 55;
            let interval = match is_mostly_down {
                _ if are_all_down => Err(Hold::EveryNodeDown),
                true if total > LARGE_ZONE => Ok(SLOW_TAINT_INTERVAL),
                true => Err(Hold::ZoneMostlyDown),
                false => Ok(TAINT_INTERVAL),
            };
            let limiter = self
                .zones
                .limiters
                .entry(zone.clone())
                .or_insert(Limiter { interval: Ok(TAINT_INTERVAL), next_token: self.now });
            if limiter.interval != interval {
                // A new limiter starts empty unless the old one had a token.
                let had_token = limiter.interval.is_ok() && limiter.next_token <= self.now;
                *limiter = Limiter {
                    interval,
                    next_token: self.now.plus_seconds(if had_token { 0 } else { interval.unwrap_or(0) }),
                };
            }
        }
    }

    /// Gives the node that has waited longest in each zone its NoExecute taint, if the zone's limit allows.
    pub(crate) fn taint_failed_nodes(&mut self) {
        self.work += self.zones.census.len() as u64 / 4;
        // The first of a zone may get its taint, and the second then sets the timer.
        let front = self.zones.census.values().flat_map(|zone| {
            let has_failed = |(_, name): &&(Time, Rc<str>)| self.node(name).and_then(failure_key).is_some();
            zone.queue.iter().filter(has_failed).take(2).cloned()
        });
        for (_, name) in front.collect::<BTreeSet<_>>() {
            let Some(node) = self.nodes.get(&name).cloned() else { continue };
            let Some(key) = failure_key(&node) else { continue };
            let Some(limiter) = self.zones.limiters.get_mut(&node.zone) else { continue };
            let Ok(interval) = limiter.interval else { continue };
            if limiter.next_token <= self.now {
                limiter.next_token = self.now.plus_seconds(interval);
                self.set_failure_taint(&node, Some(key));
            } else {
                self.agenda.no_later_than(Work::TaintFailedNodes.everywhere(), limiter.next_token);
            }
        }
    }

    fn set_failure_taint(&mut self, node: &Node, key: Option<&str>) {
        if !failure_taints(node).eq(key) {
            let mut node = node.clone();
            set_taints(
                &mut node,
                "NoExecute",
                &|key| [NOT_READY, UNREACHABLE].contains(&key),
                key.as_slice(),
                self.now,
            );
            node.watch.queued = None;
            self.put_node(node);
        }
    }
}
