//! JSON as Go writes it.

use schedlab_api::{Object, Value};

/// The keys of the objects that kubectl generates, in the order of the API's own structs. Any other key comes after.
const API_ORDER: &str = "kind apiVersion metadata spec status name generateName namespace uid resourceVersion generation \
    creationTimestamp labels annotations image command args protocol port targetPort ports env resources \
    imagePullPolicy containers restartPolicy dnsPolicy schedule jobTemplate replicas minAvailable selector \
    maxUnavailable template strategy data type value globalDefault description preemptionPolicy disruptionsAllowed \
    currentHealthy desiredHealthy expectedPods";

/// How a map's keys are ordered.
#[derive(Clone, Copy, PartialEq)]
pub enum KeyOrder {
    Sorted,
    /// As in the API's structs.
    Api,
}

/// A list's items, or a map's with their keys.
pub fn members(value: &Value, order: KeyOrder) -> Vec<(Option<&str>, &Value)> {
    let Value::Object(map) = value else { return value.items().iter().map(|item| (None, item)).collect() };
    let items: Vec<_> = map.iter().map(|(key, item)| (Some(key.as_str()), item)).collect();
    // Maps of the user's own keys, such as labels, hold only strings and stay sorted.
    if order == KeyOrder::Sorted || items.iter().all(|(key, item)| item.is_string() && *key != Some("image")) {
        return items;
    }
    let rank = |key: Option<&str>| API_ORDER.split(' ').position(|known| Some(known) == key).unwrap_or(999);
    super::sort::by_text(items, &|(key, _)| format!("{:03}", rank(*key)))
}

/// JSON on one line.
pub fn compact(value: &Value) -> String {
    value.to_go_json()
}

/// JSON indented by four spaces, with sorted keys and a line break at the end.
pub fn indented(value: &Value) -> String {
    whole(value, KeyOrder::Sorted)
}

/// As [`indented`], for a value that stands inside `depth` lists and maps. No line break follows it.
pub fn at_depth(value: &Value, depth: usize) -> String {
    let mut out = String::new();
    write_value(value, depth, KeyOrder::Sorted, &mut out);
    out
}

/// As [`indented`], with keys in the order of the API's structs.
pub fn in_api_order(value: &Value) -> String {
    whole(value, KeyOrder::Api)
}

fn whole(value: &Value, order: KeyOrder) -> String {
    let mut out = String::new();
    write_value(value, 0, order, &mut out);
    out + "\n"
}

fn write_value(value: &Value, depth: usize, order: KeyOrder, out: &mut String) {
    let brackets = match value {
        Value::Array(_) => ['[', ']'],
        Value::Object(_) => ['{', '}'],
        _ => return out.push_str(&compact(value)),
    };
    let items = members(value, order);
    out.push(brackets[0]);
    for (index, (key, item)) in items.iter().enumerate() {
        start_line(index > 0, depth + 1, out);
        if let Some(key) = key {
            out.push_str(&compact(&Value::from(*key)));
            out.push_str(": ");
        }
        write_value(item, depth + 1, order, out);
    }
    if !items.is_empty() {
        start_line(false, depth, out);
    }
    out.push(brackets[1]);
}

fn start_line(after_comma: bool, depth: usize, out: &mut String) {
    out.push_str(if after_comma { ",\n" } else { "\n" });
    out.extend(std::iter::repeat_n("    ", depth));
}
