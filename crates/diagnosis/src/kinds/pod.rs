//! Pods. The cluster explains each one, and this adds what its workload has to do with it.

use schedlab_cluster::Phase;
use schedlab_explanation::answer::Subject;
use schedlab_message::message;

use crate::case::{Case, workload_of};
use crate::diagnosis::{Diagnosis, Health};
use crate::troubles::{self, Ailment};

pub(super) fn diagnose<'a>(case: &Case<'a>, namespace: &str, name: &str) -> Option<Diagnosis<'a>> {
    let mut found = Diagnosis::new(Subject::new("pod", namespace, name));
    let live = case.cluster.pod(namespace, name);
    let pod =
        live.or_else(|| case.inspector.departed().find(|pod| pod.name() == name && pod.namespace() == namespace))?;
    let ailment = live.and_then(|pod| Ailment::of(case, pod));
    let has_failed = live.is_some_and(|pod| pod.phase() == Phase::Failed);
    found.health = ailment.map_or(if has_failed { Health::Wrong } else { Health::Well }, Ailment::health);
    found.pods.push(pod);
    found.state = message!("workload-pods-in-status", count = 1, pod = name, status = pod.status_text(case.now)).into();
    if !case.is_thorough && found.health != Health::Wrong {
        return Some(found);
    }
    if let Some(ailment) = ailment {
        troubles::follow(case, ailment, pod, &mut found);
    }
    if let Some(explanation) = case.explain(pod) {
        let mut lead = explanation.lead.into_iter();
        found.state = lead.next().unwrap_or(found.state);
        let followed = std::mem::replace(&mut found.causes, lead.collect());
        found.details = explanation.summary;
        if ailment == Some(Ailment::Stranded) {
            found.details.extend(followed);
        }
    }
    let workload = Some(workload_of(pod)).filter(|workload| *workload != found.subject);
    if let Some(mut owner) = workload.and_then(|workload| super::diagnose(case, &workload)) {
        found.relate(owner.subject.clone());
        if found.health == Health::Wrong && owner.related.contains(&found.subject) {
            let is_said = |code: &str| code == "statefulset-keeps-old-pod" && ailment == Some(Ailment::Unscheduled);
            found.details.extend(owner.causes.drain(..).filter(|cause| !is_said(cause.text.code())));
        }
        if found.health == Health::Wrong && owner.health == Health::Wrong {
            // A pod cannot be changed, so its cure is its workload's.
            found.candidates.clear();
            found.inherit(&mut owner);
        }
    }
    Some(found)
}
