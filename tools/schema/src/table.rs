//! The lines of one release's table.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use crate::go::{Field, Types};

/// The kinds whose fields are checked.
const KINDS: &str = "Binding CSIDriver CSINode CSIStorageCapacity ConfigMap ControllerRevision CronJob DaemonSet \
    Deployment HorizontalPodAutoscaler Job LimitRange Namespace Node PersistentVolume PersistentVolumeClaim Pod \
    PodDisruptionBudget PriorityClass ReplicaSet ReplicationController ResourceQuota RuntimeClass Secret Service \
    ServiceAccount StatefulSet StorageClass VolumeAttachment";

/// The type and the flags of each field, by struct and by field.
pub type Table = BTreeMap<String, BTreeMap<String, String>>;

/// The kinds, and every struct that they hold.
pub fn of(types: &Types) -> Result<Table, String> {
    let mut table = Table::new();
    let mut pending: Vec<String> = KINDS.split_whitespace().map(str::to_owned).collect();
    while let Some(name) = pending.pop() {
        if let Entry::Vacant(entry) = table.entry(name) {
            let fields = fields(types, entry.key())?.into_iter();
            let lines = fields.map(|field| (field.name().to_owned(), line(types, field, &mut pending))).collect();
            entry.insert(lines);
        }
    }
    Ok(table)
}

fn bare(go_type: &str) -> &str {
    go_type.rsplit(['.', '*', ']']).next().unwrap_or(go_type)
}

fn fields<'a>(types: &'a Types, name: &str) -> Result<Vec<&'a Field>, String> {
    let mut all = Vec::new();
    for field in types.structs.get(name).ok_or(format!("the source has no struct {name}"))? {
        match field.name() {
            "" => all.extend(fields(types, bare(&field.go_type))?),
            "-" => {}
            _ => all.push(field),
        }
    }
    Ok(all)
}

fn line(types: &Types, field: &Field, pending: &mut Vec<String>) -> String {
    let field_type = type_name(types, &field.go_type, pending);
    let is_pointer = field.go_type.starts_with('*');
    let is_scalar = matches!(field_type.as_str(), "string" | "bool" | "int32" | "int64");
    let is_struct = types.structs.contains_key(&field_type) && field_type != "Time";
    let required = field.is_marked("required") || !field.is_marked("optional") && !field.is_omitted_when_empty();
    let always = !is_pointer && (is_struct || is_scalar && !field.is_omitted_when_empty());
    let keeps_zero = is_scalar && is_pointer;
    let mut words = vec![field_type];
    let flags = [(required, "required"), (always, "always"), (keeps_zero, "pointer")];
    words.extend(flags.iter().filter(|(holds, _)| *holds).map(|(_, flag)| flag.to_string()));
    words.extend(field.tag("patchStrategy").map(|strategy| format!("patch={strategy}")));
    words.extend(field.tag("patchMergeKey").map(|key| format!("key={key}")));
    if let Some(values) = types.enums.get(bare(&field.go_type)).filter(|_| !field.go_type.starts_with("map")) {
        words.push(format!("enum={}", Vec::from_iter(values.iter().cloned()).join(",")));
    } else if field.go_type == "LabelSelectorOperator" {
        // The source does not mark this one set of values.
        words.push("enum=DoesNotExist,Exists,In,NotIn".to_owned());
    }
    words.join(" ")
}

/// The type without its aliases, packages and pointers. Any struct that it names is added to `pending`.
fn type_name(types: &Types, go_type: &str, pending: &mut Vec<String>) -> String {
    if go_type == "[]byte" {
        return "bytes".to_owned();
    } else if let Some(item) = go_type.strip_prefix("[]") {
        return format!("[]{}", type_name(types, item, pending));
    } else if let Some((_, value)) = go_type.strip_prefix("map[").and_then(|rest| rest.split_once(']')) {
        return format!("map[string]{}", type_name(types, value, pending));
    }
    match (bare(go_type), types.aliases.get(bare(go_type))) {
        ("FieldsV1" | "RawExtension", _) => "any".to_owned(),
        ("UID", _) => "string".to_owned(),
        (name @ ("string" | "bool" | "int32" | "int64" | "IntOrString" | "Quantity" | "Time"), _) => name.to_owned(),
        (_, Some(meaning)) => type_name(types, meaning, pending),
        (name, None) => {
            pending.push(name.to_owned());
            name.to_owned()
        }
    }
}
