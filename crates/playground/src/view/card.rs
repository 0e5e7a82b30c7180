//! One node as a card or a tile, and one pod as a chip.

use std::cell::LazyCell;

use schedlab_api::{Effect, Object, Time};
use schedlab_cluster::{Cluster, Hold, Node, Pod, Pressure};
use schedlab_message::{Message, message};
use schedlab_protocol::{
    CardVerdict, ChainLink, Countdown, Health, NodeCard, NodeTile, PodChip, PodState, TaintChip, Usage,
};

use super::labels::{self, KeysInUse, ZONE};
use super::owners::Owners;
use super::pod::volume_summary;
use super::short_names::ShortNames;
use super::spotlight::Verdicts;
use crate::convert::{Search, count, pod_name};

/// The most pods on any card: Kubernetes' own default limit for a node, and as many again that are leaving or done.
const MAX_CHIPS: usize = 220;

/// What the nodes and pods of one view are drawn with.
pub(super) struct Painter<'a> {
    pub(super) cluster: &'a Cluster,
    pub(super) verdicts: Verdicts<'a>,
    /// The selected pod's uid.
    pub(super) selected: Option<u64>,
    pub(super) owners: &'a mut Owners,
    pub(super) search: &'a Search,
    pub(super) names: ShortNames<'a>,
    pub(super) keys_in_use: LazyCell<KeysInUse, &'a dyn Fn() -> KeysInUse>,
}

impl Painter<'_> {
    pub(super) fn tile(&self, node: &Node) -> NodeTile {
        let usage = self.cluster.usage(node.name());
        let (requested, allocatable) = (&usage.requested, &usage.allocatable);
        NodeTile {
            name: node.name().to_owned(),
            health: health(node),
            pod_count: count(usage.pods),
            percent: percent(requested.cpu, allocatable.cpu).max(percent(requested.memory, allocatable.memory)),
            tainted: !node.taints().is_empty(),
            evicting: is_evicting(self.cluster, node),
            outcome: self.verdicts.on(node.name()).map(|verdict| verdict.outcome),
        }
    }

    /// The node's card, with `room` pods on it, or more if more than that are selected, sought or due for eviction.
    pub(super) fn card(&mut self, node: &Node, room: usize) -> NodeCard {
        let usage = self.cluster.usage(node.name());
        let (requested, allocatable) = (&usage.requested, &usage.allocatable);
        let verdict = self.verdicts.on(node.name());
        let taints = node.taints().iter().map(|taint| {
            let taint = taint.to_string();
            let judged = verdict.and_then(|verdict| verdict.taints.iter().find(|judged| judged.taint == taint));
            TaintChip { tolerated: judged.map(|judged| judged.tolerated_by.is_some()), taint }
        });
        let status = &node.object()["status"];
        let capacity: Vec<String> =
            status["capacity"].entries().map(|(name, size)| format!("{name}={}", size.text())).collect();
        let conditions =
            status["conditions"].items().iter().map(|condition| (condition["type"].text(), condition["status"].text()));
        let bad_conditions =
            conditions.filter(|(kind, status)| *status == if *kind == "Ready" { "False" } else { "True" });
        let pods: Vec<&Pod> = self.cluster.pods_on(node.name()).collect();
        NodeCard {
            name: node.name().to_owned(),
            short_name: self.names.shorten(node.name()),
            zone: node.labels().get(ZONE).map(str::to_owned),
            health: health(node),
            cut_off: !node.is_connected(),
            cordoned: node.is_cordoned(),
            bad_conditions: bad_conditions.map(|(kind, _)| kind.to_owned()).collect(),
            taints: taints.collect(),
            labels: labels::chips(node, || &self.keys_in_use),
            cpu: cpu_usage(requested.cpu, allocatable.cpu),
            memory: memory_usage(requested.memory, allocatable.memory),
            capacity: capacity.join(","),
            pods: self.chips(&pods, room),
            pod_count: count(pods.len()),
            chain: chain(self.cluster, node, &pods).unwrap_or_default(),
            verdict: verdict
                .map(|verdict| CardVerdict { outcome: verdict.outcome, headline: verdict.headline.clone() }),
        }
    }

    fn chips(&mut self, pods: &[&Pod], room: usize) -> Vec<PodChip> {
        let (selected, search) = (self.selected, self.search);
        let is_pressing = |pod: &Pod| {
            self.cluster.eviction(pod).is_some()
                || Some(pod.uid()) == selected
                || (!search.is_empty() && search.finds_pod(pod))
        };
        let mut spare = room.min(MAX_CHIPS).saturating_sub(pods.iter().filter(|pod| is_pressing(pod)).count());
        let mut chips = Vec::new();
        for pod in pods {
            let is_shown =
                if is_pressing(pod) { chips.len() < MAX_CHIPS || Some(pod.uid()) == selected } else { spare > 0 };
            if is_shown {
                spare -= usize::from(!is_pressing(pod));
                chips.push(self.chip(pod));
            }
        }
        chips
    }

    pub(super) fn chip(&mut self, pod: &Pod) -> PodChip {
        PodChip {
            uid: pod.uid().to_string(),
            pod: pod_name(pod.namespace(), pod.name()),
            owner: count(self.owners.number(self.cluster, pod.namespace(), pod.workload())),
            state: pod.state(),
            status: status(self.cluster, pod),
            countdown: self.cluster.eviction(pod).map(|timer| Countdown { started: timer.started.0, due: timer.due.0 }),
            is_faulty: pod.is_active() && pod.trouble(self.cluster.now()).is_some(),
            volumes: volume_summary(self.cluster, pod),
            found: !self.search.is_empty() && self.search.finds_pod(pod),
        }
    }
}

