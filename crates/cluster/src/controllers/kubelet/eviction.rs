//! Node-pressure eviction: a kubelet that is short of memory or disk fails its pods, one at a time.
//!
//! Upstream: `pkg/kubelet/eviction/eviction_manager.go` and `helpers.go`.

use std::cmp::Reverse;
use std::rc::Rc;

use schedlab_api::compact::BTreeMap;
use schedlab_api::{Object, Quantity, Time};
use schedlab_scheduler::Slot;
use schedlab_scheduler::chance::mix_text;

use super::holds;
use crate::agenda::{Key, WorkQueue, tick_after};
use crate::controllers::Controller;
use crate::machine;
use crate::pod::{Disruption, PressureEviction, Refusal, Role};
use crate::store::{Change, Store};
use crate::{Node, Phase, Pod, Pressure};

const PERIOD_SECONDS: i64 = 10;
/// After an eviction the kubelet looks again as soon as the pod is cleaned up.
const CLEAN_UP_SECONDS: i64 = 2;
/// A condition outlasts its cause by this much.
const TRANSITION_SECONDS: i64 = 300;
const MEMORY_THRESHOLD: i64 = 100 << 20;
/// A node has one file system, so the 15% of `imagefs.available` is met before the 10% of `nodefs.available`.
const DISK_THRESHOLD: f32 = 0.15;

/// Its keys are the slots of nodes. It watches only those on which some use is declared.
#[derive(Clone, Default)]
pub(in crate::controllers) struct EvictionManagers {
    watched: BTreeMap<Key, Watch>,
}

#[derive(Clone, Copy, Default)]
struct Watch {
    last_look: Time,
    was_short: [bool; 2],
    /// When each condition ends, unless its threshold is met again.
    ends: [Option<Time>; 2],
}

/// A threshold that is met.
#[derive(Clone, Copy)]
struct Shortage {
    pressure: Pressure,
    threshold: i64,
    available: i64,
}

impl EvictionManagers {
    fn look_soon(&mut self, slot: Slot, is_declared: impl FnOnce() -> bool, store: &Store, queue: &mut WorkQueue) {
        let key = slot.index() as Key;
        if self.watched.contains_key(&key) || is_declared() {
            self.watched.entry(key).or_default();
            queue.no_later_than(key, tick_after(store.now, PERIOD_SECONDS));
        }
    }
}

impl Controller for EvictionManagers {
    fn pod_changed(&mut self, change: &Change<Pod>, store: &Store, queue: &mut WorkQueue) {
        let pod = change.subject();
        if let Some(binding) = &pod.binding {
            self.look_soon(binding.slot, || pod.usage.is_some(), store, queue);
        }
    }

    fn node_changed(&mut self, change: &Change<Node>, store: &Store, queue: &mut WorkQueue) {
        let node = change.subject();
        if let Some(watch) = self.watched.get_mut(&(node.slot.index() as Key)).filter(|_| change.new.is_none()) {
            *watch = Watch::default();
        }
        self.look_soon(node.slot, || node.machine.usage != [None; 2], store, queue);
    }

    fn reconcile(&mut self, key: Key, store: &mut Store, queue: &mut WorkQueue) {
        let slot = Slot::from_index(key as usize);
        let Some(node) = store.nodes().at(slot).filter(|node| node.is_connected()).cloned() else { return };
        let pods: Vec<_> = store.pods().on(slot).filter(|pod| holds(pod).is_some()).cloned().collect();
        store.charge(1 + pods.len() / 4);
        let shortages = Pressure::ALL.map(|pressure| shortage(pressure, &node, &pods));
        let (watch, now) = (self.watched.entry(key).or_default(), store.now);
        let conditions = watch.observe(shortages.map(|shortage| shortage.is_some()), now);
        if conditions != node.machine.pressures {
            report_conditions(&node, conditions, store);
        }
        let has_evicted = evict_over_limit(&pods, store)
            || shortages.into_iter().flatten().next().is_some_and(|shortage| reclaim(shortage, &node, &pods, store));
        let again = has_evicted.then(|| now.plus_seconds(CLEAN_UP_SECONDS));
        queue.set_timer(key, watch.ends.into_iter().chain([again]).flatten().min());
    }
}

impl Watch {
    /// Says which conditions hold.
    fn observe(&mut self, is_short: [bool; 2], now: Time) -> [bool; 2] {
        // The looks that were skipped would have found what the last one did.
        let last_look = self.last_look.max(now.plus_seconds(-PERIOD_SECONDS));
        let conditions = [0, 1].map(|index| {
            let end = &mut self.ends[index];
            if self.was_short[index] {
                *end = Some(last_look.plus_seconds(TRANSITION_SECONDS));
            }
            end.take_if(|end| is_short[index] || *end <= now);
            is_short[index] || end.is_some()
        });
        (self.last_look, self.was_short) = (now, is_short);
        conditions
    }
}

