//! Pods that do not exist, because the API server refused their controller.
//!
//! A controller keeps only the API server's answer, whose wording is upstream's and is recorded. So this reads it as a
//! person would, and then looks whether what it names is still so.

use schedlab_api::{Kind, Object, Quantity, Value, json};
use schedlab_cluster::MissingPods;
use schedlab_message::{Message, message, names};

use crate::case::Case;
use crate::diagnosis::Diagnosis;

pub(crate) fn report(case: &Case, missing: &MissingPods, found: &mut Diagnosis) {
    let (answer, namespace) = (&*missing.refusal, &*missing.namespace);
    let between = |start: &str, end: &str| Some(answer.split_once(start)?.1.split_once(end)?.0);
    let exists = |kind: &Kind, name: &str| case.inspector.object(kind, namespace, name).is_some();
    let ranges = case.inspector.objects(&Kind::LIMIT_RANGE, Some(namespace));
    let verbatim = message!("refused-answer", answer = Message::verbatim(answer));
    let cause = if let Some(quota) = between("exceeded quota: ", ", ") {
        over_quota(case, missing, quota, between("requested: ", ", used: ").unwrap_or_default(), found)
    } else if let Some(quota) = between("failed quota: ", ": must specify ") {
        let lacks = answer.split_once("must specify ").unwrap_or_default().1.split("; ");
        let resources: Vec<&str> = lacks.filter_map(|lack| lack.split(' ').next()).collect();
        let still_holds = exists(&Kind::RESOURCE_QUOTA, quota) && !would_state(case, found, &resources);
        still_holds.then(|| message!("refused-unstated", quota, resources = names(resources)))
    } else if let Some(class) = between("no PriorityClass with name ", " was found") {
        found.might_patch_pods(
            message!("remedy-drop-field", field = "priorityClassName"),
            json!({"priorityClassName": null}),
        );
        (!exists(&Kind::PRIORITY_CLASS, class)).then(|| message!("refused-no-class", kind = "PriorityClass", class))
    } else if let Some(class) = between("RuntimeClass \"", "\" not found") {
        (!exists(&Kind::RUNTIME_CLASS, class)).then(|| message!("refused-no-class", kind = "RuntimeClass", class))
    } else if answer.contains(" usage per ") || answer.contains(" ratio per ") {
        let ranges = names(ranges.iter().map(|range| range.name()));
        found.cause(message!("refused-limit-range", ranges));
        Some(verbatim.clone())
    } else if answer.contains("must be less than or equal to") && !ranges.is_empty() {
        found.cause(message!("refused-default-limit", ranges = names(ranges.iter().map(|range| range.name()))));
        Some(verbatim.clone())
    } else {
        Some(verbatim.clone())
    };
    let time = missing.retry.clock();
    match cause {
        Some(cause) => {
            found.cause(cause);
            found.details.push(verbatim.into());
            let owner = format!("{}/{}", missing.owner.kind.to_ascii_lowercase(), missing.owner.name);
            found.detail(message!("refused-retry", owner, time));
        }
        None => {
            found.cause(message!("refused-no-longer", time));
            found.cause(verbatim);
            found.candidates.clear();
        }
    }
}

/// The first limit that still has no room for what was `requested`, which reads `pods=1,requests.cpu=500m`.
fn over_quota(
    case: &Case,
    missing: &MissingPods,
    quota: &str,
    requested: &str,
    found: &mut Diagnosis,
) -> Option<Message> {
    let object = case.inspector.object(&Kind::RESOURCE_QUOTA, &missing.namespace, quota)?;
    let (status, mut raised, mut first) = (object.status(), Value::Null, None);
    for (resource, amount) in requested.split(',').filter_map(|each| each.split_once('=')) {
        let (Ok(wanted), Some(hard)) =
            (Quantity::parse(amount), Quantity::from_value(&object.spec()["hard"][resource]))
        else {
            continue;
        };
        let used = Quantity::from_value(&status["used"][resource]).unwrap_or_default();
        if used + wanted > hard {
            let all = Quantity::from_milli(wanted.milli().saturating_mul(missing.count as i64));
            raised[resource] = (used + all).written_like(hard).to_string().into();
            let (used, hard) = (used.to_string(), hard.to_string());
            first.get_or_insert(message!("refused-over-quota", quota, resource, used, hard, wanted = amount));
        }
    }
    let limits: Vec<String> =
        raised.entries().map(|(resource, amount)| format!("{resource}={}", amount.text())).collect();
    if first.is_some() {
        let patch = json!({"spec": {"hard": raised}}).to_string();
        let title = message!("remedy-raise-quota", quota, limits = names(&limits));
        found.might(title, &missing.namespace, &["patch", "resourcequota", quota, "--type=merge", "-p", &patch]);
    }
    first
}

/// Whether a new pod would state all of these, such as `limits.cpu`, as it does once a LimitRange has defaults.
fn would_state(case: &Case, found: &Diagnosis, resources: &[&str]) -> bool {
    let Some(Ok(pod)) = found.object.map(|object| case.cluster.pod_shape(object.kind(), object.body())) else {
        return false;
    };
    let mut containers = pod.spec.json["containers"].items().iter().chain(pod.spec.json["initContainers"].items());
    containers.all(|container| {
        let mut fields = resources.iter().map(|name| name.split_once('.').unwrap_or(("requests", name)));
        fields.all(|(side, resource)| !container["resources"][side][resource].is_null())
    })
}
