//! Disruption budgets: how many evictions they allow, why not more, and what went past them.

use schedlab_api::{Kind, Object, Selector, Value, json};
use schedlab_cluster::{Cause, Inspected, Pod};
use schedlab_message::{Message, message, names};

use crate::case::{Case, subject_of, workload_of};
use crate::departures::loss;
use crate::diagnosis::{Diagnosis, Health};
use crate::troubles::Ailment;

/// The field that sets the budget, such as `minAvailable: 2`.
fn rule(spec: &Value) -> String {
    let field = if spec["maxUnavailable"].is_null() { "minAvailable" } else { "maxUnavailable" };
    format!("{field}: {}", spec[field].as_str().map_or_else(|| spec[field].int().to_string(), str::to_owned))
}

pub(super) fn examine<'a>(case: &Case<'a>, budget: Inspected<'a>, found: &mut Diagnosis<'a>) {
    let (spec, status, pods) = (budget.spec(), budget.status(), budget.selected());
    let (subject, rule) = (found.label(), rule(spec));
    let [allowed, healthy, desired, expected] =
        ["disruptionsAllowed", "currentHealthy", "desiredHealthy", "expectedPods"].map(|field| status[field].int());
    let failure = status["conditions"].items().iter().find(|condition| condition["reason"] == "SyncFailed");
    let is_shared = |pod: &&&Pod| pod.is_active() && case.inspector.budgets_of(pod).len() > 1;
    let unhealthy = pods.iter().find(|pod| !pod.is_finished() && Ailment::of(case, pod).is_some());
    if pods.is_empty() {
        selects_nothing(case, budget, found);
    } else if let Some(pod) = pods.iter().find(is_shared) {
        let budgets = case.inspector.budgets_of(pod);
        found.stands(
            Health::Wrong,
            message!("pdb-overlaps", pod = pod.name(), budgets = names(budgets.iter().map(|it| it.name()))),
        );
        found.cause(message!("pdb-overlap-effect"));
        for other in budgets.into_iter().rev() {
            found.relate(subject_of(other));
            found.might(
                message!("remedy-delete-budget", budget = other.name()),
                other.namespace(),
                &["delete", "pdb", other.name()],
            );
        }
    } else if let Some(failure) = failure {
        found.stands(Health::Wrong, message!("pdb-cannot-count", subject));
        let has_no_scale =
            |pod: &&&Pod| pod.controller().is_some_and(|(kind, _)| matches!(kind, "Job" | "DaemonSet" | "Node"));
        if let Some((pod, (kind, owner))) =
            pods.iter().find(has_no_scale).and_then(|pod| Some((pod, pod.controller()?)))
        {
            found.cause(message!("pdb-owner-has-no-scale", rule, pod = pod.name(), kind, owner));
        }
        found.cause(message!("pdb-controller-says", answer = Message::verbatim(failure["message"].text())));
    } else if allowed > 0 {
        found.stands(Health::Well, message!("pdb-allows", subject, allowed, healthy, desired, rule));
    } else if expected == 0 {
        found.stands(Health::Wrong, message!("pdb-cannot-count", subject));
        found.cause(message!("pdb-unowned-pods", rule));
    } else if desired >= expected && !is_scaling_up(case, &pods) {
        found.stands(Health::Wrong, message!("pdb-never-allows", subject, rule, expected));
        if rule.ends_with('%') && spec["minAvailable"].is_string() && spec["minAvailable"] != "100%" {
            found.cause(message!("pdb-rounds-up", percent = spec["minAvailable"].text(), expected));
        }
        found.cause(message!("pdb-blocks-drains"));
        let patch = json!({"spec": {"minAvailable": null, "maxUnavailable": 1}});
        found.might_patch(message!("remedy-allow-one", budget = budget.name()), patch);
        let workload = workload_of(pods[0]);
        if spec["minAvailable"].is_i64() && matches!(&*workload.kind, "deployment" | "statefulset" | "replicaset") {
            let (label, replicas) = (workload.to_string(), desired + 1);
            let arguments = ["scale", &label, &format!("--replicas={replicas}")];
            found.might(message!("remedy-scale", workload = label, replicas), &workload.namespace, &arguments);
        }
    } else {
        found.stands(Health::Held, message!("pdb-used-up", subject, healthy, desired, rule));
        follow_workload(case, unhealthy.unwrap_or(&pods[0]), found);
        let is_guarded =
            |pod: &&Pod| pod.is_active() && pod.phase() == schedlab_cluster::Phase::Running && !pod.is_ready();
        if healthy < desired && spec["unhealthyPodEvictionPolicy"] != "AlwaysAllow" && pods.iter().any(is_guarded) {
            found.cause(message!("pdb-guards-unready"));
            let patch = json!({"spec": {"unhealthyPodEvictionPolicy": "AlwaysAllow"}});
            found.might_patch(message!("remedy-evict-unready", budget = budget.name()), patch);
        }
    }
    if case.is_thorough {
        pods.iter().for_each(|pod| found.relate(workload_of(pod)));
        overridden(case, budget, &pods, found);
    }
    found.pods = pods;
}

