//! A pod: what it shares with its siblings, and the little that is its own.

mod container_json;
mod containers;
mod json;
mod refusal;
mod retries;
mod summary;
mod template;

use std::rc::Rc;

pub(crate) use containers::{Container, Containers, Course, Exit, Role};
pub(crate) use retries::{LONGEST_DELAY_SECONDS, Retries, Try};
use schedlab_api::{Gate, Kind, Labels, Release, Taint, Time, Value};
pub use schedlab_explanation::PodState;
use schedlab_scheduler::{AssignedPod, BudgetUse, Failure, PodSpec, Shape, Slot};
pub(crate) use template::{REVISION_LABEL, Template, qos_class};

use crate::agenda::Uid;
use crate::controllers::scheduler::Attempt;
use crate::import::RealRefusal;
use crate::object::Owner;
use crate::store::Store;
use crate::usage::{Declared, Pressure};

/// The priority of `system-cluster-critical`.
const CRITICAL_PRIORITY: i32 = 2_000_000_000;

/// `status.phase`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Pending,
    Running,
    Succeeded,
    Failed,
}

impl Phase {
    /// The phase as the API spells it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Pending => "Pending",
            Self::Running => "Running",
            Self::Succeeded => "Succeeded",
            Self::Failed => "Failed",
        }
    }
}

/// The top of a pod's owner chain, or the pod itself.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Workload {
    pub kind: String,
    pub name: String,
}

/// The taint eviction controller's timer for one pod.
#[derive(Clone, Debug, PartialEq)]
pub struct Eviction {
    pub started: Time,
    pub due: Time,
    /// The taint that set it running.
    pub taint: Taint,
    /// The index and the `tolerationSeconds` of the toleration that matched then, if one did.
    pub toleration: Option<(usize, i64)>,
}

/// Who removed a pod, and why.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    User,
    EvictionApi,
    Taint(Rc<Eviction>),
    Preemption {
        by: Rc<str>,
        priority: i32,
        scheduler: Rc<str>,
        /// The budgets that covered the pod.
        budgets: Rc<[BudgetUse]>,
    },
    Surplus,
    Outdated,
    /// A DaemonSet's pod on a node that no longer suits it.
    Misplaced,
    /// A failed pod, cleared away for its replacement.
    Failed,
    JobStopped,
    OwnerDeleted,
    NamespaceDeleted,
    NodeDeleted,
    OutOfService,
    TooManyFinished,
    /// A static pod whose file was removed or changed.
    ManifestRemoved,
}

#[derive(Clone, Debug)]
pub(crate) struct Deletion {
    pub at: Time,
    pub grace_seconds: i64,
    pub cause: Cause,
    pub gone: Option<Time>,
}

/// The DisruptionTarget condition.
#[derive(Debug)]
pub(crate) struct Disruption {
    pub at: Time,
    pub reason: &'static str,
    pub message: String,
}

/// The node that a pod is bound to, which need not exist.
#[derive(Clone, Debug)]
pub(crate) struct Binding {
    pub slot: Slot,
    pub node: Rc<str>,
    pub at: Time,
}

impl Binding {
    pub fn new(store: &mut Store, node: &Rc<str>) -> Self {
        Self { slot: store.slot(node), node: node.clone(), at: store.now }
    }
}

/// A pod's controller, and the workload that it therefore belongs to.
#[derive(Clone)]
pub(crate) struct Parent {
    pub owner: Option<Rc<Owner>>,
    pub workload: Rc<Workload>,
}

impl Parent {
    pub fn of(store: &Store, pod_name: &str, owner: Option<Rc<Owner>>) -> Self {
        let (kind, name) = owner.as_ref().map_or(("Pod", pod_name), |owner| (owner.kind(), owner.name()));
        let known = owner.as_ref().and_then(|owner| store.objects().get(owner.uid)).map(|object| object.workload());
        let workload = known.unwrap_or_else(|| Rc::new(Workload { kind: kind.to_owned(), name: name.to_owned() }));
        Self { owner, workload }
    }
}

/// Why the kubelet evicted a pod that it ran. Amounts are in bytes.
#[derive(Debug)]
pub(crate) enum PressureEviction {
    Shortage {
        pressure: Pressure,
        used: i64,
        threshold: i64,
        available: i64,
    },
    /// It used more disk than its own limit.
    OverLimit {
        used: i64,
        limit: i64,
    },
}

/// Why the kubelet turned a pod away, or evicted it.
#[derive(Debug)]
pub(crate) struct Refusal {
    pub reason: String,
    /// The same, except for an extended resource.
    pub event_reason: &'static str,
    pub message: String,
}

