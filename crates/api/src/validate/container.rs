//! Containers: names, images, ports, environment, mounts and probes.

use super::place::Place;
use super::{resources, restart};
use crate::compact::BTreeSet;
use crate::{Object, Value, names};

const PROBES: [&str; 3] = ["livenessProbe", "readinessProbe", "startupProbe"];
const POD_FIELDS: [&str; 9] = [
    "metadata.name",
    "metadata.namespace",
    "metadata.uid",
    "spec.nodeName",
    "spec.serviceAccountName",
    "status.hostIP",
    "status.hostIPs",
    "status.podIP",
    "status.podIPs",
];
const RESOURCE_FIELDS: [&str; 6] = [
    "limits.cpu",
    "limits.ephemeral-storage",
    "limits.memory",
    "requests.cpu",
    "requests.ephemeral-storage",
    "requests.memory",
];

/// Checks a pod's containers and init containers, given the names of its volumes.
pub(super) fn check_all(spec: &Place, volumes: &BTreeSet<String>) {
    let containers = spec.each("containers");
    if containers.is_empty() {
        spec.get("containers").required("");
    }
    let mut names = BTreeSet::new();
    for container in &containers {
        check(container, volumes);
        container.get("name").unique(&mut names);
        lifecycle_and_probes(container);
        restart::of_container(container);
    }
    host_ports(&containers);
    for container in spec.each("initContainers") {
        check(&container, volumes);
        restart::of_init_container(&container);
        container.get("name").unique(&mut names);
        // Init containers run one at a time, so they cannot clash with one another.
        host_ports(std::slice::from_ref(&container));
        if container.value["restartPolicy"] == "Always" {
            lifecycle_and_probes(&container);
        } else {
            for field in ["lifecycle"].iter().chain(&PROBES).filter_map(|name| container.optional(name)) {
                field.forbidden("may not be set for init containers without restartPolicy=Always");
            }
        }
    }
}

fn check(container: &Place, volumes: &BTreeSet<String>) {
    container.get("name").non_empty("").inspect(|name| name.syntax(names::dns_label));
    container.get("image").non_empty("");
    container.optional_choice("terminationMessagePolicy", &["File", "FallbackToLogsOnError"]);
    ports(container);
    container.each("env").iter().for_each(variable);
    for source in container.each("envFrom") {
        match (source.has("configMapRef"), source.has("secretRef")) {
            (false, false) => {
                container.get("envFrom").invalid_value(&"".into(), "must specify one of: `configMapRef` or `secretRef`")
            }
            (true, true) => container
                .get("envFrom")
                .invalid_value(&"".into(), "may not have more than one field specified at a time"),
            _ => {}
        }
        for reference in ["configMapRef", "secretRef"].iter().filter_map(|name| source.optional(name)) {
            reference.get("name").non_empty("").inspect(|name| name.syntax(names::dns_subdomain));
        }
    }
    mounts(container, volumes);
    container.optional_choice("imagePullPolicy", &["Always", "IfNotPresent", "Never"]);
    resources::of_container(&container.get("resources"));
    if let Some(context) = container.optional("securityContext") {
        security_context(&context);
        if context.value["allowPrivilegeEscalation"] == false && context.value["privileged"].flag() {
            context.invalid("cannot set `allowPrivilegeEscalation` to false and `privileged` to true");
        }
    }
}

/// Checks what the security contexts of pods and containers share.
pub(super) fn security_context(context: &Place) {
    for id in ["fsGroup", "runAsUser", "runAsGroup"].iter().filter_map(|name| context.optional(name)) {
        id.between(0, i32::MAX.into());
    }
    if let Some(profile) = context.optional("seccompProfile") {
        let types = ["Localhost", "RuntimeDefault", "Unconfined"];
        profile
            .get("type")
            .non_empty("type is required when seccompProfile is set")
            .inspect(|name| name.one_of(&types));
    }
}

fn ports(container: &Place) {
    let mut names = BTreeSet::new();
    for port in container.each("ports") {
        if let Some(name) = port.optional("name") {
            name.syntax(names::port_name);
            name.unique(&mut names);
        }
        let number = port.get("containerPort");
        if number.int() == 0 {
            number.required("")
        } else {
            number.between(1, 65_535)
        }
        port.optional("hostPort").inspect(|number| number.between(1, 65_535));
        port.optional_choice("protocol", &["SCTP", "TCP", "UDP"]);
    }
}

