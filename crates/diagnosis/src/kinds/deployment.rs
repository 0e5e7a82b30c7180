//! Deployments, and the rollouts that wait for their own old replicas.

use schedlab_api::{Kind, Object, Time, json};
use schedlab_cluster::{Inspected, Pod};
use schedlab_explanation::why::{Obstacle, Outcome, Reason};
use schedlab_message::{Message, message};
use schedlab_scheduler::resources::in_words;

use super::replica_set::{self, REPLACED};
use crate::case::Case;
use crate::diagnosis::{Diagnosis, Health};

use crate::troubles::{Ailment, Troubles, ready_count};

pub(super) fn examine<'a>(case: &Case<'a>, deployment: Inspected<'a>, found: &mut Diagnosis<'a>) {
    let (spec, mut sets) = (deployment.spec(), deployment.owned(&Kind::REPLICA_SET));
    let new = sets.iter().position(|set| deployment.has_template_of(*set)).map(|position| sets.remove(position));
    let recreates = spec["strategy"]["type"] == "Recreate";
    let new_pods = new.map(Inspected::pods).unwrap_or_default();
    let old_pods: Vec<&Pod> = sets.iter().flat_map(|set| set.pods()).collect();
    // Recreate waits until the old pods are gone, and a rolling update only until they are deleted.
    let awaits_stop = recreates && new.is_none_or(|set| set.spec()["replicas"] == 0);
    let old: Vec<&Pod> =
        old_pods.iter().copied().filter(|pod| pod.is_active() || (awaits_stop && !pod.is_finished())).collect();
    found.pods = [new_pods.clone(), old_pods].concat();
    // What ails an old replica does not hold up a rolling update, which may well be its cure.
    let is_rolling = !old.is_empty() && !awaits_stop && !spec["paused"].flag();
    let leaving = found.pods[new_pods.len()..].iter().filter(|pod| !is_rolling || !pod.is_active());
    let awaited: Vec<&Pod> = new_pods.iter().chain(leaving).copied().collect();
    let troubles = Troubles::of(case, deployment, &awaited, if awaits_stop { &[] } else { REPLACED });
    let (subject, wanted, updated) = (found.label(), spec["replicas"].int(), ready_count(&new_pods));
    if spec["paused"].flag() && wanted > 0 && (new.is_none() || !old.is_empty()) {
        found.stands(Health::Held, message!("rollout-paused", subject, updated, wanted));
        found.cause(message!("rollout-paused-effect"));
        found.might_run(message!("remedy-resume"), &["rollout", "resume"], &[]);
        found.causes.extend(troubles.sentence().map(Reason::from));
        return troubles.report(found);
    } else if old.is_empty() || wanted == 0 {
        replica_set::report(case, deployment, &troubles, found);
        if spec["paused"].flag() {
            found.detail(message!("rollout-paused-effect"));
        }
    } else if let Some(pods) = troubles.sentence().filter(|_| troubles.health() == Health::Wrong) {
        found.stands(Health::Wrong, message!("rollout-stalled", subject, updated, wanted, pods));
        troubles.report(found);
        stalled(case, deployment, &troubles, &old, found);
    } else {
        found.stands(Health::Underway, message!("rollout-underway", subject, updated, wanted));
        found.causes.extend(troubles.sentence().map(Reason::from));
        troubles.report(found);
        if let seconds @ 1.. = spec["minReadySeconds"].int() {
            found.cause(message!("rollout-min-ready", seconds));
        }
    }
    if found.health > Health::Underway {
        found.details.extend(deadline(deployment).map(Reason::from));
    }
}

