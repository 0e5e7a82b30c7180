//! Containers, with their ports, state, resources, probes, environment and mounts.

use schedlab_api::release::changes::kubectl as changes;
use schedlab_api::{Object, Quantity, Value};

use super::page::Page;
use super::pod::sorted_by;
use crate::fields::{Fields, joined, or, plain};
use crate::print::{age, go_value};

/// The containers of a pod's spec. `pod` is null for a template, which has no state.
pub fn all(level: usize, spec: &Value, pod: &Value, page: &mut Page) {
    let lists = [
        ("Init Containers", "initContainers", "status.initContainerStatuses"),
        ("Containers", "containers", "status.containerStatuses"),
    ];
    for (label, field, statuses) in lists {
        if !spec.items_at(field).is_empty() {
            page.section(level, label, false);
        }
        for container in spec.items_at(field) {
            let name = container.text_at("name");
            page.line(1, &format!("{}{name}:", " ".repeat(level)));
            one(container, pod.items_at(statuses).iter().find(|status| status.text_at("name") == name), pod, page);
        }
    }
}

fn one(container: &Value, status: Option<&Value>, pod: &Value, page: &mut Page) {
    status.inspect(|status| page.field(2, "Container ID", status.text_at("containerID")));
    page.field(2, "Image", container.text_at("image"));
    status.inspect(|status| page.field(2, "Image ID", status.text_at("imageID")));
    ports(container.items_at("ports"), page);
    page.present(2, container, &[("SeccompProfile", "securityContext.seccompProfile.type")]);
    for (label, field) in [("Command", "command"), ("Args", "args")] {
        if !container.items_at(field).is_empty() {
            page.section(2, label, false);
        }
        container.items_at(field).iter().flat_map(|word| word.text().split('\n')).for_each(|line| page.line(3, line));
    }
    status.inspect(|status| state(status, page));
    resources(2, container, page);
    for (label, field) in [("Liveness", "livenessProbe"), ("Readiness", "readinessProbe"), ("Startup", "startupProbe")]
    {
        if !container.at(field).is_null() {
            page.field(2, label, &probe(container.at(field), page));
        }
    }
    environment(container, pod, page);
    mounts(container.items_at("volumeMounts"), page);
}

fn ports(ports: &[Value], page: &mut Page) {
    for (label, field) in [("Port", "containerPort"), ("Host Port", "hostPort")] {
        let text = joined(ports, ", ", &|port| match port.text_at("name") {
            name if name.is_empty() || !page.has(changes::DESCRIBE_PORT_NAMES) => {
                format!("{}/{}", port.int_at(field), port.text_at("protocol"))
            }
            name => format!("{}/{} ({name})", port.int_at(field), port.text_at("protocol")),
        });
        page.field(2, &format!("{label}{}", if ports.len() > 1 { "s" } else { "" }), or(&text, "<none>"));
    }
}

fn state(status: &Value, page: &mut Page) {
    one_state("State", status.entries_at("state").pop().unwrap_or(("waiting", &Value::Null)), page);
    if let Some(last) = status.entries_at("lastState").pop() {
        one_state("Last State", last, page);
    }
    page.field(2, "Ready", if status.at("ready").flag() { "True" } else { "False" });
    page.value_or(2, "Restart Count", status.at("restartCount"), "0");
}

fn one_state(heading: &str, (kind, details): (&str, &Value), page: &mut Page) {
    let label = match kind {
        "running" => "Running",
        "terminated" => "Terminated",
        _ => "Waiting",
    };
    page.field(2, heading, label);
    page.present(3, details, &[("Reason", "reason")]);
    if kind != "waiting" {
        page.present(3, details, &[("Message", "message"), ("Exit Code", "exitCode")]);
        page.field(3, "Started", &age::long_date(details.at("startedAt")));
    }
    if kind == "terminated" {
        page.field(3, "Finished", &age::long_date(details.at("finishedAt")));
    }
}

/// The limits and requests of a container, or of a pod as a whole.
pub fn resources(level: usize, holder: &Value, page: &mut Page) {
    page.quantities(level, "Limits", holder.at("resources.limits"));
    page.quantities(level, "Requests", holder.at("resources.requests"));
}

