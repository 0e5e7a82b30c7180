//! Replaces the private values of which placement needs to know only whether two are the same.

use schedlab_api::compact::BTreeMap;
use schedlab_api::{Object, Value};

/// Fields of kept objects that hold an address, a path, or a provider's name for a disk or a machine.
const PRIVATE: [&str; 7] = ["hostIP", "volumeHandle", "volumeID", "pdName", "nodeID", "path", "server"];
/// Maps whose keys are the user's, and so may be spelt like one of those fields.
const LABEL_MAPS: [&str; 4] = ["labels", "matchLabels", "nodeSelector", "selector"];

/// Numbers the values in the order in which they come, so doing it twice changes nothing.
#[derive(Default)]
pub(super) struct Aliases(BTreeMap<String, usize>);

impl Aliases {
    pub fn disguise(&mut self, object: &mut Value) {
        visit(object, &mut self.0);
    }
}

fn visit(value: &mut Value, numbers: &mut BTreeMap<String, usize>) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| visit(item, numbers)),
        Value::Object(fields) => {
            for (field, value) in fields.iter_mut().filter(|(field, _)| !LABEL_MAPS.contains(&field.as_str())) {
                if !PRIVATE.contains(&field.as_str()) {
                    visit(value, numbers);
                } else if !matches!(value.as_str(), Some("" | "0.0.0.0")) {
                    let next = numbers.len() + 1;
                    *value = alias(field, *numbers.entry(format!("{field} {}", value.text())).or_insert(next)).into();
                }
            }
        }
        _ => {}
    }
}

fn alias(field: &str, number: usize) -> String {
    match field {
        // This range is set aside for tests.
        "hostIP" => format!("198.{}.{}.{}", 18 + (number >> 16) % 2, (number >> 8) % 256, number % 256),
        "path" => format!("/hidden-{number}"),
        _ => format!("hidden-{number}"),
    }
}
