//! Strict decoding, as in `cmd/kube-scheduler/app/options/configfile.go` and `k8s.io/kube-scheduler/config/v1/types.go`.

use schedlab_api::compact::BTreeSet;
use schedlab_api::decode::{self, Fault, Problem};
use schedlab_api::error::quoted;
use schedlab_api::yaml::Node;
use schedlab_api::{Kind, Object, Value, hints, schema, time};

use super::{MOST_REMARKS, Remark, unless_any};

const KIND: Kind = Kind::SCHEDULER_CONFIGURATION;
const STRICT: &str = "strict decoding error: ";
/// The simulator's own limit.
const MOST_PROFILES: usize = 100;

/// The configuration without the fields that hold Go's zero values, if every field is known and of the right type.
pub(super) fn decode(written: &Value) -> Result<Value, Vec<Remark>> {
    unless_any(Vec::from_iter(check_type(written)))?;
    decode::check_size(written).map_err(|error| vec![Remark::new("", error.message)])?;
    let mut value = written.clone();
    let problems = decode::normalize(&KIND, &mut value, schedlab_api::Release::default());
    let mut faults: Vec<Remark> = problems.into_iter().map(|problem| unreadable(problem, "", "")).collect();
    for field in ["leaseDuration", "renewDeadline", "retryPeriod"] {
        faults.extend(check_duration(&value["leaderElection"][field], &format!("leaderElection.{field}")));
    }
    let rate = &value["clientConnection"]["qps"];
    if !rate.is_null() && !rate.is_number() {
        let message =
            format!("json: cannot unmarshal {rate} into Go struct field clientConnection.qps of type float32");
        faults.push(Remark::new("clientConnection.qps", message));
    }
    if value["profiles"].items().len() > MOST_PROFILES {
        return Err(vec![Remark::new(
            "profiles",
            format!("there are more profiles than the limit of {MOST_PROFILES}"),
        )]);
    }
    for (index, profile) in items_mut(&mut value, "profiles").enumerate() {
        for (position, entry) in items_mut(profile, "pluginConfig").enumerate() {
            decode_arguments(entry, &format!("profiles[{index}].pluginConfig[{position}]"), &mut faults);
        }
    }
    unless_any(faults).map(|()| value)
}

/// The keys that a map has twice. kubectl forgives them, and kube-scheduler does not.
pub(super) fn repeated_keys(root: Node) -> Vec<Remark> {
    let (mut faults, mut waiting) = (Vec::new(), vec![(String::new(), root)]);
    while let Some((path, node)) = waiting.pop().filter(|_| faults.len() < MOST_REMARKS) {
        let mut seen = BTreeSet::new();
        for (index, child) in node.children().enumerate() {
            let path = child.key().map_or_else(|| format!("{path}[{index}]"), |key| format!("{path}.{key}"));
            if let Some(key) = child.key().filter(|key| *key != "<<" && !seen.insert(*key)) {
                let (line, key) = (child.span().line, quoted(key));
                let message = format!("{STRICT}yaml: unmarshal errors: line {line}: key {key} already set in map");
                faults.push(Remark::new(path.trim_start_matches('.'), message));
            }
            if child.children().next().is_some() {
                waiting.push((path, child));
            }
        }
    }
    faults
}

fn items_mut<'a>(holder: &'a mut Value, field: &str) -> impl Iterator<Item = &'a mut Value> {
    holder.get_mut(field).and_then(Value::as_array_mut).into_iter().flatten()
}

fn check_type(written: &Value) -> Option<Remark> {
    let (api_version, kind) = (written["apiVersion"].text(), written["kind"].text());
    let fault = match (api_version, kind) {
        (_, "") => Remark::new("kind", "Object 'Kind' is missing".to_owned()),
        ("", _) => Remark::new("apiVersion", "Object 'apiVersion' is missing".to_owned()),
        _ if kind != KIND.name => not_registered("kind", kind, api_version),
        _ if api_version != KIND.api_version() => not_registered("apiVersion", kind, api_version),
        _ => return None,
    };
    Some(fault.with_hint(&format!("a configuration has apiVersion: {} and kind: {}", KIND.api_version(), KIND.name)))
}

fn not_registered(path: &str, kind: &str, api_version: &str) -> Remark {
    Remark::new(path, format!("no kind {} is registered for version {}", quoted(kind), quoted(api_version)))
}

/// The arguments of a plugin that takes none, or that does not exist, are not looked at.
fn decode_arguments(entry: &mut Value, path: &str, faults: &mut Vec<Remark>) {
    let name = entry["name"].text().to_owned();
    let (Some(expected), Some(args)) = (schema::plugin_arguments(&name), entry.get_mut("args")) else { return };
    let args_path = format!("{path}.args");
    for problem in decode::normalize_part(expected, &args_path, args) {
        let strict = if matches!(problem.fault, Fault::Unknown { .. }) { STRICT } else { "" };
        let context = format!("{strict}decoding .{path}: {strict}decoding args for plugin {name}: ");
        faults.push(unreadable(problem, &context, &format!("{args_path}.")));
    }
    faults.extend(check_duration(&args["filterTimeout"], &format!("{args_path}.filterTimeout")));
    let kind = args["kind"].as_str().unwrap_or(expected.name());
    let fault = match args["apiVersion"].as_str() {
        Some(version) if version != KIND.api_version() => {
            let fault = not_registered(&format!("{args_path}.apiVersion"), kind, version);
            Remark { message: format!("decoding args for plugin {name}: {}", fault.message), ..fault }
        }
        _ if kind != expected.name() => {
            let (wanted, group) = (expected.name(), KIND.group);
            let message = format!("args for plugin {name} were not of type {wanted}.{group}, got {kind}.{group}");
            Remark::new(&format!("{args_path}.kind"), message)
        }
        _ => return,
    };
    faults.push(Remark { message: format!("decoding .{path}: {}", fault.message), ..fault });
}

/// `context` starts the message, and stands for the part of the path that is `inside`.
fn unreadable(problem: Problem, context: &str, inside: &str) -> Remark {
    let message = match &problem.fault {
        Fault::Unknown { .. } => {
            format!("{context}{STRICT}unknown field {}", quoted(problem.path.strip_prefix(inside).unwrap_or_default()))
        }
        Fault::Unreadable { message, .. } => {
            format!("{context}{}", message.replacen("profiles.pluginConfig.args.", "", 1))
        }
    };
    Remark {
        path: problem.path.clone(),
        message,
        hint: hints::for_problem(&KIND, &problem, schedlab_api::Release::default()),
        problem: Some(problem),
    }
}

fn check_duration(value: &Value, path: &str) -> Option<Remark> {
    let text = value.as_str().filter(|text| time::parse_duration(text.strip_prefix('-').unwrap_or(text)).is_none())?;
    Some(Remark::new(path, format!("time: invalid duration {}", quoted(text))).with_hint("write it as 15s or 1m30s"))
}
