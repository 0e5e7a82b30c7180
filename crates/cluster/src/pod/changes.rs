//! The one way that pods change, and everything that reacts when they do.

use std::rc::Rc;

use schedlab_api::limits::MAX_PODS;
use schedlab_api::{ApiError, Kind};

use super::{Binding, Cause, Deletion, Phase, Pod, PodState, Template, Workload};
use crate::agenda::{Uid, Work};
use crate::objects::Owner;
use crate::{Cluster, PodChange};

impl Cluster {
    /// A pod that is not yet stored.
    pub(crate) fn new_pod(
        &mut self,
        name: &str,
        template: Rc<Template>,
        owner: Option<Rc<Owner>>,
        workload: Rc<Workload>,
    ) -> Pod {
        Pod {
            uid: self.next_uid(),
            name: name.into(),
            binding: template.node_name.as_ref().map(|node| self.binding_to(node)),
            template,
            owner,
            workload,
            replaces: None,
            created: self.now,
            version: 0,
            generation: 1,
            attempt: None,
            nominated: None,
            started: None,
            refusal: None,
            phase: Phase::Pending,
            phase_since: self.now,
            ready: false,
            ready_since: self.now,
            was_imported_bound: false,
            is_unhealthy: false,
            address: 0,
            eviction: None,
            deletion: None,
        }
    }

    pub(crate) fn binding_to(&mut self, node: &Rc<str>) -> Binding {
        Binding { slot: self.scheduling.slot(node), node: node.clone(), at: self.now }
    }

    /// The workload of a pod with this name and owner.
    pub(crate) fn workload_of(&self, name: &str, owner: Option<&Owner>) -> Rc<Workload> {
        let Some(owner) = owner else { return Rc::new(Workload { kind: "Pod".to_owned(), name: name.to_owned() }) };
        let unknown = || Rc::new(Workload { kind: owner.kind().to_owned(), name: owner.name().to_owned() });
        self.objects.get(owner.uid).map_or_else(unknown, |object| object.workload())
    }

    /// Refuses what would take the cluster past one of the simulator's limits.
    pub(crate) fn exceed(&mut self, kind: &Kind, name: &str, limit: usize, things: &str) -> ApiError {
        let why = format!("schedlab simulates at most {limit} {things}");
        self.limit_reached.get_or_insert_with(|| why.as_str().into());
        ApiError::forbidden(kind, name, &why)
    }

    pub(crate) fn check_room_for_pod(&mut self, name: &str) -> Result<(), ApiError> {
        if self.pods.len() < MAX_PODS { Ok(()) } else { Err(self.exceed(&Kind::POD, name, MAX_PODS, "pods")) }
    }

    /// Stores a new pod.
    pub(crate) fn add_pod(&mut self, mut pod: Pod) -> Rc<Pod> {
        if pod.binding.is_some() {
            self.land(&mut pod, true);
        }
        self.put_pod(pod)
    }

    /// Lets the kubelet and the eviction controller see a pod that has just got its node.
    pub(crate) fn land(&mut self, pod: &mut Pod, bypassed_scheduler: bool) {
        self.hand_to_kubelet(pod, bypassed_scheduler);
        self.review_taints(pod);
    }

    pub(crate) fn put_pod(&mut self, mut pod: Pod) -> Rc<Pod> {
        pod.version = self.next_version();
        let pod = Rc::new(pod);
        let old = self.pods.set(pod.uid, Some(&pod));
        self.record_state(old.as_deref(), &pod, Some(pod.state()));
        self.pod_changed(old.as_ref(), Some(&pod));
        pod
    }

    /// A copy of a pod to change and put back.
    pub(crate) fn draft_pod(&self, uid: Uid) -> Option<Pod> {
        self.pods.get(uid).map(|pod| Pod::clone(pod))
    }

    /// Deletes a pod as the API server does. It goes at once if nothing has to shut down.
    pub(crate) fn delete_pod(&mut self, uid: Uid, grace_seconds: Option<i64>, cause: Cause) {
        let Some(mut pod) = self.draft_pod(uid) else { return };
        let grace_seconds = match grace_seconds.unwrap_or(pod.template.grace_seconds) {
            _ if pod.binding.is_none() || pod.is_finished() => 0,
            ..0 => 1,
            seconds => seconds,
        };
        let mut deletion = match pod.deletion.as_deref() {
            Some(earlier) if earlier.grace_seconds <= grace_seconds && grace_seconds > 0 => return,
            Some(earlier) => Deletion { grace_seconds, ..earlier.clone() },
            None => Deletion { at: self.now, grace_seconds, cause, noticed: None, gone: None },
        };
        let goes_now = grace_seconds == 0 && !pod.template.has_finalizers;
        deletion.gone = goes_now.then_some(self.now);
        pod.deletion = Some(Rc::new(deletion));
        self.stop_countdown(&mut pod);
        if goes_now {
            self.next_version();
            self.agenda.set(Work::Kubelet.on(uid), None);
            let old = self.pods.set(uid, None);
            let pod = Rc::new(pod);
            self.record_state(old.as_deref(), &pod, None);
            self.departed.push(pod);
            self.pod_changed(old.as_ref(), None);
        } else {
            self.agenda.soon(Work::Kubelet.on(uid));
            self.put_pod(pod);
        }
    }

    fn record_state(&mut self, old: Option<&Pod>, pod: &Pod, state: Option<PodState>) {
        if old.is_none_or(|old| Some(old.state()) != state || old.binding.is_some() != pod.binding.is_some()) {
            let deletion = pod.deletion.as_ref().filter(|_| !old.is_some_and(Pod::is_terminating));
            self.history.push(PodChange {
                at: self.now,
                uid: pod.uid,
                name: pod.name.clone(),
                namespace: pod.shape().namespace.clone(),
                workload: pod.workload.clone(),
                state,
                node: pod.binding.as_ref().map(|binding| binding.node.clone()),
                cause: deletion.map(|deletion| deletion.cause.clone()),
            });
        }
    }

    fn pod_changed(&mut self, old: Option<&Rc<Pod>>, new: Option<&Rc<Pod>>) {
        // The more pods there are, the less of them and their indexes the processor has at hand.
        self.work += 2 + u64::from(self.pods.len().max(1).ilog2() / 3);
        let (before, after) = (old.map(Rc::as_ref), new.map(Rc::as_ref));
        self.show_scheduler(before, after);
        self.show_pod_collector(before, after);
        self.show_ledgers(before, after);
        if before.map(Pod::standing) != after.map(Pod::standing) {
            self.show_controllers(old, new);
        }
    }
}
