//! The sources of volumes. The common types are shown as kubectl shows them, and any other by its fields.

use schedlab_api::{Object, Value};

use super::page::Page;
use super::{generic, storage};
use crate::fields::Fields;

/// A field's label, its path in the volume's source, and what to show when it is not set.
type Detail = (&'static str, &'static str, &'static str);

const OPTIONAL: Detail = ("Optional", "optional", "false");
const READ_ONLY: Detail = ("ReadOnly", "readOnly", "false");
const FS_TYPE: Detail = ("FSType", "fsType", "");
const PARTITION: Detail = ("Partition", "partition", "0");

/// Each type's field in a volume, how it is introduced, and its details.
const TYPES: [(&str, &str, &[Detail]); 13] = [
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
        &[("ClaimName", "claimName", ""), READ_ONLY],
    ),
    ("projected", "Projected (a volume that contains injected data from multiple sources)", &[]),
    ("downwardAPI", "DownwardAPI (a volume populated by information about the pod)", &[]),
    (
        "ephemeral",
        "EphemeralVolume (an inline specification for a volume that gets created and deleted with the pod)",
        &[],
    ),
    ("local", "LocalVolume (a persistent volume backed by local storage on a node)", &[("Path", "path", "")]),
    (
        "nfs",
        "NFS (an NFS mount that lasts the lifetime of a pod)",
        &[("Server", "server", ""), ("Path", "path", ""), READ_ONLY],
    ),
    ("csi", "CSI (a Container Storage Interface (CSI) volume source)", &[("Driver", "driver", ""), FS_TYPE]),
    (
        "awsElasticBlockStore",
        "AWSElasticBlockStore (a Persistent Disk resource in AWS)",
        &[("VolumeID", "volumeID", ""), FS_TYPE, PARTITION, READ_ONLY],
    ),
    (
        "gcePersistentDisk",
        "GCEPersistentDisk (a Persistent Disk resource in Google Compute Engine)",
        &[("PDName", "pdName", ""), FS_TYPE, PARTITION, READ_ONLY],
    ),
];

pub fn all(level: usize, spec: &Value, page: &mut Page) {
    page.section(level, "Volumes", spec.items_at("volumes").is_empty());
    for volume in spec.items_at("volumes") {
        page.line(1, &format!("{}{}:", " ".repeat(level), volume.text_at("name")));
        volume.entries().filter(|(_, value)| value.is_object()).for_each(|(field, value)| source(field, value, page));
    }
}

/// What is in the field of a pod's volume, or of a persistent one, that gives its type.
pub fn source(field: &str, source: &Value, page: &mut Page) {
    let Some((_, introduction, shown)) = TYPES.iter().find(|(known, ..)| *known == field) else {
        page.field(2, "Type", &generic::label(field));
        return generic::fields(2, source, page);
    };
    page.field(2, "Type", introduction);
    details(source, shown, page);
    match field {
        "ephemeral" => storage::claim_template(source.at("volumeClaimTemplate"), page),
        "csi" => {
            page.present(2, source, &[("VolumeHandle", "volumeHandle")]);
            details(source, &[READ_ONLY], page);
            page.pairs(2, "VolumeAttributes", source.at("volumeAttributes"));
        }
        _ => projections(source, page),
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
