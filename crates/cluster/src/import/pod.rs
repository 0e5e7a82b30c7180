//! Takes in a pod, on its node and in its state.

use std::rc::Rc;

use schedlab_api::compact::BTreeMap;
use schedlab_api::{ApiError, Object, Value};

use super::{Assumption, Past, RealRefusal, past_time};
use crate::Phase;
use crate::agenda::Uid;
use crate::controllers::job;
use crate::controllers::kubelet::containers;
use crate::object::Owner;
use crate::pod::{Binding, Cause, Deletion, Parent, Refusal, Template};
use crate::server;
use crate::store::Store;

/// The event reason of a pod that had failed before the dump was taken. No simulated kubelet gives it.
pub(crate) const IMPORTED_REFUSAL: &str = "Failed";

pub(super) fn import_pod(
    store: &mut Store,
    mut object: Value,
    owner: Option<Rc<Owner>>,
    past: &Past,
    last_templates: &mut BTreeMap<Uid, Rc<Template>>,
) -> Result<(), ApiError> {
    let (name, owner_uid) = (object.name().to_owned(), owner.as_ref().map_or(0, |owner| owner.uid));
    let phases = [Phase::Running, Phase::Succeeded, Phase::Failed];
    let phase = phases.into_iter().find(|phase| past.status["phase"] == phase.as_str()).unwrap_or(Phase::Pending);
    let condition = |kind: &str| past.status["conditions"].items().iter().find(|each| each["type"] == kind);
    if ["PodResizePending", "PodResizeInProgress"].into_iter().any(|kind| condition(kind).is_some()) {
        Assumption::Resize(&name).write(&mut object);
    }
    // The dump does not say how long its work takes, so an imported pod runs until something stops it.
    let template = Rc::new(Template {
        run_seconds: None,
        ..Template::new(store, object, last_templates.get(&owner_uid).map(Rc::as_ref))
    });
    last_templates.insert(owner_uid, template.clone());
    let parent = Parent::of(store, &name, owner);
    let mut pod = server::create_pod(store, &template, Some(&name), parent)?;
    (pod.created, pod.was_imported_bound) = (past.created, pod.binding.is_some());
    if let Some(binding) = &mut pod.binding {
        let started = if phase == Phase::Pending { store.now } else { past_time(store, &past.status["startTime"]) };
        (binding.at, pod.started) = (started.min(past.created), Some(started));
        let is_ready = condition("Ready").is_some_and(|ready| ready["status"] == "True");
        pod.is_unhealthy =
            phase == Phase::Running && !is_ready && store.nodes().at(binding.slot).is_some_and(|node| node.is_ready());
        pod.set_phase(phase, started);
        pod.ready &= is_ready;
        containers::resume(&mut pod, &past.status, store);
        if past.is_terminating {
            let grace_seconds = pod.template.grace_seconds;
            pod.deletion = Some(Rc::new(Deletion { at: store.now, grace_seconds, cause: Cause::User, gone: None }));
        }
        if let Some(reason) = past.status["reason"].as_str().filter(|_| phase == Phase::Failed) {
            let message = "This happened before the cluster was imported".to_owned();
            pod.refusal = Some(Rc::new(Refusal { reason: reason.to_owned(), event_reason: IMPORTED_REFUSAL, message }));
        }
    } else if phase > Phase::Running {
        pod.set_phase(phase, store.now);
    } else if let Some(node) =
        past.status["nominatedNodeName"].as_str().filter(|node| store.nodes().get(node).is_some())
    {
        pod.nominated = Some(Binding::new(store, &node.into()));
    } else if let Some(refusal) = condition("PodScheduled").filter(|each| each["reason"] == "Unschedulable") {
        pod.real_refusal = Some(Rc::new(RealRefusal { gist: refusal["message"].text().to_owned() }));
    }
    if pod.is_active() && store.objects().get(owner_uid).is_some_and(|owner| job::counts_pods(owner)) {
        pod.template = job::tracked(&pod.template);
    }
    store.put_pod(pod);
    Ok(())
}
