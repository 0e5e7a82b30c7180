//! A read-only look at the stored objects and at what their controllers have in mind, for whoever explains them.

use std::rc::Rc;

use schedlab_api::{Kind, Time, Value};
use schedlab_explanation::why::NodeVerdict;
use schedlab_scheduler::{Assessment, Change, PodSpec};

use crate::control_plane::ControlPlane;
use crate::controllers::daemon_set::add_daemon_tolerations;
use crate::controllers::job::{JobBackoff, backoff_of};
use crate::controllers::scheduler::SchedulerController;
use crate::controllers::taint_eviction::TaintEvictionController;
use crate::controllers::volume::{AttachDetachController, Obstacle, obstacle};
use crate::controllers::{cron_job, deployment};
use crate::object::Stored;
use crate::storage::claims_of;
use crate::store::{Pods, Store};
use crate::{Cause, Phase, Pod};

/// Finds things by the store's indexes, and copies nothing.
#[derive(Clone, Copy)]
pub struct Inspector<'a> {
    pub(crate) store: &'a Store,
    pub(crate) control_plane: &'a ControlPlane,
}

/// An object that is neither a pod nor a node.
#[derive(Clone, Copy)]
pub struct Inspected<'a> {
    stored: &'a Stored,
    inspector: Inspector<'a>,
}

impl<'a> Inspector<'a> {
    fn view(self, stored: &'a Rc<Stored>) -> Inspected<'a> {
        Inspected { stored, inspector: self }
    }

    /// One object.
    pub fn object(self, kind: &Kind, namespace: &str, name: &str) -> Option<Inspected<'a>> {
        self.store.objects().named(kind, namespace, name).map(|stored| self.view(stored))
    }

    /// The objects of a kind, by namespace and name.
    pub fn objects(self, kind: &Kind, namespace: Option<&str>) -> Vec<Inspected<'a>> {
        self.store.objects().listed(kind, namespace).map(|stored| self.view(stored)).collect()
    }

    /// The disruption budgets that select a pod, oldest first.
    pub fn budgets_of(self, pod: &Pod) -> Vec<Inspected<'a>> {
        let budgets = self.store.objects().selecting(&Kind::POD_DISRUPTION_BUDGET, pod.shape());
        budgets.into_iter().map(|stored| self.view(stored)).collect()
    }

    /// A pod's controller, if it exists.
    pub fn controller_of(self, pod: &Pod) -> Option<Inspected<'a>> {
        self.store.objects().get(pod.owner_uid()).map(|stored| self.view(stored))
    }

    /// The pods that mount a claim, oldest first.
    pub fn pods_using(self, namespace: &str, claim: &str) -> Vec<&'a Pod> {
        self.store.pods().using_claim(namespace, claim).map(Rc::as_ref).collect()
    }

    /// When each running countdown to an eviction by a taint ends.
    pub fn countdowns(self) -> Vec<Time> {
        self.control_plane.get::<TaintEvictionController>().timers().map(|timer| timer.due).collect()
    }

    /// The pods that are gone and still remembered, the latest first.
    pub fn departed(self) -> impl Iterator<Item = &'a Pod> {
        self.store.history().departed.iter().rev().map(Rc::as_ref)
    }

    /// When and why a pod was deleted.
    pub fn deletion(self, pod: &Pod) -> Option<(Time, &Cause)> {
        pod.deletion.as_ref().map(|deletion| (deletion.at, &deletion.cause))
    }

    /// When a pod got its node.
    pub fn landed_at(self, pod: &Pod) -> Option<Time> {
        pod.binding.as_ref().map(|binding| binding.at)
    }

    /// When a pod entered its phase.
    pub fn phase_since(self, pod: &Pod) -> Time {
        pod.phase_since
    }

    /// Whether its kubelet turned a pod away, or evicted it.
    pub fn was_refused(self, pod: &Pod) -> bool {
        pod.refusal.is_some()
    }

    /// Whether a pod has finalizers.
    pub fn has_finalizers(self, pod: &Pod) -> bool {
        pod.template.has_finalizers
    }

    /// Whether the scheduler has a node in view for a pod, and waits for its volumes or for the pods that it preempted.
    pub fn is_being_placed(self, pod: &Pod) -> bool {
        pod.nominated.is_some() || self.control_plane.get::<SchedulerController>().assumed(pod.uid).is_some()
    }

    /// Whether a pod on a node waits for a volume that is not simply on its way.
    pub fn is_held_by_volume(self, pod: &Pod) -> bool {
        let is_waiting = pod.phase == Phase::Pending && pod.mounted.is_none();
        let Some(node) = self.store.node_of(pod).filter(|_| is_waiting) else { return false };
        let attachments = self.control_plane.get::<AttachDetachController>();
        claims_of(pod).filter_map(|used| obstacle(pod, &used, node, self.store)).any(|obstacle| match obstacle {
            Obstacle::Detached(disk) => attachments.grip(&disk, node.name(), self.store).is_some(),
            _ => true,
        })
    }

    /// Where a waiting pod could go if these others were gone. Empty if no scheduler would look at it.
    pub fn verdicts_without(self, pod: &Pod, others: &[&Pod]) -> Vec<NodeVerdict> {
        let Some(profile) = self.store.scheduler().profile_for(pod.spec()) else { return Vec::new() };
        self.store.charge_read(2 * self.store.nodes().len() + others.len());
        let scheduler = self.control_plane.get::<SchedulerController>();
        let mut snapshot = scheduler.snapshot().clone();
        for other in others {
            other.residence().map(|slot| snapshot.apply(Change::Remove(slot, other.uid)));
        }
        Assessment::of_every_node(&scheduler.candidate(pod, profile.clone(), self.store), &snapshot).nodes
    }
}

