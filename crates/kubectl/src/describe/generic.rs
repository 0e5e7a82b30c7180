//! Any other kind, shown field by field.

use schedlab_api::{Object, Value};
use schedlab_cluster::Cluster;

use super::page::Page;
use crate::fields::Fields;
use crate::print::go_value;

pub fn object(object: &Value, _: &Cluster, page: &mut Page) {
    page.field(0, "Name", object.name());
    page.field(0, "Namespace", object.namespace());
    page.labels_and_annotations(object);
    let mut rest = object.clone();
    ["name", "namespace", "labels", "annotations"].iter().for_each(|shown| drop(rest.remove_key("metadata", shown)));
    fields(0, &rest, page);
}

/// It recurses as deep as the object nests, which the loader limits.
pub fn fields(level: usize, map: &Value, page: &mut Page) {
    for (key, value) in map.entries() {
        if !value.is_object() && !value.is_array() {
            page.field(level, &label(key), &go_value(value));
            continue;
        }
        page.section(level, &label(key), false);
        fields(level + 1, value, page);
        for item in value.items() {
            if item.is_object() { fields(level + 1, item, page) } else { page.line(level + 1, &go_value(item)) }
        }
    }
}

/// A field's name as words: `creationTimestamp` gives `Creation Timestamp`.
pub fn label(key: &str) -> String {
    if !key.chars().all(|character| character.is_ascii_alphabetic()) {
        return key.into();
    }
    let starts_no_word = |before: &u8, after: &u8| !(before.is_ascii_lowercase() && after.is_ascii_uppercase());
    let word = |letters: &[u8]| {
        let word = String::from_utf8_lossy(letters);
        let capitals = word.to_ascii_uppercase();
        let kept = if ["API", "URL", "UID", "GUID"].contains(&&*capitals) { word.len() } else { 1 };
        capitals.chars().take(kept).chain(word.chars().skip(kept)).collect::<String>()
    };
    key.as_bytes().chunk_by(starts_no_word).map(word).collect::<Vec<_>>().join(" ")
}
