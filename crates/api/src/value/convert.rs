//! Making a value from Rust's own types, and comparing it with them.

use std::borrow::Cow;

use super::literal::ToJson;
use super::{Map, Number, Value};

macro_rules! from {
    ($($source:ty: |$given:ident| $value:expr;)*) => {$(
        impl From<$source> for Value {
            fn from($given: $source) -> Value {
                $value
            }
        }
    )*};
}

from! {
    bool: |flag| Value::Bool(flag);
    f64: |number| Number::from_f64(number).map_or(Value::Null, Value::Number);
    Number: |number| Value::Number(number);
    String: |text| Value::String(text);
    &str: |text| Value::String(text.to_owned());
    Cow<'_, str>: |text| Value::String(text.into_owned());
    Map: |map| Value::Object(map);
}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        from!($integer: |number| Value::Number(number.into()););

        impl ToJson for $integer {
            fn to_json_value(&self) -> Value {
                (*self).into()
            }
        }

        impl PartialEq<$integer> for Value {
            fn eq(&self, other: &$integer) -> bool {
                matches!(self, Value::Number(number) if *number == Number::from(*other))
            }
        }

        impl PartialEq<$integer> for &Value {
            fn eq(&self, other: &$integer) -> bool {
                **self == *other
            }
        }
    )*};
}

integers!(u8, u16, u32, u64, usize, i32, i64);

macro_rules! equal_to {
    ($($other:ty: |$value:ident, $given:ident| $test:expr;)*) => {$(
        impl PartialEq<$other> for Value {
            fn eq(&self, $given: &$other) -> bool {
                let $value = self;
                $test
            }
        }

        impl PartialEq<Value> for $other {
            fn eq(&self, value: &Value) -> bool {
                value == self
            }
        }
    )*};
}

equal_to! {
    bool: |value, flag| value.as_bool() == Some(*flag);
    str: |value, text| value.as_str() == Some(text);
    &str: |value, text| value.as_str() == Some(text);
    String: |value, text| value.as_str() == Some(text);
}

impl<Item: Into<Value>> From<Option<Item>> for Value {
    fn from(item: Option<Item>) -> Value {
        item.map_or(Value::Null, Into::into)
    }
}

impl<Item: Into<Value>> From<Vec<Item>> for Value {
    fn from(items: Vec<Item>) -> Value {
        items.into_iter().collect()
    }
}

impl<Item: Into<Value>, const LENGTH: usize> From<[Item; LENGTH]> for Value {
    fn from(items: [Item; LENGTH]) -> Value {
        items.into_iter().collect()
    }
}

impl<Item: Clone + Into<Value>> From<&[Item]> for Value {
    fn from(items: &[Item]) -> Value {
        items.iter().cloned().collect()
    }
}

impl<Item: Into<Value>> FromIterator<Item> for Value {
    fn from_iter<Items: IntoIterator<Item = Item>>(items: Items) -> Value {
        Value::Array(items.into_iter().map(Into::into).collect())
    }
}

impl<Key: Into<String>, Item: Into<Value>> FromIterator<(Key, Item)> for Value {
    fn from_iter<Pairs: IntoIterator<Item = (Key, Item)>>(pairs: Pairs) -> Value {
        Value::Object(pairs.into_iter().map(|(key, item)| (key.into(), item.into())).collect())
    }
}
