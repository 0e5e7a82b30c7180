//! The columns of nodes, events, and the policies that bear on scheduling.

use schedlab_api::release::changes::kubectl as changes;
use schedlab_api::{Kind, Object, Time, Value};

use super::{Cells, Table};
use crate::fields::{Fields, condition, or, plain};
use crate::print::age;

pub fn cells(kind: &Kind) -> Option<Cells> {
    Some(match (&*kind.group, &*kind.name) {
        ("", "Node") => node,
        ("", "Namespace") => namespace,
        ("", "Event") => event,
        ("policy", "PodDisruptionBudget") => disruption_budget,
        ("scheduling.k8s.io", "PriorityClass") => priority_class,
        ("node.k8s.io", "RuntimeClass") => runtime_class,
        _ => return None,
    })
}

/// A node's roles, which are read from its labels.
pub fn node_roles(node: &Value) -> String {
    let labels = node.labels();
    let mut roles: Vec<&str> =
        labels.iter().filter_map(|(key, _)| key.strip_prefix("node-role.kubernetes.io/")).collect();
    if let Some(role) = labels.get("kubernetes.io/role").filter(|role| !role.is_empty())
        && let Err(place) = roles.binary_search(&role)
    {
        roles.insert(place, role);
    }
    or(&roles.join(","), "<none>").into()
}

fn node(object: &Value, now: Time, table: &mut Table) {
    let readiness = match condition(object, "Ready").text_at("status") {
        "True" => "Ready",
        "" => "Unknown",
        _ => "NotReady",
    };
    let cordon = if object.at("spec.unschedulable").flag() { ",SchedulingDisabled" } else { "" };
    table.cell("STATUS", &format!("{readiness}{cordon}"));
    table.cell("ROLES", &node_roles(object));
    table.age(object, now);
    let info = object.at("status.nodeInfo");
    table.cell("VERSION", info.text_at("kubeletVersion"));
    if table.wide {
        for (header, kind) in [("INTERNAL-IP", "InternalIP"), ("EXTERNAL-IP", "ExternalIP")] {
            let address = object.items_at("status.addresses").iter().find(|address| address.text_at("type") == kind);
            table.optional(header, address.map_or("", |address| address.text_at("address")));
        }
        table.cell("OS-IMAGE", or(info.text_at("osImage"), "<unknown>"));
        let (mut kernel, architecture) =
            (or(info.text_at("kernelVersion"), "<unknown>").to_owned(), info.text_at("architecture"));
        if table.release.has(changes::KERNEL_ARCHITECTURE) && !architecture.is_empty() {
            kernel.extend([" (", architecture, ")"]);
        }
        table.cell("KERNEL-VERSION", &kernel);
        table.cell("CONTAINER-RUNTIME", or(info.text_at("containerRuntimeVersion"), "<unknown>"));
    }
}

fn namespace(object: &Value, now: Time, table: &mut Table) {
    table.cell("STATUS", object.text_at("status.phase"));
    table.age(object, now);
}

/// When an event was first seen. Newer components, such as the scheduler, use other fields for its times.
fn first_seen(event: &Value) -> &Value {
    Some(event.at("firstTimestamp")).filter(|time| !time.is_null()).unwrap_or(event.at("eventTime"))
}

pub fn last_seen(event: &Value) -> &Value {
    let times = [event.at("series.lastObservedTime"), event.at("lastTimestamp")];
    times.into_iter().find(|time| !time.is_null()).unwrap_or(first_seen(event))
}

fn count(event: &Value) -> i64 {
    event.int_at("series.count").max(event.int_at("count")).max(1)
}

/// An event's age, with its repeats: `5s (x3 over 2m)`.
pub fn event_interval(event: &Value, now: Time) -> String {
    let last = age::since(last_seen(event), now);
    match count(event) {
        1 => last,
        count => format!("{last} (x{count} over {})", age::since(first_seen(event), now)),
    }
}

/// What an event is about, as `Pod/web`.
pub fn event_object(event: &Value) -> String {
    format!("{}/{}", event.text_at("involvedObject.kind"), event.text_at("involvedObject.name"))
}

fn event(object: &Value, now: Time, table: &mut Table) {
    table.cell("LAST SEEN", &age::since(last_seen(object), now));
    table.cell("TYPE", object.text_at("type"));
    table.cell("REASON", object.text_at("reason"));
    table.cell("OBJECT", &event_object(object).to_ascii_lowercase());
    if table.wide {
        table.cell("SUBOBJECT", object.text_at("involvedObject.fieldPath"));
        table.cell("SOURCE", or(object.text_at("source.component"), object.text_at("reportingComponent")));
    }
    table.cell("MESSAGE", object.text_at("message").trim());
    if table.wide {
        table.cell("FIRST SEEN", &age::since(first_seen(object), now));
        table.cell("COUNT", &count(object).to_string());
        table.cell("NAME", object.name());
    }
}

fn disruption_budget(object: &Value, now: Time, table: &mut Table) {
    table.cell("MIN AVAILABLE", or(&plain(object.at("spec.minAvailable")), "N/A"));
    table.cell("MAX UNAVAILABLE", or(&plain(object.at("spec.maxUnavailable")), "N/A"));
    table.number("ALLOWED DISRUPTIONS", object.at("status.disruptionsAllowed"));
    table.age(object, now);
}

fn priority_class(object: &Value, now: Time, table: &mut Table) {
    table.number("VALUE", object.at("value"));
    table.cell("GLOBAL-DEFAULT", &object.at("globalDefault").flag().to_string());
    table.age(object, now);
    table.cell("PREEMPTIONPOLICY", object.text_at("preemptionPolicy"));
}

fn runtime_class(object: &Value, now: Time, table: &mut Table) {
    table.cell("HANDLER", object.text_at("handler"));
    table.age(object, now);
}
