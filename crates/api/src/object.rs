//! Reading an object without caring what is missing. Indexing a [`Value`] gives null for an absent field, and these
//! accessors give Go's zero value for null.

use crate::{Labels, Value};

/// Accessors for a Kubernetes object, or any part of one.
pub trait Object {
    /// `metadata.name`.
    fn name(&self) -> &str;
    /// `metadata.namespace`.
    fn namespace(&self) -> &str;
    /// `metadata.uid`.
    fn uid(&self) -> &str;
    /// `metadata.labels`.
    fn labels(&self) -> Labels;
    /// One of `metadata.annotations`.
    fn annotation(&self, key: &str) -> Option<&str>;
    /// The string, or `""`.
    fn text(&self) -> &str;
    /// The items of a list, or none.
    fn items(&self) -> &[Value];
    /// The entries of a map in order of key, or none.
    fn entries(&self) -> impl Iterator<Item = (&String, &Value)>;
    /// The whole number, or 0.
    fn int(&self) -> i64;
    /// Whether this is `true`.
    fn flag(&self) -> bool;
}

impl Object for Value {
    fn name(&self) -> &str {
        self["metadata"]["name"].text()
    }

    fn namespace(&self) -> &str {
        self["metadata"]["namespace"].text()
    }

    fn uid(&self) -> &str {
        self["metadata"]["uid"].text()
    }

    fn labels(&self) -> Labels {
        Labels::from_value(&self["metadata"]["labels"])
    }

    fn annotation(&self, key: &str) -> Option<&str> {
        self["metadata"]["annotations"][key].as_str()
    }

    fn text(&self) -> &str {
        self.as_str().unwrap_or("")
    }

    fn items(&self) -> &[Value] {
        self.as_array().map_or(&[], Vec::as_slice)
    }

    fn entries(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.as_object().into_iter().flatten()
    }

    fn int(&self) -> i64 {
        self.as_i64().unwrap_or(0)
    }

    fn flag(&self) -> bool {
        self.as_bool().unwrap_or(false)
    }
}

/// The number in a percentage such as `"25%"`.
pub fn percentage(value: &Value) -> Option<i64> {
    value.text().strip_suffix('%')?.parse().ok()
}

/// A whole number as it is, or a percentage of `total`. Anything else is 0.
pub fn scaled(int_or_percent: &Value, total: i64, round_up: bool) -> i64 {
    let Some(percent) = percentage(int_or_percent) else { return int_or_percent.int() };
    percent.saturating_mul(total).saturating_add(if round_up { 99 } else { 0 }).div_euclid(100)
}
