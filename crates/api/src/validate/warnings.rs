//! Warnings about objects that are accepted: the API server's own, and ours about what is not simulated.

mod repeats;
mod retired;
mod storage;

use super::affinity::{PREFERRED, REQUIRED};
use super::place::Place;
use super::restart;
use crate::release::changes::api_server::QUOTA_WARNS_OF_LOW_LIMITS;
use crate::{Kind, Object, Quantity, Release, Value, names};

const NO_SELECTOR: &str = "a null labelSelector results in matching no pod";
/// Node labels that have been replaced, and what the server says of each.
const OLD_NODE_LABELS: [(&str, &str); 6] = [
    ("beta.kubernetes.io/arch", "deprecated since v1.14; use \"kubernetes.io/arch\" instead"),
    ("beta.kubernetes.io/os", "deprecated since v1.14; use \"kubernetes.io/os\" instead"),
    ("beta.kubernetes.io/instance-type", "deprecated since v1.17; use \"node.kubernetes.io/instance-type\" instead"),
    (
        "failure-domain.beta.kubernetes.io/region",
        "deprecated since v1.17; use \"topology.kubernetes.io/region\" instead",
    ),
    ("failure-domain.beta.kubernetes.io/zone", "deprecated since v1.17; use \"topology.kubernetes.io/zone\" instead"),
    ("node-role.kubernetes.io/master", "use \"node-role.kubernetes.io/control-plane\" instead"),
];

/// Something that is accepted, but may not do what its author expects.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// The field that it is about.
    pub path: String,
    /// The whole warning as kubectl prints it, which mostly starts with the path.
    pub message: String,
}

/// The same as [`warnings`](super::warnings), with the field that each is about.
pub fn warnings_with_paths(kind: &Kind, object: &Value, release: Release) -> Vec<Warning> {
    let notes = Place::collect(object, release, &|object| {
        if let Some(pointer) = kind.template_pointer() {
            let template = pointer.split('/').skip(1).fold(object.clone(), |place, name| place.get(name));
            pod_spec(&template.get("spec"));
            repeats::check(&template.get("spec"));
            retired::check(&template);
        }
        hostname(kind, &object.get("metadata"));
        if *kind == Kind::STATEFUL_SET {
            history_limit(&object.get("spec").get("revisionHistoryLimit"));
        }
        if *kind == Kind::RESOURCE_QUOTA && release.has(QUOTA_WARNS_OF_LOW_LIMITS) {
            quota(&object.get("spec").get("hard"));
        }
        storage::check(kind, object);
        unsimulated(kind, object);
    });
    notes
        .into_iter()
        .map(|note| {
            let text = note.to_string();
            // The server's warning about a quota names no path.
            let message = text.strip_prefix("spec.hard: ").map_or_else(|| text.clone(), str::to_owned);
            Warning { message, path: note.path }
        })
        .collect()
}

fn warn(place: &Place, message: &str) {
    place.complain(message, "");
}

fn history_limit(limit: &Place) {
    if limit.int() < 0 {
        warn(limit, "a negative value retains all historical revisions; a value >= 0 is recommended");
    }
}

fn quota(hard: &Place) {
    for resource in ["cpu", "memory", "storage", "ephemeral-storage"] {
        let [request, limit] = ["requests", "limits"].map(|side| format!("{side}.{resource}"));
        let request = if hard.has(&request) || resource.ends_with("storage") { &request } else { resource };
        let [most, allowed] = [request, &limit].map(|name| Quantity::from_value(&hard.value[name]));
        if let Some((most, allowed)) = most.zip(allowed).filter(|(most, allowed)| most > allowed) {
            warn(hard, &format!("ResourceQuota {request} ({most}) should be less than {limit} ({allowed})"));
        }
    }
}

fn old_label(key: &str) -> Option<&'static str> {
    OLD_NODE_LABELS.iter().find(|(old, _)| *old == key).map(|(_, advice)| *advice)
}

fn node_label(key: &Place) {
    if let Some(advice) = old_label(key.text()) {
        warn(key, &format!("{} is {advice}", key.text()));
    }
}

fn pod_spec(spec: &Place) {
    for (key, _) in spec.value["nodeSelector"].entries() {
        old_label(key).inspect(|advice| warn(&spec.get("nodeSelector").key(key), advice));
    }
    spec.optional("affinity").inspect(affinity);
    for constraint in spec.each("topologySpreadConstraints") {
        node_label(&constraint.get("topologyKey"));
        selects_no_pod(&constraint);
    }
    spec.optional("overhead").inspect(fractional_bytes);
    for container in containers(spec) {
        ["limits", "requests"].iter().for_each(|side| fractional_bytes(&container.get("resources").get(side)));
        container.each("ports").iter().for_each(address_without_port);
    }
    for secret in spec.each("imagePullSecrets").iter().filter(|secret| secret.value["name"].text().is_empty()) {
        warn(&secret.get("name"), "invalid empty name \"\"");
    }
    if let Some(seconds) = spec.optional("terminationGracePeriodSeconds").filter(|seconds| seconds.int() < 0) {
        warn(&seconds, "must be >= 0; negative values are invalid and will be treated as 1");
    }
    restart_policies(spec);
    for source in spec.each("volumes").iter().filter_map(|volume| volume.optional("ephemeral")) {
        storage::claim_spec(&source.get("volumeClaimTemplate").get("spec"));
    }
    if let Some(claims) = spec.optional("resourceClaims") {
        warn(&claims, "resource claims are not simulated; a real cluster also needs a node with the devices free");
    }
}

