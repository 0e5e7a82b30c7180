//! ReplicaSets, ReplicationControllers, and whatever else simply keeps a number of pods.

use schedlab_api::Object;
use schedlab_cluster::{Inspected, Pod};
use schedlab_message::message;

use crate::case::Case;
use crate::diagnosis::{Diagnosis, Health};
use crate::troubles::{Ailment, Troubles, ready_count};
use crate::{departures, spread};

/// A pod that is on its way out has been replaced already.
pub(super) const REPLACED: &[Ailment] = &[Ailment::Lingering, Ailment::Stopping];

pub(super) fn examine<'a>(case: &Case<'a>, set: Inspected<'a>, found: &mut Diagnosis<'a>) {
    found.pods = set.pods();
    let troubles = Troubles::of(case, set, &found.pods, REPLACED);
    report(case, set, &troubles, found);
    if set.controller().is_some_and(|owner| owner.kind().name == "Deployment" && !owner.has_template_of(set)) {
        found.cause(message!("rollout-old-replica-set"));
    }
}

/// A custom resource. Only one from a dump has pods that are made again.
pub(super) fn examine_custom<'a>(case: &Case<'a>, object: Inspected<'a>, found: &mut Diagnosis<'a>) {
    found.pods = object.pods();
    for kind in &super::all(case.cluster) {
        object.owned(kind).into_iter().for_each(|owned| found.relate(crate::case::subject_of(owned)));
    }
    let troubles = Troubles::of(case, object, &found.pods, &[]);
    let wanted = found.pods.iter().filter(|pod| !pod.is_finished()).count() + troubles.missing.map_or(0, |it| it.count);
    match wanted {
        0 => found.stands(Health::Well, message!("workload-custom-without-pods", subject = found.label())),
        _ => report_count(case, object, wanted as i64, &troubles, found),
    }
}

/// Says how many of its `replicas` a workload has, and why.
pub(super) fn report<'a>(
    case: &Case<'a>,
    object: Inspected<'a>,
    troubles: &Troubles<'_, 'a>,
    found: &mut Diagnosis<'a>,
) {
    report_count(case, object, object.spec()["replicas"].int(), troubles, found);
}

fn report_count<'a>(
    case: &Case<'a>,
    object: Inspected<'a>,
    wanted: i64,
    troubles: &Troubles<'_, 'a>,
    found: &mut Diagnosis<'a>,
) {
    let pods: Vec<&Pod> = found.pods.clone();
    let (subject, ready) = (found.label(), ready_count(&pods));
    match troubles.sentence() {
        Some(pods) => found.stands(troubles.health(), message!("workload-short", subject, ready, wanted, pods)),
        None if wanted == 0 => found.stands(Health::Held, message!("workload-scaled-to-zero", subject)),
        None if ready < wanted => found.stands(Health::Underway, message!("workload-filling", subject, ready, wanted)),
        None => found.stands(Health::Well, message!("workload-well", subject, count = ready)),
    }
    troubles.report(found);
    if found.health == Health::Well {
        spread::report(case, &pods, found);
    }
    departures::report(case, object, &pods, found);
}
