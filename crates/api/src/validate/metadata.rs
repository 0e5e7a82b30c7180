//! Names, labels, annotations, owners and finalizers, and the selectors that match labels.

use super::place::{Place, Syntax};
use crate::compact::BTreeSet;
use crate::{Kind, Object, Value, names};

const MOST_ANNOTATION_BYTES: usize = 256 << 10;
const STANDARD_FINALIZERS: [&str; 3] = ["kubernetes", "orphan", "foregroundDeletion"];

pub(super) fn check(kind: &Kind, metadata: &Place) {
    let syntax = name_syntax(kind, metadata.release);
    let name = metadata.get("name");
    if let Some(prefix) = metadata.optional("generateName") {
        // Random letters will follow, so the prefix may end in a dash. Upstream puts one letter in the place of that
        // dash and the character before it, so the longest name with a dash added is a valid prefix.
        let mut completed = prefix.text().to_owned();
        if completed.len() > 1 && completed.ends_with('-') {
            completed.pop();
            completed.pop();
            completed.push('a');
        }
        syntax(&completed).iter().for_each(|problem| prefix.invalid(problem));
    } else if !name.is_set() {
        name.required("name or generateName is required");
    }
    metadata.optional_syntax("name", syntax);
    if kind.namespaced {
        metadata.optional_syntax("namespace", names::dns_label);
    }
    labels_and_annotations(metadata, &metadata.get("labels"), &metadata.get("annotations"));
    owners(&metadata.get("ownerReferences"));
    let finalizers = metadata.get("finalizers");
    for finalizer in finalizers.items() {
        finalizers.syntax_of(finalizer.text(), names::label_key);
        if kind.group.is_empty() && !finalizer.text().contains('/') && !STANDARD_FINALIZERS.contains(&finalizer.text())
        {
            finalizer.invalid("name is neither a standard finalizer name nor is it fully qualified");
        }
    }
}

pub(super) fn update(metadata: &Place, old: &Value) {
    let known: BTreeSet<String> =
        old["finalizers"].items().iter().map(|finalizer| finalizer.text().to_owned()).collect();
    let added = metadata.value["finalizers"].items().iter().find(|finalizer| !known.contains(finalizer.text()));
    if let (Some(added), false) = (added, old["deletionTimestamp"].is_null()) {
        metadata.get("finalizers").forbidden(&format!(
            "no new finalizers can be added if the object is being deleted, found new finalizers []string{{{added}}}"
        ));
    }
}

fn name_syntax(kind: &Kind, release: crate::Release) -> Syntax {
    match (&*kind.group, &*kind.name) {
        ("", "Namespace") | ("apps", "StatefulSet") => names::dns_label,
        ("", "Service") if release.is_on_by_name("RelaxedServiceNameValidation") => names::dns_label,
        ("", "Service") => names::service_name,
        ("rbac.authorization.k8s.io" | "certificates.k8s.io" | "policy", _)
        | ("", "Event")
        | (_, "IPAddress" | "APIService") => path_segment,
        _ => names::dns_subdomain,
    }
}

fn path_segment(name: &str) -> Vec<String> {
    if name == "." || name == ".." {
        return vec![format!("may not be '{name}'")];
    }
    ['/', '%'].iter().filter(|mark| name.contains(**mark)).map(|mark| format!("may not contain '{mark}'")).collect()
}

/// Checks the labels and annotations in `metadata`, and reports at the places given.
pub(super) fn labels_and_annotations<'a>(metadata: &Place<'a>, labels: &Place<'a>, annotations: &Place<'a>) {
    labels.holding(&metadata.value["labels"]).labels();
    let mut size = 0;
    for (key, value) in metadata.value["annotations"].entries() {
        annotations.syntax_of(key, |key| names::label_key(&key.to_ascii_lowercase()));
        size += key.len() + value.text().len();
    }
    if size > MOST_ANNOTATION_BYTES {
        annotations.complain("Too long", &format!("may not be more than {MOST_ANNOTATION_BYTES} bytes"));
    }
}

fn owners(owners: &Place) {
    let mut controller = None;
    for owner in owners.value.items() {
        for field in ["apiVersion", "kind", "name", "uid"] {
            if owner[field] == "" {
                owners.get(field).invalid(if field == "apiVersion" {
                    "version must not be empty"
                } else {
                    "must not be empty"
                });
            }
        }
        if owner["controller"].flag() {
            let this = format!("{}/{}", owner["kind"].text(), owner["name"].text());
            if let Some(first) = controller.replace(this.clone()).filter(|first| *first != this) {
                owners.invalid(&format!(
                    "Only one reference can have Controller set to true. Found \"true\" in references for {first} and {this}"
                ));
            }
        }
    }
}

/// Checks a LabelSelector, which may be absent.
pub(super) fn label_selector(selector: &Place) {
    selector.get("matchLabels").labels();
    for requirement in selector.each("matchExpressions") {
        if !set_operator(&requirement) {
            requirement.get("operator").invalid_choice("not a valid selector operator", &SET_OPERATORS);
        }
        key_and_values(&requirement);
    }
}

const SET_OPERATORS: [&str; 4] = ["In", "NotIn", "Exists", "DoesNotExist"];

/// Checks the number of values of a requirement, or returns false if its operator is not about sets.
pub(super) fn set_operator(requirement: &Place) -> bool {
    let (operator, values) = (requirement.value["operator"].text(), requirement.get("values"));
    match (operator, values.count()) {
        ("In" | "NotIn", 0) => values.required("must be specified when `operator` is 'In' or 'NotIn'"),
        ("Exists" | "DoesNotExist", 1..) => {
            values.forbidden("may not be specified when `operator` is 'Exists' or 'DoesNotExist'");
        }
        _ => {}
    }
    SET_OPERATORS.contains(&operator)
}

pub(super) fn key_and_values(requirement: &Place) {
    requirement.get("key").syntax(names::label_key);
    requirement.each("values").iter().for_each(|value| value.syntax(names::label_value));
}
