//! Answers "why?" for a pod, and "where?" for a draft.

mod blockage;
mod draft_storage;
mod fate;
mod holders;
mod kubelet;
mod mounting;
mod origin;
mod pending;
mod placement;
mod preemption;
mod volumes;

use std::rc::Rc;

pub(crate) use draft_storage::with_draft_storage;
use schedlab_api::{ApiError, Kind, Object, StatusReason, Value};
use schedlab_explanation::why::{self, Explanation, NodeVerdict, Obstacle, Outcome, Reason, Source};
use schedlab_message::{Message, message};
use schedlab_scheduler::plugins::{node_affinity, node_ports, node_resources_fit};
use schedlab_scheduler::{Assessment, Candidate, Change, PodSpec, Profile, Shape, Slot, Snapshot};
pub use volumes::PodVolume;

use crate::controllers::daemon_set::add_daemon_tolerations;
use crate::controllers::scheduler::{Attempt, SchedulerController, siblings_of};
use crate::controllers::taint_eviction::TaintEvictionController;
use crate::controllers::volume::AttachDetachController;
use crate::server;
use crate::store::Store;
use crate::{Caveats, Pod, WriteOptions};

/// What an explanation is made from.
pub(crate) struct Explainer<'a> {
    pub store: &'a Store,
    pub scheduler: &'a SchedulerController,
    pub evictions: &'a TaintEvictionController,
    pub attachments: &'a AttachDetachController,
}

/// How many lines an answer leads with.
const LEAD_LINES: usize = 3;

fn about_field(text: Message, field: &str) -> Reason {
    Reason { field: Some(field.to_owned()), ..text.into() }
}

fn about_pod(text: Message, namespace: &str, name: &str) -> Reason {
    Reason { pod: Some(format!("{namespace}/{name}")), ..text.into() }
}

impl Explainer<'_> {
    /// Explains the pod of this name, or the last one that had it. `None` if there was none, or it went long ago.
    pub fn pod_named(&self, namespace: &str, name: &str) -> Option<Explanation> {
        let departed = || {
            self.store.history().departed.iter().rev().find(|pod| pod.name() == name && pod.namespace() == namespace)
        };
        Some(self.explanation(self.store.pods().named(namespace, name).or_else(departed)?))
    }

    /// Explains one pod, among several that may have had its name.
    pub fn pod_with_uid(&self, uid: u64) -> Option<Explanation> {
        Some(
            self.explanation(
                self.store
                    .pods()
                    .get(uid)
                    .or_else(|| self.store.history().departed.iter().rev().find(|pod| pod.uid == uid))?,
            ),
        )
    }

    fn explanation(&self, pod: &Pod) -> Explanation {
        self.store.charge_read(2 * self.store.nodes().len() + self.store.pods().len() / 10);
        let is_gone = self.store.pods().get(pod.uid).is_none();
        let replaces_it = |other: &&Rc<Pod>| other.replaces.as_ref().is_some_and(|(uid, _)| *uid == pod.uid);
        let successor = self
            .store
            .pods()
            .owned_by(pod.owner_uid())
            .chain(self.store.history().departed.iter().rev())
            .find(replaces_it);
        let assumed = self.scheduler.assumed(pod.uid);
        let mut explanation = Explanation {
            pod: pod.name().to_owned(),
            namespace: pod.namespace().to_owned(),
            source: Source { kind: pod.workload.kind.clone(), name: pod.workload.name.clone() },
            lead: Vec::new(),
            summary: Vec::new(),
            blockage: None,
            attempt: assumed
                .map(|assumed| &assumed.attempt)
                .or(pod.attempt.as_ref())
                .map(|attempt| self.repeat(pod, attempt)),
            now: if is_gone { Vec::new() } else { self.verdicts_now(pod) },
            replaced_by: successor.map(|successor| successor.name().to_owned()),
        };
        explanation.summary = self.fate(pod, successor.map(Rc::as_ref));
        explanation.summary.extend(self.mounting(pod));
        let mut placement = Vec::new();
        if let Some(binding) = &pod.binding {
            placement = self.placement(pod, binding, &explanation);
        } else if pod.is_active() {
            (placement, explanation.blockage) = self.pending(pod, &explanation.now);
        }
        explanation.summary.extend(placement);
        let mut caveats = Caveats::default();
        caveats.add_pod(pod, self.store);
        explanation.summary.extend(caveats.into_sentences().into_iter().map(Reason::from));
        explanation.lead = explanation.summary.iter().take(LEAD_LINES).cloned().collect();
        explanation
    }

    /// Runs a past attempt again, on the cluster as it was.
    fn repeat(&self, pod: &Pod, attempt: &Attempt) -> why::Attempt {
        let snapshot = self.scheduler.snapshot_of(attempt);
        let nodes =
            snapshot.map(|snapshot| Assessment::of_cycle(&attempt.candidate, &snapshot).nodes).unwrap_or_default();
        let ties = |other: &&NodeVerdict| {
            attempt.failure.is_none() && other.outcome == Outcome::Feasible && other.total == nodes[0].total
        };
        why::Attempt {
            seconds: attempt.at.seconds(),
            profile: attempt.candidate.profile.name().to_owned(),
            node: pod.node().filter(|_| attempt.failure.is_none()).map(str::to_owned),
            tied_with: nodes.iter().skip(1).take_while(ties).map(|other| other.node.clone()).collect(),
            message: attempt.failure.as_ref().map(|failure| failure.message.clone()),
            nodes,
        }
    }

    /// The profile that judges nodes for a pod. The built-in one stands in for a scheduler that does not run, and for the
    /// kubelet of a node that the pod names.
    fn profile_for(&self, pod: &PodSpec) -> Rc<Profile> {
        let own = self.store.scheduler().profile_for(pod).filter(|_| pod.json["nodeName"].text().is_empty());
        own.cloned().unwrap_or_else(|| Rc::new(Profile::built_in(self.store.release)))
    }

    /// The node on which the scheduler counts a pod.
    fn place_held_by(&self, pod: &Pod) -> Option<Slot> {
        pod.residence().or_else(|| Some(self.scheduler.assumed(pod.uid)?.place.slot))
    }

    /// Where a pod could go now. It is taken off its own node first, so that it is not in its own way.
    pub fn verdicts_now(&self, pod: &Pod) -> Vec<NodeVerdict> {
        let mut snapshot = self.scheduler.snapshot().clone();
        self.place_held_by(pod).map(|slot| snapshot.apply(Change::Remove(slot, pod.uid)));
        Assessment::of_every_node(&self.scheduler.candidate(pod, self.profile_for(pod.spec()), self.store), &snapshot)
            .nodes
    }

    /// Where a Pod, or a pod of a workload, could go if it were created now, and found the storage of `later`.
    pub fn preview(&self, kind: &Kind, object: &Value, later: &Snapshot) -> Result<Vec<NodeVerdict>, ApiError> {
        let shape = pod_shape(self.store, kind, object)?;
        let mut snapshot = self.scheduler.snapshot().clone();
        snapshot.take_storage_of(later);
        // A draft of a pod that exists stands for its replacement.
        if let Some(twin) = self.store.pods().named(&shape.namespace, object.name()).filter(|_| *kind == Kind::POD) {
            self.place_held_by(twin).map(|slot| snapshot.apply(Change::Remove(slot, twin.uid)));
        }
        let siblings = Rc::new(siblings_of(&shape, 0, self.store));
        let named = shape.spec.json["nodeName"].text().to_owned();
        let candidate = Candidate {
            uid: 0,
            name: object.name().into(),
            profile: self.profile_for(&shape.spec),
            shape,
            siblings,
            nominated: None,
            tie_key: self.store.seed,
            start: 0,
        };
        let mut verdicts = Assessment::of_every_node(&candidate, &snapshot).nodes;
        if !named.is_empty() {
            verdicts.iter_mut().for_each(|verdict| bypass_scheduler(verdict, &named));
        }
        Ok(verdicts)
    }
}

