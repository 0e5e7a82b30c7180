//! The columns of the remaining kinds.

use schedlab_api::release::changes::kubectl as changes;
use schedlab_api::{Kind, Time, Value};

use super::{Cells, Table, labels_text};
use crate::fields::{Fields, joined, or, plain};

pub fn cells(kind: &Kind) -> Cells {
    match (&*kind.group, &*kind.name) {
        ("", "Service") => service,
        ("", "ConfigMap") => config_map,
        ("", "Secret") => secret,
        ("", "ServiceAccount") => service_account,
        ("", "LimitRange")
        | ("storage.k8s.io", "CSIStorageCapacity")
        | ("rbac.authorization.k8s.io", "Role" | "ClusterRole")
        | ("apiextensions.k8s.io", _) => {
            |object, _, table| table.cell("CREATED AT", object.text_at("metadata.creationTimestamp"))
        }
        ("rbac.authorization.k8s.io", _) => role_binding,
        ("networking.k8s.io", "NetworkPolicy") => network_policy,
        ("networking.k8s.io", "Ingress") => ingress,
        ("", "ResourceQuota") => quota,
        ("autoscaling", _) => autoscaler,
        _ => |object, now, table| table.age(object, now),
    }
}

fn service(object: &Value, now: Time, table: &mut Table) {
    let spec = object.at("spec");
    table.cell("TYPE", spec.text_at("type"));
    table.optional("CLUSTER-IP", spec.text_at("clusterIP"));
    let addresses = joined(spec.items_at("externalIPs"), ",", &plain);
    let otherwise = if spec.text_at("type") == "LoadBalancer" { "<pending>" } else { spec.text_at("externalName") };
    table.optional("EXTERNAL-IP", or(&addresses, otherwise));
    let port = |port: &Value| match port.int_at("nodePort") {
        0 => format!("{}/{}", port.int_at("port"), port.text_at("protocol")),
        node_port => format!("{}:{node_port}/{}", port.int_at("port"), port.text_at("protocol")),
    };
    table.optional("PORT(S)", &joined(spec.items_at("ports"), ",", &port));
    table.age(object, now);
    if table.wide {
        table.optional("SELECTOR", &labels_text(spec, "selector"));
    }
}

fn config_map(object: &Value, now: Time, table: &mut Table) {
    table.cell("DATA", &(object.entries_at("data").len() + object.entries_at("binaryData").len()).to_string());
    table.age(object, now);
}

fn secret(object: &Value, now: Time, table: &mut Table) {
    table.cell("TYPE", or(object.text_at("type"), "Opaque"));
    config_map(object, now, table);
}

fn service_account(object: &Value, now: Time, table: &mut Table) {
    if table.release.has(changes::SERVICE_ACCOUNT_SECRETS) {
        table.cell("SECRETS", &object.items_at("secrets").len().to_string());
    }
    table.age(object, now);
}

fn role_binding(object: &Value, now: Time, table: &mut Table) {
    table.cell("ROLE", &format!("{}/{}", object.text_at("roleRef.kind"), object.text_at("roleRef.name")));
    table.age(object, now);
    if table.wide {
        for (header, kind) in [("USERS", "User"), ("GROUPS", "Group"), ("SERVICEACCOUNTS", "ServiceAccount")] {
            let subjects = object.items_at("subjects").iter().filter(|subject| subject.text_at("kind") == kind);
            let name = |subject: &Value| match kind {
                "ServiceAccount" => format!("{}/{}", subject.text_at("namespace"), subject.text_at("name")),
                _ => subject.text_at("name").into(),
            };
            table.cell(header, &subjects.map(name).collect::<Vec<_>>().join(", "));
        }
    }
}

fn network_policy(object: &Value, now: Time, table: &mut Table) {
    table.optional("POD-SELECTOR", &schedlab_api::Selector::from_value(object.at("spec.podSelector")).to_string());
    table.age(object, now);
}

fn ingress(object: &Value, now: Time, table: &mut Table) {
    table.optional("CLASS", object.text_at("spec.ingressClassName"));
    let hosts = object.items_at("spec.rules").iter().filter_map(|rule| rule.at("host").as_str());
    table.cell("HOSTS", or(&hosts.collect::<Vec<_>>().join(","), "*"));
    table.cell("ADDRESS", "");
    table.cell("PORTS", if object.items_at("spec.tls").is_empty() { "80" } else { "80, 443" });
    table.age(object, now);
}

fn quota(object: &Value, now: Time, table: &mut Table) {
    let (mut requests, mut limits) = (Vec::new(), Vec::new());
    for (resource, hard) in object.entries_at("status.hard") {
        let column = if resource.starts_with("limits.") { &mut limits } else { &mut requests };
        column.push(format!("{resource}: {}/{}", or(&plain(&object["status"]["used"][resource]), "0"), plain(hard)));
    }
    table.cell("REQUEST", &requests.join(", "));
    table.cell("LIMIT", &limits.join(", "));
    table.age(object, now);
}

/// There are no metrics here, so an autoscaler knows nothing and does nothing.
fn autoscaler(object: &Value, now: Time, table: &mut Table) {
    let spec = object.at("spec");
    table
        .cell("REFERENCE", &format!("{}/{}", spec.text_at("scaleTargetRef.kind"), spec.text_at("scaleTargetRef.name")));
    let target = |metric: &Value| match metric.at("resource.target.averageUtilization").as_i64() {
        Some(percent) => format!("{}: <unknown>/{percent}%", metric.text_at("resource.name")),
        None => "<unknown>".into(),
    };
    table.cell("TARGETS", &joined(spec.items_at("metrics"), ", ", &target));
    table.cell("MINPODS", or(&plain(spec.at("minReplicas")), "1"));
    table.number("MAXPODS", spec.at("maxReplicas"));
    table.cell("REPLICAS", "0");
    table.age(object, now);
}
