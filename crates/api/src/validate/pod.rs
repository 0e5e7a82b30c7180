//! Pods and pod templates.

use super::place::Place;
use super::{affinity, container, metadata, resources, spread, toleration, volume};
use crate::compact::BTreeSet;
use crate::{Object, names};

const DELETION_COST: &str = "controller.kubernetes.io/pod-deletion-cost";

pub(super) fn pod(pod: &Place) {
    deletion_cost(&pod.get("metadata").get("annotations"));
    let spec = pod.get("spec");
    check_spec(&spec, &BTreeSet::new());
    for container in spec.each("containers").iter().chain(&spec.each("initContainers")) {
        let image = container.get("image");
        if image.text().trim() != image.text() {
            image.invalid("must not have leading or trailing whitespace");
        }
    }
}

/// The rules for a new pod alone.
pub(super) fn on_create(spec: &Place) {
    if let Some(containers) = spec.optional("ephemeralContainers") {
        containers.forbidden("cannot be set on create; use the ephemeralcontainers updates instead");
    }
    if spec.has("nodeName") && spec.has("schedulingGates") {
        spec.get("nodeName").forbidden("cannot be set until all schedulingGates have been cleared");
    }
}

pub(super) fn template_metadata(template: &Place) {
    // The server leaves "metadata" out of these paths.
    let annotations = template.get("annotations").holding(&template.value["metadata"]["annotations"]);
    metadata::labels_and_annotations(&template.get("metadata"), &template.get("labels"), &annotations);
    deletion_cost(&annotations);
}

/// Checks a pod template. `claims` are the volumes that a StatefulSet will add.
pub(super) fn template(template: &Place, claims: &BTreeSet<String>) {
    template_metadata(template);
    let spec = template.get("spec");
    check_spec(&spec, claims);
    if let Some(containers) = spec.optional("ephemeralContainers") {
        containers.forbidden("ephemeral containers not allowed in pod template");
    }
}

fn deletion_cost(annotations: &Place) {
    if let Some(cost) = annotations.value[DELETION_COST].as_str()
        && (cost.parse::<i32>().is_err() || cost.starts_with(['+', '0']) && cost != "0")
    {
        annotations.key(DELETION_COST).invalid("must be a 32bit integer");
    }
}

fn check_spec(spec: &Place, claims: &BTreeSet<String>) {
    let mut volumes = volume::check_all(spec);
    volumes.extend(claims.iter().cloned());
    container::check_all(spec, &volumes);
    resources::of_pod(spec);
    host_network(spec);
    spec.optional_choice("restartPolicy", &["Always", "OnFailure", "Never"]);
    spec.optional_choice("dnsPolicy", &["ClusterFirstWithHostNet", "ClusterFirst", "Default", "None"]);
    spec.get("nodeSelector").labels();
    container::security_context(&spec.get("securityContext"));
    spec.optional("affinity").inspect(affinity::check);
    if spec.value["dnsPolicy"] == "None" && !spec.has("dnsConfig") {
        spec.get("dnsConfig").required("must provide `dnsConfig` when `dnsPolicy` is None");
    }
    spec.each("readinessGates").iter().for_each(|gate| gate.get("conditionType").syntax(names::label_key));
    let mut gates = BTreeSet::new();
    for gate in spec.each("schedulingGates").iter().map(|gate| gate.holding(&gate.value["name"])) {
        gate.syntax(names::label_key);
        gate.unique(&mut gates);
    }
    spread::check(&spec.each("topologySpreadConstraints"));
    spec.optional_syntax("serviceAccountName", names::dns_subdomain);
    spec.optional_syntax("nodeName", names::dns_subdomain);
    spec.optional("activeDeadlineSeconds").inspect(|deadline| deadline.between(1, i32::MAX.into()));
    spec.optional_syntax("hostname", names::dns_label);
    spec.optional_syntax("subdomain", names::dns_label);
    spec.each("tolerations").iter().for_each(toleration::of_pod);
    spec.optional_syntax("priorityClassName", names::dns_subdomain);
    spec.optional_syntax("runtimeClassName", names::dns_subdomain);
    preemption_policy(spec);
    spec.optional("overhead").inspect(resources::overhead);
    if let Some(os) = spec.optional("os") {
        os.get("name").non_empty("").inspect(|name| os.holding(name.value).one_of(&["linux", "windows"]));
    }
}

pub(super) fn preemption_policy(holder: &Place) {
    if let Some(policy) = holder.optional("preemptionPolicy") {
        policy.non_empty("").inspect(|policy| policy.one_of(&["PreemptLowerPriority", "Never"]));
    }
}

fn host_network(spec: &Place) {
    if !spec.value["hostNetwork"].flag() {
        return;
    }
    for port in spec.each("containers").iter().flat_map(|container| container.each("ports")) {
        if let Some(host_port) = port.optional("hostPort").filter(|host| *host.value != port.value["containerPort"]) {
            host_port.invalid("must match `containerPort` when `hostNetwork` is true");
        }
    }
}