/// With `nodeName` there is one node, and only its kubelet and NoExecute taints can object.
fn bypass_scheduler(verdict: &mut NodeVerdict, named: &str) {
    let still_applies = |reason: &Reason| {
        let is_from = |plugin: &str| reason.plugin.as_deref() == Some(plugin);
        [node_affinity::PLUGIN, node_ports::PLUGIN, node_resources_fit::PLUGIN]
            .iter()
            .any(|plugin| is_from(plugin.name))
            || matches!(reason.obstacle, Obstacle::Taint { evicts: true, .. })
    };
    if verdict.node == named {
        verdict.reasons.retain(still_applies);
    } else {
        verdict.reasons = vec![Reason {
            obstacle: Obstacle::OtherNode,
            ..about_field(message!("filter-named-elsewhere", node = named), "spec.nodeName")
        }];
    }
    (verdict.scores, verdict.total) = (Vec::new(), 0);
    (verdict.outcome, verdict.headline) = match verdict.reasons.first() {
        Some(reason) => (Outcome::Blocked, reason.text.clone()),
        None => (Outcome::Feasible, message!("headline-named")),
    };
}

/// A Pod, or a pod of a workload, as the scheduler would see it if it were created now.
pub(crate) fn pod_shape(store: &Store, kind: &Kind, object: &Value) -> Result<Rc<Shape>, ApiError> {
    let object = server::decode(kind, object.clone(), WriteOptions::default(), store.release)?;
    let template = kind
        .template_pointer()
        .and_then(|pointer| object.pointer(pointer))
        .filter(|template| template["spec"].is_object());
    let template =
        template.ok_or_else(|| ApiError::new(StatusReason::BadRequest, format!("this {} makes no pods", kind.name)))?;
    let mut pod = server::pod_from_template(template, object.namespace(), object.name());
    if *kind == Kind::DAEMON_SET {
        add_daemon_tolerations(&mut pod["spec"]);
    }

    server::mutate_pod(store, &mut pod)?;
    let (namespace, labels) = (pod.namespace().into(), pod.labels());
    Ok(Rc::new(Shape {
        id: u64::MAX,
        namespace,
        labels,
        spec: Rc::new(PodSpec::new(pod["spec"].take()).seen_by(store.release)),
    }))
}