fn host_ports(containers: &[Place]) {
    let mut taken = BTreeSet::new();
    for port in containers.iter().flat_map(|container| container.each("ports")) {
        if let Some(number) = port.optional("hostPort") {
            let claim = format!("{}/{}/{}", port.value["protocol"].text(), port.value["hostIP"].text(), number.int());
            number.holding(&claim.into()).unique(&mut taken);
        }
    }
}

pub(super) fn port_number_or_name(port: &Place) {
    if port.value.is_string() { port.syntax(names::port_name) } else { port.between(1, 65_535) }
}

fn variable(variable: &Place) {
    let name = variable.get("name");
    if name.non_empty("").is_some() && name.text().contains(|next| next == '=' || !(' '..='~').contains(&next)) {
        name.invalid(
            "a valid environment variable name must consist only of printable ASCII characters other than '='",
        );
    }
    let Some(source) = variable.optional("valueFrom") else { return };
    if let Some(reference) = source.optional("fieldRef") {
        let path = reference.get("fieldPath");
        let is_entry = ["metadata.labels['", "metadata.annotations['"].iter().any(|map| path.text().starts_with(map));
        if !is_entry && path.text() != "spec.host" {
            path.non_empty("").inspect(|path| path.one_of(&POD_FIELDS));
        }
    }
    if let Some(resource) = source.optional("resourceFieldRef").map(|reference| reference.get("resource"))
        && !resource.text().contains(".hugepages-")
    {
        resource.non_empty("").inspect(|resource| resource.one_of(&RESOURCE_FIELDS));
    }
    for reference in ["configMapKeyRef", "secretKeyRef"].iter().filter_map(|name| source.optional(name)) {
        reference.get("name").syntax(names::dns_subdomain);
        reference.get("key").non_empty("");
    }
    let problem = match source.value.entries().count() {
        0 => "must specify one of: `fieldRef`, `resourceFieldRef`, `configMapKeyRef` or `secretKeyRef`",
        _ if variable.has("value") => "may not be specified when `value` is not empty",
        1 => return,
        _ => "may not have more than one field specified at a time",
    };
    source.holding(&Value::Null).invalid(problem);
}

fn mounts(container: &Place, volumes: &BTreeSet<String>) {
    let mut paths = BTreeSet::new();
    for mount in container.each("volumeMounts") {
        let (name, path) = (mount.get("name"), mount.get("mountPath"));
        name.non_empty("");
        if !volumes.contains(name.text()) {
            name.complain(&format!("Not found: {}", name.value), "");
        }
        path.non_empty("");
        if !paths.insert(path.text().to_owned()) {
            path.invalid("must be unique");
        }
        if mount.value["subPath"].text().starts_with('/') {
            container
                .get("volumeMounts")
                .get("subPath")
                .invalid_value(&mount.value["subPath"], "must be a relative path");
        }
    }
}

fn lifecycle_and_probes(container: &Place) {
    if let Some(lifecycle) = container.optional("lifecycle") {
        ["postStart", "preStop"].iter().filter_map(|name| lifecycle.optional(name)).for_each(|hook| handler(&hook));
    }
    for (name, probe) in PROBES.iter().filter_map(|&name| Some((name, container.optional(name)?))) {
        handler(&probe);
        probe.non_negative(&[
            "initialDelaySeconds",
            "timeoutSeconds",
            "periodSeconds",
            "successThreshold",
            "failureThreshold",
        ]);
        match (name, probe.optional("terminationGracePeriodSeconds")) {
            ("readinessProbe", Some(grace)) => grace.invalid("must not be set for readinessProbes"),
            (_, Some(grace)) if grace.int() <= 0 => grace.invalid("must be greater than 0"),
            _ => {}
        }
        if name != "readinessProbe" && probe.value["successThreshold"] != 1 {
            probe.get("successThreshold").invalid("must be 1");
        }
    }
}

fn handler(handler: &Place) {
    let mut actions = ["exec", "httpGet", "tcpSocket", "grpc", "sleep"].into_iter().filter(|name| handler.has(name));
    let Some(name) = actions.next() else { return handler.required("must specify a handler type") };
    let action = handler.get(name);
    match name {
        "exec" if !action.has("command") => action.get("command").required(""),
        "httpGet" | "tcpSocket" | "grpc" => {
            port_number_or_name(&action.get("port"));
            action.optional_choice("scheme", &["HTTP", "HTTPS"]);
        }
        _ => {}
    }
    actions.for_each(|name| handler.get(name).forbidden("may not specify more than 1 handler type"));
}
