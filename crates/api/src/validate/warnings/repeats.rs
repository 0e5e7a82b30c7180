//! Things that a pod's spec says twice.

use super::{Place, containers, warn};
use crate::Object;
use crate::compact::{BTreeMap, BTreeSet};
use crate::error::quoted;

/// A port is compared with no more than this many earlier ones of its number, so that a huge list is still quick.
const MOST_COMPARED: usize = 100;

pub(super) fn check(spec: &Place) {
    for (list, key) in [("hostAliases", "ip"), ("imagePullSecrets", "name")] {
        for item in repeated(spec.each(list), key) {
            warn(&item.get(key), &format!("duplicate {key} {}", quoted(item.value[key].text())));
        }
    }
    let containers = containers(spec);
    containers.iter().for_each(environment);
    ports(&containers.iter().flat_map(|container| container.each("ports")).collect::<Vec<_>>());
}

/// The items whose `key` an earlier item has too.
fn repeated<'a>(mut items: Vec<Place<'a>>, key: &str) -> Vec<Place<'a>> {
    let mut seen = BTreeSet::new();
    items.retain(|item| !seen.insert(item.value[key].text()));
    items
}

fn environment(container: &Place) {
    for variable in repeated(container.each("env"), "name") {
        let (name, value) = (variable.value["name"].text(), variable.value["value"].text());
        let reference = format!("$({name})");
        let extends_earlier = value.contains(&reference) && value != reference;
        if !extends_earlier {
            let name = quoted(name);
            warn(&variable, &format!("hides previous definition of {name}, which may be dropped when using apply"));
        }
    }
}

fn ports(ports: &[Place]) {
    let mut by_number: BTreeMap<_, Vec<&Place>> = BTreeMap::new();
    let mut by_name = BTreeMap::new();
    for port in ports {
        let earlier = by_number.entry((port.value["containerPort"].int(), port.value["protocol"].text())).or_default();
        for other in earlier.iter().take(MOST_COMPARED) {
            clash(port, other).inspect(|clash| warn(port, &format!("{clash} port definition with {}", other.path)));
        }
        earlier.push(port);
        let name = port.value["name"].text();
        let first = *by_name.entry(name).or_insert(&port.path);
        if !name.is_empty() && *first != port.path {
            let consequence = format!("services and probes that select ports by name will use {first}");
            warn(port, &format!("duplicate port name {} with {first}, {consequence}", quoted(name)));
        }
    }
}

/// The server's word for two ports of one number and protocol, unless the host tells them apart.
fn clash(one: &Place, other: &Place) -> Option<&'static str> {
    let addresses = [one, other].map(|port| port.value["hostIP"].text());
    match [one, other].map(|port| port.value["hostPort"].int()) {
        [a, b] if a == b && addresses[0] == addresses[1] => Some("duplicate"),
        [0, _] | [_, 0] => Some("overlapping"),
        [a, b] if a == b && addresses.contains(&"") => Some("dangerously ambiguous"),
        _ => None,
    }
}