impl<'a> Inspected<'a> {
    /// Its kind.
    pub fn kind(self) -> &'a Kind {
        &self.stored.kind
    }

    /// `metadata.name`.
    pub fn name(self) -> &'a str {
        &self.stored.name
    }

    /// `metadata.namespace`.
    pub fn namespace(self) -> &'a str {
        &self.stored.namespace
    }

    /// Everything but its status and the server's own metadata.
    pub fn body(self) -> &'a Value {
        self.stored.body()
    }

    /// Its `spec`.
    pub fn spec(self) -> &'a Value {
        &self.body()["spec"]
    }

    /// Its `status`, or null.
    pub fn status(self) -> Value {
        self.stored.status.as_ref().map(|status| status.to_value()).unwrap_or_default()
    }

    /// When it was created.
    pub fn created(self) -> Time {
        self.stored.created
    }

    /// Whether it has been deleted, and waits for its finalizers.
    pub fn is_terminating(self) -> bool {
        self.stored.deletion.is_some()
    }

    /// Whether it names a controller, which need not exist.
    pub fn is_controlled(self) -> bool {
        self.stored.owner.is_some()
    }

    /// Its controller, if that exists.
    pub fn controller(self) -> Option<Inspected<'a>> {
        self.inspector.store.objects().get(self.stored.owner_uid()).map(|stored| self.inspector.view(stored))
    }

    /// The objects of a kind that it controls, oldest first.
    pub fn owned(self, kind: &Kind) -> Vec<Inspected<'a>> {
        let owned = self.inspector.store.objects().owned_by(self.stored.uid);
        owned.filter(|stored| stored.is(kind)).map(|stored| self.inspector.view(stored)).collect()
    }

    /// The pods that it controls itself, oldest first.
    pub fn pods(self) -> Vec<&'a Pod> {
        self.inspector.store.pods().owned_by(self.stored.uid).map(Rc::as_ref).collect()
    }

    /// Whether its selector matches a pod.
    pub fn selects(self, pod: &Pod) -> bool {
        self.stored.selects(pod.shape())
    }

    /// The pods that its selector matches, by name.
    pub fn selected(self) -> Vec<&'a Pod> {
        let store = self.inspector.store;
        let pods = store.pods().of_namespace(self.namespace()).inspect(|_| store.charge_read(1));
        Pods::by_key(pods.filter(|pod| self.selects(pod)).collect()).map(Rc::as_ref).collect()
    }

    /// Of a Deployment: whether a ReplicaSet has its present template.
    pub fn has_template_of(self, set: Inspected) -> bool {
        deployment::same_template(set.stored.template(), self.stored.template())
    }

    /// Of a Deployment: how many replicas may be unavailable in a rollout.
    pub fn max_unavailable(self) -> i64 {
        self.stored.spec::<deployment::DeploymentSpec>().max_unavailable
    }

    /// Of a DaemonSet: the pod that its controller judges the nodes by, which admission has not seen.
    pub fn daemon_pod(self) -> PodSpec {
        let mut spec = self.stored.template()["spec"].clone();
        add_daemon_tolerations(&mut spec);
        PodSpec::new(spec)
    }

    /// Of a Job: the delay that keeps it from creating pods now.
    pub fn backoff(self) -> Option<JobBackoff> {
        backoff_of(self.stored, self.inspector.control_plane, self.inspector.store.now)
    }

    /// Of a CronJob: the next scheduled time.
    pub fn next_start(self) -> Option<Time> {
        cron_job::next_start(self.stored, self.inspector.store.now)
    }

    /// Of a CronJob: the latest scheduled time that has passed without a Job.
    pub fn missed_start(self) -> Option<Time> {
        cron_job::missed_start(self.stored, self.inspector.store.now)
    }

    /// Of a Deployment, a DaemonSet or a StatefulSet: whether it remembers an earlier template.
    pub fn has_earlier_revision(self) -> bool {
        let kind = if self.stored.is(&Kind::DEPLOYMENT) { Kind::REPLICA_SET } else { Kind::CONTROLLER_REVISION };
        self.owned(&kind).len() > 1
    }
}
