//! PersistentVolumeClaims, and the templates from which they are made.
//!
//! Upstream: `ValidatePersistentVolumeClaim` and its neighbours in `pkg/apis/core/validation/validation.go`.

use super::metadata;
use super::place::Place;
use crate::{Object, Quantity, Value, names};

/// The forerunner of `storageClassName`.
pub(super) const CLASS_ANNOTATION: &str = "volume.beta.kubernetes.io/storage-class";
pub(super) const ATTRIBUTES_CLASS: &str = "volumeAttributesClassName";

pub(super) fn spec(spec: &Place) {
    metadata::label_selector(&spec.get("selector"));
    access_modes(spec, "at least 1 access mode is required");
    let storage = spec.get("resources").key("storage").holding(&spec.value["resources"]["requests"]["storage"]);
    match Quantity::from_value(storage.value) {
        None => storage.required(""),
        Some(size) if size <= Quantity::default() => storage.invalid("must be greater than zero"),
        Some(_) => {}
    }
    classes_and_mode(spec);
    ["dataSource", "dataSourceRef"].iter().filter_map(|name| spec.optional(name)).for_each(|each| data_source(&each));
    let (source, reference) = (&spec.value["dataSource"], &spec.value["dataSourceRef"]);
    if source.is_object() && ["apiGroup", "kind", "name"].iter().any(|field| source[field] != reference[field]) {
        spec.invalid_value(&spec.get("dataSource").path.into(), "must match dataSourceRef");
    }
}

/// Checks the `volumeClaimTemplate` of an ephemeral volume.
pub(super) fn template(template: &Place) {
    let metadata = template.get("metadata");
    metadata::labels_and_annotations(&metadata, &metadata.get("labels"), &metadata.get("annotations"));
    for (field, value) in metadata.value.entries() {
        if !value.is_null() && !matches!(field.as_str(), "labels" | "annotations") {
            metadata.get(field).forbidden("cannot be set");
        }
    }
    spec(&template.get("spec"));
}

/// Checks the modes of a claim or a volume. `missing` is what to say if there are none.
pub(super) fn access_modes(spec: &Place, missing: &str) {
    const MODES: [&str; 4] = ["ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod"];
    let modes = spec.get("accessModes");
    if modes.count() == 0 {
        modes.required(missing);
    }
    modes.value.items().iter().for_each(|mode| modes.holding(mode).one_of(&MODES));
    let has_any = |wanted: &[&str]| modes.value.items().iter().any(|mode| wanted.contains(&mode.text()));
    if has_any(&MODES[..3]) && has_any(&MODES[3..]) {
        modes.forbidden("may not use ReadWriteOncePod with other access modes");
    }
}

/// Checks the other fields that claims and volumes share.
pub(super) fn classes_and_mode(spec: &Place) {
    for name in ["storageClassName", ATTRIBUTES_CLASS].iter().filter(|name| spec.value[**name] != "") {
        spec.optional_syntax(name, names::dns_subdomain);
    }
    spec.optional_choice("volumeMode", &["Block", "Filesystem"]);
}

fn data_source(source: &Place) {
    source.get("name").non_empty("");
    source.get("kind").non_empty("");
    if !source.value["apiGroup"].text().is_empty() {
        source.get("apiGroup").syntax(names::dns_subdomain);
    } else if source.value["kind"] != "PersistentVolumeClaim" {
        let detail = "must be 'PersistentVolumeClaim' when referencing the default apiGroup";
        source.holding(&source.value["kind"]).invalid(detail);
    }
}

/// `old` has its status, since only a bound claim may be resized.
pub(super) fn update(claim: &Place, old: &Value) {
    let (spec, old_spec) = (claim.get("spec"), &old["spec"]);
    let (annotation, old_annotation) = (claim.value.annotation(CLASS_ANNOTATION), old.annotation(CLASS_ANNOTATION));
    let class = spec.value["storageClassName"].as_str();
    let may_set_class = old_spec["storageClassName"].is_null() && (old_annotation.is_none() || class == old_annotation);
    let moves_to_field = may_set_class && class.is_some() && annotation.is_none();
    if annotation.unwrap_or("") != old_annotation.unwrap_or("") && !moves_to_field {
        claim.get("metadata").get("annotations").get(CLASS_ANNOTATION).invalid("field is immutable");
    }
    let is_bound = old["status"]["phase"] == "Bound";
    let size = |spec: &Value| Quantity::from_value(&spec["resources"]["requests"]["storage"]).unwrap_or_default();
    let is_allowed = |field: &str| match field {
        "volumeName" => old_spec[field].text().is_empty(),
        "storageClassName" => may_set_class,
        "resources" => {
            spec.value[field]["limits"] == old_spec[field]["limits"] && (is_bound || size(spec.value) == size(old_spec))
        }
        _ => is_bound && field == ATTRIBUTES_CLASS,
    };
    let mut fields = spec.value.entries().chain(old_spec.entries()).map(|(field, _)| field);
    if let Some(field) = fields.find(|field| spec.value[*field] != old_spec[*field] && !is_allowed(field)) {
        spec.forbidden(&format!(
            "spec is immutable after creation except resources.requests and volumeAttributesClassName for bound \
             claims\n-{field}: {}\n+{field}: {}",
            old_spec[field], spec.value[field]
        ));
    }
    let capacity = Quantity::from_value(&old["status"]["capacity"]["storage"]).unwrap_or_default();
    if size(spec.value) < size(old_spec) && size(spec.value) <= capacity {
        spec.get("resources").get("requests").get("storage").forbidden("field can not be less than status.capacity");
    }
    claim.get("volumeMode").holding(&spec.value["volumeMode"]).immutable(&old_spec["volumeMode"]);
}
