//! StorageClasses, VolumeAttachments and the CSI kinds.
//!
//! Upstream: `pkg/apis/storage/validation/validation.go`.

use super::metadata;
use super::place::Place;
use crate::compact::BTreeSet;
use crate::release::changes::api_server::CLASS_FIELDS_PLAINLY_IMMUTABLE;
use crate::{Object, Quantity, Value, names};

const LONGEST_DRIVER_NAME: usize = 63;
const LONGEST_NODE_ID: usize = 256;

pub(super) fn class(class: &Place) {
    if let Some(provisioner) = class.get("provisioner").non_empty("") {
        provisioner.syntax_of(&provisioner.text().to_ascii_lowercase(), names::label_key);
    }
    if class.get("parameters").has("") {
        class.get("parameters").invalid_value(&"".into(), "field can not be empty.");
    }
    if class.value["reclaimPolicy"] != "" {
        class.optional_choice("reclaimPolicy", &["Delete", "Retain"]);
    }
    class.optional_choice("volumeBindingMode", &["Immediate", "WaitForFirstConsumer"]);
    let mut terms = BTreeSet::new();
    for term in class.each("allowedTopologies") {
        let (expressions, mut keys) = (term.get("matchLabelExpressions"), BTreeSet::new());
        let mut meaning = BTreeSet::new();
        for requirement in expressions.items() {
            let (key, mut values) = (requirement.get("key"), BTreeSet::new());
            if requirement.get("values").count() == 0 {
                requirement.get("values").required("");
            }
            requirement.each("values").iter().for_each(|value| value.unique(&mut values));
            key.syntax(names::label_key);
            key.unique(&mut keys);
            meaning.insert(format!("{} {values:?}", key.text()));
        }
        if !terms.insert(String::from_iter(meaning.clone())) || meaning.is_empty() {
            expressions.duplicate(&"".into());
        }
    }
}

pub(super) fn class_update(class: &Place, old: &Value) {
    for name in ["parameters", "provisioner", "reclaimPolicy"] {
        if class.release.has(CLASS_FIELDS_PLAINLY_IMMUTABLE) {
            class.get(name).immutable(&old[name]);
        } else if class.value[name] != old[name] {
            class.get(name).forbidden(&format!("updates to {name} are forbidden."));
        }
    }
    class.get("volumeBindingMode").immutable(&old["volumeBindingMode"]);
}

pub(super) fn driver_name(name: &Place) {
    name.non_empty("");
    if name.text().len() > LONGEST_DRIVER_NAME {
        name.complain("Too long", &format!("may not be more than {LONGEST_DRIVER_NAME} bytes"));
    }
    name.syntax(|name| names::dns_subdomain(&name.to_ascii_lowercase()));
}

pub(super) fn driver(spec: &Place) {
    spec.optional_choice("fsGroupPolicy", &["File", "None", "ReadWriteOnceWithFSType"]);
    let modes = spec.get("volumeLifecycleModes");
    modes.value.items().iter().for_each(|mode| modes.holding(mode).one_of(&["Persistent", "Ephemeral"]));
    if let Some(period) = spec.optional("nodeAllocatableUpdatePeriodSeconds").filter(|period| period.int() < 10) {
        period.invalid("must be greater than or equal to 10 seconds");
    }
}

pub(super) fn driver_update(spec: &Place, old: &Value) {
    // The server's message spells the field differently from the API.
    spec.get("attachedRequired").holding(&spec.value["attachRequired"]).immutable(&old["attachRequired"]);
    spec.get("volumeLifecycleModes").immutable(&old["volumeLifecycleModes"]);
}

pub(super) fn node(spec: &Place) {
    let mut drivers = BTreeSet::new();
    for driver in spec.each("drivers") {
        driver_name(&driver.get("name"));
        if let Some(id) = driver.get("nodeID").non_empty("").filter(|id| id.text().len() > LONGEST_NODE_ID) {
            id.invalid(&format!("must be {LONGEST_NODE_ID} characters or less"));
        }
        driver.get("allocatable").non_negative(&["count"]);
        driver.get("name").unique(&mut drivers);
        let mut keys = BTreeSet::new();
        for key in driver.value["topologyKeys"].items().iter().map(|key| driver.holding(key)) {
            key.non_empty("");
            key.unique(&mut keys);
            key.syntax(names::label_key);
        }
    }
}

pub(super) fn node_update(spec: &Place, old: &Value) {
    let is_limit_fixed = !spec.release.is_on_by_name("MutableCSINodeAllocatableCount");
    for driver in spec.value["drivers"].items() {
        let Some(old) = old["drivers"].items().iter().find(|old| old["name"] == driver["name"]) else { continue };
        let differs = |field: &str| driver[field] != old[field];
        if differs("nodeID") || differs("topologyKeys") || is_limit_fixed && differs("allocatable") {
            spec.get("drivers").invalid_value(driver, "field is immutable");
        }
    }
}

pub(super) fn capacity(capacity: &Place) {
    metadata::label_selector(&capacity.get("nodeTopology"));
    capacity.get("storageClassName").syntax(names::dns_subdomain);
    if Quantity::from_value(&capacity.value["capacity"]).is_some_and(|size| size < Quantity::default()) {
        capacity.get("capacity").invalid("must be greater than or equal to 0");
    }
}

pub(super) fn capacity_update(capacity: &Place, old: &Value) {
    ["nodeTopology", "storageClassName"].iter().for_each(|name| capacity.get(name).immutable(&old[name]));
}

pub(super) fn attachment(spec: &Place) {
    driver_name(&spec.get("attacher"));
    let (source, one) = (spec.get("source"), "must specify exactly one of inlineVolumeSpec and persistentVolumeName");
    match (source.has("inlineVolumeSpec"), source.has("persistentVolumeName")) {
        (false, false) => source.required(one),
        (true, true) => source.forbidden(one),
        _ => source.optional_syntax("persistentVolumeName", names::dns_subdomain),
    }
    spec.get("nodeName").syntax(names::dns_subdomain);
}