/// A pod.
#[derive(Clone, Debug)]
pub struct Pod {
    pub(crate) uid: Uid,
    pub(crate) name: Rc<str>,
    pub(crate) template: Rc<Template>,
    pub(crate) owner: Option<Rc<Owner>>,
    pub(crate) workload: Rc<Workload>,
    /// The pod whose place it was made to fill.
    pub(crate) replaces: Option<(Uid, Rc<str>)>,
    pub(crate) created: Time,
    pub(crate) version: u64,
    pub(crate) generation: u32,
    pub(crate) attempt: Option<Rc<Attempt>>,
    pub(crate) nominated: Option<Binding>,
    pub(crate) binding: Option<Binding>,
    /// When its kubelet took it on.
    pub(crate) started: Option<Time>,
    /// When its claims were mounted, if it had to wait for any.
    pub(crate) mounted: Option<Time>,
    pub(crate) refusal: Option<Rc<Refusal>>,
    pub(crate) pressure_eviction: Option<Rc<PressureEviction>>,
    /// `None` until it meets a faulty image.
    pub(crate) containers: Option<Rc<Containers>>,
    pub(crate) usage: Option<Rc<Declared>>,
    pub(crate) phase: Phase,
    pub(crate) phase_since: Time,
    pub(crate) ready: bool,
    pub(crate) ready_since: Time,
    /// It came in an import, already on its node.
    pub(crate) was_imported_bound: bool,
    /// It came in an import, and the real scheduler had found no node for it.
    pub(crate) real_refusal: Option<Rc<RealRefusal>>,
    /// An imported pod that was running and not ready, for reasons that are not simulated.
    pub(crate) is_unhealthy: bool,
    /// Zero until it runs.
    pub(crate) address: u32,
    /// It had scheduling gates when it was created. Its status says so until the scheduler writes another.
    pub(crate) was_gated: bool,
    pub(crate) disruption: Option<Rc<Disruption>>,
    pub(crate) deletion: Option<Rc<Deletion>>,
}

impl Pod {
    /// A pod that is not yet in the store. It is bound if its template names a node.
    pub(crate) fn new(store: &mut Store, name: &str, template: Rc<Template>, parent: Parent) -> Pod {
        let now = store.now;
        Pod {
            uid: store.next_uid(),
            name: name.into(),
            binding: template.node_name.as_ref().map(|node| Binding::new(store, node)),
            was_gated: template.shape.spec.is_gated,
            template,
            owner: parent.owner,
            workload: parent.workload,
            replaces: None,
            created: now,
            version: 0,
            generation: 1,
            attempt: None,
            nominated: None,
            started: None,
            mounted: None,
            refusal: None,
            pressure_eviction: None,
            containers: None,
            usage: None,
            phase: Phase::Pending,
            phase_since: now,
            ready: false,
            ready_since: now,
            was_imported_bound: false,
            real_refusal: None,
            is_unhealthy: false,
            address: 0,
            disruption: None,
            deletion: None,
        }
    }

    /// Unique within the scenario, even between pods of one name.
    pub fn uid(&self) -> u64 {
        self.uid
    }

    /// A number that grows whenever the pod changes.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// `metadata.name`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// `metadata.namespace`.
    pub fn namespace(&self) -> &str {
        &self.shape().namespace
    }

    /// `metadata.labels`.
    pub fn labels(&self) -> &Labels {
        &self.shape().labels
    }

    /// One of `metadata.annotations`.
    pub fn annotation(&self, key: &str) -> Option<&str> {
        self.template.metadata["annotations"][key].as_str()
    }

    /// What it has in common with the pods that the scheduler cannot tell from it.
    pub fn shape(&self) -> &Rc<Shape> {
        &self.template.shape
    }

    /// The typed view of its spec.
    pub fn spec(&self) -> &PodSpec {
        &self.shape().spec
    }

    /// Its spec, less `nodeName`. For its host name and node affinity, see [`PodSpec::to_json`].
    pub fn spec_json(&self) -> &Value {
        &self.spec().json
    }

    /// `spec.nodeName`.
    pub fn node(&self) -> Option<&str> {
        self.binding.as_ref().map(|binding| &*binding.node)
    }

    /// `status.nominatedNodeName`. In some releases it outlasts the binding.
    pub fn nominated_node(&self) -> Option<&str> {
        self.nominated.as_ref().map(|binding| &*binding.node)
    }

    /// `status.phase`.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whether its Ready condition is true.
    pub fn is_ready(&self) -> bool {
        self.ready
    }