fn shortage(pressure: Pressure, node: &Node, pods: &[Rc<Pod>]) -> Option<Shortage> {
    let own = node.machine.usage[pressure as usize];
    if own.is_none() && pods.iter().all(|pod| pod.declared_use(pressure).is_none()) {
        return None;
    }
    let capacity = Quantity::from_value(&node.object()["status"]["capacity"][pressure.resource()])?.value();
    let of_pods = pods.iter().map(|pod| pod.use_of(pressure)).fold(0, i64::saturating_add);
    let free = capacity.saturating_sub(of_pods).saturating_sub(own.unwrap_or(0));
    let (threshold, available) = match pressure {
        Pressure::Memory => {
            // The pods together are also held to what is allocatable.
            let for_pods = node.spec().allocatable.memory.saturating_add(MEMORY_THRESHOLD).saturating_sub(of_pods);
            (MEMORY_THRESHOLD, free.min(for_pods))
        }
        Pressure::Disk => ((capacity as f64 * f64::from(DISK_THRESHOLD)) as i64, free),
    };
    (available < threshold).then_some(Shortage { pressure, threshold, available: available.max(0) })
}

fn report_conditions(node: &Node, conditions: [bool; 2], store: &mut Store) {
    let reasons =
        [["NodeHasSufficientMemory", "NodeHasInsufficientMemory"], ["NodeHasNoDiskPressure", "NodeHasDiskPressure"]];
    for index in (0..2).filter(|index| conditions[*index] != node.machine.pressures[*index]) {
        let reason = reasons[index][usize::from(conditions[index])];
        store.report(node.into(), "kubelet", reason, format!("Node {} status is now: {reason}", node.name()).into());
    }
    _ = machine::change(store, node.name(), &|machine| machine.pressures = conditions);
}

fn may_be_evicted(pod: &Pod) -> bool {
    !pod.is_critical() && !pod.is_terminating()
}

/// Evicts the pods that use more disk than their own limit allows, and says whether there were any.
fn evict_over_limit(pods: &[Rc<Pod>], store: &mut Store) -> bool {
    let mut has_evicted = false;
    for pod in pods.iter().filter(|pod| pod.declared_use(Pressure::Disk).is_some() && may_be_evicted(pod)) {
        let used = pod.use_of(Pressure::Disk);
        if let Some(limit) = pod.limit_of(Pressure::Disk).filter(|limit| used > *limit) {
            let amount = Quantity::from_bytes(limit);
            let message = format!("Pod ephemeral local storage usage exceeds the total limit of containers {amount}. ");
            evict(pod, PressureEviction::OverLimit { used, limit }, message, store);
            has_evicted = true;
        }
    }
    has_evicted
}

/// Evicts one pod, and says whether there was one to evict.
fn reclaim(shortage: Shortage, node: &Node, pods: &[Rc<Pod>], store: &mut Store) -> bool {
    let Shortage { pressure, threshold, available } = shortage;
    let resource = pressure.resource();
    store.warn(node.into(), "kubelet", "EvictionThresholdMet", format!("Attempting to reclaim {resource}").into());
    let rank = |pod: &&Rc<Pod>| {
        let excess = pod.use_of(pressure).saturating_sub(pod.request_of(pressure));
        (excess <= 0, pod.spec().priority, Reverse(excess), mix_text(store.seed, &pod.name))
    };
    let Some(pod) = pods.iter().filter(|pod| may_be_evicted(pod)).min_by_key(rank) else { return false };
    let [threshold_text, available_text] = [threshold, available].map(Quantity::from_bytes);
    let used = pod.use_of(pressure);
    let message = format!(
        "The node was low on resource: {resource}. Threshold quantity: {threshold_text}, available: {available_text}. {}",
        consumption(pod, pressure).unwrap_or_default()
    );
    evict(pod, PressureEviction::Shortage { pressure, used, threshold, available }, message, store);
    true
}

/// Names the container that is above its request. All that a pod uses beyond its requests counts as its first one's.
fn consumption(pod: &Pod, pressure: Pressure) -> Option<String> {
    let excess = Some(pod.use_of(pressure) - pod.request_of(pressure)).filter(|excess| *excess > 0)?;
    let (container, _) = pod.container_specs().find(|(_, role)| *role == Role::Main)?;
    let resource = pressure.resource();
    let request =
        Quantity::from_value(&container["resources"]["requests"][resource]).unwrap_or(Quantity::from_count(0));
    let (name, used) = (container["name"].text(), Quantity::from_bytes(request.value().saturating_add(excess)));
    Some(format!("Container {name} was using {used}, request is {request}, has larger consumption of {resource}. "))
}

fn evict(pod: &Pod, eviction: PressureEviction, message: String, store: &mut Store) {
    let (mut pod, now) = (pod.clone(), store.now);
    store.warn((&pod).into(), "kubelet", "Evicted", message.as_str().into());
    if matches!(eviction, PressureEviction::Shortage { .. }) {
        pod.disruption =
            Some(Rc::new(Disruption { at: now, reason: "TerminationByKubelet", message: message.clone() }));
    }
    pod.refusal = Some(Rc::new(Refusal { reason: "Evicted".to_owned(), event_reason: "Evicted", message }));
    pod.pressure_eviction = Some(Rc::new(eviction));
    pod.set_phase(Phase::Failed, now);
    store.put_pod(pod);
}
