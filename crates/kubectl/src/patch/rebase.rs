//! Makes a user's edit again, on an object that has changed since they began.
//!
//! A strategic patch will not do: it replaces a list such as a node's taints whole, with those added meanwhile.

use schedlab_api::{Map, Object, Value};

/// `live`, with the changes that turn `original` into `edited`. Where both changed one value, the edit wins.
pub fn rebase(original: &Value, edited: &Value, live: &Value) -> Value {
    let is_list = |value: &Value| value.is_array() || value.is_null();
    match (edited, live) {
        _ if edited == original => live.clone(),
        _ if live == original => edited.clone(),
        (Value::Object(own), Value::Object(theirs)) => {
            let keys = own.keys().chain(theirs.keys().filter(|key| !own.contains_key(key)));
            let fields = keys.map(|key| (key.clone(), rebase(&original[key], &edited[key], &live[key])));
            fields.filter(|(_, value)| !value.is_null()).collect::<Map<_, _>>().into()
        }
        _ if is_list(edited) && is_list(live) => rebase_items(original.items(), edited.items(), live.items()),
        _ => edited.clone(),
    }
}

fn rebase_items(original: &[Value], edited: &[Value], live: &[Value]) -> Value {
    let kept = edited.iter().filter_map(|item| match (twin(item, original), twin(item, live)) {
        (Some(before), Some(now)) => Some(rebase(before, item, now)),
        (Some(before), None) if before == item => None,
        _ => Some(item.clone()),
    });
    let added = live.iter().filter(|item| twin(item, original).is_none() && twin(item, edited).is_none());
    let items: Vec<Value> = kept.chain(added.cloned()).collect();
    if items.is_empty() { Value::Null } else { items.into() }
}

/// The item that stands for the same thing in another version of the list: by its name, by its key and effect as a
/// taint is known, or else by being equal.
fn twin<'a>(item: &Value, list: &'a [Value]) -> Option<&'a Value> {
    let has_identity = item["name"].is_string() || item["key"].is_string();
    let is_same = |other: &&Value| has_identity && ["name", "key", "effect"].iter().all(|key| item[key] == other[key]);
    list.iter().find(|other| *other == item).or_else(|| list.iter().find(is_same))
}

#[cfg(test)]
mod tests {
    use schedlab_api::json;

    use super::*;

    #[test]
    fn both_sides_keep_their_changes_to_one_list() {
        let taint = |key: &str| json!({"key": key, "effect": "NoSchedule"});
        let original = json!({"taints": [taint("mine-removed"), taint("theirs-removed")], "podCIDR": "a"});
        let edited = json!({"taints": [taint("theirs-removed"), taint("mine")], "podCIDR": "b"});
        let live = json!({"taints": [taint("mine-removed"), taint("theirs")], "podCIDR": "c", "unschedulable": true});
        let expected = json!({"taints": [taint("mine"), taint("theirs")], "podCIDR": "b", "unschedulable": true});
        assert_eq!(rebase(&original, &edited, &live), expected);
    }

    #[test]
    fn two_changes_to_one_container_are_joined() {
        let containers = |image: &str, cpu: u32| json!([{"name": "web", "image": image, "cpu": cpu}]);
        assert_eq!(rebase(&containers("a", 1), &containers("a", 2), &containers("b", 1)), containers("b", 2));
    }
}