/// Whether a pod on the node is due for eviction.
pub(super) fn is_evicting(cluster: &Cluster, node: &Node) -> bool {
    has_evicting_taint(node) && cluster.pods_on(node.name()).any(|pod| cluster.eviction(pod).is_some())
}

fn has_evicting_taint(node: &Node) -> bool {
    node.taints().iter().any(|taint| taint.effect == Effect::NoExecute)
}

fn health(node: &Node) -> Health {
    match (node.is_ready(), node.is_connected()) {
        (true, true) => Health::Ready,
        (true, false) => Health::Silent,
        (false, _) => Health::NotReady,
    }
}

fn percent(part: i64, whole: i64) -> u8 {
    // The cast saturates, and makes nothing of nothing zero.
    ((100.0 * part as f64 / whole as f64).ceil() as u8).min(100)
}

/// Such as "1.5 of 4".
fn cpu_usage(requested: i64, allocatable: i64) -> Usage {
    let text = message!("card-usage", requested = decimal(requested, 1000), allocatable = decimal(allocatable, 1000));
    Usage { percent: percent(requested, allocatable), text }
}

/// Such as "2.5 of 16Gi".
fn memory_usage(requested: i64, allocatable: i64) -> Usage {
    let (size, unit) = if allocatable >= 1 << 30 { (1 << 30, "Gi") } else { (1 << 20, "Mi") };
    let text =
        message!("card-usage", requested = decimal(requested, size), allocatable = decimal(allocatable, size) + unit);
    Usage { percent: percent(requested, allocatable), text }
}

/// An amount in units of this size, to two places at most. It is rounded up, so that something never reads as nothing.
fn decimal(amount: i64, size: u64) -> String {
    let hundredths = (amount.unsigned_abs().saturating_mul(100)).div_ceil(size);
    let exact = format!("{}.{:02}", hundredths / 100, hundredths % 100);
    exact.trim_end_matches('0').trim_end_matches('.').to_owned()
}

