//! The finalizer that keeps a Job's pod until the Job's status counts it, and how such a pod ended.
//!
//! Upstream: `pkg/controller/job/tracking_utils.go`.

use std::rc::Rc;

use schedlab_api::{Object, Time, Value};

use super::failure_policy::Action;
use super::spec::JobSpec;
use crate::agenda::Uid;
use crate::pod::{Cause, Template};
use crate::store::Store;
use crate::typed::whole_second;
use crate::{Phase, Pod, server};

const FINALIZER: &str = "batch.kubernetes.io/job-tracking";

pub(super) fn is_tracked(pod: &Pod) -> bool {
    pod.template.has_finalizers && pod.template.metadata["finalizers"].items().iter().any(|name| name == FINALIZER)
}

fn other_finalizers(template: &Template) -> impl Iterator<Item = Value> {
    template.metadata["finalizers"].items().iter().filter(|name| *name != FINALIZER).cloned()
}

fn with_finalizers(template: &Template, finalizers: Vec<Value>) -> Rc<Template> {
    let (mut metadata, has_finalizers) = (Value::clone(&template.metadata), !finalizers.is_empty());
    if has_finalizers {
        metadata["finalizers"] = finalizers.into();
    } else if let Some(fields) = metadata.as_object_mut() {
        fields.remove("finalizers");
    }
    Rc::new(Template { metadata: Rc::new(metadata), has_finalizers, ..template.clone() })
}

/// The template with the finalizer.
pub(crate) fn tracked(template: &Template) -> Rc<Template> {
    with_finalizers(template, other_finalizers(template).chain([FINALIZER.into()]).collect())
}

/// Gives pods the finalizer.
pub(super) fn track(pods: Vec<Uid>, store: &mut Store) {
    for uid in pods {
        if let Some(pod) = store.pods().draft(uid) {
            store.put_pod(Pod { template: tracked(&pod.template), ..pod });
        }
    }
}

/// Takes the finalizer off pods, which lets the deleted ones go. Neighbours that shared a template still do.
pub(super) fn release(pods: impl IntoIterator<Item = Uid>, store: &mut Store) {
    let mut last: Option<(Rc<Template>, Rc<Template>)> = None;
    for uid in pods {
        let Some(mut pod) = store.pods().draft(uid).filter(is_tracked) else { continue };
        last.take_if(|(before, _)| !Rc::ptr_eq(before, &pod.template));
        let untrack =
            || (pod.template.clone(), with_finalizers(&pod.template, other_finalizers(&pod.template).collect()));
        pod.template = last.get_or_insert_with(untrack).1.clone();
        if store.put_pod(pod).deletion.as_ref().is_some_and(|deletion| deletion.grace_seconds == 0) {
            server::delete_pod(store, uid, Some(0), Cause::User);
        }
    }
}

/// Whether its kubelet has reported its end. Otherwise the pod garbage collector has, or nobody.
pub(super) fn was_stopped_by_kubelet(pod: &Pod, store: &Store) -> bool {
    pod.is_finished() && !pod.was_rejected() && store.node_of(pod).is_some_and(|node| node.is_connected())
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fate {
    Succeeded,
    Failed(Action),
    /// It is terminating, and the Job waits to see how it ends.
    Undecided,
}

/// A pod that is no longer active, and that the status does not count yet.
pub(super) struct Ended {
    pub pod: Rc<Pod>,
    /// `None` unless the Job is Indexed.
    pub index: Option<u64>,
    pub fate: Fate,
    pub at: Time,
}

impl Ended {
    /// `None` for a pod that the Job does not count, since it has no index that the Job has.
    pub fn of(pod: &Rc<Pod>, spec: &JobSpec, store: &Store) -> Option<Self> {
        let fate = match pod.phase {
            Phase::Succeeded => Fate::Succeeded,
            Phase::Pending | Phase::Running if spec.replaces_only_failed_pods => Fate::Undecided,
            Phase::Pending | Phase::Running | Phase::Failed => Fate::Failed(spec.failure_policy.judge(pod, store).0),
        };
        let at = whole_second(finish_time(pod, spec, store));
        spec.counts(pod).then(|| Self { pod: pod.clone(), index: spec.index_of(pod), fate, at })
    }

    pub fn failure(&self) -> Option<Action> {
        if let Fate::Failed(action) = self.fate { Some(action) } else { None }
    }

    pub fn is_counted_failure(&self) -> bool {
        self.failure().is_some_and(|action| action != Action::Ignore)
    }
}

/// When its containers stopped, or else when it stopped being ready, was deleted, or was created.
fn finish_time(pod: &Pod, spec: &JobSpec, store: &Store) -> Time {
    let deleted = pod.deletion.as_ref().map(|deletion| deletion.at);
    if was_stopped_by_kubelet(pod, store) {
        // The sync that a deletion brings about is a moment ahead of a shutdown that takes just as long.
        let is_unseen = pod.phase_since == store.now && !spec.replaces_only_failed_pods;
        return deleted.filter(|_| is_unseen).unwrap_or(pod.phase_since);
    }
    let unready =
        pod.started.filter(|_| !pod.ready && pod.refusal.is_none()).map(|started| started.max(pod.ready_since));
    unready.or(deleted).unwrap_or(pod.created)
}