/// Whether the pods' controller wants more of them than there are, so that the budget may yet have some to spare.
fn is_scaling_up(case: &Case, pods: &[&Pod]) -> bool {
    let owner = case.inspector.controller_of(pods[0]).map(|owner| owner.controller().unwrap_or(owner));
    owner.is_some_and(|owner| owner.spec()["replicas"].int() > pods.len() as i64)
}

/// Says why the workload of a pod is not whole.
fn follow_workload(case: &Case, pod: &Pod, found: &mut Diagnosis) {
    let owner = case.is_thorough.then(|| super::diagnose(case, &workload_of(pod))).flatten();
    if let Some(mut owner) = owner.filter(|owner| owner.health != Health::Well) {
        found.inherit(&mut owner);
        found.waiting_pod = owner.waiting_pod;
        found.causes.push(owner.state);
        found.causes.append(&mut owner.causes);
    }
}

fn selects_nothing(case: &Case, budget: Inspected, found: &mut Diagnosis) {
    let (selector, subject) = (Selector::from_value(&budget.spec()["selector"]), found.label());
    let kinds = [Kind::DEPLOYMENT, Kind::STATEFUL_SET, Kind::REPLICA_SET, Kind::JOB];
    let mut workloads = kinds.iter().flat_map(|kind| case.inspector.objects(kind, Some(budget.namespace())));
    match workloads.find(|workload| selector.matches(&workload.spec()["template"].labels())).map(subject_of) {
        Some(workload) => {
            found.stands(Health::Held, message!("pdb-no-pods-yet", subject, workload = workload.to_string()));
            found.relate(workload);
        }
        None if budget.spec()["selector"].is_null() => {
            found.stands(Health::Wrong, message!("pdb-no-selector", subject))
        }
        None => {
            let (selector, namespace) = (selector.to_string(), budget.namespace());
            found.stands(Health::Wrong, message!("pdb-selects-nothing", subject, selector, namespace));
        }
    }
}

/// Tells of the last pod that went without the budget's consent.
fn overridden<'a>(case: &Case<'a>, budget: Inspected<'a>, pods: &[&'a Pod], found: &mut Diagnosis) {
    let gone = case.departures().in_namespace(budget.namespace()).filter(|pod| budget.selects(pod));
    let was_asked = |pod: &&Pod| matches!(case.inspector.deletion(pod), Some((_, Cause::EvictionApi)));
    let lost = pods.iter().copied().chain(gone).filter(|pod| !was_asked(pod));
    let Some((at, pod)) = lost.filter_map(|pod| Some((loss(case, pod)?, pod))).max_by_key(|(at, _)| *at) else {
        return;
    };
    let (name, time) = (pod.name(), at.clock());
    let text = match case.inspector.deletion(pod) {
        Some((_, Cause::Preemption { by, .. })) => message!("pdb-overridden-by-preemption", pod = name, time, by),
        _ => message!("pdb-not-asked", pod = name, time),
    };
    match found.health {
        Health::Held => found.causes.insert(0, text.into()),
        _ => found.cause(text),
    }
}