fn status(cluster: &Cluster, pod: &Pod) -> Message {
    if let Some(timer) = cluster.eviction(pod) {
        // The clock shows whole seconds, so it can read the same as a time that is still to come.
        let due = Some(timer.due.clock()).filter(|due| *due != cluster.now().clock());
        return due.map_or_else(|| message!("chip-eviction-now"), |due| message!("chip-eviction-due", due));
    }
    if let Some(pressure) = pod.evicted_for() {
        return match pressure {
            Pressure::Memory => message!("chip-evicted-for-memory"),
            Pressure::Disk => message!("chip-evicted-for-disk"),
        };
    }
    if let Some(trouble) = pod.trouble(cluster.now()).filter(|_| pod.is_active()) {
        return match pod.restarts(cluster.now()).0 {
            0 => Message::verbatim(trouble),
            count => message!("chip-restarts", status = trouble, count),
        };
    }
    match (pod.node().map(|name| (name, cluster.node(name))), pod.nominated_node(), pod.failure()) {
        _ if !pod.is_active() => Message::verbatim(pod.status_text(cluster.now())),
        (Some((name, None)), ..) => message!("chip-no-node", name),
        (Some((_, Some(node))), ..) if has_evicting_taint(node) && pod.state() != PodState::Starting => {
            message!("chip-tolerates")
        }
        (Some(_), ..) if pod.state() == PodState::Unready => message!("chip-unready"),
        (None, Some(node), _) => message!("chip-nominated", node),
        (None, None, Some(failure)) => {
            message!("chip-fits-nowhere", nodes = failure.nodes)
        }
        _ => Message::verbatim(pod.status_text(cluster.now())),
    }
}

/// Where a failing node is on the way from its last heartbeat to the eviction of its pods.
fn chain(cluster: &Cluster, node: &Node, pods: &[&Pod]) -> Option<Vec<ChainLink>> {
    let health = cluster.node_health(node.name()).filter(|_| health(node) != Health::Ready)?;
    let now = cluster.now();
    let link = |text, reached| ChainLink { text, reached };
    let timed = |stage: Stage, at: Option<Time>| link(stage.describe(at, now), at.is_some_and(|at| at <= now));
    let heartbeat = match health.last_heartbeat {
        _ if node.is_connected() => link(message!("card-heartbeats"), true),
        at if at < Time::ZERO => link(message!("card-no-heartbeat"), true),
        at => link(message!("card-last-heartbeat", clock = at.clock()), true),
    };
    let tainted = match health.hold {
        Some(Hold::EveryNodeDown) => link(message!("card-every-node-down"), false),
        Some(Hold::ZoneMostlyDown) => link(message!("card-zone-mostly-down"), false),
        None => timed(Stage::Tainted, health.tainted_at),
    };
    let evicted = match pods.iter().filter_map(|pod| Some(cluster.eviction(pod)?.due)).min() {
        None if tainted.reached && pods.iter().any(|pod| pod.is_terminating()) => link(message!("card-evicted"), true),
        None if tainted.reached => link(message!("card-nothing-to-evict"), true),
        due => timed(Stage::Evicted, due),
    };
    Some(vec![heartbeat, timed(Stage::NotReady, health.not_ready_at), tainted, evicted])
}

/// A stage of a node's failure that comes at a time.
enum Stage {
    NotReady,
    Tainted,
    Evicted,
}

impl Stage {
    fn describe(self, at: Option<Time>, now: Time) -> Message {
        let to_come = at.filter(|at| *at > now).map(|at| at.since(now).as_millis().div_ceil(1000) as u64);
        match (self, to_come, at.filter(|at| *at >= Time::ZERO).map(|at| at.clock())) {
            (Stage::NotReady, Some(seconds), _) => message!("card-not-ready-in", seconds),
            (Stage::NotReady, _, Some(clock)) => message!("card-not-ready-at", clock),
            (Stage::NotReady, ..) => Message::verbatim("NotReady"),
            (Stage::Tainted, Some(seconds), _) => message!("card-tainted-in", seconds),
            (Stage::Tainted, _, Some(clock)) => message!("card-tainted-at", clock),
            (Stage::Tainted, ..) => message!("card-tainted"),
            (Stage::Evicted, Some(seconds), _) => message!("card-evicted-in", seconds),
            (Stage::Evicted, _, Some(clock)) => message!("card-evicted-at", clock),
            (Stage::Evicted, ..) => message!("card-evicted"),
        }
    }
}
