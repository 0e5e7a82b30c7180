//! Typed specs and statuses. JSON is for storage, patching and printing; controllers work on structs.

use std::any::Any;
use std::fmt::Debug;

use schedlab_api::object::percentage;
use schedlab_api::schema::{self, Type};
use schedlab_api::{Kind, Object, Time, Value};

/// What a controller needs of an object, read once after each write.
pub(crate) trait Spec: Any {
    /// `object` is the whole object, with its defaults.
    fn read(object: Fields) -> Self;
}

/// What a controller has found. It becomes JSON only when a client reads it.
pub(crate) trait Status: Any + Debug {
    fn to_value(&self) -> Value;
}

/// A part of an object. In a debug build, a field that its schema lacks is a panic, and not a silent zero.
#[derive(Clone, Copy)]
pub(crate) struct Fields<'a> {
    value: &'a Value,
    schema: Option<Type>,
}

impl<'a> Fields<'a> {
    pub fn of(kind: &Kind, object: &'a Value) -> Self {
        Self { value: object, schema: cfg!(debug_assertions).then(|| schema::root(kind)).flatten() }
    }

    /// The field at a path such as `spec.strategy.type`.
    pub fn get(self, path: &str) -> Self {
        path.split('.').fold(self, |holder, name| {
            let field = |holder: Type| holder.field(name).unwrap_or_else(|| panic!("{holder:?} has no `{name}`"));
            let schema = holder.schema.filter(|_| cfg!(debug_assertions)).map(|holder| field(holder).value_type);
            Self { value: &holder.value[name], schema }
        })
    }

    /// The items of a list.
    pub fn items(self) -> impl Iterator<Item = Self> {
        self.value.items().iter().map(move |value| Self { value, schema: self.schema.map(Type::element) })
    }

    pub fn json(self) -> &'a Value {
        self.value
    }

    pub fn is_set(self) -> bool {
        !self.value.is_null()
    }

    pub fn text(self) -> &'a str {
        self.value.text()
    }

    pub fn int(self) -> i64 {
        self.value.int()
    }

    pub fn optional_int(self) -> Option<i64> {
        self.value.as_i64()
    }

    pub fn flag(self) -> bool {
        self.value.flag()
    }

    pub fn int_or_percent(self) -> Option<IntOrPercent> {
        let count = || IntOrPercent::Count(self.int());
        self.is_set().then(|| percentage(self.value).map_or_else(count, IntOrPercent::Percent))
    }
}

/// A number of pods, or a share of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum IntOrPercent {
    Count(i64),
    Percent(i64),
}

impl Default for IntOrPercent {
    fn default() -> Self {
        Self::Count(0)
    }
}

impl IntOrPercent {
    pub fn rounded_up(self, total: i64) -> i64 {
        self.of(total, 99)
    }

    pub fn rounded_down(self, total: i64) -> i64 {
        self.of(total, 0)
    }

    fn of(self, total: i64, rounding: i64) -> i64 {
        match self {
            Self::Count(count) => count,
            Self::Percent(percent) => percent.saturating_mul(total).saturating_add(rounding).div_euclid(100),
        }
    }
}

/// A status without the nulls, zeros and empty lists that the API leaves out.
pub(crate) fn without_zeros(mut status: Value, always_shown: &[&str]) -> Value {
    if let Some(fields) = status.as_object_mut() {
        let is_empty = |value: &Value| *value == 0 || value.as_array().is_some_and(Vec::is_empty);
        fields.retain(|key, value| !value.is_null() && (!is_empty(value) || always_shown.contains(&key.as_str())));
    }
    status
}

/// A time as the API keeps it.
pub(crate) fn whole_second(time: Time) -> Time {
    Time(time.0 - time.0.rem_euclid(1000))
}

#[cfg(test)]
mod tests {
    use schedlab_api::json;

    use super::*;

    #[test]
    #[cfg(debug_assertions)]
    #[should_panic(expected = "has no `replica`")]
    fn a_misspelt_field_does_not_read_as_zero() {
        Fields::of(&Kind::DEPLOYMENT, &json!({"spec": {"replicas": 1}})).get("spec.replica");
    }
}
