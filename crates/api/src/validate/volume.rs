//! Volumes: their names, and what the common sources need.

use super::claim;
use super::place::Place;
use crate::compact::BTreeSet;
use crate::{Object, names};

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

pub(super) fn source(name: &str, source: &Place) {
    let needed: &[&str] = match name {
        "hostPath" | "local" => &["path"],
        "awsElasticBlockStore" => &["volumeID"],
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
    let path = source.get("path");
    if matches!(name, "hostPath" | "local") && path.text().split('/').any(|step| step == "..") {
        path.invalid("must not contain '..'");
    } else if name == "nfs" && !path.text().starts_with('/') {
        path.invalid("must be an absolute path");
    }
    if name == "ephemeral" {
        let template = source.get("volumeClaimTemplate");
        if template.is_set() { claim::template(&template) } else { template.required("") }
    }
    if let Some(mode) = source.optional("defaultMode").filter(|mode| !(0..=0o777).contains(&mode.int())) {
        mode.invalid("must be a number between 0 and 0777 (octal), both inclusive");
    }
}
