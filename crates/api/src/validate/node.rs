//! Nodes.

use super::place::Place;
use super::{resources, toleration};
use crate::compact::BTreeSet;
use crate::{Effect, Object, Value, names};

pub(super) fn check(node: &Place) {
    let mut seen = BTreeSet::new();
    // The server reports taints under metadata, where they once lived.
    for taint in node.get("metadata").get("taints").holding(&node.value["spec"]["taints"]).items() {
        let (key, effect) = (taint.get("key"), taint.get("effect"));
        key.syntax(names::label_key);
        toleration::label_value(&taint.get("value"));
        effect.non_empty("").inspect(|effect| effect.one_of(&Effect::ALL.map(Effect::as_str)));
        if !seen.insert(format!("{}:{}", key.text(), effect.text())) {
            taint
                .complain(&format!("Duplicate value: {}", taint.value), "taints must be unique by key and effect pair");
        }
    }
    for amounts in ["capacity", "allocatable"].map(|name| node.get("status").get(name)) {
        amounts.value.entries().for_each(|(name, _)| resources::amount(name, &amounts.get(name)));
    }
}

pub(super) fn update(spec: &Place, old: &Value) {
    for (name, blamed) in [("podCIDR", "podCIDRs"), ("providerID", "providerID")] {
        if !old[name].is_null() && spec.value[name] != old[name] {
            spec.get(blamed).forbidden(&format!("node updates may not change {name} except from \"\" to valid"));
        }
    }
}