/// Adds what the old replicas have to do with it.
fn stalled(case: &Case, deployment: Inspected, troubles: &Troubles, old: &[&Pod], found: &mut Diagnosis) {
    if deployment.spec()["strategy"]["type"] == "Recreate" {
        return found.causes.insert(0, message!("rollout-recreate-waits").into());
    }

    let pending = troubles.pod_that_is(Ailment::Unscheduled);
    let blocker =
        pending.filter(|_| found.waiting_pod.is_some()).and_then(|pod| old_replica_in_the_way(case, pod, old));
    let shares_claim = |pod: &Pod| pod.spec().claims.iter().any(|source| source.claim.is_some());
    let awaits_volume = troubles.pod_that_is(Ailment::Unmounted).is_some_and(shares_claim);
    let is_deadlock = blocker.is_some() || awaits_volume || troubles.missing.is_some();
    if let Some(blocker) = blocker {
        // The scheduler's view of the closest node stays in the table of nodes.
        (found.causes, found.details) = (vec![blocker], Vec::new());
        found.candidates.clear();
    }
    found.cause(why_old_replicas_stay(deployment));
    if is_deadlock {
        let limits = json!({"maxUnavailable": deployment.max_unavailable() + 1, "maxSurge": 0});
        let title = message!("remedy-old-first", count = deployment.max_unavailable() + 1);
        found.might_patch(title, json!({"spec": {"strategy": {"rollingUpdate": limits}}}));
        let strategy = json!({"type": "Recreate", "rollingUpdate": null});
        found.might_patch(message!("remedy-recreate"), json!({"spec": {"strategy": strategy}}));
    } else {
        found.might_run(message!("remedy-undo"), &["rollout", "undo"], &[]);
    }
}

/// Says how an old replica keeps the new pod off a node that would take it otherwise.
fn old_replica_in_the_way(case: &Case, pod: &Pod, old: &[&Pod]) -> Option<Reason> {
    let freed = case.inspector.verdicts_without(pod, old);
    let open = || freed.iter().filter(|verdict| verdict.outcome == Outcome::Feasible).map(|verdict| &*verdict.node);
    let holder_on = |node| old.iter().find(|other| other.node() == Some(node));
    let (node, holder) = open().find_map(|node| Some((node, holder_on(node)?))).or_else(|| open().zip(old).next())?;
    let now = case.inspector.verdicts_without(pod, &[]);
    let objection = now.into_iter().find(|verdict| verdict.node == node)?.reasons.into_iter().next()?;
    let text = match &objection.obstacle {
        Obstacle::Resource { name, asked, .. } if name != "pods" => {
            message!("rollout-old-replica-holds", amount = in_words(name, *asked), node, holder = holder.name())
        }
        _ => message!("rollout-old-replica-blocks", node, reason = objection.text),
    };
    Some(Reason { text, pod: Some(format!("{}/{}", holder.namespace(), holder.name())), ..objection })
}

fn why_old_replicas_stay(deployment: Inspected) -> Message {
    let spec = deployment.spec();
    match (deployment.max_unavailable(), spec["strategy"]["rollingUpdate"]["maxUnavailable"].as_str()) {
        (0, Some(percent)) if percent != "0%" => {
            message!("rollout-rounds-to-zero", percent, replicas = spec["replicas"].int())
        }
        (0, _) => message!("rollout-none-unavailable"),
        (count, _) => message!("rollout-unavailable-used", count),
    }
}

fn deadline(deployment: Inspected) -> Option<Message> {
    let (status, seconds) = (deployment.status(), deployment.spec()["progressDeadlineSeconds"].int());
    let progress = status["conditions"].items().iter().find(|condition| condition["type"] == "Progressing")?;
    let since = Time::from_timestamp(progress["lastUpdateTime"].text())?;
    match progress["reason"].text() {
        "ProgressDeadlineExceeded" => Some(message!("rollout-deadline-passed", seconds, time = since.clock())),
        "NewReplicaSetAvailable" | "DeploymentPaused" => None,
        _ if !deployment.has_earlier_revision() => None,
        _ => Some(message!("rollout-deadline-ahead", time = since.plus_seconds(seconds).clock())),
    }
}
