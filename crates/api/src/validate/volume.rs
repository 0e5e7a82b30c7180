//! Volumes: their names, and what the common sources need.

use std::collections::BTreeSet;

use super::place::Place;
use crate::{Object, Quantity, names};

/// Checks a pod's volumes, and returns the names of those that can be mounted.
pub(super) fn check_all(spec: &Place) -> BTreeSet<String> {
    let mut usable = BTreeSet::new();
    for volume in spec.each("volumes") {
        let errors_before = volume.error_count();
        let mut sources = volume.value.entries().map(|(name, _)| name).filter(|name| *name != "name");
        if let Some(name) = sources.next() {
            source(name, &volume.get(name));
        }
        // Which of two sources the server blames depends on their types, so both are named.
        if sources.next().is_some() {
            for (name, _) in volume.value.entries().filter(|(name, _)| *name != "name") {
                volume.get(name).forbidden("may not specify more than 1 volume type");
            }
        }
        let name = volume.get("name");
        name.non_empty("").inspect(|name| name.syntax(names::dns_label));
        if volume.error_count() == errors_before {
            name.unique(&mut usable);
        }
    }
    usable
}

fn source(name: &str, source: &Place) {
    let needed: &[&str] = match name {
        "hostPath" => &["path"],
        "configMap" => &["name"],
        "secret" => &["secretName"],
        "persistentVolumeClaim" => &["claimName"],
        "nfs" => &["server", "path"],
        "csi" => &["driver"],
        _ => &[],
    };
    for field in needed {
        source.get(field).non_empty("");
    }
    if name == "hostPath" {
        let types =
            ["", "BlockDevice", "CharDevice", "Directory", "DirectoryOrCreate", "File", "FileOrCreate", "Socket"];
        source.get("type").one_of(&types);
    }
    if matches!(name, "configMap" | "secret") {
        for field in source.each("items").iter().flat_map(|item| [item.get("key"), item.get("path")]) {
            field.non_empty("");
        }
    }
    if name == "ephemeral" && !source.has("volumeClaimTemplate") {
        source.get("volumeClaimTemplate").required("");
    }
    if let Some(mode) = source.optional("defaultMode").filter(|mode| !(0..=0o777).contains(&mode.int())) {
        mode.invalid("must be a number between 0 and 0777 (octal), both inclusive");
    }
}

/// Checks the spec of a claim for a persistent volume.
pub(super) fn claim(spec: &Place) {
    let modes = spec.get("accessModes");
    if modes.count() == 0 {
        modes.required("at least 1 access mode is required");
    }
    for mode in modes.value.items() {
        modes.holding(mode).one_of(&["ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod"]);
    }
    let storage = spec.get("resources").key("storage").holding(&spec.value["resources"]["requests"]["storage"]);
    match Quantity::from_value(storage.value) {
        None => storage.required(""),
        Some(size) if size <= Quantity::default() => storage.invalid("must be greater than zero"),
        Some(_) => {}
    }
}