    /// Whether it has been deleted and is not yet gone.
    pub fn is_terminating(&self) -> bool {
        self.deletion.is_some()
    }

    /// Whether it has succeeded or failed.
    pub fn is_finished(&self) -> bool {
        self.phase > Phase::Running
    }

    /// Whether it counts as one of its controller's replicas.
    pub fn is_active(&self) -> bool {
        !self.is_finished() && !self.is_terminating()
    }

    /// When it was created.
    pub fn created(&self) -> Time {
        self.created
    }

    /// The top of its owner chain, or itself.
    pub fn workload(&self) -> &Workload {
        &self.workload
    }

    /// The kind and name of its controller.
    pub fn controller(&self) -> Option<(&str, &str)> {
        self.owner.as_ref().map(|owner| (owner.kind(), owner.name()))
    }

    /// Why the scheduler's latest attempt failed, while the pod has no node.
    pub fn failure(&self) -> Option<&Failure> {
        self.attempt.as_ref().filter(|_| self.binding.is_none())?.failure.as_deref()
    }

    /// `status.podIP`.
    pub fn ip(&self) -> Option<String> {
        let serial = self.address.checked_sub(1)?;
        Some(format!("10.{}.{}.{}", 244 + serial / 64_000 % 12, serial / 250 % 256, serial % 250 + 2))
    }

    /// Whether it is the mirror of a static pod.
    pub(crate) fn is_mirror(&self) -> bool {
        self.owner.as_ref().is_some_and(|owner| owner.is(&Kind::NODE))
    }

    /// Whether its kubelet admits it under pressure, and never evicts it.
    pub(crate) fn is_critical(&self) -> bool {
        self.is_mirror() || self.spec().priority >= CRITICAL_PRIORITY
    }

    /// Whether its kubelet turned it away, so that it has no containers.
    pub(crate) fn was_rejected(&self) -> bool {
        self.refusal.is_some() && self.pressure_eviction.is_none()
    }

    pub(crate) fn containers_are_ready(&self) -> bool {
        self.phase == Phase::Running
            && !self.is_unhealthy
            && self.tracked_containers().iter().all(|each| each.role == Role::Init || each.is_ready())
    }

    /// From when its containers may start: once its kubelet has taken it on, and has mounted its claims.
    pub(crate) fn prepared(&self) -> Option<Time> {
        let awaits_claims = self.template.has_claims && self.phase == Phase::Pending;
        self.mounted.or(self.started.filter(|_| !awaits_claims))
    }

    pub(crate) fn owner_uid(&self) -> Uid {
        self.owner.as_ref().map_or(0, |owner| owner.uid)
    }

    /// Everything that controllers count a pod by.
    pub(crate) fn standing(&self) -> impl PartialEq + use<> {
        (self.owner_uid(), self.shape().id, self.phase, self.ready.then_some(self.ready_since), self.is_terminating())
    }

    /// When it will have been ready for `min_ready_seconds`, if it is ready.
    pub(crate) fn available_at(&self, min_ready_seconds: i64) -> Option<Time> {
        self.ready.then(|| self.ready_since.plus_seconds(min_ready_seconds))
    }

    /// The slot where it holds resources.
    pub(crate) fn residence(&self) -> Option<Slot> {
        self.binding.as_ref().filter(|_| !self.is_finished() && self.refusal.is_none()).map(|binding| binding.slot)
    }

    pub(crate) fn as_assigned(&self) -> AssignedPod {
        AssignedPod {
            uid: self.uid,
            name: self.name.clone(),
            shape: self.shape().clone(),
            started: self.started.or(self.binding.as_ref().map(|binding| binding.at)).unwrap_or(self.created),
            is_terminating: self.is_terminating(),
            is_preempted: self
                .deletion
                .as_ref()
                .is_some_and(|deletion| matches!(deletion.cause, Cause::Preemption { .. })),
        }
    }

    pub(crate) fn bind(&mut self, binding: Option<Binding>, release: Release) {
        self.binding = binding;
        if release.is_on(Gate::ClearingNominatedNodeNameAfterBinding) {
            self.nominated = None;
        }
    }

    pub(crate) fn set_ready(&mut self, ready: bool, now: Time) {
        if self.ready != ready {
            (self.ready, self.ready_since) = (ready, now);
        }
    }

    pub(crate) fn set_phase(&mut self, phase: Phase, now: Time) {
        (self.phase, self.phase_since) = (phase, now);
        self.set_ready(self.containers_are_ready(), now);
    }
}
