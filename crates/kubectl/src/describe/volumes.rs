//! A pod's volumes. The common types are shown as kubectl shows them, and any other by its fields.

use schedlab_api::{Object, Value};

use super::generic;
use super::page::Page;
use crate::fields::Fields;

/// A field's label, its path in the volume's source, and what to show when it is not set.
type Detail = (&'static str, &'static str, &'static str);

const OPTIONAL: Detail = ("Optional", "optional", "false");

/// Each type's field in a volume, how it is introduced, and its details.
const TYPES: [(&str, &str, &[Detail]); 7] = [
    (
        "emptyDir",
        "EmptyDir (a temporary directory that shares a pod's lifetime)",
        &[("Medium", "medium", ""), ("SizeLimit", "sizeLimit", "<unset>")],
    ),
    ("configMap", "ConfigMap (a volume populated by a ConfigMap)", &[("Name", "name", ""), OPTIONAL]),
    ("secret", "Secret (a volume populated by a Secret)", &[("SecretName", "secretName", ""), OPTIONAL]),
    ("hostPath", "HostPath (bare host directory volume)", &[("Path", "path", ""), ("HostPathType", "type", "")]),
    (
        "persistentVolumeClaim",
        "PersistentVolumeClaim (a reference to a PersistentVolumeClaim in the same namespace)",
        &[("ClaimName", "claimName", ""), ("ReadOnly", "readOnly", "false")],
    ),
    ("projected", "Projected (a volume that contains injected data from multiple sources)", &[]),
    ("downwardAPI", "DownwardAPI (a volume populated by information about the pod)", &[]),
];

pub fn all(level: usize, spec: &Value, page: &mut Page) {
    page.section(level, "Volumes", spec.items_at("volumes").is_empty());
    for volume in spec.items_at("volumes") {
        page.line(1, &format!("{}{}:", " ".repeat(level), volume.text_at("name")));
        for (field, source) in volume.entries().filter(|(_, source)| source.is_object()) {
            match TYPES.iter().find(|(known, ..)| *known == field) {
                Some((_, introduction, shown)) => {
                    page.field(2, "Type", introduction);
                    details(source, shown, page);
                    projections(source, page);
                }
                None => {
                    page.field(2, "Type", &generic::label(field));
                    generic::fields(2, source, page);
                }
            }
        }
    }
}

fn details(source: &Value, details: &[Detail], page: &mut Page) {
    details.iter().for_each(|(label, path, otherwise)| page.value_or(2, label, source.at(path), otherwise));
}

/// What a projected or downward API volume holds.
fn projections(source: &Value, page: &mut Page) {
    for (kind, projection) in source.items_at("sources").iter().flat_map(|source| source.entries_at("")) {
        match kind {
            "secret" => details(projection, &[("SecretName", "name", ""), OPTIONAL], page),
            "configMap" => details(projection, &[("ConfigMapName", "name", ""), OPTIONAL], page),
            "serviceAccountToken" => details(projection, &[("TokenExpirationSeconds", "expirationSeconds", "")], page),
            _ => page.field(2, &generic::label(kind).replace(' ', ""), "true"),
        }
    }
    let origin = |item: &Value| {
        item.at("fieldRef.fieldPath").as_str().or(item.at("resourceFieldRef.resource").as_str()).map(String::from)
    };
    let items = source
        .items_at("items")
        .iter()
        .filter_map(|item| Some(format!("{} -> {}", origin(item)?, item.text_at("path"))));
    for (index, item) in items.enumerate() {
        if index == 0 {
            page.section(2, "Items", false);
        }
        page.line(3, &item);
    }
}