fn restart_policies(spec: &Place) {
    for (list, ignored) in [
        ("initContainers", "only \"Always\" makes a sidecar; any other value is ignored"),
        ("containers", "this is ignored outside initContainers; the pod's own restartPolicy goes under spec"),
    ] {
        for policy in spec.each(list).iter().filter_map(|container| container.optional("restartPolicy")) {
            let unsimulated = "a container's own restart policy is not simulated; the pod's restartPolicy decides";
            if list == "containers" || policy.text() != "Always" {
                warn(&policy, if restart::is_allowed(spec) { unsimulated } else { ignored });
            }
        }
    }
    for rule in containers(spec).iter().flat_map(|container| container.each("restartPolicyRules")) {
        if rule.value["action"] == "RestartAllContainers" {
            warn(
                &rule.get("action"),
                "declared features are not simulated; a real cluster also needs a node that has this one",
            );
        }
    }
}

fn hostname(kind: &Kind, metadata: &Place) {
    let used_in = match (&*kind.group, &*kind.name) {
        ("", "Pod") => "the Pod's hostname",
        ("", "ReplicationController") | ("apps", "Deployment" | "ReplicaSet") | ("batch", "Job" | "CronJob") => {
            "Pod names and hostnames"
        }
        _ => return,
    };
    let Some(name) = metadata.optional("name") else { return };
    let problems = names::dns_label(name.text()).join(" ");
    if !problems.is_empty() {
        let advice = format!("a DNS label is recommended: [{problems}]");
        warn(&name, &format!("this is used in {used_in}, which can result in surprising behavior; {advice}"));
    }
}

fn containers<'a>(spec: &Place<'a>) -> Vec<Place<'a>> {
    [spec.each("initContainers"), spec.each("containers")].concat()
}

fn fractional_bytes(amounts: &Place) {
    for amount in
        ["memory", "ephemeral-storage", "storage"].iter().filter(|name| amounts.has(name)).map(|name| amounts.key(name))
    {
        let milli = Quantity::from_value(amount.value).map_or(0, Quantity::milli);
        if milli % 1000 != 0 && milli != i64::MAX {
            warn(&amount, &format!("fractional byte value {} is invalid, must be an integer", amount.value));
        }
    }
}

fn address_without_port(port: &Place) {
    let [name, protocol, address] = ["name", "protocol", "hostIP"].map(|field| port.value[field].text());
    if !address.is_empty() && port.value["hostPort"].int() == 0 {
        let number = port.value["containerPort"].int();
        let fields = format!("Name:{name} HostPort:0 ContainerPort:{number} Protocol:{protocol} HostIP:{address}");
        warn(port, &format!("hostIP set without hostPort: {{{fields}}}"));
    }
}

fn affinity(affinity: &Place) {
    let node_affinity = affinity.get("nodeAffinity");
    let preferences = node_affinity.each(PREFERRED).into_iter().map(|term| term.get("preference"));
    for term in node_affinity.get(REQUIRED).each("nodeSelectorTerms").into_iter().chain(preferences) {
        for requirement in term.each("matchExpressions") {
            node_label(&requirement.get("key"));
            for value in requirement.each("values").iter().filter(|value| value.path.contains(PREFERRED)) {
                names::label_value(value.text())
                    .iter()
                    .for_each(|problem| warn(value, &format!("{} is invalid, {problem}", value.text())));
            }
        }
    }
    for rules in ["podAffinity", "podAntiAffinity"].map(|name| affinity.get(name)) {
        rules.each(REQUIRED).iter().for_each(selects_no_pod);
        rules.each(PREFERRED).iter().for_each(|term| selects_no_pod(&term.get("podAffinityTerm")));
    }
}

fn selects_no_pod(term: &Place) {
    if !term.has("labelSelector") {
        warn(&term.get("labelSelector"), NO_SELECTOR);
    }
}

fn unsimulated(kind: &Kind, object: &Place) {
    let spec = object.get("spec");
    match (&*kind.group, &*kind.name) {
        ("batch", "CronJob") if !matches!(spec.value["timeZone"].text(), "" | "UTC" | "Etc/UTC") => {
            warn(&spec.get("timeZone"), "time zones are not simulated; the schedule is read in UTC");
        }
        ("autoscaling", "HorizontalPodAutoscaler") => {
            warn(&spec, "autoscaling is not simulated; use kubectl scale to change the number of replicas");
        }
        _ => {}
    }
}