fn probe(probe: &Value, page: &Page) -> String {
    let (http, tcp, grpc) = (probe.at("httpGet"), probe.at("tcpSocket"), probe.at("grpc"));
    let address = |action: &Value| format!("{}:{}", action.text_at("host"), plain(action.at("port")));
    let action = if !http.is_null() {
        let (scheme, path) =
            (http.text_at("scheme").to_ascii_lowercase(), http.text_at("path").trim_start_matches('/'));
        format!("http-get {scheme}://{}/{path}", address(http))
    } else if !tcp.is_null() {
        format!("tcp-socket {}", address(tcp))
    } else if !grpc.is_null() {
        format!("grpc <pod>{} {}", address(grpc), grpc.text_at("service"))
    } else {
        format!("exec {}", go_value(probe.at("exec.command")))
    };
    let [delay, timeout, period, success, failure] =
        ["initialDelaySeconds", "timeoutSeconds", "periodSeconds", "successThreshold", "failureThreshold"]
            .map(|field| probe.int_at(field));
    let thresholds = match page.has(changes::DESCRIBE_THRESHOLD_NAMES) {
        true => format!("successThreshold={success} failureThreshold={failure}"),
        false => format!("#success={success} #failure={failure}"),
    };
    format!("{action} delay={delay}s timeout={timeout}s period={period}s {thresholds}")
}

fn environment(container: &Value, pod: &Value, page: &mut Page) {
    if !container.items_at("envFrom").is_empty() {
        page.section(2, "Environment Variables from", false);
    }
    for source in container.items_at("envFrom") {
        let (kind, field) =
            if source.at("secretRef").is_null() { ("ConfigMap", "configMapRef") } else { ("Secret", "secretRef") };
        let kind = match source.text_at("prefix") {
            "" => kind.into(),
            prefix => format!("{kind} with prefix '{prefix}'"),
        };
        page.row(3, &[source[field].text_at("name"), &kind, &optional(&source[field])]);
    }
    page.section(2, "Environment", container.items_at("env").is_empty());
    for variable in container.items_at("env") {
        let text = match variable.entries_at("valueFrom").pop() {
            Some((source, reference)) => referenced_value(source, reference, container, pod),
            None => variable.text_at("value").replace('\n', "\n      \t"),
        };
        page.field(3, variable.text_at("name"), &text);
    }
}

fn optional(reference: &Value) -> String {
    format!("Optional: {}", reference.at("optional").flag())
}

fn referenced_value(source: &str, reference: &Value, container: &Value, pod: &Value) -> String {
    let keyed = |place: &str| {
        format!(
            "<set to the key '{}' {place} '{}'>\t{}",
            reference.text_at("key"),
            reference.text_at("name"),
            optional(reference)
        )
    };
    match source {
        "fieldRef" => {
            let path = reference.text_at("fieldPath");
            let value = if path.starts_with("metadata.") { pod.text_at(path) } else { "" };
            format!("{value} ({}:{path})", reference.text_at("apiVersion"))
        }
        "resourceFieldRef" => {
            let resource = reference.text_at("resource");
            let milli =
                |value: &Value| Quantity::from_value(value).map_or(0, |quantity| quantity.milli().unsigned_abs());
            let divisor = Some(milli(reference.at("divisor"))).filter(|divisor| *divisor > 0).unwrap_or(1000);
            match milli(container.at("resources").at(resource)).div_ceil(divisor) {
                0 if resource.starts_with("limits.") => format!("node allocatable ({resource})"),
                amount => format!("{amount} ({resource})"),
            }
        }
        "secretKeyRef" => keyed("in secret"),
        _ => keyed("of config map"),
    }
}

fn mounts(mounts: &[Value], page: &mut Page) {
    page.section(2, "Mounts", mounts.is_empty());
    for mount in sorted_by(mounts, "mountPath") {
        let access = if mount.at("readOnly").flag() { "ro" } else { "rw" };
        let sub_path = mount.at("subPath").as_str().map_or(String::new(), |path| format!(",path=\"{path}\""));
        page.line(3, &format!("{} from {} ({access}{sub_path})", mount.text_at("mountPath"), mount.text_at("name")));
    }
}
